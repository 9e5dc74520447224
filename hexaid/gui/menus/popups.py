"""Opening the right-click menus."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint

from hexaid.draw.overlay import Overlay
from hexaid.gui.menus.command_menu import CommandMenu
from hexaid.gui.menus.correction_menu import CorrectionMenu
from hexaid.gui.menus.stand_menu import StandMenu
from hexaid.gui.menus.unit_menu import UnitMenu
from hexaid.gui.tools.base import Pointer

if TYPE_CHECKING:
    from hexaid.gui.window import Window


class Popups:
    def __init__(self, window: "Window") -> None:
        self._window, self._session = window, window.session
        self._menu: CommandMenu | None = None

    def open(self, pointer: Pointer, at: QPoint) -> None:
        if pointer.unit:
            self._pop_up(self._unit_menu(pointer.unit), at)
        else:
            self._pop_up(CorrectionMenu(self._window, self._session, pointer), at)

    def open_by_key(self) -> None:
        if unit_id := self._window.tools.selected:
            self._pop_up(self._unit_menu(unit_id), self._window.side.mapToGlobal(QPoint(0, 60)))
        else:
            self._window.map.menu_at_cursor()

    def marked(self, overlay: Overlay) -> Overlay:
        side = self._menu.side if self._menu else None
        return replace(overlay, sides=[side]) if side else overlay

    def _unit_menu(self, unit_id: str) -> CommandMenu:
        kind = StandMenu if self._session.view.board.scale else UnitMenu
        return kind(self._window, self._session, unit_id)

    def _pop_up(self, menu: CommandMenu, at: QPoint) -> None:
        self._menu = menu
        menu.aboutToHide.connect(self._close)
        self._window.refresh()
        menu.popup(at + QPoint(28, 0))  # Aside, so that what it is about stays in sight.

    def _close(self) -> None:
        self._menu = None
        self._window.refresh()
