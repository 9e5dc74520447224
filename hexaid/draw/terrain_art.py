"""The art of each terrain. One function serves a hex map, an open table and the legend."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np
import shapely

from hexaid.board.art import Look
from hexaid.draw.curves import along, chance_at
from hexaid.draw.plots import BROADLEAF, SNOWY, Plot, trees
from hexaid.draw.strokes import Stroke, dots, path_of, polylines
from hexaid.geometry.hexes import Point

TerrainArt = Callable[[Plot], Iterator[Stroke]]
TERRAIN_ARTS: dict[str, TerrainArt] = {}
"""The function that draws each art. An art with none has its colour and a pattern."""

_TERRACES = ((1, "hill-low"), (11, "hill-mid"), (21, "hill-top"), (38, "hill-peak"))
_REEDS = ([(-1, 0), (-3.5, -5)], [(0, 0), (0, -6.5)], [(1, 0), (3.5, -5)])
_SLOPES = {"lines": (0.0,), "hatch": (-1.0,), "cross-hatch": (-1.0, 1.0)}
_FIGURES: dict[str, Sequence[Sequence[Point]]] = {
    "dots": ([(0, 0), (0.4, 0.4), (0, 0.4)],),
    "waves": ([(-4, 0), (-2, -1.6), (0, 0), (2, 1.6), (4, 0)],),
    "peaks": ([(-3.5, 2), (0, -2.5), (3.5, 2)],),
}


@lru_cache(maxsize=24)
def terrain_art(look: Look, plot: Plot) -> list[Stroke]:
    draw = TERRAIN_ARTS.get(look.art)
    return list(draw(plot) if draw else _patterned(plot, look))


def _draws(art: str) -> Callable[[TerrainArt], TerrainArt]:
    return lambda function: TERRAIN_ARTS.setdefault(art, function)


def _patterned(plot: Plot, look: Look) -> Iterator[Stroke]:
    shape = plot.inside(2)
    yield Stroke(outline := path_of(shape), look.colour)
    for slope in _SLOPES.get(look.pattern, ()):
        yield plot.line(plot.hatching(shape, 9, slope), "ink", 0.9, 0.35)
    if figure := _FIGURES.get(look.pattern):
        yield plot.line(plot.marks(plot.spots(12, 7, jitter=0), *figure), "ink", 1.3, 0.45)
    yield plot.line(outline, "ink", 0.9, 0.45)


@_draws("forest")
def _forest(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(4), "frost" if plot.is_winter else "forest-floor")
    spots = plot.spots(10.5, 6, clear=10)
    yield from trees(spots, 7 * plot.size, SNOWY if plot.is_winter else BROADLEAF)


@_draws("thicket")
def _thicket(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(3), "tree-dark")
    yield from trees(
        plot.spots(7.5, 4, clear=8), 4.8 * plot.size, ("tree-dark", "fir", *BROADLEAF[1:])
    )


@_draws("orchard")
def _orchard(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(outline := plot.outline(2), "frost" if plot.is_winter else "orchard-floor")
    yield Stroke(outline, "tree-dark", 0.8 * plot.size, 0.6, (3, 3))
    spots = plot.spots(14, 8, jitter=0, clear=8)
    yield from trees(spots, 4.4 * plot.size, SNOWY if plot.is_winter else BROADLEAF)


@_draws("brush")
def _brush(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(2, wobble=4), "frost" if plot.is_winter else "brush-floor", 0, 0.7)
    clumps, size = dots(plot.spots(14, 6)), plot.size
    for x, y, ink, diameter in (
        (1, 1.2, "earth", 6.5), (-2, 0.5, "shrub", 4), (2, 0.6, "shrub", 3.4),
        (0, -1.6, "shrub", 4.4), (-0.7, -2, "tree-top", 1.8),
    ):  # fmt: skip
        yield Stroke(clumps.translated(x * size, y * size), ink, diameter * size)


@_draws("marsh")
def _marsh(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(2, wobble=4), "marsh")
    spots = plot.spots(17, 8)
    yield plot.line(plot.marks(spots, [(-6, 1.5), (6, 1.5)], [(-1, 4.5), (7, 4.5)]), "water", 2)
    yield plot.line(plot.marks(spots, *_REEDS), "tree-dark", 0.9)


@_draws("pond")
def _pond(plot: Plot) -> Iterator[Stroke]:
    yield plot.line(water := plot.outline(6), "frost" if plot.is_winter else "shore", 7)
    yield Stroke(water, "water-light")
    if not plot.is_winter:
        yield Stroke(plot.outline(9), "water")
    yield plot.line(water, "water-edge", 1.2)
    ripples = plot.marks(plot.spots(19, 16 * plot.size), [(-4, 0), (-1, 1), (2, 0), (5, 1)])
    yield plot.line(ripples, "white", 0.9, 0.7)


@_draws("hill")
def _hill(plot: Plot) -> Iterator[Stroke]:
    for level, (inset, ink) in enumerate(_TERRACES):
        terrace, size = plot.outline(inset), plot.size
        for reach in (1, 2, 3.2, 4.6):
            shade = "drift" if plot.is_winter else "shadow"
            opacity = 0.2 if plot.is_winter else 0.06
            yield Stroke(terrace.translated(reach * size, reach * size * 1.15), shade, 0, opacity)
        for reach in (1.2, 2.6):
            yield Stroke(terrace.translated(-reach * size, -reach * size), "light", 0, 0.24)
        yield Stroke(terrace, ("frost", "snow")[level > 0] if plot.is_winter else ink)
        yield plot.line(terrace, "contour", 0.7, 0.65)


@_draws("crops")
def _crops(plot: Plot) -> Iterator[Stroke]:
    shape = plot.inside(2, wobble=1)
    yield Stroke(outline := path_of(shape), "crops")
    yield Stroke(plot.hatching(shape, 5, 0.2), "crop-rows", 0.9 * plot.size, 0.7)
    yield plot.line(outline, "contour", 0.7, 0.7)


@_draws("gully")
@_draws("cutting")
def _sunken(plot: Plot) -> Iterator[Stroke]:
    """Hachures run down from the rim, as on a survey map."""
    shape = plot.inside(1)
    yield Stroke(outline := path_of(shape), "earth", 0, 0.6)
    spots, ways = along(shapely.boundary(shapely.normalize(shape)), 4 * plot.size)
    inward = ways[:, ::-1] * (1, -1) * 4.5 * plot.size
    yield plot.line(polylines(np.stack([spots, spots + inward], axis=1).tolist()), "contour", 0.9)
    yield plot.line(outline, "contour", 0.9)


@_draws("railway")
def _railway(plot: Plot) -> Iterator[Stroke]:
    """The ground beside the line. The rails run on through cuttings, and are drawn with roads."""
    yield Stroke(plot.outline(14 / plot.size), "stone", 0, 0.5 / plot.size)


@_draws("snow")
def _snow(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(outline := plot.outline(2), "snow")
    yield plot.line(outline, "drift", 1)


@_draws("courtyard")
def _courtyard(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(1, wobble=1), "yard")
    yield Stroke(dots(plot.spots(6, 4)), "earth", 1.3 * plot.size, 0.7)


@_draws("beach")
def _beach(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(-1, wobble=2), "shore")
    yield Stroke(dots(plot.spots(7, 3)), "earth", 1.1 * plot.size, 0.6)
    yield Stroke(dots(plot.spots(23, 6)), "white", 2.2 * plot.size, 0.8)


@_draws("desert")
def _desert(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(-1, wobble=2), "sand")
    dunes = plot.marks(plot.spots(21, 9), [(-8, 2), (-4, -1), (1, -2), (5, -0.5), (8, 2)])
    yield plot.line(dunes.translated(0, -1.2 * plot.size), "light", 1.4, 0.6)
    yield plot.line(dunes, "contour", 0.9, 0.6)


@_draws("shell-holes")
def _shell_holes(plot: Plot) -> Iterator[Stroke]:
    yield Stroke(plot.outline(3, wobble=4), "earth", 0, 0.45)
    craters, size = dots(plot.spots(19, 9, clear=11)), plot.size
    for shift, ink, diameter in ((0, "hill-mid", 15), (0, "deep-mud", 10.5), (1, "mud", 7.5)):
        yield Stroke(craters.translated(shift * size, shift * size), ink, diameter * size)


@_draws("ruins")
def _ruins(plot: Plot) -> Iterator[Stroke]:
    """Roofless walls, with rubble between them."""
    yield Stroke(plot.outline(1, wobble=2.5), "yard")
    yield Stroke(dots(plot.spots(5.5, 4)), "slate", 1.7 * plot.size, 0.6)
    standing = [(3, -4.5), (-6, -4.5), (-6, 4.5), (-2, 4.5)], [(6, -1), (6, 4.5), (2.5, 4.5)]
    walls = plot.marks(plot.spots(19, 9, jitter=0.4, clear=11), *standing)
    yield plot.line(walls.translated(1.4 * plot.size, 1.6 * plot.size), "shadow", 2.6, 0.35)
    yield plot.line(walls, "slate-shade", 2.6)
    yield plot.line(walls, "stone", 1.1)


@_draws("roadblock")
def _roadblock(plot: Plot) -> Iterator[Stroke]:
    spots = shapely.get_coordinates(shapely.centroid(shapely.get_parts(plot.area)))
    crosses = ([(x - 4, -6 * way), (x + 4, 6 * way)] for x in (-12, 0, 12) for way in (-1, 1))
    barrier = plot.marks(spots, [(-18, 0), (18, 0)], *crosses)
    yield plot.line(barrier, "white", 4)
    yield plot.line(barrier, "deep-mud", 1.7)


@_draws("town")
def _town(plot: Plot) -> Iterator[Stroke]:
    """Houses stand square to the nearest road, with trees in the gaps."""
    yield Stroke(outline := plot.outline(1, wobble=1.5), "yard")
    yield plot.line(outline, "road-edge", 0.7, 0.6)
    spots = plot.spots(16.5, 7, jitter=0.3, clear=9.5)
    if not len(spots):  # A lone building still has to show.
        spots = shapely.get_coordinates(shapely.point_on_surface(plot.area))
    luck = chance_at(spots[:, 0], spots[:, 1], 3)
    turns = (luck - 0.5) * 0.5 + (luck * 9 % 1 < 0.3) * np.pi / 2
    if not plot.roads.is_empty:
        ends = shapely.get_coordinates(shapely.shortest_line(shapely.points(spots), plot.roads))
        turns += np.arctan2(*(ends[1::2] - ends[::2]).T[::-1]) + np.pi / 2
    ridges = np.column_stack([np.cos(turns), np.sin(turns)])
    eaves = ridges[:, ::-1] * (1, -1)
    eaves *= np.where(eaves.sum(axis=1) < 0, -1, 1)[:, None] * 4.3 * plot.size  # To the shade.
    ridges *= (5.4 + luck * 7 % 1 * 1.8)[:, None] * plot.size
    roofs = np.stack([-ridges - eaves, ridges - eaves, ridges + eaves, -ridges + eaves], axis=1)
    shaded = np.stack([-ridges, ridges, ridges + eaves, -ridges + eaves], axis=1)
    whole = polylines((spots[:, None] + roofs).tolist(), closed=True)
    yield Stroke(whole.translated(1.7 * plot.size, 2 * plot.size), "shadow", 0, 0.3)
    for ink, which in (("roof", luck < 0.75), ("slate", luck >= 0.75)):
        lit, dark = (polylines((spots[:, None] + s)[which].tolist(), True) for s in (roofs, shaded))
        yield Stroke(lit, "snow" if plot.is_winter else ink)
        yield Stroke(dark, f"{ink}-shade")
    yield plot.line(whole, "ink", 0.5, 0.7)
