"""The bundled cards, and the user's own cards, abilities, ticks and armies."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from hexaid.errors import OverLimit
from hexaid.files.folders import bundled_files, user_folder
from hexaid.files.records import load_record, read_record, store_record, update_record
from hexaid.files.scenarios import load_deck
from hexaid.model.abilities import Ability, ability_key, split_ability
from hexaid.model.armies import Army, Limits
from hexaid.model.cards import Card, OwnAbility
from hexaid.model.library import Library, card_key
from hexaid.model.nations import Alliance
from hexaid.schema import Format, Frozen

MOST_CARDS = 20_000
TOO_MANY_CARDS = f"that is over the limit of {MOST_CARDS:,} cards"
_DECKS = ("tractable", "starter")


class OwnCards(Frozen):
    """The contents of `cards.json`."""

    format: Format = 1
    cards: tuple[Card, ...] = ()
    abilities: tuple[OwnAbility, ...] = ()


class StoredArmy(Frozen):
    name: str
    alliance: Alliance
    units: tuple[tuple[Card, Annotated[int, Field(ge=1, le=2000)]], ...]

    @classmethod
    def of(cls, army: Army) -> "StoredArmy":
        return cls(name=army.name, alliance=army.alliance, units=tuple(army.counts))

    def as_army(self, library: Library) -> Army:
        """With each card as the library has it now. One that it has lost stays as it was."""
        now = ((library.cards.get(card_key(card), card), number) for card, number in self.units)
        return Army(self.alliance, tuple(c for c, number in now for _ in range(number)), self.name)


class Collection(Frozen):
    """The contents of `armies.json`."""

    format: Format = 1
    owned: tuple[str, ...] = ()
    """The keys of the cards that the user has ticked."""
    armies: tuple[StoredArmy, ...] = ()
    in_hand: dict[Alliance, StoredArmy] = Field(default_factory=dict)
    """Those that the user last built, saved or not."""
    limits: Limits = Limits()


class Changes(NamedTuple):
    added: int
    updated: int
    unchanged: int


@cache
def bundled_cards() -> tuple[Card, ...]:
    """Each under the name that is printed on it."""
    cards = (
        card for name in _DECKS for card in load_deck(bundled_files("cards")[name]).cards.values()
    )
    return tuple(card.replace(name=card.printed or card.name, printed="") for card in cards)


def own_cards() -> OwnCards:
    """Read them; raise `InputError` if their file cannot be read."""
    return read_record(OwnCards, _cards_path())


def library_of(own: OwnCards, more: Iterable[Card] = ()) -> Library:
    return Library(with_abilities((*bundled_cards(), *own.cards, *more), own.abilities))


def with_abilities(cards: Iterable[Card], abilities: Iterable[Ability]) -> Iterator[Card]:
    """Give each card the user's own abilities that it names, so that it carries them anywhere."""
    by_key = {ability_key(ability.name): ability for ability in abilities}
    for card in cards:
        keys = (ability_key(split_ability(text)[0]) for text in card.abilities) if by_key else ()
        own = tuple(by_key[key] for key in dict.fromkeys(keys) if key in by_key)
        yield card.replace(own_abilities=own) if own else card


def add_cards(cards: Iterable[Card], instead_of: Card | None = None) -> Changes:
    """Put cards in the library. Each takes the place of any with its name and nation."""
    own, bundled = own_cards(), {card_key(card): card for card in bundled_cards()}
    gone = instead_of and card_key(instead_of)
    kept = {key: card for card in own.cards if (key := card_key(card)) != gone}
    before, new = bundled | kept, dict[str, Card]()
    for card in cards:
        old = before.get(key := card_key(card))
        new[key] = card.replace(short=old.short, own_abilities=()) if old else card
    if len(kept | new) > MOST_CARDS:
        raise OverLimit(TOO_MANY_CARDS)
    _store(own.replace(cards=tuple((kept | new).values())))
    added = len(new.keys() - before.keys())
    unchanged = sum(card == before.get(key) for key, card in new.items())
    return Changes(added, len(new) - added - unchanged, unchanged)


def remove_card(card: Card) -> None:
    """Take out one of the user's cards. A bundled one with its name and nation comes back."""
    own = own_cards()
    kept = tuple(other for other in own.cards if card_key(other) != card_key(card))
    _store(own.replace(cards=kept))


def set_ability(name: str, ability: Ability | None) -> None:
    """Store the user's own ability in the place of any with a name; or with None, forget that."""
    own, keys = own_cards(), {ability_key(name), ability_key(ability.name if ability else name)}
    kept = (other for other in own.abilities if ability_key(other.name) not in keys)
    _store(own.replace(abilities=(*kept, *filter(None, [ability]))))


def load_collection() -> Collection:
    return load_record(Collection, _armies_path())


def update_collection(change: Callable[[Collection], Collection]) -> Collection:
    return update_record(Collection, _armies_path(), change)


def _store(own: OwnCards) -> None:
    store_record(own, _cards_path(), is_compact=True)


def _cards_path() -> Path:
    return user_folder() / "cards.json"


def _armies_path() -> Path:
    return user_folder() / "armies.json"
