"""Whose view of a game with secrets is on the screen, and handing it over."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from hexaid.game import words
from hexaid.game.questions import wanted_side
from hexaid.game.state import View
from hexaid.gui.cover import Cover
from hexaid.gui.menus.actions import Item, Menu
from hexaid.gui.widgets import plain
from hexaid.model.forces import REFEREE

if TYPE_CHECKING:
    from hexaid.gui.window import Window


class Viewers:
    def __init__(self, window: "Window") -> None:
        self._window, self._session = window, window.session
        self.cover, self.stack = Cover(self._uncover), QStackedWidget()
        self.stack.addWidget(self.cover)
        self._session.handover_wanted.connect(self.hand_over)

    def menu(self) -> Menu:
        return Menu("&Whose view", [], self.listing)

    def listing(self) -> list[Item]:
        scenario = self._session.view.scenario
        sides = [*scenario.sides, REFEREE] if scenario.has_secrets else []
        return [
            Item("", plain(words.sentence(self._who(side))[:-1]), partial(self.hand_over, side))
            for side in (None, *sides)
        ]

    def pass_on(self) -> None:
        """To the side whose turn it is; or, if that is looking, to the next."""
        view = self._session.view
        sides = list(view.scenario.sides) or [REFEREE]
        others = [side for side in (wanted_side(view), *sides) if side and side != view.side]
        self.hand_over(others[0] if others else REFEREE)

    def hand_over(self, side: str | None) -> None:
        """The secrets go before the cover comes, so nothing behind it can show them."""
        self._session.look_as(None)
        if side:
            self.stack.setCurrentWidget(self.cover)
            self.cover.wait_for(side, self._who(side))

    def follow(self, before: View | None, view: View) -> bool:
        """Hand over if the side that is looking has just had its go."""
        wanted = wanted_side(view)
        had_its_go = before and view.side and before.side == view.side == wanted_side(before)
        if is_due := bool(had_its_go and wanted not in (None, view.side)):
            self.hand_over(wanted)
        return is_due

    def _uncover(self, side: str | None) -> None:
        self._session.look_as(
            side if side in (REFEREE, *self._session.view.scenario.sides) else None
        )
        self.stack.setCurrentIndex(1)
        self._window.map.setFocus()

    def _who(self, side: str | None) -> str:
        return words.viewer(self._session.view.replace(side=side))
