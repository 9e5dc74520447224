"""The card library: its list, the chosen card, and the odds between two."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from hexaid.app.blocks import Block, Button, Buttons, Matchup, Text, Toggle
from hexaid.app.cards import card_block
from hexaid.app.counters import card_face
from hexaid.app.full_page import Column, FullPage
from hexaid.app.library.card_list import CardList, summary
from hexaid.app.library.duel_charts import duel_blocks
from hexaid.app.library.importing import Import
from hexaid.app.library.shelf import Shelf
from hexaid.app.library.typing_in import TypingIn
from hexaid.app.library.writing_abilities import WritingAbility
from hexaid.app.session import Session
from hexaid.files import library
from hexaid.files.card_lists.cells import CardSheet, read_sheet, sheet_of
from hexaid.files.standard import standard_template
from hexaid.game.duels import Terms
from hexaid.game.words import fire_words
from hexaid.model.abilities import split_ability
from hexaid.model.cards import Card
from hexaid.model.library import card_key

_LISTS = "Card lists (*.csv *.tsv *.txt)"


class Task(Protocol):
    """What takes the chosen card's place for a while: an import, or a form."""

    def blocks(self) -> Iterator[Block]: ...


class LibraryPage(FullPage):
    title, manual_page = "Card library", "playing#your-own-cards"

    def __init__(self, session: Session, shelf: Shelf | None = None) -> None:
        self.session, self.shelf = session, shelf or Shelf(session)
        self.listing = CardList(self.shelf, self.pick, self.refresh)
        self._behind = session.page
        self._chosen, self._rival = "", ""
        self._terms = Terms()
        self._task: Task | None = None
        self._draft: TypingIn | None = None
        """A new card that has been left half typed."""

    @property
    def chosen(self) -> Card | None:
        return self.shelf.library.cards.get(self._chosen)

    def refresh(self) -> None:
        self.session.tell(None)

    def pick(self, card: Card) -> None:
        self._chosen = card_key(card)
        self._task = None if isinstance(self._task, Import) else self._task
        self.refresh()

    def back(self) -> None:
        if self._task:
            self._turn_to(None)
        else:
            self.session.tell(None)
            self.session.turn_to_page(self._behind)

    def buttons(self) -> list[Button]:
        browse = partial(self.session.desktop.choose_file, "A list of cards", "documents", _LISTS)
        return [
            Button("Import a list…", lambda: browse(self.take_file)),
            Button("Type in a card", partial(self._type_in, None)),
            Button("Write an ability", partial(self._write_ability, "")),
        ]

    def columns(self) -> list[Column]:
        return [
            self.listing.column(self.chosen),
            Column(self.card_blocks()),
            Column(self.odds_blocks()),
        ]

    def take_file(self, name: str) -> None:
        self._import(partial(read_sheet, Path(name)))

    def take_text(self, text: str) -> None:
        self._import(partial(sheet_of, text))

    def offers(self, card: Card) -> Iterator[Block]:
        """What can be done with the chosen card here."""
        yield from ()

    def card_blocks(self) -> list[Block]:
        if self._task:
            return list(self._task.blocks())
        if card := self.chosen:
            return list(self._card(card))
        how = (
            "hexaid comes with only a few cards. Import yours from a spreadsheet saved as CSV, "
            "or copy its cells and paste them here with Ctrl+V."
        )
        return [
            Text("Click a card to see it", "heading"),
            *[Text(how)] * (not self.shelf.own.cards),
        ]

    def odds_blocks(self) -> list[Block]:
        card, rival, terms = self.chosen, self.shelf.library.cards.get(self._rival), self._terms
        if not card or card.is_obstacle:
            return []
        pin = Buttons([Button(f"Compare others with {card.name}", partial(self._pin, card))])
        if not rival:
            return [
                Text("Odds at every range", "heading"),
                pin,
                Text("Then click another card.", "quiet"),
            ]
        caution = fire_words.by_hand((card, rival))
        return [
            *duel_blocks(rival, card, terms),
            *(duel_blocks(card, rival, terms) if card is not rival else ()),
            *([Text(caution, "warning")] if caution else ()),
            Toggle("At rear armour", terms.is_at_rear, lambda on: self._set_terms(is_at_rear=on)),
            Toggle(
                "The target has cover", terms.has_cover, lambda on: self._set_terms(has_cover=on)
            ),
            Text("Each bar is the chance of that result or worse, from one roll.", "quiet"),
            pin if card is not rival else Text("Click another card to compare the two."),
        ]

    def _card(self, card: Card) -> Iterator[Block]:
        yield Matchup([card_face(card)], card.name, summary(card))
        yield from self.offers(card)
        yield card_block(card, standard_template().rules.range_bands)
        yield Toggle(
            "I own this", card_key(card) in self.shelf.owned, partial(self.shelf.tick, card)
        )
        remove = [Button("Remove it…", partial(self._ask_to_remove, card))] * self.shelf.is_users(
            card
        )
        yield Buttons([Button("Correct it", partial(self._type_in, card)), *remove])
        for name in (*card.unplayed_abilities, *(ability.name for ability in card.own_abilities)):
            yield Buttons(
                [Button(f"Say what {name} does", partial(self._write_ability, name), is_link=True)]
            )

    def _pin(self, card: Card) -> None:
        self._rival = card_key(card)
        self.refresh()

    def _set_terms(self, **changes: Any) -> None:
        self._terms = self._terms._replace(**changes)
        self.refresh()

    def _turn_to(self, task: Task | None) -> None:
        self._task = task
        self.refresh()

    def _import(self, read: Callable[[], CardSheet]) -> None:
        with self.session.telling():
            self.session.begin_gesture()
            self._task = Import(self.session, self.shelf, read(), partial(self._turn_to, None))
            self.session.changed.emit()

    def _type_in(self, card: Card | None) -> None:
        def close(saved: Card | None) -> None:
            self._chosen = card_key(saved) if saved else self._chosen
            self._draft = self._draft if card else None
            self._turn_to(None)

        form = (None if card else self._draft) or TypingIn(self.session, self.shelf, card, close)
        self._draft = self._draft if card else form
        self._turn_to(form)
        self.session.typing_wanted.emit()

    def _write_ability(self, name: str) -> None:
        listed = dict(map(split_ability, self.chosen.abilities if self.chosen else ()))
        amount, close = "X" if listed.get(name) else "1", partial(self._turn_to, None)
        self._turn_to(WritingAbility(self.session, self.shelf, name, amount, close))
        self.session.typing_wanted.emit()

    def _ask_to_remove(self, card: Card) -> None:
        def remove() -> None:
            with self.session.telling():
                library.remove_card(card)
                self.shelf.read_cards()
                self.refresh()

        detail = "Games and saved armies keep theirs. If hexaid came with one, that comes back."
        self.session.desktop.ask(
            f"Remove {card.name} from your library?", detail, {"Remove": remove}
        )


class PickingPage(LibraryPage):
    """The library, for adding units to one side of a scenario."""

    def __init__(self, session: Session, side: str, add: Callable[[Card], bool]) -> None:
        super().__init__(session)
        self.title, self._side, self._add = f"Add units to the {side}", side, add

    def offers(self, card: Card) -> Iterator[Block]:
        yield Buttons([Button(f"Add one to the {self._side}", partial(self._take, card), True)])

    def _take(self, card: Card) -> None:
        if self._add(card):
            self.session.tell(f"The {self._side} have one more {card.name}.")
