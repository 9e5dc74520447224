"""The blocks that take typed or chosen values: forms, palettes and sliders."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QIcon,
    QPainter,
    QPixmap,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QSlider,
    QToolButton,
    QWidget,
)

from hexaid.app import blocks
from hexaid.app.menus import plain
from hexaid.draw.theme import colour
from hexaid.gui.fields import DropDown, TextField
from hexaid.gui.widgets import Label


class FormWidget(QWidget):
    block: blocks.Form

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(0, 4)
        self._grid.setColumnStretch(1, 5)
        self._rows: list[tuple[Label, TextField, DropDown]] = []
        self._refused: dict[int, str] = {}
        """What was typed and changed nothing, by row. It stays, so that it can be corrected."""

    def display(self, block: blocks.Form) -> None:
        if _shown(block) != self.accessibleName():
            self._refused.clear()
        while len(self._rows) < len(block.fields):
            self._add_row(len(self._rows))
        for index, (label, typed, chosen) in enumerate(self._rows):
            field = block.fields[index] if index < len(block.fields) else None
            label.setVisible(field is not None)
            typed.setVisible(bool(field and not field.options))
            chosen.setVisible(bool(field and field.options))
            if field:
                label.setText(field.label)
                chosen.offer(field.options, field.text)
                typed.setPlaceholderText(field.hint)
                typed.show_value(field.text, self._refused.get(index))
                typed.setCursorPosition(0)
                (chosen if field.options else typed).setAccessibleName(field.label)
        self.setAccessibleName(_shown(block))

    def take_keyboard(self) -> None:
        self._rows[0][1].setFocus()
        self._rows[0][1].selectAll()

    def _add_row(self, index: int) -> None:
        commit = partial(self._commit, index)
        self._rows.append(row := (Label(), TextField(commit), DropDown(commit)))
        for widget, column in zip(row, (0, 1, 1), strict=True):
            self._grid.addWidget(widget, index, column)

    def _commit(self, index: int, text: str) -> None:
        field = self.block.fields[index]
        self._refused.pop(index, None)
        if text != field.text:
            if not field.options:  # Until the form changes, which shows that it was taken.
                self._refused[index] = text
            if field.commit(text) is True:
                self._refused.pop(index, None)
        self.display(self.block)


def _shown(form: blocks.Form) -> str:
    return "\n".join(f"{field.label}: {field.text}" for field in form.fields)


class PaletteWidget(QWidget):
    BUTTON: type[QToolButton | QCheckBox] = QToolButton
    block: blocks.Palette

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._buttons: list[QAbstractButton] = []

    def display(self, block: blocks.Palette) -> None:
        while len(self._buttons) < len(block.swatches):
            self._buttons.append(self._button(len(self._buttons)))
        for index, button in enumerate(self._buttons):
            self._grid.removeWidget(button)
            button.setVisible(index < len(block.swatches))
        for index, (button, swatch) in enumerate(zip(self._buttons, block.swatches, strict=False)):
            self._grid.addWidget(button, *divmod(index, block.columns))
            button.setText(plain(swatch.text))
            button.setIcon(_icon(swatch.colour))
            if isinstance(button, QToolButton):
                button.setToolButtonStyle(_WITH_ICON if swatch.colour else _TEXT_ONLY)
            button.setChecked(swatch.value in block.chosen)
        self.setAccessibleName(" | ".join(swatch.text for swatch in block.swatches))

    def _button(self, index: int) -> QAbstractButton:
        button = self.BUTTON(self)
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: self._pick(index))
        return button

    def _pick(self, index: int) -> None:
        self.block.pick(self.block.swatches[index].value)
        self.display(self.block)


class TicksWidget(PaletteWidget):
    BUTTON = QCheckBox


_WITH_ICON = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_TEXT_ONLY = Qt.ToolButtonStyle.ToolButtonTextOnly


def _icon(name: str) -> QIcon:
    if not name:
        return QIcon()
    (pixmap := QPixmap(14, 14)).fill(colour("ink"))
    with QPainter(pixmap) as painter:
        painter.fillRect(1, 1, 12, 12, colour(name))
    return QIcon(pixmap)


class SliderWidget(QWidget):
    block: blocks.Slider

    def __init__(self) -> None:
        super().__init__()
        self._label, self._slider = Label(), QSlider(Qt.Orientation.Horizontal)
        self._label.setWordWrap(False)
        self._slider.setRange(0, 100)
        self._slider.setSingleStep(5)
        self._slider.setTracking(False)  # One drag is one step to undo.
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.valueChanged.connect(self._slide)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._slider, stretch=1)
        row.addWidget(self._label)

    def display(self, block: blocks.Slider) -> None:
        self.block = block
        self._label.setText(f"{block.name} {block.percent}%")
        self.setAccessibleName(self._label.text())
        self._slider.setAccessibleName(block.name)
        self._slider.setValue(block.percent)

    def _slide(self, percent: int) -> None:
        if percent != self.block.percent:
            self.block.slide(percent)
            self.display(self.block)
