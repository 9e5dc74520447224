"""Reading a whole list: its good cards, and what is to be said of the other rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hexaid.errors import InputError
from hexaid.files.card_lists.cells import CardSheet, Line
from hexaid.files.card_lists.rows import read_card
from hexaid.game.words import printable
from hexaid.model.cards import Card
from hexaid.model.library import card_key

_LONGEST_LEAD = 40


class Remark(NamedTuple):
    line: int
    text: str


class CardList(NamedTuple):
    rows: list[Card]
    """The card of each good row."""
    cards: list[Card]
    """Of two rows for one card, only the first."""
    faults: list[Remark]
    """The rows that were left out."""
    notes: list[Remark]


def read_list(sheet: CardSheet, columns: Sequence[str | None]) -> CardList:
    found, firsts = CardList([], [], [], []), dict[str, int]()
    name_at = columns.index("name")
    names = ["".join(line.cells[name_at : name_at + 1]) for line in sheet.lines]
    for line, name, next_name in zip(sheet.lines, names, [*names[1:], ""], strict=False):
        lead = f"{' '.join(name.split())[:_LONGEST_LEAD]}: " if name else ""
        try:
            card, notes = read_card(_row(line, columns), next_name)
        except InputError as error:
            found.faults.append(Remark(line.number, printable(f"{lead}{error}")))
            continue
        found.rows.append(card)
        if (first := firsts.setdefault(card_key(card), line.number)) == line.number:
            found.cards.append(card)
        else:
            notes.append(f"it repeats the card of line {first}, which is the one kept")
        found.notes.extend(Remark(line.number, printable(lead + note)) for note in notes)
    return found


def by_hand(cards: Iterable[Card]) -> dict[str, int]:
    """Each ability that hexaid does not play, and how many of the cards have it."""
    return dict(Counter(name for card in cards for name in card.unplayed_abilities).most_common())


def _row(line: Line, columns: Sequence[str | None]) -> dict[str, str]:
    """A line's cells by what they hold. Abilities typed with bare commas may run past the end."""
    if line.fault:
        raise InputError(line.fault)
    surplus = list(filter(None, line.cells[len(columns) :]))
    has_words = surplus and any(map(str.isalpha, line.cells[len(columns) - 1]))
    if surplus and not (columns[-1] == "abilities" and has_words):
        raise InputError(f"it has {len(line.cells)} cells, and there are {len(columns)} columns")
    pairs = [(column, cell) for column, cell in zip(columns, line.cells, strict=False) if column]
    abilities = [*(cell for column, cell in pairs if column == "abilities"), *surplus]
    return dict(pairs) | {"abilities": ",".join(abilities)}
