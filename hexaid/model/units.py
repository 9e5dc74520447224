"""A unit in play, and the markers that units leave on the table."""

from typing import Annotated, Any, Literal, NewType

from pydantic import Field

from hexaid.geometry.hexes import Compass
from hexaid.geometry.names import NamedHex, NamedSide
from hexaid.model.cards import Card, UnitLayer
from hexaid.schema import Count, Frozen, Id

Condition = Literal["disrupted", "damaged", "destroyed"]

BUILT_IN_MARKS = ("destroyed", "hidden", "placed", "moved", "removed")

PlainDeed = Literal[
    "move",  # Spent the phase on movement, even if it got nowhere.
    "travel",  # Changed hex, or tried a ford.
    "reserve-move",
    "be-lifted",  # Taken off an open table by hand, during play.
    "attack",
    "defensive-fire",
    "spot",
    "overrun",
    "winch",
    "be-winched",
    "recover",  # The AVRE was ordered to.
    "be-left",  # Stuck, when the vehicle that was recovering it drove off.
    "fascine",
    "shrug-off-damage",
    "extra-attack",
    "attack-ground",
    "outrun",  # Moved too far to attack as well.
    "reroll",
    "keep-reroll",
    "be-suppressed",
    "stay-away",  # An aircraft was kept back from the flight.
    "screen",
    "clear",  # Tried to remove an obstacle.
]
Use = NewType("Use", str)
"""The deed of making a special attack."""


def use(ability: str) -> Use:
    """Name the deed. Stored games have a word of their own for a Rocket Salvo."""
    return Use("salvo" if ability == "Rocket Salvo" else f"use {ability}")


Deed = PlainDeed | Annotated[Use, Field(pattern="^(use |salvo$)")]


class Mud(Frozen):
    """A vehicle is in the bank of the stream."""

    across: NamedHex
    """The hex that it was trying to reach."""
    stuck: bool = False
    helper: Id | None = None
    """The unit that has begun to recover it."""


class Unit(Frozen):
    side: Id
    card: Id
    hex: NamedHex | None = None
    facing: Compass | None = None
    aboard: Id | None = None
    """The transport that it is in. Its hex is then that one's."""
    disrupted: bool = False
    damaged: bool = False
    destroyed: bool = False
    hits: Count = 0
    """Face down, until the casualty phase."""
    mud: Mud | None = None
    barred: NamedSide | None = None
    """The ford that it backed out of this turn."""
    parting: Count = 0
    """How many of its movement phases must end before it counts as stacked with its helper."""
    this_phase: tuple[Deed, ...] = ()
    this_turn: tuple[Deed, ...] = ()
    this_game: tuple[Deed, ...] = ()
    hidden: bool = False
    """Only its own side knows that it exists."""
    marks: tuple[Id, ...] = ()
    layer: UnitLayer = "ground"
    """As its card has it. Aircraft and obstacles are outside stacking."""
    stays_disrupted: bool = False
    """Its disruption outlasts the next casualty phase."""
    targets: tuple[Id, ...] = ()
    """Whom it has attacked in this turn, if any ability in the game asks."""
    lost_on: Count = 0
    """The turn on which it was destroyed, if any ability in the game asks."""
    charge: tuple[str, int] | None = None
    """The ability by which it has charged in this phase, and what that adds to each die."""
    hexside: NamedSide | None = None
    """For wire: the side of its hex that it lies on."""
    occupant: Id | None = None
    """For a pillbox: the soldier that it shelters."""

    @property
    def secret_of(self) -> str | None:
        return self.side if self.hidden else None

    @property
    def conditions(self) -> set[str]:
        """Its marks, with the built-in ones."""
        facts = (self.destroyed, self.hidden, self.hex, "travel" in self.this_game, False)
        return {
            *self.marks,
            *(mark for mark, is_so in zip(BUILT_IN_MARKS, facts, strict=True) if is_so),
        }

    def marked(self, mark: str, is_so: bool = True) -> "Unit":
        if mark == "destroyed":
            return self.replace(destroyed=is_so)
        others = tuple(other for other in self.marks if other != mark)
        unit = self.replace(marks=(*others, mark) if is_so else others)
        return unit.replace(hex=None) if mark == "removed" and is_so else unit

    @property
    def in_play(self) -> bool:
        return self.hex is not None and not self.destroyed

    @property
    def has_left(self) -> bool:
        """It is off the table for good, and is no loss."""
        return "removed" in self.marks and not self.hex

    @property
    def is_waiting(self) -> bool:
        """It has yet to be put on the map."""
        has_been_on = not self.conditions.isdisjoint(("placed", "moved", "destroyed", "removed"))
        return not has_been_on and "be-lifted" not in self.this_game

    @property
    def on_ground(self) -> bool:
        is_there = self.hex is not None and self.aboard is None and not self.destroyed
        return is_there and self.layer == "ground"

    @property
    def is_aloft(self) -> bool:
        return self.layer == "air" and self.in_play

    @property
    def can_fly(self) -> bool:
        """It is an aircraft that could still be placed in this turn."""
        if self.layer != "air" or self.hex or self.destroyed or self.disrupted:
            return False
        return "stay-away" not in self.this_turn

    @property
    def has_attacked(self) -> bool:
        """In this phase."""
        return "attack" in self.this_phase or "extra-attack" in self.this_phase

    @property
    def is_stuck(self) -> bool:
        return self.mud is not None and self.mud.stuck

    @property
    def is_impaired(self) -> bool:
        return self.disrupted or self.damaged

    def did(self, *deeds: Deed, **changes: Any) -> "Unit":
        """Repeats count within a phase; the turn and the game note each deed once."""
        record = {
            "this_phase": self.this_phase + deeds,
            "this_turn": tuple(dict.fromkeys(self.this_turn + deeds)),
            "this_game": tuple(dict.fromkeys(self.this_game + deeds)),
        }
        return self.replace(**record | changes)


class Marker(Frozen):
    kind: Literal["fascine", "blown-bridge"]
    hexside: NamedSide
    side: Id
    """Who put it there."""


class MudMarker(Frozen):
    """A miniature that has no counter is in the bank of the stream."""

    card: Id
    hex: NamedHex
    across: NamedHex
    stuck: bool = False
    winched_on: Count = 0
    """The turn of its last try with a winch."""


def unit_name(unit_id: str, card: Card) -> str:
    return f"{card.name} {number_of(unit_id)}".strip()


def number_of(unit_id: str) -> str:
    """The 2 of `sherman-2`, or nothing."""
    _, dash, number = unit_id.rpartition("-")
    return number if dash and number.isdigit() else ""


def words_for(unit_id: str, unit: Unit, card: Card) -> set[str]:
    """All that a scenario can call it by."""
    return {unit_id, unit.card, unit.side, *card.tags}
