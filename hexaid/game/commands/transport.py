"""Boarding and leaving a transport, which takes the place of a soldier's own move."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexaid.errors import InputError
from hexaid.game import deployment, permissions
from hexaid.game.act import Act
from hexaid.game.commands.base import Order, change, require_in_play
from hexaid.game.results import Result
from hexaid.game.state import Position
from hexaid.rules.stacking import SPARE_IN_PASSING, excess_with


@dataclass(frozen=True)
class Board(Order):
    transport: str
    label = "board"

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
        if field.card(self.unit).is_vehicle or not field.card(self.transport).is_vehicle:
            raise InputError("only a soldier can board, and only a vehicle can be boarded")
        change(
            act, self.unit, "move", "travel", aboard=self.transport, hex=field.hex(self.transport)
        )
        act.set(moving=None)
        act.log(f"{field.name(self.unit)} boards {field.name(self.transport)}.")


@dataclass(frozen=True)
class Leave(Order):
    label = "leave a transport"

    def objections(self, view: Position) -> Iterator[str]:
        yield from _against_changing_places(view, self.unit)
        hex_ = view.field.hex(self.unit)
        if excess_with(view.field, self.unit, hex_) > SPARE_IN_PASSING:
            yield f"{view.board.label(hex_)} is full"

    def carry_out(self, act: Act) -> None:
        field = act.state.field
        if not (transport := act.state.units[self.unit].aboard):
            raise InputError(f"{field.name(self.unit)} is not a passenger")
        change(act, self.unit, "move", "travel", aboard=None)
        act.set(moving=None)
        label = act.state.board.label(field.hex(self.unit))
        act.log(f"{field.name(self.unit)} leaves {field.name(transport)} in {label}.")


def _against_changing_places(view: Position, unit_id: str) -> Iterator[str]:
    unit, name = view.units[unit_id], view.field.name(unit_id)
    yield from permissions.against_acting(view, unit_id, "movement")
    if unit.disrupted:
        yield f"{name} is disrupted"
    if view.mode == "play" and "move" in unit.this_phase:
        yield f"{name} has had its move"
