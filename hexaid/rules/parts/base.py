"""What every kind of part has."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from hexaid.dice.rolls import Dice, Throw
from hexaid.dice.sources import DieNeeded
from hexaid.geometry.hexes import Hex
from hexaid.model.log import Entry
from hexaid.model.references import Condition
from hexaid.model.rulings import Switches
from hexaid.model.units import Unit
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.panels import Figure, OddsTable, PanelLine, PanelTable
from hexaid.rules.parts.setting import Fact, Setting
from hexaid.schema import Frozen, Id, Problem

S = TypeVar("S", bound=Frozen)

Event = Literal["turn-start", "phase-start", "move", "change", "turn-end", "game-end"]
"""A `change` follows every command and every other event, for as long as a part reacts to it."""


class Moved(NamedTuple):
    unit: str
    origin: Hex | None
    """None if it has just come onto the table."""
    target: Hex


class Scene(Protocol):
    """What a part can do to the game."""

    dice: Dice
    moved: Moved | None
    """For a `move`, and each `change` that follows it. A part may have cut the move short."""

    @property
    def setting(self) -> Setting: ...

    def say(self, entry: Entry | str, about: str | None = None) -> None:
        """It is as secret as the part is, or as the unit that it is about."""

    def put(self, unit_id: str, unit: Unit) -> None: ...

    def object_that(self, reason: str) -> None: ...

    def press(self, part: str, action: str) -> None: ...

    def bring_on(self, unit_id: str, hexes: Collection[Hex]) -> None: ...

    def skip_to(self, turn: int) -> None: ...

    def end_game(self) -> None: ...


class Part(Frozen, Generic[S]):
    """A part's spec, as the scenario file gives it. `S` is its state, which changes in play."""

    SWITCHES: ClassVar[Switches] = {}

    IS_SINGLE: ClassVar[bool] = True
    """A scenario has at most one part of this kind."""
    CAN_BAR: ClassVar[bool] = False
    """It has `bars`. The others are not asked, since that is done at every step."""

    if TYPE_CHECKING:
        kind: str  # Each kind declares this as a literal, which is its name in files.
    secret_of: Id | None = None
    """The only side that sees the part's state and its lines in the log, beside the referee."""
    heading: str = ""
    """What the referee's panel lists it under. With none, it works unseen."""
    pinned: bool = False
    """It is always on the screen."""
    shown_when: Condition = ""

    @abstractmethod
    def start(self) -> S: ...

    def fits(self, state: S) -> bool:
        """Whether a state that was read from a file is one that this part could be in."""
        return True

    def seen_by(self, state: S, side: str | None, unseen: Collection[str]) -> S:
        """Without what that side may not know, such as any word of the `unseen` units."""
        return state

    # What it does

    @property
    def is_watchful(self) -> bool:
        """Whether it needs to be told of every change."""
        return False

    def on(self, event: Event, state: S, scene: Scene) -> S:
        return state

    def press(self, action: str, state: S, scene: Scene) -> S:
        """A button of its lines was pressed. Raises `InputError` to refuse."""
        return state

    def is_by_hand(self, action: str) -> bool:
        """Whether that button goes round the rules, so that strict play refuses it."""
        return False

    def settles_result(self, action: str) -> bool:
        """Whether that button tells hexaid what is on the table, which it may do after the end."""
        return False

    @property
    def out_marks(self) -> Collection[str]:
        """The marks that it says put a unit out of the fight."""
        return ()

    def fact(self, state: S, setting: Setting) -> Fact:
        """What conditions that name it test."""
        return Fact()

    def fact_words(self) -> Collection[str]:
        return ()

    def bars(self, state: S, setting: Setting, unit_id: str, to: Hex | None) -> Iterator[str]:
        """Why a unit may not move: at all, or to that hex."""
        yield from ()

    def hazes(self, state: S, setting: Setting) -> Iterator[Haze]:
        """What it does to sight. Only a watchful part is asked, and only as its state changes."""
        yield from ()

    def owed(self, state: S, setting: Setting) -> str | None:
        """What must be done before the phase may end."""
        return None

    # What it shows

    def is_shown(self, state: S, setting: Setting) -> bool:
        """Whether it has a place on the referee's panel now."""
        return bool(self.heading) and setting.holds(self.shown_when)

    def due(self, state: S, setting: Setting) -> str | None:
        """What the players must do about this part now."""
        return self.owed(state, setting)

    def coming(self, state: S, setting: Setting) -> str | None:
        """What the next turn will bring."""
        return None

    def lines(self, state: S, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        yield from ()

    def figures(self, state: S, setting: Setting) -> Iterator[Figure]:
        yield from ()

    def click(self, state: S) -> str | None:
        """The action that a click on the map is, with the hex's name after it."""
        return None

    def clicked_by(self, state: S) -> str | None:
        """The side that those clicks are for."""
        return None

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        """For the player aid."""
        yield from ()

    def odds_tables(self, name: str, last_turn: int) -> Iterator[OddsTable]:
        yield from ()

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


class Watchful(Part[S]):
    """A part of which a scenario can have many, each waiting on conditions."""

    IS_SINGLE: ClassVar[bool] = False

    name: str

    @property
    def is_watchful(self) -> bool:
        return True


@contextmanager
def secret_dice(owner: str | None) -> Iterator[None]:
    """A real die that is asked for within is that side's secret, if a side is given."""
    try:
        yield
    except DieNeeded as need:
        need.secret_of = need.secret_of or owner
        raise


def mid_sentence(name: str) -> str:
    return re.sub("^The ", "the ", name)


def news(text: str, *throws: Throw[Any], reveals: bool = False) -> Entry:
    """A line of the log that the players must not miss."""
    return Entry.of(text, *throws).replace(is_news=True, reveals=reveals)
