"""The table of abilities, and what a card makes of it."""

import re
from typing import get_args

import pytest

from hexaid.files.sources import open_source
from hexaid.game.checks.scenario import scenario_problems
from hexaid.model.abilities import Ability, ability_table
from hexaid.model.cards import CLASS_TRAITS, SUBTYPE_TRAITS, Card, CardType
from hexaid.model.mechanisms import (
    AbilityCondition,
    Mechanism,
    ShotCondition,
    Trait,
    UnitCondition,
    meanings,
    words_of,
)
from hexaid.rules.hex_game.effects import UNIT_CONDITIONS
from hexaid.rules.hex_game.engagement import CONDITIONS, GIVER_CONDITIONS
from tests.tables import ROOT


def test_every_class_condition_mechanism_and_trait_is_in_use():
    rows = ability_table().values()
    assert set(CLASS_TRAITS) == set(get_args(CardType))
    assert {*CONDITIONS, *GIVER_CONDITIONS} == set(words_of(ShotCondition))
    assert set(UNIT_CONDITIONS) == set(words_of(UnitCondition))
    clauses = [clause for row in rows for clause in row.clauses]
    assert {name for clause in clauses for name in clause.does} == set(words_of(Mechanism))
    asked = {name for clause in clauses for name in (*clause.when, *clause.unless)}
    asked |= {name for row in rows if row.aura for name in row.aura.to}
    assert asked == set(words_of(AbilityCondition))
    given = (SUBTYPE_TRAITS.values(), *CLASS_TRAITS.values(), *(row.traits for row in rows))
    assert set().union(*given) == set(get_args(Trait))


def test_every_mechanism_and_condition_has_its_meaning():
    assert set(meanings()["mechanisms"]) == set(words_of(Mechanism))
    assert set(meanings()["conditions"]) == set(words_of(AbilityCondition))


def test_no_row_takes_the_place_of_another():
    names = re.findall(r"^(\w.*?):", (ROOT / "resources/abilities.yaml").read_text("utf-8"), re.M)
    assert names == [row.name for row in ability_table().values()]


def test_an_open_tables_card_may_have_an_ability_of_the_hex_game():
    scenario = open_source("red-dawn", 0).history.state.scenario
    cards = {k: card.replace(abilities=("Transport",)) for k, card in scenario.cards.items()}
    assert not list(scenario_problems(scenario.replace(deck=scenario.deck.replace(cards=cards))))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"does": {"dyce": 1}}, "dyce"),
        ({"does": {"dice": 1}, "when": ["at-tank"]}, "at-tank"),
        ({"does": {"road-speed": 1}, "when": ["at-rear"]}, "no conditions"),
        ({"does": {"cannot-fire": True}}, "needs a refusal"),
        ({"traits": ["blast"], "when": ["at-rear"]}, "no conditions"),
        ({"does": {"long-range": 9}, "when": ["blind"]}, "sets the range"),
        ({"does": {"no-cover": False}}, "does nothing"),
    ],
)
def test_a_row_with_a_slip_is_refused(row, cause):
    with pytest.raises(ValueError, match=cause):
        Ability(name="Test", says="A test.", **row)


def test_a_card_has_its_classes_traits_and_its_abilities_ratings_in_any_case():
    abilities = ("high gear 2", "INACCURATE 1", "Ruthless", "Large", "Night Eyes")
    card = Card(name="Gun", type="artillery", abilities=abilities)
    assert card.traits == {"soldier", "artillery", "gun-crew", "large"}
    assert (card.amount("road-speed"), card.amount("each-die"), card.shots) == (2, -1, 1)
    assert card.unplayed_abilities == ["Night Eyes"]
