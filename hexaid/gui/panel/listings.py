"""The blocks that are lists, from which a line may be picked: rows and bars."""

from bisect import bisect
from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)

from hexaid.app.blocks import Bars, Row, Rows
from hexaid.app.counters import CounterFace
from hexaid.draw.counters import PlacedCounter, paint_whole
from hexaid.draw.dice_art import paint_die
from hexaid.draw.theme import colour
from hexaid.gui.appearance import window_colour
from hexaid.gui.focus import ENTER, bring_into_view
from hexaid.gui.guard import guarded
from hexaid.gui.panel.painted import Painted, paint_plate

L = TypeVar("L", bound=Rows | Bars)

_ALIGN = Qt.AlignmentFlag
_MOST_DICE_BESIDE_TEXT = 3


class Listing(Painted[L]):
    """If its block has a `pick`, a line is chosen by a click, or by the arrows and Enter."""

    bottoms: Sequence[float] = ()
    _lit: int | None = None

    @property
    def inset(self) -> int:
        """Room for the focus ring."""
        return 6 if self.block.pick else 0

    def display(self, block: L) -> None:
        super().display(block)
        shapes, policies = Qt.CursorShape, Qt.FocusPolicy
        self._lit = block.chosen if isinstance(block, Rows) and self.hasFocus() else None
        self.setCursor(shapes.PointingHandCursor if block.pick else shapes.ArrowCursor)
        self.setFocusPolicy(policies.TabFocus if block.pick and self.spoken() else policies.NoFocus)
        self.setMouseTracking(bool(block.pick))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        chosen = self.block.chosen if isinstance(self.block, Rows) else None
        if chosen is not None:
            self.lay_out(None, self.width())
        for index, fill in ((chosen, "plain-back"), (self._lit, "button")):
            if index is not None:
                with QPainter(self) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    paint_plate(painter, self._line(index), fill, 6)
        super().paintEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._light(self._index_at(event))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(self._index_at(event))

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self._light(self._lit if self.hasFocus() else None)

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        self.lay_out(None, self.width())
        self._go_to(0)

    @guarded
    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._light(None)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._go_to((self._lit or 0) + (1 if event.key() == Qt.Key.Key_Down else -1))
        elif event.key() in (*ENTER, Qt.Key.Key_Space):
            self._pick(self._lit or 0)
        else:
            super().keyPressEvent(event)

    def _go_to(self, index: int) -> None:
        if 0 <= index < len(self.bottoms):
            self._light(index)
            line = self._line(index).toRect()
            bring_into_view(self, line.center().y(), line.height())

    def _light(self, index: int | None) -> None:
        self._lit = index if self.block.pick else None
        self.update()

    def _pick(self, index: int | None) -> None:
        if self.block.pick and index is not None:
            self.block.pick(index)

    def _index_at(self, event: QMouseEvent) -> int | None:
        index = bisect(self.bottoms, event.position().y())
        return index if index < len(self.bottoms) else None

    def _line(self, index: int) -> QRectF:
        top = self.bottoms[index - 1] if index else 0
        return QRectF(0, top, self.width(), self.bottoms[index] - top)


class RowsWidget(Listing[Rows]):
    def spoken(self) -> str:
        return "\n".join(
            f"{row.lead}{':' * bool(row.lead and row.counter)} {row.text}"
            for row in self.block.rows
        )

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        bold = QFontMetricsF(self.face(bold=True))
        indent = max((bold.horizontalAdvance(row.lead) for row in self.block.rows), default=0) + 12
        y, bottoms = 0.0, []
        for row in self.block.rows:
            at = QRectF(self.inset, y, width - 2 * self.inset, 0)
            if row.counter:
                y += self._lay_out_unit(painter, at, row, row.counter)
            else:
                y += self._lay_out_row(painter, at, row, indent if row.lead else 0)
            bottoms.append(y)
        if width == self.width():
            self.bottoms = bottoms
        return y

    def _lay_out_unit(
        self, painter: QPainter | None, at: QRectF, row: Row, counter: CounterFace
    ) -> float:
        """A counter, with the lead above the text beside it. Returns the height."""
        side = self.line * 2.3
        room = at.adjusted(side + 12, 0, 0, 0)
        texts = (
            (row.lead, self.face(bold=True), "text"),
            (row.text, self.face(0.94), "quiet" if row.lead else "text"),
        )
        words = sum(self.write(None, room, text, face) for text, face, _ in texts)
        height = max(side, words) + 8
        if painter:
            y = (height - words) / 2
            for text, face, ink in texts:
                y += self.write(painter, room.translated(0, y), text, face, ink)
            paint_whole(
                painter, PlacedCounter(QRectF(at.left() + 2, at.top() + 4, side, side), counter)
            )
        return height

    def _lay_out_row(self, painter: QPainter | None, at: QRectF, row: Row, indent: float) -> float:
        """A bold lead, wrapped text, and dice: a few beside the text, more beneath it.

        Only the top, left and width of `at` count. Returns the height.
        """
        pitch, beside = self.line * 1.5, len(row.dice) <= _MOST_DICE_BESIDE_TEXT
        dice_width = pitch * len(row.dice) + 4 if row.dice and beside else 0
        room = QRectF(at.left() + indent, at.top() + 3, at.width() - indent - dice_width, 0)
        self.write(painter, at.translated(0, 3), row.lead, self.face(bold=True))
        text_height = self.write(painter, room, row.text, self.face())
        per_line = max(len(row.dice) * beside, int(room.width() // pitch), 1)
        first = (
            QPointF(room.right() + 4, at.top())
            if beside
            else room.topLeft() + QPointF(0, text_height)
        )
        spots = [
            first + QPointF(index % per_line + 0.5, index // per_line + 0.5) * pitch
            for index in range(len(row.dice))
        ]
        for spot, face in zip(spots, row.dice, strict=True) if painter else ():
            assert painter
            paint_die(painter, spot, pitch * 0.84, face, sides=row.sides, tumble=self.tumble)
        dice_bottom = spots[-1].y() + pitch / 2 + 1 - at.top() if spots else 0
        return max(text_height + 6, self.line + 6, dice_bottom)


class BarsWidget(Listing[Bars]):
    def spoken(self) -> str:
        return "\n".join(f"{bar.label}: {bar.figure}" for bar in self.block.bars)

    @property
    def pitch(self) -> float:
        return self.line * 1.6

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        bars, plain, bold = self.block.bars, self.face(), self.face(1.05, bold=True)
        left = max((QFontMetricsF(plain).horizontalAdvance(b.label) for b in bars), default=0) + 12
        right = max((QFontMetricsF(bold).horizontalAdvance(b.figure) for b in bars), default=0) + 12
        for index, bar in enumerate(bars if painter else ()):
            assert painter
            line = QRectF(self.inset, index * self.pitch, width - 2 * self.inset, self.pitch)
            track = line.adjusted(left, self.pitch * 0.28, -right, -self.pitch * 0.28)
            paint_plate(painter, track, "button", radius := track.height() / 2)
            if bar.share:
                track.setWidth(max(track.width() * bar.share, 3))
                painter.setBrush(colour(bar.colour) if bar.colour else window_colour("accent"))
                painter.drawRoundedRect(track, radius, radius)
            painter.setPen(window_colour("text"))
            for text, face, side in (
                (bar.label, plain, _ALIGN.AlignLeft),
                (bar.figure, bold, _ALIGN.AlignRight),
            ):
                painter.setFont(face)
                painter.drawText(line, _ALIGN.AlignVCenter | side, text)
        self.bottoms = [self.pitch * (index + 1) for index in range(len(bars))]
        return self.pitch * len(bars)
