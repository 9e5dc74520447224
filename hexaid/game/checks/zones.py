"""Whether each side's units fit into their set-up zones."""

from collections.abc import Iterator, Mapping

from hexaid.game.deployment import is_bound_to_its_zone
from hexaid.game.scenario import Scenario
from hexaid.model.cards import Card
from hexaid.model.forces import Zone
from hexaid.model.units import Unit, words_for
from hexaid.rules.hex_game.stacking import MOST_VEHICLES, why_not_carried
from hexaid.rules.zones import zone_hexes


def cramped_zones(
    scenario: Scenario, units: Mapping[str, Unit], rulings: Mapping[str, str]
) -> Iterator[str]:
    """A clause for each zone that is too small. Zones that lie inside it count against it."""
    if scenario.unfinished or not scenario.table_kind.has_stacking:
        return
    limit = int(rulings.get("stacking", len(units)))
    for side_id, side in scenario.sides.items():
        if side_id not in scenario.clock.set_up:
            continue
        by_zone: dict[Zone, list[Card]] = {}
        for unit_id, unit in units.items():
            words = words_for(unit_id, unit, card := scenario.cards[unit.card])
            sets_up = is_bound_to_its_zone(card) and words.isdisjoint(scenario.reinforcements)
            if unit.side == side_id and sets_up:
                by_zone.setdefault(side.zone_of(unit_id, words), []).append(card)
        room = {z: set(zone_hexes(scenario.board, side, z, scenario.areas)) for z in by_zone}
        for zone, hexes in room.items():
            cards = [card for z, own in by_zone.items() if room[z] <= hexes for card in own]
            large = sum(card.has("large") for card in cards)
            if large > MOST_VEHICLES * len(hexes) or _on_the_ground(cards) > limit * len(hexes):
                yield (
                    f"the {side.name} have too few hexes to set up {zone.name}: "
                    f"{len(hexes)} for {len(cards)} units"
                )


def _on_the_ground(cards: list[Card]) -> int:
    """How many must stand in a hex, if each transport that can takes a passenger."""
    riders = {id(card): card for card in cards if card.is_soldier}.values()
    seats = sum(
        card.amount("seats") * any(not why_not_carried(card, rider) for rider in riders)
        for card in cards
        if card.is_vehicle
    )
    return len(cards) - min(seats, sum(card.is_soldier for card in cards))
