"""The window: its parts put together, and kept showing the session."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QVBoxLayout, QWidget

from hexaid.errors import InputError
from hexaid.game.scenario import Scenario
from hexaid.game.state import View
from hexaid.game.words import sentence
from hexaid.gui.appearance import dress
from hexaid.gui.command_menu import CommandMenu
from hexaid.gui.correction_menu import CorrectionMenu
from hexaid.gui.editor.photo import PHOTO_SUFFIXES
from hexaid.gui.editor.status import EditorStatus
from hexaid.gui.form_widgets import TextField
from hexaid.gui.game_files import GameFiles
from hexaid.gui.guard import guarded
from hexaid.gui.log_panel import LogPanel
from hexaid.gui.main_menu import main_menu
from hexaid.gui.map_view import MapView
from hexaid.gui.menus import Actions
from hexaid.gui.notice_bar import NoticeBar
from hexaid.gui.roster import Roster, scrolling
from hexaid.gui.scenario_files import ScenarioFiles
from hexaid.gui.session import Session
from hexaid.gui.settings import Settings
from hexaid.gui.side_panel import SidePanel, StandInBanner
from hexaid.gui.toolbox import Toolbox
from hexaid.gui.tools.base import Pointer, Tool
from hexaid.gui.turn_bar import TurnBar
from hexaid.gui.unit_menu import UnitMenu

_TOOLS_WITH_BUTTONS = ("sight", "move", "dice", "edge", "units", "rulings", "edit")
_EDITOR_BUTTONS = ("photo", "paint", "places", "zones", "sheets", "cards", "numbers", "done")
_SIZE = (1366, 768)
_PANEL_WIDTHS = (250, 676, 440)


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.settings = session, Settings.load()
        self._dress()
        self._shown: View | None = None
        self._menu: CommandMenu | None = None
        self.tools = Toolbox(self.session, self.choose)

        self.map = MapView(session.view, lambda: self.tool)
        self.files, self.roster = GameFiles(self), Roster(session.view)
        self.scenario_files, self.editor_status = ScenarioFiles(session), EditorStatus(self)
        self.menu_actions = Actions(self.menuBar(), main_menu(self))
        self.bar, self.log = TurnBar(self.menu_actions), LogPanel()
        self.notice = NoticeBar(self.map, session)
        banner = StandInBanner(
            lambda: self.choose("match"), lambda: self.prefer(match_offered=True)
        )
        self.side = SidePanel(
            [self.menu_actions[name] for name in _TOOLS_WITH_BUTTONS],
            [self.menu_actions[name] for name in _EDITOR_BUTTONS],
            banner,
        )
        self._lay_out()

        session.changed.connect(self.refresh)
        session.opened.connect(self._take_other_game)
        self.map.clicking.connect(session.begin_gesture)
        self.map.pointed.connect(self.refresh)
        self.map.menu_wanted.connect(self._open_menu)
        session.typed.connect(lambda digit: self.tool.die(digit))
        session.typing_wanted.connect(self._start_typing)
        self.roster.picked.connect(self._pick_unit)
        self.roster.dragged.connect(
            lambda at: self.map.carry_to(QPointF(self.map.mapFromGlobal(at)))
        )
        self.roster.dropped.connect(lambda: self.gesture(self.tool.drop))
        self.roster.score_wanted.connect(lambda: self.choose("score"))
        self.bar.search.returnPressed.connect(self._find)
        QApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self.setAcceptDrops(True)
        self.refresh()
        self.map.setFocus()

    @property
    def tool(self) -> Tool:
        """The one that takes the gestures."""
        return self.tools.active

    def choose(self, name: str) -> None:
        self.tools.choose(name)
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

    def next_unit(self) -> None:
        self.choose("units")
        self.gesture(self.tools.units.select_next)
        if (chosen := self.tools.units.selection) and (hex_ := chosen.view.units[chosen.unit].hex):
            self.map.go_to(hex_)

    def correct(self) -> None:
        """Open the right-click menu from the keyboard."""
        if chosen := self.tools.selection:
            self._pop_up(
                UnitMenu(self, self.session, chosen.unit), self.side.mapToGlobal(QPoint(0, 60))
            )
        else:
            self.map.menu_at_cursor()

    def pick_kind(self) -> None:
        self.choose("move")
        self.side.answer.open_choice()

    def escape(self) -> None:
        if self.bar.search.hasFocus():
            self.bar.search.clear()
        elif not isinstance(self.focusWidget(), TextField):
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
        self.notice.display()  # First, so that it shows even if what follows fails.
        session.real_dice = settings.real_dice
        if view is not self._shown:
            self._take_view(view)
        overlay = replace(self.tools.marking.overlay(), cursor=self.map.hex_cursor)
        if self._menu and self._menu.side:
            overlay = replace(overlay, sides=[self._menu.side])
        is_editing = self.tool.is_editor
        if is_editing:
            overlay = self.editor_status.marked(overlay)
            self.editor_status.refresh()
        self.editor_status.setVisible(is_editing)
        self.side.tools.setVisible(not is_editing)
        self.side.editor_tools.setVisible(is_editing)
        self.side.card.setVisible(self.tools.name not in ("cards", "numbers", "zones"))
        self.map.display(view, overlay, settings.quarter_turns)
        self.side.answer.display(self.tool.blocks())
        self.side.card.display(view, self.map.hovered or self.map.hex_cursor)
        self.side.banner.display(
            view.board.stand_in and self.tools.name != "match" and not is_editing,
            not settings.match_offered,
        )
        self.side.setVisible(settings.show_answer or session.asking is not None)
        self.left.setVisible(settings.show_log or is_editing)
        has_units = view.mode != "aid" or any(unit.hex for unit in view.units.values())
        self._roster_pane.setVisible(
            not is_editing and (has_units or self.tools.name in ("units", "forces", "score"))
        )
        chosen = self.tools.selection
        self.roster.display(view, chosen.unit if chosen else None)
        self.bar.display(view, settings.real_dice)
        self.menu_actions.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.close()

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        name = next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        if name.lower().endswith(PHOTO_SUFFIXES):
            self.choose("photo")
            self.tools.photo.load(name)
        else:
            self.files.open(name)

    def _start_typing(self) -> None:
        self.refresh()
        self.side.answer.start_typing()

    def _dress(self) -> None:
        dress(self.settings.scheme, self.settings.text_step)

    def _take_other_game(self) -> None:
        self.tools = Toolbox(self.session, self.choose)
        self.map.hex_cursor = self.map.hovered = self._shown = None

    def _lay_out(self) -> None:
        self._roster_pane = scrolling(self.roster)
        self.left = _column((self._roster_pane, 100), (self.editor_status, 2), (self.log, 1))
        self.left.setMinimumWidth(170)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for panel in (self.left, self.map, self.side):
            splitter.addWidget(panel)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes(_PANEL_WIDTHS)
        self.setCentralWidget(_column((self.bar, 0), (splitter, 1)))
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

    def _take_view(self, view: View) -> None:
        before, self._shown = self._shown, view
        if before and _is_recast(before.scenario, view.scenario):
            self.tools.forget_hexes()
            self.map.hex_cursor = self.map.hovered = None
        self.tools.follow_the_game()
        self.log.display(self.session.history.done, self.session.shown_actions)
        self.setWindowTitle(f"{view.scenario.title} - hexaid")

    def _pick_unit(self, unit_id: str) -> None:
        self.choose("units")
        self.gesture(lambda: self.tools.units.select(unit_id))

    def _open_menu(self, pointer: Pointer, at: QPoint) -> None:
        if pointer.unit:
            self._pop_up(UnitMenu(self, self.session, pointer.unit), at)
        else:
            self._pop_up(CorrectionMenu(self, self.session, pointer), at)

    def _pop_up(self, menu: CommandMenu, at: QPoint) -> None:
        self._menu = menu
        menu.aboutToHide.connect(self._close_menu)
        self.refresh()
        menu.popup(at + QPoint(28, 0))  # Aside, so that what it is about stays in sight.

    def _close_menu(self) -> None:
        self._menu = None
        self.refresh()


def _is_recast(before: Scenario, after: Scenario) -> bool:
    """Whether a hex or a kind of unit may have gone."""
    return before.map.arrangement.lies != after.map.arrangement.lies or before.kinds != after.kinds


def _column(*stretched: tuple[QWidget, int]) -> QWidget:
    column = QVBoxLayout(box := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for widget, stretch in stretched:
        column.addWidget(widget, stretch)
    return box
