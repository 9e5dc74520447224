"""What a command can leave unfinished: a move under way, or a choice for a player."""

from typing import Annotated, Literal

from pydantic import Field

from hexaid.geometry.hexes import Compass, Hex
from hexaid.geometry.names import NamedHex
from hexaid.rules.hex_game.steps import Pace
from hexaid.schema import Count, Frozen, Id


class Moving(Frozen):
    """The unit whose move can still go on, until another unit acts."""

    unit: Id
    speed: Count
    """As it was when the move began."""
    spent: Count = 0
    started: bool = False
    bonus_used: bool = False
    in_gear: bool = True
    halted: bool = False
    """A roll or a shot has stopped it. It may not even turn."""
    too_dear: tuple[tuple[NamedHex, NamedHex], ...] = ()
    """The steps for which it could not pay a failed smoke roll. It may not try them again."""
    is_among_mines: bool = False
    """Its last step took it into a minefield, for which it rolls if it stops."""
    has_found_enemy: bool = False
    """Its last step revealed a hidden unit, which cut its path short."""

    @property
    def pace(self) -> Pace:
        return Pace(self.spent, self.started, self.bonus_used, self.in_gear)

    def was_stopped_in(self, hex_: Hex | None) -> bool:
        """Whether its latest path ended early, given the hex that it is in."""
        return self.halted or any(origin == hex_ for origin, _ in self.too_dear[-1:])


class FacingChoice(Frozen):
    """A miniature with no counter has ended its move in smoke, and may roll to turn.

    Any other action declines it.
    """

    kind: Literal["facing"] = "facing"
    name: str
    hex: NamedHex
    facing: Compass


class DefenceChoice(Frozen):
    """A unit has just made a step that offers defensive fire."""

    kind: Literal["defence"] = "defence"
    mover: Id
    origin: NamedHex
    rest: tuple[NamedHex, ...]
    """The steps that it has still to make."""
    fired: tuple[Id, ...] = ()
    """Who has had their shot at this step."""


class InitiativeChoice(Frozen):
    """The winner of the initiative says who goes first; that of the toss, who sets up first."""

    kind: Literal["initiative"] = "initiative"
    winner: Id


class VictimChoice(Frozen):
    """A side is ending its phase with a hex overstacked, and its opponent says who is hit."""

    kind: Literal["victim"] = "victim"
    chooser: Id
    hex: NamedHex
    picked: tuple[Id, ...] = ()
    """The victims in the other overstacked hexes, so far."""


BindingChoice = DefenceChoice | InitiativeChoice | VictimChoice
"""The game cannot go on until it is made."""

Choice = Annotated[FacingChoice | BindingChoice, Field(discriminator="kind")]
