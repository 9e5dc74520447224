"""The way in to the playtests page, and out again. The page is made when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QMainWindow, QWidget

from hexaid.app.session import Session
from hexaid.game.withholding import secret_sides
from hexaid.gui.pages import Pages
from hexaid.model.forces import REFEREE

if TYPE_CHECKING:
    from hexaid.gui.playtests.page import PlaytestPage

_MANUAL_PAGE = "playtests"


class PlaytestEntry(QObject):
    def __init__(self, session: Session, window: QMainWindow, pages: Pages, home: QWidget) -> None:
        """`home` gets the keyboard back when the page is left."""
        super().__init__(window)
        self._session, self._window, self._pages, self._home = session, window, pages, home
        self.page: PlaytestPage | None = None
        self._behind = 0

    def enter(self) -> None:
        if secret_sides(view := self._session.view) and view.table.has_unit_rules:
            text = (
                "A playtest shows both sides' forces, and any hidden units. It is for the referee."
            )
            self._session.tell(text, ("Take the referee's view", self._enter_as_referee))
            return
        page, stack = self.page or self._make_page(), self._pages
        if stack.currentWidget() is not page:
            self._behind = stack.currentIndex()
        stack.setCurrentWidget(page)
        page.enter()

    def _enter_as_referee(self) -> None:
        self._session.look_as(REFEREE)
        if not secret_sides(self._session.view):  # A post's copy has no secret forces at all.
            self.enter()

    def leave(self) -> None:
        """A run goes on meanwhile, and its report is kept."""
        if self._pages.currentWidget() is self.page:
            self._pages.setCurrentIndex(self._behind)
            self._home.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.page:
            self.page.stop()
        return False

    def _make_page(self) -> "PlaytestPage":
        from hexaid.gui.playtests.page import PlaytestPage

        window, stack = self._window, self._pages
        self.page = PlaytestPage(self._session, self.leave, lambda: stack.open_manual(_MANUAL_PAGE))
        stack.add_apart(self.page, _MANUAL_PAGE)
        stack.currentChanged.connect(
            lambda: window.setAcceptDrops(stack.currentWidget() is not self.page)
        )
        window.installEventFilter(self)
        return self.page
