"""What a scenario's own rules let the computer do: leave the table, and lay smoke."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from hexaid.ai.aims import aims
from hexaid.ai.computer import weights
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.situation import Situation
from hexaid.ai.players import Advice
from hexaid.game import orders
from hexaid.game.commands.arriving import Leave
from hexaid.game.commands.moving import Move
from hexaid.game.commands.open_table import Press
from hexaid.game.state import View
from hexaid.rules.parts.smoke_rounds import SmokeRounds


def leaving(appraisal: Appraisal) -> Iterator[Candidate]:
    """Leave the table; or else drive to the way out, if that leaves it the speed to go."""
    view, unit_id, price = appraisal.view, appraisal.unit_id, appraisal.price
    if price.deed != "leave by" or any((order := Leave(unit_id)).objections(view)):
        return
    why = partial(str, f"{view.field.name(unit_id)} leaves by {price.place}, towards a win.")
    if order.way_out(view):
        yield Candidate(weights.WINNING, order, why)
    elif not appraisal.is_across:
        for hex_, there in orders.destinations(view, unit_id).items():
            if hex_ in price.far_bank and (cost := there.route.cost) < there.route.mover.speed:
                gain = weights.WINNING * float(there.chance) ** 4 - cost
                yield Candidate(gain, Move(unit_id, there.route.hexes[1:]), why)


def can_win_by_leaving(view: View) -> bool:
    """Whether enough of the side's units are within a move of a way out to end the game."""
    field = view.field
    for aim in (aim for aim in aims(view) if aim.to_leave):
        own = [
            k
            for k, u in view.units.items()
            if u.side == view.side and aim.pick.suits(k, u, field.card(k))
        ]
        fit = (k for k in own if view.units[k].on_ground and not view.units[k].disrupted)
        near = sum(
            min(map(field.hex(k).distance, aim.hexes), default=99) < field.card(k).speed
            for k in fit
        )
        if near + sum(view.units[k].has_left for k in own) >= aim.to_leave:
            return True
    return False


def smoke_round(situation: Situation, view: View) -> Advice | None:
    """It falls on the enemy whose fire would do the most, beyond what it would suffer."""
    rounds = (
        name
        for name, part, state in view.each_part()
        if isinstance(part, SmokeRounds) and part.can_lay(state, view.setting)
    )
    if not (name := next(rounds, None)) or not situation.stakes.is_still_under_fire(situation.side):
        return None
    balance = defaultdict[str | None, float](float)
    for unit_id in (k for k in situation.own if view.units[k].on_ground):
        unit, worth = view.units[unit_id], situation.stakes.worth[unit_id]
        fight, kind, at = (
            situation.now,
            Kind.of(unit),
            situation.arrays.index[view.field.hex(unit_id)],
        )
        balance[fight.worst(kind, at)] += (
            fight.loss(unit_id, kind, worth)[at] * worth * (not unit.hidden)
        )
        balance[fight.best_target(kind, at)] -= fight.gain(unit_id, kind)[at] * situation.fires_next
    foe = max(balance, key=balance.__getitem__, default=None)
    if not foe or balance[foe] < weights.SMOKE:
        return None
    order = Press(name, f"lay {view.board.grid_name(view.field.hex(foe))}")
    return Advice(order, f"It lays smoke, to blind {view.field.name(foe)}.")
