"""The window: its parts put together, and kept showing the session."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QVBoxLayout, QWidget

from hexaid.errors import InputError
from hexaid.game.state import View
from hexaid.game.words import sentence
from hexaid.gui.appearance import dress
from hexaid.gui.correction_menu import CorrectionMenu
from hexaid.gui.log_panel import LogPanel
from hexaid.gui.main_menu import main_menu
from hexaid.gui.map_view import MapView
from hexaid.gui.menus import Actions
from hexaid.gui.notice_bar import NoticeBar
from hexaid.gui.session import Session
from hexaid.gui.settings import Settings
from hexaid.gui.side_panel import SidePanel, StandInBanner
from hexaid.gui.tools.base import Pointer, Tool
from hexaid.gui.tools.dice import DiceTool
from hexaid.gui.tools.edge import EdgeTool
from hexaid.gui.tools.match import MatchTool
from hexaid.gui.tools.move import MoveTool
from hexaid.gui.tools.pages import HelpPage, RulingsPage
from hexaid.gui.tools.prompt import PromptTool
from hexaid.gui.tools.sight import SightTool
from hexaid.gui.turn_bar import TurnBar

_TOOLS: dict[str, type[Tool]] = {
    "sight": SightTool,
    "move": MoveTool,
    "dice": DiceTool,
    "edge": EdgeTool,
    "rulings": RulingsPage,
    "match": MatchTool,
    "help": HelpPage,
    "prompt": PromptTool,
}
_TOOLS_WITH_BUTTONS = ("sight", "move", "dice", "edge", "rulings")
_SIZE = (1366, 768)
_PANEL_WIDTHS = (250, 676, 440)


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.settings = session, Settings.load()
        self._dress()
        self._logged: View | None = None
        self._menu: CorrectionMenu | None = None
        self._make_tools()

        self.map = MapView(session.view, lambda: self.tool)
        self.menu_actions = Actions(self.menuBar(), main_menu(self))
        self.bar, self.log = TurnBar(self.menu_actions), LogPanel()
        self.notice = NoticeBar(self.map, session)
        banner = StandInBanner(
            lambda: self.choose("match"), lambda: self.prefer(match_offered=True)
        )
        self.side = SidePanel([self.menu_actions[name] for name in _TOOLS_WITH_BUTTONS], banner)
        self._lay_out()

        session.changed.connect(self.refresh)
        session.opened.connect(self._take_other_game)
        self.map.clicking.connect(session.begin_gesture)
        self.map.pointed.connect(self.refresh)
        self.map.menu_wanted.connect(self._open_menu)
        self.bar.search.returnPressed.connect(self._find)
        QApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self.refresh()
        self.map.setFocus()

    @property
    def tool(self) -> Tool:
        return self.tools["prompt" if self.session.asking else self.tool_name]

    def choose(self, name: str) -> None:
        self.tool_name = name
        self.tools[name].start()
        self.session.cancel()
        self.side.answer.verticalScrollBar().setValue(0)
        if not self.settings.show_answer or (name == "match" and not self.settings.match_offered):
            self.prefer(
                show_answer=True, match_offered=self.settings.match_offered or name == "match"
            )

    def gesture(self, act: Callable[[], None]) -> None:
        """Pass a key on to the tool, and show what comes of it."""
        self.session.begin_gesture()
        act()
        self.refresh()

    def back(self) -> None:
        if self.session.just_answered:
            self.session.take_back_die()
        else:
            self.gesture(self.tool.back)

    def pick_kind(self) -> None:
        self.choose("move")
        self.side.answer.open_choice()

    def escape(self) -> None:
        if self.bar.search.hasFocus():
            self.bar.search.clear()
        else:
            self.tool.escape()
        self.map.setFocus()
        self.session.tell(None)

    def prefer(self, **changes: object) -> None:
        before, self.settings = self.settings, self.settings.replace(**changes)
        if (before.scheme, before.text_step) != (self.settings.scheme, self.settings.text_step):
            self._dress()
        self.refresh()
        try:
            self.settings.store()
        except InputError as error:
            self.session.tell(f"This choice will not be remembered: {error}")

    def start_search(self) -> None:
        self.bar.search.setFocus()
        self.bar.search.selectAll()

    def refresh(self) -> None:
        session, settings, view = self.session, self.settings, self.session.view
        session.real_dice = settings.real_dice
        # A question for a die keeps the marks of whatever asked it.
        overlay = replace(self.tools[self.tool_name].overlay(), cursor=self.map.hex_cursor)
        if self._menu:
            overlay = replace(overlay, sides=[self._menu.side])
        self.map.display(view, overlay, settings.quarter_turns)
        self.side.answer.display(self.tool.blocks())
        self.side.card.display(view, self.map.hovered or self.map.hex_cursor)
        self.side.banner.display(
            view.board.stand_in and self.tool_name != "match", not settings.match_offered
        )
        self.side.setVisible(settings.show_answer or session.asking is not None)
        self.log.setVisible(settings.show_log)
        self.bar.display(view, settings.real_dice)
        self.notice.display()
        self.menu_actions.refresh()
        if view is not self._logged:
            self._logged = view
            self.log.display(session.history.log(view.side))
            self.setWindowTitle(f"{view.scenario.title} - hexaid")

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.close()

    def _dress(self) -> None:
        dress(self.settings.scheme, self.settings.text_step)

    def _make_tools(self) -> None:
        self.tools = {name: kind(self.session, self.choose) for name, kind in _TOOLS.items()}
        self.tool_name = "sight"

    def _take_other_game(self) -> None:
        self._make_tools()
        self.map.hex_cursor = self.map.hovered = None

    def _lay_out(self) -> None:
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for panel in (self.log, self.map, self.side):
            splitter.addWidget(panel)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes(_PANEL_WIDTHS)
        self.setCentralWidget(body := QWidget())
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.bar)
        column.addWidget(splitter, stretch=1)
        self.resize(*_SIZE)

    def _find(self) -> None:
        try:
            hex_ = self.session.view.board.find(self.bar.search.text())
        except InputError as error:
            self.session.tell(sentence(str(error)))
            self.bar.search.selectAll()
            return
        self.bar.search.clear()
        self.map.setFocus()
        self.map.go_to(hex_)
        self.gesture(self.map.click_cursor)

    def _open_menu(self, pointer: Pointer, at: QPoint) -> None:
        self._menu = menu = CorrectionMenu(self, self.session, pointer)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.aboutToHide.connect(self._close_menu)
        self.refresh()
        menu.popup(at + QPoint(28, 0))  # Aside, so that the marked hexside stays in sight.

    def _close_menu(self) -> None:
        self._menu = None
        self.refresh()
