"""The state of a game, and the view of it that one side may have."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from hexaid.board.board import Board, without_bridges
from hexaid.dice.sources import Luck
from hexaid.game.pending import Choice, Moving
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hexside
from hexaid.model.clock import Phase, Time
from hexaid.model.sketches import Sketch
from hexaid.model.units import Marker, Unit
from hexaid.rules.field import Field as Battlefield
from hexaid.rules.ground import Ground
from hexaid.rules.parts import AnyPartState
from hexaid.rules.parts.base import Part, Setting
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.smoke import Smoke, SmokeState, Stage
from hexaid.rules.parts.timed_roll import TimedRoll, TimedRollState
from hexaid.schema import Frozen, Id

Mode = Literal["aid", "set-up", "play", "over"]
"""In `aid`, hexaid answers questions and keeps no phases; the others are a whole game's stages."""


class Position(Frozen):
    """What a state and a view have in common."""

    scenario: Scenario
    mode: Mode = "aid"
    time: Time = Time()
    first: Id | None = None
    """The side that goes first this turn."""
    options: tuple[Id, ...] = ()
    units: dict[Id, Unit] = Field(default_factory=dict)
    markers: tuple[Marker, ...] = ()
    sketches: tuple[Sketch, ...] = ()
    parts: dict[Id, AnyPartState] = Field(default_factory=dict)
    rulings: dict[Id, Id] = Field(default_factory=dict)
    moving: Moving | None = None
    pending: Choice | None = None
    """A choice that the last command left to a player."""
    strict: bool = False
    """Refusals are final, hexaid rolls every die, and nothing is set by hand."""

    @cached_property
    def board(self) -> Board:
        """The scenario's, less any bridges that have been blown."""
        blown = self.marked("blown-bridge")
        return without_bridges(self.scenario.board, blown) if blown else self.scenario.board

    def marked(self, kind: str) -> frozenset[Hexside]:
        return frozenset(marker.hexside for marker in self.markers if marker.kind == kind)

    @property
    def sketch_turn(self) -> int:
        """The set-up has sketches of its own."""
        return 0 if self.mode == "set-up" else self.time.turn

    @property
    def sketches_now(self) -> list[Sketch]:
        return [sketch for sketch in self.sketches if sketch.turn == self.sketch_turn]

    @property
    def phase(self) -> Phase | None:
        return self.scenario.clock.phases[self.time.phase] if self.mode == "play" else None

    @property
    def acting_side(self) -> str | None:
        if self.mode == "set-up":
            return next(iter(self.scenario.clock.set_up[self.time.phase :]), None)
        if not (self.phase and self.phase.player):
            return None
        is_first = self.phase.player == "first"
        return next(side for side in self.scenario.sides if (side == self.first) == is_first)

    @cached_property
    def field(self) -> Battlefield:
        return Battlefield(self.ground, self.scenario.cards, self.units)

    def each_part(self) -> Iterator[tuple[str, Part[Any], Any]]:
        """The id, spec and state of each part that can be seen from here."""
        specs = self.scenario.parts
        return (
            (name, spec, self.parts[name]) for name, spec in specs.items() if name in self.parts
        )

    @cached_property
    def setting(self) -> Setting:
        stages = {
            name: spec.track[state.stage]
            for name, spec, state in self.each_part()
            if isinstance(spec, TimedRoll) and isinstance(state, TimedRollState)
        }
        return Setting(self.board, self.time.turn, self.rulings, stages)

    @cached_property
    def smoke(self) -> tuple[str, Smoke, SmokeState] | None:
        found = ((n, spec, state) for n, spec, state in self.each_part() if isinstance(spec, Smoke))
        return next(found, None)

    @property
    def smoke_stage(self) -> Stage | None:
        """None if the scenario has no smoke."""
        return self.smoke[1].stage(self.smoke[2], self.setting) if self.smoke else None

    @cached_property
    def ground(self) -> Ground:
        _, smoke, state = self.smoke or (None, None, None)
        ford = self.scenario.part(Ford)
        cloud = smoke.cloud(state, self.setting) if smoke and state else None
        combat = self.scenario.part(Combat)
        rules, fascines = self.scenario.rules, self.marked("fascine")
        return Ground(self.board, rules, self.rulings, smoke, cloud, ford, fascines, combat)


class View(Position):
    """What one side knows. It has no seed, and none of another side's secrets."""

    side: Id | None = None
    """None for what everybody round the table knows."""


class State(Position):
    luck: Luck

    @classmethod
    def new(cls, scenario: Scenario, seed: int) -> "State":
        rulings = scenario.all_rulings.items()
        return cls(
            scenario=scenario,
            units=scenario.muster(),
            parts={name: part.start() for name, part in scenario.parts.items()},
            rulings={name: ruling.default for name, ruling in rulings if ruling.options},
            luck=Luck(seed=seed),
        )

    def view(self, side: str | None = None) -> View:
        known = {name: self.__dict__[name] for name in Position.model_fields}
        known["units"] = {k: u for k, u in self.units.items() if not u.hidden or u.side == side}
        known["sketches"] = tuple(s for s in self.sketches if s.secret_of in (None, side))
        known["parts"] = {
            name: state for name, spec, state in self.each_part() if spec.secret_of in (None, side)
        }
        return View.model_construct(side=side, **known)
