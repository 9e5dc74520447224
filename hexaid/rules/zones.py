"""The hexes that a unit may set up in."""

from collections.abc import Mapping
from functools import lru_cache

from hexaid.board.areas import Area, hexes_of
from hexaid.board.board import Board
from hexaid.geometry.grids import Grid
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
    return list(_zone_hexes(board, side.bank, zone, area, legs))


@lru_cache(maxsize=8)
def _zone_hexes(
    board: Board,
    bank: str | None,
    zone: Zone,
    area: frozenset[Hex] | None,
    legs: tuple[bool, Footing] | None,
) -> tuple[Hex, ...]:
    named, road = set(map(board.lookup, zone.hexes)), _road_by_row(board)
    depths = _whole_hex_depths(board, bank == "south") if zone.whole_hexes else None

    def fits(hex_: Hex) -> bool:
        if (named and hex_ not in named) or (area is not None and hex_ not in area):
            return False
        if depths is not None:
            return hex_ in depths and (zone.rows is None or depths[hex_] < zone.rows)
        if bank and board.has_banks and (hex_ in board.north_bank) != (bank == "north"):
            return False
        row = board.row(hex_)
        depth = board.last_row - row if bank == "south" else row - board.first_row
        # In a row with no road, the middle of the table stands for it.
        is_west = _easting(board, hex_) < road.get(row, board.arrangement.frame.middle[0])
        return (zone.rows is None or depth < zone.rows) and (
            zone.road is None or is_west == (zone.road == "west")
        )

    return tuple(h for h in board.terrain if fits(h) and (not legs or can_stand(board, *legs, h)))


def _whole_hex_depths(board: Board, from_south: bool) -> dict[Hex, int]:
    """How many whole hexes of its file lie between each whole hex and one edge."""
    whole = sorted(board.terrain.keys() - board.halves, key=board.row, reverse=from_south)
    if board.grid is Grid.POINTY:
        return {hex_: abs(board.row(hex_) - board.row(whole[0])) for hex_ in whole}
    firsts = {board.file(hex_): board.row(hex_) for hex_ in reversed(whole)}
    return {hex_: abs(board.row(hex_) - firsts[board.file(hex_)]) for hex_ in whole}


def _road_by_row(board: Board) -> dict[int, float]:
    """How far east the westernmost road is in each row."""
    hexes = {hex_ for link in board.sides["road"] | board.road_links for hex_ in link}
    from_east = sorted(hexes, key=lambda hex_: -_easting(board, hex_))
    return {board.row(hex_): _easting(board, hex_) for hex_ in from_east}


def _easting(board: Board, hex_: Hex) -> float:
    return board.grid.upright(hex_.centre)[0]
