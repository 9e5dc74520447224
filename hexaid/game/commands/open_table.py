"""The commands of a game whose fighting the players settle: a part's buttons, and moving stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hexaid.errors import InputError, unknown
from hexaid.game import hiding, refereeing
from hexaid.game.act import Act, change, known_unit, put, require_on_map
from hexaid.game.command import Command
from hexaid.game.state import Position, State
from hexaid.geometry.hexes import Hex
from hexaid.geometry.names import NamedHex
from hexaid.model.log import Entry
from hexaid.rules.open_table.measuring import going_along
from hexaid.rules.parts.base import Moved, Part
from hexaid.rules.parts.tape import Tape


@dataclass(frozen=True)
class Press(Command):
    part: str
    action: str
    kind = "press"
    label = "the referee's roll"

    def given_by(self, view: Position) -> str | None:
        if self.part not in view.parts:
            return None
        part: Part[Any] = view.scenario.parts[self.part]
        return part.clicked_by(view.parts[self.part]) or part.secret_of

    def is_by_hand_in(self, state: State) -> bool:
        part = state.scenario.parts.get(self.part)
        return part is not None and part.is_by_hand(self.action)

    def run(self, act: Act) -> None:
        if self.part not in act.state.parts:
            raise InputError(unknown("part", self.part, act.state.parts))
        part = act.state.scenario.parts[self.part]
        if act.state.mode == "over" and not part.settles_result(self.action):
            act.object_that("the game is over")
        refereeing.press(act, self.part, self.action)


@dataclass(frozen=True)
class Shift(Command):
    """Move a stand straight, or bring it onto the table. How far is the players' affair."""

    unit: str
    hex: NamedHex
    kind = "shift"
    label = "move a stand"

    @property
    def actor(self) -> str:
        return self.unit

    def run(self, act: Act) -> None:
        require_on_map(act, self.hex)
        state, unit = act.state, known_unit(act, self.unit)
        name, where = state.field.name(self.unit), state.board.label(self.hex)
        if unit.destroyed:
            raise InputError(f"{name} is destroyed")
        for reason in against_shifting(state.view(unit.side), self.unit, self.hex):
            act.object_that(reason, unit.secret_of)
        if unit.hidden and state.scenario.sides[unit.side].hides == "unseen":
            Reveal(self.unit).run(act)
        change(act, self.unit, "travel", hex=self.hex)
        how = f"moves {state.table.distance(unit.hex, self.hex)} to" if unit.hex else "enters at"
        act.log(
            Entry(text=f"{name} {how} {where}.", secret_of=act.state.units[self.unit].secret_of)
        )
        refereeing.happen(act, "move", Moved(self.unit, unit.hex, self.hex))


@dataclass(frozen=True)
class SetMark(Command):
    unit: str
    mark: str
    is_so: bool = True
    kind = "set-mark"
    label = "mark a stand"

    def run(self, act: Act) -> None:
        unit, marks = known_unit(act, self.unit), act.state.scenario.marks
        if self.mark not in (known := [*marks, "destroyed"]):
            raise InputError(unknown("mark", self.mark, known))
        if self.mark == "destroyed" and self.is_so and unit.hidden:
            Reveal(self.unit).run(act)
        put(act, self.unit, unit := act.state.units[self.unit].marked(self.mark, self.is_so))
        text = (
            f"{act.state.field.name(self.unit)} is {'' if self.is_so else 'no longer '}{self.mark}."
        )
        act.log(Entry(text=text, secret_of=unit.secret_of))


@dataclass(frozen=True)
class Reveal(Command):
    unit: str
    kind = "reveal"
    label = "reveal a stand"

    @property
    def actor(self) -> str:
        return self.unit

    def run(self, act: Act) -> None:
        unit, name = known_unit(act, self.unit), act.state.field.name(self.unit)
        if not unit.hidden:
            raise InputError(f"{name} is not hidden")
        hiding.reveal(act, self.unit)


def against_shifting(view: Position, unit_id: str, to: Hex | None = None) -> Iterator[str]:
    unit, tape = view.units[unit_id], view.scenario.part(Tape)
    if view.mode == "set-up":
        yield "the sides are still setting up"
    if view.mode == "over":
        yield "the game is over"
    if "removed" in unit.marks:
        yield f"{view.field.name(unit_id)} has been removed"
    yield from view.bars(unit_id, to)
    if tape and unit.hex and to:
        for name in going_along(view.board, tape, [unit.hex, to]).barred:
            yield f"the {name} is crossed only at a bridge"
