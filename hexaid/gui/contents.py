"""The window's widgets, put together and kept showing what the application says."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QSplitter,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from hexaid.app import context_menus
from hexaid.app.application import Application
from hexaid.app.menu_bar import menu_bar
from hexaid.app.recap.episodes import for_the_log
from hexaid.app.screen import hex_facts, screen_of
from hexaid.app.seats import seat_for
from hexaid.app.session import Session
from hexaid.app.tool import Pointer
from hexaid.errors import InputError
from hexaid.files.codes import has_code
from hexaid.files.saves import Opened
from hexaid.files.turns import has_turn
from hexaid.game.engine import Done
from hexaid.game.state import View
from hexaid.game.words import sentence
from hexaid.geometry.hexes import Hexside
from hexaid.gui.actions import Actions
from hexaid.gui.appearance import dress
from hexaid.gui.cover import Cover
from hexaid.gui.desktop import QtDesktop
from hexaid.gui.digits import UnshiftedDigits
from hexaid.gui.drawer import DrawerPanel
from hexaid.gui.focus import press_focused_button, tab_through
from hexaid.gui.foot_bar import FootBar
from hexaid.gui.full_page import FullPageView
from hexaid.gui.guard import guarded
from hexaid.gui.key_places import KeysByPlace
from hexaid.gui.log_panel import LogPanel
from hexaid.gui.map_view import MapView
from hexaid.gui.notice_bar import NoticeBar
from hexaid.gui.pages import Pages
from hexaid.gui.panel.card_form import SearchWidget
from hexaid.gui.playtests.entry import PlaytestEntry
from hexaid.gui.posting.publisher import Publisher
from hexaid.gui.rail import Rail
from hexaid.gui.roster import Roster
from hexaid.gui.screens import TableScreens
from hexaid.gui.side_panel import SidePanel
from hexaid.gui.turn_bar import TurnBar
from hexaid.gui.window_menus import help_menu, view_menu

if TYPE_CHECKING:
    from hexaid.gui.help.manual_window import ManualWindow
    from hexaid.gui.start_screen import StartScreen

_USUAL_WIDTH, _DRAWER_WIDTH, _SIDE_WIDTH = 1366, 250, 344
_AROUND_THE_MAP = QSize(_SIDE_WIDTH + 60, 100)


class Contents(QWidget):
    def __init__(self, window: QMainWindow, opened: Opened | None) -> None:
        super().__init__(window)
        self._window, self._pages = window, Pages(window, self.open_manual)
        self.session = session = Session(QtDesktop(self, self._pages), opened)
        self._dressed: tuple[str, int] | None = None
        self._shown: View | None = None
        self._marked_side: Hexside | None = None
        self._last: Done | None = session.last
        self._was_table_view = False
        self.start_screen: StartScreen | None = None
        self.full_page: FullPageView | None = None
        self.manual: ManualWindow | None = None
        self._dress()
        self.app = app = Application(session, self)
        self.map = MapView(session.view, lambda: app.tool, lambda: app.is_editing)
        self.cover = Cover(app.viewers.uncover)
        self.publisher, self.screens = Publisher(app), TableScreens(app, window)
        self.playtests = PlaytestEntry(session, window, self._pages, self.map)
        self.menu_actions = actions = Actions()
        game, edit, tools, dice = menu_bar(app)
        own = view_menu(app, self.map, self.screens), tools, dice, self.publisher.menu()
        actions.fill_bar(window.menuBar(), [game, edit, *own, help_menu(app)])
        self.bar, self.foot = TurnBar(actions, app.viewers.listing), FootBar(actions)
        self.notice, self.rail = NoticeBar(self.map, session), Rail(actions)
        self.side, self.roster, self.log = SidePanel(), Roster(session.view), LogPanel()
        self.left = DrawerPanel(self.roster, self.log)
        self._lay_out()
        self._connect()
        UnshiftedDigits(window, self._enter_digit)
        KeysByPlace(window)
        self.refresh()

    def refresh(self) -> None:
        self.notice.display()  # First, so that it shows even if what follows fails.
        if self._show_full_page():
            return
        session, screen = self.session, screen_of(self.app)
        view, settings = screen.view, session.settings
        if self._dressed != (settings.scheme, settings.text_step):
            self._dress()
        if view is not self._shown:
            self._shown = view
            self.log.display(for_the_log(session.history), session.shown_actions, view.side)
            self._window.setWindowTitle(f"{view.scenario.title} - hexaid")
        overlay, side, seat = screen.overlay, self._marked_side, self._seat()
        self.map.has_motion = settings.motion
        self.map.display(view, replace(overlay, sides=[side]) if side else overlay, seat)
        self._show_table_view(is_table_view := self.screens.is_table_view)
        self.left.display(screen, is_table_view)
        self.side.display(screen, is_table_view)
        self._tumble_new_dice()
        self.rail.display(screen.rail, has_roster=not screen.guide)
        self.bar.display(screen.bar, view)
        self.foot.display(
            screen, hex_facts(session, self.map.hovered or self.map.hex_cursor), session
        )
        self.screens.display(screen, seat)
        self.menu_actions.refresh(session.table)
        self._show_cover()

    # What the application asks of it

    def show_new_tool(self) -> None:
        self.side.answer.verticalScrollBar().setValue(0)
        self.map.setFocus()

    def open_chooser(self) -> None:
        self.side.answer.open_choice()

    def start_search(self) -> None:
        if self.screens.is_table_view:
            self.screens.toggle_table_view()
        self.foot.search.show()
        self.foot.search.setFocus()
        self.foot.search.selectAll()

    def open_context_menu(self) -> None:
        if unit_id := self.app.tools.chosen.selected:
            beside_the_answer = self.side.mapToGlobal(QPoint(0, 60))
            self._pop_up(context_menus.for_unit(self.session, unit_id), beside_the_answer)
        else:
            self.map.menu_at_cursor()

    def escape(self) -> None:
        """Pass Esc to the tool. From anywhere but the map, it only brings the keyboard back."""
        if self.foot.search.hasFocus():
            self.foot.search.clear()
        elif self.focusWidget() in (self.map, None):
            self.app.tool.escape()
        self.map.setFocus()
        self.session.tell(None)

    def open_start_screen(self) -> None:
        from hexaid.gui.start_screen import StartScreen  # It loads all that pictures need.

        if self.start_screen is None:
            self.start_screen = StartScreen(self.app, self._leave_start_screen)
            self._pages.add_apart(self.start_screen, "start")
        self._pages.setCurrentWidget(self.start_screen)
        self.start_screen.setFocus()

    def open_manual(self, page: str) -> None:
        from hexaid.gui.help.manual_window import ManualWindow

        if self.manual is None:
            self.manual = ManualWindow(self._window)
            self.manual.addActions([self.menu_actions[name] for name in ("larger", "smaller")])
        self.manual.open_at(page)

    def open_playtests(self) -> None:
        self.playtests.enter()

    def quit(self) -> None:
        self._window.close()

    # What the window asks of it

    def try_to_close(self) -> bool:
        if (is_closed := self.app.try_to_close()) and self.screens.opponent:
            self.screens.opponent.hide()
        return is_closed

    def can_take(self, mime: QMimeData) -> bool:
        return (
            (self.full_page is not None and mime.hasText())
            or has_code(mime.text())
            or has_turn(mime.text())
            or any(url.isLocalFile() for url in mime.urls())
        )

    # Qt's events

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        if not self.map.isVisible():
            return super().focusNextPrevChild(is_forward)
        side = self.side
        regions = [self.map, side.answer, side.pinned, self.rail, self.bar, self.foot, self.left]
        return tab_through(regions, is_forward)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            super().keyPressEvent(event)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._seat() != self.map.where.quarter_turns:
            self.refresh()
        self._share_width()

    def _lay_out(self) -> None:
        self._splitter = splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for panel in (self.left, self.map, self.side):
            splitter.addWidget(panel)
        splitter.setStretchFactor(1, 1)
        middle = QHBoxLayout()
        middle.addWidget(self.rail)
        middle.addWidget(splitter, stretch=1)
        self._game_page = QWidget()
        column = QVBoxLayout(self._game_page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.bar)
        column.addLayout(middle, stretch=1)
        column.addWidget(self.foot)
        self._pages.addWidget(self._game_page)
        self._pages.addWidget(self.cover)
        QStackedLayout(self).addWidget(self._pages)
        self._share_width()

    def _share_width(self) -> None:
        """Give the panels their usual widths, which grow with the text and with the window."""
        width = self._window.width()
        growth = max(1, self.fontMetrics().height() / 17, width / _USUAL_WIDTH) ** 0.5
        side = max(width * 0.3, _SIDE_WIDTH) if self.screens.is_table_view else _SIDE_WIDTH * growth
        drawer, whole = _DRAWER_WIDTH * growth, width - self.rail.sizeHint().width()
        middle = whole - side - drawer * self.left.isVisibleTo(self)
        self._splitter.setSizes([round(width) for width in (drawer, middle, side)])

    def _seat(self) -> int:
        """The way that the map lies. It goes by the window, so that no drawer turns it."""
        room = (self._window.size() - _AROUND_THE_MAP).expandedTo(QSize(1, 1))
        return seat_for(self.session.settings, self.session.view.board, *room.toTuple())

    def _show_table_view(self, is_wanted: bool) -> None:
        if is_wanted != self._was_table_view:
            self._was_table_view = is_wanted
            for widget in (self.bar, self.rail, self.foot):
                widget.setVisible(not is_wanted)
            # A hidden menu bar would take its keys with it.
            self._window.menuBar().setMaximumHeight(
                0 if is_wanted else self._window.maximumHeight()
            )
            self.left.hide()
            self._share_width()

    def _tumble_new_dice(self) -> None:
        last, before = self.session.last, self._last
        self._last = last
        if last is not before and last and self.session.settings.motion:
            self.side.answer.tumble()

    def _show_full_page(self) -> bool:
        """Show the page that stands in front of the game, and say whether there is one."""
        page, notice, old = self.session.page, self.session.notice, self.full_page
        if old and old.page is not page:
            self.full_page = None
            self._pages.setCurrentWidget(self._game_page)
            self._pages.remove(old)
            self.map.setFocus()
        if page and not self.full_page:
            self.full_page = FullPageView(
                page, self.publisher.paste, partial(self.open_manual, page.manual_page)
            )
            self._pages.add_apart(self.full_page, page.manual_page)
            self._pages.setCurrentWidget(self.full_page)
        if self.full_page:
            self.full_page.display(notice.text if notice else "")
            if self.full_page is not old:
                self.full_page.take_keyboard(SearchWidget)
        return page is not None

    def _leave_start_screen(self) -> None:
        if page := self.start_screen:
            self.start_screen = None
            self._pages.setCurrentWidget(self._game_page)
            self._pages.remove(page)
            self.map.setFocus()

    def _connect(self) -> None:
        session, app = self.session, self.app
        session.changed.connect(self.refresh)
        session.opened.connect(self.map.fit)
        session.opened.connect(self._leave_start_screen)
        session.switched.connect(self.foot.search.clear)
        session.typing_wanted.connect(self._start_typing)
        app.opponent.driver.framed.connect(self._show_frame)
        self.map.clicking.connect(session.begin_gesture)
        self.map.pointed.connect(self.refresh)
        self.map.menu_wanted.connect(self._open_menu_at)
        self.roster.picked.connect(app.pick_unit)
        self.roster.entered.connect(app.go_to_selected)
        self.roster.dragged.connect(
            lambda at: self.map.carry_to(QPointF(self.map.mapFromGlobal(at)))
        )
        self.roster.dropped.connect(lambda: app.gesture(app.tool.drop))
        for panel in (self.side.answer, self.side.pinned, self.left.guide):
            panel.moved_on.connect(self.map.setFocus)
        self.foot.search.returnPressed.connect(self._find)
        QApplication.styleHints().colorSchemeChanged.connect(self._dress)

    def _dress(self) -> None:
        self._dressed = self.session.settings.scheme, self.session.settings.text_step
        dress(*self._dressed)

    def _show_cover(self) -> None:
        viewers, is_covered = self.app.viewers, self._pages.currentWidget() is self.cover
        if viewers.awaited:
            self._pages.setCurrentWidget(self.cover)
            self.cover.wait_for(viewers.awaited, viewers.who(viewers.awaited))
        elif is_covered:
            self._pages.setCurrentWidget(self._game_page)
            self.map.setFocus()

    def _show_frame(self) -> None:
        """Repaint the computer's action. Asking the tools again would be too slow for a frame."""
        if not self.app.opponent.adviser.is_open:
            overlay = self.app.opponent.marked(replace(self.map.overlay, action=None))
            self.map.display(self.map.view, overlay, self.map.where.quarter_turns)

    def _open_menu_at(self, pointer: Pointer, at: QPoint) -> None:
        if pointer.unit:
            self._pop_up(context_menus.for_unit(self.session, pointer.unit), at)
        else:
            self._pop_up(context_menus.for_hex(self.session, pointer), at)

    def _pop_up(self, context: context_menus.ContextMenu, at: QPoint) -> None:
        def mark(side: Hexside | None) -> None:
            self._marked_side = side
            self.refresh()

        menu, actions = QMenu(self), Actions()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        actions.fill(menu, context.menu)
        actions.refresh(self.session.table)
        menu.aboutToHide.connect(lambda: mark(None))
        mark(context.side)
        menu.popup(at + QPoint(28, 0))  # Aside, so that what it is about stays in sight.

    def _enter_digit(self, digit: int) -> None:
        if self.map.isVisible():
            self.menu_actions[f"die-{digit}"].trigger()

    def _start_typing(self) -> None:
        self.refresh()
        if self.full_page:
            self.full_page.start_typing()
        else:
            self.side.answer.start_typing()

    def _find(self) -> None:
        if not self.foot.search.text().strip():
            self.map.setFocus()
            return
        try:
            hex_ = self.session.view.scenario.find(self.foot.search.text())
        except InputError as error:
            self.session.tell(sentence(str(error)))
            self.foot.search.selectAll()
            return
        self.foot.search.clear()
        self.map.setFocus()
        self.map.go_to(hex_)
        self.app.gesture(self.map.click_cursor)
