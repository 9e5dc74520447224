"""What lies on the map: density dice and counters."""

from collections import defaultdict

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from hexaid.draw.dice_art import paint_die
from hexaid.draw.lettering import font, paint_text, text_width
from hexaid.draw.projection import Projection
from hexaid.draw.theme import colour, pen
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex

DIE_SIZE = 25
DIE_OFFSET = QPointF(0, 3)

_COUNTER = QRectF(-30, -8, 60, 17)


def occupied(view: View) -> set[Hex]:
    """Hexes whose middles are taken."""
    cloud = view.ground.cloud
    return {*(cloud.density if cloud else ()), *_stacks(view)}


def paint_pieces(painter: QPainter, where: Projection, view: View) -> None:
    stacks, cloud = _stacks(view), view.ground.cloud
    density = cloud.density if cloud else {}
    for hex_, face in density.items():
        paint_die(painter, where.anchors[hex_] + DIE_OFFSET, DIE_SIZE, face)
    for hex_, unit_ids in stacks.items():
        top = 25 if hex_ in density else 0
        for level, unit_id in enumerate(unit_ids):
            spot = where.anchors[hex_] + QPointF(0, top + level * _COUNTER.height())
            _paint_counter(painter, spot, view, unit_id)


def _stacks(view: View) -> dict[Hex, list[str]]:
    stacks = defaultdict(list)
    for unit_id, unit in view.units.items():
        if unit.hex and not unit.destroyed:
            stacks[unit.hex].append(unit_id)
    return stacks


def _paint_counter(painter: QPainter, spot: QPointF, view: View, unit_id: str) -> None:
    """The first side's are dark with round ends; the others' are pale and square."""
    unit = view.units[unit_id]
    is_first = unit.side == next(iter(view.scenario.sides))
    text = unit_id + ("!" if unit.disrupted else "") + ("×" if unit.damaged else "")
    face = font(12, bold=True)
    spare = max(0.0, text_width(text, face) + 8 - _COUNTER.width()) / 2
    painter.setPen(pen("ink", 1.2))
    painter.setBrush(colour("first-side" if is_first else "second-side"))
    rounding = 8 if is_first else 1
    painter.drawRoundedRect(
        _COUNTER.adjusted(-spare, 0, spare, 0).translated(spot), rounding, rounding
    )
    paint_text(painter, spot, text, face, "white" if is_first else "ink")
