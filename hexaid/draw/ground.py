"""The printed map with the smoke on it: all that stays the same from one answer to the next."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from hexaid.board.board import Board
from hexaid.draw.hexside_art import hexside_art
from hexaid.draw.lettering import font, paint_haloed
from hexaid.draw.projection import RADIUS, Projection
from hexaid.draw.smoke_art import paint_smoke
from hexaid.draw.strokes import Stroke, paint_strokes
from hexaid.draw.terrain_art import building_art, field_art, terrain_art
from hexaid.draw.theme import colour, pen
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.geometry.regions import border, chains
from hexaid.rules.parts.smoke import Cloud

_LABEL_OFFSET = QPointF(0, -19)
_SMOKE_OPACITY = {"full": (0.8, 0.36), "thinning": (0.46, 0.2)}
"""Over open ground, and again over all. Terrain lies between the two, and so stays legible."""


def paint_ground(painter: QPainter, where: Projection, cloud: Cloud | None, part: QRectF) -> None:
    """Paint as much of the map as lies in `part`."""
    painter.fillRect(where.paper, colour("paper"))
    painter.save()
    painter.setClipRect(where.frame, Qt.ClipOperation.IntersectClip)
    painter.fillRect(where.frame, colour("grass"))
    _paint_landscape(painter, where, cloud, part)
    _paint_grid(painter, where, _hexes_in(where, part))
    if cloud:
        _paint_edge(painter, where, cloud)
    painter.restore()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen("frame", 1.6))
    painter.drawRect(where.frame)


def paint_labels(painter: QPainter, where: Projection, part: QRectF) -> None:
    board = where.board
    for hex_ in _hexes_in(where, part):
        paint_haloed(painter, where.anchors[hex_] + _LABEL_OFFSET, board.label(hex_), font(15))
    for hex_, name in board.places.items():
        paint_haloed(painter, where.anchors[hex_] + QPointF(0, 25), name, font(13, True, True))


def _hexes_in(where: Projection, part: QRectF) -> list[Hex]:
    reach = part.adjusted(-RADIUS, -RADIUS, RADIUS, RADIUS)
    return [hex_ for hex_, anchor in where.anchors.items() if reach.contains(anchor)]


@lru_cache(maxsize=2)
def _art(board: Board) -> tuple[list[Stroke], list[Stroke]]:
    features = [*terrain_art(board), *hexside_art(board), *building_art(board)]
    return list(field_art(board)), features


def _paint_landscape(
    painter: QPainter, where: Projection, cloud: Cloud | None, part: QRectF
) -> None:
    part = where.turn.inverted()[0].mapRect(part)
    fields, features = (
        [s for s in strokes if s.path.controlPointRect().adjusted(-9, -9, 9, 9).intersects(part)]
        for strokes in _art(where.board)
    )
    painter.save()
    painter.setTransform(where.turn, combine=True)
    for layer, strokes in enumerate((fields, features)):
        paint_strokes(painter, strokes)
        if cloud:
            paint_smoke(painter, where.board, cloud.hexes, _SMOKE_OPACITY[cloud.stage][layer])
    painter.restore()


def _paint_grid(painter: QPainter, where: Projection, hexes: list[Hex]) -> None:
    sides = {side for hex_ in hexes for side in where.board.sides_of(hex_)}
    painter.setPen(pen("grid", 1.1))
    painter.drawLines([QLineF(*map(where.point, side.ends)) for side in sorted(sides)])
    painter.setPen(pen("grid", 1.1, dashes=(5, 6)))
    for row in where.board.joins:
        west, east = (where.point((x, 3 * row)) for x in (0, 2 * where.board.last_file))
        painter.drawLine(west, east)


def _paint_edge(painter: QPainter, where: Projection, cloud: Cloud) -> None:
    """The southern edge, along the hexsides. Where it is not rolled yet, it is only dotted."""
    pairs = border(cloud.hexes, where.board.terrain)
    settled = [Hexside.between(*pair) for pair in pairs if pair[1] not in cloud.undecided]
    unsettled = [Hexside.between(*pair) for pair in pairs if pair[1] in cloud.undecided]
    for sides, pens in (
        (unsettled, [pen("edge", 2.6, 0.8, dashes=(0.1, 2.6))]),
        (settled, [pen("white", 7, 0.9), pen("edge", 4, dashes=(2.6, 1.9))]),
    ):
        for line_pen in pens:
            painter.setPen(line_pen)
            for chain in chains(sides):
                painter.drawPolyline(where.polygon(chain))
