"""The answers for a whole board at once, held equal to those for one line."""

from random import Random

import pytest

from hexaid.files.sources import open_source
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.state import State
from hexaid.rules.hex_game.shadows import unblocked
from hexaid.rules.hex_game.sight import dice_needed, look
from hexaid.rules.hex_game.survey import survey
from hexaid.rules.open_table.measuring import is_in_sight, sight_across
from tests.large_boards import large_scenario
from tests.tables import H, do, position, random_position


def check(ground, firer, reach):
    targets = ground.board.terrain if reach is None else ground.board.near(firer, reach)
    lines, found = {h: look(ground, firer, h) for h in targets}, survey(ground, firer, reach)
    assert [(h, verdict, found.chance(h)) for h, verdict in found.verdicts.items()] == [
        (h, line.verdict, line.chance) for h, line in lines.items()
    ]
    assert found.dice_needed() == dice_needed(list(lines.values()))
    near = min(20, reach or 20)
    assert set(unblocked(ground, firer, near)) == {
        h for h, line in lines.items() if not line.obstacles and line.range <= near
    }


@pytest.mark.parametrize("seed", range(30))
def test_a_survey_agrees_with_each_line_on_a_random_position(seed):
    ground, chance = random_position(seed).ground, Random(seed)
    for firer in chance.sample(list(ground.board.terrain), 6):
        check(ground, firer, chance.choice([None, 20, 3]))


@pytest.mark.parametrize("ruling", ["both", "either"])
def test_a_survey_agrees_with_each_line_where_there_are_no_hedges(ruling):
    ground = position(density={"0608": 3, "0609": 2}, rules={"hexside-terrain": ruling}).ground
    assert not ground.board.sides["hedge"]
    for firer in list(ground.board.terrain)[::5]:
        check(ground, firer, None)


@pytest.mark.parametrize("ruling", ["both", "either"])
def test_a_survey_agrees_with_each_line_on_a_board_wider_than_its_tables(ruling):
    state = do(State.new(large_scenario(30), 0), SwitchRuling("hexside-terrain", ruling))
    state = do(state, RollDensity(Random(0).sample(sorted(state.ground.cloud.hexes), 200)))
    hexes = list(state.board.terrain)
    for firer, reach in zip([hexes[0], hexes[-1], H("1516")], [None, 23, 20], strict=True):
        check(state.ground, firer, reach)


def test_a_survey_gives_the_working_only_for_hexes_within_its_reach():
    ground = position().ground
    found = survey(ground, H("0608"), 1)
    assert len(found) == 7
    assert found[H("0609")] == look(ground, H("0608"), H("0609"))
    assert H("0611") not in found


@pytest.mark.parametrize("name", ["villers-bocage", "thiersville", "red-dawn"])
def test_the_quick_answer_on_an_open_table_agrees_with_the_full_one(name):
    scenario, chance = open_source(name, 0).history.state.scenario, Random(0)
    board, tape = scenario.board, scenario.tape
    firers = chance.sample(list(board.terrain), 80)
    lines = [
        (firer, chance.choice(board.near(firer, chance.choice([1, 8, 30])))) for firer in firers
    ]
    quick = [is_in_sight(board, tape, *line) for line in lines]
    assert quick == [not sight_across(board, tape, *line).obstacles for line in lines]
    assert set(quick) == {True, False}
