"""The picture as it will be, which can be drawn on."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from hexaid.draw.exports import LEAST_WIDTH, as_image
from hexaid.draw.picture import Picture
from hexaid.draw.theme import pen
from hexaid.gui.guard import guarded

_GAP = 8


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
        self.setAccessibleName("Preview")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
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
        self._trail = [event.position()]

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._trail.append(event.position())
        self.update()

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        trail, self._trail = [*self._trail, event.position()], []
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
