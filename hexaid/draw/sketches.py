"""The player's own arrows and notes."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPainterPathStroker, QPolygonF

from hexaid.draw.lettering import font, wrapping
from hexaid.draw.projection import Projection
from hexaid.draw.strokes import polyline, smoothed
from hexaid.draw.theme import colour, pen
from hexaid.game.words import printable
from hexaid.model.sketches import Sketch

_SHAFT, _HEAD = 9, 30
_NOTE_WIDTH, _NOTE_SIZE = 190, 16


def paint_sketches(painter: QPainter, where: Projection, sketches: Iterable[Sketch]) -> None:
    for sketch in sorted(sketches, key=lambda sketch: bool(sketch.text)):
        shape = sketch_shape(where, sketch)
        painter.fillPath(shape.translated(2, 2.5), colour("shadow"))
        painter.setPen(pen("ink", 1.2) if sketch.text else pen("white", 2))
        painter.setBrush(colour("note" if sketch.text else "arrow"))
        painter.drawPath(shape)
        if sketch.text:
            painter.setFont(face := font(_NOTE_SIZE, bold=True))
            flags = wrapping(sketch.text, face, _NOTE_WIDTH)
            painter.drawText(
                _text_box(where, sketch).adjusted(0, 0, 1, 1), flags, printable(sketch.text)
            )


def sketch_shape(where: Projection, sketch: Sketch) -> QPainterPath:
    return _note(where, sketch) if sketch.text else _arrow(where, sketch)


def _arrow(where: Projection, sketch: Sketch) -> QPainterPath:
    spots = [where.point(point) for point in sketch.points]
    curve = polyline(smoothed([(spot.x(), spot.y()) for spot in spots], passes=2))
    if (length := curve.length()) <= _HEAD:
        return QPainterPath()
    # The shaft stops short, so that the head's point is where the hand stopped.
    along = [
        curve.pointAtPercent(curve.percentAtLength((length - _HEAD) * i / 40)) for i in range(41)
    ]
    neck, stroker = QLineF(along[-1], spots[-1]), QPainterPathStroker()
    stroker.setWidth(_SHAFT)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    barbs = [QLineF.fromPolar(_HEAD / 2, neck.angle() + way).p2() + neck.p1() for way in (90, -90)]
    head, shaft = QPainterPath(), QPainterPath()
    head.addPolygon(QPolygonF([barbs[0], neck.p2(), barbs[1], barbs[0]]))
    shaft.addPolygon(QPolygonF(along))
    return stroker.createStroke(shaft).united(head)


def _note(where: Projection, sketch: Sketch) -> QPainterPath:
    """A box with a tail that points at its place."""
    spot, box = where.point(sketch.points[0]), _text_box(where, sketch).adjusted(-7, -4, 7, 4)
    shape, tail = QPainterPath(), QPainterPath()
    shape.addRoundedRect(box, 6, 6)
    root = QPointF(min(max(spot.x(), box.left() + 14), box.right() - 14), box.center().y())
    tail.addPolygon(
        QPolygonF([root - QPointF(11, 0), spot, root + QPointF(11, 0), root - QPointF(11, 0)])
    )
    return shape.united(tail)


def _text_box(where: Projection, sketch: Sketch) -> QRectF:
    """Above its place if there is room, and always on the paper."""
    spot, face, paper = where.point(sketch.points[0]), font(_NOTE_SIZE, bold=True), where.paper
    flags = wrapping(sketch.text, face, _NOTE_WIDTH)
    box = QFontMetricsF(face).boundingRect(
        QRectF(0, 0, _NOTE_WIDTH, 1e4), flags, printable(sketch.text)
    )
    is_above = spot.y() - 30 - box.height() > paper.top()
    box.moveTop(spot.y() - 24 - box.height() if is_above else spot.y() + 24)
    box.moveLeft(
        max(paper.left() + 10, min(spot.x() - box.width() / 2, paper.right() - 10 - box.width()))
    )
    return box
