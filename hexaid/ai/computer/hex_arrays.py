"""A board's hexes in a fixed order, so that a fact about all of them can be one array."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hexaid.board.board import Board
from hexaid.geometry.hexes import Compass, Hex
from hexaid.geometry.windows import RADIUS

Numbers = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
OUT_OF_RANGE = RADIUS + 1
_MOST_KEPT_CELLS = 1_000_000
"""Rows are kept for reuse until a cache has so many numbers, however large the board."""


class HexArrays:
    def __init__(self, board: Board) -> None:
        self.hexes = list(board.terrain)
        self.index = {hex_: index for index, hex_ in enumerate(self.hexes)}
        self._q, self._r = np.array(self.hexes, np.intp).T
        self.x, self.y = self._q + self._r / 2, self._r * np.sqrt(3) / 2
        self.has_cover = np.array([board.table[k].cover == "yes" for k in board.terrain.values()])
        self.rows_kept = max(32, _MOST_KEPT_CELLS // len(self.hexes))
        self.ranges_from = lru_cache(self.rows_kept)(self._ranges_from)
        self.mask = lru_cache(64)(self._mask)

    def zeros(self) -> Numbers:
        return np.zeros(len(self.hexes))

    def indices(self, hexes: Iterable[Hex]) -> Indices:
        return np.fromiter(map(self.index.__getitem__, hexes), np.intp)

    def not_ahead_of(self, hex_: Hex, facing: Compass) -> Flags:
        """The hexes from which a vehicle's rear armour is hit."""
        fq, fr = Hex(0, 0).towards(facing)
        dq, dr = self._q - hex_.q, self._r - hex_.r
        ahead: Indices = (2 * fq + fr) * (2 * dq + dr) + 3 * fr * dr
        return ahead <= 0

    def _ranges_from(self, hex_: Hex) -> Indices:
        dq, dr = self._q - hex_.q, self._r - hex_.r
        ranges: Indices = np.minimum((abs(dq) + abs(dr) + abs(dq + dr)) // 2, OUT_OF_RANGE)
        return ranges

    def _mask(self, hexes: frozenset[Hex]) -> Flags:
        return np.fromiter(map(hexes.__contains__, self.hexes), np.bool_)
