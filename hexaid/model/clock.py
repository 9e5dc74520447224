"""Turns and their phases."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from hexaid.schema import AnyCase, Count, Frozen, Id

PhaseKind = Literal[
    "other", "initiative", "movement", "flight", "airstrike", "assault", "casualties"
]


class Time(Frozen):
    turn: Count = 1
    phase: Count = 0
    """An index into the turn's phases; during set-up, into its steps."""
    is_prelude: bool = False
    """The set-up is over, and Vanguard units are moving before turn 1."""


class Phase(Frozen):
    name: str
    kind: Annotated[PhaseKind, AnyCase] = "other"
    player: Annotated[Literal["first", "second"], AnyCase] | None = None
    """Whose phase it is, in the order that initiative gives."""

    @property
    def is_for_firing(self) -> bool:
        return self.kind in ("assault", "airstrike")


PRELUDE = (
    Phase(name="vanguard", kind="movement", player="first"),
    Phase(name="vanguard", kind="movement", player="second"),
)
_AIR_PHASES = (
    Phase(name="Flight", kind="flight"),
    Phase(name="airstrike", kind="airstrike", player="first"),
    Phase(name="airstrike", kind="airstrike", player="second"),
)


class SetUpStep(NamedTuple):
    side: str
    is_for_fortifications: bool = False


def _named(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


class Hours(Frozen):
    """The time of day, from a turn on."""

    from_turn: Count = 1
    at: Annotated[str, Field(pattern=r"^[0-2]?[0-9]:[0-5][0-9]$")]
    minutes: Count = 0

    def on(self, turn: int) -> str:
        hours, minutes = map(int, self.at.split(":"))
        hours, minutes = divmod(hours * 60 + minutes + (turn - self.from_turn) * self.minutes, 60)
        return f"{hours % 24:02}:{minutes:02}"


class Clock(Frozen):
    turns: Annotated[int, Field(ge=1, le=999)]
    turns_by: Id | None = None
    """A ruling whose options are numbers of turns, to take the place of `turns`."""
    called: str = "Turn"
    hours: Hours | None = None
    opens_at: Count = 0
    """How many phases turn 1 leaves out."""
    phases: Annotated[
        tuple[Annotated[Phase, BeforeValidator(_named)], ...], Field(min_length=1)
    ] = (Phase(name="Turn"),)
    set_up: tuple[Id, ...] = ()
    """The sides, in the order that they set up."""
    first: Id | None = None
    """The side that goes first on turn 1, with no initiative roll."""
    toss: bool = False
    """A coin is tossed, and its winner says who sets up first."""

    @cached_property
    def phases_with_aircraft(self) -> tuple[Phase, ...]:
        """Its phases, with the flight and the airstrikes before the first assault."""
        kinds = [phase.kind for phase in self.phases]
        if "flight" in kinds or "assault" not in kinds:
            return self.phases
        at = kinds.index("assault")
        return *self.phases[:at], *_AIR_PHASES, *self.phases[at:]
