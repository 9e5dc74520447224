"""A bank of mist or smoke, which cuts sight short and may drift."""

from collections.abc import Iterator
from math import cos, sin, tau
from typing import Annotated, Literal, get_args

from pydantic import Field

from hexaid.dice.rolls import Total
from hexaid.geometry.hexes import Hex
from hexaid.model.references import AreaId, Condition
from hexaid.rules.parts.base import Event, Scene, Watchful, mid_sentence, news
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.panels import Figure, PanelLine, PanelTable, length
from hexaid.rules.parts.setting import Setting
from hexaid.schema import AnyCase, Frozen

Wind = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]
WINDS: tuple[Wind, ...] = get_args(Wind)
_Drift = Annotated[float, Field(ge=-1e6, le=1e6)]


class MistState(Frozen):
    kind: Literal["mist"] = "mist"
    east: _Drift = 0
    south: _Drift = 0
    """How far it has drifted in all."""
    has_come: bool = False
    has_lifted: bool = False


class Mist(Watchful[MistState]):
    kind: Literal["mist"] = "mist"
    area: AreaId
    depth: Annotated[float, Field(ge=0, le=999)] = 3
    drifts: Annotated[float, Field(ge=0, le=999)] = 6
    towards: Annotated[Wind, AnyCase] | None = None
    """With none, it is diced for each turn."""
    when: Condition | None = None
    """With none, it is there from the start."""
    until: Condition | None = None

    def start(self) -> MistState:
        return MistState()

    def on(self, event: Event, state: MistState, scene: Scene) -> MistState:
        if state.has_lifted or not scene.setting.is_playing:
            return state
        if not self._is_there(state):
            if is_due := event == "change" and bool(scene.setting.truth(self.when or "")):
                scene.say(news(f"{self.name} covers {scene.setting.areas[self.area].name}."))
            return state.replace(has_come=is_due)
        if event == "change" and self.until is not None and scene.setting.truth(self.until):
            scene.say(news(f"{self.name} lifts."))
            return state.replace(has_lifted=True)
        return self._drifted(state, scene) if event == "turn-end" and self.drifts else state

    def _is_there(self, state: MistState) -> bool:
        return (self.when is None or state.has_come) and not state.has_lifted

    def _drifted(self, state: MistState, scene: Scene) -> MistState:
        lead = f"{self.name} drifts {length(scene.setting.board.scale, self.drifts)}"
        if self.towards:
            angle = WINDS.index(self.towards) / len(WINDS) * tau
            scene.say(news(f"{lead} {self.towards}."))
        else:
            throw = scene.dice.throw(
                Total(self.name, f"{self.name}: which way, as an hour?", 1, 12)
            )
            angle = throw.outcome / 12 * tau
            scene.say(news(f"{lead} towards {throw.outcome} o'clock.", throw))
        east, south = state.east + self.drifts * sin(angle), state.south - self.drifts * cos(angle)
        return state.replace(east=round(east, 3), south=round(south, 3))

    def hazes(self, state: MistState, setting: Setting) -> Iterator[Haze]:
        """It lies on whole hexes, as it is drawn."""
        if not self._is_there(state):
            return
        board = setting.board
        (x, y), (across, down) = board.grid.upright((state.east, state.south)), board.inch_factors
        step = Hex.containing((x / across, y / down))
        moved = (Hex(hex_.q + step.q, hex_.r + step.r) for hex_ in setting.area(self.area))
        yield Haze(mid_sentence(self.name), frozenset(h for h in moved if h in board), self.depth)

    def is_shown(self, state: MistState, setting: Setting) -> bool:
        """With no heading it has no line, but it is still on the map."""
        return self._is_there(state) and setting.holds(self.shown_when)

    def lines(self, state: MistState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if self.heading:
            yield PanelLine(f"{self.name}:", self._rule(setting.board.scale))

    def figures(self, state: MistState, setting: Setting) -> Iterator[Figure]:
        """On hexes it is painted with the ground."""
        yield from (haze.patch for haze in self.hazes(state, setting) if setting.board.scale)

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield f"{self.name}: {self._rule(setting.board.scale)}"

    def _rule(self, scale: float | None) -> str:
        way = self.towards or "by a d12 as a clock face"
        drift = f" It drifts {length(scale, self.drifts)} {way} as each turn ends."
        sight = f"sight through it is {length(scale, self.depth)} at most."
        return (sight if self.depth else "it blocks sight.") + drift * bool(self.drifts)
