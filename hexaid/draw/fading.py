"""Painting a picture see-through, alike on the screen and on paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter


def paint_faded(painter: QPainter, box: QRectF, image: QImage, opacity: float) -> None:
    painter.save()
    # In a PDF, Qt fades an image by the brush and pen too, whatever was last painted with them.
    painter.setBrush(Qt.GlobalColor.black)
    painter.setPen(Qt.GlobalColor.black)
    painter.setOpacity(opacity)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image)
    painter.restore()
