"""Who wins, and when the game ends early."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from hexaid.model.references import Condition
from hexaid.rules.parts.base import Event, Scene, Watchful
from hexaid.rules.parts.panels import Grid, Line
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Frozen


class Verdict(Frozen):
    when: Condition = ""
    text: str
    at_once: bool = False
    """It ends the game as soon as it is the first row that holds."""


class ResultState(Frozen):
    kind: Literal["result"] = "result"
    text: str = ""
    """Settled as the game ends, with nothing hidden."""


class Result(Watchful[ResultState]):
    IS_SINGLE: ClassVar[bool] = True

    kind: Literal["result"] = "result"
    name: str = "If the game ended now"
    rows: Annotated[tuple[Verdict, ...], Field(min_length=1)]
    """The first that holds is the result."""
    text: str = ""

    def start(self) -> ResultState:
        return ResultState()

    def on(self, event: Event, state: ResultState, scene: Scene) -> ResultState:
        if event == "game-end":
            return ResultState(text=self._verdict(scene.setting).text)
        if event == "change" and scene.setting.is_playing:
            if self._verdict(scene.setting).at_once:
                scene.end_game()
            return ResultState()  # The players may have gone on past the end.
        return state

    def standing(self, state: ResultState, setting: Setting) -> str:
        return state.text or self._verdict(setting).text

    def _verdict(self, setting: Setting) -> Verdict:
        return next(
            (row for row in self.rows if setting.holds(row.when)), Verdict(text="No result")
        )

    def lines(self, state: ResultState, setting: Setting) -> Iterator[Line | Grid]:
        lead = "Result" if state.text else self.lead(setting)
        yield Line(f"{lead}:", f"{self.standing(state, setting)}.")

    def lead(self, setting: Setting) -> str:
        return self.name + ", by what can be seen" * setting.may_miss_units

    def summary(self, setting: Setting) -> Iterator[str | Grid]:
        if self.text:
            yield self.text
