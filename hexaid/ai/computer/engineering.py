"""Backing out of the mud, laying the fascine, and blowing a bridge."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from hexaid.ai.computer import reasons
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.dice.odds import pass_chance
from hexaid.game import orders
from hexaid.game.commands.engineering import BackOut, Demolish, LayFascine, Recover
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.mechanisms import Trait

_MOVE_KEPT = 0.7
"""How much of this phase's move a vehicle that backs out can still use."""
_FIRST_OF_ALL = 100.0
"""A fascine is laid on the way, so it rules no move out."""
_IF_IDLE = 0.01
"""The gain of a recovery, which is then chosen over nothing but staying put."""
_WORKS: tuple[Trait, ...] = ("fascine", "demolition", "recovery")


def works(appraisal: Appraisal) -> Iterator[Candidate]:
    view, card = appraisal.view, appraisal.card
    if not (appraisal.unit.mud or any(map(card.has, _WORKS))):
        return
    for order in orders.special_orders(view, appraisal.unit_id):
        if (weigh := _WEIGHERS.get(order.kind)) and (candidate := weigh(appraisal, order)):
            yield candidate


def _recovering(appraisal: Appraisal, order: Recover) -> Candidate:
    return Candidate(_IF_IDLE, order, partial(reasons.recovery, appraisal))


def _laying(appraisal: Appraisal, order: LayFascine) -> Candidate | None:
    if order.hexside != _fascine_site(appraisal):
        return None
    return Candidate(_FIRST_OF_ALL, order, partial(reasons.fascine, appraisal, order.hexside))


def _demolishing(appraisal: Appraisal, order: Demolish) -> Candidate | None:
    gain = _blowing(appraisal)
    return Candidate(gain, order, partial(reasons.demolition, appraisal, order)) if gain else None


def _backing_out(appraisal: Appraisal, order: BackOut) -> Candidate:
    unit, here = appraisal.unit, appraisal.view.field.hex(appraisal.unit_id)
    chance = pass_chance(order.needs(appraisal.view))
    freed, stuck = appraisal.out_of_the_mud(here, _MOVE_KEPT), appraisal.in_the_mud(here, True)
    gain = stuck + float(chance) * (freed - stuck) - appraisal.in_the_mud(here, unit.is_stuck)
    return Candidate(gain, order, partial(reasons.back_out, appraisal, chance))


_WEIGHERS: dict[str, Callable[[Appraisal, Any], Candidate | None]] = {
    BackOut.kind: _backing_out,
    Recover.kind: _recovering,
    LayFascine.kind: _laying,
    Demolish.kind: _demolishing,
}


def _fascine_site(appraisal: Appraisal) -> Hexside | None:
    """Where it fords; or, if it is about to take a bridge, beside that for those who follow."""
    view, here = appraisal.view, appraisal.view.field.hex(appraisal.unit_id)
    onward = leg.onward if (leg := appraisal.route.get(here)) else None
    if not onward or (side := Hexside.between(here, onward)) not in view.board.sides["stream"]:
        return None
    if side in view.board.fords:
        return side
    fords = [side for side in view.board.sides_of(here) if side in view.board.fords]
    gains = {side: _saving(appraisal, side, here) for side in fords}
    return max(gains, key=gains.__getitem__) if any(gains.values()) else None


def _saving(appraisal: Appraisal, site: Hexside, here: Hex) -> float:
    """What a fascine there would add to the prospects of the vehicles that have yet to cross."""
    situation, view, total = appraisal.situation, appraisal.view, 0.0
    stakes = situation.stakes
    for unit_id in situation.own:
        going, hex_ = stakes.going[unit_id], view.units[unit_id].hex
        if going.marcher.mover.is_tracked and hex_ and hex_ != here and stakes.must_cross(unit_id):
            price, phases = stakes.price(unit_id), stakes.phases_left(unit_id)
            eased = situation.plan.opposed(
                going._replace(fascines=going.fascines | {site}), price.far_bank
            )
            before = situation.plan.routes[unit_id].promise(hex_, phases)
            total += price.crossing * max(0, eased.promise(hex_, phases) - before)
    return total


def _blowing(appraisal: Appraisal) -> float:
    """Only a crossing that the enemy needs, and its own side does not, is worth blowing."""
    stakes, total = appraisal.situation.stakes, 0.0
    for unit_id, unit in appraisal.view.units.items():
        if unit.in_play and stakes.must_cross(unit_id):
            total += stakes.price(unit_id).crossing * (
                -1 if unit.side == appraisal.unit.side else 1
            )
    return max(0, total / 8)
