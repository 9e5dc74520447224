"""The computer as an opponent and an adviser: when it has the panel, and what it marks."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from hexaid.ai import solo
from hexaid.ai.computer.levels import LEVEL_NAMES
from hexaid.app.blocks import Block, Text
from hexaid.app.menus import Item, Menu, as_printed
from hexaid.app.opponent.driver import Driver
from hexaid.app.opponent.suggesting import SuggestTool
from hexaid.app.opponent.watching import WatchTool
from hexaid.app.overlay import Overlay
from hexaid.app.playing.units import UnitsTool
from hexaid.app.session import Session
from hexaid.app.settings import PACES
from hexaid.app.tool import Tool
from hexaid.app.toolbox import Toolbox

Whose = Literal["yours", "its", "paused"]
"""Whose move it is, in a game with the computer."""


class Opponent:
    def __init__(
        self,
        session: Session,
        tools: Toolbox,
        choose: Callable[[str], None],
        active: Callable[[], Tool],
    ) -> None:
        self.session, self.choose, self._tools = session, choose, tools
        self.driver = Driver(session, self._is_held)
        self.adviser = SuggestTool(session, choose, tools, active)
        self._watch = WatchTool(session, choose, self.driver)
        session.advice_wanted.connect(self.adviser.suggest)

    def begin(self, computer: Collection[str], options: Sequence[str]) -> None:
        new_game = partial(solo.new_game, computer=computer, options=options)
        self.session.restart(new_game, self.play_on)

    @property
    def is_showing(self) -> bool:
        """Whether the computer's move is due, or its unit is still on its way."""
        scene = self.driver.scene
        is_busy = self.driver.is_due or (scene is not None and not scene.has_landed)
        return is_busy and not self.session.is_replay

    @property
    def tool(self) -> Tool | None:
        """The tool that takes the place of the Units tool, if any does."""
        if self.is_showing:
            return self._watch
        return self.adviser if self.adviser.is_open else None

    @property
    def move(self) -> Whose | None:
        if self.session.is_replay or not solo.computer_sides(self.session.history):
            return None
        if not self.driver.is_due:
            return "yours"
        return "paused" if self.driver.is_paused or self._is_held() else "its"

    def go_on(self) -> None:
        """Answer `N` in the computer's move. It never skips: one press too many ends a phase."""
        if self.move == "its":
            skip = as_printed("End")
            self.session.tell(f"It is the computer's move. Z pauses it, and {skip} skips ahead.")
        else:
            self.play_on()

    def pinned(self) -> list[Block]:
        view = self.session.view
        is_seated = self.session.history.computer and view.mode in ("set-up", "play")
        if is_seated and (reason := solo.why_not_played(view.scenario)):
            return [Text(reason, "warning")]
        is_aside = not isinstance(self._tools.chosen, UnitsTool) and not self._is_held()
        return self._watch.pinned() if is_aside and self.driver.is_due else []

    def marked(self, overlay: Overlay) -> Overlay:
        """The overlay with the computer's action, unless a choice waits for the person."""
        is_asking = self.session.view.pending and not self.is_showing
        is_hidden = is_asking or self.adviser.is_open or self._is_held()
        return overlay if is_hidden else replace(overlay, action=self.driver.marks)

    def menu(self, gesture: Callable[[Callable[[], None]], None]) -> Menu:
        def is_due() -> bool:
            return self.is_showing

        driver = self.driver
        paces = [self.session.preference(f"pace-{k}", k.capitalize(), "pace", k) for k in PACES]
        names = LEVEL_NAMES.items()
        levels = [self.session.preference(f"level-{k}", text, "level", k) for k, text in names]
        return Menu(
            "&Computer",
            [
                *self._tools.items("computer"),
                Item("suggest", "&Suggest a move", partial(gesture, self.adviser.suggest), ["I"]),
                None,
                Item("pause", "P&ause, or play on", driver.toggle, ["Z"], "Pause  Z", None, is_due),
                Item("step", "&One step", driver.step, ["Y"], is_enabled=is_due),
                Item("skip", "S&kip to my turn", driver.skip, ["End"], is_enabled=is_due),
                Menu("&Level", levels),
                Menu("Pa&ce", paces),
            ],
        )

    def play_on(self) -> None:
        self.choose("units")
        self.driver.play_on()

    def _is_held(self) -> bool:
        """Whether the person is at something that a move would disturb."""
        session = self.session
        is_busy = session.is_replay or session.asking or self._tools.spec.holds_computer
        return bool(is_busy or session.desktop.is_game_covered())
