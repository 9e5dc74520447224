"""Panning, zooming, hovering and clicking at 1920×1080, by events sent to the real widget."""

from itertools import cycle, islice
from math import cos, sin, tau
from statistics import mean, median
from time import perf_counter, sleep

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QPen, QTransform, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from hexaid.app.overlay import OVERLAY_RANGE
from hexaid.files.saves import Opened
from hexaid.game.history import History
from hexaid.game.state import State
from tests.benchmarks.boards import SIDES
from tests.benchmarks.measures import Row, milliseconds
from tests.benchmarks.painting import PaintCounter, application, discard
from tests.gui.player import LEFT, PLAIN, Player
from tests.large_boards import large_scenario
from tests.tables import DICE, position

SCREEN = (1920, 1080)
FRAMES = 120
FRAME_SECONDS = 1 / 60
REFERENCE = "Qt drawing a flat polygon item a hex"


class FlatMap(QGraphicsView):
    """The same hexes in as many pixels: one colour and a hairline each, and no smoothing."""

    def __init__(self, canvas):
        super().__init__()
        self.setScene(QGraphicsScene(self))
        where = canvas.where
        for hex_, terrain in where.board.terrain.items():
            fill = QColor.fromHsv(40 * list(where.board.table).index(terrain) % 360, 90, 200)
            self.scene().addPolygon(where.outlines[hex_], QPen(Qt.GlobalColor.black, 0), fill)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.resize(canvas.size())
        self.show()
        assert QTest.qWaitForWindowExposed(self)
        self._paints = PaintCounter(self.viewport())

    def frame(self, scale, centre):
        """The milliseconds to draw what a camera saw."""
        self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(centre)
        return milliseconds(self._paints.after, self.viewport().update)


class Table:
    """A window with a sight overlay on show, and the timing of gestures at it."""

    def __init__(self, state, scale):
        self.player = player = Player(Opened(History(state)))
        self.map = player.map
        player.window.setGeometry(0, 0, *SCREEN)
        self.settle()
        self.paints = PaintCounter(self.map)
        self.middle = self.map.rect().center()
        self.map.zoom(scale / self.map.camera.scale)
        self.settle()
        player.press("S")
        QTest.mouseClick(self.map, LEFT, PLAIN, self.middle)
        assert self.map.overlay.shades
        self.settle()

    def settle(self):
        QTest.qWait(50)
        while not self.map.is_sharp:
            QApplication.processEvents()
        QTest.qWait(200)

    def circle(self, radius, steps):
        turns = (tau * step / steps for step in range(steps))
        return [
            self.middle
            + QPoint(round(radius * sin(t)), round(radius * (cos(t) - 1) / 2) + radius // 2)
            for t in turns
        ]

    def gesture(self, send, events):
        """Events come sixty times a second. Each frame runs from its event until it is on screen.

        Gives each frame's milliseconds, with the camera's scale and centre.
        """
        frames, camera = [], self.map.camera
        for event in events:
            due = perf_counter() + FRAME_SECONDS
            took = milliseconds(self.paints.after, send, event)
            frames.append((took, camera.scale, camera.visible.center()))
            while perf_counter() < due:
                QApplication.processEvents()
                sleep(0.001)
        return frames

    def pan(self):
        first, *rest = self.circle(400, FRAMES)
        QTest.mousePress(self.map, LEFT, PLAIN, first)
        frames = self.gesture(lambda pixel: self.player.move_mouse(pixel, LEFT), [*rest, first])
        QTest.mouseRelease(self.map, LEFT, PLAIN, first)
        return frames

    def zoom(self):
        return self.gesture(
            self._turn_wheel, islice(cycle([30] * 10 + [-30] * 20 + [30] * 10), FRAMES)
        )

    def hover(self):
        """Each event is over another hex, so that each has a new line and a new answer."""
        hexes = [
            self.map.where.hex_at(self.map.camera.to_map(QPointF(p))) for p in self.circle(400, 90)
        ]
        pixels = [self.map.pixel(hex_.centre) for hex_ in dict.fromkeys(hexes)]
        return self.gesture(self.player.move_mouse, islice(cycle(pixels), FRAMES))

    def click(self, step):
        self.player.press("Esc", "Esc")
        QTest.qWait(20)
        pixel = self.circle(60, 30)[step]
        took = milliseconds(self.paints.after, QTest.mouseClick, self.map, LEFT, PLAIN, pixel)
        overlay = self.map.overlay
        assert (
            max(map(overlay.origin.distance, {*overlay.shades, *overlay.badges})) == OVERLAY_RANGE
        )
        return took

    def _turn_wheel(self, eighths):
        at, none = QPointF(self.middle), Qt.MouseButton.NoButton
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, at, QPoint(), QPoint(0, eighths), none, PLAIN, phase, False)
        QApplication.sendEvent(self.map, event)


def rows():
    application()
    yield from gestures("Tractable", table := Table(position(density=DICE), 1.6))
    discard(table.player)
    large = Table(State.new(large_scenario(SIDES[-1]), 0), 0.5)
    yield from gestures("50,000 hexes", large)
    small = Table(State.new(large_scenario(SIDES[0]), 0), 0.5)
    yield Row(
        "Sight click on 50,000 hexes, painted", "The same on 5,000", *clicks(large, small), 1.5
    )
    discard(large.player, small.player)


def gestures(board, table):
    for name, gesture, target in (
        ("panning", table.pan, 1),
        ("zooming", table.zoom, 1),
        ("hovering", table.hover, 2),
    ):
        table.player.window.raise_()
        table.settle()
        frames = gesture()
        blurred = milliseconds(table.player.wait_for, lambda: table.map.is_sharp)
        flat = FlatMap(table.map)
        ours, theirs = [took for took, *_ in frames], [flat.frame(*seen) for _, *seen in frames]
        flat.close()
        note = f"mean {mean(ours):.1f} ms, slowest {max(ours):.0f} ms, sharp {blurred:.0f} ms later"
        yield Row(
            f"A frame while {name}, {board}",
            REFERENCE,
            median(ours),
            median(theirs),
            target,
            note=note,
        )


def clicks(*tables):
    times = {table: [] for table in tables}
    for steps in (range(15), range(15, 30)):
        for table in tables:
            table.player.window.raise_()
            table.player.focus()
            table.settle()
            times[table] += [table.click(step) for step in steps]
    return map(median, times.values())
