"""The hexes that a unit may set up in."""

from collections.abc import Mapping
from functools import lru_cache

from hexaid.board.areas import Area, hexes_of
from hexaid.board.board import Board
from hexaid.board.edges import EdgeName, depths_from
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card, Footing
from hexaid.model.forces import Side, Zone
from hexaid.rules.hex_game.crossings import can_stand


def zone_hexes(
    board: Board, side: Side, zone: Zone, areas: Mapping[str, Area], card: Card | None = None
) -> list[Hex]:
    """With a card, only those that such a unit can stand in."""
    area = hexes_of(areas[zone.area], board) if zone.area else None
    legs = (card.is_vehicle, card.footing) if card else None
    return list(_zone_hexes(board, side.bank, side.own_edge, zone, area, legs))


@lru_cache(maxsize=8)
def _zone_hexes(
    board: Board,
    bank: str | None,
    edge: EdgeName,
    zone: Zone,
    area: frozenset[Hex] | None,
    legs: tuple[bool, Footing] | None,
) -> tuple[Hex, ...]:
    named, road = set(map(board.lookup, zone.hexes)), _road_by_row(board)
    depths = _depths(board, edge, zone.whole_hexes)

    def fits(hex_: Hex) -> bool:
        if (named and hex_ not in named) or (area is not None and hex_ not in area):
            return False
        if hex_ not in depths or (zone.rows is not None and depths[hex_] >= zone.rows):
            return False
        if zone.whole_hexes:
            return True
        if bank and board.has_banks and (hex_ in board.north_bank) != (bank == "north"):
            return False
        # In a row with no road, the middle of the table stands for it.
        parting = road.get(board.row(hex_), board.arrangement.frame.middle[0])
        return zone.road is None or (_easting(board, hex_) < parting) == (zone.road == "west")

    return tuple(h for h in board.terrain if fits(h) and (not legs or can_stand(board, *legs, h)))


def _depths(board: Board, edge: EdgeName, is_whole: bool) -> dict[Hex, int]:
    """How many rows or files lie between each hex that counts and an edge."""
    if is_whole or edge in ("west", "east"):
        return depths_from(board, edge, board.terrain.keys() - (board.halves if is_whole else ()))
    start = board.first_row if edge == "north" else board.last_row
    return {hex_: abs(board.row(hex_) - start) for hex_ in board.terrain}


def _road_by_row(board: Board) -> dict[int, float]:
    """How far east the westernmost road is in each row."""
    hexes = {hex_ for link in board.sides["road"] | board.road_links for hex_ in link}
    from_east = sorted(hexes, key=lambda hex_: -_easting(board, hex_))
    return {board.row(hex_): _easting(board, hex_) for hex_ in from_east}


def _easting(board: Board, hex_: Hex) -> float:
    return board.grid.upright(hex_.centre)[0]
