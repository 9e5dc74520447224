"""Where each unit should start."""

from random import Random

from hexaid.ai.computer import facing, reasons, weights
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.situation import Situation
from hexaid.ai.players import Advice
from hexaid.game import deployment
from hexaid.game.commands.set_up import Deploy, DeployRest
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.stacking import excess_with

_MOST_SPOTS = 8
"""For each unit of a level's breadth, so many of a zone's best hexes are weighed in full."""
_ROOM_ENOUGH = 8
"""In hexes."""
_COMPANY, _NEIGHBOUR = 0.15, 0.03
"""The share of a unit's upkeep that each friend in its hex, or next to it, costs: they would be
caught by one blast, and cover the same ground."""


def next_to_place(situation: Situation, view: View) -> str | None:
    """Of the vehicles, any with little room come first; then the slowest, which need the best."""
    waiting = deployment.placing_order(view, situation.side)
    vehicles = [unit_id for unit_id in waiting if view.field.card(unit_id).is_vehicle]

    def rank(unit_id: str) -> tuple[int, int]:
        card = view.field.card(unit_id)
        pace = card.speed if situation.stakes.price(unit_id).crossing else 0
        return min(len(situation.stakes.zones[unit_id]), _ROOM_ENOUGH), pace

    return min(vehicles, key=rank, default=None) or next(iter(waiting), None)


def placing(situation: Situation, view: View, unit_id: str, chance: Random) -> Advice:
    card = view.field.card(unit_id)
    if card.is_obstacle:
        spot = deployment.suggest(view, unit_id)
        order = Deploy(unit_id, *spot) if spot else DeployRest()
        return Advice(order, f"{view.field.name(unit_id)} goes where the fighting will be.")
    appraisal = Appraisal(situation, view, unit_id)
    is_bound = deployment.is_bound_to_its_zone(card)
    if is_bound and not appraisal.is_across and (lift := deployment.best_lift(view, unit_id)):
        order = Deploy(unit_id, view.field.hex(lift), lift)
        return Advice(order, reasons.ride(view, unit_id, lift))
    zone = situation.stakes.zones[unit_id] if is_bound else deployment.zone(view, unit_id)
    spots = sorted(zone, key=lambda hex_: -appraisal.totals.item(situation.arrays.index[hex_]))
    spots = spots[: _MOST_SPOTS * situation.level.breadth]
    if appraisal.errand and appraisal.errand.hex in zone:
        spots.append(appraisal.errand.hex)
    whim = (
        situation.doctrine.whim * (appraisal.upkeep + situation.stakes.price(unit_id).crossing) / 25
    )
    merits = {hex_: _merit(appraisal, hex_) + whim * chance.random() for hex_ in spots}
    for hex_ in (*sorted(merits, key=merits.__getitem__, reverse=True), *zone):
        if not excess_with(view.field, unit_id, hex_):
            order = Deploy(unit_id, hex_, facing=facing.at_set_up(appraisal, hex_))
            return Advice(order, reasons.start(appraisal, hex_))
    return Advice(DeployRest(), "There is no room left in its zone.")


def _merit(appraisal: Appraisal, hex_: Hex) -> float:
    field, side = appraisal.view.field, appraisal.unit.side
    friends = [field.hex(k) for k in field.near(hex_, 1) if field.units[k].side == side]
    crowding = sum(_COMPANY if at == hex_ else _NEIGHBOUR for at in friends)
    if not appraisal.is_across and appraisal.card.is_vehicle:
        traffic = sum(field.card(k).is_vehicle for k in field.near(hex_, 1))
        merit = appraisal.merits[hex_]
        return merit.total - weights.SPREAD * traffic * merit.crossing
    arrays = appraisal.arrays
    is_unseen = appraisal.unit.hidden and arrays.has_cover.item(arrays.index[hex_])
    share = weights.HIDING * is_unseen - crowding * appraisal.is_across
    return appraisal.merits[hex_].total + share * appraisal.upkeep
