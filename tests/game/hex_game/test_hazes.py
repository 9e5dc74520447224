"""Night, fog, laid smoke and painted smoke on hexes."""

from fractions import Fraction

import pytest

from hexaid.board.areas import Area
from hexaid.game import questions
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.smoke import RollEdge
from hexaid.game.editing.parts import with_part_of
from hexaid.game.state import State
from hexaid.game.trying import at_turn
from hexaid.game.words import sight_words
from hexaid.geometry.lines import trace
from hexaid.rules.hex_game.sight import look
from hexaid.rules.open_table.measuring import is_in_sight
from hexaid.rules.parts.mist import Mist
from hexaid.rules.parts.night import Night
from hexaid.rules.parts.smoke_rounds import SmokeRounds
from tests.game.hex_game.games import allowed, refused
from tests.game.hex_game.raids import at, night_raid, on_turn, raid, sees, until, with_parts
from tests.game.test_sentences import draft
from tests.tables import do, tractable


def in_area(hexes, **parts):
    area = Area(name="the low ground", hexes=tuple(hexes.split()))
    return with_parts(**parts).replace(areas=night_raid().areas | {"low": area})


def test_at_night_nothing_is_seen_beyond_its_range_until_the_dawn_is_rolled():
    state = raid("")
    assert [sees(state, "0107", there) for there in ("0307", "0407")] == [True, False]
    sight = look(state.ground, at(state, "0107"), at(state, "0407"))
    assert sight_words.headline(state.ground, sight) == "Hidden by the dark"
    assert sight_words.reason(state.ground, sight) == "At night nothing is seen beyond 2 hexes."
    assert [sees(on_turn(state, 4, face), "0107", "0707") for face in (4, 5)] == [False, True]


def test_night_can_fall_later():
    state = raid("", with_parts(night=Night(sight=1, when="turn 2+", until="turn 4+")))
    assert [on_turn(state, turn).is_dark for turn in (1, 2, 3, 4)] == [False, True, True, False]


def test_the_dark_stops_a_shot():
    state = until(raid("firefly=0307 sherman-1=0407 panzer-1=0607"), "Raider assault")
    assert "cannot see" in refused(state, Fire("firefly", "panzer-1"))
    assert allowed(state, Fire("sherman-1", "panzer-1"))


@pytest.mark.parametrize(
    ("depth", "seen"),
    [
        (0, "0107-0207 0307-0307"),
        (1, "0107-0207 0307-0307 0107-0307 0307-0407"),
        (2, "0107-0207 0307-0307 0107-0307 0307-0407 0107-0407 0307-0507"),
        (3, "0107-0207 0307-0307 0107-0307 0307-0407 0107-0407 0307-0507 0107-0607"),
    ],
)
def test_fog_counts_each_hex_on_the_line_and_half_of_each_end(depth, seen):
    fog = Mist(name="The fog", area="low", depth=depth, drifts=0)
    state = raid("", in_area("0307 0407 0507", fog=fog))
    lines = [
        "0107-0207",
        "0307-0307",
        "0107-0307",
        "0307-0407",
        "0107-0407",
        "0307-0507",
        "0107-0607",
    ]
    assert [line for line in lines if sees(state, *line.split("-"))] == seen.split()


def test_fog_comes_when_it_is_due_and_drifts_by_hexes():
    fog = Mist(name="The fog", area="low", drifts=2, towards="east", when="turn 2+")
    state = raid("", in_area("0307", fog=fog))
    lies = [[haze.hexes for haze in on_turn(state, turn).hazes] for turn in (1, 2, 3)]
    assert lies == [[], [{at(state, "0307")}], [{at(state, "0507")}]]


def test_a_smoke_round_blocks_sight_round_its_hex_for_its_turns_and_is_then_spent():
    state = raid("", with_parts(guns=SmokeRounds(name="Guns", side="raiders", rounds=1)))
    lay = Press("guns", "lay 0406")
    assert "cannot lay smoke now" in refused(until(state, "Defender movement"), lay)
    state = do(state, lay)
    assert len(state.hazes[0].hexes) == 7
    assert [sees(on_turn(state, turn), "0107", "0707") for turn in (1, 2, 3)] == [
        False,
        False,
        True,
    ]
    assert "cannot lay smoke now" in refused(on_turn(state, 3), lay)


def test_painted_smoke_has_density_dice_and_neither_an_edge_nor_a_stream():
    scenario = with_part_of(in_area("0307 0407"), tractable(), "smoke")
    smoke = scenario.parts["smoke"].replace(area="low", edge_depths=())
    scenario = scenario.replace(parts=scenario.parts | {"smoke": smoke})
    assert not list(scenario_problems(scenario))
    state = raid("", scenario)
    assert look(state.ground, at(state, "0307"), at(state, "0407")).chance == Fraction(21, 36)
    assert (questions.due(state), "no edge" in refused(state, RollEdge())) == ([], True)


def test_on_an_open_table_night_and_laid_smoke_stop_the_ruler():
    state = at_turn(State.new(draft("Night", "Smoke laid"), 0), 1, 0)

    def is_seen(there):
        ends = state.board.find("2E 8.5S"), state.board.find(there)
        return is_in_sight(state.board, state.scenario.tape, *ends, state.hazes)

    assert [is_seen("14E 8.5S"), is_seen("15E 8.5S")] == [True, False]
    state = do(state, Press("smoke-rounds", "lay 10E 8.5S"), override=True)
    assert [is_seen("6E 8.5S"), is_seen("8E 8.5S")] == [True, False]


def test_a_line_between_a_wood_and_smoke_is_blocked():
    state = raid("", with_parts(guns=SmokeRounds(name="Guns", side="raiders", radius=0)))
    ends, [flanks] = ("0604", "0803"), trace(at(state, "0604"), at(state, "0803")).steps[1:-1]
    [clear] = [hex_ for hex_ in flanks if state.board.terrain[hex_] == "clear"]
    laid = do(state, Press("guns", f"lay {state.board.label(clear)}"))
    assert (sees(state, *ends), sees(laid, *ends)) == (True, False)
