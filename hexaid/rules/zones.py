"""The hexes that a unit may set up in."""

from collections.abc import Mapping

from hexaid.board.areas import Area, hexes_of
from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.forces import Side, Zone


def zone_hexes(
    board: Board, side: Side, zone: Zone, areas: Mapping[str, Area], card: Card | None = None
) -> list[Hex]:
    """With a card, only those that such a unit can stand in."""
    named = set(map(board.lookup, zone.hexes))
    road, area = _road_by_row(board), zone.area and hexes_of(areas[zone.area], board)

    def fits(hex_: Hex) -> bool:
        if (named and hex_ not in named) or (zone.area and hex_ not in (area or ())):
            return False
        if side.bank and board.has_banks and (hex_ in board.north_bank) != (side.bank == "north"):
            return False
        row = board.row(hex_)
        depth = board.last_row - row if side.bank == "south" else row - board.first_row
        # In a row with no road, the middle of the table stands for it.
        is_west = _easting(board, hex_) < road.get(row, board.arrangement.frame.middle[0])
        return (zone.rows is None or depth < zone.rows) and (
            zone.road is None or is_west == (zone.road == "west")
        )

    return [h for h in board.terrain if fits(h) and (card is None or _can_stand(board, card, h))]


def _can_stand(board: Board, card: Card, hex_: Hex) -> bool:
    terrain = board.table[board.terrain[hex_]]
    entry = (terrain.vehicle if card.is_vehicle else terrain.soldier).entry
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
