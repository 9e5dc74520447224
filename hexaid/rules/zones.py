"""The hexes that a unit may set up in."""

from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.forces import Side, Zone


def zone_hexes(board: Board, side: Side, zone: Zone, card: Card) -> list[Hex]:
    road: dict[int, int] = {}
    for hex_ in (hex_ for link in board.sides["road"] | board.road_links for hex_ in link):
        road[hex_.row] = min(hex_.centre[0], road.get(hex_.row, hex_.centre[0]))

    def fits(hex_: Hex) -> bool:
        terrain = board.table[board.terrain[hex_]]
        entry = (terrain.vehicle if card.is_vehicle else terrain.soldier).entry
        on_road = not board.road_links.isdisjoint(board.sides_of(hex_))
        if entry == "barred" or (entry == "road-only" and not on_road):
            return False
        if side.bank and board.has_banks and (hex_ in board.north_bank) != (side.bank == "north"):
            return False
        depth = board.last_row - hex_.row if side.bank == "south" else hex_.row
        # In a row with no road, the middle of the table stands for it.
        is_west = hex_.centre[0] < road.get(hex_.row, board.last_file)
        return (zone.rows is None or depth < zone.rows) and (
            zone.road is None or is_west == (zone.road == "west")
        )

    return [hex_ for hex_ in board.terrain if fits(hex_)]
