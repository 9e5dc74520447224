"""The whole table of abilities, those of one's own, and those that hexaid does not know."""

from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

from hexaid.game import permissions
from hexaid.game.commands.engineering import LayFascine, Recover
from hexaid.game.words import fire_words, move_words
from hexaid.model.abilities import Ability, ability_names
from hexaid.model.mechanisms import AbilityCondition, Mechanism, meanings, words_of
from hexaid.rules.hex_game.effects import UNIT_CONDITIONS
from hexaid.rules.hex_game.engagement import CONDITIONS, GIVER_CONDITIONS
from tests.game.abilities.bench import TRIED, bench, go, shot, trial, working
from tests.game.hex_game.games import GERMAN_ASSAULT, game, marked, move, mud, until
from tests.tables import S, do


def test_every_ability_has_a_test_that_fails_without_it():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.game.abilities.{path.stem}")
    assert set(ability_names()) - TRIED == set()


def in_tractable(units, ability):
    """Tractable's cards, with none of the abilities of its ford but the one on trial."""
    state, others = (
        game(units),
        {"Surveying", "Winch", "Vehicle Recovery", "Fascine Deployment"},
    )
    deck, others = state.scenario.deck, others - {ability}
    cards = {
        name: card.replace(abilities=tuple(a for a in card.abilities if a not in others))
        for name, card in deck.cards.items()
    }
    return state.replace(scenario=state.scenario.replace(deck=deck.replace(cards=cards)))


@trial("Fascine Deployment")
def test_fascine_deployment(ability):
    state = in_tractable("avre=0908", ability)
    assert do(state, LayFascine("avre", S("0908/0909"))).ground.fascines == {S("0908/0909")}


@trial("Surveying")
def test_surveying(ability):
    state = in_tractable("m10=0908 engineers=0908", ability)
    assert move("m10", "0909").route(state).chance == Fraction(2, 3)


@trial("Winch")
def test_winch(ability):
    state = marked(in_tractable("m10=0908 avre=0908", ability), "m10", "stuck")
    assert not list(permissions.against_moving(state, "m10"))


@trial("Vehicle Recovery")
def test_vehicle_recovery(ability):
    state = marked(in_tractable("m10=0908 avre=0908", ability), "m10", "stuck")
    assert mud(until(do(state, Recover("avre")), GERMAN_ASSAULT), "m10") == "free"


def with_own(state, unit, **keys):
    card = state.field.card(unit).replace(own_abilities=(Ability.model_validate(keys),))
    deck = state.scenario.deck.replace(cards=state.scenario.deck.cards | {unit: card})
    return state.replace(scenario=state.scenario.replace(deck=deck))


def test_an_ability_of_ones_own_is_made_of_the_same_mechanisms():
    state = bench("me soldier 3; pal commander 2 +Ambush_3; foe tank 4; 3=f")
    aura = {"to": ["soldier"]}
    state = with_own(state, "pal", name="Ambush", when=["in-forest"], does={"dice": "X"}, aura=aura)
    assert "8 (short range 5, Ambush +3)" in working(shot(state))
    assert fire_words.by_hand_near(state.field, "me", "foe") == ""


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"does": {"seats": 1}, "when": ["in-town"]}, "can have no conditions"),
        ({"does": {"speed": 1}, "when": ["at-rear"]}, "outside a shot"),
        ({"does": {"cannot-fire": "yes"}}, "needs a refusal"),
    ],
)
def test_one_that_could_not_work_is_refused(keys, cause):
    with pytest.raises(ValueError, match=cause):
        Ability.model_validate({"name": "Odd", **keys})


def test_an_unknown_ability_is_named_in_every_answer_that_it_might_touch():
    state = bench(
        "me tank 3 +Hover; pal commander 9 +Zeal; foe tank 4; foe2 tank 10", phase="movement"
    )
    assert fire_words.by_hand_near(state.field, "foe", "me").endswith(
        "not counted here: Hover (me)."
    )
    assert "Zeal (pal)" in fire_words.by_hand_near(state.field, "me", "foe2")
    route = go(state, "me", 2).route(state)
    assert any(
        text.endswith("not counted here: Hover.")
        for text in move_words.warnings(state.ground, route)
    )


def test_every_mechanism_and_condition_has_its_meaning_and_its_code():
    assert set(meanings()["mechanisms"]) == set(words_of(Mechanism))
    coded = {*UNIT_CONDITIONS, *CONDITIONS, *GIVER_CONDITIONS}
    assert set(meanings()["conditions"]) == set(words_of(AbilityCondition)) == coded
