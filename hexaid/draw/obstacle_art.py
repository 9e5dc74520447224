"""What lies on the ground under the counters: obstacles, smoke screens, and an objective's ring."""

from collections.abc import Iterator
from math import atan2, cos, degrees, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from hexaid.draw.projection import Projection
from hexaid.draw.strokes import Stroke, paint_strokes, polyline, polylines
from hexaid.game.state import View
from hexaid.geometry.hexes import Hexside, Point
from hexaid.model.cards import Card
from hexaid.model.silhouettes import Weapon, silhouette_of

_RING = 28.5
"""How far from a hex's middle its mines or teeth stand, so that they show round a counter."""
_SPOTS = [(_RING * sin(t * pi / 180), -_RING * cos(t * pi / 180)) for t in range(-120, 121, 40)]
_INNER = [(-9.0, -7.0), (9.0, -7.0), (0.0, 8.0)]
_PUFFS = [(0.0, 0.0, 0.62), *((0.55 * sin(n * 0.9), 0.55 * cos(n * 0.9), 0.42) for n in range(7))]


def paint_ground_pieces(painter: QPainter, where: Projection, view: View) -> None:
    for unit_id in view.field.obstacles:
        unit = view.units[unit_id]
        painter.save()
        if unit.hexside:
            start, end = map(where.point, unit.hexside.ends)
            painter.translate((start + end) / 2)
            painter.rotate(degrees(atan2((end - start).y(), (end - start).x())))
        else:
            painter.translate(where.anchors[view.field.hex(unit_id)])
        paint_strokes(
            painter, _art(silhouette_of(view.field.card(unit_id)).weapon, _SPOTS + _INNER)
        )
        painter.restore()
    for hex_ in view.smoke_screens:
        painter.save()
        painter.translate(where.anchors[hex_])
        paint_screen(painter, 38)
        painter.restore()


def paint_ring_to_hold(painter: QPainter, where: Projection, view: View) -> None:
    """Outline the hexes from which the objective is held."""
    hexes = {hex_ for goal in view.scenario.goals for hex_ in goal.within(1)}
    sides = (Hexside.between(h, n) for h in hexes for n in h.neighbours() if n not in hexes)
    ring = polylines([where.point(end).toTuple() for end in side.ends] for side in sorted(sides))
    paint_strokes(painter, [Stroke(ring, "gold-edge", 4.6, 0.8), Stroke(ring, "gold", 2.8)])


def paint_obstacle_sample(painter: QPainter, card: Card) -> None:
    weapon = silhouette_of(card).weapon
    painter.save()
    painter.scale(scale := {"pillbox": 0.4, "wire": 0.7}.get(weapon, 0.9), scale)
    paint_strokes(painter, _art(weapon, _INNER))
    painter.restore()


def paint_screen(painter: QPainter, radius: float) -> None:
    cloud = QPainterPath()
    for x, y, size in _PUFFS:
        puff = QPainterPath()
        puff.addEllipse(QPointF(x, y) * radius, size * radius, size * radius)
        cloud |= puff
    shade = Stroke(cloud.translated(radius / 14, radius / 12), "shadow", 0, 0.25)
    paint_strokes(painter, [shade, Stroke(cloud, "white", 0, 0.88), Stroke(cloud, "slate", 1.1)])


def _art(weapon: Weapon, spots: list[Point]) -> Iterator[Stroke]:
    match weapon:
        case "wire":
            turns = (n * pi / 8 for n in range(16 * 6 + 1))
            coil = polyline((t * 0.95 - 18 + 3 * sin(t), 4.2 * cos(t)) for t in turns)
            posts = polylines([[(x, -6.5), (x, 6.5)] for x in (-19, 0, 19)])
            yield from (Stroke(coil, "white", 2.8, 0.85), Stroke(coil, "ink", 1.1))
            yield Stroke(posts, "deep-mud", 2)
        case "pillbox":
            walls = polyline(((32 * sin(t), 32 * cos(t)) for t in _corners(8)), closed=True)
            yield Stroke(walls.translated(2, 2.4), "shadow", 0, 0.35)
            yield from (Stroke(walls, "stone"), Stroke(walls, "ink", 1.3))
            roof = polyline(((21 * sin(t), 21 * cos(t)) for t in _corners(8)), closed=True)
            yield Stroke(roof, "ink", 0.8, 0.5)
            slits = [[(x, -6), (x, 6)] for x in (-26, 26)] + [[(-6, -26), (6, -26)]]
            yield Stroke(polylines(slits), "ink", 2.6)
        case "mines":
            dots = polylines([[spot, (spot[0] + 0.01, spot[1])] for spot in spots])
            yield from (
                Stroke(dots, "white", 9.6),
                Stroke(dots, "ink", 7.6),
                Stroke(dots, "bad", 3),
            )
        case _:
            teeth = polylines(
                [[(x - 5, y + 4), (x, y - 5), (x + 5, y + 4)] for x, y in spots], True
            )
            yield Stroke(teeth.translated(1.3, 1.5), "shadow", 0, 0.4)
            yield from (Stroke(teeth, "white"), Stroke(teeth, "ink", 1.2))


def _corners(count: int) -> list[float]:
    return [(n + 0.5) * 2 * pi / count for n in range(count)]
