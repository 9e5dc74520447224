"""What a tool says in the answer panel, as plain data."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hexaid.app.counters import CounterFace
from hexaid.app.overlay import Key, Tone
from hexaid.game.state import View
from hexaid.model.log import Entry


class Block:
    """Blocks that compare equal look the same, whatever their callbacks do."""


@dataclass(frozen=True)
class Text(Block):
    text: str
    look: Literal["plain", "heading", "headline", "quiet", "warning"] = "plain"


class Die(NamedTuple):
    face: int | str | None
    caption: str = ""
    wanted: bool = False
    sides: int = 6


class DiceGroup(NamedTuple):
    dice: tuple[Die, ...]
    note: str = ""


@dataclass(frozen=True)
class DiceRow(Block):
    """Groups of dice with a sign between them, and a result after them."""

    groups: Sequence[DiceGroup]
    sign: str = ""
    result: str = ""
    limit: str = ""
    """In small letters after the result."""


@dataclass(frozen=True)
class Verdict(Block):
    """The answer itself: the largest text on the screen. Any dice are those that decide it."""

    text: str
    tone: Tone
    dice: DiceRow | None = None


@dataclass(frozen=True)
class Matchup(Block):
    """A heading with a unit's counter at its left, and perhaps another's at its right."""

    counters: Sequence[CounterFace]
    text: str
    detail: str = ""


@dataclass(frozen=True)
class UnitCard(Block):
    stats: Sequence[tuple[str, str]]
    """A name and a figure each."""
    attacks: Sequence[Sequence[str]]
    """A table, with its headings first."""
    abilities: Sequence[tuple[str, str]]
    """Each one's name, and what it does."""
    footnote: str = ""


@dataclass(frozen=True)
class Working(Block):
    """What is shown only if the player asks for the working."""

    blocks: Sequence[Block]


class Row(NamedTuple):
    lead: str
    text: str
    dice: tuple[int, ...] = ()
    sides: int = 6
    counter: CounterFace | None = None


@dataclass(frozen=True)
class Rows(Block):
    rows: Sequence[Row]
    pick: Callable[[int], object] | None = field(default=None, compare=False, repr=False)
    """Given a clicked row's index."""
    chosen: int | None = None


def log_rows(entries: Iterable[Entry], lead: str = "") -> Rows:
    """Lines of the log, each with its dice."""
    return Rows([Row(lead, entry.text, entry.dice, entry.sides) for entry in entries])


@dataclass(frozen=True)
class Legend(Block):
    keys: Sequence[Key]


@dataclass(frozen=True)
class Button:
    text: str
    press: Callable[[], object] = field(compare=False, repr=False)
    primary: bool = False
    is_link: bool = False

    @property
    def is_roll(self) -> bool:
        """Whether its words make it one that `R` may press."""
        return self.text.startswith("Roll") or self.text.endswith("(R)")


@dataclass(frozen=True)
class Buttons(Block):
    buttons: Sequence[Button]


@dataclass(frozen=True)
class Note(Block):
    """A line with a bold lead, and its buttons beside it."""

    lead: str
    text: str
    buttons: Sequence[Button] = ()
    is_urgent: bool = False


@dataclass(frozen=True)
class Table(Block):
    rows: Sequence[Sequence[str]]
    """The first is the headings."""


@dataclass(frozen=True)
class Faces(Block):
    """A button for each face of a die, for entering a real one."""

    pick: Callable[[int], object] = field(compare=False, repr=False)
    sides: int = 6


@dataclass(frozen=True)
class Chooser(Block):
    name: str
    options: Sequence[tuple[str, str]]
    """Each option's value and its text. One with no value is a heading."""
    current: str
    pick: Callable[[str], object] = field(compare=False, repr=False)


@dataclass(frozen=True)
class Toggle(Block):
    text: str
    is_on: bool
    switch: Callable[[bool], object] = field(compare=False, repr=False)


@dataclass(frozen=True)
class FormField:
    label: str
    text: str
    commit: Callable[[str], object] = field(compare=False, repr=False)
    """It gives True for a text that it has taken, though the form does not show that."""
    options: Sequence[tuple[str, str]] = ()
    """Each value and its text. With none, the value is typed."""
    hint: str = ""


@dataclass(frozen=True)
class Form(Block):
    fields: Sequence[FormField]


class Swatch(NamedTuple):
    value: str
    text: str
    colour: str = ""


@dataclass(frozen=True)
class Palette(Block):
    """Buttons that stay down while they are chosen."""

    swatches: Sequence[Swatch]
    chosen: Sequence[str]
    pick: Callable[[str], object] = field(compare=False, repr=False)
    columns: int


@dataclass(frozen=True)
class Slider(Block):
    name: str
    percent: int
    slide: Callable[[int], object] = field(compare=False, repr=False)


@dataclass(frozen=True)
class Ticks(Palette):
    """As a palette, but with a box to tick for each."""


class Bar(NamedTuple):
    label: str
    share: float
    figure: str
    colour: str = ""


@dataclass(frozen=True)
class Bars(Block):
    bars: Sequence[Bar]
    pick: Callable[[int], object] | None = field(default=None, compare=False, repr=False)


class ChartColumn(NamedTuple):
    label: str
    shares: Sequence[float]
    """One for each of the chart's keys, each no more than the one before. None, for no attack."""
    figure: str = ""


@dataclass(frozen=True)
class Chart(Block):
    """Upright bars, each with its lesser shares drawn inside it."""

    columns: Sequence[ChartColumn]
    keys: Sequence[tuple[str, str]]
    """The name and the colour of each share."""
    axis: str


@dataclass(frozen=True)
class Gap:
    """A blank in a sentence. With no options it is typed in, unless it is only to be pressed."""

    text: str
    fill: Callable[[str], object] = field(compare=False, repr=False)
    options: Sequence[tuple[str, str]] = ()
    chosen: Sequence[str] = ()
    kind: Literal["typed", "one", "several", "hex", "tool"] = "typed"


@dataclass(frozen=True)
class Sentence(Block):
    pieces: Sequence[str | Gap]
    is_quiet: bool = False


@dataclass(frozen=True)
class Search(Block):
    """A box whose text counts as it is typed."""

    text: str
    hint: str
    typed: Callable[[str], object] = field(compare=False, repr=False)


@dataclass(frozen=True)
class CardForm(Block):
    """A card's cells to type in, laid out as on the card. Each counts as it is typed."""

    cells: Mapping[str, str]
    choices: Mapping[str, Sequence[str]]
    """What to offer in some of the cells."""
    spans: Sequence[str]
    typed: Callable[[str, str], object] = field(compare=False, repr=False)
    submit: Callable[[], object] = field(compare=False, repr=False)


@dataclass(frozen=True, eq=False)
class MapPicture(Block):
    view: View

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MapPicture) and other.view is self.view
