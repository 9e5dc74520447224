"""Text on the map."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath

from hexaid.draw.theme import colour, pen
from hexaid.game.words import printable


@cache
def font(size: int, bold: bool = False, italic: bool = False) -> QFont:
    """Sized in the drawing's units and unhinted, so that it scales with the map."""
    made = QFont()
    made.setPixelSize(size)
    made.setBold(bold)
    made.setItalic(italic)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def wrapping(text: str, face: QFont, width: float) -> int:
    """Flags that break lines between words; or anywhere, if a word is too long for a line."""
    is_cramped = any(text_width(word, face) > width for word in text.split())
    return int(Qt.TextFlag.TextWrapAnywhere if is_cramped else Qt.TextFlag.TextWordWrap)


def paint_text(painter: QPainter, centre: QPointF, text: str, face: QFont, ink: str) -> None:
    painter.setFont(face)
    painter.setPen(colour(ink))
    box = QRectF(centre.x() - 500, centre.y() - 50, 1000, 100)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, printable(text))


def paint_haloed(painter: QPainter, centre: QPointF, text: str, face: QFont) -> None:
    """Dark text with a pale rim, which reads on forest as well as on smoke."""
    metrics = QFontMetricsF(face)
    start = centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2)
    letters = QPainterPath()
    letters.addText(start, face, text)
    painter.strokePath(letters, pen("halo", 3.4))
    painter.fillPath(letters, colour("ink"))
