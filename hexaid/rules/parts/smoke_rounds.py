"""Smoke that one side lays during play, from guns that are off the table."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from hexaid.board.board import Board
from hexaid.errors import InputError, unknown
from hexaid.geometry.hexes import Hex
from hexaid.geometry.names import NamedHex
from hexaid.model.references import Condition, SideId
from hexaid.rules.parts.base import Event, Scene, Watchful, news
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.panels import Figure, PanelButton, PanelLine, PanelTable, length
from hexaid.rules.parts.setting import Setting
from hexaid.schema import Count, Frozen

_ROUNDING = 1e-6


class Burst(Frozen):
    hex: NamedHex
    last_turn: Count


class SmokeRoundsState(Frozen):
    kind: Literal["smoke-rounds"] = "smoke-rounds"
    used: Count = 0
    bursts: tuple[Burst, ...] = ()
    """Those that have not cleared yet."""
    is_aiming: bool = False


class SmokeRounds(Watchful[SmokeRoundsState]):
    kind: Literal["smoke-rounds"] = "smoke-rounds"
    side: SideId
    rounds: Annotated[int, Field(ge=1, le=99)] = 2
    radius: Annotated[float, Field(ge=0, le=24)] = 1
    turns: Annotated[int, Field(ge=1, le=999)] = 2
    """How long a round lasts, counting the turn in which it is laid."""
    when: Condition = ""

    def start(self) -> SmokeRoundsState:
        return SmokeRoundsState()

    def can_lay(self, state: SmokeRoundsState, setting: Setting) -> bool:
        is_its_phase = setting.is_playing and (
            setting.acting_side == self.side or not setting.is_under_way
        )
        return is_its_phase and state.used < self.rounds and setting.holds(self.when)

    def on(self, event: Event, state: SmokeRoundsState, scene: Scene) -> SmokeRoundsState:
        if event == "phase-start":
            return state.replace(is_aiming=False)
        if event != "turn-end":
            return state
        left = tuple(burst for burst in state.bursts if burst.last_turn > scene.setting.turn)
        if left != state.bursts:
            scene.say(news(f"{self.name}: {'some of ' * bool(left)}the smoke clears."))
        return state.replace(bursts=left, is_aiming=False)

    def press(self, action: str, state: SmokeRoundsState, scene: Scene) -> SmokeRoundsState:
        setting, (verb, _, place) = scene.setting, action.partition(" ")
        if verb not in (known := ("aim", "cancel", "lay")):
            raise InputError(unknown("action", verb, known))
        if verb == "cancel":
            return state.replace(is_aiming=False)
        if not self.can_lay(state, setting):
            raise InputError(f"the {setting.sides[self.side].name} cannot lay smoke now")
        if verb == "aim":
            return state.replace(is_aiming=True)
        burst = Burst(hex=setting.board.find(place), last_turn=setting.turn + self.turns - 1)
        where = setting.board.label(burst.hex)
        scene.say(news(f"Smoke falls on {where}, until the end of turn {burst.last_turn}."))
        return SmokeRoundsState(used=state.used + 1, bursts=(*state.bursts, burst))

    def covers(self, board: Board, centre: Hex) -> list[Hex]:
        if not board.scale:
            return board.near(centre, int(self.radius))
        near = board.near(centre, ceil(self.radius / board.scale * 1.2))
        return [h for h in near if board.inches_between(centre, h) <= self.radius + _ROUNDING]

    def hazes(self, state: SmokeRoundsState, setting: Setting) -> Iterator[Haze]:
        if hexes := frozenset(h for b in state.bursts for h in self.covers(setting.board, b.hex)):
            yield Haze("the smoke", hexes, 0)

    def click(self, state: SmokeRoundsState) -> str | None:
        return "lay" if state.is_aiming else None

    def clicked_by(self, state: SmokeRoundsState) -> str | None:
        return self.side if state.is_aiming else None

    def is_shown(self, state: SmokeRoundsState, setting: Setting) -> bool:
        """Its buttons are the only way to lay it, so it needs no heading."""
        return bool(state.used < self.rounds or state.bursts) and setting.holds(self.shown_when)

    def lines(self, state: SmokeRoundsState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if state.is_aiming:
            cancel = PanelButton("Cancel", "cancel")
            yield PanelLine(f"{self.name}:", "click the map where it falls.", [cancel], True)
        else:
            text = f"the {setting.sides[self.side].name} have {self.rounds - state.used} left."
            buttons = [PanelButton("Lay smoke", "aim")] * self.can_lay(state, setting)
            yield PanelLine(f"{self.name}:", text, buttons)

    def figures(self, state: SmokeRoundsState, setting: Setting) -> Iterator[Figure]:
        """On hexes it is painted with the ground."""
        yield from (haze.patch for haze in self.hazes(state, setting) if setting.board.scale)

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        yield (
            f"{self.name}: the {setting.sides[self.side].name} have {self.rounds}. Each blocks "
            f"sight within {length(setting.board.scale, self.radius)} of where it falls, and is "
            f"gone after {self.turns} turn{'s' * (self.turns > 1)}."
        )
