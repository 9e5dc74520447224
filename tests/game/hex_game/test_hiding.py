"""A side that sets up hidden on hexes."""

import pytest

from hexaid.ai.computer.player import Computer
from hexaid.ai.match import play_out
from hexaid.ai.simple import RandomPlayer
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.moving import Turn
from hexaid.game.commands.set_up import BeginSetUp, Deploy
from hexaid.game.commands.turns import NextPhase
from hexaid.game.engine import apply
from hexaid.game.history import History
from hexaid.game.state import State
from tests.game.hex_game.games import allowed, refused
from tests.game.hex_game.raids import at, drive, night_raid, raid, until, with_parts
from tests.game.open_table.test_secrets import known
from tests.tables import do


def shown(state):
    return {k for k, unit in state.view("raiders").units.items() if unit.side == "garrison"}


def test_a_move_is_never_refused_but_stops_as_it_finds_a_unit_and_may_go_on():
    state = raid("firefly=0507 grenadier-1=0807 mg42=0807 flak=0807")
    assert not shown(state)
    state = do(state, drive(state, "firefly", "0607 0707 0807 0907"))
    assert state.units["firefly"].hex == at(state, "0707")
    assert shown(state) == {"grenadier-1", "mg42", "flak"}
    assert allowed(state, drive(state, "firefly", "0607"))


@pytest.mark.parametrize(
    ("units", "is_dark", "is_found"),
    [
        ("firefly=0407 flak=0607", True, True),
        ("firefly=0307 flak=0607", True, False),
        ("firefly=0107 flak=0607", False, True),
        ("firefly=0607 flak=0807", False, False),
        ("firefly=0707 flak=0807", True, True),
        ("firefly=0710 flak=0510", False, True),
        ("firefly=0510 flak=0710", False, False),
    ],
)
def test_it_is_found_in_sight_out_of_cover_or_from_the_next_hex(units, is_dark, is_found):
    assert shown(raid(units, None if is_dark else with_parts())) == (
        {"flak"} if is_found else set()
    )


def test_firing_reveals_the_whole_hex_and_no_other():
    state = until(raid("firefly=0607 flak=0807 mg42=0807 grenadier-1=0907"), "Defender assault")
    assert shown(do(state, Fire("flak", "firefly"))) == {"flak", "mg42"}


def test_a_hidden_unit_cannot_be_fired_at_or_told_from_one_that_does_not_exist():
    state = until(raid("firefly=0607 flak=0807"), "Raider assault")
    hidden, absent = (refused(state, Fire("firefly", name)) for name in ("flak", "flax"))
    assert hidden.replace("flak", "flax") == absent


def test_setting_up_and_turning_leave_no_line_for_the_enemy():
    state = do(State.new(night_raid(), 0), BeginSetUp())
    history = History(state)
    for command in (Deploy("panzer-1", at(state, "0101")), Turn("panzer-1", "east")):
        history.record(apply(history.state, command, override=True))
    assert (history.log("raiders"), shown(history.state)) == ([], set())


def test_a_unit_may_set_up_where_a_hidden_enemy_would_overstack_it():
    state = do(State.new(night_raid(), 0), BeginSetUp())
    state = do(state, PlaceUnit("panzer-1", at(state, "0107")))
    state = do(state, NextPhase(), override=True)
    assert allowed(state, Deploy("firefly", at(state, "0107")))


def test_the_games_end_reveals_all():
    state = until(raid("firefly=0107 flak=1307"), "no such phase")
    assert (state.mode, "flak" in shown(state)) == ("over", True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_the_enemy_is_given_names_a_hidden_unit(seed):
    players = {"raiders": RandomPlayer(seed), "garrison": Computer(seed)}
    history, checked = History(State.new(night_raid(), seed)), 0
    for number, (action, _) in enumerate(play_out(history.state, players)):
        history.record(action)
        units, field = action.state.units, action.state.field
        seen = {unit.card for unit in units.values() if not unit.hidden}
        secret = {k for k, unit in units.items() if unit.card not in seen}
        given = str(known(history, "raiders") if number % 8 == 0 else action.lines("raiders"))
        assert not [k for k in secret if field.card(k).name in given or f"'{k}'" in given]
        checked += len(secret)
    assert checked > 50
