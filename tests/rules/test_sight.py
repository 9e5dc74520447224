from fractions import Fraction
from itertools import combinations
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexaid.board.streams import stream_through
from hexaid.dice.odds import enumerate_odds
from hexaid.game.act import Act
from hexaid.game.commands.corrections import ConfirmMap, SetSides, SetTerrain
from hexaid.game.commands.smoke import RollDensity, SetDepth, SetSmoke
from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.state import State
from hexaid.game.words import sight_words
from hexaid.rules.hex_game.sight import blind_shot, dice_needed, look
from hexaid.rules.hex_game.survey import survey
from tests.tables import H, do, hexes, on_sheets, position, random_position, sheet, sight, tractable

seeds = st.integers(0, 10_000)


@pytest.mark.parametrize(
    ("smoke", "chances"),
    [("full", "2/3 7/12 3/8 427/1296 0"), ("thinning", "1 5/6 5/8 29/48 145/432")],
)
def test_reference_chances_with_no_dice_down(smoke, chances):
    state, targets = position(smoke), ["0702", "0802", "0902", "0704", "0402"]
    assert [str(sight(state, "0702", to).chance) for to in targets] == chances.split()


@pytest.mark.parametrize(
    ("flanks", "total", "verdict"), [((2, 3), 9, "seen"), ((3, 4), 10, "smoke")]
)
def test_a_hexside_is_worth_its_mean_rounded_up(flanks, total, verdict):
    state = position(density={"0702": 3, "0704": 3, "0703": flanks[0], "0803": flanks[1]})
    line = sight(state, "0702", "0704")
    assert (line.smoke.total, line.smoke.limit, line.verdict) == (total, 9, verdict)


def test_a_die_already_down_changes_the_chance():
    assert sight(position(density={"0702": 4}), "0702", "0902").chance == Fraction(5, 18)


@pytest.mark.parametrize(
    ("option", "chances"),
    [
        ("last-limit", "1 1 1"),
        ("by-range", "1 2/3 5/6"),
        ("by-depth", "5/6 2/3 5/6"),
        ("table-only", "1 0 0"),
    ],
)
def test_the_outside_cloud_ruling(option, chances):
    state = position(rules={"outside-cloud": option})
    for firer, chance in zip(("0912", "0913", "0914"), chances.split(), strict=True):
        line = sight(state, firer, "0910")
        assert str(line.chance) == chance
        ruling = state.scenario.all_rulings["outside-cloud"]
        (note,) = sight_words.ruling_notes(state, line)
        assert ruling.title in note
        assert (ruling.options[option] in note) == (option != "last-limit")


@pytest.mark.slow
@given(st.integers(0, 10**6))
@settings(max_examples=15)
def test_by_default_more_smoke_or_a_higher_die_never_helps(seed):
    chance, default = Random(seed), tractable().switches["outside-cloud"].default
    state = do(random_position(seed), SwitchRuling("outside-cloud", default))
    state = do(state, SetSmoke(chance.choice(["full", "thinning"])))
    deeper = raised = state
    for file in chance.sample(range(1, 11), 4):
        deeper = do(deeper, SetDepth(file, 3))
    for hex_, face in state.ground.cloud.density.items():
        raised = do(raised, RollDensity([hex_]), [chance.randint(face, 6)])
    everywhere = sorted(state.board.terrain)
    for _ in range(600):
        ends = chance.sample(everywhere, 2)
        before = look(state.ground, *ends).chance
        for worse in (deeper, raised, do(state, SetSmoke("full"))):
            assert look(worse.ground, *ends).chance <= before


def test_a_line_all_in_smoke_rests_on_no_ruling():
    assert sight_words.rulings_used(sight(position(), "0702", "0902")) == []


def test_along_the_edge_of_the_board():
    assert sight(position(), "0002", "0004").chance == Fraction(3, 8)
    assert sight(position("gone"), "1002", "1004").verdict == "seen"
    either = position("gone", rules={"hexside-terrain": "either"})
    assert sight(either, "1002", "1004").verdict == "terrain"


@pytest.mark.parametrize(
    ("firer", "target", "verdict"),
    [
        ("0105", "0405", "terrain"),  # Through forest.
        ("0105", "0205", "seen"),  # Into forest.
        ("0205", "0305", "seen"),  # From forest into forest.
        ("0204", "0206", "terrain"),  # Between two forests.
        ("0104", "0106", "seen"),  # Beside one.
        ("0511", "0711", "terrain"),  # Through the town.
        ("0108", "0308", "terrain"),  # A hill sees over nothing.
        ("0705", "0905", "seen"),  # Over the pond.
        ("0101", "0501", "seen"),  # Over brush.
    ],
)
def test_terrain(firer, target, verdict):
    assert sight(position("gone"), firer, target).verdict == verdict


def test_a_forest_touched_at_a_corner_does_not_block():
    state = on_sheets(sheet(". . . f . .", ". f . . .", ". . . . . ."))
    line = sight(state, "0000", "0501")
    assert set(line.line.corners) == {H("0300"), H("0201")}
    assert line.verdict == "seen"


def test_a_hedge_blocks_unless_it_is_on_an_end_hex():
    state = on_sheets(sheet(". . . . . .", ". . . . .", ". . . . . .", hedges=["0201/0301"]))
    verdicts = [
        sight(state, *ends.split()).verdict for ends in ("0101 0401", "0201 0501", "0101 0301")
    ]
    assert verdicts == ["terrain", "seen", "seen"]


def test_terrain_is_the_verdict_whatever_the_smoke():
    line = sight(position(), "0104", "0306")
    assert (line.verdict, line.chance) == ("terrain", 0)


@pytest.mark.slow
@settings(max_examples=4)
@given(seeds)
def test_sight_is_the_same_both_ways_for_every_pair(seed):
    ground = random_position(seed).view().ground
    for a, b in combinations(ground.board.terrain, 2):
        there, back = look(ground, a, b), look(ground, b, a)
        assert (there.verdict, there.chance) == (back.verdict, back.chance)


@pytest.mark.parametrize("file", range(2, 8))
def test_one_smoky_hex_is_named_wherever_it_lies_on_the_line(file):
    faces = [5 if f == file else 1 for f in range(10, 0, -1)]
    level = stream_through(tractable().board, dict.fromkeys(range(1, 11), 11))
    state = position(edge=faces, rules={"outside-cloud": "by-range"})
    state = do(state, SetSides("stream", level))
    line = sight(state, "0214", "0714")
    assert line.smoke.missing == [H(f"0{file}14")]
    assert line.chance == Fraction(2, 3)
    assert state.board.label(H(f"0{file}14")) in sight_words.sum_text(state.ground, line.smoke)


def open_lines(seed, most_missing):
    state, chance = random_position(seed), Random(seed)
    lines = survey(state.view().ground, chance.choice(list(state.board.terrain)[40:130])).values()
    lines = [s for s in lines if s.verdict == "unrolled" and len(s.smoke.missing) <= most_missing]
    return state, chance.sample(lines, min(len(lines), 4))


@pytest.mark.slow
@settings(max_examples=20)
@given(seeds)
def test_shown_odds_equal_an_enumeration_through_the_real_command(seed):
    state, lines = open_lines(seed, most_missing=3)
    for line in lines:

        def verdict(dice, line=line):
            RollDensity(line.smoke.missing).run(act := Act(state, dice, override=False))
            return look(act.state.view().ground, line.firer, line.target).verdict

        assert enumerate_odds(verdict) == {"seen": line.chance, "smoke": 1 - line.chance}


@pytest.mark.slow
@given(seeds)
def test_shown_odds_equal_icepool(seed):
    state, lines = open_lines(seed, most_missing=8)
    cloud = state.ground.cloud

    def density(hex_):
        if hex_ not in cloud.hexes:
            return icepool.Die([0])
        return icepool.Die([cloud.density[hex_]]) if hex_ in cloud.density else icepool.d6

    for line in lines:
        total = icepool.Die([0])
        for step in line.line.steps:
            dice = [density(hex_) for hex_ in step if hex_ in state.board]
            total += dice[0] if len(dice) == 1 else (dice[0] + dice[1] + 1) // 2
        assert line.chance == total.probability("<=", line.smoke.limit)


@pytest.mark.slow
@given(seeds)
def test_the_dice_that_a_firer_needs_settle_every_line(seed):
    state = random_position(seed)
    firer = Random(seed).choice(list(state.board.terrain))
    if needed := dice_needed(list(survey(state.ground, firer).values())):
        assert not set(needed) & set(state.ground.cloud.density)
        state = do(state, RollDensity(needed))
    assert "unrolled" not in {line.verdict for line in survey(state.ground, firer).values()}


def test_missing_dice_are_in_order_from_the_firer():
    assert sight(position(), "0704", "0702").smoke.missing == hexes("0704 0703 0803 0702")


@pytest.mark.parametrize(
    ("firer", "target", "dice_band"),
    [("0702", "0802", "medium"), ("0702", "0402", "long"), ("0702", "0302", "long")],
)
def test_blind_fire_uses_the_next_longer_band(firer, target, dice_band):
    state = position(density={"0702": 6, "0802": 6})
    shot = blind_shot(state.ground, sight(state, firer, target))
    assert (shot.dice_band, shot.needs, shot.target_in_smoke) == (dice_band, 5, True)


@pytest.mark.parametrize(
    ("firer", "target"), [("0702", "0202"), ("0105", "0405"), ("0412", "0512")], ids=str
)
def test_no_blind_fire_beyond_four_through_terrain_or_in_plain_sight(firer, target):
    assert blind_shot(position().ground, sight(position(), firer, target)) is None


def test_no_blind_fire_at_a_target_outside_the_smoke():
    state = position(density={"0610": 6, "0609": 6})
    assert "No blind fire" in sight_words.blind_fire(state.ground, sight(state, "0609", "0711"))


def test_a_stand_in_answer_says_so_and_gives_the_smoke_verdict_until_confirmed():
    def warnings(state):
        return " ".join(sight_words.warnings(state.ground, sight(state, "0803", "1003")))

    assert "Stand-in" in warnings(position())
    assert "By the smoke alone: 38% (3/8)" in warnings(position())
    assert not warnings(do(position(), ConfirmMap()))
    assert not warnings(do(position(), SetTerrain(H("0903"), "forest")))


def test_blind_fire_rests_on_stand_in_terrain_but_a_hopeless_line_does_not():
    state = position()
    assert sight_words.rests_on_stand_in(state.ground, sight(state, "0702", "0402"))
    assert not sight_words.rests_on_stand_in(state.ground, sight(state, "0702", "0102"))


def test_an_answer_says_when_the_edge_is_not_rolled():
    state = State.new(tractable(), 0)
    assert "not rolled" in " ".join(
        sight_words.warnings(state.ground, sight(state, "0909", "0910"))
    )
    assert not sight_words.warnings(state.ground, sight(state, "0702", "0802"))
