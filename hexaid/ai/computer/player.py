"""The computer player: which unit acts next, and the best of what that unit could do."""

from collections.abc import Collection, Iterable
from random import Random

from hexaid.ai.aims import aims
from hexaid.ai.computer import (
    arriving,
    engineering,
    facing,
    firing,
    moving,
    reasons,
    riding,
    set_up,
    special_rules,
    teamwork,
)
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.levels import Level, LevelName, level_named
from hexaid.ai.computer.plans import TurnPlan
from hexaid.ai.computer.situation import Situation
from hexaid.ai.computer.stakes import Stakes
from hexaid.ai.computer.tricks import has_tricks, tricks
from hexaid.ai.players import Advice
from hexaid.game import deployment, permissions
from hexaid.game.arrivals import due_to_arrive
from hexaid.game.commands.firing import Fire, HoldFire
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.pending import DefenceChoice, InitiativeChoice, VictimChoice
from hexaid.game.state import View
from hexaid.game.words import sentence


class Computer:
    """It keeps only its plan and its reading of the phase, so a new one can take over at any point.

    After an undo, make a new one. The salt varies its set-up, and has no bearing on the dice.
    """

    def __init__(self, salt: int = 0, level: Level | LevelName = "computer") -> None:
        self._salt, self._level = salt, level_named(level) if isinstance(level, str) else level
        self._read: tuple[object, int, Situation] | None = None
        self._waiting: list[str] = []

    def advise(self, view: View) -> Advice:
        if isinstance(view.pending, InitiativeChoice):
            return _initiative(view)
        situation = self.situation(view)
        if isinstance(view.pending, DefenceChoice):
            shot = _best(firing.defence(situation, view, view.pending))
            if shot and not self._overlooks(view, view.pending.mover):
                return shot.advice
            return Advice(
                HoldFire(), "It holds its fire." if shot else "No shot is worth taking yet."
            )
        if isinstance(view.pending, VictimChoice):
            return firing.victim(situation, view, view.pending)
        if view.mode == "set-up":
            if unit_id := set_up.next_to_place(situation, view):
                return self._placing(view, unit_id)
            return Advice(NextPhase(), "Every unit is set up.")
        if arrival := self._arrival(situation, view, has_moved=False):
            return arrival
        while self._waiting:
            unit_id = self._waiting[0]
            if choice := best_order(situation, view, unit_id, self._overlooks(view, unit_id)):
                return firing.roll_before(view, choice.command) or choice.advice
            unit = view.units[self._waiting.pop(0)]
            if self._level.plans_jointly:  # It may have stayed, against the plan.
                situation.post(unit_id, unit.hex if unit.on_ground else None)
        if arrival := self._arrival(situation, view, has_moved=True):
            return arrival
        done = Advice(NextPhase(), "No other unit has anything better to do than to stay.")
        return special_rules.smoke_round(situation, view) or done

    def _overlooks(self, view: View, unit_id: str) -> bool:
        if not self._level.oversights:
            return False
        lot = Random(f"{self._salt}/{view.time.turn}/{view.time.phase}/{unit_id}")
        return lot.random() < self._level.oversights

    def _arrival(self, situation: Situation, view: View, has_moved: bool) -> Advice | None:
        if view.field.phase == "flight":
            due = due_to_arrive(view)
            return arriving.flight(situation, view, due[0]).advice if due else None
        is_due = view.field.phase == "movement" and situation.is_awaiting
        if not (found := arriving.reinforcement(situation, view, has_moved) if is_due else None):
            return None
        self._waiting.append(str(found.command.actor))
        return found.advice

    def advise_among(self, view: View, units: Collection[str], is_firing: bool) -> Advice | None:
        """The next shot for some units; or else their next order that is not a shot."""
        situation = self.situation(view)
        if view.field.phase == "flight":
            is_theirs = view.acting_side == view.side and not is_firing
            return self._arrival(situation, view, has_moved=False) if is_theirs else None
        if not is_firing and (arrival := self._arrival(situation, view, has_moved=False)):
            return arrival
        for unit_id in [k for k in self._waiting if k in units]:
            if not is_firing:
                choice = best_order(situation, view, unit_id)
            elif permissions.can_attack(view, unit_id):
                choice = _best(firing.attacks(situation, view, unit_id))
            else:
                choice = None
            if choice and isinstance(choice.advice.command, Fire) == is_firing:
                return choice.advice
            self._waiting.remove(unit_id)
        return None if is_firing else self._arrival(situation, view, has_moved=True)

    def advise_unit(self, view: View, unit_id: str) -> Advice | str:
        """What one unit should do now; or, if nothing, why."""
        situation, name = self.situation(view), view.field.name(unit_id)
        if view.pending:
            return self.advise(view)
        if view.mode == "set-up" and unit_id in deployment.to_set_up(view, view.side):
            return self._placing(view, unit_id)
        if unit_id in due_to_arrive(view):
            choose = arriving.flight if view.field.phase == "flight" else arriving.landing
            return choose(situation, view, unit_id).advice
        if view.mode == "set-up" or not view.units[unit_id].in_play:
            return f"{name} has nothing to do now."
        if choice := best_order(situation, view, unit_id):
            return choice.advice
        if not (view.units[unit_id].aboard or permissions.can_move(view, unit_id)):
            bar = next(permissions.against_moving(view, unit_id), f"{name} cannot move now")
            return sentence(bar)
        return reasons.staying(Appraisal(situation, view, unit_id))

    def _placing(self, view: View, unit_id: str) -> Advice:
        chance = Random(f"{self._salt}/{unit_id}")
        return set_up.placing(self.situation(view), view, unit_id, chance)

    def situation(self, view: View) -> Situation:
        """It plans once a turn and reads each phase afresh; both, if the table changes."""
        table = (
            id(view.scenario),
            view.rulings,
            view.markers,
            tuple(view.units),
            view.hazes,
            aims(view),
        )
        stage = view.mode, view.time.turn, view.time.is_prelude
        turn, phase = (stage, view.side, table), view.time.phase
        if self._read and self._read[:2] == (turn, phase):
            self._read[2].follow(view)
            return self._read[2]
        stakes, is_acting = Stakes(view, self._level), view.acting_side == view.side
        plan = self._read[2].plan if self._read else None
        if not (self._read and plan and self._read[0] == turn):
            plan = TurnPlan(stakes, str(view.side), plan)
        situation = Situation(stakes, plan, self._salt)
        # Defensive fire may come before the enemy has finished moving, and a flight is shared.
        if is_acting and view.field.phase != "flight":
            self._read = turn, phase, situation
            self._waiting = teamwork.acting_order(situation) if view.phase else []
            if self._level.plans_jointly and view.field.phase == "movement":
                teamwork.settle_posts(situation, self._waiting)
        return situation


def _initiative(view: View) -> Advice:
    """It is better to see the enemy move, unless the game can be won before that."""
    enemy = next(side for side in view.scenario.sides if side != view.side)
    if view.mode != "set-up" and special_rules.can_win_by_leaving(view):
        return Advice(GoFirst(str(view.side)), "It goes first, to leave before it can be stopped.")
    verb = "set up" if view.mode == "set-up" else "move"
    return Advice(GoFirst(enemy), f"It goes second, so as to see the enemy {verb} first.")


def best_order(
    situation: Situation, view: View, unit_id: str, is_careless: bool = False
) -> Candidate | None:
    """The best thing for a unit to do; failing all else, to face the right way.

    A careless player takes the least of the good orders that it thinks of, and forgets the facing.
    """
    unit = view.units[unit_id]
    if not unit.in_play:
        return None
    if unit.layer != "ground":
        return _best(firing.attacks(situation, view, unit_id)) if unit.layer == "air" else None
    can_move = permissions.can_move(view, unit_id) and not _has_arrived(view, unit_id)
    can_attack = permissions.can_attack(view, unit_id)
    is_moving = view.moving is not None and view.moving.unit == unit_id
    has_more = (is_moving and (unit.facing or situation.tables.aims)) or has_tricks(view, unit_id)
    if not (can_move or can_attack or unit.aboard or has_more):
        return None
    shots = list(firing.attacks(situation, view, unit_id)) if can_attack else []
    if (shot := _best(shots)) and not is_careless and _is_shot_enough(situation, unit_id, shot):
        return shot
    appraisal = Appraisal(situation, view, unit_id)
    choices = [
        *engineering.works(appraisal),
        *riding.changes_of_place(appraisal),
        *tricks(appraisal),
        *special_rules.leaving(appraisal),
        *shots,
    ]
    if can_move and not situation.stakes.is_doomed(unit_id):
        choices += moving.moves(appraisal, best.gain if (best := _best(choices)) else 0)
    if is_careless:
        return min((c for c in choices if c.gain > 0), key=lambda c: c.gain, default=None)
    return _best(choices) or facing.turn(appraisal)


def _is_shot_enough(situation: Situation, unit_id: str, shot: Candidate) -> bool:
    """Whether it is so good a shot that nothing else is worth the time to think of."""
    stakes = situation.stakes
    return not stakes.is_last_turn and shot.gain > situation.level.good_shot * stakes.worth[unit_id]


def _has_arrived(view: View, unit_id: str) -> bool:
    """The rules would let it use any points left over, but it has gone where it meant to."""
    moving = view.moving if view.moving and view.moving.unit == unit_id else None
    if not moving or moving.has_found_enemy or moving.was_stopped_in(view.units[unit_id].hex):
        return False
    return moving.started and "fascine" not in view.units[unit_id].this_phase


def _best(choices: Iterable[Candidate]) -> Candidate | None:
    return max((c for c in choices if c.gain > 0), key=lambda c: c.gain, default=None)
