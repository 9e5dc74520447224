"""The answer panel while it is the computer's move."""

from collections.abc import Callable, Iterator

from hexaid.ai.computer.levels import LEVEL_NAMES
from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Palette,
    Swatch,
    Text,
    Verdict,
    log_rows,
)
from hexaid.app.menus import as_printed
from hexaid.app.opponent.animation import Animation
from hexaid.app.opponent.driver import Driver
from hexaid.app.recap.recap import recap
from hexaid.app.session import Session
from hexaid.app.settings import PACES
from hexaid.app.tool import Pointer, Tool
from hexaid.game.questions import phase_name, to_move

_RECENT_ACTIONS = 20
"""If it plays both sides, no phase of the person's ever closes the list."""


class WatchTool(Tool):
    """Its buttons come first, so that they stay under the mouse while the words change."""

    def __init__(self, session: Session, choose: Callable[[str], None], driver: Driver) -> None:
        super().__init__(session, choose)
        self._driver = driver

    def click(self, pointer: Pointer) -> None:
        self.session.tell("It is the computer's move. Meanwhile, S checks a line of sight.")

    def escape(self) -> None: ...

    def blocks(self) -> list[Block]:
        driver, history = self._driver, self.session.history
        skip = "Skip to my turn" if history.is_solo else "Skip the turn"
        buttons = [
            Button(
                "Play on (Z)" if driver.is_paused else "Pause (Z)",
                driver.toggle,
                driver.is_paused,
            ),
            Button("Step (Y)", driver.step),
            Button(f"{skip} ({as_printed('End')})", driver.skip),
        ]
        is_told = (
            driver.scene and driver.scene.has_landed and driver.scene.action is self.session.last
        )
        earlier = history.up_to(len(history.done) - 1) if is_told else history
        return [
            Buttons(buttons),
            pace_block(self.session),
            *self._now(),
            *recap(earlier, "Before that", None if history.is_solo else _RECENT_ACTIONS),
        ]

    def pinned(self) -> list[Block]:
        """What stays on show over another tool."""
        scene = self._driver.scene
        return [Text(f"Computer: {scene.why or scene.title}" if scene else "Computer: …")]

    def _now(self) -> Iterator[Block]:
        driver, side = self._driver, to_move(self.view)
        if driver.trouble:
            yield Verdict("The computer has stopped", "bad")
            yield Text(f"{driver.trouble} “Play on” tries again.")
            yield Buttons([Button("Take over its side…", lambda: self.choose("computer"))])
        elif driver.scene:
            yield from _scene_blocks(driver.scene)
        else:
            yield Text(phase_name(self.view), "heading")
            who = f"the {self.view.scenario.sides[side].name}" if side else "on"
            waiting = f"The computer is ready to play {who}"
            yield Verdict(waiting if driver.is_paused else "The computer is thinking…", "pick")


def level_block(session: Session) -> Block:
    swatches = [Swatch(level, name) for level, name in LEVEL_NAMES.items()]
    return Palette(swatches, [session.settings.level], lambda k: session.prefer(level=k), 3)


def pace_block(session: Session) -> Block:
    swatches, chosen = [Swatch(pace, pace.capitalize()) for pace in PACES], [session.settings.pace]
    return Palette(swatches, chosen, lambda pace: session.prefer(pace=pace), len(PACES))


def _scene_blocks(scene: Animation) -> Iterator[Block]:
    yield Text(scene.title, "heading")
    if scene.why:
        yield Verdict(scene.why.removesuffix("."), "pick")
    if scene.has_landed and not (scene.why and scene.before.mode == "set-up"):
        lines = scene.action.lines(scene.before.side)
        yield log_rows(lines)
