"""What every kind of part has."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from hexaid.board.board import Board
from hexaid.dice.rolls import Dice
from hexaid.model.log import Entry
from hexaid.model.rulings import Choices, Switches
from hexaid.schema import Frozen, Id, Problem

S = TypeVar("S", bound=Frozen)

Change = tuple[S, list[Entry]]
"""A part's new state, and what the log says of it."""


@dataclass(frozen=True)
class Setting:
    """What a part may know of the game around it."""

    board: Board
    turn: int
    rulings: Choices
    stages: Mapping[str, str]
    """Where each timed roll's track stands."""


class Part(Frozen, Generic[S]):
    """A part's spec, as the scenario file gives it. `S` is its state, which changes in play."""

    SWITCHES: ClassVar[Switches] = {}

    IS_SINGLE: ClassVar[bool] = True
    """A scenario has at most one part of this kind."""

    secret_of: Id | None = None
    """The only side that sees the part's state and its lines in the log."""

    @abstractmethod
    def start(self) -> S: ...

    def fits(self, state: S) -> bool:
        """Whether a state that was read from a file is one that this part could be in."""
        return True

    def due(self, state: S, setting: Setting) -> str | None:
        """What the players must do about this part now."""
        return None

    def coming(self, state: S, setting: Setting) -> str | None:
        """What the next turn will bring."""
        return None

    def end_turn(self, state: S, setting: Setting) -> Change[S]:
        return state, []

    def start_turn(self, state: S, setting: Setting, dice: Dice) -> Change[S]:
        return state, []

    def problems(
        self, parts: Mapping[str, "Part[Any]"], sides: Collection[str]
    ) -> Iterator[Problem]:
        """Faults in how the spec fits its scenario."""
        yield from ()


class NoState(Frozen):
    kind: Literal["none"] = "none"


class Stateless(Part[NoState]):
    """A part whose effects are all kept on the units and the markers."""

    def start(self) -> NoState:
        return NoState()
