"""An action on the map: its path or line of fire, the counter on its way, and what came of it."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from hexaid.app.overlay import ActionMarks, Callout, Slide
from hexaid.draw.counters import BAND, SIDE, paint_whole
from hexaid.draw.dice_art import paint_die
from hexaid.draw.layout import PieceLayout
from hexaid.draw.lettering import font
from hexaid.draw.marks import Ink, paint_outlines, paint_route, paint_sides
from hexaid.draw.projection import Projection
from hexaid.draw.signs import star
from hexaid.draw.theme import colour, pen
from hexaid.game.words import printable

_DIE_PITCH, _DICE_A_ROW, _MARGIN, _TEXT_WIDTH = 27, 10, 8, 270
_CLEAR_OF_STACK = 46
_CLEAR_OF_COUNTER = SIDE / 2 + 3
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignHCenter


def paint_action_under(painter: QPainter, layout: PieceLayout, action: ActionMarks) -> None:
    """Paint the marks of an action that lie under the counters."""
    paint_outlines(painter, layout.where, action.hexes, Ink("white", 6), Ink("pick", 3.6))
    paint_sides(painter, layout.where, action.sides)
    if not action.is_shot:
        paint_route(painter, layout, action.line, "pick")


def paint_action_over(painter: QPainter, layout: PieceLayout, action: ActionMarks) -> None:
    where = layout.where
    if action.slide:
        _paint_slide(painter, layout, action.slide)
    if not action.line:
        return
    line = QLineF(where.anchors[action.line[0]], where.anchors[action.line[-1]])
    if action.is_shot and action.reach:
        _paint_shot(painter, _line_of_fire(line), action.reach)
    if action.callout:
        _paint_callout(painter, where, action.callout, is_below=line.dy() > 0)


def _paint_slide(painter: QPainter, layout: PieceLayout, slide: Slide) -> None:
    gone = slide.share * (len(slide.trail) - 1)
    step = min(int(gone), len(slide.trail) - 2)
    leg = QLineF(*(layout.where.anchors[hex_] for hex_ in slide.trail[step : step + 2]))
    counter = layout.whole(slide.unit, leg.pointAt(gone - step))._replace(angle=-leg.angle())
    for index, rider in reversed(list(enumerate(layout.view.field.passengers(slide.unit)))):
        seat = QRectF(counter.box.left(), counter.box.bottom() + index * BAND, SIDE, BAND)
        paint_whole(painter, layout.whole(rider, QPointF())._replace(box=seat))
    paint_whole(painter, counter, "pick")


def _line_of_fire(line: QLineF) -> QLineF:
    """The line from one counter's edge to the other's; or, in one hex, a stab at its side."""
    if not line.length():
        return QLineF(line.p1() - QPointF(SIDE, 0), line.p1() - QPointF(_CLEAR_OF_COUNTER, 0))
    share = _CLEAR_OF_COUNTER / line.length()
    return QLineF(line.pointAt(share), line.pointAt(1 - share))


def _paint_shot(painter: QPainter, line: QLineF, reach: float) -> None:
    tip = line.pointAt(reach)
    for line_pen in (pen("white", 8, 0.9), pen("bad", 4.4, dashes=(2.2, 1.8))):
        painter.setPen(line_pen)
        painter.drawLine(line.p1(), tip)
    painter.setPen(pen("bad", 2))
    painter.setBrush(colour("lit"))
    painter.drawPath((star(8, 12, 6) if reach == 1 else star(8, 7, 4)).translated(tip))


def _paint_callout(painter: QPainter, where: Projection, callout: Callout, is_below: bool) -> None:
    """Paint a callout on the far side of its hex from the line, if there is room there."""
    face, text = font(17, bold=True), printable(callout.text)
    rows = [callout.dice[n : n + _DICE_A_ROW] for n in range(0, len(callout.dice), _DICE_A_ROW)]
    words = QFontMetricsF(face).boundingRect(QRectF(0, 0, _TEXT_WIDTH, 0), _WRAPPED, text)
    width = max([words.width(), *(_DIE_PITCH * len(row) for row in rows)]) + 2 * _MARGIN
    box = QRectF(0, 0, width, _DIE_PITCH * len(rows) + words.height() + 2 * _MARGIN)
    spot, paper = where.anchors[callout.hex], where.paper.adjusted(4, 4, -4, -4)
    above, below = spot.y() - _CLEAR_OF_STACK - box.height(), spot.y() + _CLEAR_OF_STACK
    is_below = below + box.height() <= paper.bottom() if is_below else above < paper.top()
    left = max(min(spot.x() - width / 2, paper.right() - width), paper.left())
    box.moveTo(left, below if is_below else above)
    painter.setPen(pen("ink", 1.5))
    painter.setBrush(colour("note", 0.96))
    painter.drawRoundedRect(box, 7, 7)
    for level, row in enumerate(rows):
        for index, die in enumerate(row):
            x = box.center().x() + _DIE_PITCH * (index - (len(row) - 1) / 2)
            paint_die(
                painter, QPointF(x, box.top() + _MARGIN + _DIE_PITCH * (level + 0.45)), 23, die
            )
    painter.setFont(face)
    painter.setPen(colour("ink"))
    painter.drawText(box.adjusted(4, _MARGIN + _DIE_PITCH * len(rows), -4, 0), _WRAPPED, text)
