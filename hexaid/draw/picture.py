"""A position as a picture to post: a heading, the map, a legend and the small print."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QTransform,
)

from hexaid.app.overlay import NO_TRACKS, Layer, Overlay, Tracks
from hexaid.app.score import Standing, score_of
from hexaid.board.board import Board
from hexaid.draw.furniture import paint_north, paint_scale_bar, paint_score
from hexaid.draw.ground import paint_ground
from hexaid.draw.layout import PieceLayout
from hexaid.draw.legend import SAMPLE, LegendEntry, even_breaks, legend
from hexaid.draw.lettering import font, paint_text, text_width, wrapping
from hexaid.draw.pieces import paint_pieces
from hexaid.draw.projection import MARGIN, X_UNIT, Projection
from hexaid.draw.scene import MapScene
from hexaid.draw.theme import colour, in_black_and_white, pen
from hexaid.game import questions, words
from hexaid.game.state import View
from hexaid.game.words import post_words
from hexaid.geometry.hexes import Hex
from hexaid.model.units import Unit

_WIDTH = 744
"""The width that the page is laid out at, whatever the board's size."""
_TEXT_WIDTH = _WIDTH - 2 * MARGIN
_MOST_MAP_HEIGHT, _MOST_SCALE = 1400, 2.4
_MOST_LETTERS = 2000
_SCORE_WIDTH = 220
_SCALE_BARS = (1, 2, 3, 6, 12, 24, 48, 96, 192)


@dataclass(frozen=True)
class Style:
    title: str = ""
    caption: str = ""
    region: QRectF | None = None
    """The part of the map to show, in the north-up drawing's units."""
    hidden: frozenset[Layer] = frozenset()
    answer: Overlay = field(default_factory=Overlay)
    black_and_white: bool = False
    tracks: Tracks = NO_TRACKS


class Picture:
    """A position's picture, laid out once from the top down as a list of things to paint."""

    def __init__(self, view: View, style: Style | None = None) -> None:
        self._style = style = style or Style()
        if "units" in style.hidden:
            bare = {k: Unit(side=unit.side, card=unit.card) for k, unit in view.units.items()}
            view = view.replace(units=bare, masks=(), moving=None, pending=None)
        if "sketches" in style.hidden:
            view = view.replace(sketches=())
        self.view, self.position = view, None if "position" in style.hidden else view
        self.where = Projection(view.board)
        self.region = self.where.paper.intersected(style.region or self.where.paper)
        if self.region.isEmpty():
            self.region = self.where.paper
        self._overlay = replace(
            Overlay() if "answer" in style.hidden else style.answer, hidden=style.hidden
        )
        is_asked = self._overlay.rings or self._overlay.shades or self._overlay.path
        if style.hidden.isdisjoint(("trails", "units")) and not is_asked:
            self._overlay = replace(self._overlay, tracks=style.tracks)
        if "objectives" not in style.hidden:
            figures = [*questions.figures(view), *self._overlay.figures]
            self._overlay = replace(self._overlay, figures=figures)
        self._steps: list[Callable[[QPainter], None]] = []
        self._y = 14.0
        self._lay_out()
        self.size = QSizeF(_WIDTH, self._y + 12)
        self.scene = MapScene(self.where, view, self._overlay)

    def paint(self, painter: QPainter) -> None:
        page = QRectF(QPointF(), self.size).adjusted(-1, -1, 1, 1)
        with in_black_and_white(self._style.black_and_white):
            painter.fillRect(page, colour("paper"))
            self._paint_map(painter, page)
            for step in self._steps:
                step(painter)

    def notes(self) -> list[str]:
        view, hidden = self.view, self._style.hidden
        found = [
            "smoke" not in hidden and post_words.edge_dice(view),
            view.mode in ("play", "over")
            and hidden.isdisjoint(("units", "status"))
            and (view.mode == "over" or not self._score)
            and words.result(view),
            words.stand_in(view),
            *post_words.small_print(view),
        ]
        return [str(note) for note in found if note]

    @cached_property
    def _score(self) -> Standing | None:
        is_wanted = self._style.hidden.isdisjoint(("units", "status"))
        return score_of(self.view) if is_wanted else None

    def _lay_out(self) -> None:
        view, style = self.view, self._style
        width = _TEXT_WIDTH - (_SCORE_WIDTH + 20 if self._score else 0)
        if score := self._score:
            room = QRectF(_WIDTH - MARGIN - _SCORE_WIDTH, 14, _SCORE_WIDTH, 36)
            self._steps.append(lambda painter: paint_score(painter, room, score))
        self._text(style.title or view.scenario.title, font(27, bold=True), width)
        byline = post_words.byline(view, style.title, "status" not in style.hidden)
        self._text(byline, font(14), ink="faint-ink")
        self._y = max(self._y, 64)
        self._place_map()
        self._bearings()
        self._text(style.caption, font(17, bold=True))
        if "legend" not in style.hidden:
            self._legend(legend(view, self._overlay, self.where.hexes_in(self.region, beyond=0)))
        self._text(" ".join(self.notes()), font(12), ink="faint-ink")

    def _text(self, text: str, face: QFont, width: float = _TEXT_WIDTH, ink: str = "ink") -> None:
        room, text = (
            QRectF(MARGIN, self._y, width, 1e5),
            words.printable(text.strip()[:_MOST_LETTERS]),
        )
        flags = wrapping(text, face, width)

        def paint(painter: QPainter) -> None:
            painter.setFont(face)
            painter.setPen(colour(ink))
            painter.drawText(room, flags, text)

        if text:
            self._steps.append(paint)
            self._y += QFontMetricsF(face).boundingRect(room, flags, text).height() + 4

    def _bearings(self) -> None:
        """Add a line under the map, with the way to the north and a bar for the scale."""
        if "north" in self._style.hidden:
            return
        board, y = self.view.board, self._y + 10
        step = 2 * X_UNIT / (board.scale or 1) * self.map_transform.m11()
        count = max((n for n in _SCALE_BARS if n * step <= _TEXT_WIDTH / 3), default=1)
        text = f"{count}″" if board.scale else words.counted(count, "hex", "hexes")
        bar = QRectF(_WIDTH - MARGIN - count * step, y - 2.5, count * step, 5)

        def paint(painter: QPainter) -> None:
            paint_north(painter, QPointF(MARGIN + 14, y))
            paint_scale_bar(painter, bar, min(count, 6), text)

        self._steps.append(paint)
        self._y += 28

    def _place_map(self) -> None:
        region, gap = self.region, 0 if self.region == self.where.paper else MARGIN
        scale = min(
            (_WIDTH - 2 * gap) / region.width(), _MOST_MAP_HEIGHT / region.height(), _MOST_SCALE
        )
        self.where.suit(scale)
        corner = (
            QPointF((_WIDTH - region.width() * scale) / 2, self._y + gap / 3)
            - region.topLeft() * scale
        )
        self.map_transform = QTransform(scale, 0, 0, scale, corner.x(), corner.y())
        """The transform from the drawing's units to the page's."""
        self._y = self.map_transform.mapRect(region).bottom() + gap / 3 + 2

    def _paint_map(self, painter: QPainter, page: QRectF) -> None:
        """Paint the map, then cover what spills over with paper: Qt's SVG knows no clipping."""
        where, view, overlay, region = self.where, self.view, self._overlay, self.region
        page = self.map_transform.inverted()[0].mapRect(page)
        painter.save()
        painter.setTransform(self.map_transform, combine=True)
        painter.setClipRect(page)
        paint_ground(painter, where, view, region, overlay)
        self.scene.paint_under(painter)
        _paint_out(painter, page, where.printed)
        painter.strokePath(where.printed, pen("frame", 1.3 * where.art_size))
        self.scene.paint_lines(painter, overlay)
        self.scene.paint_over(painter, region, room=region)
        self.scene.paint_passing(painter, overlay)
        (kept := QPainterPath()).addRect(region)
        _paint_out(painter, page, kept)
        if region != where.paper:
            painter.strokePath(kept, pen("frame", 1))
        painter.restore()

    def _legend(self, entries: list[LegendEntry]) -> None:
        face, x, placed = font(13), float(MARGIN), []
        widths = [SAMPLE.width() + 5 + text_width(entry.meaning, face) for entry in entries]
        breaks = even_breaks([width + 14 for width in widths], _TEXT_WIDTH + 14)
        for index, (entry, width) in enumerate(zip(entries, widths, strict=True)):
            if index in breaks:
                x, self._y = MARGIN, self._y + SAMPLE.height() + 4
            placed.append((entry, QPointF(x, self._y + SAMPLE.height() / 2), width))
            x += width + 14

        def paint(painter: QPainter) -> None:
            for entry, at, width in placed:
                paint_text(
                    painter,
                    at + QPointF((SAMPLE.width() + 5 + width) / 2, 0),
                    entry.meaning,
                    face,
                    "ink",
                )
                painter.save()
                painter.translate(at + QPointF(SAMPLE.width() / 2, 0))
                entry.paint(painter)
                painter.restore()

        self._steps.append(paint)
        self._y += SAMPLE.height() + 8 if entries else 0


def region_between(board: Board, one: Hex, other: Hex) -> QRectF:
    outlines = Projection(board).outlines
    return outlines[one].boundingRect().united(outlines[other].boundingRect())


def _paint_out(painter: QPainter, page: QRectF, kept: QPainterPath) -> None:
    outside = QPainterPath(kept)
    outside.addRect(page.united(kept.boundingRect()).adjusted(-1, -1, 1, 1))
    painter.fillPath(outside, colour("paper"))


def thumbnail(
    board: Board, size: QSize, view: View | None = None, turns: int = 0, is_cut: bool = True
) -> QImage:
    """A small picture of a board. A view adds weather and counters, and may be cut to fill."""
    where = Projection(board, turns)
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    scale = min(size.width() / where.paper.width(), size.height() / where.paper.height())
    if view and is_cut:
        scale = max(size.width() / where.frame.width(), size.height() / where.frame.height())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(image.rect()).center() - where.paper.center() * scale)
        painter.scale(scale, scale)
        paint_ground(painter, where, view, where.paper, Overlay())
        if view:
            where.suit(scale * 2.5)
            paint_pieces(painter, PieceLayout(where, view, Overlay()), {}, ())
    return image
