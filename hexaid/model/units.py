"""A unit in play, and the markers that units leave on the table."""

from typing import Literal

from hexaid.geometry.hexes import Compass
from hexaid.geometry.names import NamedHex, NamedSide
from hexaid.schema import Count, Frozen, Id

Condition = Literal["disrupted", "damaged", "destroyed"]

Deed = Literal[
    "move",  # Spent the phase on movement, even if it got nowhere.
    "travel",  # Changed hex, or tried a ford.
    "reserve-move",
    "attack",
    "defensive-fire",
    "spot",
    "overrun",
    "winch",
    "be-winched",
    "be-left",  # Stuck, when the vehicle that was recovering it drove off.
    "salvo",
    "fascine",
    "shrug-off-damage",
]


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

    @property
    def in_play(self) -> bool:
        return self.hex is not None and not self.destroyed

    @property
    def on_ground(self) -> bool:
        return self.in_play and self.aboard is None

    @property
    def is_stuck(self) -> bool:
        return self.mud is not None and self.mud.stuck

    @property
    def is_impaired(self) -> bool:
        return self.disrupted or self.damaged

    def did(self, *deeds: Deed) -> "Unit":
        """Repeats count within a phase; the turn and the game note each deed once."""
        return self.replace(
            this_phase=self.this_phase + deeds,
            this_turn=tuple(dict.fromkeys(self.this_turn + deeds)),
            this_game=tuple(dict.fromkeys(self.this_game + deeds)),
        )


class Marker(Frozen):
    kind: Literal["fascine", "blown-bridge"]
    hexside: NamedSide
    side: Id
    """Who put it there."""
