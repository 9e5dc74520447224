"""The state of a game, and the view of it that one side may have."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from hexaid.board.board import Board
from hexaid.dice.sources import Luck
from hexaid.game.scenario import Scenario
from hexaid.geometry.names import NamedHex
from hexaid.model.clock import Time
from hexaid.model.units import Unit
from hexaid.rules.ground import Ground
from hexaid.rules.parts import AnyPartState
from hexaid.rules.parts.base import Part, Setting
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.smoke import Smoke, SmokeState, Stage
from hexaid.rules.parts.timed_roll import TimedRoll, TimedRollState
from hexaid.schema import Frozen, Id


class FacingChoice(Frozen):
    """A vehicle has ended its move in smoke, and its player may roll to turn it."""

    kind: Literal["facing"] = "facing"
    name: str
    hex: NamedHex
    facing: str
    """The compass point of its last step."""


class Position(Frozen):
    """What a state and a view have in common."""

    scenario: Scenario
    time: Time = Time()
    units: dict[Id, Unit] = Field(default_factory=dict)
    parts: dict[Id, AnyPartState] = Field(default_factory=dict)
    rulings: dict[Id, Id] = Field(default_factory=dict)
    pending: FacingChoice | None = None
    """A choice that the last command left to a player. Any other command declines it."""
    strict: bool = False
    """Refusals are final."""

    @property
    def board(self) -> Board:
        return self.scenario.board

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
        _, ford = self.scenario.part_of_kind(Ford) or (None, None)
        cloud = smoke.cloud(state, self.setting) if smoke and state else None
        return Ground(self.board, self.scenario.rules, self.rulings, smoke, cloud, ford)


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
            units={
                unit_id: unit
                for side_id, side in scenario.sides.items()
                for unit_id, unit in side.muster(side_id)
            },
            parts={name: part.start() for name, part in scenario.parts.items()},
            rulings={name: ruling.default for name, ruling in rulings if ruling.options},
            luck=Luck(seed=seed),
        )

    def misfits(self) -> Iterator[str]:
        """Where a state that was read from a file does not fit its own scenario."""
        scenario = self.scenario
        if {k: p.kind for k, p in self.parts.items()} != {
            k: p.kind for k, p in scenario.parts.items()
        }:
            yield "its parts are not the scenario's"
            return
        for name, spec, state in self.each_part():
            if not spec.fits(state):
                yield f"the part '{name}' is in an impossible state"
        rulings = {name: r.options for name, r in scenario.all_rulings.items() if r.options}
        if self.rulings.keys() != rulings.keys() or any(
            option not in rulings[name] for name, option in self.rulings.items()
        ):
            yield "its rulings are not the scenario's"
        if self.time.phase >= len(scenario.clock.phases):
            yield "its phase is not on the clock"
        for name, unit in self.units.items():
            is_known = unit.card in scenario.cards and unit.side in scenario.sides
            if not is_known or (unit.hex and unit.hex not in self.board):
                yield f"the unit '{name}' has no card, no side or no such hex"

    def view(self, side: str | None = None) -> View:
        known = {name: self.__dict__[name] for name in Position.model_fields}
        known["units"] = {k: u for k, u in self.units.items() if not u.hidden or u.side == side}
        known["parts"] = {
            name: state for name, spec, state in self.each_part() if spec.secret_of in (None, side)
        }
        return View.model_construct(side=side, **known)
