"""Whose view of a game with secrets is on the screen, and handing it over."""

from functools import partial

from hexaid.app.menus import Item, plain
from hexaid.app.session import Session
from hexaid.game import words
from hexaid.game.questions import to_move, wanted_side
from hexaid.game.state import View
from hexaid.model.forces import REFEREE


class Viewers:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.awaited: str | None = None
        """Whom the laptop is being passed to. Meanwhile the screen is covered."""
        session.handover_wanted.connect(self.hand_over)

    def listing(self) -> list[Item]:
        scenario = self._session.view.scenario
        sides = [*scenario.sides, REFEREE] if scenario.has_secrets else []
        return [
            Item("", plain(words.sentence(self.who(side))[:-1]), partial(self.hand_over, side))
            for side in (None, *sides)
        ]

    def pass_on(self) -> None:
        """Hand over to the side whose turn it is; or, if that is looking, to the next."""
        view = self._session.view
        sides = list(view.scenario.sides) or [REFEREE]
        others = [side for side in (wanted_side(view), *sides) if side and side != view.side]
        self.hand_over(others[0] if others else REFEREE)

    def hand_over(self, side: str | None) -> None:
        """Cover the screen for a side. The secrets go too, so nothing behind it can show them."""
        self.awaited = side
        self._session.look_as(None)

    def uncover(self, side: str | None) -> None:
        self.awaited = None
        is_known = side in (REFEREE, *self._session.view.scenario.sides)
        self._session.look_as(side if is_known else None)

    def follow(self, before: View | None, view: View) -> bool:
        """Hand over if the side that is looking has just had its go. Returns whether it has."""
        if self._session.history.computer:
            return False
        if view.scenario.hides_on_hexes:
            return self._leave_to_everybody(before, view)
        wanted = wanted_side(view)
        had_its_go = before and view.side and before.side == view.side == wanted_side(before)
        if is_due := bool(had_its_go and wanted not in (None, view.side)):
            self.hand_over(wanted)
        return is_due

    def _leave_to_everybody(self, before: View | None, view: View) -> bool:
        """On hexes a side needs its own view only to act, and the other's choices come between."""
        had_its_go = before and view.side and before.side == view.side == to_move(before)
        if is_due := bool(had_its_go and to_move(view) != view.side):
            self._session.look_as(None)
        return is_due

    def who(self, side: str | None) -> str:
        return words.viewer(self._session.view.replace(side=side))
