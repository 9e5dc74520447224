"""Showing the map. The ground and the labels are painted once and kept; the marks, every frame."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPolygonF,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from hexaid.draw.ground import paint_ground, paint_labels
from hexaid.draw.lettering import font, paint_text, text_width
from hexaid.draw.marks import paint_over_labels, paint_under_labels
from hexaid.draw.overlay import Overlay
from hexaid.draw.projection import Projection
from hexaid.draw.theme import colour
from hexaid.game.state import View
from hexaid.geometry.hexes import Point
from hexaid.gui.camera import Camera
from hexaid.gui.guard import guarded
from hexaid.rules.parts.tape import Tape

_SETTLE_MS = 120
"""While zooming, the kept picture is stretched; it is painted afresh after this long."""


class _Kept(NamedTuple):
    content: object
    scale: float
    part: QRectF
    ground: QPixmap
    labels: QPixmap


class MapCanvas(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view, self.overlay = view, Overlay()
        self.where = Projection(view.board)
        self.camera = Camera()
        self._kept: _Kept | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 240)

    def display(self, view: View, overlay: Overlay, quarter_turns: int) -> None:
        self.view, self.overlay = view, overlay
        if view.board is not self.where.board or quarter_turns % 4 != self.where.quarter_turns:
            self.where = Projection(view.board, quarter_turns)
            self.camera.frame(self.where.paper, QSizeF(self.size()))
        self.update()

    def pixel(self, lattice: Point) -> QPoint:
        return self.camera.transform.map(self.where.point(lattice)).toPoint()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self.camera.zoom(factor, QRectF(self.rect()).center() if about is None else about)
        self._settling.start()
        self.update()

    def fit(self) -> None:
        self.camera.fit()
        self.update()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera.frame(self.where.paper, QSizeF(self.size()))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        self.where.suit(self.camera.scale)
        kept = self._ground()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().shadow())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._blit(painter, kept, kept.ground)
            paint_under_labels(painter, self.where, self.view, self.overlay)
            self._blit(painter, kept, kept.labels)
            paint_over_labels(painter, self.where, self.view, self.overlay)
            painter.resetTransform()
            self._paint_compass(painter)
            if self.view.board.stand_in:
                self._paint_stamp(painter)

    def _blit(self, painter: QPainter, kept: _Kept, pixmap: QPixmap) -> None:
        """Copy a kept layer, and leave the painter in the drawing's units."""
        painter.resetTransform()
        target = self.camera.transform.mapRect(kept.part)
        if kept.scale == self.camera.scale:
            painter.drawPixmap(target.topLeft().toPoint(), pixmap)
        else:
            painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
        painter.setTransform(self.camera.transform)

    def _ground(self) -> _Kept:
        cloud, ratio = self.view.ground.cloud, self.devicePixelRatioF()
        smoke = cloud and (cloud.stage, cloud.hexes, cloud.undecided)
        content = self.where, ratio, smoke, self.overlay.is_editing, self.view.scenario.part(Tape)
        visible, kept = self.camera.visible.intersected(self.where.paper), self._kept
        if kept and kept.content == content:
            is_sharp = kept.scale == self.camera.scale and kept.part.contains(visible)
            if is_sharp or self._settling.isActive():
                return kept
        self._kept = _Kept(content, self.camera.scale, *self._paint_ground(visible, ratio))
        return self._kept

    def _paint_ground(self, visible: QRectF, ratio: float) -> tuple[QRectF, QPixmap, QPixmap]:
        """Paint what is visible and some way round it, so that a short pan needs nothing new."""
        scaling = QTransform.fromScale(self.camera.scale, self.camera.scale)
        x, y = visible.width() / 4, visible.height() / 4
        wanted = visible.adjusted(-x, -y, x, y).intersected(self.where.paper)
        pixels: QRect = scaling.mapRect(wanted).toAlignedRect().adjusted(-1, -1, 1, 1)
        part = scaling.inverted()[0].mapRect(QRectF(pixels))

        def layer(fill: QColor, paint: Callable[[QPainter], None]) -> QPixmap:
            pixmap = QPixmap(pixels.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(fill)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-pixels.topLeft())
                painter.setTransform(scaling, combine=True)
                paint(painter)
            return pixmap

        where, view, overlay = self.where, self.view, self.overlay
        ground = layer(colour("paper"), lambda p: paint_ground(p, where, view, part, overlay))
        labels = layer(colour("paper", 0), lambda painter: paint_labels(painter, where, part))
        return part, ground, labels

    def _paint_compass(self, painter: QPainter) -> None:
        centre = QPointF(32, 32)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("paper"))
        painter.drawEllipse(centre, 22, 22)
        arrow = QPolygonF([QPointF(*corner) for corner in ((0, -20), (7, -2), (0, -6), (-7, -2))])
        painter.setBrush(colour("ink"))
        painter.drawPolygon(self.where.seat.map(arrow).translated(centre))
        paint_text(painter, centre + self.where.seat.map(QPointF(0, 8)), "N", font(14, True), "ink")

    def _paint_stamp(self, painter: QPainter) -> None:
        """The warning goes with the map, whichever panels are folded away."""
        face = font(11, bold=True)
        box = QRectF(0, 8, text_width("STAND-IN", face) + 10, 32)
        box.moveRight(self.width() - 5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("warning"))
        painter.drawRoundedRect(box, 5, 5)
        paint_text(painter, box.center(), "STAND-IN\nTERRAIN", face, "ink")
