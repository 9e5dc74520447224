"""The boxes that count as they are typed in: a search, and the cells of a card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QCompleter, QGridLayout, QLineEdit

from hexaid.app import blocks
from hexaid.gui.appearance import scaled_font
from hexaid.gui.guard import guarded
from hexaid.gui.widgets import Label, StyledBox

_BANDS = ("short", "medium", "long")


class SearchWidget(QLineEdit):
    block: blocks.Search

    def __init__(self) -> None:
        super().__init__()
        self.setClearButtonEnabled(True)
        self.textEdited.connect(lambda text: self.block.typed(text))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave pasted rows to the page: they are a list of cards, or an army."""
        is_paste = event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and "\n" in QApplication.clipboard().text().strip():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def display(self, block: blocks.Search) -> None:
        self.setPlaceholderText(block.hint)
        self.setAccessibleName(block.hint)
        if block.text != self.text():
            self.setText(block.text)


class CardFormWidget(StyledBox):
    """The cells are made in the order of the card, which is also that of the Tab key."""

    block: blocks.CardForm

    def __init__(self) -> None:
        super().__init__("card")
        self.cells: dict[str, QLineEdit] = {}
        self._grid = QGridLayout(self)
        self._spans = [self._caption("", 4, 3 + 3 * index, 3) for index in range(len(_BANDS))]
        self._cell("name", "Name", 0, 0, 12, size=1.2)
        self._cell("nation", "Nation", 1, 0, 4)
        self._cell("type", "Type", 1, 4, 6)
        self._cell("year", "Year", 1, 10, 2)
        for index, (key, hint) in enumerate((("cost", ""), ("speed", ""), ("defence", "4/4"))):
            self._cell(key, hint, 2, 4 * index, 4, size=1.35, is_figure=True)
            self._caption(key.capitalize(), 3, 4 * index, 4)
        self._caption("Dice at range", 4, 0, 3)
        for row, target in enumerate(("soldiers", "vehicles"), start=5):
            self._grid.addWidget(Label(target.capitalize()), row, 0, 1, 3)
            for index, band in enumerate(_BANDS):
                self._cell(f"{target}-{band}", "–", row, 3 + 3 * index, 3, 1.1, is_figure=True)
        self._cell("abilities", "Abilities, such as Close Assault 7, Transport", 7, 0, 12)
        for column in range(12):
            self._grid.setColumnStretch(column, 1)
        self.setFocusProxy(self.cells["name"])

    def display(self, block: blocks.CardForm) -> None:
        for label, span in zip(self._spans, block.spans, strict=True):
            label.setText(span)
        for key, cell in self.cells.items():
            if cell.text() != (text := block.cells.get(key, "")):
                cell.setText(text)
        for key, choices in block.choices.items():
            self._offer(self.cells[key], choices, is_list=key == "abilities")
        self.setAccessibleName("\n".join(f"{key}: {text}" for key, text in block.cells.items()))

    def _cell(
        self,
        key: str,
        hint: str,
        row: int,
        column: int,
        span: int,
        size: float = 1,
        is_figure: bool = False,
    ) -> None:
        self.cells[key] = cell = QLineEdit(placeholderText=hint)
        cell.setAccessibleName(key.replace("-", ", "))
        cell.setFont(scaled_font(size, bold=size > 1))
        cell.setMinimumWidth(1)
        if is_figure:
            cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cell.textChanged.connect(partial(self._change, key))
        cell.returnPressed.connect(partial(self._submit, cell))
        self._grid.addWidget(cell, row, column, 1, span)

    def _caption(self, text: str, row: int, column: int, span: int) -> Label:
        label = Label(text, "quiet", 0.86)
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.addWidget(label, row, column, 1, span)
        return label

    def _offer(self, cell: QLineEdit, choices: Sequence[str], is_list: bool) -> None:
        if not (completer := cell.completer()):
            completer = (_ListCompleter if is_list else QCompleter)(QStringListModel(cell), cell)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            cell.setCompleter(completer)
        model = completer.model()
        assert isinstance(model, QStringListModel)
        if model.stringList() != list(choices):
            model.setStringList(list(choices))

    def _change(self, key: str, text: str) -> None:
        if hasattr(self, "block") and text != self.block.cells.get(key, ""):
            self.block.typed(key, text)

    def _submit(self, cell: QLineEdit) -> None:
        popup = completer.popup() if (completer := cell.completer()) else None
        if not (popup and popup.isVisible() and popup.currentIndex().isValid()):
            self.block.submit()


class _ListCompleter(QCompleter):
    """It completes the last item of a list that is parted by commas."""

    def splitPath(self, path: str) -> list[str]:
        return [path.rpartition(",")[2].strip() or "\n"]  # With nothing typed, nothing matches.

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        cell = self.widget()
        earlier = cell.text().rpartition(",")[0] if isinstance(cell, QLineEdit) else ""
        return ", ".join(filter(None, (earlier, super().pathFromIndex(index))))
