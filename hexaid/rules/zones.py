"""The hexes that a unit may set up in."""

from collections.abc import Mapping
from functools import lru_cache

from hexaid.board.areas import Area, hexes_of
from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.forces import Side, Zone


def zone_hexes(
    board: Board, side: Side, zone: Zone, areas: Mapping[str, Area], card: Card | None = None
) -> list[Hex]:
    """With a card, only those that such a unit can stand in."""
    area = hexes_of(areas[zone.area], board) if zone.area else None
    return list(_zone_hexes(board, side.bank, zone, area, card.is_vehicle if card else None))


@lru_cache(maxsize=4)
def _zone_hexes(
    board: Board, bank: str | None, zone: Zone, area: frozenset[Hex] | None, is_vehicle: bool | None
) -> tuple[Hex, ...]:
    named, road = set(map(board.lookup, zone.hexes)), _road_by_row(board)

    def fits(hex_: Hex) -> bool:
        if (named and hex_ not in named) or (area is not None and hex_ not in area):
            return False
        if bank and board.has_banks and (hex_ in board.north_bank) != (bank == "north"):
            return False
        row = board.row(hex_)
        depth = board.last_row - row if bank == "south" else row - board.first_row
        # In a row with no road, the middle of the table stands for it.
        is_west = _easting(board, hex_) < road.get(row, board.arrangement.frame.middle[0])
        return (zone.rows is None or depth < zone.rows) and (
            zone.road is None or is_west == (zone.road == "west")
        )

    return tuple(
        h
        for h in board.terrain
        if fits(h) and (is_vehicle is None or _can_stand(board, is_vehicle, h))
    )


def _can_stand(board: Board, is_vehicle: bool, hex_: Hex) -> bool:
    terrain = board.table[board.terrain[hex_]]
    entry = (terrain.vehicle if is_vehicle else terrain.soldier).entry
    if entry == "road-only":
        return not board.road_links.isdisjoint(board.sides_of(hex_))
    return entry == "open"


def _road_by_row(board: Board) -> dict[int, float]:
    """How far east the westernmost road is in each row."""
    hexes = {hex_ for link in board.sides["road"] | board.road_links for hex_ in link}
    from_east = sorted(hexes, key=lambda hex_: -_easting(board, hex_))
    return {board.row(hex_): _easting(board, hex_) for hex_ in from_east}


def _easting(board: Board, hex_: Hex) -> float:
    return board.grid.upright(hex_.centre)[0]
