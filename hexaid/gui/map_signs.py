"""The compass and the stand-in warning, which stay in the map's corners however it moves."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from hexaid.draw.lettering import font, paint_text, text_width
from hexaid.draw.theme import colour


@lru_cache(maxsize=4)
def compass(quarter_turns: int, pixel_ratio: float) -> QImage:
    picture, seat = _blank(QSize(46, 46), pixel_ratio), QTransform().rotate(90 * quarter_turns)
    arrow = QPolygonF([QPointF(*corner) for corner in ((0, -20), (7, -2), (0, -6), (-7, -2))])
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(23, 23)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("paper"))
        painter.drawEllipse(QPointF(), 22, 22)
        painter.setBrush(colour("ink"))
        painter.drawPolygon(seat.map(arrow))
        paint_text(painter, seat.map(QPointF(0, 8)), "N", font(14, True), "ink")
    return picture


@lru_cache(maxsize=2)
def stamp(pixel_ratio: float) -> QImage:
    """The warning goes with the map, whichever panels are folded away."""
    face = font(11, bold=True)
    picture = _blank(QSize(ceil(text_width("STAND-IN", face)) + 10, 32), pixel_ratio)
    box = QRectF(QPointF(), picture.deviceIndependentSize())
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("warning"))
        painter.drawRoundedRect(box, 5, 5)
        paint_text(painter, box.center(), "STAND-IN\nTERRAIN", face, "ink")
    return picture


def _blank(size: QSize, pixel_ratio: float) -> QImage:
    picture = QImage(size * pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture
