"""The army builder: one army beside the library, with its total and its limits."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from hexaid.ai.recruiting import draw_up
from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Form,
    FormField,
    Note,
    Text,
    Verdict,
)
from hexaid.app.full_page import Column
from hexaid.app.library.library_page import LibraryPage
from hexaid.app.library.shelf import Shelf
from hexaid.app.session import Session
from hexaid.dice.sources import fresh_seed
from hexaid.errors import InputError
from hexaid.files.army_texts import army_text, is_army, read_army
from hexaid.files.library import Collection, StoredArmy
from hexaid.game.words import listed, printable, sentence
from hexaid.model.armies import SIDE_NAMES, Army, Limits, objections, why_not_added
from hexaid.model.cards import Card, total_cost
from hexaid.model.nations import Alliance

_MOST_MISSING, _LONGEST_NAME = 8, 60


def drawn_up(shelf: Shelf, alliance: Alliance) -> Army:
    """A sensible army, from the cards that are ticked as owned; if none will do, from them all."""
    cards, limits, chance = shelf.library.cards, shelf.collection.limits, Random(fresh_seed())
    owned = [cards[key] for key in shelf.collection.owned if key in cards]
    army = draw_up(owned, alliance, limits, chance)
    return army if army.cards else draw_up(list(cards.values()), alliance, limits, chance)


def total_blocks(army: Army, limits: Limits) -> Iterator[Block]:
    reasons = list(objections(army, limits))
    yield Verdict(f"{army.cost} of {limits.points} points", "bad" if reasons else "pick")
    yield from (Text(sentence(reason), "warning") for reason in reasons[:3])


def pasted_army(shelf: Shelf, text: str, alliance: Alliance) -> tuple[Army, str]:
    """Read an army, and word what it lacks."""
    army, missing = read_army(text, shelf.library, alliance)
    if not missing:
        return army, ""
    more = ["more"] * (len(missing) > _MOST_MISSING)
    names = listed([*missing[:_MOST_MISSING], *more])
    return army, f"Your library has no one card called {names}, so the army is without those."


class ArmyPage(LibraryPage):
    manual_page = "playing#the-standard-game"

    def __init__(self, session: Session, shelf: Shelf, army: Army, keep: Callable[[Army], None]):
        super().__init__(session, shelf)
        self.army, self._keep = army, keep
        self.title = f"The {SIDE_NAMES[army.alliance][1]} army"
        self._earlier: list[Army] = []

    @property
    def _limits(self) -> Limits:
        return self.shelf.collection.limits

    def columns(self) -> list[Column]:
        against = partial(why_not_added, self.army, limits=self._limits)
        return [
            Column(list(self._army_blocks()), list(total_blocks(self.army, self._limits))),
            self.listing.column(self.chosen, self.army.alliance, against),
            Column([*self.card_blocks(), *self.odds_blocks()]),
        ]

    def offers(self, card: Card) -> Iterator[Block]:
        if reason := why_not_added(self.army, card, self._limits):
            yield Text(sentence(reason), "warning")
        else:
            yield Buttons([Button("Add it to the army", partial(self._add, card), True)])

    def take_text(self, text: str) -> None:
        if not is_army(text):
            super().take_text(text)
            return
        with self.session.telling():
            army, lack = pasted_army(self.shelf, text, self.army.alliance)
            if army.alliance != self.army.alliance:
                raise InputError(f"that is an {SIDE_NAMES[army.alliance][1]} army")
            self._become(army)
            self.session.tell(lack)

    def _army_blocks(self) -> Iterator[Block]:
        army, saved = self.army, self._saved
        for card, number in army.counts:
            fewer = Button("−", partial(self._become, army.without_card(card)))
            more = Button("+", partial(self._add, card))
            yield Note(f"{number} × {card.name}", f"· {total_cost([card] * number)}", [fewer, more])
        if not army.cards:
            yield Text("It has no units yet. Click a card, and add it.", "quiet")
        clear = Button("Clear", partial(self._become, Army(army.alliance)))
        undo = [Button("Undo", self._undo)] * bool(self._earlier)
        yield Buttons([Button("Draw one up", self._draw_up), clear, *undo])
        names = [("", "…"), *((name, name) for name in saved)]
        yield Form(
            [
                FormField("Its name", army.name, self._name, hint="to save it by"),
                *([FormField("Open a saved army", "", self._open, names)] if saved else []),
            ]
        )
        forget = [Button("Forget it", self._ask_to_forget)] * (army.name in saved)
        yield Buttons([Button("Save", self._save), Button("Copy as text", self._copy), *forget])
        yield Text("Ctrl+V pastes an army that was posted as text.", "quiet")

    @property
    def _saved(self) -> dict[str, StoredArmy]:
        return {a.name: a for a in self.shelf.collection.armies if a.alliance == self.army.alliance}

    def _become(self, army: Army) -> None:
        self._earlier.append(self.army)
        self._hold(army)

    def _hold(self, army: Army) -> None:
        self.army = army
        self._keep(army)

    def _undo(self) -> None:
        self._hold(self._earlier.pop())

    def _add(self, card: Card) -> None:
        if reason := why_not_added(self.army, card, self._limits):
            self.session.tell(sentence(reason))
        else:
            self._become(self.army.with_card(card))

    def _draw_up(self) -> None:
        self._become(drawn_up(self.shelf, self.army.alliance))

    def _name(self, text: str) -> None:
        self._hold(self.army._replace(name=" ".join(printable(text).split())[:_LONGEST_NAME]))

    def _open(self, name: str) -> None:
        if name:
            self._become(self._saved[name].as_army(self.shelf.library))

    def _copy(self) -> None:
        self.session.desktop.copy_text(army_text(self.army, self._limits))
        self.session.tell("The army is on the clipboard, ready to paste.")

    def _save(self) -> None:
        army, old = self.army, self._saved.get(self.army.name)
        store = partial(self._store, StoredArmy.of(army))
        if not (army.name and army.cards):
            self.session.tell("To be saved, an army needs a name and a unit.")
        elif old and old.as_army(self.shelf.library).counts != army.counts:
            question = f"There is already a saved army called {army.name}."
            self.session.desktop.ask(question, "Put this one in its place?", {"Replace it": store})
        else:
            store()

    def _ask_to_forget(self) -> None:
        question = f"Forget the saved army {self.army.name}?"
        self.session.desktop.ask(
            question, "Games keep theirs.", {"Forget it": partial(self._store, None)}
        )

    def _store(self, stored: StoredArmy | None) -> None:
        def change(now: Collection) -> Collection:
            own = self.army.name, self.army.alliance
            others = (army for army in now.armies if (army.name, army.alliance) != own)
            return now.replace(armies=(*filter(None, [stored]), *others))

        if self.shelf.update(change):
            self.session.tell(f"{self.army.name} is {'saved' if stored else 'forgotten'}.")
