"""A bank of mist or smoke on an open table, which cuts sight short and drifts."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field
from shapely.geometry.base import BaseGeometry

from hexaid.board.board import Board
from hexaid.board.landscape import landscape
from hexaid.dice.rolls import Total
from hexaid.geometry.hexes import Hex
from hexaid.model.references import AreaId, Condition
from hexaid.rules.parts.base import Event, Scene, Watchful, news
from hexaid.rules.parts.panels import Figure, PanelLine, PanelTable, Patch, inches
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
    """How many inches it has drifted in all."""
    has_lifted: bool = False


class MistBank(NamedTuple):
    name: str
    hexes: frozenset[Hex]
    shape: BaseGeometry
    """In inches."""
    depth: float

    @property
    def patch(self) -> Patch:
        return Patch(self.hexes, self.name, "smoke-light", wash=0.62)


class Mist(Watchful[MistState]):
    kind: Literal["mist"] = "mist"
    area: AreaId
    depth: Annotated[float, Field(ge=0, le=999)] = 3
    drifts: Annotated[float, Field(ge=0, le=999)] = 6
    towards: Annotated[Wind, AnyCase] | None = None
    """With none, it is diced for each turn."""
    until: Condition | None = None

    def start(self) -> MistState:
        return MistState()

    def on(self, event: Event, state: MistState, scene: Scene) -> MistState:
        if state.has_lifted or not scene.setting.is_playing:
            return state
        if event == "change" and self.until is not None and scene.setting.truth(self.until):
            scene.say(news(f"{self.name} lifts."))
            return state.replace(has_lifted=True)
        return self._drifted(state, scene) if event == "turn-end" and self.drifts else state

    def _drifted(self, state: MistState, scene: Scene) -> MistState:
        lead = f"{self.name} drifts {inches(self.drifts)}"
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

    def bank(self, state: MistState, setting: Setting) -> MistBank:
        """It lies on whole hexes, as it is drawn."""
        board = setting.board
        (x, y), (across, down) = board.grid.upright((state.east, state.south)), board.inch_factors
        step = Hex.containing((x / across, y / down))
        moved = (Hex(hex_.q + step.q, hex_.r + step.r) for hex_ in setting.area(self.area))
        hexes = frozenset(hex_ for hex_ in moved if hex_ in board)
        name = self.name.replace("The ", "the ", 1)
        return MistBank(name, hexes, _shape(board, hexes), self.depth)

    def is_shown(self, state: MistState, setting: Setting) -> bool:
        """With no heading it has no line, but it is still on the map."""
        return not state.has_lifted and setting.holds(self.shown_when)

    def lines(self, state: MistState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if self.heading:
            yield PanelLine(f"{self.name}:", self._rule())

    def figures(self, state: MistState, setting: Setting) -> Iterator[Figure]:
        yield self.bank(state, setting).patch

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield f"{self.name}: {self._rule()}"

    def _rule(self) -> str:
        way = self.towards or "by a d12 as a clock face"
        drift = f" It drifts {inches(self.drifts)} {way} as each turn ends." * bool(self.drifts)
        return f"sight through it is {inches(self.depth)} at most.{drift}"


@lru_cache(maxsize=16)
def _shape(board: Board, hexes: frozenset[Hex]) -> BaseGeometry:
    return landscape(board).shape_of(sorted(hexes))
