"""Which hexes a straight line from centre to centre passes through."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import shapely

from hexaid.geometry.hexes import Hex, reading_order

Step = tuple[Hex, ...]

_ORIGIN = Hex(0, 0)
_LONGEST_KEPT = 12
"""Lines at fighting ranges are asked for again and again. Keeping these takes 5 MB at most."""


class Line(NamedTuple):
    """A traced line.

    `steps` are in order, ends included. Each is one hex that the line passes through, or the two
    that flank a hexside that it follows (the northern first, or else the western).
    `corners` are the hexes that it touches at a corner only.
    """

    steps: tuple[Step, ...]
    corners: tuple[Hex, ...]


def trace(start: Hex, end: Hex) -> Line:
    """The line between two hexes' centres. It is exact, and the same in both directions."""
    is_short = start.distance(end) <= _LONGEST_KEPT
    return (_kept_line if is_short else _line)(start, end)


def _line(start: Hex, end: Hex) -> Line:
    q, r = start
    steps, corners = _trace_offset(Hex(end.q - q, end.r - r))
    return Line(
        tuple([tuple([Hex(q + dq, r + dr) for dq, dr in step]) for step in steps]),
        tuple([Hex(q + dq, r + dr) for dq, dr in corners]),
    )


_kept_line = lru_cache(maxsize=4096)(_line)


@lru_cache(maxsize=4096)
def _trace_offset(end: Hex) -> Line:
    if end == _ORIGIN:
        return Line(((_ORIGIN,),), ())
    x, y = end.centre

    def progress(hex_: Hex) -> int:
        """How far along the line a hex lies. Only the two flanks of a hexside tie."""
        return 3 * x * hex_.centre[0] + y * hex_.centre[1]

    near = sorted(_near_line(end), key=lambda hex_: (progress(hex_), reading_order(hex_)))
    shapes = shapely.polygons([hex_.corners() for hex_ in near])
    passed, touched = [], []
    for hex_, matrix in zip(
        near, shapely.relate(shapely.LineString([(0, 0), (x, y)]), shapes), strict=True
    ):
        # The matrix starts with what the line shares with the hex's inside, then with its rim.
        if "1" in matrix[:2]:
            passed.append(hex_)
        elif matrix[1] == "0":
            touched.append(hex_)
    return Line(tuple(tuple(step) for _, step in groupby(passed, progress)), tuple(touched))


def _near_line(end: Hex) -> set[Hex]:
    """Every hex that the line could touch: those at and around evenly spaced points on it."""
    length, (x, y) = _ORIGIN.distance(end), end.centre
    spine = [Hex.containing((x * i / length, y * i / length)) for i in range(length + 1)]
    return {hex_ for on_spine in spine for hex_ in (on_spine, *on_spine.neighbours())}
