"""Drawing up a sensible army: a commander, infantry, a weapons team, armour and some air cover."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from hexaid.model.armies import Army, Limits, serve_together, why_not_added
from hexaid.model.cards import Card
from hexaid.model.library import card_key
from hexaid.model.nations import Alliance, alliance_of, nation_key

_ENOUGH_KINDS = 8
"""A nation with this many cards needs no allies."""
_MOST_TRIED = 60
"""Of a large library's cards for one role, so many are drawn by lot."""
_TOUGH = 3
"""The front armour of a vehicle that can hold ground."""


def _is_infantry(card: Card) -> bool:
    is_plain = card.type in ("soldier", "cavalry") and not card.has("hero")
    return is_plain and card.speed > 0 and not card.at_soldiers[2]


def _is_weapons_team(card: Card) -> bool:
    return card.is_soldier and card.at_soldiers[2] > 0 and not card.has("indirect-fire")


def _is_armour(card: Card) -> bool:
    return card.is_vehicle and card.defence[0] >= _TOUGH and max(card.at_vehicles) > 2 * _TOUGH


def _fights(card: Card) -> bool:
    is_idle = not card.traits.isdisjoint(("support", "hero", "commander", "spots-only-at-rest"))
    return any(card.at_soldiers) and not is_idle and "boat" not in card.subtypes


_ROLES: tuple[tuple[Callable[[Card], bool], float, float], ...] = (
    (lambda card: card.type == "commander", 0.11, 1),
    (_is_armour, 0.6, 1),
    (_is_infantry, 0.2, 1),
    (lambda card: card.is_aircraft, 0.22, 0.5),
    (_is_weapons_team, 0.13, 0.8),
    (_is_infantry, 0.12, 1),
    (_fights, 1, 1),
)
"""In turn: which cards fill a role, the most of the points that it takes, and its chance."""


def draw_up(cards: Sequence[Card], alliance: Alliance, limits: Limits, chance: Random) -> Army:
    """Build an army from some cards, within the limits. It is empty if none of them will do."""
    army = Army(alliance)
    pool = _pool([card for card in cards if _may_serve(card, alliance, limits)], chance)
    for suits, share, likelihood in _ROLES:
        if chance.random() < likelihood:
            army = _filled(army, list(filter(suits, pool)), share, limits, chance)
    return army._replace(cards=tuple(sorted(army.cards, key=lambda card: (-card.cost, card.name))))


def _may_serve(card: Card, alliance: Alliance, limits: Limits) -> bool:
    is_in_time = not limits.year or card.year <= limits.year
    is_ours = alliance_of(card.nation) in (None, alliance)
    return is_ours and is_in_time and 0 < card.cost <= limits.points and not card.is_obstacle


def _pool(cards: list[Card], chance: Random) -> list[Card]:
    """The cards of one nation, the better stocked the likelier; with a small one's allies too."""
    if not cards:
        return []
    main = chance.choice(cards)
    own = [card for card in cards if nation_key(card.nation) == nation_key(main.nation)]
    if len(own) >= _ENOUGH_KINDS and any(map(_is_infantry, own)):
        return own
    return [card for card in cards if serve_together((main, card))]


def _filled(army: Army, cards: list[Card], share: float, limits: Limits, chance: Random) -> Army:
    """Add cards until the role's points are spent. Few of a kind are preferred."""
    cards = chance.sample(cards, min(len(cards), _MOST_TRIED))
    budget, is_single = share * limits.points, all(card.type == "commander" for card in cards)
    while fitting := [c for c in cards if c.cost <= budget and not why_not_added(army, c, limits)]:
        taken = Counter(map(card_key, army.cards))
        weights = [card.cost**0.5 / (1 + taken[card_key(card)]) ** 2 for card in fitting]
        [card] = chance.choices(fitting, weights)
        army, budget = army.with_card(card), budget - card.cost
        if is_single and limits.points < 200:
            break
    return army
