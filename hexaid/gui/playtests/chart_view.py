"""Charts in the window: in its colours, at its size of text, and laid out only while on show."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from hexaid.draw.playtests.canvas import Canvas
from hexaid.draw.theme import palettes
from hexaid.gui.guard import guarded

_MARGIN = 16
_LEAST_WIDTH = 900
"""In the canvas's units. A narrower view shrinks the charts, and does not crush them."""
_USUAL_POINTS = 10

Draw = Callable[[Canvas], object]


class ChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._draw: Draw = lambda canvas: None
        self._scale = 1.0
        self.canvas = Canvas({}, 0)

    def display(self, draw: Draw) -> None:
        self._draw = draw
        self._lay_out()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._lay_out()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._lay_out()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(self._scale, self._scale)
            self.canvas.paint(painter)

    def _lay_out(self) -> None:
        if not self.isVisible():
            return
        inks = palettes()["dark" if self.palette().base().color().lightnessF() < 0.5 else "light"]
        wanted = max(self.font().pointSizeF() / _USUAL_POINTS, 0.8)
        self._scale = min(wanted, max(self.width(), 1) / _LEAST_WIDTH)
        self.canvas = Canvas(inks, max(self.width(), 1) / self._scale - 2 * _MARGIN, _MARGIN, 6)
        self._draw(self.canvas)
        self.setMinimumHeight(ceil((self.canvas.y + 4) * self._scale))
        self.setAccessibleDescription("\n".join(filter(None, self.canvas.texts)))
        self.update()


def scrolled(view: ChartView) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setWidget(view)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # One that came and went would change the width, and so the height, and so itself.
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    return area
