"""A unit in the panel: its counter beside a heading, and its card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from hexaid.app.blocks import Matchup, UnitCard
from hexaid.draw.counters import PlacedCounter, paint_whole
from hexaid.gui.appearance import window_colour
from hexaid.gui.panel.painted import CENTRED, LEFT, Painted, paint_plate

_PAD = 10


class MatchupWidget(Painted[Matchup]):
    def spoken(self) -> str:
        return f"{self.block.text}\n{self.block.detail}".strip()

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        block, side = self.block, min(self.line * 2.9, width / 5)
        flags = CENTRED if len(block.counters) > 1 else LEFT
        room = QRectF(side + 18, 0, width - (side + 18) * len(block.counters), 0)
        size = 1.12 / self.magnified**0.5
        texts = (
            (block.text, self.face(size, True), "text"),
            (block.detail, self.face(size * 0.84), "quiet"),
        )
        words = sum(self.write(None, room, text, face) for text, face, _ in texts)
        height = max(side + 5, words)
        y = (height - words) / 2
        for text, face, ink in texts if painter else ():
            y += self.write(painter, room.translated(0, y), text, face, ink, flags)
        for index, counter in enumerate(block.counters if painter else ()):
            assert painter
            box = QRectF(width - side - 8 if index else 7, 2, side, side)
            paint_whole(painter, PlacedCounter(box, counter, 180 * index))
        return height


class UnitCardWidget(Painted[UnitCard]):
    def spoken(self) -> str:
        card = self.block
        lines = (*card.stats, *card.attacks, *card.abilities)
        return "\n".join(" ".join(cells) for cells in lines)

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        card, line = self.block, self.line
        if painter:
            painter.setPen(QPen(window_colour("line"), 1.2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            self._paint_stats(painter, QRectF(_PAD, _PAD, width - 2 * _PAD, line * 2.7))
        y = _PAD + line * 2.7 + 5
        for number, row in enumerate(card.attacks):
            if painter:
                self._paint_row(
                    painter, QRectF(_PAD, y, width - 2 * _PAD, line * 1.25), row, not number
                )
            y += line * 1.25
        if painter and card.abilities:
            painter.setPen(window_colour("line"))
            painter.drawLine(QPointF(_PAD, y + 4), QPointF(width - _PAD, y + 4))
        y += 5 * bool(card.abilities)
        for name, does in card.abilities:
            room = QRectF(_PAD + 2, y + 4, width - 2 * _PAD - 4, 0)
            y += 4 + self.write(painter, room, name, self.face(0.95, bold=True))
            room.moveTop(y)
            y += self.write(painter, room, does, self.face(0.92), "quiet")
        room = QRectF(_PAD + 2, y + 5, width - 2 * _PAD - 4, 0)
        note = self.write(painter, room, card.footnote, self.face(0.8), "quiet")
        return y + (note and note + 3) + _PAD

    def _paint_stats(self, painter: QPainter, room: QRectF) -> None:
        pitch = (room.width() + 6) / len(self.block.stats)
        for index, (name, figure) in enumerate(self.block.stats):
            box = QRectF(room.left() + index * pitch, room.top(), pitch - 6, room.height())
            paint_plate(painter, box, "button", 7)
            self.write_in(
                painter, box.adjusted(0, 0, 0, -self.line), figure, self.face(1.35, True), "text"
            )
            self.write_in(
                painter, box.adjusted(0, self.line * 1.4, 0, 0), name, self.face(0.82), "quiet"
            )

    def _paint_row(
        self, painter: QPainter, room: QRectF, cells: Sequence[str], is_head: bool
    ) -> None:
        ink, (name, *figures) = "quiet" if is_head else "text", cells
        self.write(painter, room.translated(2, self.line * 0.15), name, self.face(0.92), ink)
        pitch = room.width() * 0.6 / len(figures)
        for index, figure in enumerate(figures):
            box = QRectF(
                room.right() - pitch * (len(figures) - index), room.top(), pitch, room.height()
            )
            self.write_in(
                painter, box, figure, self.face(0.92 if is_head else 1.1, not is_head), ink
            )
