"""The blocks that are pictures: a chart of odds, and a map."""

from itertools import groupby

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from hexaid.app.blocks import Chart, MapPicture
from hexaid.draw.theme import colour
from hexaid.gui.panel.painted import Painted, paint_plate


class ChartWidget(Painted[Chart]):
    def spoken(self) -> str:
        columns = (c for c in self.block.columns if c.shares)
        return "\n".join(f"{self.block.axis} {column.label}: {column.figure}" for column in columns)

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        line = self.line
        plot = QRectF(0, line, width, line * 5)
        if painter:
            self._paint_bars(painter, plot)
            self._paint_keys(painter, QRectF(0, plot.bottom() + line * 1.15, width, line))
        return plot.bottom() + line * 2.3

    def _paint_bars(self, painter: QPainter, plot: QRectF) -> None:
        chart, small = self.block, self.face(0.82)
        pitch = plot.width() / len(chart.columns)
        for index, column in enumerate(chart.columns):
            room = QRectF(index * pitch + 1.5, plot.top(), pitch - 3, plot.height())
            paint_plate(painter, room, "button", 3)
            # Each worse result is narrower as well as darker, so that colour is not needed.
            for depth, (share, (_, ink)) in enumerate(zip(column.shares, chart.keys, strict=False)):
                inset = room.width() * 0.16 * depth
                painter.fillRect(
                    room.adjusted(inset, room.height() * (1 - share), -inset, 0), colour(ink)
                )
            under = QRectF(room.left(), room.bottom() + 1, room.width(), self.line)
            self.write_in(painter, under, column.label, small, "quiet")
        left = 0.0
        for figure, run in groupby(column.figure for column in chart.columns):
            over = QRectF(left, 0, pitch * len(list(run)), self.line)
            is_roomy = QFontMetricsF(small).horizontalAdvance(figure) < over.width()
            self.write_in(painter, over, figure if is_roomy else figure.rstrip("%"), small, "text")
            left = over.right()

    def _paint_keys(self, painter: QPainter, room: QRectF) -> None:
        face, x = self.face(0.86), room.right()
        self.write(painter, room, self.block.axis, face, "quiet")
        for depth, (name, ink) in reversed(list(enumerate(self.block.keys))):
            x -= QFontMetricsF(face).horizontalAdvance(name) + 2
            self.write(painter, QRectF(x, room.top(), room.width(), 0), name, face, "quiet")
            side = self.line * 0.7
            swatch = QRectF(x - side - 4, room.top() + 2, side, side)
            painter.fillRect(
                swatch.adjusted(side * 0.16 * depth, 0, -side * 0.16 * depth, 0), colour(ink)
            )
            x = swatch.left() - 10


class MapPictureWidget(Painted[MapPicture]):
    _made: tuple[object, QSize, QImage] | None = None

    def spoken(self) -> str:
        return "A picture of the map"

    def lay_out(self, painter: QPainter | None, width: float) -> float:
        height = min(width * 0.85, self.window().height() * 0.5)
        if painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(0, 0, width, height), self._picture(QSizeF(width, height)))
        return height

    def _picture(self, room: QSizeF) -> QImage:
        from hexaid.draw.picture import thumbnail  # It loads all that pictures need.

        view, size = self.block.view, (room * 2).toSize()
        if not (self._made and self._made[0] is view and self._made[1] == size):
            self._made = view, size, thumbnail(view.board, size, view, is_cut=False)
        return self._made[2]
