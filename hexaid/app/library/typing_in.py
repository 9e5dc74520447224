"""Typing a card in from the box, or correcting one."""

from collections.abc import Callable, Iterator
from functools import partial

from hexaid.app.blocks import Block, Button, Buttons, CardForm, Note, Text
from hexaid.app.cards import band_spans
from hexaid.app.library.shelf import Shelf
from hexaid.app.session import Session
from hexaid.errors import unknown
from hexaid.files import library
from hexaid.files.card_lists.rows import cells_of, read_card
from hexaid.files.standard import standard_template
from hexaid.game.words import sentence
from hexaid.model.abilities import ability_names, split_ability
from hexaid.model.cards import Card
from hexaid.model.library import card_key, full_name
from hexaid.model.nations import nations

_SOLDIERS = ("artillery", "commander", "cavalry", "hero", "motorcycle", "paratrooper", "sniper")
_VEHICLES = ("tank", "tank destroyer", "half-track", "armored car", "car", "artillery", "boat")
_TYPES = (
    "Soldier",
    *(f"Soldier: {word}" for word in (*_SOLDIERS, "spotter", "support")),
    *(f"Vehicle: {word}" for word in (*_VEHICLES, "tank, commander")),
    "Aircraft",
    "Obstacle",
)


class TypingIn:
    def __init__(
        self,
        session: Session,
        shelf: Shelf,
        card: Card | None,
        close: Callable[[Card | None], None],
    ) -> None:
        self._session, self._shelf, self._old, self._close = session, shelf, card, close
        self._cells = cells_of(card) if card else {"type": "Soldier"}

    def blocks(self) -> Iterator[Block]:
        own = (ability.name for ability in self._shelf.own.abilities)
        choices = {
            "nation": sorted(nations().nations),
            "type": _TYPES,
            "abilities": sorted({*ability_names(), *own}),
        }
        spans = band_spans(standard_template().rules.range_bands)
        yield Text("Correct the card" if self._old else "Type in a card", "heading")
        yield CardForm(dict(self._cells), choices, spans, self._type, self._save)
        yield Buttons(
            [Button("Save (Enter)", self._save, True), Button("Cancel", lambda: self._close(None))]
        )
        yield Text(
            "Tab goes on. Leave out the dice that it lacks, and part abilities with commas.",
            "quiet",
        )
        yield from self._understood()

    def _understood(self) -> Iterator[Block]:
        """Say what each ability is taken to be, so that a slip shows at once."""
        texts = tuple(filter(None, map(str.strip, self._cells.get("abilities", "").split(","))))
        [card] = library.with_abilities(
            [Card(name="", type="soldier", abilities=texts)], self._shelf.own.abilities
        )
        for text in texts:
            name, rating = split_ability(text)
            ability = card.ability(name)
            doubt = sentence(unknown("ability", name, ability_names())) if not ability else ""
            yield Note(
                f"{text}:",
                ability.explained(rating) if ability else f"{doubt} As it is, you play it by hand.",
            )

    def _type(self, cell: str, text: str) -> None:
        self._cells[cell] = text
        self._session.tell(None)

    @property
    def _nation(self) -> str:
        """The nation as typed, or the only one that begins so."""
        typed = self._cells.get("nation", "").strip()
        fitting = [name for name in nations().nations if name.lower().startswith(typed.lower())]
        return fitting[0] if len(fitting) == 1 else typed

    def _save(self) -> None:
        with self._session.telling():
            card, notes = read_card(self._cells | {"nation": self._nation})
            key = card_key(card)
            is_anothers = key in self._shelf.library.cards and not (
                self._old and card_key(self._old) == key
            )
            if is_anothers:
                question = f"The library already has {full_name(card)}."
                answers = {"Replace it": partial(self._store, card, notes)}
                self._session.desktop.ask(question, "Put this one in its place?", answers)
            else:
                self._store(card, notes)

    def _store(self, card: Card, notes: list[str]) -> None:
        with self._session.telling():
            library.add_cards([card], instead_of=self._old)
            self._shelf.read_cards()
            # A first tick would confine every army that is drawn up to this one card.
            if card_key(self._old) in self._shelf.owned if self._old else self._shelf.owned:
                self._shelf.tick(card, True)
            self._close(self._shelf.library.cards[card_key(card)])
            self._session.tell(" ".join(map(sentence, notes)) or None)
