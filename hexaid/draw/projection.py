"""From the lattice to the drawing's own units, in which a hex measures 40 from centre to corner."""

from collections.abc import Iterable
from functools import cached_property
from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex, Point

RADIUS = 40
X_UNIT, Y_UNIT = RADIUS * sqrt(3) / 2, RADIUS / 2
MARGIN = 24
"""The paper round the map, which what stands in a half hex spills onto."""

_HALF_HEX_SHIFT = 7


def north_up(point: Point) -> Point:
    return point[0] * X_UNIT, point[1] * Y_UNIT


class Projection:
    """The board as seen from one side of the table."""

    def __init__(self, board: Board, quarter_turns: int = 0) -> None:
        self.board = board
        self.quarter_turns = quarter_turns % 4
        self.turn = QTransform().rotate(90 * quarter_turns)
        """Takes a north-up drawing to this projection."""
        self.north_up_frame = QRectF(0, 0, *north_up((2 * board.last_file, 3 * board.last_row)))
        self.frame = self.turn.mapRect(self.north_up_frame)
        self.paper = self.frame.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)

    def point(self, lattice: Point) -> QPointF:
        return self.turn.map(QPointF(*north_up(lattice)))

    def lattice(self, point: QPointF) -> Point:
        unturned = self.turn.inverted()[0].map(point)
        return unturned.x() / X_UNIT, unturned.y() / Y_UNIT

    def polygon(self, points: Iterable[Point]) -> QPolygonF:
        return QPolygonF([self.point(point) for point in points])

    def hex_at(self, point: QPointF) -> Hex | None:
        """The margin counts as the nearest hex, since labels and dice spill onto it."""
        if not self.paper.contains(point):
            return None
        return Hex.containing(self.lattice(_clamped(point, self.frame, inset=1)))

    @cached_property
    def outlines(self) -> dict[Hex, QPolygonF]:
        return {hex_: self.polygon(hex_.corners()) for hex_ in self.board.terrain}

    @cached_property
    def anchors(self) -> dict[Hex, QPointF]:
        """Where each hex's label and pieces are centred: a little inwards in a half hex."""
        return {
            hex_: _clamped(self.point(hex_.centre), self.frame, _HALF_HEX_SHIFT)
            for hex_ in self.board.terrain
        }

    @cached_property
    def sign_spots(self) -> dict[Hex, QPointF]:
        """Where each hex's badge or sign goes: under its label, and always on the map."""
        below = QPointF(0, 8)
        return {
            h: _clamped(at + below, self.frame, _HALF_HEX_SHIFT) for h, at in self.anchors.items()
        }


def _clamped(point: QPointF, box: QRectF, inset: float) -> QPointF:
    return QPointF(
        min(max(point.x(), box.left() + inset), box.right() - inset),
        min(max(point.y(), box.top() + inset), box.bottom() - inset),
    )
