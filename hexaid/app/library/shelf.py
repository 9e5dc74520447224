"""The user's cards, ticks and armies, as these pages hold them."""

from collections.abc import Callable

from hexaid.app.session import Session
from hexaid.errors import InputError
from hexaid.files import library
from hexaid.files.library import Collection, OwnCards
from hexaid.game.words import sentence
from hexaid.model.cards import Card
from hexaid.model.library import card_key


class Shelf:
    """It reads them when it is made, so that no start pays for a large library."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.collection = library.load_collection()
        self.read_cards()

    def read_cards(self) -> None:
        self.own, self.fault = OwnCards(), ""
        try:
            self.own = library.own_cards()
        except InputError as error:
            self.fault = sentence(str(error))
        self.library = library.library_of(self.own)
        self._own_keys = frozenset(map(card_key, self.own.cards))

    @property
    def owned(self) -> frozenset[str]:
        return frozenset(self.collection.owned)

    def is_users(self, card: Card) -> bool:
        return card_key(card) in self._own_keys

    def tick(self, card: Card, is_owned: bool) -> None:
        def change(now: Collection) -> Collection:
            others = (key for key in now.owned if key != card_key(card))
            return now.replace(owned=(*others, *[card_key(card)] * is_owned))

        self.update(change)

    def update(self, change: Callable[[Collection], Collection]) -> bool:
        """Change the ticks, armies or limits, and say whether that could be stored."""
        self.collection = change(self.collection)
        self._session.begin_gesture()
        with self._session.telling():
            self.collection = library.update_collection(change)
            self._session.changed.emit()
            return True
        return False
