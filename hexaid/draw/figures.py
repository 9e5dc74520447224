"""What a scenario's parts and the ruler draw on the table: patches, rings and arrows."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from hexaid.board.areas import middle_of
from hexaid.draw.curves import eased
from hexaid.draw.layout import Crowding
from hexaid.draw.lettering import covered, letters, letters_box
from hexaid.draw.marks import paint_arrow
from hexaid.draw.projection import X_UNIT, Projection, kept_within
from hexaid.draw.strokes import path_of
from hexaid.draw.theme import colour, pen
from hexaid.geometry.hexes import Hex
from hexaid.geometry.regions import region
from hexaid.rules.parts.panels import Arrow, Figure, Patch, Ring

_RING_DASHES = ((), (4, 3), (0.1, 2.4))
_RING_LABEL_ANGLES = (-150, -35, 60)
_LEAST_RING_REACH, _SMALL_PATCH = 70, 70
_NUDGES = (0, 9, -9, 18, -18, 30, -30, 42, -42, 56, -56)
_WORD_SIZE = 14


def paint_figures(
    painter: QPainter, where: Projection, figures: Iterable[Figure], crowding: Crowding
) -> None:
    """Paint figures. Their words go on top, and keep clear of the pieces and of each other."""
    small, scale = where.shrunk, where.magnified
    painter.save()
    painter.scale(scale, scale)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    words: dict[str, tuple[QPointF, QPointF | None]] = {}
    for figure in figures:
        if isinstance(figure, Ring):
            words[figure.text] = _paint_ring(painter, small, figure)
        elif isinstance(figure, Arrow):
            words[figure.text] = _paint_arrow(painter, small, figure), None
        elif figure.hexes:
            words[figure.text] = _paint_patch(painter, small, figure), None
    painter.restore()
    size, taken = _WORD_SIZE * scale, list[QRectF]()
    for text, (home, meant) in words.items():
        if not text or text in where.board.places.values():
            continue
        first = letters_box(home * scale, text, size, False, True)
        first.adjust(-size / 3, -1, size / 3, 1)
        boxes = (kept_within(where.paper, first.translated(0, by * scale)) for by in _NUDGES)
        taken.append(min(boxes, key=lambda box: crowding.under(box) + covered(box, taken)))
        if meant:
            painter.setPen(pen("ink", 1.1 * scale))
            painter.setBrush(colour("ink"))
            painter.drawLine(meant * scale, taken[-1].center())
            painter.drawEllipse(meant * scale, 1.8 * scale, 1.8 * scale)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("plate"))
        painter.drawRoundedRect(taken[-1], size / 3, size / 3)
        painter.fillPath(letters(taken[-1], text, size, False, True), colour("ink"))


def _paint_patch(painter: QPainter, small: Projection, patch: Patch) -> QPointF:
    path = _outline(small, patch.hexes)
    painter.save()
    painter.setClipRect(small.frame, Qt.ClipOperation.IntersectClip)
    if patch.ink:
        painter.fillPath(path, colour(patch.ink, patch.wash))
    line_pen = pen(patch.ink, 1.4, 0.85, (4, 3)) if patch.ink else pen("drift", 1.1, 1, (1, 3))
    painter.strokePath(path, line_pen)
    painter.restore()
    middle, box = small.point(middle_of(patch.hexes).centre), path.boundingRect()
    is_small = max(box.width(), box.height()) < _SMALL_PATCH  # Its name would hide it.
    return QPointF(middle.x(), box.top() - _WORD_SIZE) if is_small else middle


def _paint_ring(painter: QPainter, small: Projection, ring: Ring) -> tuple[QPointF, QPointF]:
    """Returns the place for its words, and the point of the ring that they are joined to."""
    centre, style = small.point(ring.centre.centre), ring.dashes % len(_RING_DASHES)
    radius = ring.inches / (small.board.scale or 1) * 2 * X_UNIT / small.magnified
    for line_pen in (pen("white", 4, 0.7), pen("pick", 2, dashes=_RING_DASHES[style])):
        painter.setPen(line_pen)
        painter.drawEllipse(centre, radius, radius)
    reaches = max(radius + 22, _LEAST_RING_REACH), radius
    home, meant = (centre + QLineF.fromPolar(r, _RING_LABEL_ANGLES[style]).p2() for r in reaches)
    return home, meant


def _paint_arrow(painter: QPainter, small: Projection, arrow: Arrow) -> QPointF:
    points = list(map(small.point, arrow.points))
    paint_arrow(painter, points, arrow.ink)
    return (points[-1] + points[-2]) / 2 - QPointF(0, 16)


@lru_cache(maxsize=64)
def _outline(small: Projection, hexes: frozenset[Hex]) -> QPainterPath:
    area = small.placed(region(sorted(hexes)))
    return path_of(eased(area) if small.board.scale else area)
