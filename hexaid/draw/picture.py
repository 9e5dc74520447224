"""The position as a picture to post. It never depends on the window's zoom or the screen."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication, QImage, QPainter, QPolygonF

from hexaid.board.board import Board
from hexaid.draw.ground import paint_ground, paint_labels
from hexaid.draw.lettering import font, paint_text, text_width
from hexaid.draw.marks import KEY_SAMPLE, paint_key, paint_over_labels, paint_under_labels
from hexaid.draw.overlay import Key, Overlay
from hexaid.draw.photos import encoded
from hexaid.draw.projection import MARGIN, Projection
from hexaid.draw.theme import colour
from hexaid.errors import InputError
from hexaid.files.disk import write_atomically
from hexaid.game import questions, words
from hexaid.game.state import View

DEFAULT_WIDTH = 1000
LEAST_WIDTH, MOST_PIXELS = 200, 100_000_000

_PAGE_WIDTH = 740
"""The heading and the notes are laid out on a page this wide, whatever the board's size."""
_TEXT_WIDTH = _PAGE_WIDTH - 2 * MARGIN
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft
_NO_OVERLAY = Overlay()


def start_headless() -> None:
    """Start just enough of Qt to draw with, on a machine that may have no display."""
    if not QGuiApplication.instance():
        if sys.platform not in ("win32", "darwin"):  # There, only the native platform has fonts.
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication(["hexaid"])


def write_picture(
    path: Path, view: View, width: int, overlay: Overlay = _NO_OVERLAY, caption: str = ""
) -> None:
    if path.suffix.lower() != ".png":
        raise InputError(f"cannot write {path}: a picture's name must end in .png")
    write_atomically(path, encoded(picture(view, width, overlay, caption), "PNG"))


def picture(view: View, width: int, overlay: Overlay = _NO_OVERLAY, caption: str = "") -> QImage:
    page = _Page(view, overlay, caption)
    height = round(page.paint(None) * width / _PAGE_WIDTH)
    if width < LEAST_WIDTH:
        raise InputError(f"a width of {width} is under the limit of {LEAST_WIDTH} pixels")
    if width * height > MOST_PIXELS:
        raise InputError(
            f"a width of {width} is over the limit of {MOST_PIXELS // 10**6} megapixels"
        )
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(colour("paper"))
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(width / _PAGE_WIDTH, width / _PAGE_WIDTH)
    page.paint(painter)
    painter.end()
    return image


def thumbnail(board: Board, size: QSize) -> QImage:
    where, image = Projection(board), QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    scale = min(size.width() / where.paper.width(), size.height() / where.paper.height())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(image.rect()).center() - where.paper.center() * scale)
        painter.scale(scale, scale)
        paint_ground(painter, where, None, where.paper)
    return image


def notes(view: View) -> list[str]:
    """The small print: what a reader needs to know to rebuild or trust the position."""
    found = []
    if view.ground.cloud and view.ground.cloud.undecided:
        found.append("The smoke's southern edge is not rolled yet.")
    elif view.ground.cloud and view.smoke:
        edges = [edge for _, edge in sorted(view.smoke[2].edge.items(), reverse=True)]
        faces = ", ".join(str(edge.face or "by hand") for edge in edges)
        found.append(f"The dashed line is the smoke's edge; its dice, east to west: {faces}.")
    if any(unit.in_play for unit in view.units.values()):
        found.append(
            "Counters: ! disrupted, D damaged, M mired, S stuck; a number is face-down hits."
        )
    if view.mode in ("play", "over"):
        found.append(words.result(view))
    if view.options:
        chosen = "; ".join(view.scenario.options[name].text for name in view.options)
        found.append(f"Balance options: {chosen}.")
    if changed := questions.changed_rulings(view):
        found.append(f"Rulings changed: {', '.join(f'{k} = {v}' for k, v in changed.items())}.")
    return [*found, f"{view.scenario.credit} Drawn with hexaid.".strip()]


class _Page:
    """Laid out from the top down. With no painter, it only measures."""

    def __init__(self, view: View, overlay: Overlay, caption: str) -> None:
        self._view, self._overlay, self._caption = view, overlay, caption
        self._painter: QPainter | None = None
        self._y = 0.0

    def paint(self, painter: QPainter | None) -> float:
        """Returns the page's height."""
        view = self._view
        self._painter, self._y = painter, 14
        self._north_arrow()
        self._text(view.scenario.title, font(26, bold=True), _TEXT_WIDTH - 40)
        self._text(" · ".join(filter(None, (words.status(view), view.scenario.subtitle))), font(16))
        if view.board.stand_in:
            self._banner(words.STAND_IN)
        self._map()
        if self._caption:
            self._text(self._caption, font(17, bold=True))
        self._legend(self._overlay.keys)
        self._text("\n".join(notes(view)), font(13))
        return self._y + 12

    def _text(self, text: str, face: QFont, width: float = _TEXT_WIDTH) -> None:
        room = QRectF(MARGIN, self._y, width, 1e5)
        if self._painter:
            self._painter.setFont(face)
            self._painter.setPen(colour("ink"))
            self._painter.drawText(room, _WRAPPED, text)
        self._y += QFontMetricsF(face).boundingRect(room, _WRAPPED, text).height() + 4

    def _banner(self, text: str) -> None:
        box = QRectF(MARGIN, self._y + 4, _TEXT_WIDTH, 26)
        if self._painter:
            self._painter.fillRect(box, colour("warning"))
            paint_text(self._painter, box.center(), text, font(15, bold=True), "ink")
        self._y = box.bottom()

    def _north_arrow(self) -> None:
        if painter := self._painter:
            tip = QPointF(_PAGE_WIDTH - MARGIN - 10, self._y + 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("ink"))
            shape = ((0, 0), (9, 28), (0, 21), (-9, 28))
            painter.drawPolygon(QPolygonF([tip + QPointF(*corner) for corner in shape]))
            paint_text(painter, tip + QPointF(0, 39), "N", font(15, bold=True), "ink")

    def _map(self) -> None:
        where = Projection(self._view.board)
        scale = _PAGE_WIDTH / where.paper.width()
        if painter := self._painter:
            painter.save()
            painter.translate(0, self._y)
            painter.scale(scale, scale)
            painter.translate(-where.paper.topLeft())
            paint_ground(painter, where, self._view.ground.cloud, where.paper)
            paint_under_labels(painter, where, self._view, self._overlay)
            paint_labels(painter, where, where.paper)
            paint_over_labels(painter, where, self._view, self._overlay)
            painter.restore()
        self._y += where.paper.height() * scale + 2

    def _legend(self, keys: Sequence[Key]) -> None:
        x, face, shrink = float(MARGIN), font(13), 0.7
        for key in keys:
            sample, label = KEY_SAMPLE.width() * shrink, text_width(key.meaning, face)
            if painter := self._painter:
                paint_text(
                    painter,
                    QPointF(x + sample + 6 + label / 2, self._y + 13),
                    key.meaning,
                    face,
                    "ink",
                )
                painter.save()
                painter.translate(x + sample / 2, self._y + 13)
                painter.scale(shrink, shrink)
                paint_key(painter, QPointF(), key)
                painter.restore()
            x += sample + label + 20
        self._y += 32 if keys else 0
