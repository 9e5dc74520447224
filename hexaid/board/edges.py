"""The table's four edges, and how far a hex is from each."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from hexaid.board.board import Board
from hexaid.geometry.grids import Grid
from hexaid.geometry.hexes import Hex
from hexaid.schema import AnyCase

EdgeName = Literal["north", "south", "west", "east"]
Edge = Annotated[EdgeName, AnyCase]
EDGES: tuple[EdgeName, ...] = get_args(EdgeName)


def inwards(board: Board, edge: EdgeName, hex_: Hex) -> int:
    """A number that grows by one with each row or file away from an edge."""
    file, row = board.grid.place(hex_)
    return {"north": row, "south": -row, "west": file, "east": -file}[edge]


def depths_from(board: Board, edge: EdgeName, hexes: Collection[Hex]) -> dict[Hex, int]:
    """How many of some hexes lie between each of them and an edge.

    Where the edge is ragged, each straight line of hexes that meets it counts from its own end.
    """
    is_across = edge in ("west", "east")
    is_ragged = is_across == (board.grid is Grid.POINTY)
    line = board.row if is_across else board.file
    starts: dict[int | None, int] = {}
    return {
        hex_: inwards(board, edge, hex_)
        - starts.setdefault(line(hex_) if is_ragged else None, inwards(board, edge, hex_))
        for hex_ in sorted(hexes, key=lambda hex_: inwards(board, edge, hex_))
    }


def edge_hexes(board: Board, edge: EdgeName, deep: int = 1) -> frozenset[Hex]:
    depths = depths_from(board, edge, board.terrain)
    return frozenset(hex_ for hex_, depth in depths.items() if depth < deep)
