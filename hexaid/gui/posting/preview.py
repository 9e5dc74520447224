"""The picture as it will be, which can be drawn on."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from hexaid.draw.exports import LEAST_WIDTH, as_image
from hexaid.draw.picture import Picture
from hexaid.draw.projection import clamped
from hexaid.draw.theme import pen
from hexaid.gui.focus import ENTER
from hexaid.gui.guard import guarded
from hexaid.gui.map_view import ARROWS

_GAP = 8
_STEP, _FINE_STEP = 24, 4
"""Pixels that an arrow key moves the crosshair."""


class Preview(QWidget):
    stroked = Signal(list)
    """The points of a drag or a click, in the drawing's units."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.picture, self.is_boxing = picture, True
        self.mark: QPointF | None = None
        """Where a note is about to go."""
        self._image: QImage | None = None
        self._trail: list[QPointF] = []
        self._crosshair: QPointF | None = None
        """It stands in for the mouse, once an arrow key is pressed."""
        self.needs_drag = True
        self.setAccessibleName("Preview")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(240, 240)

    def display(self, picture: Picture) -> None:
        self.picture, self._image = picture, None
        self.update()

    @property
    def to_pixels(self) -> QTransform:
        page, scale = self._page, self._page.width() / self.picture.size.width()
        return self.picture.map_transform * QTransform(scale, 0, 0, scale, page.left(), page.top())

    @property
    def _page(self) -> QRectF:
        room = QSizeF(self.size()) - QSizeF(2 * _GAP, 2 * _GAP)
        size = self.picture.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        return QRectF(QPointF((self.width() - size.width()) // 2, _GAP), size)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._trail, self._crosshair = [event.position()], None

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._trail.append(event.position())
        self.update()

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end_stroke(event.position())

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space puts the pen down, and lifts it."""
        key, at = Qt.Key(event.key()), self._crosshair
        if key in ARROWS:
            step = _FINE_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            to = at + ARROWS[key] * step if at else self._page.center()
            self._crosshair = clamped(to, self._page, 0)
            self._trail[1:] = [self._crosshair] if self._trail else []
        elif at and key in (*ENTER, Qt.Key.Key_Space):
            if self.needs_drag and not self._trail:
                self._trail = [at]
            else:
                self._end_stroke(at)
        elif self._trail and key == Qt.Key.Key_Escape:
            self._trail = []
        else:
            super().keyPressEvent(event)
        self.update()

    def _end_stroke(self, at: QPointF) -> None:
        trail, self._trail = [*self._trail, at], []
        self.update()
        self.stroked.emit(list(map(self.to_pixels.inverted()[0].map, trail)))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        page = self._page
        width = max(round(page.width() * self.devicePixelRatioF()), LEAST_WIDTH)
        if self._image is None or self._image.width() != width:
            self._image = as_image(self.picture, width)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillRect(self.rect(), self.palette().shadow())
            painter.drawImage(page, self._image)
            painter.setPen(pen("pick" if self.is_boxing else "arrow", 3))
            if self._trail and self.is_boxing:
                painter.drawRect(QRectF(self._trail[0], self._trail[-1]))
            elif self._trail:
                painter.drawPolyline(QPolygonF(self._trail))
            if self.mark is not None:
                painter.drawEllipse(self.to_pixels.map(self.mark), 5, 5)
            if (at := self._crosshair) and self.hasFocus():
                for ink, thickness in (("white", 5), ("ink", 2)):
                    painter.setPen(pen(ink, thickness))
                    for arm in (QPointF(12, 0), QPointF(0, 12)):
                        painter.drawLine(at - arm, at + arm)
