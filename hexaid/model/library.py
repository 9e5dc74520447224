"""A library of cards: one of each name and nation, to be searched."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from hexaid.errors import InputError, quoted, unknown
from hexaid.model.cards import Card
from hexaid.model.nations import Alliance, alliance_of, nation_key, nation_name

Kind = Literal["soldier", "artillery", "vehicle", "aircraft", "obstacle"]


class Filter(NamedTuple):
    """What to look for. A part that is left empty lets everything through."""

    words: str = ""
    nation: str = ""
    kind: str = ""
    year: int = 0
    """The latest."""
    alliance: Alliance | None = None
    keys: Collection[str] | None = None


def folded(text: str) -> str:
    """A name without what people vary in it: capitals, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def card_key(card: Card) -> str:
    return f"{folded(card.printed or card.name) or card.name}/{nation_key(card.nation)}"


def full_name(card: Card) -> str:
    return f"{card.name} ({card.nation})" if card.nation else card.name


def kind_of_card(card: Card) -> Kind:
    if card.type in ("artillery", "aircraft", "obstacle"):
        return card.type
    return "vehicle" if card.is_vehicle else "soldier"


def described(card: Card) -> str:
    """Say what sort of unit it is, such as `soldier, sniper`."""
    sort = "vehicle" if card.type in ("tracked", "wheeled") else card.type
    return (
        ", ".join(dict.fromkeys(card.subtypes if card.is_vehicle else (sort, *card.subtypes)))
        or sort
    )


class Library:
    """A later card takes the place of an earlier one with its name and nation."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = {card_key(card): card for card in cards}

    @cached_property
    def nations(self) -> list[str]:
        return sorted(
            {nation_name(name) for name in {c.nation for c in self.cards.values()}} - {""}
        )

    def search(self, wanted: Filter) -> list[Card]:
        """List the cards that have all the words, by name; those that fit in their names first."""
        words = list(filter(None, map(folded, wanted.words.split())))
        entries: Iterable[_Entry] = self._entries
        for word in words:
            entries = [entry for entry in entries if word in entry.text]
        found = [entry for entry in entries if _passes(entry, wanted)]
        if whole := "".join(words):
            found.sort(
                key=lambda e: (not e.name.startswith(whole), not all(w in e.name for w in words))
            )
        return [entry.card for entry in found]

    def find(self, name: str, first: Collection[Card] = ()) -> Card:
        """The card with a printed name, which may have its nation after it in brackets.

        If any of the `first` cards has that name, no other is looked at.
        """
        found, keys = list(self._called(folded(name))), set(map(card_key, first))
        found = [card for card in found if card_key(card) in keys] or found
        if not found:
            raise InputError(unknown("card", name, (card.name for card in self.cards.values())))
        if len({_fighting_values(card) for card in found}) > 1:
            choices = " or ".join(quoted(full_name(card)) for card in found)
            raise InputError(f"{quoted(name)} is more than one card: write {choices}")
        return found[0]

    def _called(self, name: str) -> Iterator[Card]:
        for key, card in self.cards.items():
            own = key.partition("/")[0]
            if name.startswith(own) and nation_key(name[len(own) :]) in (
                "",
                nation_key(card.nation),
            ):
                yield card

    @cached_property
    def _entries(self) -> list["_Entry"]:
        return sorted(map(_entry, self.cards.items()), key=lambda entry: entry.key)


class _Entry(NamedTuple):
    key: str
    card: Card
    name: str
    text: str


def _entry(item: tuple[str, Card]) -> _Entry:
    key, card = item
    others = (
        card.short,
        card.nation,
        kind_of_card(card),
        card.type,
        *card.subtypes,
        *card.abilities,
    )
    return _Entry(key, card, key.partition("/")[0], " ".join((key, *map(_folded_once, others))))


_folded_once = lru_cache(maxsize=1024)(folded)


def _passes(entry: _Entry, wanted: Filter) -> bool:
    card = entry.card
    return not (
        (wanted.nation and nation_key(card.nation) != nation_key(wanted.nation))
        or (wanted.kind and kind_of_card(card) != wanted.kind)
        or (wanted.year and card.year > wanted.year)
        or (wanted.alliance and alliance_of(card.nation) not in (None, wanted.alliance))
        or (wanted.keys is not None and entry.key not in wanted.keys)
    )


def _fighting_values(card: Card) -> tuple[object, ...]:
    return card.type, card.defence, card.at_soldiers, card.at_vehicles, frozenset(card.abilities)
