"""The manual's example scenario, which no code knows of, played to its end."""

from hexaid.files.scenarios import load_scenario
from hexaid.game import words
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.turns import NextPhase
from hexaid.game.state import State
from tests.game.open_table.games import chances, moved, panel, play, refused, shift, told
from tests.tables import ROOT

NEXT = NextPhase()


def test_the_raid_on_the_depot():
    state = State.new(load_scenario(ROOT / "docs/reference/example.yaml"), 0)
    assert chances(state, "moon")["2"] == "1/9"
    state = play(play(state, NEXT), NEXT, 1)
    assert "raider-1" not in state.view("garrison").units
    assert "Raiders in the west" not in panel(state, "garrison")
    assert "has not arrived" in refused(state, shift(state, "lorry-1", "0E 5S"))

    state = play(moved(state, "raider-1", "21E 5S"), NEXT)
    assert "raider-1" in state.view("garrison").units
    assert "compulsory" in refused(state, NEXT)
    state = play(state, Press("patrol", "roll"), 5, 4)
    assert "The lorries arrive." in told(state, NEXT, 2)

    state = play(play(play(state, NEXT, 2), NEXT), Press("patrol", "roll"), 1, 1)
    assert words.time_of_day(state) == "23:45"
    assert words.result(play(state, NEXT).view()) == "The depot burns and the Raiders win."
