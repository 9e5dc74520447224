"""Clicks, exports and a long game in the real window, and the memory that they take."""

import tempfile
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexaid.draw.exports import as_image, write_drawing
from hexaid.draw.picture import Picture
from hexaid.files.saves import Opened
from hexaid.files.sources import open_source
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.set_up import BeginSetUp, DeployRest
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import NextPhase
from hexaid.game.door import apply
from hexaid.game.history import History
from tests.benchmarks.measures import Row, milliseconds, peak_megabytes
from tests.gui.player import Player
from tests.tables import DICE, position


def rows():
    app = QApplication(["benchmarks"])
    print(f"On {app.platformName()}")
    player = Player(Opened(History(position(density=DICE))))
    QTest.qWait(200)
    sight, move = clicks(player, "S"), clicks(player, "M")
    yield Row("Sight click, answered and painted, ms", "a plain repaint", *sight, 3)
    yield Row("Move click, answered and painted, ms", "a plain repaint", *move, 3)
    yield Row("Exporting a PNG, ms", "Qt writing it, plus one paint", *exports(player), 2)
    player.press(*"+++++", "Ctrl+C", "F", *"NNNNNN")
    app.processEvents()
    player.window.close()
    yield Row("Peak memory on Tractable, MB", "the limit", peak_megabytes(), 250, 1)
    ruler, shift = open_table_clicks()
    yield Row("Ruler click on 6 by 4 feet, ms", "Tractable's sight click", ruler, sight[0], 3)
    yield Row("Moving a stand there, ms", "Tractable's move click", shift, move[0], 3)
    yield Row("An action after 5,000, ms", "after 50", *long_game(), 2)
    print(f"Peak memory after the long game: {peak_megabytes():.0f} MB")


class PaintCounter(QObject):
    def __init__(self, widget):
        super().__init__()
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def after(self, act, *arguments):
        """Act, and return once the widget has been painted."""
        before = self.count
        act(*arguments)
        while self.count == before:
            QApplication.processEvents()


def clicks(player, tool):
    """A click that picks a new hex, answered and painted; and the same window only repainted."""

    paints = PaintCounter(player.map)

    def update_all():
        player.window.update()
        player.map.update()  # It is opaque, so Qt would leave it out.

    pairs = []
    player.press(tool)
    for hex_ in player.view.board.terrain:
        paints.after(player.press, "Esc", "Esc")
        QTest.qWait(5)
        click = milliseconds(paints.after, player.click, player.view.board.grid_name(hex_))
        QTest.qWait(5)
        pairs.append((click, milliseconds(paints.after, update_all)))
    return [median(times) for times in zip(*pairs, strict=True)]


def open_table_clicks():
    """On the 6-by-4-foot table with all its stands: a click of the ruler, and one that moves."""
    history = History(open_source("villers-bocage", 1).history.state)
    while history.state.mode == "set-up" or history.state.time.turn < 12:
        history.record(apply(history.state, NextPhase()))
    for name in ("kp1", "kp2", "stab", "queens-come"):
        history.record(apply(history.state, Press(name, "bring")))
    player = Player(Opened(history))
    paints, spots = PaintCounter(player.map), [f"{x}E {30 + x % 11}S" for x in range(12, 70, 2)]
    QTest.qWait(200)
    moves, measures = [], []
    for spot in spots:
        paints.after(player.select, "a-firefly")
        QTest.qWait(5)
        moves.append(milliseconds(paints.after, player.click, spot))
    player.press("S")
    for spot in spots:
        paints.after(player.click, "20E 10S")
        QTest.qWait(5)
        measures.append(milliseconds(paints.after, player.click, spot))
    player.window.close()
    return median(measures), median(moves)


def long_game():
    """An action, autosaved and painted, in a game of 5,000 actions and in one of 50."""
    history = History(position())
    for command in [BeginSetUp(), *[DeployRest(), NextPhase()] * 2]:
        history.record(apply(history.state, command))
    cloud = sorted(history.state.ground.cloud.hexes)

    def command(number):
        hex_ = cloud[number % 12]
        return RollDensity([hex_]) if number % 2 else PlaceUnit("tiger", hex_)

    player = Player(Opened(history))
    paints, medians = PaintCounter(player.map), []
    for length in (50, 5000):
        while len(history.done) < length:
            player.session.do(command(len(history.done)))
        QTest.qWait(500)
        times = [milliseconds(paints.after, player.session.do, command(n)) for n in range(30)]
        medians.append(median(times))
    return medians[::-1]


def exports(player):
    """A PNG file with its position; and Qt writing that image, plus one paint of it."""
    view, pairs = player.view, []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(9):
            ours = milliseconds(lambda: write_drawing(Path(folder, "a.png"), Picture(view)))
            drawing = Picture(view)
            paint, image = milliseconds(as_image, drawing, 1000), as_image(drawing, 1000)
            pairs.append((ours, paint + milliseconds(image.save, f"{folder}/b.png")))
    return [median(times) for times in zip(*pairs, strict=True)]
