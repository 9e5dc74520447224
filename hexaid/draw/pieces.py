"""Painting what lies on the map: counters, dice, badges, markers and objectives."""

from collections.abc import Collection, Mapping
from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from hexaid.draw.badges import paint_badge
from hexaid.draw.counters import (
    SIDE,
    PlacedCounter,
    paint_counter,
    paint_mask,
    paint_ring,
    paint_signs,
    paint_whole,
)
from hexaid.draw.dice_art import paint_die
from hexaid.draw.exposure import is_exposed
from hexaid.draw.layout import PieceLayout
from hexaid.draw.obstacle_art import paint_ground_pieces, paint_ring_to_hold
from hexaid.draw.projection import Projection, kept_within
from hexaid.draw.signs import paint_marker, paint_objective
from hexaid.draw.theme import colour, pen
from hexaid.draw.track_art import paint_result
from hexaid.geometry.hexes import Hex, Hexside

_FAN_GAP, _MOST_IN_A_FAN_ROW = 9, 6


def paint_pieces(
    painter: QPainter, layout: PieceLayout, rings: Mapping[str, str], lifted: Collection[str | Hex]
) -> None:
    """Paint all but the `lifted` counters and dice, which are on the move."""
    where, view = layout.where, layout.view
    if view.scenario.hold and layout.objectives:
        paint_ring_to_hold(painter, where, view)
    paint_ground_pieces(painter, where, view)
    for marker in view.markers:
        _paint_across(painter, where, marker.hexside, marker.kind)
    placed = layout.counters.items()
    shown = {k: c for k, c in placed if k not in lifted and is_exposed(painter, c.box)}
    if view.table.name == "open":
        _paint_leaders(painter, layout, shown)
    for box, result in layout.results:
        paint_result(painter, box, result)
    for counter in layout.mired:
        paint_whole(painter, counter)
    for box, livery in layout.masks:
        paint_mask(painter, box, livery)
    for unit_id in sorted(rings.keys() & shown.keys()):
        paint_ring(painter, shown[unit_id], rings[unit_id])
    for counter in [*layout.overflow, *reversed(shown.values())]:
        paint_counter(painter, counter)
    for counter in shown.values():
        paint_signs(painter, counter)
    for box, badge, is_bold in layout.badges:
        if is_exposed(painter, box):
            paint_badge(painter, box, badge, is_bold)
    for box, points in layout.objectives:
        paint_objective(painter, box, points)
    for hex_, box in layout.dice.items():
        if hex_ not in lifted and is_exposed(painter, box):
            paint_density(painter, layout, hex_)


def paint_density(painter: QPainter, layout: PieceLayout, hex_: Hex, tumble: float = 0) -> None:
    cloud, box = layout.view.ground.cloud, layout.dice[hex_]
    face = cloud.density.get(hex_) if cloud else None
    paint_die(painter, box.center(), box.width(), face, wanted=True, tumble=tumble)


class Fan:
    """A stack spread out as whole counters, with one of them under a point."""

    def __init__(self, layout: PieceLayout, hex_: Hex, unit_id: str, at: QPointF, room: QRectF):
        stack, pitch = layout.stacks[hex_], SIDE + _FAN_GAP
        cells = [QPointF(*divmod(n, _MOST_IN_A_FAN_ROW)[::-1]) * pitch for n in range(len(stack))]
        first = at - cells[stack.index(unit_id)]
        far = QPointF(max(cell.x() for cell in cells), cells[-1].y())
        reach = SIDE / 2 + _FAN_GAP
        plate = QRectF(first, first + far).adjusted(-reach, -reach, reach, reach)
        shift = kept_within(room, plate).topLeft() - plate.topLeft()
        self.hex, self.plate = hex_, plate.translated(shift)
        self.counters = {
            k: layout.whole(k, first + shift + cell) for k, cell in zip(stack, cells, strict=True)
        }

    def unit_at(self, point: QPointF) -> str:
        return min(
            self.counters, key=lambda k: QLineF(self.counters[k].box.center(), point).length()
        )

    def paint(self, painter: QPainter, rings: Mapping[str, str]) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for by, fill in ((2.5, colour("shadow", 0.35)), (0, colour("paper"))):
            painter.setBrush(fill)
            painter.drawRoundedRect(self.plate.translated(by, by), 9, 9)
        for unit_id, counter in self.counters.items():
            paint_whole(painter, counter, rings.get(unit_id))


def _paint_leaders(painter: QPainter, layout: PieceLayout, shown: dict[str, PlacedCounter]) -> None:
    """Join each counter that had to make room to where its stand really is."""
    scale = layout.where.magnified
    painter.setPen(pen("ink", 1.3 * scale))
    painter.setBrush(colour("ink"))
    for unit_id, counter in shown.items():
        if not counter.box.contains(spot := layout.where.anchors[layout.view.field.hex(unit_id)]):
            painter.drawLine(spot, counter.box.center())
            painter.drawEllipse(spot, 2.4 * scale, 2.4 * scale)


def _paint_across(painter: QPainter, where: Projection, side: Hexside, kind: str) -> None:
    start, end = (where.point(hex_.centre) for hex_ in side)
    painter.save()
    painter.translate((start + end) / 2)
    painter.rotate(degrees(atan2((end - start).y(), (end - start).x())))
    paint_marker(painter, kind)
    painter.restore()
