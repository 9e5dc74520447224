"""Working out a stream's hexsides from what a player can point at."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

import shapely

from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex, Hexside, Point, gap
from hexaid.geometry.regions import border


def crossing(board: Board, file: int, row: int) -> Hexside:
    """The hexside at which a stream crosses a file, just south of `row`."""
    return Hexside.between(board.grid.at(file, row), board.grid.at(file, row + 1))


def nearest_crossing(board: Board, point: Point) -> tuple[int, int]:
    """The file and row of the crossing nearest to a lattice point."""
    file, row = board.grid.place(Hex.containing(point))
    files = {min(max(file + by, 1), board.last_file) for by in (-1, 0, 1)}
    rows = {min(max(row + by, board.first_row), board.last_row - 1) for by in (-1, 0)}
    return min(sorted(product(files, rows)), key=lambda at: gap(crossing(board, *at).middle, point))


def stream_through(board: Board, bank_rows: Mapping[int, int]) -> frozenset[Hexside]:
    """The stream that crosses each file from 1 up just south of the given row."""
    north = {h for h in board.terrain if board.row(h) <= bank_rows[max(board.file(h), 1)]}
    return frozenset(Hexside.between(*pair) for pair in border(north, board.terrain))


def stream_round(board: Board, hex_: Hex) -> frozenset[Hexside]:
    """The stream, led round the other side of a hex that it runs past."""
    return board.sides["stream"].symmetric_difference(board.sides_of(hex_))


def loose_ends(board: Board) -> list[Hexside]:
    """Stream hexsides that end in the middle of the board, from west to east."""
    stream = board.sides["stream"]
    meeting = Counter(end for side in stream for end in side.ends)

    def is_loose(side: Hexside, end: tuple[int, int]) -> bool:
        ahead = (hex_ for hex_ in side.a.neighbours() if hex_ != side.b and end in hex_.corners())
        return meeting[end] == 1 and next(ahead) in board and not _is_on_rim(board, end)

    loose = (side for side in stream if any(is_loose(side, end) for end in side.ends))
    return sorted(loose, key=lambda side: board.grid.upright(side.middle))


def _is_on_rim(board: Board, point: Point) -> bool:
    return not shapely.contains_xy(board.arrangement.outline, *point)
