"""Smoke and fog: a cloud of billows with the rule's edge round it, and mist over the table."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from hexaid.board.board import Board
from hexaid.draw.projection import RADIUS, Projection
from hexaid.draw.strokes import paint_faded
from hexaid.draw.textures import Pixels, Raster, billows, blurred, streaks, tinted
from hexaid.draw.theme import colour, pen
from hexaid.geometry.hexes import Hex, Hexside, Point
from hexaid.geometry.regions import border, chains
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.smoke import Cloud, Stage, Thickness

_STEP, _COARSE_STEP = 2.5, 20
"""The drawing's units to a pixel of the cloud. Stretching those pixels is what makes it soft."""
_SPARE = 8
"""Pixels beyond a part, so that the blur is right up to its edge."""
_INKS = ("smoke-dense", "smoke-shade", "smoke", "smoke-light")
_UNROLLED = 3.5
"""How dense a hex with no die looks."""


class CloudArt:
    """A part of the cloud. Most of it goes under the terrain, which so stays legible."""

    def __init__(self, where: Projection, cloud: Cloud, part: QRectF, is_detailed: bool) -> None:
        step = _STEP if is_detailed else _COARSE_STEP
        self._raster = raster = Raster.over(part.intersected(where.frame), step, _SPARE)
        shape, density = _painted(where, cloud, raster)
        height, light = map(raster.sample, billows())
        more = (blurred(density, 3) - _UNROLLED) / (6 - _UNROLLED)
        self._thick, thin = np.maximum(more, 0), np.maximum(-more, 0)
        self._shape = blurred(shape, 1)
        self._tone = 0.18 + light * 0.92 - self._thick * 0.4
        body = 0.74 + 0.28 * height if cloud.stage == "full" else (height - 0.08) * 1.15
        self._body = (body + self._thick * 0.4).clip(0.1, 1) * (1 - 0.72 * thin) * self._shape

    def paint_under(self, painter: QPainter) -> None:
        """Paint the cloud's body, and the shadow that it casts beyond its edge."""
        cast = blurred(np.roll(self._shape, (2, 2), (0, 1)), 2) * (1 - self._shape)
        tone = self._tone * (1 - cast)
        paint_faded(painter, self._raster.box, tinted(tone, self._body * 0.94 + cast * 0.4, *_INKS))

    def paint_over(self, painter: QPainter, opacity: float) -> None:
        veil = self._body * opacity * (1 + 0.5 * self._thick)
        paint_faded(painter, self._raster.box, tinted(self._tone, veil, *_INKS))


def as_cloud(haze: Haze) -> Cloud:
    """A bank that takes no dice is drawn thick if it blocks all sight, and thin if not."""
    thickness = Thickness(move_roll=2, limits=(0,))
    stage: Stage = "thinning" if haze.depth > 1 else "full"
    return Cloud(stage, thickness, haze.hexes or frozenset(), {}, frozenset())


def paint_night(painter: QPainter, where: Projection, part: QRectF) -> None:
    painter.fillRect(part.intersected(where.frame), colour("night"))


def smoke_sample() -> QImage:
    light = billows()[1][:32, :40]
    return tinted(0.18 + light * 0.92, np.ones_like(light), *_INKS)


def paint_edge(painter: QPainter, where: Projection, cloud: Cloud) -> None:
    """Paint where the rules say that the smoke ends. Where that is not rolled yet, it is dotted."""
    settled, unsettled = _edge(where.board, cloud.hexes, cloud.undecided)
    for runs, pens in (
        (unsettled, [pen("white", 4.6, 0.6), pen("edge", 2.4, dashes=(0.1, 2.4))]),
        (settled, [pen("white", 5.4, 0.95), pen("edge", 2.4)]),
    ):
        for line_pen in pens:
            painter.setPen(line_pen)
            for run in runs:
                painter.drawPolyline(where.polygon(run))


def paint_fog(painter: QPainter, where: Projection, part: QRectF, level: int) -> None:
    raster = Raster.over(part.intersected(where.frame), 3.5 * where.art_size)
    bands = raster.sample(streaks())
    opacity = (0.08 + 0.42 * bands) * min(level, 2.4) * 0.6
    paint_faded(painter, raster.box, tinted(bands, opacity, "smoke", "smoke-light"))


def _painted(where: Projection, cloud: Cloud, raster: Raster) -> tuple[Pixels, Pixels]:
    """Which pixels the cloud covers, and the density die at each. It runs on past the board."""
    image = QImage(raster.width, raster.height, QImage.Format.Format_RGBX8888)
    image.fill(QColor(0, round(_UNROLLED * 40), 0))
    near = [hex_ for hex_ in where.hexes_in(raster.box, 1.5 * RADIUS) if hex_ in cloud.hexes]
    with QPainter(image) as painter:
        painter.scale(1 / raster.step, 1 / raster.step)
        painter.translate(-raster.box.topLeft())
        painter.setPen(Qt.PenStyle.NoPen)
        for hex_ in [*_beyond(where, near), *near]:
            painter.setBrush(QColor(255, round(cloud.density.get(hex_, _UNROLLED) * 40), 0))
            painter.drawConvexPolygon(where.outlines[hex_])
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(raster.height, raster.width, 4)
    return pixels[..., 0] / np.float32(255), pixels[..., 1] / np.float32(40)


def _beyond(where: Projection, hexes: Collection[Hex]) -> set[Hex]:
    inner = where.frame.adjusted(RADIUS, RADIUS, -RADIUS, -RADIUS)
    outer = (hex_ for hex_ in hexes if not inner.contains(where.anchors[hex_]))
    return {other for hex_ in outer for other in hex_.neighbours() if other not in where.board}


@lru_cache(maxsize=4)
def _edge(
    board: Board, hexes: frozenset[Hex], undecided: frozenset[Hex]
) -> tuple[list[list[Point]], list[list[Point]]]:
    pairs = border(hexes, board.terrain)
    return (
        chains(Hexside.between(*pair) for pair in pairs if pair[1] not in undecided),
        chains(Hexside.between(*pair) for pair in pairs if pair[1] in undecided),
    )
