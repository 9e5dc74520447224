"""The three levels: their weights, their set-ups, and that a seed decides their games."""

from functools import cache

import pytest

from hexaid.ai.computer.levels import LEVELS, ROLES, STANCES, level_named, role_of
from hexaid.ai.computer.player import Computer
from hexaid.ai.match import play_out
from hexaid.game.commands.engineering import BackOut
from hexaid.game.commands.moving import Turn
from hexaid.game.state import State
from tests.ai.test_games import played
from tests.game.hex_game.games import GERMAN_MOVEMENT, game, marked
from tests.tables import tractable


@cache
def set_up(level, salt):
    players = {side: Computer(salt, level) for side in tractable().sides}
    states = (action.state for action, _ in play_out(State.new(tractable(), 0), players))
    return next(state for state in states if state.mode == "play")


@pytest.mark.parametrize("name", LEVELS)
def test_each_level_has_every_weight_for_every_role(name):
    level = level_named(name)
    assert len(level.habits_of) == len(level.doctrines) * len(ROLES)
    rows = (row for row in level.habits.values() if isinstance(row, list))
    assert {len(row) for row in rows} <= {len(ROLES), len(ROLES) * len(STANCES)}


def test_the_roles_of_tractables_cards():
    cards = ("tiger", "avre", "kangaroo", "grenadier", "mg42", "nco", "engineers", "mortar")
    assert [role_of(tractable().cards[card]) for card in cards] == [
        *("tank", "tank", "light-vehicle", "rifles", "machine-gun"),
        *("specialist", "specialist", "gun"),
    ]


@pytest.mark.parametrize("level", ["computer", "expert"])
@pytest.mark.parametrize("salt", range(4))
def test_the_german_tanks_start_in_cover_and_face_the_enemy(level, salt):
    state = set_up(level, salt)
    for unit in map(state.units.get, ("tiger", "panzer-1", "panzer-2", "jagdpanzer")):
        is_at_the_stream = not state.board.north_bank.isdisjoint(state.board.near(unit.hex, 1))
        assert state.board.terrain[unit.hex] != "clear" or not is_at_the_stream
        assert "south" not in unit.facing


@pytest.mark.parametrize("level", ["computer", "expert"])
def test_the_facings_are_chosen(level):
    tanks = [u for salt in range(4) for u in set_up(level, salt).units.values() if u.facing]
    assert len({unit.facing for unit in tanks if unit.side == "german"}) > 1


@pytest.mark.slow
@pytest.mark.parametrize("level", ["novice", "expert"])
def test_a_seed_always_gives_the_same_whole_game(level):
    def logs(scenario):
        actions = played(State.new(scenario, 3), level, level)
        assert actions[-1][0].state.mode == "over"
        return [(action.log, why) for action, why in actions]

    assert logs(tractable()) == logs(tractable().replace())


@pytest.mark.parametrize("level", ["computer", "expert"])
def test_a_tank_does_not_step_off_an_objective_on_the_last_turn(level):
    state = game("tiger=0611 crocodile=0511 avre=0608 churchill=0710", GERMAN_MOVEMENT)
    state = state.replace(first="german", time=state.time.replace(turn=7, phase=1))
    said = Computer(level=level).advise_unit(state.view("german"), "tiger")
    assert isinstance(said, str) or isinstance(said.command, Turn)


@pytest.mark.parametrize("level", ["computer", "expert"])
def test_a_mired_tank_with_others_behind_it_backs_out(level):
    state = game("sherman-1=0407 sherman-2=0406 m10=0306 firefly=0405 kangaroo-1=0305 tiger=0613")
    state = marked(state.replace(time=state.time.replace(turn=3)), "sherman-1", "mired")
    said = Computer(level=level).advise_unit(state.view("canadian"), "sherman-1")
    assert said.command == BackOut("sherman-1")
