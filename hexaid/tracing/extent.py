"""Where the map ends: which hexes of a lattice are printed, and whether its rim is cut in half."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from hexaid.geometry.hexes import Hex, flood
from hexaid.tracing.growing import Grown
from hexaid.tracing.lattice import CORNERS, UNIT, centres
from hexaid.tracing.lines import Array
from hexaid.tracing.sampling import Sampler

_SIDE_SHARE = 0.45
"""A side is there if it is at least this share as clear as most are."""
_SAME_COLOUR = 5.5
"""In Lab units."""
_MOST_UNRULED = 3
"""How far the map may reach beyond its last visible lines, in hexes."""
_DAB = np.array([(x, y) for x in (-0.07, 0, 0.07) for y in (-0.07, 0, 0.07)])
_WAYS = CORNERS + np.roll(CORNERS, -1, axis=0)
"""To each neighbour, in the order of a hex's sides."""
_AROUND = [Hex.containing(way / UNIT) for way in _WAYS]


class Extent(NamedTuple):
    hexes: set[Hex]
    """The whole ones."""
    has_halves: bool


class _Rim(NamedTuple):
    """The hexes round a map. Colours are only compared with close ones, since the light varies."""

    hexes: list[Hex]
    colours: Array
    """Of each one's half that is beside the map, and of its further half."""
    joins_map: Array
    """Whether each has the colour of one of the map's hexes, where the two meet."""
    joins_margin: Array
    is_cut: Array
    """Whether its two halves differ in colour."""
    is_art: Array
    """Whether each of those two halves is much busier than the margin."""


def extent(grown: Grown, sampler: Sampler) -> Extent:
    near = sorted({hex_ for at in grown.fits for hex_ in at.within(1)})
    fits = grown.sides(near)
    fits /= np.median([row for hex_, row in zip(near, fits, strict=True) if hex_ in grown.fits])
    hexes = _filled(_largest_patch(set(compress(near, (fits > _SIDE_SHARE).sum(axis=1) >= 5))))
    if not hexes:
        return Extent(hexes, False)
    margin = _rim(sampler, hexes).colours[:, 1]
    in_reach = {hex_ for at in hexes for hex_ in at.within(_MOST_UNRULED)}
    while added := _unruled_hexes(rim := _rim(sampler, hexes), margin, sampler, hexes) & in_reach:
        hexes = _filled(hexes | added)
    is_half = rim.is_cut & (rim.joins_map | rim.is_art[:, 0])
    # The lines between half hexes run on out to the edge, even where the picture ends there.
    spokes = [
        fit
        for hex_, row in zip(near, fits, strict=True)
        if hex_ in rim.hexes
        for other, fit in zip(_around(hex_), row, strict=True)
        if other in rim.hexes
    ]
    has_spokes = rim.joins_map.mean() > 0.45 and np.percentile([0, *spokes], 70) > 0.35
    return Extent(hexes, bool(is_half.mean() > 0.45 or has_spokes))


def _unruled_hexes(rim: _Rim, margin: Array, sampler: Sampler, hexes: set[Hex]) -> set[Hex]:
    """Hexes of the rim whose lines are faint or under art, but which are no part of the margin."""
    gaps = rim.colours[:, :, None] - margin
    in_hue, in_all = (
        np.percentile(np.linalg.norm(gaps * (light, 1, 1), axis=3), 35, axis=2).min(axis=1)
        for light in (0.1, 0.5)
    )
    is_own = np.where(rim.joins_map, in_all, in_hue) > 1.7 * _SAME_COLOUR
    is_printed = is_own & (rim.joins_map & ~rim.is_cut | (in_hue > 2.5 * _SAME_COLOUR))
    is_printed |= rim.is_art.all(axis=1) & (in_all > _SAME_COLOUR)
    is_printed |= is_own & ~rim.is_cut & ~rim.joins_margin
    is_whole = sampler.is_inside(centres(rim.hexes), 0.4)
    touching = np.array([len(hexes.intersection(at.neighbours())) for at in rim.hexes])
    return set(compress(rim.hexes, is_printed & is_whole & (touching >= 2)))


def _rim(sampler: Sampler, inside: set[Hex]) -> _Rim:
    hexes = sorted({h for at in inside for h in at.neighbours() if h not in inside})
    middles = centres(hexes)
    is_map = np.array([[other in inside for other in _around(at)] for at in hexes])

    def dabs(offsets: Array, size: float = 1) -> Array:
        return sampler.colours(middles + offsets, size * _DAB)

    joins = np.column_stack([_is_same(dabs(0.33 * way), dabs(0.67 * way)) for way in _WAYS])
    inwards = is_map @ _WAYS
    inwards /= np.maximum(np.linalg.norm(inwards, axis=1, keepdims=True), 1e-6)
    halves = np.stack([dabs(by * inwards, 1.6) for by in (0.24, -0.2)], axis=1)
    apart = np.linalg.norm(halves - np.median(halves, axis=2, keepdims=True), axis=3)
    busyness = np.median(apart, axis=2)
    return _Rim(
        hexes,
        np.median(halves, axis=2),
        (joins & is_map).any(axis=1),
        (joins & ~is_map).any(axis=1),
        ~_is_same(halves[:, 0], halves[:, 1]),
        busyness > max(3.5, 3 * np.percentile(busyness[:, 1], 40)),
    )


def _around(hex_: Hex) -> list[Hex]:
    return [Hex(hex_.q + step.q, hex_.r + step.r) for step in _AROUND]


def _is_same(dabs: Array, others: Array) -> Array:
    """Light counts for less than hue, since it varies over a photo."""
    gaps = (np.median(dabs, axis=1) - np.median(others, axis=1)) * (0.7, 1, 1)
    return np.asarray(np.linalg.norm(gaps, axis=1) < _SAME_COLOUR)


def _largest_patch(hexes: set[Hex]) -> set[Hex]:
    patches, left = [set[Hex]()], set(hexes)
    while left:
        patches.append(patch := {left.pop()})
        edge = set(patch)
        while edge := {hex_ for at in edge for hex_ in at.within(2)} & left:
            patch |= edge
            left -= edge
    return max(patches, key=len)


def _filled(hexes: set[Hex]) -> set[Hex]:
    """Add the hexes that these enclose."""
    around = {hex_ for at in hexes for hex_ in at.within(4)} - hexes
    outside = flood([min(around)] if around else [], lambda _, there: there in around)
    return hexes | around - outside
