"""Backing out of the mud, recovering a vehicle, laying a fascine, and blowing things up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from hexaid.dice.odds import pass_chance
from hexaid.errors import InputError
from hexaid.game import permissions
from hexaid.game.act import Act, change
from hexaid.game.command import Order
from hexaid.game.commands.moving import begin_move, halt
from hexaid.game.state import Position
from hexaid.game.upkeep import free_from_mud
from hexaid.game.words import percent
from hexaid.geometry.hexes import Hexside
from hexaid.geometry.names import NamedSide
from hexaid.model.units import Marker
from hexaid.rules.hex_game.attack import combat_of
from hexaid.rules.hex_game.mud import recoverable_by, survey_bonus


@dataclass(frozen=True)
class BackOut(Order):
    kind = "back-out"
    label = "back out"
    list_place = 10

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.units[unit_id].mud:
            yield cls(unit_id)

    def describe(self, view: Position) -> str:
        needs = self.needs(view)
        return f"Back out: {needs}+, {percent(pass_chance(needs))}"

    def objections(self, view: Position) -> Iterator[str]:
        return permissions.against_moving(view, self.unit)

    def needs(self, view: Position) -> int:
        assert view.ground.ford  # Only a ford mires.
        return view.ground.ford.back_out - survey_bonus(view.field, self.unit)

    def carry_out(self, act: Act) -> None:
        field, mud = act.state.field, act.state.units[self.unit].mud
        if not mud:
            raise InputError(f"{field.name(self.unit)} is not in the mud")
        begin_move(act, self.unit)
        change(act, self.unit, "travel")
        question = f"Can {field.name(self.unit)} back out?"
        if act.check(field.units[self.unit].side, "move/back-out", question, self.needs(act.state)):
            free_from_mud(act, self.unit)
            change(act, self.unit, barred=Hexside.between(field.hex(self.unit), mud.across))
            act.log(f"{field.name(self.unit)} backs out of the mud.")
        else:
            change(act, self.unit, mud=mud.replace(stuck=True))
            halt(act, self.unit)


@dataclass(frozen=True)
class Recover(Order):
    """Set the AVRE to recover what is stuck in its hex. A recovery vehicle needs no order."""

    kind = "recover"
    label = "recover"
    list_place = 30

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.field.card(unit_id).has("recovery") and recoverable_by(view.field, unit_id):
            yield cls(unit_id)

    def describe(self, view: Position) -> str:
        stuck = recoverable_by(view.field, self.unit)[0]
        return f"Recover {view.field.name(stuck)}: neither may attack meanwhile"

    def objections(self, view: Position) -> Iterator[str]:
        yield from permissions.against_acting(view, self.unit, "movement", "assault")
        for unit_id in (self.unit, *recoverable_by(view.field, self.unit)[:1]):
            if "attack" in view.units[unit_id].this_phase:
                yield f"{view.field.name(unit_id)} has attacked in this phase"

    def carry_out(self, act: Act) -> None:
        field = act.state.field
        if not (stuck := recoverable_by(field, self.unit)):
            raise InputError(f"{field.name(self.unit)} has nothing to recover in its hex")
        change(act, self.unit, "recover")
        act.log(f"{field.name(self.unit)} hooks up to {field.name(stuck[0])}.")


@dataclass(frozen=True)
class HexsideOrder(Order, is_base=True):
    """An order to work on one side of the unit's hex. These are listed side by side."""

    hexside: NamedSide

    list_place = 50

    def sort_key(self, view: Position) -> tuple[int, ...]:
        return self.list_place, view.board.sides_of(view.field.hex(self.unit)).index(self.hexside)

    def towards(self, view: Position) -> str:
        return f"towards {view.board.label(self.hexside.across_from(view.field.hex(self.unit)))}"


@dataclass(frozen=True)
class LayFascine(HexsideOrder):
    kind = "lay-fascine"
    label = "lay the fascine"

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.field.card(unit_id).has("fascine"):
            for side in view.board.sides_of(view.field.hex(unit_id)):
                if side in view.board.fords and side not in view.ground.fascines:
                    yield cls(unit_id, side)

    def describe(self, view: Position) -> str:
        return f"Lay the fascine {self.towards(view)}"

    def objections(self, view: Position) -> Iterator[str]:
        unit, name = view.units[self.unit], view.field.name(self.unit)
        yield from permissions.against_moving(view, self.unit)
        if not view.field.card(self.unit).has("fascine") or "fascine" in unit.this_game:
            yield f"{name} has no fascine"
        if unit.hex not in self.hexside:
            yield f"that hexside is not beside {name}"
        if unit.mud:
            yield f"{name} is in the mud"
        mover = permissions.mover_now(view, self.unit)
        if mover.pace.cost + _fascine_cost(view) > mover.speed:
            yield f"{name} has no movement point left for it"

    def carry_out(self, act: Act) -> None:
        state = act.state
        if self.hexside not in state.board.fords:
            raise InputError("a fascine goes on a hexside of the stream that has no bridge")
        if state.mode == "play":
            begin_move(act, self.unit)
        if (moving := act.state.moving) and moving.unit == self.unit:
            act.set(moving=moving.replace(spent=moving.spent + _fascine_cost(state), started=True))
        change(act, self.unit, "fascine")
        marker = Marker(kind="fascine", hexside=self.hexside, side=state.units[self.unit].side)
        act.set(markers=(*state.markers, marker))
        where = state.board.side_label(self.hexside)
        act.log(f"{state.field.name(self.unit)} lays its fascine at {where}.")


@dataclass(frozen=True)
class Demolish(HexsideOrder):
    """Spend the unit's assault on a bridge, or on an enemy's fascine."""

    kind = "demolish"
    label = "demolish"

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        orders = (cls(unit_id, side) for side in view.board.sides_of(view.field.hex(unit_id)))
        return (order for order in orders if order.target(view))

    def describe(self, view: Position) -> str:
        needs = combat_of(view.field).demolition_roll
        return f"Blow the {self.target(view)} {self.towards(view)}: {needs}+"

    def objections(self, view: Position) -> Iterator[str]:
        unit, name = view.units[self.unit], view.field.name(self.unit)
        yield from permissions.against_attacking(view, self.unit)
        if not view.field.card(self.unit).has("demolition"):
            yield f"{name} has no Bridge Demolition"
        if unit.aboard or unit.hex not in self.hexside:
            yield f"{name} is not on the ground beside it"

    def target(self, view: Position) -> str | None:
        """What there is to blow up on the hexside."""
        if not view.ground.combat:
            return None
        if self.hexside in view.board.sides["bridge"]:
            return "bridge"
        is_there = has_enemy_fascine(view, view.units[self.unit].side, self.hexside)
        return "fascine" if is_there else None

    def carry_out(self, act: Act) -> None:
        state = act.state
        if not (target := self.target(state)):
            raise InputError("there is no bridge or enemy fascine there")
        needs, where = combat_of(state.field).demolition_roll, state.board.side_label(self.hexside)
        question = f"Can {state.field.name(self.unit)} blow the {target} at {where}?"
        is_blown = act.check(state.units[self.unit].side, "demolition", question, needs)
        change(act, self.unit, "attack")
        act.set(moving=None)
        if is_blown and target == "bridge":
            blown = Marker(
                kind="blown-bridge", hexside=self.hexside, side=state.units[self.unit].side
            )
            act.set(markers=(*state.markers, blown))
        elif is_blown:
            remove_fascine(act, self.hexside)
        act.log(f"The {target} {'is blown' if is_blown else 'still stands'}.")


def has_enemy_fascine(view: Position, side: str, hexside: Hexside) -> bool:
    return any(m.kind == "fascine" and m.side != side for m in view.markers if m.hexside == hexside)


def remove_fascine(act: Act, hexside: Hexside) -> None:
    kept = (m for m in act.state.markers if (m.kind, m.hexside) != ("fascine", hexside))
    act.set(markers=tuple(kept))


def _fascine_cost(view: Position) -> int:
    return view.ground.ford.fascine_cost if view.ground.ford else 1
