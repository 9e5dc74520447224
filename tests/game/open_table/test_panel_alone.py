"""Refereeing from the panel, with every stand kept on the real table."""

import pytest

from hexaid.game import questions
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.turns import LeaveOnTable, NextPhase
from hexaid.game.engine import apply
from hexaid.rules.parts.panels import PanelLine
from tests.game.open_table.games import (
    NAMES,
    allowed,
    begun,
    buttons,
    called,
    grid,
    holds,
    new,
    play,
    refused,
    shown,
    until,
)

NEXT = NextPhase()
HOLDS, FAILS = Press("held", "holds"), Press("held", "fails")


def left_on_the_table(name):
    state = new(name)
    while state.mode == "set-up":
        state = apply(state, LeaveOnTable()).state
    return state


def answered(state):
    """Press the first button of the first line that holds the game up."""
    owing = {name for name, part, own in state.each_part() if part.due(own, state.setting)}
    lines = ((k, n) for k, n in shown(state) if isinstance(n, PanelLine) and n.is_urgent)
    name, line = next((k, n) for k, n in lines if k in owing)
    return apply(state, Press(name, line.actions[0].name)).state


@pytest.mark.parametrize("name", NAMES)
def test_the_panel_asks_for_all_that_a_game_needs_and_then_for_the_result(name):
    state = left_on_the_table(name)
    while state.mode != "over":
        state = answered(state) if questions.due(state) else apply(state, NEXT).state
    assert not [unit for unit in state.units.values() if unit.hex]
    assert not state.parts["victory"].text
    verdict = next(action for part, action in buttons(state) if part == "victory")
    assert play(state, Press("victory", verdict)).parts["victory"].text == verdict


def test_a_sleepers_place_is_asked_for_before_play_goes_on_and_counts_in_its_roll():
    state = left_on_the_table("red-dawn")
    assert "say where the units stand" in refused(state, NEXT)
    assert [action for part, action in buttons(state) if part == "activation"] == [
        f"blue-infantry-1 {place}" for place in ("west", "road", "east")
    ]
    assert "not asking" in refused(state, Press("activation", "commander north"))
    for unit in called(state, "blue"):
        state = play(state, Press("activation", f"{unit} {'east' if '-' in unit else 'west'}"))
    assert allowed(state, NEXT)
    assert grid(state)["Commander's cavalry"][0] == "asleep (+1)"
    assert grid(state)["Foot battery"][0] == "asleep (−1)"


def test_the_players_say_whether_a_turn_counts_towards_holding_a_place():
    first = until(play(left_on_the_table("ambush"), HOLDS), 2)
    assert first.parts["held"].counted == (1,)
    assert questions.due(first) == ["Bridge held: say if it still holds"]
    assert not questions.due(play(first, FAILS))
    assert not until(first, 3).parts["held"].counted
    assert not until(play(play(first, HOLDS), FAILS), 3).parts["held"].counted
    won = play(until(play(first, HOLDS), 2, 1), NEXT)
    assert (won.mode, holds(won, "held")) == ("over", True)


def test_nobody_is_asked_what_the_map_shows():
    state = play(begun("ambush"), Press("column", "bring"))
    assert ("held", "holds") not in buttons(state)
    assert "by itself" in refused(state, HOLDS)
