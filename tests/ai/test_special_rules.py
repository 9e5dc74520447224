"""The players, under the rules that the editor's gallery offers on hexes."""

from itertools import islice
from random import Random

import pytest

from hexaid.ai.computer.player import Computer
from hexaid.ai.match import PLAYERS, play_out
from hexaid.ai.players import why_unplayable
from hexaid.board.edges import EDGES
from hexaid.files.saves import write_save
from hexaid.files.sources import open_source
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.commands.arriving import Arrive, Leave
from hexaid.game.commands.by_hand import MarkUnit
from hexaid.game.commands.moving import Move
from hexaid.game.commands.open_table import Press
from hexaid.game.editing.gallery import patterns_for, with_pattern
from hexaid.game.editing.zones import with_own_edge
from hexaid.game.history import History
from hexaid.game.questions import to_move
from hexaid.game.state import State
from tests.game.hex_game.raids import on_turn, raid, until
from tests.game.test_sentences import draft
from tests.tables import do, tractable


def drawn_at_random(chance):
    """A new scenario with some of the gallery's rules, and a side or two hidden."""
    scenario = draft(on_hexes=True)
    for _ in range(6):
        offered = [p for p in patterns_for(scenario, tractable()) if p.of_tractable != "laison"]
        fit = [p for p in offered if p.title not in ("An alarm", "Tractable's smoke")]
        scenario = with_pattern(scenario, chance.choice(fit), tractable())
    names = [scenario.board.lasting_name(hex_) for hex_ in scenario.board.terrain]
    areas = {
        k: a.replace(near=(chance.choice(names),), within=2) for k, a in scenario.areas.items()
    }
    sides = {
        k: with_own_edge(side, edge).replace(hides=chance.choice(["no", "unseen", "markers"]))
        for (k, side), edge in zip(scenario.sides.items(), chance.sample(EDGES, 2), strict=True)
    }
    return scenario.replace(areas=areas, sides=sides)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_mixture_is_played_to_its_end_and_reopens(seed, tmp_path):
    chance = Random(seed)
    scenario = drawn_at_random(chance)
    assert (list(scenario_problems(scenario)), why_unplayable(scenario)) == ([], None)
    kinds = chance.sample([Computer, chance.choice(list(PLAYERS.values()))], 2)
    players = {side: kind(seed) for side, kind in zip(scenario.sides, kinds, strict=True)}
    history = History(State.new(scenario, seed))
    for action, _ in islice(play_out(history.state, players), 2000):
        history.record(action)
    assert history.state.mode == "over"
    write_save(path := tmp_path / "game.hexaid", history)
    assert open_source(str(path), 0).history.state == history.state


def turn_of(state, side):
    """The commands that the computer gives in this phase."""
    computer, time = Computer(), state.time
    while state.time == time and state.mode == "play" and to_move(state) == side:
        yield (command := computer.advise(state.view(side)).command)
        state = do(state, command)


def test_it_makes_for_the_depot_first_and_for_home_once_that_is_wrecked():
    def heading(state):
        move = next(
            c for c in turn_of(state, "raiders") if isinstance(c, Move) and c.unit == "firefly"
        )
        return state.board.file(move.path[-1]) - state.board.file(state.units["firefly"].hex)

    state = raid("infantry-1=1307 firefly=0607")
    assert heading(state) > 2
    assert heading(on_turn(state, 3)) < -2


def test_it_leaves_when_it_can():
    state = on_turn(raid("infantry-1=1307 firefly=0307 sherman-1=0105"), 3)
    assert {c.unit for c in turn_of(state, "raiders") if isinstance(c, Leave)} == {
        "firefly",
        "sherman-1",
    }


def test_it_brings_its_relief_on_and_keeps_its_hidden_units_still():
    state = on_turn(raid("firefly=0107 flak=0807 grenadier-1=1307"), 2)
    commands = list(turn_of(until(until(state, "Casualties"), "Defender movement", 6), "garrison"))
    assert {c.unit for c in commands if isinstance(c, Arrive)} == {
        "panzer-1",
        "panzer-2",
        "jagdpanzer",
    }
    assert not {c.actor for c in commands} & {"flak", "grenadier-1"}


def test_it_lays_smoke_on_a_gun_that_it_cannot_answer():
    state = raid("kangaroo-1=0507 kangaroo-2=0506 jagdpanzer=0707")
    for unit in ("kangaroo-1", "kangaroo-2"):
        state = do(state, MarkUnit(unit, "disrupted"))
    assert Press("smoke", "lay 0707") in list(turn_of(state, "raiders"))
