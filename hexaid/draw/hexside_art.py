"""What runs along and across the hexsides: streams, roads, bridges and hedges."""

from collections.abc import Iterator
from itertools import combinations
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from hexaid.board.board import Board
from hexaid.draw.projection import north_up
from hexaid.draw.strokes import Stroke, blob, polyline, scatter, smoothed, towards, wobbled
from hexaid.draw.theme import colour, pen
from hexaid.geometry.hexes import Hex, Hexside, Point
from hexaid.geometry.regions import chains


def hexside_art(board: Board) -> Iterator[Stroke]:
    yield from _streams(board)
    yield from _roads(board)
    for side in sorted(board.sides["bridge"]):
        yield from _bridge(side)
    for side in sorted(board.sides["hedge"]):
        yield from _hedge(side)


def _streams(board: Board) -> Iterator[Stroke]:
    course = QPainterPath()
    for chain in chains(board.sides["stream"]):
        course.addPath(polyline(wobbled(p, 1.5) for p in smoothed([north_up(c) for c in chain])))
    for name, width in (("bank", 15), ("water-edge", 10.5), ("water", 8), ("water-light", 2)):
        yield Stroke(course, pen=pen(name, width))


def _roads(board: Board) -> Iterator[Stroke]:
    links = board.sides["road"] | board.sides["bridge"]
    network = QPainterPath()
    for hex_ in sorted({hex_ for side in links for hex_ in side}):
        centre = north_up(hex_.centre)
        exits = [_exit(board, hex_, side) for side in board.sides_of(hex_) if side in links]
        # Each pair of exits is joined by a curve that leaves square to both hexsides.
        for start, end in combinations(exits, 2) if len(exits) > 1 else [(exits[0], centre)]:
            network.moveTo(*start)
            network.quadTo(QPointF(*centre), QPointF(*end))
    yield Stroke(network, pen=pen("road-edge", 10))
    yield Stroke(network, pen=pen("road", 7.4))


def _exit(board: Board, hex_: Hex, side: Hexside) -> Point:
    """Where the road leaves a hex; short of the water, where a ford breaks it."""
    return towards(north_up(hex_.centre), north_up(side.middle), 0.6 if side in board.fords else 1)


def _bridge(side: Hexside) -> Iterator[Stroke]:
    (ax, ay), (bx, by) = north_up(side.a.centre), north_up(side.b.centre)
    place = QTransform().translate(*north_up(side.middle)).rotate(degrees(atan2(by - ay, bx - ax)))
    deck = QPainterPath()
    deck.addRect(QRectF(-11, -7, 22, 14))
    yield Stroke(place.map(deck), colour("stone"))
    for way in (-1, 1):
        parapet = polyline([(-15, 11 * way), (-10, 7 * way), (10, 7 * way), (15, 11 * way)])
        yield Stroke(place.map(parapet), pen=pen("ink", 2.8))


def _hedge(side: Hexside) -> Iterator[Stroke]:
    chance, (start, end) = scatter(side.a, f"hedge/{side.b.q}"), map(north_up, side.ends)
    for i in range(8):
        bush = blob(towards(start, end, i / 7), 4.6, chance, lobes=6)
        yield Stroke(bush, colour("tree"), pen("tree-dark", 1))
