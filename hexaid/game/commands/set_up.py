"""Choosing the forces, and putting them on the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from hexaid.errors import InputError, unknown
from hexaid.game import deployment, fortifying
from hexaid.game.act import Act, change, known_unit, require_on_map
from hexaid.game.arrivals import is_off_the_map
from hexaid.game.command import Command
from hexaid.game.deployment import first_facing
from hexaid.game.initiative import toss
from hexaid.game.pending import InitiativeChoice
from hexaid.game.state import Position
from hexaid.geometry.hexes import Compass
from hexaid.geometry.names import NamedHex, NamedSide
from hexaid.model.clock import Time
from hexaid.model.log import Entry
from hexaid.rules.hex_game.stacking import excess_with


@dataclass(frozen=True)
class BeginSetUp(Command):
    """Start keeping the whole game, phase by phase."""

    kind = "begin-set-up"
    label = "begin the set-up"

    def run(self, act: Act) -> None:
        if not act.state.scenario.clock.set_up:
            raise InputError(f"{act.state.scenario.title} has no set-up")
        if act.state.mode != "aid":
            raise InputError("the phases are already being kept")
        if act.state.time.turn > 1:
            act.object_that(f"it is already turn {act.state.time.turn}")
        act.set(mode="set-up", time=Time(turn=act.state.time.turn))
        act.log("Set-up begins.")
        if act.state.scenario.clock.toss:
            act.set(pending=InitiativeChoice(winner=toss(act)))


@dataclass(frozen=True)
class DropPhases(Command):
    """Go back to answering questions, with the units where they are."""

    kind = "drop-phases"
    label = "stop keeping the phases"
    is_by_hand = True

    def run(self, act: Act) -> None:
        if act.state.table.always_keeps_phases:
            raise InputError("on an open table the phases are always kept")
        act.set(mode="aid", time=Time(turn=act.state.time.turn), moving=None)
        act.log("The phases are no longer kept.")


@dataclass(frozen=True)
class ChooseOptions(Command):
    options: Sequence[str]
    kind = "choose-options"
    label = "choose balance options"

    def run(self, act: Act) -> None:
        state, known = act.state, act.state.scenario.options
        for name in self.options:
            if name not in known:
                raise InputError(unknown("balance option", name, known))
        chosen = tuple(name for name in known if name in self.options)
        for one, other in combinations(chosen, 2):
            if known[one].clashes_with(known[other]):
                raise InputError(f"the options {one} and {other} change the same units: choose one")
        if state.mode in ("play", "over"):
            act.object_that("the game has begun")
        units = {k: state.units.get(k, unit) for k, unit in state.scenario.muster(chosen).items()}
        units = {
            k: u.replace(aboard=None) if u.aboard and u.aboard not in units else u
            for k, u in units.items()
        }
        act.set(options=chosen, units=units, moving=None)
        act.log(f"Balance options: {'; '.join(known[name].text for name in chosen) or 'none'}.")
        if state.mode == "set-up":
            _reopen_set_up(act, {unit.side for k, unit in units.items() if k not in state.units})


@dataclass(frozen=True)
class Deploy(Command):
    """Set a unit up in a hex, or aboard a transport that is there."""

    unit: str
    hex: NamedHex
    aboard: str | None = None
    hexside: NamedSide | None = None
    """For wire: a side of the hex. If none is given, it is one that faces the enemy."""
    facing: Compass | None = None
    """For a vehicle. With none, it keeps its facing, or faces away from its own edge."""
    kind = "deploy"
    label = "set up a unit"

    @property
    def actor(self) -> str:
        return self.unit

    def describe(self, view: Position) -> str:
        where = f"aboard {view.field.name(self.aboard)}," if self.aboard else "in"
        return f"Set up {where} {view.board.label(self.hex)}"

    def run(self, act: Act) -> None:
        require_on_map(act, self.hex)
        unit = known_unit(act, self.unit)
        state = act.state.as_known_to(unit.side)
        name, label = state.field.name(self.unit), state.board.label(self.hex)
        if state.mode != "set-up" or state.acting_side != unit.side:
            act.object_that(
                f"it is not the turn of the {state.scenario.sides[unit.side].name} to set up",
                unit.secret_of,
            )
        if not unit.hex and self.unit not in deployment.to_set_up(state, unit.side):
            is_next = state.set_up_step and state.set_up_step.is_for_fortifications
            is_next = is_next and not is_off_the_map(state, self.unit)
            when = "sets up after the fortifications" if is_next else "arrives later"
            act.object_that(f"{name} {when}", unit.secret_of)
        side = fortifying.side_for(state, self.unit, self.hex, self.hexside)
        if unit.layer == "obstacle":
            for reason in fortifying.against_placing(state, self.unit, side or self.hex):
                act.object_that(reason, unit.secret_of)
        if self.aboard:
            transport = known_unit(act, self.aboard)
            if transport.hex != self.hex or self.aboard == self.unit or transport.aboard:
                raise InputError(f"{state.field.name(self.aboard)} is not in {label} to be boarded")
            for reason in deployment.against_carrying(state, self.aboard, self.unit):
                act.object_that(reason, unit.secret_of)
            if (
                not state.field.card(self.unit).is_soldier
                or not state.field.card(self.aboard).is_vehicle
            ):
                raise InputError("only a soldier can board, and only a vehicle can be boarded")
        else:
            if self.hex not in deployment.zone(state, self.unit):
                act.object_that(
                    f"{name} sets up {deployment.zone_name(state, self.unit)}", unit.secret_of
                )
            if state.table.has_stacking and excess_with(state.field, self.unit, self.hex):
                act.object_that(f"{label} would be overstacked", unit.secret_of)
        usual = first_facing(state, self.unit)
        facing = (usual and self.facing) or unit.facing or usual
        change(
            act, self.unit, hex=self.hex, aboard=self.aboard, facing=facing, mud=None, hexside=side
        )
        where = (
            f"aboard {state.field.name(self.aboard)}"
            if self.aboard
            else f"on {state.board.side_label(side)}"
            if side
            else state.table.place(self.hex)
        )
        owner = act.state.units[self.unit].secret_of
        act.log(Entry(text=f"{name} sets up {where}.", secret_of=owner))


@dataclass(frozen=True)
class DeployRest(Command):
    """Give every unit of the acting side that is not placed yet a sensible, legal place."""

    chosen: Sequence[Deploy] = ()
    """Places that have been picked already, for some of them or all."""
    kind = "deploy-rest"
    label = "set up the rest"

    def given_by(self, view: Position) -> str | None:
        return view.acting_side

    def run(self, act: Act) -> None:
        side = act.state.acting_side if act.state.mode == "set-up" else None
        if not side:
            raise InputError("no side is setting up")
        waiting = deployment.to_set_up(act.state, side)
        for order in self.chosen:
            order.run(act)
        for unit_id in deployment.placing_order(act.state, side):
            if not (spot := deployment.suggest(act.state.view(side), unit_id, act.state.luck.seed)):
                raise InputError(f"there is no room left for {act.state.field.name(unit_id)}")
            Deploy(unit_id, *spot).run(act)
        faced = {order.unit for order in self.chosen if order.facing}
        for unit_id in (k for k in waiting if act.state.units[k].facing and k not in faced):
            change(act, unit_id, facing=deployment.facing_the_enemy(act.state, unit_id))


def _reopen_set_up(act: Act, reinforced: set[str]) -> None:
    """Go back to the first side that has finished setting up, and now has new units."""
    state = act.state
    for step, (side, is_for_fortifications) in enumerate(state.set_up_steps[: state.time.phase]):
        if side in reinforced and not is_for_fortifications:
            act.set(time=state.time.replace(phase=step))
            act.log(f"The {state.scenario.sides[side].name} have new units to set up.")
            return
