"""The pages that fill the window in turn: the game, and those that stand in front of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget


class Pages(QStackedWidget):
    def __init__(self, window: QMainWindow, open_manual: Callable[[str], None]) -> None:
        super().__init__()
        self.open_manual = open_manual
        self._window, self._apart = window, list[QWidget]()
        self.currentChanged.connect(self._guard_the_game)

    @property
    def is_game_covered(self) -> bool:
        return self.currentWidget() in self._apart

    def add_apart(self, page: QWidget, manual_page: str) -> None:
        """Add a page behind which the menus' keys must not play on, but for quitting and help."""
        QShortcut(QKeySequence("Ctrl+Q"), page, self._window.close)
        for key in ("?", "F1", "Shift+F1"):
            QShortcut(QKeySequence(key), page, partial(self.open_manual, manual_page))
        self._apart.append(page)
        self.addWidget(page)

    def remove(self, page: QWidget) -> None:
        self._apart.remove(page)
        self.removeWidget(page)
        page.deleteLater()

    def _guard_the_game(self) -> None:
        has_menus, bar = not self.is_game_covered, self._window.menuBar()
        bar.setEnabled(has_menus)
        for title in bar.actions():  # A Mac's menu bar cannot be hidden.
            title.setEnabled(has_menus)
        bar.setVisible(has_menus)
