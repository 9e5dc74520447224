"""Speed and memory, each beside a reference measured in the same run.

Run `.venv/bin/python -m tests.benchmarks` from the top folder. It exits 1 if a target is missed.
"""

import os
import resource
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import shapely
from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexaid.draw.exports import as_image, write_drawing
from hexaid.draw.overlay import sight_overlay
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
from hexaid.rules.survey import survey
from tests.benchmarks.boards import growth
from tests.gui.player import Player
from tests.tables import position

DICE = {"0608": 3, "0609": 2, "0709": 5, "0702": 4, "0404": 1}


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


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def sight_overlays():
    """From every hex to every hex. Ours has odds; shapely only finds what each line meets."""
    ground = position(density=DICE).view().ground
    hexes = list(ground.board.terrain)
    tree = shapely.STRtree([shapely.Polygon(hex_.corners()) for hex_ in hexes])

    def ours(firer):
        sight_overlay(firer, survey(ground, firer))

    def afresh(firer):
        for target in hexes:
            line = shapely.LineString([firer.centre, target.centre])
            shapely.relate(line, tree.geometries[tree.query(line, predicate="intersects")])

    for firer in hexes:
        ours(firer)  # Traces each offset once, as play soon does. No answer is kept.
    pairs = [(milliseconds(ours, firer), milliseconds(afresh, firer)) for firer in hexes]
    return [sum(times) / len(times) for times in zip(*pairs, strict=True)]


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


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024 * 1024 if sys.platform == "darwin" else 1024)


def main():
    app = QApplication(["benchmarks"])
    player = Player(Opened(History(position(density=DICE))))
    QTest.qWait(200)
    rows = [
        ("Sight overlay with odds", "shapely, each line afresh", *sight_overlays(), 1),
        ("Sight click, answered and painted", "a plain repaint", *clicks(player, "S"), 3),
        ("Move click, answered and painted", "a plain repaint", *clicks(player, "M"), 3),
        ("Exporting a PNG", "Qt writing it, plus one paint", *exports(player), 2),
    ]
    player.press(*"+++++", "Ctrl+C", "F", *"NNNNNN")
    app.processEvents()
    player.window.close()
    memory = peak_megabytes()
    ruler, shift = open_table_clicks()
    rows.append(("Ruler click on 6 by 4 feet", "Tractable's sight click", ruler, rows[1][2], 3))
    rows.append(("Moving a stand there", "Tractable's move click", shift, rows[2][2], 3))
    rows.append(("An action after 5,000", "after 50", *long_game(), 2))
    rows = [(f"{work}, ms", *rest) for work, *rest in rows]
    small, *larger = growth()
    for hexes, seconds, megabytes in (small, *larger):
        print(f"{hexes:,} hexes load in {seconds:.2f} s, with a peak of {megabytes:.1f} MB")
    for hexes, *costs in larger:
        for what, cost, least in zip(("µs", "bytes"), costs, small[1:], strict=True):
            unit = 1e6 if what == "µs" else 2**20
            per_hex = cost / hexes * unit, least / small[0] * unit
            rows.append((f"Loading {hexes:,} hexes, {what} a hex", f"{small[0]:,}", *per_hex, 1.5))
    for work, reference, ours, theirs, target in rows:
        print(f"{work}: {ours:.1f}; {reference}: {theirs:.1f}; ", end="")
        print(f"ratio {ours / theirs:.2f} (target {target} or less)")
    print(f"Peak memory: {memory:.0f} MB (target under 250)")
    print(f"Peak memory after the long game: {peak_megabytes():.0f} MB")
    print(f"On {app.platformName()}")
    is_met = all(ours / theirs <= target for *_, ours, theirs, target in rows)
    return 0 if is_met and memory < 250 else 1


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXAID_HOME"] = home
        sys.exit(main())
