"""Drifting mist on an open table."""

import pytest

from hexaid.game.commands.turns import NextPhase
from hexaid.game.state import State
from hexaid.game.trying import at_turn
from hexaid.rules.open_table.measuring import is_in_sight, sight_across
from tests.game.test_sentences import draft, filled
from tests.tables import do


def misty(*changes):
    """A strip from 4″ to 10″ east, on turn 1."""
    scenario = filled(draft("Drifting mist"), "mist", *changes)
    area = scenario.areas["misty-ground"].replace(corners=("4E 4S", "10E 14S"))
    return at_turn(State.new(scenario.replace(areas={"misty-ground": area}), 0), 1, 0)


def sees(state, one, other):
    line = state.board, state.scenario.tape, state.board.find(one), state.board.find(other)
    seen = sight_across(*line, banks=state.hazes)
    assert is_in_sight(*line, state.hazes) == (not seen.obstacles)
    return not seen.obstacles


def next_turn(state, *faces):
    return do(do(state, NextPhase()), NextPhase(), faces or None)


def test_a_line_is_blocked_by_more_than_its_depth_of_mist():
    state = misty()
    assert [sees(state, "1E 8.5S", f"{east}E 8.5S") for east in (3, 6, 7, 20)] == [
        True,
        True,
        False,
        False,
    ]
    assert sees(state, "1E 1S", "20E 1S")


def test_it_drifts_as_the_turn_ends():
    state = next_turn(misty())
    assert [sees(state, "1E 8.5S", f"{east}E 8.5S") for east in (12, 13)] == [True, False]


@pytest.mark.parametrize(("hour", "drift"), [(12, (0, -6)), (3, (6, 0)), (7, (-3, 5.196))])
def test_its_way_can_be_diced_for(hour, drift):
    state = next_turn(misty(("the east", "the hour that a d12 shows")), hour)
    assert (state.parts["mist"].east, state.parts["mist"].south) == drift


def test_it_lifts_when_its_condition_holds():
    state = misty("It lifts", ("6", "2"))
    assert [bool(s.hazes) for s in (state, next_turn(state))] == [True, False]
