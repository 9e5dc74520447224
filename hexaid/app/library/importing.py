"""Bringing a spreadsheet of cards into the library: what its columns hold, and how it went."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from hexaid.app.blocks import Block, Button, Buttons, Form, FormField, Row, Rows, Text, Verdict
from hexaid.app.library.shelf import Shelf
from hexaid.app.overlay import Tone
from hexaid.app.session import Session
from hexaid.files import library
from hexaid.files.card_lists.cells import CardSheet
from hexaid.files.card_lists.columns import COLUMNS, doubts
from hexaid.files.card_lists.reading import CardList, by_hand, read_list
from hexaid.game.words import counted, listed, printable, sentence
from hexaid.model.library import card_key

_MOST_LISTED, _LONGEST_EXAMPLE = 200, 24


class Import:
    """It goes ahead by itself if every column is clear, and otherwise asks."""

    def __init__(self, session: Session, shelf: Shelf, sheet: CardSheet, close: Callable[[], None]):
        self._session, self._shelf, self._sheet, self._close = session, shelf, sheet, close
        self._columns = sheet.guessed_columns()
        self._done: tuple[CardList, library.Changes] | None = None
        if not doubts(self._columns):
            self._go_ahead()

    def blocks(self) -> Iterator[Block]:
        return self._report(*self._done) if self._done else self._questions()

    def _questions(self) -> Iterator[Block]:
        reasons = doubts(self._columns)
        yield Text("What is in each column?", "heading")
        yield (
            Text(sentence(listed(reasons[:3])), "warning")
            if reasons
            else Text("That is all clear.")
        )
        yield Buttons(
            [Button("Import", self._go_ahead, not reasons), Button("Cancel", self._close)]
        )
        yield Form([self._field(at) for at in range(len(self._columns))])

    def _field(self, at: int) -> FormField:
        heading, example = self._sheet.headings[at] or f"Column {at + 1}", self._sheet.example(at)
        label = f"{heading}, as “{example[:_LONGEST_EXAMPLE]}”" if example else heading
        options = [("", "?"), *COLUMNS.items()]
        return FormField(printable(label), self._columns[at] or "", partial(self._say, at), options)

    def _say(self, at: int, column: str) -> None:
        self._columns[at] = column or None
        self._session.tell(None)

    def _go_ahead(self) -> None:
        if reasons := doubts(self._columns):
            self._session.tell(sentence(listed(reasons)))
            return
        with self._session.telling():
            found = read_list(self._sheet, self._columns)
            self._done = found, library.add_cards(found.cards)
            self._shelf.read_cards()
            self._session.tell(None)

    def _report(self, found: CardList, changes: library.Changes) -> Iterator[Block]:
        tone: Tone = "bad" if not found.cards else "maybe" if found.faults else "good"
        cards = self._shelf.library.cards
        unplayed = by_hand(cards[card_key(card)] for card in found.cards)
        yield Verdict(f"{counted(len(found.cards), 'card')} imported", tone)
        yield Text(
            f"{changes.added} new, {changes.updated} updated, {changes.unchanged} as they were."
        )
        if unplayed:
            names = listed(f"{name} ({n})" for name, n in islice(unplayed.items(), _MOST_LISTED))
            yield Text(f"hexaid does not know {names}. You play those by hand, or write them in.")
        yield Buttons([Button("Done", self._close, True)])
        for title, remarks in (
            ("Left out, by line", found.faults),
            ("Notes, by line", found.notes),
        ):
            if remarks:
                yield Text(f"{title} ({len(remarks)})", "heading")
                yield Rows([Row(str(n), sentence(text)) for n, text in remarks[:_MOST_LISTED]])
            if len(remarks) > _MOST_LISTED:
                yield Text("The command 'hexaid cards' lists them all.", "quiet")
