"""Showing a list of blocks. Widgets are reused, so a hover costs little and keeps the focus."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from hexaid.draw.dice_art import paint_die
from hexaid.gui import blocks
from hexaid.gui.blocks import Block
from hexaid.gui.form_widgets import DropDown, FormWidget, PaletteWidget, SliderWidget, TicksWidget
from hexaid.gui.listings import BarsWidget, RowsWidget
from hexaid.gui.note_widgets import NoteWidget, TableWidget
from hexaid.gui.painted import DiceRowWidget, LegendWidget
from hexaid.gui.widgets import Label, plain, push_button, restyle, styled_box

_SHORT_VERDICT = 22


class BlockPanel(QScrollArea):
    moved_on = Signal()
    """What had the keyboard is now something else, which a second Enter must not press."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[Any] = []
        self._pool: dict[object, list[Any]] = defaultdict(list)
        self.setWidget(body := styled_box("blocks"))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column = QVBoxLayout(body)
        self._column.setContentsMargins(14, 6, 14, 8)
        self._column.setSpacing(8)
        self._column.addStretch(1)

    def display(self, wanted: Sequence[Block]) -> None:
        focused = self.window().focusWidget()
        was_saying = _saying(focused) if focused and self.isAncestorOf(focused) else None
        free = {kind: iter(list(widgets)) for kind, widgets in self._pool.items()}
        widgets = [next(free.get(_sort(b), iter(())), None) or self._make(b) for b in wanted]
        for widget, block in zip(widgets, wanted, strict=True):
            if getattr(widget, "block", None) != block:
                widget.display(block)
            widget.block = block  # An equal block may still bring new callbacks.
        if widgets != self._shown:
            self._arrange(widgets)
        if focused and was_saying not in (None, _saying(focused)):
            self.moved_on.emit()

    def fit_height(self) -> None:
        """Be as high as what is shown, with no scrolling."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self._column.totalHeightForWidth(self.width()) + 1)

    def open_choice(self) -> None:
        """Drop down the first list on show."""
        for widget in [w for w in self._shown if isinstance(w, _Choice)][:1]:
            widget.showPopup()

    def start_typing(self) -> None:
        """Give the keyboard to the first form on show."""
        for widget in [w for w in self._shown if isinstance(w, FormWidget)][:1]:
            widget.take_keyboard()

    def text(self) -> str:
        """All that is shown, as words."""
        return "\n".join(
            w.text() if isinstance(w, Label) else w.accessibleName() for w in self._shown
        )

    def _make(self, block: Block) -> Any:
        widget = _WIDGETS[type(block)]()
        self._pool[_sort(block)].append(widget)
        return widget

    def _arrange(self, widgets: list[Any]) -> None:
        for widget in self._shown:
            self._column.removeWidget(widget)
            if widget not in widgets:
                widget.hide()
        for index, widget in enumerate(widgets):
            self._column.insertWidget(index, widget)
            widget.show()
        self._shown = widgets


def _saying(widget: QWidget) -> str | None:
    if isinstance(widget, RowsWidget):
        return widget.accessibleName()
    return widget.text() if isinstance(widget, QAbstractButton) else None


def _sort(block: Block) -> object:
    """Blocks of one sort can share a widget. A label keeps the padding of its first look."""
    if isinstance(block, blocks.Note):
        return blocks.Note, block.is_urgent
    return block.look if isinstance(block, blocks.Text) else type(block)


class _Text(Label):
    def display(self, block: blocks.Text) -> None:
        is_heading = block.look == "heading"
        self.dress(block.look, 1.15 if is_heading else 1, bold=is_heading)
        self.setText(block.text)


class _Verdict(Label):
    def display(self, block: blocks.Verdict) -> None:
        self.dress(block.tone, 2.1 if len(block.text) <= _SHORT_VERDICT else 1.5, bold=True)
        self.setText(block.text)


class _Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(6)
        self._buttons: list[Any] = []

    def buttons(self, count: int, make: Callable[[int], QWidget]) -> list[Any]:
        """The first `count` buttons, made as they are needed. The others are hidden."""
        for index in range(len(self._buttons), count):
            self._buttons.append(make(index))
            self.row.addWidget(self._buttons[-1])
        for index, button in enumerate(self._buttons):
            button.setVisible(index < count)
        return self._buttons[:count]


class _Buttons(_Row):
    block: blocks.Buttons

    def display(self, block: blocks.Buttons) -> None:
        made = self.buttons(len(block.buttons), lambda i: push_button("", partial(self._press, i)))
        for widget, button in zip(made, block.buttons, strict=True):
            widget.setText(plain(button.text))
            widget.setMinimumWidth(1)  # A long name is cut, rather than widening the panel.
            widget.setProperty("primary", button.primary)
            restyle(widget)
        self.setAccessibleName(" | ".join(button.text for button in block.buttons))

    def _press(self, index: int) -> None:
        self.block.buttons[index].press()


class FaceButton(QToolButton):
    def __init__(self, face: int) -> None:
        super().__init__()
        self.face = face
        self.setProperty("face", True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)  # Ten must fit.
        self.setAccessibleName(f"A real {face}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self.fontMetrics().height() * 2.6)

    def minimumSizeHint(self) -> QSize:
        return QSize(16, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre = QPointF(self.width(), self.height()) / 2
            paint_die(painter, centre, min(self.width(), self.height()) * 0.72, self.face)


class _Faces(_Row):
    block: blocks.Faces

    def display(self, block: blocks.Faces) -> None:
        self.row.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.buttons(block.sides, self._face_button)

    def _face_button(self, index: int) -> FaceButton:
        button = FaceButton(index + 1)
        button.clicked.connect(lambda: self.block.pick(button.face))
        return button


class _Choice(DropDown):
    block: blocks.Choice

    def __init__(self) -> None:
        super().__init__(self._pick)

    def display(self, block: blocks.Choice) -> None:
        self.setAccessibleName(block.name)
        self.offer(block.options, block.current, has_headings=True)

    def _pick(self, value: str) -> None:
        self.block.pick(value)
        self.display(self.block)  # The choice may have been refused.


class _Toggle(QCheckBox):
    block: blocks.Toggle

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._switch)

    def display(self, block: blocks.Toggle) -> None:
        self.setText(plain(block.text))
        self.setAccessibleName(block.text)
        self.setChecked(block.is_on)

    def _switch(self) -> None:
        self.block.switch(self.isChecked())
        self.display(self.block)


_WIDGETS: dict[type[Block], Callable[[], QWidget]] = {
    blocks.Text: _Text,
    blocks.Verdict: _Verdict,
    blocks.DiceRow: DiceRowWidget,
    blocks.Rows: RowsWidget,
    blocks.Note: NoteWidget,
    blocks.Table: TableWidget,
    blocks.Bars: BarsWidget,
    blocks.Legend: LegendWidget,
    blocks.Buttons: _Buttons,
    blocks.Faces: _Faces,
    blocks.Choice: _Choice,
    blocks.Toggle: _Toggle,
    blocks.Form: FormWidget,
    blocks.Palette: PaletteWidget,
    blocks.Ticks: TicksWidget,
    blocks.Slider: SliderWidget,
}
