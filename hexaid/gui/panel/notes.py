"""The blocks of a referee's panel: a line with its buttons, and a small table."""

from functools import partial
from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QWidget

from hexaid.app.blocks import Note, Table
from hexaid.app.menus import plain
from hexaid.gui.appearance import scaled_font
from hexaid.gui.panel.painted import Painted
from hexaid.gui.widgets import Label, push_button, restyle

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_GAP, _MOST_LETTERS_BESIDE, _MOST_LETTERS_ABREAST = 10, 22, 46


class NoteWidget(QWidget):
    block: Note

    def __init__(self) -> None:
        super().__init__()
        self._label, self._buttons = Label(), list[QPushButton]()
        self._label.setTextFormat(Qt.TextFormat.RichText)
        self._whole, self._row = QHBoxLayout(self), QHBoxLayout()
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.setSpacing(4)
        self._whole.addWidget(self._label, stretch=1)
        self._whole.addLayout(self._row)

    def display(self, block: Note) -> None:
        self._label.dress("warning" if block.is_urgent else "line")
        self._label.setText(f"<b>{escape(block.lead)}</b> {escape(block.text)}")
        letters, ways = sum(len(button.text) + 3 for button in block.buttons), QBoxLayout.Direction
        for layout, most in (self._whole, _MOST_LETTERS_BESIDE), (self._row, _MOST_LETTERS_ABREAST):
            layout.setDirection(ways.TopToBottom if letters > most else ways.LeftToRight)
        self.setAccessibleName(f"{block.lead} {block.text}".strip())
        for index in range(len(self._buttons), len(block.buttons)):
            self._buttons.append(push_button("", partial(self._press, index)))
            self._buttons[-1].setProperty("small", True)
            self._row.addWidget(self._buttons[-1])
        for index, widget in enumerate(self._buttons):
            widget.setVisible(index < len(block.buttons))
        for widget, button in zip(self._buttons, block.buttons, strict=False):
            widget.setText(plain(button.text))
            widget.setAccessibleName(f"{block.lead} {button.text}".strip())
            widget.setProperty("primary", button.primary)
            restyle(widget)

    def _press(self, index: int) -> None:
        self.block.buttons[index].press()


class TableWidget(Painted[Table]):
    def spoken(self) -> str:
        return "\n".join(" | ".join(row) for row in self.block.rows)

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        rows, bold = self.block.rows, QFontMetricsF(scaled_font(1, bold=True))
        wanted = [
            max(map(bold.horizontalAdvance, cells)) + _GAP for cells in zip(*rows, strict=True)
        ]
        widths, y = _shared(wanted, width), 0.0
        for number, row in enumerate(rows):
            face = scaled_font(1, bold=not number)
            boxes = [QRectF(sum(widths[:i]) + 4, y, w - 6, 1e4) for i, w in enumerate(widths)]
            measure = QFontMetricsF(face).boundingRect
            cells = list(zip(boxes, row, strict=True))
            height = max(measure(box, _WRAPPED, text).height() for box, text in cells) + 3
            if painter:
                if not number % 2:
                    painter.fillRect(QRectF(0, y, width, height), self.palette().button())
                painter.setFont(face)
                for box, text in cells:
                    painter.drawText(QRectF(box.left(), y, box.width(), height), _WRAPPED, text)
            y += height
        return y


def _shared(wanted: list[float], width: float) -> list[float]:
    """If there is too little room, only the widest columns give way, so that short words fit."""
    if sum(wanted) <= width:
        return [own * width / sum(wanted) for own in wanted]
    narrow_first = sorted(wanted)
    cap = max((width - sum(narrow_first[:n])) / (len(wanted) - n) for n in range(len(wanted)))
    return [min(own, cap) for own in wanted]
