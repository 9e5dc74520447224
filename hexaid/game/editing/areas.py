"""Adding, changing and removing areas, and naming the places that they are drawn by."""

from itertools import count

from hexaid.board.areas import Area
from hexaid.board.board import Board
from hexaid.game.editing.naming import id_for, rewritten
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hex, gap
from hexaid.model.forces import Zone
from hexaid.model.references import (
    AreaName,
    Reference,
    references,
)
from hexaid.schema import Frozen

_ROWS_NEAR_THE_EDGE = 3


def with_new_area(scenario: Scenario, name: str = "") -> tuple[Scenario, str]:
    """Add an area that has still to be drawn, and give its id."""
    taken = {area.name for area in scenario.areas.values()}
    names = (f"{name or 'area'} {n}".removesuffix(" 1" if name else "") for n in count(1))
    area = Area(name=next(text for text in names if text not in taken))
    key = id_for(area.name, scenario.areas)
    return scenario.replace(areas=scenario.areas | {key: area}), key


def with_area(scenario: Scenario, key: str, area: Area) -> Scenario:
    """Change an area. If its id was made from its name, that follows a new name."""
    old, new = scenario.areas[key], key
    if area.name != old.name and key == id_for(old.name):
        new = id_for(area.name, scenario.areas.keys() - {key})

    def change(word: Reference) -> Reference:
        return AreaName(new) if isinstance(word, AreaName) and word == key else word

    areas = dict((new, area) if k == key else (k, other) for k, other in scenario.areas.items())

    def followed(zone: Zone) -> Zone:
        is_its = zone.area == key and zone.name == f"in {old.name}"
        return zone.replace(name=f"in {area.name}") if is_its else zone

    if area.name == old.name:
        return scenario.replace(areas=areas)
    sides = {k: s.replace(zones=tuple(map(followed, s.zones))) for k, s in scenario.sides.items()}
    parts, sides = rewritten((scenario.parts, sides), change)
    return scenario.replace(areas=areas, parts=parts, sides=sides)


def without_area(scenario: Scenario, key: str) -> Scenario:
    """Any set-up zone in it goes too."""
    sides = {
        name: side.replace(zones=tuple(zone for zone in side.zones if zone.area != key))
        for name, side in scenario.sides.items()
    }
    return scenario.replace(
        sides=sides, areas={k: a for k, a in scenario.areas.items() if k != key}
    )


def with_set_up_in(scenario: Scenario, side_id: str, key: str, is_so: bool) -> Scenario:
    """Make an area the zone of all a side's units that have no other; or take its zones away.

    On hexes they then set up near their own edge, and not anywhere.
    """
    side = scenario.sides[side_id]
    zones = [zone for zone in side.zones if zone.area != key and (zone.units or not is_so)]
    zones += [Zone(name=f"in {scenario.areas[key].name}", area=key)] * is_so
    if not scenario.map.scale and all(zone.units for zone in zones):
        zones.append(Zone(name=f"near the {side.own_edge}ern edge", rows=_ROWS_NEAR_THE_EDGE))
    return scenario.replace(sides=scenario.sides | {side_id: side.replace(zones=tuple(zones))})


def areas_named_by(record: Frozen) -> list[str]:
    return list(dict.fromkeys(word for _, word in references(record) if isinstance(word, AreaName)))


def is_drawn(area: Area) -> bool:
    return any(area.spots()) or bool(area.edge or area.terrain or area.bank)


def spot_name(board: Board, hex_: Hex) -> str:
    """What a file calls a hex: on an open table, its inches, if those lead back to it."""
    label = board.label(hex_)
    return label if board.scale and board.lookup(label) == hex_ else board.lasting_name(hex_)


def edge_spots(board: Board, edge: str) -> tuple[str, ...]:
    """The two ends of the table's north, south, east or west edge."""
    upright = {hex_: board.grid.upright(hex_.centre) for hex_ in board.terrain}

    def corner(east: int, south: int) -> str:
        return spot_name(
            board, max(upright, key=lambda h: east * upright[h][0] + south * upright[h][1])
        )

    far = 1 if edge in ("south", "east") else -1
    return tuple(
        corner(*((end, far) if edge in ("north", "south") else (far, end))) for end in (-1, 1)
    )


def middle(board: Board) -> Hex:
    """The hex nearest to the table's middle that a soldier can stand in."""
    centres = [hex_.centre for hex_ in board.terrain]
    x, y = ((min(axis) + max(axis)) / 2 for axis in zip(*centres, strict=True))
    rows = ((hex_, board.table[name]) for hex_, name in board.terrain.items())
    open_hexes = [hex_ for hex_, terrain in rows if terrain.soldier.entry == "open"]
    return min(open_hexes or board.terrain, key=lambda hex_: gap(hex_.centre, (x, y)))
