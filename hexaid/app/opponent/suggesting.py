"""Suggest a move: the computer's advice, for a person to take or leave."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hexaid.ai import solo
from hexaid.ai.computer.player import Computer
from hexaid.ai.players import Advice, formality
from hexaid.app.blocks import Block, Button, Buttons, Text, Verdict
from hexaid.app.opponent.thinking import Answer, Thinker, fault_text
from hexaid.app.overlay import Overlay
from hexaid.app.playing import unit_panel
from hexaid.app.playing.units import UnitsTool
from hexaid.app.recap import captions
from hexaid.app.session import IN_REPLAY, Session
from hexaid.app.tool import Pointer, Tool
from hexaid.app.toolbox import Toolbox
from hexaid.dice.sources import fresh_seed
from hexaid.game import words
from hexaid.game.questions import to_move
from hexaid.game.state import View
from hexaid.geometry.hexes import Point


class SuggestTool(Tool):
    """It stands in front of the Units tool for as long as the game stays as it was asked about."""

    def __init__(
        self,
        session: Session,
        choose: Callable[[str], None],
        tools: Toolbox,
        active: Callable[[], Tool],
    ) -> None:
        """`active` gives the tool that has the gestures: this one, only while it is open."""
        super().__init__(session, choose)
        self._tools, self._active, self._thinker = tools, active, Thinker(session.desktop)
        self._salt = fresh_seed()  # Kept, so that asking twice gives the same advice.
        self._asked_of: View | None = None
        self._unit: str | None = None
        self._answer: Advice | str | None = None

    @property
    def is_open(self) -> bool:
        return self._asked_of is self.view

    def suggest(self) -> None:
        if reason := self._why_not():
            self.session.tell(reason)
            return
        unit, side = self._tools.chosen.selected, to_move(self.view)
        is_its_own = unit and self.view.units[unit].side == side and not self.view.pending
        self.choose("units")
        self._ask(unit if is_its_own else None)

    def close(self) -> None:
        self._asked_of = None
        self._thinker.drop()

    def _why_not(self) -> str | None:
        view, side = self.view, to_move(self.view)
        if self.session.is_replay:
            return IN_REPLAY
        if side in solo.computer_sides(self.session.history):
            return "It is the computer's move."
        if reason := solo.why_no_advice(view):
            return reason
        if view.mode == "aid":
            return "A suggestion needs the phases to be kept. Press G to play the whole game."
        if view.mode == "over":
            return "The game is over."
        return None

    def _ask(self, unit: str | None) -> None:
        self._asked_of, self._unit, self._answer = self.view, unit, None
        if side := to_move(self.view):
            player, view = Computer(self._salt, "expert"), self.session.history.state.view(side)
            think = (
                partial(player.advise_unit, view, unit) if unit else partial(player.advise, view)
            )
            self._thinker.ask(think, self._take)
        else:
            self._answer = Advice(formality(self.view), "Nobody has anything to decide just now.")
        self.refresh()

    def _take(self, answer: Answer) -> None:
        if not isinstance(answer, Exception):
            self._answer = answer
            self.refresh()
        elif self.is_open:
            self.close()
            self.session.tell(f"There is no suggestion, because of {fault_text(answer)}.")

    # Gestures

    def follow(self, is_rolled: bool = False) -> None:
        if isinstance(self._answer, Advice):
            self.close()
            self._tools.of_kind(UnitsTool).select(None)
            (self.session.roll if is_rolled else self.session.do)(self._answer.command)

    def roll(self) -> None:
        self.follow(is_rolled=True)

    def enter(self, pointer: Pointer | None) -> None:
        self.follow()

    def click(self, pointer: Pointer) -> None:
        self._behind().click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        return pointer.unit is not None and self._behind().grab(pointer)

    def drag(self, point: Point, pointer: Pointer | None) -> None:
        self._behind().drag(point, pointer)

    def die(self, face: int) -> None:
        self._behind().die(face)

    def escape(self) -> None:
        self.close()
        self.refresh()

    def _behind(self) -> Tool:
        self.close()
        return self._active()

    # What is shown

    def overlay(self) -> Overlay:
        plain = unit_panel.overlay(self.view, None, by_hand=False)
        if isinstance(self._answer, Advice):
            return replace(plain, action=captions.marks(self.view, self._answer.command))
        return replace(plain, rings={self._unit: "pick"} if self._unit else {})

    def blocks(self) -> list[Block]:
        return list(self._blocks())

    def _blocks(self) -> Iterator[Block]:
        answer, back = self._answer, Button("No, thanks (Esc)", self.escape)
        yield Text("The computer suggests", "heading")
        if isinstance(answer, Advice):
            yield Verdict(captions.title(self.view, answer.command), "good")
            yield Text(words.sentence(answer.why))
            yield Buttons([Button("Do it (Enter)", self.follow, True), back])
        elif answer is not None and self._unit:
            yield Verdict(f"{self.view.field.name(self._unit)}: nothing for now", "maybe")
            yield Text(words.sentence(answer))
            yield Buttons([Button("Suggest for any unit", partial(self._ask, None), True), back])
        else:
            yield Verdict("Thinking…", "pick")
            yield Buttons([back])
