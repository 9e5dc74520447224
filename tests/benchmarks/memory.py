"""The memory that a window takes, and whether it creeps. It is measured in a process of its own."""

import gc
import json
import subprocess
import sys
from itertools import cycle, islice
from statistics import median

from PySide6.QtTest import QTest

from hexaid.files.folders import bundled_scenarios
from hexaid.files.saves import Opened
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.set_up import BeginSetUp, DeployRest
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import NextPhase
from hexaid.game.engine import apply
from hexaid.game.history import History
from tests.benchmarks.measures import Row, megabytes_now, milliseconds, peak_megabytes
from tests.benchmarks.painting import PaintCounter, application
from tests.gui.player import Player
from tests.tables import position

ACTIONS = 5000


def rows():
    words = [sys.executable, "-m", "tests.benchmarks.memory"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        yield from (Row(*json.loads(line)) for line in process.stdout)
    assert process.returncode == 0


def measured():
    application()
    history = History(position())
    for command in [BeginSetUp(), *[DeployRest(), NextPhase()] * 2]:
        history.record(apply(history.state, command))
    player = Player(Opened(history))
    del history  # Or the long game would outlast the opening of another.
    look_round(player)
    yield Row("Peak memory on Tractable", "The limit", peak_megabytes(), 250, 1, "MB")
    yield from long_game(player)
    yield from many_games(player)
    # Qt's offscreen clipboard would free a copied picture after Python has gone, and crash.
    application().clipboard().clear()


def look_round(player):
    """Ask for sight and reach, zoom in, copy a picture, and zoom out."""
    for tool in "SM":
        player.press(tool)
        player.click("0905")
        player.idle(0.05)
    player.press(*"+++++")
    player.wait_for(lambda: player.map.is_sharp)
    player.press("Ctrl+C", "F", "Esc", "Esc", "U")
    player.idle()


def long_game(player):
    """Every action is autosaved, and can be undone."""
    session, paints = player.session, PaintCounter(player.map)
    cloud = sorted(player.view.ground.cloud.hexes)

    def act():
        hex_ = cloud[(number := len(session.history.done)) % 12]
        assert session.do(RollDensity([hex_]) if number % 2 else PlaceUnit("tiger", hex_))

    def after(actions):
        while len(session.history.done) < actions:
            act()
        QTest.qWait(500)
        return median(milliseconds(paints.after, act) for _ in range(40)), settled_megabytes()

    (early, lean), (late, full) = after(50), after(ACTIONS)
    work, note = f"after {ACTIONS:,} actions", f"{(full - lean) * 1024 / ACTIONS:.0f} kB an action"
    yield Row(f"An action, autosaved and painted, {work}", "After 50", late, early, 2)
    yield Row(f"Memory {work}", "After 50", full, lean, 1.25, "MB", note)
    yield Row(f"Peak memory {work}", "The limit", peak_megabytes(), 250, 1, "MB")


def many_games(player):
    """The bundled scenarios in turn. The first ten games fill the tables that are kept by board."""
    sizes = []
    for name in islice(cycle(bundled_scenarios()), 60):
        PaintCounter(player.map).after(player.session.open, name)
        sizes.append(settled_megabytes())
    early, late = max(sizes[5:10]), max(sizes[-5:])
    yield Row("Memory after 50 more games are opened", "After 10", late, early, 1.05, "MB")


def settled_megabytes():
    gc.collect()
    return megabytes_now()


if __name__ == "__main__":
    for row in measured():
        print(json.dumps(row), flush=True)
