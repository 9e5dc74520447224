"""A unit's counter: its type, its name and its condition."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from hexaid.draw.lettering import font, paint_text, text_width
from hexaid.draw.theme import colour, pen
from hexaid.game.state import View
from hexaid.model.cards import CardType
from hexaid.model.units import Unit, number_of

COUNTER = QSizeF(62, 21)

TAGS = {
    "disrupted": ("!", "warning", "ink"),
    "damaged": ("D", "bad", "white"),
    "mired": ("M", "water-edge", "white"),
    "stuck": ("S", "water-edge", "white"),
    "face-down hits": ("", "ink", "white"),
}
"""Each tag's letter, fill and ink."""

_SYMBOL_WIDTH, _TAG_RADIUS = 17, 8.5


def side_colours(view: View, side: str) -> tuple[str, str]:
    """A side's face and ink. The first side's are dark and the others' pale, so greyscale works."""
    return (
        ("first-side", "white")
        if side == next(iter(view.scenario.sides))
        else ("second-side", "ink")
    )


def paint_ring(painter: QPainter, box: QRectF, ring: str) -> None:
    """It goes under the counter."""
    painter.setPen(pen("ink", 1))
    painter.setBrush(colour(ring))
    painter.drawRoundedRect(box.adjusted(-4.5, -4, 4.5, 4), 6, 6)


def paint_counter(painter: QPainter, box: QRectF, view: View, unit_id: str) -> None:
    unit, card = view.units[unit_id], view.field.card(unit_id)
    face, ink = side_colours(view, unit.side)
    painter.setPen(pen("ink", 1.2))
    painter.setBrush(colour(face))
    painter.drawRoundedRect(box, 3, 3)
    _paint_symbol(
        painter, QPointF(box.left() + _SYMBOL_WIDTH / 2 + 1.5, box.center().y()), card.type, ink
    )
    name = f"{card.short or card.name[:4]}{number_of(unit_id)}"
    room = box.width() - _SYMBOL_WIDTH - 3
    size = next((n for n in range(15, 8, -1) if text_width(name, font(n, True)) <= room), 8)
    paint_text(painter, box.center() + QPointF(_SYMBOL_WIDTH / 2, 0), name, font(size, True), ink)
    if unit.destroyed:
        painter.setPen(pen("ink", 2.5))
        painter.drawLines(
            [QLineF(box.topLeft(), box.bottomRight()), QLineF(box.bottomLeft(), box.topRight())]
        )


def paint_tags(painter: QPainter, box: QRectF, unit: Unit) -> None:
    """Its condition, as discs at the end of its counter: one large, or several small."""
    found = tags_of(unit)
    radius = _TAG_RADIUS if len(found) == 1 else 5.7
    for index, meaning in enumerate(found):
        column, row = divmod(index, 2)
        drop = 0 if len(found) == 1 else (2 * row - 1) * (radius - 0.5)
        centre = QPointF(box.right() + 3 + column * (2 * radius - 1), box.center().y() + drop)
        paint_tag(painter, centre, meaning, unit.hits, radius)


def paint_tag(
    painter: QPainter, centre: QPointF, meaning: str, hits: int, radius: float = _TAG_RADIUS
) -> None:
    letter, fill, ink = TAGS[meaning]
    painter.setPen(pen("white" if ink == "white" else "ink", 0.8))
    painter.setBrush(colour(fill))
    painter.drawEllipse(centre, radius, radius)
    paint_text(painter, centre, letter or str(hits), font(round(radius * 1.7), True), ink)


def tags_of(unit: Unit) -> list[str]:
    facts = (unit.disrupted, unit.damaged, unit.mud and not unit.is_stuck, unit.is_stuck, unit.hits)
    return [
        meaning for meaning, is_so in zip(TAGS, facts, strict=True) if is_so and not unit.destroyed
    ]


def _paint_symbol(painter: QPainter, at: QPointF, kind: CardType, ink: str) -> None:
    def shape(*corners: tuple[float, float]) -> QPolygonF:
        return QPolygonF([at + QPointF(*corner) for corner in corners])

    painter.setPen(pen(ink, 1.4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    match kind:
        case "tracked":
            painter.drawRoundedRect(QRectF(-6, -3.5, 12, 7).translated(at), 3.5, 3.5)
        case "half-track":
            painter.drawRoundedRect(QRectF(-1.5, -2.5, 8, 5).translated(at), 2.5, 2.5)
            painter.drawEllipse(at - QPointF(5, 0), 1.6, 1.6)
        case "soldier":
            painter.drawPolygon(shape((-5.5, -4), (5.5, 4), (5.5, -4), (-5.5, 4)))
        case "commander":
            painter.drawPolyline(shape((-4, 6), (-4, -6), (5, -2.5), (-4, 1)))
        case "spotter":
            painter.drawPolygon(shape((0, -5), (5, 4), (-5, 4)))
        case "artillery":
            painter.setBrush(colour(ink))
            painter.drawEllipse(at, 3, 3)
