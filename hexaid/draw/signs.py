"""The small signs on a counter, each with a shape of its own; and those on the ground."""

from math import cos, pi, sin
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from hexaid.app.counters import Sign, SignKind
from hexaid.draw.lettering import letters
from hexaid.draw.strokes import polyline
from hexaid.draw.theme import colour, pen

_UNIT = QRectF(-10, -10, 20, 20)
_COLOURS: dict[SignKind, tuple[str, str]] = {
    "disrupted": ("warning", "ink"),
    "damaged": ("bad", "white"),
    "mired": ("mud", "white"),
    "stuck": ("deep-mud", "white"),
    "hits": ("white", "bad"),
    "hidden": ("ink", "white"),
    "mark": ("note", "ink"),
}
_BOLT = [(2.6, -8), (-4.8, 1.4), (-0.6, 1.4), (-2.6, 8), (4.8, -1.8), (0.6, -1.8)]
_FLAME = [
    (0.6, -7.8), (2.4, -3), (4, -4.4), (5.4, 1.5), (4.2, 5), (1.8, 6.6), (2, 3.6), (0, 0.8),
    (-2, 3.6), (-1.8, 6.6), (-4.2, 5), (-5.2, 1.5), (-3.4, -2.6),
]  # fmt: skip
_WAVE = [(x / 2, 1.3 * sin(x * 0.5)) for x in range(-12, 13)]


def paint_sign(painter: QPainter, box: QRectF, sign: Sign) -> None:
    fill, ink = _COLOURS[sign.kind]
    painter.save()
    painter.translate(box.center())
    painter.scale(scale := box.width() / _UNIT.width(), scale)
    painter.setPen(pen("white" if ink == "white" else ink, 1.6))
    painter.setBrush(colour(fill))
    if sign.kind == "hits":
        painter.drawPath(star(10, 11, 8))
    else:
        painter.drawEllipse(QPointF(), 9.4, 9.4)
    match sign.kind:
        case "disrupted" | "damaged":
            painter.fillPath(polyline(_BOLT if sign.kind == "disrupted" else _FLAME), colour(ink))
        case "mired":
            for y in (-2.6, 2.6):
                painter.strokePath(polyline(_WAVE).translated(0, y), pen(ink, 2))
        case "stuck":
            painter.fillRect(QRectF(-6, -2, 12, 4), colour(ink))
        case _:
            text = letters(QRectF(-6, -6, 12, 12), sign.text or "?", 14)
            painter.fillPath(text, colour(ink))
    painter.restore()


def paint_emblem(painter: QPainter, kind: Literal["disrupted", "damaged"], size: float) -> None:
    """Paint the bolt or the flame alone, in white, round the origin."""
    shape, scale = polyline(_BOLT if kind == "disrupted" else _FLAME), size / _UNIT.width()
    painter.fillPath(QTransform.fromScale(scale, scale).map(shape), colour("white"))


def paint_objective(painter: QPainter, box: QRectF, points: int) -> None:
    """Paint a gold shield with an objective's points; or, if it has none, with a star."""
    half = box.width() / 2
    corners = ((-1, -0.95), (1, -0.95), (1, 0.4), (0, 1.1), (-1, 0.4))
    shield = polyline([(x * half * 0.92, y * half * 0.92) for x, y in corners], closed=True)
    painter.setPen(pen("gold-edge", half / 8))
    painter.setBrush(colour("gold"))
    painter.drawPath(shield.translated(box.center()))
    room = box.adjusted(half * 0.25, 0, -half * 0.25, -half * 0.25)
    emblem = star(5, half * 0.68, half * 0.28).translated(room.center())
    painter.fillPath(letters(room, str(points), half * 1.3) if points else emblem, colour("ink"))


def paint_marker(painter: QPainter, kind: str) -> None:
    """Paint a marker round the origin, with x pointing across its hexside."""
    if kind == "fascine":
        lines = [QLineF(x, -9, x, 9) for x in (-6, -2, 2, 6)]
        pens = [pen("deep-mud", 4.8), pen("hill-mid", 2.8)]
    else:
        lines, pens = (
            [QLineF(-7, -7, 7, 7), QLineF(-7, 7, 7, -7)],
            [pen("white", 6), pen("bad", 3.4)],
        )
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for line_pen in pens:
        painter.setPen(line_pen)
        painter.drawLines(lines)


def star(points: int, outer: float, inner: float) -> QPainterPath:
    turns = ((n * pi / points, inner if n % 2 else outer) for n in range(2 * points))
    return polyline([(radius * sin(t), -radius * cos(t)) for t, radius in turns], closed=True)
