"""Boarding and leaving a transport, which takes the place of a soldier's own move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from hexaid.errors import InputError
from hexaid.game import deployment, permissions
from hexaid.game.act import Act, change, require_in_play, require_on_map
from hexaid.game.command import Order
from hexaid.game.commands.moving import roll_for_mines
from hexaid.game.results import Result
from hexaid.game.state import Position
from hexaid.geometry.hexes import Hex
from hexaid.geometry.names import NamedHex
from hexaid.rules.hex_game.crossings import exits
from hexaid.rules.hex_game.effects import effects_on
from hexaid.rules.hex_game.stacking import SPARE_IN_PASSING, excess_with
from hexaid.rules.hex_game.steps import gait_of


@dataclass(frozen=True)
class Embark(Order):
    transport: str
    kind = "embark"
    label = "board"
    list_place = 40

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        for transport in deployment.transports_for(view, unit_id, view.field.hex(unit_id)):
            yield cls(unit_id, transport)

    def describe(self, view: Position) -> str:
        return f"Board {view.field.name(self.transport)}"

    def objections(self, view: Position) -> Iterator[str]:
        yield from _against_changing_places(view, self.unit)
        if view.units[self.unit].aboard:
            yield f"{view.field.name(self.unit)} is already a passenger"
        if view.units[self.transport].hex != view.units[self.unit].hex:
            yield f"{view.field.name(self.transport)} is not in its hex"
        yield from deployment.against_carrying(view, self.transport, self.unit)

    def run(self, act: Act) -> Result:
        require_in_play(act, self.transport)
        return super().run(act)

    def carry_out(self, act: Act) -> None:
        field = act.state.field
        if not (field.card(self.unit).is_soldier and field.card(self.transport).is_vehicle):
            raise InputError("only a soldier can board, and only a vehicle can be boarded")
        change(
            act, self.unit, "move", "travel", aboard=self.transport, hex=field.hex(self.transport)
        )
        act.set(moving=None)
        act.log(f"{field.name(self.unit)} boards {field.name(self.transport)}.")


@dataclass(frozen=True)
class Dismount(Order):
    to: NamedHex | None = None
    """A neighbouring hex, for when its transport's will not do."""

    kind = "dismount"
    label = "leave a transport"
    list_place = 20

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.units[unit_id].aboard:
            yield from (cls(unit_id, to) for to in (None, *landings(view, unit_id)))

    def describe(self, view: Position) -> str:
        return f"Get down in {view.board.label(self.to)}" if self.to else "Leave the transport"

    def objections(self, view: Position) -> Iterator[str]:
        yield from _against_changing_places(view, self.unit, is_leaving=True)
        here, name = view.field.hex(self.unit), view.field.name(self.unit)
        if self.to:
            if self.to not in landings(view, self.unit):
                yield f"{name} may not get down in {view.board.label(self.to)}"
        elif not _can_stand_in(view, here):
            yield f"{name} cannot stand in the {view.board.terrain[here]}"
        elif excess_with(view.field, self.unit, here) > SPARE_IN_PASSING:
            yield f"{view.board.label(here)} is full"

    def run(self, act: Act) -> Result:
        if self.to:
            require_on_map(act, self.to)
        return super().run(act)

    def carry_out(self, act: Act) -> None:
        field = act.state.field
        if not (transport := act.state.units[self.unit].aboard):
            raise InputError(f"{field.name(self.unit)} is not a passenger")
        hex_, card = self.to or field.hex(self.unit), field.card(self.unit)
        has_boarded = act.state.mode == "play" and "move" in act.state.units[self.unit].this_phase
        by = f", by its {card.name_of('rides-and-leaves')}" * (
            has_boarded and card.has("rides-and-leaves")
        )
        change(act, self.unit, "move", "travel", aboard=None, hex=hex_)
        act.set(moving=None)
        label = act.state.board.label(hex_)
        act.log(f"{field.name(self.unit)} leaves {field.name(transport)} in {label}{by}.")
        roll_for_mines(act, self.unit)


def landings(view: Position, unit_id: str) -> list[Hex]:
    """The neighbouring hexes that a passenger may get down in. None, if its own hex will do."""
    field, here, side = view.field, view.field.hex(unit_id), view.units[unit_id].side
    if _can_stand_in(view, here) and not excess_with(field, unit_id, here):
        return []
    gait = gait_of(view.ground, permissions.mover_now(view, unit_id))
    return [
        hex_
        for hex_, _ in exits(view.board, gait)[here]
        if not excess_with(field, unit_id, hex_)
        and all(field.units[other].side == side for other in field.near(hex_))
    ]


def _can_stand_in(view: Position, hex_: Hex) -> bool:
    return view.board.table[view.board.terrain[hex_]].soldier.entry != "barred"


def _against_changing_places(
    view: Position, unit_id: str, is_leaving: bool = False
) -> Iterator[str]:
    field, unit, name = view.field, view.units[unit_id], view.field.name(unit_id)
    yield from permissions.against_acting(view, unit_id, "movement")
    if unit.disrupted and not effects_on(field, unit_id, "moves-disrupted"):
        yield f"{name} is disrupted"
    yield from permissions.bars_to_moving(view, unit_id)
    is_excused = is_leaving and field.card(unit_id).has("rides-and-leaves")
    if view.mode == "play" and "move" in unit.this_phase and not is_excused:
        yield f"{name} has had its move"
