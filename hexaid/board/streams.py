"""Working out a stream's hexsides from what a player can point at."""

from collections import Counter
from collections.abc import Mapping

from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex, Hexside, Point
from hexaid.geometry.regions import border


def crossing(file: int, row: int) -> Hexside:
    """The hexside at which a stream crosses a file, just south of `row`."""
    return Hexside.between(Hex.at(file, row), Hex.at(file, row + 1))


def nearest_crossing(board: Board, point: Point) -> tuple[int, int]:
    """The file and row of the crossing nearest to a lattice point."""
    file, row = round((point[0] + 0.5) / 2), int(point[1] // 3)
    return min(max(file, 1), board.last_file), min(max(row, 0), board.last_row - 1)


def stream_through(board: Board, bank_rows: Mapping[int, int]) -> frozenset[Hexside]:
    """The stream that crosses each file from 1 up just south of the given row."""
    north = {hex_ for hex_ in board.terrain if hex_.row <= bank_rows[max(hex_.file, 1)]}
    return frozenset(Hexside.between(*pair) for pair in border(north, board.terrain))


def stream_round(board: Board, hex_: Hex) -> frozenset[Hexside]:
    """The stream, led round the other side of a hex that it runs past."""
    return board.sides["stream"].symmetric_difference(board.sides_of(hex_))


def loose_ends(board: Board) -> list[Hexside]:
    """Stream hexsides that end in the middle of the board, from west to east."""
    stream = board.sides["stream"]
    meeting = Counter(end for side in stream for end in side.ends)

    def is_loose(x: int, y: int) -> bool:
        return meeting[x, y] == 1 and 0 < x < 2 * board.last_file and 0 < y < 3 * board.last_row

    loose = (side for side in stream if any(is_loose(*end) for end in side.ends))
    return sorted(loose, key=lambda side: side.middle)
