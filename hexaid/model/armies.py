"""An army for the standard game, and the limits that it must keep."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Annotated, NamedTuple

from pydantic import Field

from hexaid.model.cards import Card, total_cost
from hexaid.model.library import card_key, full_name
from hexaid.model.nations import Alliance, alliance_of, nation_name, nations
from hexaid.schema import Frozen

FIRST_UNIT_LIMIT = 15
"""The game's original limit, which the update of 2008 took away."""
MOST_POINTS = 1000
OBSTACLE_SHARE = 0.1
SIDE_NAMES: dict[Alliance, tuple[str, str]] = {
    "allied": ("Allies", "Allied"),
    "axis": ("Axis", "Axis"),
}
"""Each side's name, and its adjective."""


class Limits(Frozen):
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)] = 100
    year: Annotated[int, Field(ge=0, le=9999)] = 0
    """The latest year of a card. With 0, any will do."""
    by_nation: bool = True
    by_number: bool = False


class Army(NamedTuple):
    alliance: Alliance
    cards: tuple[Card, ...] = ()
    """One for each unit."""
    name: str = ""

    @property
    def cost(self) -> float:
        return total_cost(self.cards)

    @property
    def counts(self) -> list[tuple[Card, int]]:
        """Each card, in the order that it was first taken, and how many of it there are."""
        counts, cards = Counter(map(card_key, self.cards)), {card_key(c): c for c in self.cards}
        return [(cards[key], number) for key, number in counts.items()]

    def with_card(self, card: Card) -> "Army":
        return self._replace(cards=(*self.cards, card))

    def without_card(self, card: Card) -> "Army":
        """With one fewer of a card."""
        last = max(at for at, own in enumerate(self.cards) if card_key(own) == card_key(card))
        return self._replace(cards=self.cards[:last] + self.cards[last + 1 :])


def objections(army: Army, limits: Limits) -> Iterator[str]:
    """Yield a clause for each limit that an army breaks."""
    for card, _ in army.counts:
        yield from _against_card(card, army.alliance, limits)
    if limits.by_nation and not serve_together(army.cards):
        yield f"{_nations_of(army.cards)} may not serve in one army"
    yield from _against_size(army, limits)


def why_not_added(army: Army, card: Card, limits: Limits) -> str | None:
    """Why one more of a card would break a limit, as a clause."""
    larger = army.with_card(card)
    clashes = limits.by_nation and not serve_together(larger.cards) and _nation_of(card)
    mixed = [f"{_dated(card)} may not serve with {_nations_of(army.cards)}"] if clashes else []
    left = f"the army has only {max(0, limits.points - army.cost):g} to spend"
    dear = [left] if larger.cost > limits.points else []
    reasons = _against_card(card, army.alliance, limits), mixed, dear, _against_size(larger, limits)
    return next(chain(*reasons), None)


def serve_together(cards: Iterable[Card]) -> bool:
    """Whether they are of one nation, or all fit within one line of nations."""
    dated = {(nation, card.year) for card in cards if (nation := _nation_of(card))}
    return len({nation for nation, _ in dated}) <= 1 or any(
        all(nation in line and (not year or year >= line[nation]) for nation, year in dated)
        for line in nations().together
    )


def _nation_of(card: Card) -> str:
    """Obstacles and Support units have none, and serve either side."""
    return "" if card.is_obstacle or "support" in card.subtypes else nation_name(card.nation)


def _dated(card: Card) -> str:
    """Its nation, with its year where that is what keeps it out of a line."""
    nation = _nation_of(card)
    is_early = any(0 < card.year < line.get(nation, 0) for line in nations().together)
    return f"{nation} of {card.year}" if is_early else nation


def _nations_of(cards: Sequence[Card]) -> str:
    *most, last = dict.fromkeys(filter(None, map(_dated, cards))) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def _against_card(card: Card, alliance: Alliance, limits: Limits) -> Iterator[str]:
    if (own := alliance_of(_nation_of(card))) not in (None, alliance):
        assert own
        yield f"{full_name(card)} is on the {SIDE_NAMES[own][1]} side"
    if limits.year and card.year > limits.year:
        yield f"{card.name} is of {card.year}, and the year is {limits.year}"


def _against_size(army: Army, limits: Limits) -> Iterator[str]:
    if army.cost > limits.points:
        yield f"{army.cost} points are more than the {limits.points} allowed"
    most = limits.points * OBSTACLE_SHARE
    if total_cost(card for card in army.cards if card.is_obstacle) > most:
        yield f"obstacles may cost {most:g} points at most, a tenth of the army's"
    if limits.by_number and sum(not card.is_obstacle for card in army.cards) > FIRST_UNIT_LIMIT:
        yield f"an army may have {FIRST_UNIT_LIMIT} units at most"
