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
_PACE = 0.3, 0.9
"""The least and the most of its speed that an enemy is expected to make good."""


def expected_enemies(stakes: Stakes, enemy: str, salt: int) -> Iterator[tuple[str, Hex]]:
    """Each unit has lots of its own, so that the forecast does not jump about between phases."""
    view = stakes.view
    own = (k for k, unit in view.units.items() if unit.side == enemy and not unit.aboard)
    afoot = (unit_id for unit_id in own if takes_ground(view, unit_id))
    dearest = sorted((k for k in afoot if not stakes.is_doomed(k)), key=lambda k: -stakes.worth[k])
    vehicles = [k for k in dearest if view.field.card(k).is_vehicle]
    soldiers = [k for k in dearest if k not in vehicles]
    for unit_id in vehicles[:_VEHICLES] + soldiers[: _SOLDIERS + max(0, _VEHICLES - len(vehicles))]:
        if hex_ := _expected_at(stakes, unit_id, Random(f"{salt}/{unit_id}")):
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


def pressing_on(
    stakes: Stakes, foreseen: Sequence[tuple[str, Hex]], phases: int, salt: int
) -> list[tuple[str, Hex]]:
    """Where those enemies will be after so many more phases, each bound for an objective by lot.

    It is empty if none of them has anywhere to go.
    """
    found = []
    for unit_id, hex_ in foreseen:
        unit, chance = stakes.view.units[unit_id], Random(f"{salt}/{unit_id}/{phases}")
        if (goals := stakes.objectives[unit.side]) and stakes.price(unit_id).crossing:
            [goal] = chance.choices(list(goals), [points + 1 for points in goals.values()])
            path = unopposed(stakes.going[unit_id], frozenset([goal])).path(hex_)
            steps = round(phases * stakes.view.field.card(unit_id).speed * chance.uniform(*_PACE))
            found.append((unit_id, hex_ if unit.is_stuck else path[: steps + 1][-1]))
    return found
