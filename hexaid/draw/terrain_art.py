"""What stands in the hexes: fields, woods, hills, brush, water and buildings."""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from hexaid.board.board import Board
from hexaid.draw.projection import north_up
from hexaid.draw.strokes import (
    Stroke,
    area,
    blob,
    disc,
    natural_outline,
    polar,
    polyline,
    scatter,
    towards,
)
from hexaid.draw.theme import colour, pen
from hexaid.geometry.hexes import Hex, Point


def field_art(board: Board) -> Iterator[Stroke]:
    """Faint patches that keep open ground from looking flat."""
    for hex_ in board.terrain:
        chance = scatter(hex_, "field")
        if chance.random() < 0.55:
            tint = colour(chance.choice(("field-light", "field-dark")))
            centre = polar(north_up(hex_.centre), 25, chance.random())
            yield Stroke(blob(centre, chance.uniform(30, 62), chance), tint)


def terrain_art(board: Board) -> Iterator[Stroke]:
    """Everything that lies under the roads."""
    for name in list(board.table)[1:]:
        if hexes := [hex_ for hex_, terrain in board.terrain.items() if terrain == name]:
            yield from _PAINTERS.get(name, _other)(hexes)


def building_art(board: Board) -> Iterator[Stroke]:
    """Houses, which keep clear of the road."""
    for hex_ in (hex_ for hex_, terrain in board.terrain.items() if terrain == "town"):
        chance, centre = scatter(hex_, "town"), north_up(hex_.centre)
        exits = [north_up(s.middle) for s in board.sides_of(hex_) if s in board.road_links]
        road = [towards(centre, end, share) for end in exits for share in (0.3, 0.7, 1)]
        for plot in range(7):
            spot = polar(centre, 22, plot / 7)
            if all(dist(spot, point) > 12 for point in road):
                yield from _house(spot, 360 * plot / 7 + 90 + chance.uniform(-12, 12), chance)


def _forest(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    yield Stroke(natural_outline(area(hexes), 2), colour("forest-floor"))
    trees = []
    for hex_ in hexes:
        chance, centre = scatter(hex_, "forest"), north_up(hex_.centre)
        for distance, count in ((25, 10), (11, 4)):
            for i in range(count):
                spot = polar(
                    centre, distance + chance.uniform(-3, 2), (i + chance.random() / 2) / count
                )
                trees.append((spot, chance.uniform(8, 11), chance))
    for (x, y), size, chance in sorted(trees, key=lambda tree: tree[0][1]):
        crown = blob((x, y), size, chance, lobes=9)
        yield Stroke(crown.translated(2, 2.5), colour("shadow"))
        yield Stroke(crown, colour("tree"), pen("tree-dark", 0.9))
        yield Stroke(blob((x - size / 4, y - size / 4), size / 2, chance, 6), colour("tree-light"))


def _hill(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    shape = area(hexes)
    for inset, name in ((1, "hill-low"), (10, "hill-mid"), (20, "hill-top")):
        contour = natural_outline(shape, inset)
        yield Stroke(contour.translated(1.5, 2), colour("shadow", 0.7))
        yield Stroke(contour, colour(name), pen("contour", 1))


def _brush(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    yield Stroke(natural_outline(area(hexes), 3, wobble=6), colour("brush-floor"))
    for spot, chance in _spots(hexes, 11):
        for _ in range(3):
            shrub = disc(polar(spot, 2.4, chance.random()), chance.uniform(1.4, 2.8))
            yield Stroke(shrub, colour("shrub", 0.85))


def _marsh(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    yield Stroke(natural_outline(area(hexes), 3, wobble=6), colour("marsh"))
    for (x, y), _ in _spots(hexes, 8):
        yield Stroke(polyline([(x - 7, y), (x + 7, y)]), pen=pen("water-edge", 1.2))
        for lean in (-4, 0, 4):
            yield Stroke(
                polyline([(x + lean / 3, y - 1), (x + lean, y - 7)]), pen=pen("tree-dark", 1)
            )


def _pond(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    shape = area(hexes)
    yield Stroke(natural_outline(shape, 3, wobble=5), colour("bank"))
    yield Stroke(natural_outline(shape, 6, wobble=5), colour("water-light"), pen("water-edge", 1.3))
    yield Stroke(natural_outline(shape, 11, wobble=5), colour("water"))


def _town(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    yield Stroke(natural_outline(area(hexes), 1, wobble=2), colour("yard"), pen("road-edge", 0.8))


def _other(hexes: Sequence[Hex]) -> Iterator[Stroke]:
    """Terrain that a scenario adds, and that has no art of its own."""
    yield Stroke(
        natural_outline(area(hexes), 4), colour("stone"), pen("contour", 1.5, dashes=(2, 3))
    )


def _spots(hexes: Sequence[Hex], count: int) -> Iterator[tuple[Point, Random]]:
    """Points spread evenly over each hex, along a sunflower's spiral."""
    for hex_ in hexes:
        chance = scatter(hex_, "spots")
        start = chance.random()
        for i in range(count):
            distance = 30 * ((i + 0.5) / count) ** 0.5
            yield polar(north_up(hex_.centre), distance, start + i * 0.382), chance


def _house(spot: Point, angle: float, chance: Random) -> Iterator[Stroke]:
    length, depth = chance.uniform(13, 17), chance.uniform(10, 12)
    place = QTransform().translate(*spot).rotate(angle)
    roof, shaded = QPainterPath(), QPainterPath()
    roof.addRect(QRectF(-length / 2, -depth / 2, length, depth))
    shaded.addRect(QRectF(-length / 2, 0, length, depth / 2))
    yield Stroke(place.map(roof).translated(2, 2.5), colour("shadow"))
    yield Stroke(place.map(roof), colour("roof"), pen("ink", 0.8))
    yield Stroke(place.map(shaded), colour("roof-shade"))


_PAINTERS: dict[str, Callable[[Sequence[Hex]], Iterator[Stroke]]] = {
    "forest": _forest,
    "hill": _hill,
    "brush": _brush,
    "marsh": _marsh,
    "pond": _pond,
    "town": _town,
}
