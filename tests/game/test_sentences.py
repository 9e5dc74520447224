"""Rules as sentences: what they say, what their blanks do, and what is doubted."""

import re
from contextlib import suppress
from random import Random

import pytest

from hexaid.errors import InputError
from hexaid.files.copies import write_new, written_out
from hexaid.files.folders import bundled_scenarios
from hexaid.files.scenarios import as_shipped, blank_open_table, blank_scenario, load_scenario
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.editing.areas import edge_spots, with_area
from hexaid.game.editing.beginning import open_table, with_sides_named
from hexaid.game.editing.gallery import patterns_for, with_pattern
from hexaid.game.editing.rules import rules_naming
from hexaid.game.sentences.blanks import Blank, Line, Offer
from hexaid.game.sentences.doubts import rule_doubts
from hexaid.game.sentences.names import Names
from hexaid.game.sentences.telling import (
    TELLERS,
    area_sentences,
    frame_sentences,
    plain_text,
    rule_sentences,
)
from hexaid.game.state import State
from hexaid.game.trying import at_turn
from hexaid.rules.parts import PART_KINDS
from tests.tables import tractable

BUNDLED = {name: as_shipped(path) for name, path in bundled_scenarios().items()}


def draft(*titles, on_hexes=False):
    """A new scenario, with the gallery's rules whose titles begin so."""
    scenario = with_sides_named(
        blank_scenario() if on_hexes else blank_open_table(), ("Reds", "Blues")
    )
    scenario = scenario if on_hexes else scenario.replace(map=open_table(scenario, 24, 18))
    for title in titles:
        fitting = (p for p in patterns_for(scenario, tractable()) if p.title.startswith(title))
        pattern = min(fitting, key=lambda pattern: len(pattern.title))
        scenario = with_pattern(scenario, pattern, tractable())
    return scenario


def names_in(scenario):
    return Names(State.new(scenario, 0).view("referee"))


def told(scenario, name):
    return " ".join(plain_text(rule_sentences(names_in(scenario), name)))


def blanks(sentences):
    lines = (said for said in sentences if isinstance(said, Line))
    return [piece for said in lines for piece in said.pieces if isinstance(piece, Blank)]


def filled(scenario, name, *changes):
    """Each change is a blank's text and what is typed in it or chosen; or the text of an offer."""
    for change in changes:
        sentences = list(rule_sentences(names_in(scenario), name))
        if isinstance(change, str):
            scenario = next(
                s for s in sentences if isinstance(s, Offer) and s.text == change
            ).take()
        else:
            text, value = change
            options = (
                (blank, k)
                for blank in blanks(sentences)
                for k, words in (blank.options or {value: value}).items()
                if (blank.text, words) == (text, value)
            )
            blank, key = next(options)
            scenario = blank.put(key)
        assert not list(scenario_problems(scenario, may_be_unfinished=True))
    return scenario


def doubts(scenario, name):
    return " ".join(rule_doubts(names_in(scenario), name))


def test_every_kind_of_part_has_its_sentences_and_is_in_the_gallery():
    hexes = draft(on_hexes=True).replace(parts={})
    bare = draft().replace(parts={})
    made = (
        with_pattern(s, p, tractable()) for s in (bare, hexes) for p in patterns_for(s, tractable())
    )
    assert (
        {part.kind for s in made for part in s.parts.values()}
        == TELLERS.keys()
        == PART_KINDS.keys()
    )


def test_the_smokes_roll_reads_as_its_designer_wrote_it():
    assert told(tractable(), "smoke-thins") == (
        "From turn 3, roll a d6 at the start of each turn. "
        "On 5+, improving by 2 a turn, the smoke goes from full to thinning."
    )
    changed = filled(tractable(), "smoke-thins", ("3", "2"), ("5+", "6+"))
    assert (changed.parts["smoke-thins"].from_turn, changed.parts["smoke-thins"].needs) == (
        2,
        ("6+", "4+", "2+", "automatic"),
    )


def test_a_unit_with_no_turns_to_wait_is_said_to_wait_for_the_next():
    scenario = draft("Units that wake")
    (name,) = (name for name, part in scenario.parts.items() if part.kind == "activation")
    assert "On 5+: it is alert. It waits for the next turn, then" in told(scenario, name)
    longer = filled(scenario, name, ("+", "It waits longer"))
    assert "On 5+: it is alert. It waits 2 turns, then" in told(longer, name)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_scenario_reads_with_no_id_and_no_doubt(name):
    scenario = BUNDLED[name]
    ids = {word for word in (*scenario.parts, *scenario.areas, *scenario.cards) if "-" in word}
    for rule in scenario.parts:
        text = told(scenario, rule)
        assert re.fullmatch(r"[A-Z0-9“].*[.?]", text)
        assert not [word for word in ids if word in text.split()]
        assert not doubts(scenario, rule)


@pytest.mark.parametrize("name", BUNDLED)
def test_putting_back_what_a_blank_holds_changes_no_rule(name):
    scenario, names = BUNDLED[name], names_in(BUNDLED[name])
    for rule in scenario.parts:
        for blank in blanks(rule_sentences(names, rule)):
            if blank.kind in ("typed", "one") and blank.chosen[0] in (
                blank.options or blank.chosen
            ):
                assert told(blank.put(blank.chosen[0]), rule) == told(scenario, rule), blank.text


def every_sentence(scenario):
    names = names_in(scenario)
    yield from frame_sentences(names)
    for name in scenario.parts:
        list(rule_doubts(names, name))
        yield from rule_sentences(names, name)
    for name in scenario.areas:
        yield from area_sentences(names, name)


TYPED = ["", "0", "2", "7", "-1", "1,5", "99999", "and", "not", "Été <b>{x}", "12:30"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_put_in_the_blanks_is_refused_or_saves_and_plays(seed, tmp_path):
    chance, on_hexes = Random(seed), seed % 4 == 0
    titles = [pattern.title for pattern in patterns_for(draft(on_hexes=on_hexes), tractable())]
    scenario = tractable() if on_hexes else draft(*chance.sample(titles, 6))
    for _ in range(40):
        sentences = list(every_sentence(scenario))
        pick = chance.choice([*blanks(sentences), *(s for s in sentences if isinstance(s, Offer))])
        with suppress(InputError):
            if isinstance(pick, Offer):
                changed = pick.take()
            else:
                values = ["0303"] if pick.kind == "hex" else list(pick.options) or TYPED
                changed = pick.put(chance.choice(values))
            scenario = scenario if any(scenario_problems(changed)) else changed
    path = write_new(tmp_path / "saved", written_out(scenario))
    assert load_scenario(path).parts == scenario.parts
    assert at_turn(State.new(scenario, 0), 3, seed).mode in ("play", "over")


def test_a_condition_is_built_from_lists():
    scenario = filled(
        draft("An alarm", "A count"),
        "alarm",
        "It happens by itself",
        ("+", "And “Losses” (a count)…"),
        ("and", "or"),
        ("1", "3"),
        ("is at least", "is from"),
    )
    assert scenario.parts["alarm"].when == "turn 2-3 or count 3+"
    assert (
        filled(scenario, "alarm", ("the turn", "Take this out")).parts["alarm"].when == "count 3+"
    )


def test_a_total_that_is_given_to_one_row_is_taken_from_another():
    def spans(*changes):
        return [
            row.on
            for row in filled(draft("A dice table"), "events", *changes)
            .parts["events"]
            .rows.values()
        ]

    assert spans(("5+", "4")) == spans(("1–4", "4")) == ["1-3", "4+"]
    assert spans("Another row") == ["1-2", "3-4", "5+"]
    assert spans(("a d6", "2d6")) == ["2-6", "7+"]


def test_what_names_a_stage_or_an_area_follows_its_new_name():
    scenario = draft("A roll each", "Reinforcements on")
    scenario = filled(
        scenario,
        "reinforcements",
        ("turn", "“The weather” (a roll)"),
        ("is fair", "stands at fair"),
    )
    scenario = filled(scenario, "weather", ("fair", "Bright sun"))
    area = scenario.areas["entry-point"].replace(name="the east road")
    arrival = with_area(scenario, "entry-point", area).parts["reinforcements"]
    assert (arrival.when, arrival.enter[0].area) == ("weather is bright-sun", "east-road")


def test_a_rule_that_is_added_twice_has_ids_and_areas_of_its_own():
    scenario = draft("Victory by holding", "Victory by holding")
    assert [row.when for row in scenario.parts["victory"].rows] == ["held-for", "held-for-2", ""]
    assert scenario.parts["held-for-2"].when == "holders-2 and not rivals-2"
    assert scenario.parts["holders-2"].counts.inside == ("objective-2",)
    assert rules_naming(scenario, "holders") == ["held-for"]


def test_units_that_wake_on_a_table_begin_unready():
    scenario = draft("Units that wake")
    assert [card.marked for card in scenario.cards.values()] == [(), ("unready",)]
    scenario = filled(scenario, "waking", ("Blue units", "Red infantry"))
    assert [card.marked for card in scenario.cards.values()] == [("unready",), ()]


@pytest.mark.parametrize(
    ("title", "name", "changes", "doubt"),
    [
        ("Reinforcements on", "reinforcements", [], "the entry point has still to be drawn"),
        ("Reinforcements on", "reinforcements", [("3", "9")], "the game ends with turn 8"),
        ("A roll each", "weather", [("3", "12")], "first rolled on turn 12, but the game ends"),
        ("A reminder", "reminder", [], "waiting for your own words"),
        ("Sudden death", "victory", [("3", "4")], "“Units lost” can reach only 3"),
        ("Sudden death", "victory", [("×", "Put it before the one above")], "never reached"),
        (
            "Some units may",
            "held",
            [("+", "And the turn…"), ("2", "1")],
            "opposite things of the turn",
        ),
        ("A countdown", "countdown", [("3", "20")], "the game has only 8"),
        (
            "A dice table",
            "events",
            [("whenever a player asks", "when another table says so")],
            "no other table",
        ),
    ],
)
def test_an_unfinished_or_contradictory_rule_is_doubted(title, name, changes, doubt):
    assert doubt in doubts(filled(draft(title), name, *changes), name)
    assert not changes or doubt not in doubts(draft(title), name)


@pytest.mark.parametrize(
    ("edge", "axis", "inches"), [("north", 1, 0), ("south", 1, 18), ("west", 0, 0), ("east", 0, 24)]
)
def test_an_edge_runs_from_corner_to_corner(edge, axis, inches):
    board = draft().board
    one, other = (board.inches(board.find(spot).centre) for spot in edge_spots(board, edge))
    assert one[axis] == other[axis] == pytest.approx(inches, abs=0.9)
    assert other[1 - axis] - one[1 - axis] == pytest.approx(18 if axis == 0 else 24, abs=0.9)
