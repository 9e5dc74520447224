"""Darkness, which cuts sight short over the whole table."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from hexaid.model.references import Condition
from hexaid.rules.parts.base import Event, Scene, Watchful, news
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.panels import PanelLine, PanelTable, length
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Frozen


class NightState(Frozen):
    kind: Literal["night"] = "night"
    has_fallen: bool = False
    has_ended: bool = False


class Night(Watchful[NightState]):
    IS_SINGLE: ClassVar[bool] = True

    kind: Literal["night"] = "night"
    name: str = "Night"
    sight: Annotated[float, Field(ge=1, le=999)]
    when: Condition | None = None
    """With none, the game begins in the dark."""
    until: Condition | None = None

    def start(self) -> NightState:
        return NightState()

    def is_dark(self, state: NightState) -> bool:
        return (self.when is None or state.has_fallen) and not state.has_ended

    def on(self, event: Event, state: NightState, scene: Scene) -> NightState:
        setting = scene.setting
        if event != "change" or state.has_ended or not setting.is_playing:
            return state
        if not self.is_dark(state):
            if has_fallen := bool(setting.truth(self.when or "")):
                scene.say(news(f"Night falls: {self._rule(setting)}"))
            return NightState(has_fallen=has_fallen)
        if self.until is not None and setting.truth(self.until):
            scene.say(news("The night is over: darkness no longer limits sight."))
            return state.replace(has_ended=True)
        return state

    def hazes(self, state: NightState, setting: Setting) -> Iterator[Haze]:
        if self.is_dark(state):
            yield Haze("the dark", None, self.sight)

    def is_shown(self, state: NightState, setting: Setting) -> bool:
        return self.is_dark(state) and super().is_shown(state, setting)

    def lines(self, state: NightState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        yield PanelLine(f"{self.name}:", self._rule(setting))

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield f"{self.name}: {self._rule(setting)}"

    def _rule(self, setting: Setting) -> str:
        return f"nothing is seen beyond {length(setting.board.scale, self.sight)}."
