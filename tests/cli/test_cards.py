"""`hexaid cards` and `hexaid duel`."""

import json
from fractions import Fraction
from math import comb

import pytest

from hexaid.files import library
from tests.cards import ROWS, written


@pytest.fixture
def listed(tmp_path):
    (path := tmp_path / "cards.csv").write_text(
        written([*ROWS, ["Bad", "US", "Ship"]]), "utf-8", newline=""
    )
    return path


def answer(cli, *words):
    status, out, errors = cli(*words, "--json")
    assert (status, errors) == (0, "")
    return json.loads(out)


def at_least(successes, dice):
    return str(Fraction(sum(comb(dice, n) for n in range(successes, dice + 1)), 2**dice))


def test_cards_says_what_is_played_and_adds_nothing_unasked(cli, listed):
    found = answer(cli, "cards", listed)
    assert (found["cards"], found["playable"], found["by_hand"]) == (5, 4, {"Zeal": 1})
    assert "line 7: Bad: its type 'Ship' is not" in cli("cards", listed)[1]
    assert not library.own_cards().cards
    assert [answer(cli, "cards", listed, "--add")["added"] for _ in range(2)] == [5, 0]


def test_a_heading_that_is_not_clear_is_asked_about(cli, listed):
    listed.write_text(written().replace("Cost", "Worth"), "utf-8")
    status, _, errors = cli("cards", listed)
    assert (status, "What is in 'Worth'?" in errors) == (2, True)
    assert answer(cli, "cards", listed, "--column", "Worth=cost")["cards"] == 5


def test_a_duel_gives_the_first_roll_and_its_exact_chances(cli):
    found = answer(cli, "duel", "M18 Hellcat", "StuG III Ausf. G", "--range", 3)
    assert (found["dice"], found["needs"], found["defence"]) == (12, 4, 5)
    assert list(found["chances"].values()) == [at_least(n, 12) for n in (5, 6, 10)]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["M18 Hellcat", "StuG III Ausf. G", "--rear"], (13, 4, 3)),
        (["M18 Hellcat", "StuG III Ausf. G", "--target-state", "damaged"], (12, 4, 4)),
        (["Mauser Kar 98k", "Hawker Typhoon"], (6, 5, 4)),
        (["Hawker Typhoon", "Tiger I", "--using", "rockets"], (8, 4, 7)),
        (["Jäger Squad", "Badger Mk II (Canada)", "--range", 0], (7, 4, 3)),
    ],
)
def test_a_duels_terms(cli, listed, words, expected):
    found = answer(cli, "duel", "--range", 2, "--cards", listed, *words)
    assert (found["dice"], found["needs"], found["defence"]) == expected


def test_cover_leaves_half_the_chance_of_destroying_a_soldier(cli):
    words = "duel", "Bazooka", "Mauser Kar 98k", "--range", 1
    assert answer(cli, *words)["chances"] == {"disrupt": "1/16", "damage": "0", "destroy": "0"}
    words = "duel", "Tiger I", "Bazooka", "--range", 1
    bare, covered = (
        Fraction(answer(cli, *words, *more)["chances"]["destroy"]) for more in ([], ["--cover"])
    )
    assert covered == bare / 2 > 0


def test_a_duel_that_cannot_be_fought_is_an_answer_and_an_unknown_card_is_an_error(cli, listed):
    assert answer(cli, "duel", "Tiger I", "Bazooka", "--range", 9) == {
        "refused": "Bazooka is out of range"
    }
    status, _, errors = cli("duel", "Tigre I", "Bazooka", "--range", 1)
    assert (status, "Tiger I" in errors) == (2, True)
    said = cli("duel", "Colonel", "Bazooka", "--range", 1, "--cards", listed)[1]
    assert "Played by hand, and not counted here: Zeal (Colonel)." in said
