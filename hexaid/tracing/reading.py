"""Reading a map's terrain, roads and streams, once it is known where its hexes are."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from hexaid.errors import OverLimit
from hexaid.geometry.boxes import Box
from hexaid.geometry.grids import Grid
from hexaid.geometry.hexes import Hex, Point
from hexaid.tracing import ways
from hexaid.tracing.growing import MOST_HEXES
from hexaid.tracing.lattice import Lattice, centres, corners_of
from hexaid.tracing.lighting import EvenSampler
from hexaid.tracing.lines import Array
from hexaid.tracing.looks import guesses, looks
from hexaid.tracing.sampling import Sampler
from hexaid.tracing.sheets import FoundGrid
from hexaid.tracing.sorting import Reading


def check_count(hexes: float) -> None:
    if hexes > MOST_HEXES:
        raise OverLimit(f"the map is over the limit of {MOST_HEXES:,} hexes that can be traced")


def read_found(rgb: Array, found: FoundGrid) -> Reading:
    printed = corners_of(found.printed, found.shape.grid)
    return _read(rgb, found.lattice, found.shape.hexes, printed)


def read_aligned(
    rgb: Array, hexes: Sequence[Hex], grid: Grid, box: Box, corners: Sequence[Point]
) -> Reading:
    """Read the hexes of a box whose corners are given, as shares of the picture's size."""
    printed = corners_of(box, grid)
    lattice = Lattice.between(printed, np.array(corners) * rgb.shape[1::-1] - 0.5)
    return _read(rgb, lattice, hexes, printed)


def _read(rgb: Array, lattice: Lattice, hexes: Sequence[Hex], printed: Array) -> Reading:
    check_count(len(hexes))
    middles = centres(hexes)
    inside = np.array([printed.min(axis=0) + 0.06, printed.max(axis=0) - 0.06])
    is_whole = ((middles > inside[0]) & (middles < inside[1])).all(axis=1)
    sampler = EvenSampler.of(Sampler.of(rgb, lattice), middles[is_whole | ~is_whole.any()])
    sides = ways.inner_sides(set(hexes))
    # Between two hexes that are cut by the map's edge, its border would be taken for a road.
    cut = set(compress(hexes, ~is_whole))
    roads = ways.roads(sampler, [side for side in sides if not cut.issuperset(side)] or sides)
    seen = looks(sampler, hexes, roads, inside)
    return Reading(
        dict(zip(hexes, guesses(seen, sampler.ground), strict=True)),
        dict(zip(hexes, map(tuple, seen.as_points().tolist()), strict=True)),
        frozenset(roads.links),
        frozenset(ways.streams(sampler, sides)),
    )
