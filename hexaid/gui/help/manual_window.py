"""The manual in a window of its own, so that the game stays in reach."""

from pathlib import Path

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QVBoxLayout, QWidget

from hexaid.gui.help.manual import pages, pattern
from hexaid.gui.help.page_view import PageView
from hexaid.gui.widgets import Label, push_button

_SIZE, _CONTENTS_WIDTH = (1000, 680), 230


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("hexaid manual")
        self._pages = pages()
        self._trail: list[tuple[Path, int]] = []
        """The pages that were left, and how far each was scrolled."""
        self.search = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.contents, self.page = QListWidget(), PageView()
        self.contents.addItems([page.title for page in self._pages])
        self.contents.setAccessibleName("Contents")
        self.hint, self.back = Label(look="quiet"), push_button("Back", self._go_back)
        self._lay_out()
        self._narrow()

        self.contents.currentRowChanged.connect(lambda row: self.go_to(self._pages[row].path))
        self.page.followed.connect(self.go_to)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        QShortcut(QKeySequence.StandardKey.Back, self, self._go_back)

    def open_at(self, place: str) -> None:
        """`place` is a page's name, perhaps with a `#` and one of its headings."""
        name, _, heading = place.partition("#")
        self.search.clear()
        self.show()
        self.contents.doItemsLayout()  # Its rows were measured before the style sheet padded them.
        self.go_to(next(page.path for page in self._pages if page.path.stem == name), heading)
        self.page.setFocus()
        self.raise_()
        self.activateWindow()

    def go_to(self, path: Path, heading: str = "") -> None:
        if self.page.path and (heading or path != self.page.path):
            self._trail.append((self.page.path, self.page.verticalScrollBar().value()))
        self._show(path, heading)

    def _go_back(self) -> None:
        if self._trail:
            path, scrolled = self._trail.pop()
            self._show(path)
            self.page.verticalScrollBar().setValue(scrolled)

    def _show(self, path: Path, heading: str = "") -> None:
        self.page.open(path, heading)
        paths = [page.path for page in self._pages]
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(paths.index(path) if path in paths else -1)
        self.contents.blockSignals(False)
        self.back.setEnabled(bool(self._trail))

    def _narrow(self) -> None:
        """The reference is listed only where a search finds something in it."""
        words = self.search.text().strip()
        found = [page.mentions(words) if words else not page.is_reference for page in self._pages]
        for row, is_found in enumerate(found):
            self.contents.setRowHidden(row, not is_found)
        self.hint.setText("No page says that." if not any(found) else words and "Enter finds it.")

    def _find_next(self) -> None:
        """On this page; or else on the next that has it, round to this one again."""
        words, first = self.search.text().strip(), self.contents.currentRow() + 1
        wanted = QRegularExpression(pattern(words))
        if not words or self.page.go_to_next(wanted):
            return
        for page in self._pages[first:] + self._pages[:first]:
            if page.mentions(words):
                self.go_to(page.path)
                if self.page.go_to_next(wanted):
                    return

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(_CONTENTS_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.search, self.contents, self.hint, self.back):
            column.addWidget(widget)
        row = QHBoxLayout(self)
        row.addWidget(side)
        row.addWidget(self.page, stretch=1)
        self.resize(*_SIZE)
