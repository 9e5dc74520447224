"""The review of a finished game, and the choice of the computer's level."""

import pytest

from hexaid.app.blocks import Rows
from hexaid.files.saves import Opened
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.turns import NextPhase
from tests.app.plain import PlainPlayer
from tests.game.hex_game.games import GERMAN_ASSAULT, game, played
from tests.tables import H


def last_shot(*steps):
    state = game("flak=0712 firefly=0512 infantry-1=0212", GERMAN_ASSAULT)
    history = played(state.replace(time=state.time.replace(turn=7)), *steps)
    history.computer = frozenset(["canadian"])
    return PlainPlayer(Opened(history))


@pytest.fixture
def player():
    found = last_shot((Fire("flak", "infantry-1"), 0), (NextPhase(),), (NextPhase(),))
    found.push("Review")
    found.let_the_computer_play()
    return found


def test_it_shows_the_better_order_on_the_map_as_it_then_was(player):
    assert (player.view.mode, player.session.history.state.mode) == ("play", "over")
    [rows] = [block for block in player.blocks if isinstance(block, Rows)]
    assert [row.lead for row in rows.rows] == ["Flak 88/36"]
    assert "fires at Sherman 17-Pounder" in player.answer
    assert player.app.tool.overlay().action.line[-1] == H("0512")
    player.swatch("own")
    assert player.app.tool.overlay().action.line[-1] == H("0212")


def test_escape_goes_back_to_the_end_of_the_game(player):
    player.push("Back to the game")
    assert (player.view.mode, player.session.is_replay) == ("over", False)


def test_a_game_under_way_has_none():
    player = last_shot()
    player.press("Shift+W")
    assert "once it is over" in player.answer


def test_the_level_is_picked_on_the_computers_page_and_is_remembered():
    player = PlainPlayer()
    player.press("F7")
    player.swatch("expert")
    assert PlainPlayer().session.settings.level == "expert"
