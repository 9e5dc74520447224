"""Objectives and set-up zones."""

import re
from collections.abc import Collection, Iterable

from hexaid.board.areas import Area
from hexaid.errors import InputError
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hex
from hexaid.model.forces import Side, Zone
from hexaid.rules.parts.score import Objective, Score
from hexaid.rules.zones import zone_hexes


def with_objectives(scenario: Scenario, objectives: Iterable[Objective]) -> Scenario:
    for name, part in scenario.parts.items():
        if isinstance(part, Score):
            score = part.replace(objectives=tuple(objectives))
            return scenario.replace(parts=scenario.parts | {name: score})
    raise InputError("this scenario has no victory points, so it has no objectives")


def with_zones(scenario: Scenario, side_id: str, zones: Iterable[Zone]) -> Scenario:
    """Zones that name their units go first, since the first zone that fits is a unit's."""
    ordered = tuple(sorted(zones, key=lambda zone: not zone.units))
    side = scenario.sides[side_id].replace(zones=ordered)
    return scenario.replace(sides=scenario.sides | {side_id: side})


def with_own_edge(side: Side, edge: str) -> Side:
    """Its bank follows, and so does a zone's name that has the old edge in it."""
    bank = edge if side.bank and edge in ("north", "south") else None
    old = re.compile(rf"\b{side.own_edge}(?=(ern)? edge)")
    zones = tuple(zone.replace(name=old.sub(edge, zone.name)) for zone in side.zones)
    return side.replace(bank=bank, edge=None if bank else edge, zones=zones)


def with_zone(scenario: Scenario, side_id: str, index: int, zone: Zone) -> Scenario:
    zones = list(scenario.sides[side_id].zones)
    zones[index : index + 1] = [zone]
    return with_zones(scenario, side_id, zones)


def with_zone_units(
    scenario: Scenario, side_id: str, zone: Zone, units: Collection[str]
) -> Scenario:
    """Give a zone these units. A zone that this takes the last unit from is dropped."""
    others = [other for other in scenario.sides[side_id].zones if other is not zone]
    return with_zones(
        scenario, side_id, [*zones_without(others, units), zone.replace(units=tuple(units))]
    )


def zones_without(zones: Iterable[Zone], units: Collection[str]) -> list[Zone]:
    """A zone with no units named would be for everybody, so one that is emptied goes."""
    kept = ((zone, tuple(k for k in zone.units if k not in units)) for zone in zones)
    return [zone.replace(units=left) for zone, left in kept if left or not zone.units]


def painted(
    scenario: Scenario, side_id: str, zone: Zone, hexes: Collection[Hex], erase: bool
) -> Zone:
    """The zone as a list of hexes, with these added or taken out. It still keeps to its bank."""
    board, side = scenario.board, scenario.sides[side_id]
    on_bank = set(zone_hexes(board, side, Zone(name=zone.name), scenario.areas))
    if not erase and on_bank.isdisjoint(hexes):
        raise InputError(f"the {side.name} set up on the {side.bank} bank; Forces can change that")
    # Painting in a zone that has no limits yet begins it; painting in any other adds to it.
    is_begun = erase or zone.hexes or zone.rows is not None or zone.road or zone.area
    now = set(zone_hexes(board, side, zone, scenario.areas) if is_begun else ())
    wanted = now.difference(hexes) if erase else now | on_bank.intersection(hexes)
    if not wanted:
        raise InputError("a zone needs one hex at least")
    names = tuple(board.lasting_name(hex_) for hex_ in board.terrain if hex_ in wanted)
    return zone.replace(hexes=names, rows=None, road=None, area=None)


def without_lost_hexes(scenario: Scenario) -> Scenario:
    lookup = scenario.board.lookup
    for side_id, side in scenario.sides.items():
        zones = (zone.replace(hexes=tuple(filter(lookup, zone.hexes))) for zone in side.zones)
        scenario = with_zones(scenario, side_id, zones)
    areas = {
        name: area if all(lookup(spot) for _, spot in area.spots()) else Area(name=area.name)
        for name, area in scenario.areas.items()
    }
    scenario = scenario.replace(areas=areas)
    if not scenario.objectives:
        return scenario
    return with_objectives(scenario, (o for o in scenario.objectives if lookup(o.hex)))
