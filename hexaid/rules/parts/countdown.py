"""A number of turns that must pass: fixed or diced, and perhaps without a break."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hexaid.dice.rolls import Total
from hexaid.dice.spans import DiceName, count_and_sides
from hexaid.errors import InputError
from hexaid.model.log import Entry
from hexaid.model.references import Condition
from hexaid.rules.parts.base import Event, Scene, Watchful, news
from hexaid.rules.parts.panels import PanelButton, PanelLine, PanelTable
from hexaid.rules.parts.setting import Fact, Setting
from hexaid.schema import Count, Frozen


class CountdownState(Frozen):
    kind: Literal["countdown"] = "countdown"
    turns: Count | None = None
    """How many there are to be, once they have been diced for."""
    counted: tuple[Count, ...] = ()
    told: tuple[Count, bool] | None = None
    """The last turn of which the players said whether it counts, and what they said."""


class Countdown(Watchful[CountdownState]):
    kind: Literal["countdown"] = "countdown"
    turns: Annotated[int, Field(ge=1, le=999)] = 1
    dice: DiceName | None = None
    """Rolled as play begins, in place of `turns`."""
    when: Condition = ""
    """A turn counts as soon as this holds in it."""
    unbroken: bool = False
    """Then it is tested as each turn ends, and a turn that fails starts the count again."""
    text: str = ""

    def start(self) -> CountdownState:
        return CountdownState()

    def fact(self, state: CountdownState, setting: Setting) -> Fact:
        return Fact(1) if self._is_done(state) else setting.waits_on(self.when)

    def on(self, event: Event, state: CountdownState, scene: Scene) -> CountdownState:
        setting = scene.setting
        if not setting.is_playing or self._is_done(state):
            return state
        if self.dice and state.turns is None:
            owner = setting.sides.get(self.secret_of or "")
            prompt = f"{self.name}.{f' Only the {owner.name} may see this.' if owner else ''}"
            throw = scene.dice.throw(Total(self.name, prompt, *count_and_sides(self.dice)))
            scene.say(Entry.of(f"{self.name}: {throw.outcome}.", throw))
            state = state.replace(turns=throw.outcome)
        is_now = event == ("turn-end" if self.unbroken else "change")
        if not is_now or setting.turn in state.counted:
            return state
        if self._holds(state, setting):
            state = state.replace(counted=(*state.counted, setting.turn))
            if self.unbroken:
                scene.say(news(f"{self.name}: {self._count(state)}."))
        elif self.unbroken and state.counted:
            scene.say(news(f"{self.name}: the run is broken."))
            state = state.replace(counted=())
        return state

    def press(self, action: str, state: CountdownState, scene: Scene) -> CountdownState:
        if action not in ("holds", "fails") or not self._is_asked(state, scene.setting):
            raise InputError(f"hexaid can count this by itself: {self.name}")
        scene.say(f"On the table: {self.name} {action} in this turn.")
        return state.replace(told=(scene.setting.turn, action == "holds"))

    def due(self, state: CountdownState, setting: Setting) -> str | None:
        """A run must not break merely because nobody was asked."""
        is_told = state.told is not None and state.told[0] == setting.turn
        is_at_stake = self.unbroken and state.counted and self._is_asked(state, setting)
        return f"{self.name}: say if it still holds" if is_at_stake and not is_told else None

    def _holds(self, state: CountdownState, setting: Setting) -> bool:
        truth = setting.truth(self.when)
        return state.told == (setting.turn, True) if truth is None else truth

    def _is_asked(self, state: CountdownState, setting: Setting) -> bool:
        """Whether only the players can tell if this turn counts."""
        is_unsure = self.fact(state, setting).least is not None
        is_open = setting.is_playing and setting.turn not in state.counted
        return is_open and bool(setting.untracked) and is_unsure

    def _is_done(self, state: CountdownState) -> bool:
        return len(state.counted) >= (state.turns or self.turns)

    def _count(self, state: CountdownState) -> str:
        return f"{len(state.counted)} of {state.turns or self.dice or self.turns} turns"

    def lines(self, state: CountdownState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        holds = bool(
            self.unbroken
            and not self._is_done(state)
            and setting.is_playing
            and self._holds(state, setting)
        )
        text = f"{self._count(state)}.{' It holds now.' * holds}"
        actions, is_due = [], bool(self.due(state, setting))
        if self._is_asked(state, setting):
            yes, no = PanelButton("It holds", "holds"), PanelButton("It fails", "fails")
            actions = [no] if holds else [yes, no] if is_due else [yes]
            question = f" {self.text} Some stands are not on the map: does this turn count?"
            text = " ".join((text + question * (not holds)).split())
        yield PanelLine(f"{self.name}:", text, actions, holds or is_due)

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield (
            f"{self.name}: {self.dice or self.turns} turns{' running' * self.unbroken}. {self.text}"
        )
