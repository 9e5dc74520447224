"""The searchable list of the library's cards."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Form,
    FormField,
    Row,
    Rows,
    Search,
    Text,
    Toggle,
)
from hexaid.app.counters import card_face
from hexaid.app.full_page import Column
from hexaid.app.library.shelf import Shelf
from hexaid.game.words import counted
from hexaid.model.cards import Card
from hexaid.model.library import Filter, Kind, card_key, described
from hexaid.model.nations import Alliance

YEARS = [("", "any"), *((str(year), str(year)) for year in range(1939, 1946))]
_FIRST_ROWS, _MORE_ROWS = 20, 100


class CardList:
    def __init__(self, shelf: Shelf, pick: Callable[[Card], None], changed: Callable[[], None]):
        self._shelf, self._pick, self._changed = shelf, pick, changed
        self.wanted = Filter()
        self._only_owned, self._most = False, _FIRST_ROWS

    def column(
        self,
        chosen: Card | None,
        alliance: Alliance | None = None,
        against: Callable[[Card], str | None] = lambda _: None,
    ) -> Column:
        """`against` gives the reason, if there is one, for which a card cannot be taken."""
        owned = self._shelf.owned
        wanted = self.wanted._replace(alliance=alliance, keys=owned if self._only_owned else None)
        found = self._shelf.library.search(wanted)
        shown, key = found[: self._most], chosen and card_key(chosen)
        at = next((index for index, card in enumerate(shown) if card_key(card) == key), None)
        rows = [_row(card, card_key(card) in owned, against(card)) for card in shown]
        listing: list[Block] = [Rows(rows, lambda index: self._pick(shown[index]), at)]
        if more := len(found) - len(shown):
            text = f"And {counted(more, 'more card')}…"
            listing.append(Buttons([Button(text, self._show_more, is_link=True)]))
        nothing = [Text("No card fits. Import a list, or type the card in.", "quiet")]
        return Column(listing if found else nothing, list(self._filters()))

    def _filters(self) -> Iterator[Block]:
        wanted, library = self.wanted, self._shelf.library
        nations = [("", "any"), *((name, name) for name in library.nations)]
        kinds = [("", "any"), *((kind, kind) for kind in get_args(Kind))]
        if self._shelf.fault:
            yield Text(self._shelf.fault, "warning")
        hint = f"Search {len(library.cards):,} cards, by name or ability"
        yield Search(wanted.words, hint, lambda text: self._want(words=text))
        yield Form(
            [
                FormField("Nation", wanted.nation, lambda k: self._want(nation=k), nations),
                FormField("Kind", wanted.kind, lambda k: self._want(kind=k), kinds),
                FormField(
                    "Up to the year",
                    str(wanted.year or ""),
                    lambda k: self._want(year=int(k or 0)),
                    YEARS,
                ),
            ]
        )
        yield Toggle("Only those that I own", self._only_owned, self._keep_to_owned)

    def _want(self, **changes: Any) -> None:
        self.wanted, self._most = self.wanted._replace(**changes), _FIRST_ROWS
        self._changed()

    def _show_more(self) -> None:
        self._most += _MORE_ROWS
        self._changed()

    def _keep_to_owned(self, is_on: bool) -> None:
        self._only_owned = is_on
        self._changed()


def summary(card: Card) -> str:
    """Its nation, year and sort, in a line."""
    origin = " ".join(filter(None, (card.nation, str(card.year or ""))))
    return " · ".join(filter(None, (origin, described(card))))


def _row(card: Card, is_owned: bool, reason: str | None) -> Row:
    cost = f"{card.cost} {'point' if card.cost == 1 else 'points'}"
    facts = (
        cost,
        summary(card),
        "owned" * is_owned,
        "partly by hand" * bool(card.unplayed_abilities),
    )
    text = " · ".join(filter(None, (*facts, reason)))
    return Row(card.name, text, counter=card_face(card))
