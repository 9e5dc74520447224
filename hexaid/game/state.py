"""The state of a game, and the view of it that one side may have."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from typing import Any, Literal, Self

from pydantic import Field

from hexaid.board.board import Board, without_bridges
from hexaid.dice.sources import DiceState
from hexaid.game.pending import Choice, Moving
from hexaid.game.plans import Plans
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.geometry.names import NamedHex
from hexaid.model.clock import PRELUDE, Phase, SetUpStep, Time
from hexaid.model.forces import REFEREE
from hexaid.model.sketches import Sketch
from hexaid.model.units import Marker, MudMarker, Unit, words_for
from hexaid.rules.hex_game.field import Field as Battlefield
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.open_table.measuring import is_in_sight, sight_across
from hexaid.rules.parts import AnyPartState
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.result import ResultState
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.setting import Exposure, Fact, Setting
from hexaid.rules.parts.smoke import Smoke, SmokeState, Stage
from hexaid.rules.parts.trigger import Trigger
from hexaid.rules.table import GameTable
from hexaid.schema import Frozen, Id

Mode = Literal["aid", "set-up", "play", "over"]
"""In `aid`, hexaid answers questions and keeps no phases; the others are a whole game's stages."""

_UNDER_THE_GROUND = frozenset({"scenario", "markers", "parts", "rulings", "smoke_screens"})
_UNDER_THE_FIELD = frozenset({"units", "time", "mode"})


class Position(Frozen):
    """What a state and a view have in common."""

    scenario: Scenario
    mode: Mode = "aid"
    time: Time = Time()
    first: Id | None = None
    """The side that goes first this turn; or, after a toss, that sets up first."""
    options: tuple[Id, ...] = ()
    units: dict[Id, Unit] = Field(default_factory=dict)
    markers: tuple[Marker, ...] = ()
    mud_markers: tuple[MudMarker, ...] = ()
    smoke_screens: tuple[NamedHex, ...] = ()
    masks: tuple[tuple[NamedHex, Id], ...] = ()
    """The markers of units that are hidden from here, and whose they are."""
    sketches: tuple[Sketch, ...] = ()
    parts: dict[Id, AnyPartState] = Field(default_factory=dict)
    rulings: dict[Id, Id] = Field(default_factory=dict)
    moving: Moving | None = None
    pending: Choice | None = None
    """A choice that the last command left to a player."""
    strict: bool = False
    """Refusals are final, hexaid rolls every die, and nothing is set by hand."""

    def replace(self, **changes: Any) -> Self:
        """It keeps the very same ground and field, unless they rest on what is changed."""
        changed = super().replace(**changes)
        if _UNDER_THE_GROUND.isdisjoint(changes):
            is_same_field = _UNDER_THE_FIELD.isdisjoint(changes)
            kept = ("board", "ground", "field") if is_same_field else ("board", "ground")
            old, new = vars(self), vars(changed)
            for name in kept:
                if name in old:
                    new[name] = old[name]
        return changed

    @cached_property
    def board(self) -> Board:
        """The scenario's, less any bridges that have been blown."""
        blown = self.marked("blown-bridge")
        return without_bridges(self.scenario.board, blown) if blown else self.scenario.board

    @property
    def table(self) -> GameTable:
        return self.scenario.table

    def marked(self, kind: str) -> frozenset[Hexside]:
        return frozenset(marker.hexside for marker in self.markers if marker.kind == kind)

    @property
    def last_turn(self) -> int:
        """Where an objective must be held, any turn from the clock's last on may be the last."""
        return max(self._clocks_last_turn, self.time.turn if self.scenario.hold else 0)

    @property
    def _clocks_last_turn(self) -> int:
        clock = self.scenario.clock
        return int(self.rulings[clock.turns_by]) if clock.turns_by else clock.turns

    @property
    def sketch_turn(self) -> int:
        """The set-up has sketches of its own."""
        return 0 if self.mode == "set-up" else self.time.turn

    @property
    def sketches_now(self) -> list[Sketch]:
        return [sketch for sketch in self.sketches if sketch.turn == self.sketch_turn]

    @property
    def phases(self) -> tuple[Phase, ...]:
        return PRELUDE if self.time.is_prelude else self.scenario.phases

    @property
    def phase(self) -> Phase | None:
        return self.phases[self.time.phase] if self.mode == "play" else None

    @property
    def set_up_steps(self) -> list[SetUpStep]:
        """Any fortifications first, side by side; then each side's other units."""
        clock, fortified = self.scenario.clock, self.scenario.fortified_sides
        order = sorted(clock.set_up, key=lambda side: clock.toss and side != self.first)
        return [*(SetUpStep(k, True) for k in order if k in fortified), *map(SetUpStep, order)]

    @property
    def set_up_step(self) -> SetUpStep | None:
        steps = self.set_up_steps[self.time.phase :] if self.mode == "set-up" else ()
        return next(iter(steps), None)

    @cached_property
    def acting_side(self) -> str | None:
        if self.mode == "set-up":
            return step.side if (step := self.set_up_step) else None
        if (phase := self.phase) and phase.kind == "flight":
            return self._next_to_fly()
        if not (phase and phase.player):
            return None
        is_first = phase.player == "first"
        return next(side for side in self.scenario.sides if (side == self.first) == is_first)

    def _next_to_fly(self) -> str | None:
        """The sides take turns to place an aircraft, for as long as both have one."""
        placed = Counter(unit.side for unit in self.units.values() if unit.is_aloft)
        waiting = {u.side for k, u in self.units.items() if u.can_fly and not self.is_awaited(k)}
        return min(waiting, key=lambda side: (placed[side], side != self.first), default=None)

    def is_reinforcement(self, unit_id: str) -> bool:
        return self._is_called(unit_id, self.scenario.reinforcements)

    def trigger_for(self, unit_id: str) -> Trigger | None:
        """The one that has called a unit up, if any has."""
        for _, part, state in self.each_part():
            has_fired = isinstance(part, Trigger) and state.fired_on is not None
            if isinstance(part, Trigger) and has_fired and self._is_called(unit_id, part.brings):
                return part
        return None

    def is_awaited(self, unit_id: str) -> bool:
        """Whether it is a reinforcement whose time has not come."""
        return self.is_reinforcement(unit_id) and not self.trigger_for(unit_id)

    def _is_called(self, unit_id: str, words: Collection[str]) -> bool:
        unit, cards = self.units[unit_id], self.scenario.cards
        return bool(words) and not words_for(unit_id, unit, cards[unit.card]).isdisjoint(words)

    def bars(self, unit_id: str, to: Hex | None = None) -> Iterator[str]:
        """Why the scenario's own rules keep a unit from moving: at all, or to a hex."""
        for name in (name for name in self.scenario.barring if name in self.parts):
            yield from self.scenario.parts[name].bars(self.parts[name], self.setting, unit_id, to)

    @cached_property
    def field(self) -> Battlefield:
        kind = phase.kind if (phase := self.phase) else None
        return Battlefield(self.ground, self.scenario.cards, self.units, self.time.turn, kind)

    def each_part(self) -> Iterator[tuple[str, Part[Any], Any]]:
        """The id, spec and state of each part that can be seen from here."""
        specs = self.scenario.parts
        return (
            (name, spec, self.parts[name]) for name, spec in specs.items() if name in self.parts
        )

    @cached_property
    def setting(self) -> Setting:
        scenario = self.scenario
        parts = {name: (spec, state) for name, spec, state in self.each_part()}

        def fact_of(name: str, setting: Setting) -> Fact:
            return parts[name][0].fact(parts[name][1], setting) if name in parts else Fact()

        return Setting(
            board=self.board,
            time=self.time,
            turn_word=scenario.clock.called,
            last_turn=self._clocks_last_turn,
            is_playing=self.mode in ("play", "aid"),
            is_under_way=self.mode == "play",
            is_over=self.mode == "over",
            keeps_units=scenario.table_kind.has_unit_rules and self.mode != "aid",
            has_points=scenario.part(Score) is not None,
            acting_side=self.acting_side,
            viewer=self.side if isinstance(self, View) else None,
            rulings=self.rulings,
            sides=scenario.sides,
            cards=scenario.cards,
            units=self.units,
            areas=scenario.areas,
            out_marks=frozenset(m for part in scenario.parts.values() for m in part.out_marks),
            secret_parts=frozenset(k for k, part in scenario.parts.items() if part.secret_of),
            fact_of=fact_of,
            exposure=cache(self._exposure),
            masks=self.masks,
            arrivals=self._awaited(),
            awaits_count=self.mode == "over"
            and any(isinstance(s, ResultState) and not s.text for s in self.parts.values()),
            unseen=self._unseen_sides(),
        )

    @cached_property
    def hazes(self) -> tuple[Haze, ...]:
        """The darkness, and each bank of mist or smoke that takes no dice."""
        known = (name for name in self.scenario.watchers if name in self.parts)
        parts = ((self.scenario.parts[name], self.parts[name]) for name in known)
        return tuple(haze for part, state in parts for haze in part.hazes(state, self.setting))

    @property
    def is_dark(self) -> bool:
        return any(haze.hexes is None for haze in self.ground.hazes)

    def _exposure(self, watcher: Hex, target: Hex) -> Exposure | None:
        line = self.board, self.scenario.tape, watcher, target
        if not is_in_sight(*line, self.hazes):
            return None
        return "cover" if sight_across(*line).cover else "open"

    def _awaited(self) -> frozenset[str]:
        """The words for the units that arrive later, or have only arrived in this turn."""
        return frozenset(
            word
            for name, part in self.scenario.parts.items()
            if isinstance(part, Trigger)
            and (getattr(self.parts.get(name), "fired_on", None) or self.time.turn)
            >= self.time.turn
            for word in part.brings
        )

    def _unseen_sides(self) -> frozenset[str]:
        """The sides that may have stands on the table which are not among `units`.

        A position that was opened from a post lacks those that the post did not show.
        """
        hiding = {k: side for k, side in self.scenario.sides.items() if side.hides_on_table}
        mustered = self.scenario.muster(self.options).items() if hiding else ()
        lacking = {unit.side for k, unit in mustered if k not in self.units}
        return frozenset(k for k, side in hiding.items() if side.withheld or k in lacking)

    @cached_property
    def smoke(self) -> tuple[str, Smoke, SmokeState] | None:
        found = ((n, spec, state) for n, spec, state in self.each_part() if isinstance(spec, Smoke))
        return next(found, None)

    @property
    def has_smoke_edge(self) -> bool:
        return self.smoke is not None and not self.smoke[1].area

    @property
    def unrolled_files(self) -> list[int]:
        """Those in which the smoke's edge is still to be rolled."""
        return self.smoke[1].unrolled_files(self.smoke[2], self.board) if self.smoke else []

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
        screens, hold = frozenset(self.smoke_screens), self.scenario.hold
        unused = self.scenario.board.halves if hold and not hold.half_hexes else frozenset()
        return Ground(
            board=self.board,
            base=rules,
            rulings=self.rulings,
            smoke=smoke,
            cloud=cloud,
            ford=ford,
            fascines=fascines,
            combat=combat,
            smoke_screens=screens,
            out_of_play=unused,
            hazes=self.hazes,
        )


class View(Position):
    """What one side knows. It has no seed, and none of another side's secrets."""

    side: Id | None = None
    """None for what everybody round the table knows."""

    def may_know(self, owner: str | None) -> bool:
        """Whether the viewer may know a secret of that side's. None's is no secret."""
        return owner is None or self.side in (owner, REFEREE)

    def is_veiled(self, side: str | None) -> bool:
        """Whether a side may have hidden units on the table that the viewer cannot see."""
        return not self.may_know(side) and self.scenario.sides[str(side)].hides_on_table

    def _unseen_sides(self) -> frozenset[str]:
        # It goes by the scenario, and so does not tell whether any unit is hidden now.
        sides = self.scenario.sides.items()
        shown = {unit.side for unit in self.units.values()}
        hidden = {
            k
            for k, side in sides
            if not self.may_know(k)
            and (side.hides_on_table or (side.hides != "no" and k not in shown))
        }
        return super()._unseen_sides() | hidden


class State(Position):
    luck: DiceState
    plans: Plans = Plans()

    @classmethod
    def new(cls, scenario: Scenario, seed: int) -> "State":
        return cls(
            scenario=scenario,
            mode="set-up" if scenario.table_kind.always_keeps_phases else "aid",
            units=scenario.muster(),
            parts={name: part.start() for name, part in scenario.parts.items()},
            rulings={name: ruling.default for name, ruling in scenario.switches.items()},
            luck=DiceState(seed=seed),
        )

    def view(self, side: str | None = None) -> View:
        def may_know(owner: str | None) -> bool:
            return owner is None or side in (owner, REFEREE)

        known = self.field_values() | {"side": side}
        del known["luck"], known["plans"]
        if unseen := {k: u for k, u in self.units.items() if u.hidden and not may_know(u.side)}:
            known["units"] = {k: unit for k, unit in self.units.items() if k not in unseen}
        # Their order must tell nothing.
        known["masks"] = tuple(sorted((*self.masks, *self._masks_of(unseen.values()))))
        known["sketches"] = tuple(sketch for sketch in self.sketches if may_know(sketch.secret_of))
        known["parts"] = {
            name: spec.seen_by(state, side, unseen)
            for name, spec, state in self.each_part()
            if may_know(spec.secret_of)
        }
        view = View.unchecked(known)
        if view.parts == self.parts:
            vars(view).update(board=self.board, ground=self.ground)
            if not unseen:
                vars(view).update(field=self.field)
        return view

    def as_known_to(self, side: str) -> Position:
        """What a side's orders are judged by, so that no hidden unit ever refuses one."""
        return self.view(side) if self.scenario.hides_on_hexes else self

    def _masks_of(self, unseen: Iterable[Unit]) -> list[tuple[Hex, str]]:
        # Markers that came one by one would tell which were placed first.
        setting_up = self.acting_side if self.mode == "set-up" else None
        return [
            (unit.hex, unit.side)
            for unit in unseen
            if unit.hex
            and not unit.destroyed
            and not unit.aboard
            and unit.side != setting_up
            and self.scenario.sides[unit.side].hides == "markers"
        ]
