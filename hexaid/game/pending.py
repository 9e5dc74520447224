"""What a command can leave unfinished: a move under way, or a choice for a player."""

from typing import Annotated, Literal

from pydantic import Field

from hexaid.geometry.hexes import Compass
from hexaid.geometry.names import NamedHex
from hexaid.rules.steps import Pace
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
    """A roll has stopped it; it may only turn."""

    @property
    def pace(self) -> Pace:
        return Pace(self.spent, self.started, self.bonus_used, self.in_gear)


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
    """The winner of the initiative says who goes first."""

    kind: Literal["initiative"] = "initiative"
    winner: Id


Choice = Annotated[FacingChoice | DefenceChoice | InitiativeChoice, Field(discriminator="kind")]
