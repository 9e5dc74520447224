import pytest

from hexaid.files.saves import Opened
from hexaid.game.history import History
from tests.gui.player import Player
from tests.tables import position


@pytest.fixture
def start(qtbot):
    """Opens a window: on a position, or else as a plain start of the program would."""

    def open_window(state=None):
        player = Player(Opened(History(state)) if state else None)
        qtbot.addWidget(player.window)
        return player

    return open_window


@pytest.fixture
def player(start):
    """At Tractable's table, with the reference edge rolled."""
    return start(position())
