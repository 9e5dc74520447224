"""The picture on a counter, built from a silhouette's numbers. It faces right, round the origin."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from hexaid.draw.signs import star
from hexaid.draw.strokes import Stroke, paint_strokes, polyline, polylines
from hexaid.geometry.hexes import Point
from hexaid.model.silhouettes import Silhouette, Weapon

INK, FACE, FRONT = "ink", "face", "front"
"""In these strokes, stand-ins for the counter's two colours, and for that of its arrowhead."""
_GROUND = 11
"""Where the figures stand."""


def paint_silhouette(
    painter: QPainter, shape: Silhouette, ink: str, face: str, front: str | None
) -> None:
    inks = {INK: ink, FACE: face, FRONT: front}
    strokes = _strokes(shape)
    paint_strokes(painter, (s._replace(ink=name) for s in strokes if (name := inks[s.ink])))


@lru_cache(maxsize=512)
def extent(shape: Silhouette, angle: float) -> QRectF:
    """The box that a silhouette fills once it is turned."""
    turn, box = QTransform().rotate(angle), QRectF()
    for path, _, width, *_ in (stroke for stroke in _strokes(shape) if stroke.ink != FACE):
        box |= turn.map(path).boundingRect().adjusted(-width / 2, -width / 2, width / 2, width / 2)
    return box


@lru_cache(maxsize=256)
def _strokes(shape: Silhouette) -> list[Stroke]:
    return list(_vehicle(shape, *shape.hull) if shape.hull else _on_foot(shape)) or list(
        _emblem(shape.weapon)
    )


# Vehicles


def _vehicle(shape: Silhouette, length: float, width: float) -> Iterator[Stroke]:
    back, nose, side = -length / 2, length / 2, width / 2
    yield from _running_gear(shape, back, nose, side)
    if shape.running == "tracks":
        waist = side - width * 0.24 - 0.7
        yield Stroke(_pointed(back + shape.horns, nose - shape.horns, waist, 1.5), INK)
    else:
        yield Stroke(_pointed(back, nose, side - 1.6, 4), INK)
    if shape.bay:
        start = back + (3.5 if shape.running == "tracks" else 1.6)
        yield Stroke(_box(start, -side * 0.4, shape.bay, side * 0.8), FACE)
    yield from _gear(shape, back, nose, side)
    if shape.turret:
        yield from _turret(shape)
    # A gun alone does not tell the front from the rear at a glance.
    base = max(nose + 1.5 + 1.6 * (shape.gear == "bundle"), shape.gun - 2.5)
    yield Stroke(polyline([(base, -5.2), (base + 6.5, 0), (base, 5.2)], True), FRONT)


def _running_gear(shape: Silhouette, back: float, nose: float, side: float) -> Iterator[Stroke]:
    length = nose - back
    spans = {
        "tracks": [(back, length)],
        "half-tracks": [(back, length * 0.56), (nose - 6.5, 4.6)],
        "wheels": [(back + 1.2, 4.6), (nose - 6.5, 4.6)],
        "keel": [],
    }[shape.running]
    breadth = side * 0.48 if shape.running == "tracks" else 2.4
    for start, reach in spans:
        for top in (-side, side - breadth):
            yield Stroke(_box(start, top, reach, breadth, 1.1), INK)


def _gear(shape: Silhouette, back: float, nose: float, side: float) -> Iterator[Stroke]:
    match shape.gear:
        case "trailer":
            yield _line(1.3, (back, 0), (back - 4, 0))
            yield Stroke(_box(back - 9, -4.5, 6, 9, 1.6), INK)
        case "bundle":
            logs = [[(x, -side + 1), (x, side - 1)] for x in (nose - 4.5, nose - 1.7, nose + 1.1)]
            yield Stroke(polylines(logs), FACE, 3.8)
            yield Stroke(polylines(logs), INK, 2)
        case "jib":
            legs = polyline([(1, -3.4), (back - 5, 0), (1, 3.4)])
            yield Stroke(legs, FACE, 2.9)
            yield Stroke(legs, INK, 1.2)
        case "skirts":
            for y in (-side - 1.4, side + 1.4):
                yield _line(0.9, (back + 3, y), (nose - 3, y))


def _turret(shape: Silhouette) -> Iterator[Stroke]:
    r, muzzle = shape.top / 2, shape.gun - 1
    outline = {
        "round": _disc(-1, 0, r),
        "square": _box(-r - 2, -r, 2 * r + 1.5, 2 * r, 0.8),
        "wedge": _mirrored((-r - 2, r * 0.6), (-r * 0.6, r), (r - 1, r * 0.55)),
        "open": _mirrored((-r - 3, r * 0.3), (-r * 0.6, r), (r - 1, r * 0.6)),
        "casemate": _mirrored((-r * 0.7, r), (r * 0.8, r), (r * 1.5, r * 0.4)),
    }[shape.turret or "round"]
    yield Stroke(polyline([(0, 0), (muzzle, 0)]), FACE, shape.bore + 1.7)
    yield Stroke(outline, FACE, 2)
    yield Stroke(outline, INK)
    yield _line(shape.bore, (0, 0), (muzzle, 0))
    if shape.turret == "open":
        yield Stroke(_disc(-2, 0, r * 0.5), FACE)
    if shape.brake:
        yield _line(shape.bore + 1.3, (muzzle - 1, 0), (muzzle, 0))


# Soldiers and guns


def _on_foot(shape: Silhouette) -> Iterator[Stroke]:
    for index in range(shape.figures if shape.weapon in ("rifle", "spade") else 0):
        x = 11.0 * index
        yield from _standing(x)
        if shape.weapon == "rifle":
            yield _line(1.3, (x - 3, 1.5), (x + 6, -6.5))
        else:
            yield _line(1.2, (x + 1, -4), (x + 5.5, 6))
            yield Stroke(polyline([(x + 3.2, 6), (x + 7.2, 4.4), (x + 7.2, 10.5)], True), INK)
    match shape.weapon:
        case "flag":
            yield from _standing(0)
            yield _line(1.6, (0, -3), (7, -1))
            yield _line(1.2, (7, _GROUND), (7, -11.5))
            yield Stroke(polyline([(7, -12), (18, -8), (7, -4)], True), INK)
        case "binoculars":
            yield from _kneeling(0)
            yield _line(1.6, (1, 0), (5.5, 0), (5, -5))
            yield _line(3, (4.5, -5.4), (8, -5.4))
            yield Stroke(polylines([[(11.5, -6.5), (17, -9)], [(11.5, -4.2), (17, -2)]]), INK, 1)
        case "machine-gun":
            yield from _kneeling(0)
            yield _line(3.2, (5, 0.5), (12, 0.5))
            yield _line(1.6, (1, 0.5), (24, 0.5))
            yield _line(1.4, (8, _GROUND), (13, 1), (19, _GROUND))
        case "tube":
            yield from _kneeling(0)
            yield _line(2.8, (-9, -1), (14, -4))
        case "mortar":
            yield from _kneeling(0)
            yield _line(3.2, (10, 9.5), (20, -8))
            yield _line(1.3, (16, -1), (22, _GROUND))
            yield _line(1.8, (7, _GROUND), (13, _GROUND))
        case "horse":
            yield from _rider()
        case "dummy":
            yield Stroke(_disc(0, 0, 9), INK, 1.6, 1)
            yield _line(1.6, (-6, 6), (6, -6))
        case "field-gun" | "cannon" | "rockets" | "pedestal":
            yield from _gun(shape)


def _standing(x: float) -> Iterator[Stroke]:
    yield from _head(x + 0.4, -8)
    yield _line(4.4, (x, -3), (x - 0.4, 1.5))
    yield _line(2.1, (x - 3.2, _GROUND - 0.5), (x - 0.5, 2), (x + 2, 6), (x + 2, _GROUND - 0.5))


def _kneeling(x: float) -> Iterator[Stroke]:
    yield from _head(x + 1, -4.8)
    yield _line(4.6, (x, 0), (x - 1, 4.5))
    yield _line(2.3, (x - 6, 10), (x - 1.5, 10), (x - 1, 5), (x + 3.4, 5.5), (x + 3.4, 10))


def _head(x: float, y: float) -> Iterator[Stroke]:
    yield Stroke(_disc(x, y, 2.3), INK)
    yield _line(1, (x - 3, y - 0.2), (x + 3, y - 0.2))


def _rider() -> Iterator[Stroke]:
    yield _line(6, (-6, 2), (5, 2))
    yield _line(3.2, (6, 1), (10, -5), (13, -2.5))
    yield _line(1.6, (-12, _GROUND), (-7, 4), (-5, _GROUND))
    yield _line(1.6, (5, _GROUND), (6, 4), (11, 6), (10, 9.5))
    yield _line(1.6, (-9, 0), (-13, 3))
    yield _line(3.4, (-1, -1), (-0.5, -6))
    yield Stroke(_disc(0, -10, 2), INK)
    yield _line(1.1, (0, -5.5), (4, -7), (8, -12))


def _gun(shape: Silhouette) -> Iterator[Stroke]:
    if shape.weapon == "pedestal":
        yield _line(2, (-12, _GROUND), (12, _GROUND))
        yield Stroke(polyline([(-4.5, _GROUND), (-2, 0), (2, 0), (4.5, _GROUND)], True), INK)
        yield _line(4.2, (-8, 3), (3, -2))
        yield _line(1.9, (0, -0.6), (shape.gun * 0.9, -10))
        yield _line(1.6, (3, -8), (6, 5))
        return
    if shape.weapon == "rockets":
        tubes = [[(-6 + 1.7 * n, 2.9 * n - 1), (9 + 1.7 * n, 2.9 * n - 9.5)] for n in (-1, 0, 1)]
        yield Stroke(polylines(tubes), INK, 2.4)
    else:
        rise = 0.1 if shape.weapon == "field-gun" else 0.3
        yield _line(3.6, (-4, 0), (4, -8 * rise))
        yield _line(1.9 if rise < 0.2 else 3, (0, -4 * rise), (shape.gun, -(shape.gun + 4) * rise))
    if shape.weapon == "field-gun":
        yield _line(1.7, (0.5, -7.5), (3.5, -2), (4, 4))
    yield _line(1.9, (0, 4), (-14, _GROUND - 0.5))
    radius = 6 if shape.weapon == "cannon" else 4.6
    yield Stroke(_disc(0, _GROUND - radius, radius + 0.9), FACE)
    yield Stroke(_disc(0, _GROUND - radius, radius - 0.8), INK, 1.9)
    yield Stroke(_disc(0, _GROUND - radius, 1.4), INK)


# Aircraft, obstacles and the other kinds


def _emblem(weapon: Weapon) -> Iterator[Stroke]:
    match weapon:
        case "plane" | "jet":
            sweep = 7 * (weapon == "jet")
            wing = (4.5, 1), (2.5 - sweep, 14), (-1 - sweep, 14), (-3, 1)
            yield Stroke(_mirrored(*wing), INK)
            yield Stroke(_mirrored((-10, 0.5), (-12.5, 5.5), (-15, 5.5), (-14, 0.5)), INK)
            yield Stroke(_mirrored((-15, 0.5), (-2, 2.2), (8, 2.2), (13, 0.4)), INK)
            yield Stroke(_box(0, -0.9, 5, 1.8, 0.9), FACE)
            if not sweep:
                yield _line(1.1, (12.5, -4.5), (12.5, 4.5))
        case "parachute":
            canopy = QPainterPath(QPointF(-12, -4))
            canopy.arcTo(QRectF(-12, -13, 24, 18), 180, -180)
            yield Stroke(canopy, INK)
            yield Stroke(polylines([[(x, -4), (0, 6)] for x in (-11.5, -4, 4, 11.5)]), INK, 0.9)
            yield Stroke(_disc(0, 5.5, 2), INK)
            yield _line(2.2, (-2, 13), (0, 8), (2, 13))
        case "star":
            yield from _standing(0)
            yield _line(1.3, (-3, 1.5), (6, -6.5))
            yield Stroke(star(5, 7.5, 3).translated(15, -2), INK)
        case "motorcycle":
            yield from (Stroke(_disc(x, 6.5, 4), INK, 1.8) for x in (-9, 9))
            yield _line(2.4, (-9, 5), (-4, 2), (3, 4), (6, -2), (9, 6.5))
            yield _line(3.4, (-3, 1), (-0.5, -5))
            yield _line(1.4, (0, -4.5), (6, -2.5))
            yield from _head(1, -9)
        case "crates":
            for x, y in ((-12, 0), (1, 0), (-5.5, -12)):
                yield Stroke(_box(x, y, 11, 11), INK)
                yield Stroke(polyline([(x + 2, y + 2), (x + 9, y + 9)]), FACE, 1.2)
        case "wire":
            turns = (n * pi / 8 for n in range(16 * 4 + 1))
            yield Stroke(polyline((t * 1.1 + 4 * sin(t), 7 * cos(t)) for t in turns), INK, 1.3)
            yield Stroke(polylines([[(x, -9), (x, 10)] for x in (-3, 31)]), INK, 2)
        case "teeth":
            for x in (-11, 0, 11):
                yield Stroke(polyline([(x - 5, 8), (x - 1.3, -5), (x + 1.3, -5), (x + 5, 8)]), INK)
        case "mines":
            for x, y in ((-8, 5), (8, 5), (0, -7)):
                yield from (Stroke(_disc(x, y, 5.8), INK), Stroke(_disc(x, y, 2), FACE))
        case "pillbox":
            yield Stroke(polyline([(-15, 9), (-12, -4), (-7, -8), (7, -8), (12, -4), (15, 9)]), INK)
            yield Stroke(_box(-7, -2.5, 14, 3.2), FACE)


# Shapes


def _line(width: float, *points: Point) -> Stroke:
    return Stroke(polyline(points), INK, width)


def _box(left: float, top: float, width: float, height: float, corner: float = 0.6) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(left, top, width, height, corner, corner)
    return path


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _mirrored(*side: Point) -> QPainterPath:
    return polyline([*side, *((x, -y) for x, y in reversed(side))], closed=True)


def _pointed(back: float, nose: float, side: float, taper: float) -> QPainterPath:
    return _mirrored((back, side), (nose - taper * 2, side), (nose, side - taper / 2))
