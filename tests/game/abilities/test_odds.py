"""The exact odds of an attack, against every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from hexaid.game.words import fire_words
from hexaid.rules.hex_game.blows import Blow, harm_odds
from tests.game.abilities.bench import bench, shot

FACES = range(1, 7)


def throws(count):
    ways = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=count))
    return [(faces, Fraction(number, 6**count)) for faces, number in ways.items()]


def final_faces(blow):
    """Ones are thrown again first, and then one failure that has not been."""
    for faces, first in throws(blow.dice):
        again = min(faces.count(1), blow.ones_rerolled)
        kept = faces[again:]
        spare = int(blow.has_reroll and bool(kept) and kept[0] < blow.needs)
        for new, second in throws(again + spare):
            yield kept[spare:] + new, first * second


def hits(blow, faces):
    if blow.killing_sixes and faces.count(6) >= blow.killing_sixes:
        return "killed"
    worth = sum(blow.six_worth if face == 6 else face >= blow.needs for face in faces)
    worth *= blow.success_worth
    if worth >= blow.defence + blow.second_hit_margin:
        return 3 if blow.is_piercing or worth >= 2 * blow.defence else 2
    return int(worth + blow.free_successes >= blow.defence)


@pytest.mark.parametrize("needs", [2, 4, 6])
@pytest.mark.parametrize(
    "abilities",
    [
        {"ones_rerolled": 1},
        {"ones_rerolled": 2, "six_worth": 2},
        {"ones_rerolled": 40, "success_worth": 2},
        {"has_reroll": True},
        {"has_reroll": True, "ones_rerolled": 40},
        {"has_reroll": True, "killing_sixes": 3},
        {"ones_rerolled": 1, "killing_sixes": 3, "jamming_ones": 3},
        {"free_successes": 1, "second_hit_margin": 2},
        {"is_piercing": True, "six_worth": 2},
    ],
    ids=str,
)
def test_the_odds_count_every_reroll(abilities, needs):
    blow, expected, found = Blow(5, needs, 3, **abilities), Counter(), Counter()
    for faces, chance in final_faces(blow):
        expected[hits(blow, faces)] += chance
    for harm, chance in harm_odds(blow).items():
        found["killed" if harm.is_killed else harm.hits] += chance
    assert found == expected


def chances(position, using=None):
    state = bench(position)
    return fire_words.chances(state.field, shot(state, using=using).attacks[0])


def test_the_odds_count_the_rolls_that_come_before_and_after():
    plain = chances("me tank 3; foe tank 4")
    only_damaged = plain["damage"] - plain["destroy"]
    assert (
        chances("me tank 3; foe tank 4 +Fire_Hazard")["destroy"]
        == plain["destroy"] + only_damaged / 3
    )
    assert chances("me tank 3; foe tank 4 +Endurance")["destroy"] == plain["destroy"] * Fraction(
        2, 3
    )
    assert chances("me tank 3; foe tank 4 +Flammable")["destroy"] == (1 + 2 * plain["destroy"]) / 3
    near, far = (
        chances(f"me tank 3 +Remote_Control; foe tank {n}", "Remote Control") for n in (4, 6)
    )
    assert far["disrupt"] / near["disrupt"] == Fraction(3, 5) ** 2
