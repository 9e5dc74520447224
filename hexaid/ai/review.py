"""A finished game gone over by the expert: the decisions that cost a player most."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from hexaid.ai.computer import firing, moving, reasons
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.levels import level_named
from hexaid.ai.computer.player import Computer
from hexaid.ai.computer.situation import Situation
from hexaid.ai.players import Advice
from hexaid.game import permissions
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.moving import Move
from hexaid.game.commands.turns import NextPhase
from hexaid.game.engine import Done
from hexaid.game.history import History, Played
from hexaid.game.state import State, View
from hexaid.model.events import Stepped, Stopped, Struck

_AT_FACE_VALUE = {
    **{"zeal": 1, "in-hand": 1, "fight": 0.5, "their-fight": 0.5, "unripe": 3.5},
    **{"outlook-gain": 0.2, "outlook-loss": 0.1, "cover": 0.02, "open-ground": 0.05},
}
"""The expert plays better for overrating some things, but a player is told plain points. A poor
place for the turns to come counts for little, since there is time to mend it."""
_LEAST_COST = 2.0
"""In victory points. Anything less is a matter of taste."""


class Decision(NamedTuple):
    """What one unit did in one phase."""

    after: int
    """How many actions came before it."""
    unit: str
    order: Move | Fire | None
    """None if the unit did nothing."""


class Mistake(NamedTuple):
    decision: Decision
    cost: float
    """In victory points, by the expert's reckoning."""
    better: Advice


def costliest(history: History, side: str, most: int = 3) -> list[Mistake]:
    """Each is judged on what the side knew then, and not by how the dice fell.

    A unit that went wrong in several phases is listed once.
    """
    level = level_named("expert")
    expert = Computer(
        level=level.replace(plans_jointly=False, habits=level.habits | _AT_FACE_VALUE)
    )
    states, worst = history.states(), dict[str, Mistake]()
    for decision in decisions(history, side):
        view = states[decision.after].view(side)
        if mistake := _judged(expert.situation(view), view, decision):
            found = [mistake, *filter(None, [worst.get(decision.unit)])]
            worst[decision.unit] = max(found, key=lambda mistake: mistake.cost)
    ranked = sorted(worst.values(), key=lambda mistake: -mistake.cost)
    return [mistake for mistake in ranked if mistake.cost >= _LEAST_COST][:most]


def _judged(situation: Situation, view: View, decision: Decision) -> Mistake | None:
    """Against the unit's best move and shot, and staying put. None if the rules were overruled."""
    _, unit_id, order = decision
    if order and any(order.objections(view)):
        return None
    appraisal, gain, choices = Appraisal(situation, view, unit_id), 0.0, list[Candidate]()
    if permissions.can_attack(view, unit_id):
        choices += firing.attacks(situation, view, unit_id)
    if permissions.can_move(view, unit_id) and not situation.stakes.is_doomed(unit_id):
        choices += moving.moves(appraisal)
    if isinstance(order, Fire):
        gain = firing.gain_in_hand(situation, view, order.shot(view))
    elif order and (trip := moving.trip(appraisal, order.route(view), most_risk=1)):
        gain = trip.gain
        why = partial(reasons.holding_back, appraisal, order.path[-1])
        choices.append(Candidate(0, NextPhase(), why))
    best = max(choices, key=lambda choice: choice.gain, default=None)
    return Mistake(decision, best.gain - gain, best.advice) if best else None


def decisions(history: History, side: str) -> Iterator[Decision]:
    """The moves and shots that a person gave for a side, and the units that it left idle."""
    states, done = history.states(), history.done
    for _, group in groupby(range(len(done)), lambda n: (states[n].mode, states[n].time)):
        phase = list(group)
        first, last = states[phase[0]], states[phase[-1]]
        if first.acting_side != side or first.field.phase not in ("movement", "assault"):
            continue
        own = [n for n in phase if not isinstance(done[n], Played)]
        given = [(n, order) for n in own if (order := _order_of(done[n]))]
        for unit_id in dict.fromkeys(order.unit for _, order in given):
            its = [(n, order) for n, order in given if order.unit == unit_id]
            if not states[its[0][0]].units[unit_id].this_phase:
                yield Decision(its[0][0], unit_id, _as_one(its, states))
        if phase[-1] in own and not (last.pending or _order_of(done[phase[-1]])):
            idle = (k for k, u in last.units.items() if u.side == side and not u.this_phase)
            yield from (Decision(phase[-1], k, None) for k in idle if last.units[k].on_ground)


def _order_of(action: Done) -> Move | Fire | None:
    """A save keeps no commands, but its log tells of each shot, and of each move that arrived."""
    if action.command:
        return action.command if isinstance(action.command, Move | Fire) else None
    events = [entry.event for entry in action.log]
    if action.label == Fire.label:
        return next((Fire(e.unit, e.target) for e in events if isinstance(e, Struck)), None)
    ends = (e for e in events if isinstance(e, Stopped) and e.ending == "arrives")
    path = [event.hex for event in events if isinstance(event, Stepped)]
    return next((Move(end.unit, path) for end in ends if action.label == Move.label), None)


def _as_one(given: Sequence[tuple[int, Move | Fire]], states: Sequence[State]) -> Move | Fire:
    """A move that was given a few hexes at a time is judged as a whole."""
    (_, whole), *later = given
    for after, order in later:
        if not (isinstance(whole, Move) and isinstance(order, Move)):
            break
        if states[after].units[order.unit].hex != whole.path[-1]:
            break
        whole = Move(whole.unit, (*whole.path, *order.path))
    return whole
