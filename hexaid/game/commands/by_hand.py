"""Making the units match the table, whatever the rules and the phase say."""

from dataclasses import dataclass
from typing import Literal

from hexaid.errors import InputError
from hexaid.game import fortifying
from hexaid.game.act import Act, change, known_unit, require_in_play, require_on_map
from hexaid.game.command import Command
from hexaid.game.deployment import first_facing
from hexaid.geometry.hexes import Compass, Hex, Hexside
from hexaid.geometry.names import NamedHex, NamedSide
from hexaid.model.log import Entry
from hexaid.model.units import Condition, Marker, Mud


@dataclass(frozen=True)
class ByHand(Command, is_base=True):
    unit: str
    is_by_hand = True

    def say(self, act: Act, what: str) -> None:
        unit = act.state.units[self.unit]
        text = f"By hand: {act.state.field.name(self.unit)} {what}."
        act.log(Entry(text=text, secret_of=unit.secret_of))


@dataclass(frozen=True)
class PlaceUnit(ByHand):
    hex: NamedHex | None
    """None takes it off the map."""
    hexside: NamedSide | None = None
    """For wire: a side of that hex."""
    kind = "place-unit"
    label = "place a unit"

    def run(self, act: Act) -> None:
        unit = known_unit(act, self.unit)
        if self.hex:
            require_on_map(act, self.hex)
        facing = unit.facing or first_facing(act.state, self.unit)
        is_lifted = unit.hex and not self.hex and not act.state.table.has_unit_rules
        if is_lifted and act.state.mode != "set-up":
            change(act, self.unit, "be-lifted")
        side = self.hex and fortifying.side_for(act.state, self.unit, self.hex, self.hexside)
        change(act, self.unit, hex=self.hex, facing=facing, aboard=None, mud=None, hexside=side)
        act.set(moving=None)
        self.say(
            act,
            f"is put in {act.state.board.label(self.hex)}" if self.hex else "is taken off the map",
        )


@dataclass(frozen=True)
class MarkUnit(ByHand):
    condition: Condition
    is_so: bool = True
    kind = "mark-unit"
    label = "mark a unit"

    def run(self, act: Act) -> None:
        known_unit(act, self.unit)
        if self.condition == "damaged" and not act.state.field.card(self.unit).is_vehicle:
            raise InputError(f"only vehicles can be damaged, and {self.unit} is not one")
        self.say(act, f"is {'marked' if self.is_so else 'no longer'} {self.condition}")
        change(act, self.unit, **{self.condition: self.is_so})
        if self.condition == "destroyed":
            change(act, self.unit, aboard=None)


@dataclass(frozen=True)
class SetHits(ByHand):
    hits: int
    kind = "set-hits"
    label = "mark hits"

    def run(self, act: Act) -> None:
        require_in_play(act, self.unit)
        if self.hits < 0:
            raise InputError(f"a unit cannot have {self.hits} hits")
        change(act, self.unit, hits=self.hits)
        self.say(act, f"has {self.hits} face-down hit{'s' * (self.hits != 1)}")


@dataclass(frozen=True)
class SetMoved(ByHand):
    """Whether it has moved this turn, which is what lets it be fired at blind."""

    has_moved: bool
    kind = "set-moved"
    label = "mark a move"

    def run(self, act: Act) -> None:
        others = tuple(deed for deed in known_unit(act, self.unit).this_turn if deed != "travel")
        change(act, self.unit, this_turn=(*others, "travel") if self.has_moved else others)
        self.say(act, f"has {'' if self.has_moved else 'not '}moved this turn")


@dataclass(frozen=True)
class SetFacing(ByHand):
    facing: Compass
    kind = "set-facing"
    label = "turn a unit"

    def run(self, act: Act) -> None:
        require_in_play(act, self.unit)
        if not act.state.field.card(self.unit).is_vehicle:
            raise InputError(f"{act.state.field.name(self.unit)} has no facing")
        change(act, self.unit, facing=self.facing)
        self.say(act, f"faces {act.state.board.grid.way(self.facing)}")


@dataclass(frozen=True)
class SetMud(ByHand):
    status: Literal["free", "mired", "stuck"]
    kind = "set-mud"
    label = "mark the mud"

    def run(self, act: Act) -> None:
        require_in_play(act, self.unit)
        mud = (
            None
            if self.status == "free"
            else Mud(across=self._across(act), stuck=self.status == "stuck")
        )
        change(act, self.unit, mud=mud)
        self.say(act, f"is {self.status}")

    def _across(self, act: Act) -> Hex:
        """The ford that it is in already, or else the one that it faces, or else any."""
        unit, field = act.state.units[self.unit], act.state.field
        here, fords = field.hex(self.unit), act.state.board.fords
        far_bank = [h for h in here.neighbours() if Hexside.between(here, h) in fords]
        if not (far_bank and field.card(self.unit).is_vehicle and act.state.ground.ford):
            raise InputError("only a vehicle beside a ford can be in the mud")
        faced = min(far_bank, key=lambda hex_: here.compass_to(hex_) != unit.facing)
        return unit.mud.across if unit.mud else faced


@dataclass(frozen=True)
class SetMarker(Command):
    marker: Marker
    is_there: bool
    kind = "set-marker"
    label = "mark a hexside"
    is_by_hand = True

    def run(self, act: Act) -> None:
        kind, side = self.marker.kind, self.marker.hexside
        require_on_map(act, *side)
        others = tuple(m for m in act.state.markers if (m.kind, m.hexside) != (kind, side))
        act.set(markers=(*others, self.marker) if self.is_there else others)
        has = "has a" if self.is_there else "has no"
        act.log(f"By hand: {act.state.board.side_label(side)} {has} {kind.replace('-', ' ')}.")
