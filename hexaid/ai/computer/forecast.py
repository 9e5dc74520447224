"""Where the enemy will be in a turn or two."""

from collections.abc import Iterator, Sequence
from random import Random

from hexaid.ai.computer.kinds import takes_ground
from hexaid.ai.computer.marches import unopposed
from hexaid.ai.computer.stakes import Stakes
from hexaid.geometry.hexes import Hex, Hexside

_VEHICLES, _SOLDIERS = 6, 3
"""So many of the dearest stand for them all."""
_SOON = 2
"""In phases."""
_ONWARD = 4
"""In hexes."""


def expected_enemies(stakes: Stakes, enemy: str, chance: Random) -> Iterator[tuple[str, Hex]]:
    view = stakes.view
    own = (k for k, unit in view.units.items() if unit.side == enemy and not unit.aboard)
    afoot = (unit_id for unit_id in own if takes_ground(view, unit_id))
    dearest = sorted((k for k in afoot if not stakes.is_doomed(k)), key=lambda k: -stakes.worth[k])
    vehicles = [k for k in dearest if view.field.card(k).is_vehicle]
    soldiers = [k for k in dearest if k not in vehicles]
    for unit_id in vehicles[:_VEHICLES] + soldiers[: _SOLDIERS + max(0, _VEHICLES - len(vehicles))]:
        if hex_ := _expected_at(stakes, unit_id, chance):
            yield unit_id, hex_


def _expected_at(stakes: Stakes, unit_id: str, chance: Random) -> Hex | None:
    """One that has to cross is expected at the stream, or just beyond it."""
    unit = stakes.view.units[unit_id]
    zone = [] if unit.hex else stakes.zones[unit_id]
    start = unit.hex or (chance.choice(zone) if zone else None)
    if not start or unit.mud or not stakes.must_cross(unit_id):
        return start
    way = stakes.to_far_bank(unit_id)
    if len(path := way.path(start)) == 1:
        return start
    if stakes.price(unit_id).deed == "leave by":  # It could be caught anywhere on its way.
        return chance.choice(path[len(path) // 3 :])
    is_bridged = Hexside.between(*path[-2:]) not in stakes.view.board.fords
    return path[-1] if is_bridged and way[start].phases < _SOON else path[-2]


def once_across(
    stakes: Stakes, foreseen: Sequence[tuple[str, Hex]], chance: Random
) -> list[tuple[str, Hex]]:
    """Where those enemies will be later still: part of the way on to one of their objectives."""
    found = []
    for unit_id, hex_ in foreseen:
        goals = stakes.objectives[stakes.view.units[unit_id].side]
        if goals and stakes.price(unit_id).crossing:
            [goal] = chance.choices(list(goals), [points + 1 for points in goals.values()])
            path = unopposed(stakes.going[unit_id], frozenset([goal])).path(hex_)
            found.append((unit_id, path[min(len(path) - 1, chance.randint(1, _ONWARD))]))
    return found
