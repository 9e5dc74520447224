"""Cards, and how many of each a side has. Zones and balance options keep up with the units' ids."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from hexaid.errors import InputError
from hexaid.game.checks.references import unit_words
from hexaid.game.checks.scenario import MOST_UNITS, TOO_MANY_UNITS
from hexaid.game.editing.rules import with_sleepers_marked
from hexaid.game.editing.zones import zones_without
from hexaid.game.scenario import Scenario
from hexaid.model.cards import Card, Deck
from hexaid.model.forces import Option, unit_ids
from hexaid.model.short_names import short_name

_FIRST_CARD = Card(
    name="",
    type="soldier",
    cost=3,
    speed=1,
    defence=(4, 4),
    at_soldiers=(7, 6, 0),
    at_vehicles=(2, 0, 0),
)


def with_card(scenario: Scenario, side_id: str, card: Card, number: int = 1) -> Scenario:
    """Give a side more units of a card. The scenario carries the card from then on."""
    units = scenario.sides[side_id].units
    if card_id := next((k for k in units if scenario.cards[k] == card), None):
        return with_count(scenario, side_id, card_id, units[card_id] + number)
    # With no dash in it, an id cannot be taken for a numbered unit's.
    stem = "".join(re.findall(r"\w+", card.name.lower()))[:24] or "unit"
    taken = {*scenario.cards, *scenario.sides, *scenario.unit_sides}
    card_id = next(k for k in (f"{stem}{n if n > 1 else ''}" for n in count(1)) if k not in taken)
    deck = (scenario.deck or Deck(format=1, cards={})).replace(
        cards=scenario.cards | {card_id: card}
    )
    by_hand = tuple(dict.fromkeys((*scenario.rules.abilities, *card.unplayed_abilities)))
    rules = scenario.rules.replace(abilities=by_hand)
    return with_count(scenario.replace(deck=deck, rules=rules), side_id, card_id, number)


def with_new_card(scenario: Scenario, side_id: str, name: str, like: Card | None) -> Scenario:
    """One unit of a new kind, as the side's last."""
    plain = {"printed": "", "notes": "", "tags": (), "marked": ()}  # Those were the other's own.
    card = (like or _FIRST_CARD).replace(name=name, short=short_name(name), **plain)
    return with_sleepers_marked(with_card(scenario, side_id, card), scenario)


def with_changed_card(scenario: Scenario, card_id: str, card: Card) -> Scenario:
    """Its counter follows a new name, unless that had words of its own."""
    assert scenario.deck
    old = scenario.cards[card_id]
    if card.name != old.name and card.short == short_name(old.name):
        card = card.replace(short=short_name(card.name))
    deck = scenario.deck.replace(cards=scenario.cards | {card_id: card})
    return with_sleepers_marked(scenario.replace(deck=deck), scenario)


def without_card(scenario: Scenario, card: str) -> Scenario:
    """Its units go too, and any balance option that needs one."""
    side_id = scenario.kinds[card]
    scenario = with_count(scenario, side_id, card, 0)
    options = {
        k: option for k, option in scenario.options.items() if card not in option.add.values()
    }
    side = scenario.sides[side_id]
    side = side.replace(units={k: n for k, n in side.units.items() if k != card})
    assert scenario.deck
    deck = scenario.deck.replace(cards={k: c for k, c in scenario.cards.items() if k != card})
    return _tidied(
        scenario.replace(deck=deck, options=options, sides=scenario.sides | {side_id: side})
    )


def with_count(scenario: Scenario, side_id: str, card: str, number: int) -> Scenario:
    if number > MOST_UNITS:
        raise InputError(TOO_MANY_UNITS)
    side = scenario.sides[side_id]
    old, new = unit_ids(card, side.units.get(card, 0)), unit_ids(card, number)
    brought_in = dict.fromkeys(k for option in scenario.options.values() for k in option.add)
    spare = (k for k in (f"{card}-{n}" for n in count(number + 1)) if k not in brought_in)
    renamed = dict(zip(old, new, strict=False)) | {k: next(spare) for k in brought_in if k in new}
    zones = []
    for zone in zones_without(side.zones, old[number:]):
        recruits = new[len(old) :] if old and old[-1] in zone.units else []
        zones.append(zone.replace(units=(*(renamed.get(k, k) for k in zone.units), *recruits)))
    side = side.replace(units=side.units | {card: number}, zones=tuple(zones))
    options = dict(_options(scenario.options, old, new, renamed))
    return _tidied(scenario.replace(sides=scenario.sides | {side_id: side}, options=options))


def _options(
    options: Mapping[str, Option], old: list[str], new: list[str], renamed: Mapping[str, str]
) -> Iterator[tuple[str, Option]]:
    """One that gives up units that are gone takes the last of their kind, if there are enough."""
    for name, option in options.items():
        own = [k for k in option.remove if k in old]
        if len(own) > len(new):
            continue
        given_up = renamed
        if not renamed.keys() >= set(own):
            given_up = dict(zip(own, new[-len(own) :], strict=True))
        remove = tuple(given_up[k] if k in own else k for k in option.remove)
        add = {renamed.get(k, k): card for k, card in option.add.items()}
        yield name, option.replace(remove=remove, add=add)


def _tidied(scenario: Scenario) -> Scenario:
    """Zones and formations forget the units that only a dropped option brought in."""
    known, sides = unit_words(scenario), {}
    for side_id, side in scenario.sides.items():
        gone = [k for zone in side.zones for k in zone.units if k not in known]
        formations = tuple(
            formation.replace(units=tuple(k for k in formation.units if k in known))
            for formation in side.formations
        )
        sides[side_id] = side.replace(
            zones=tuple(zones_without(side.zones, gone)), formations=formations
        )
    return scenario.replace(sides=sides)
