"""A picture's legend, of just what is in it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from hexaid.app.counters import CounterFace, counter_face, livery_of, marker_face
from hexaid.app.overlay import Key, Overlay
from hexaid.board.art import ARTS
from hexaid.draw.counters import (
    BAND,
    SIDE,
    PlacedCounter,
    paint_counter,
    paint_mark,
    paint_mask,
    paint_wreck,
)
from hexaid.draw.dice_art import paint_die
from hexaid.draw.field_art import ground_colour
from hexaid.draw.hexside_art import feature_sample, rail_art
from hexaid.draw.marks import KEY_SAMPLE, paint_key
from hexaid.draw.obstacle_art import paint_obstacle_sample, paint_screen
from hexaid.draw.plots import Plot
from hexaid.draw.signs import paint_marker, paint_objective, paint_sign
from hexaid.draw.smoke_art import smoke_sample
from hexaid.draw.strokes import Stroke, paint_faded, paint_strokes, polyline
from hexaid.draw.terrain_art import terrain_art
from hexaid.draw.theme import colour, pen
from hexaid.draw.track_art import paint_result, paint_shot_line, paint_trail
from hexaid.game import questions
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.model.events import ShotResult

SAMPLE = QSizeF(32, 26)
_TILE = QRectF(-15, -12, 30, 24)
_SIGN = QRectF(-9, -9, 18, 18)
_PLOT = Plot(shapely.box(-30, -24, 30, 24))


_SHOTS: dict[ShotResult, str] = {
    "missed": "a miss",
    "disrupted": "a hit",
    "damaged": "a damaging hit",
    "destroyed": "a kill",
}


class LegendEntry(NamedTuple):
    meaning: str
    paint: Callable[[QPainter], None]
    """A function that paints its sample round the origin."""


def legend(view: View, overlay: Overlay, hexes: Collection[Hex]) -> list[LegendEntry]:
    shown = set(hexes)
    groups = (_pieces, _tracks, _weather, _ground, _answer)
    return [entry for group in groups for entry in group(view, overlay, shown)]


def even_breaks(widths: list[float], room: float) -> list[int]:
    """Which entries begin a new row: as few rows as fit, each about as long as the others."""

    def breaks(limit: float) -> list[int]:
        found, x = list[int](), 0.0
        for index, width in enumerate(widths):
            if x and x + width > limit:
                found, x = [*found, index], 0
            x += width
        return found

    fewest = breaks(room)
    narrower = (breaks(room * share / 100) for share in range(50, 100))
    return next((found for found in narrower if len(found) == len(fewest)), fewest)


def _ground(view: View, overlay: Overlay, shown: set[Hex]) -> Iterator[LegendEntry]:
    board = view.board
    photos = () if "photo" in overlay.hidden else (u for u in board.underlays if u.photo.in_play)
    opaque = [underlay.shown for underlay in photos if underlay.photo.opacity > 80]
    drawn = {h for h in shown if not any(box.holds(board.grid.upright(h.centre)) for box in opaque)}
    present, paint = {board.terrain[h] for h in drawn}, partial(_paint_art, ground_colour(board))
    for name in (name for name in list(board.table)[1:] if name in present):
        sample = terrain_art(board.look(name), Plot(_PLOT.area, is_winter=board.is_winter))
        if ARTS[board.art(name)].has_rails:
            sample = [*sample, *rail_art(shapely.LineString([(-24, 0), (24, 0)]), 1.2)]
        yield LegendEntry(name, partial(paint, sample, 0.48))
    for feature, sides in board.sides.items():
        if any(drawn.issuperset(side) for side in sides):
            yield LegendEntry(feature, partial(paint, feature_sample(board, feature), 0.6))


def _weather(view: View, overlay: Overlay, shown: set[Hex]) -> Iterator[LegendEntry]:
    if "smoke" not in overlay.hidden and questions.fog(view):
        yield LegendEntry("fog", _paint_fog)
    for haze in view.ground.hazes if "smoke" not in overlay.hidden and not view.board.scale else ():
        if not shown.isdisjoint(haze.hexes or ()):
            yield LegendEntry(
                haze.name, lambda painter: paint_faded(painter, _TILE, smoke_sample())
            )
    if not (cloud := view.ground.cloud):
        return
    if "smoke" not in overlay.hidden and not shown.isdisjoint(cloud.hexes):
        yield LegendEntry("smoke", lambda painter: paint_faded(painter, _TILE, smoke_sample()))
        if not shown <= cloud.hexes | cloud.undecided:
            yield LegendEntry("its edge", _paint_edge)
    if "dice" not in overlay.hidden and not shown.isdisjoint(cloud.density):
        yield LegendEntry("density die", lambda painter: paint_die(painter, QPointF(), 18, 3))


def _pieces(view: View, overlay: Overlay, shown: set[Hex]) -> Iterator[LegendEntry]:
    there = (k for k, unit in view.units.items() if unit.hex in shown)
    faces = [counter_face(view, k, k in overlay.spent) for k in there]
    faces += [marker_face(view, marker) for marker in view.mud_markers if marker.hex in shown]
    living = [face for face in faces if not face.is_destroyed]
    for side_id, side in view.scenario.sides.items():
        if face := next((face for face in living if face.livery.side == side_id), None):
            yield LegendEntry(side.name, partial(_paint_side, face))
    for side_id in sorted({side for hex_, side in view.masks if hex_ in shown}):
        mask = partial(paint_mask, box=_SIGN, livery=livery_of(view, side_id))
        yield LegendEntry("hidden, or a dummy", mask)
    signs = {sign.meaning: sign for face in living for sign in face.signs}
    for meaning in sorted(signs):
        yield LegendEntry(meaning, partial(paint_sign, box=_SIGN, sign=signs[meaning]))
    if any(face.facing for face in living):
        yield LegendEntry("front", _paint_front)
    if any(len(stack) > 1 for hex_, stack in view.field.stacks.items() if hex_ in shown):
        yield LegendEntry("in the same hex", partial(_paint_stack, living[0]))
    if any(face.is_passenger for face in living):
        yield LegendEntry("passenger", partial(_paint_mark, True))
    if any(face.has_acted for face in living):
        yield LegendEntry("has acted", partial(_paint_mark, False))
    if wreck := next((f.silhouette for f in faces if f.is_destroyed and f.silhouette.hull), None):
        box = QRectF(-15, -15, 30, 30)
        yield LegendEntry("wreck", partial(paint_wreck, box=box, shape=wreck, angle=-20))
    for kind in sorted({m.kind for m in view.markers if shown.issuperset(m.hexside)}):
        yield LegendEntry(kind.replace("-", " "), partial(paint_marker, kind=kind))
    obstacles = (k for k in view.field.obstacles if view.field.hex(k) in shown)
    for card in {view.field.card(k).name: view.field.card(k) for k in obstacles}.values():
        yield LegendEntry(card.name.lower(), partial(paint_obstacle_sample, card=card))
    if not shown.isdisjoint(view.smoke_screens):
        yield LegendEntry("smoke screen", partial(paint_screen, radius=13))
    if overlay.shows_objectives(view) and not shown.isdisjoint(view.scenario.goals):
        text, points = ("objective", 0) if view.scenario.hold else ("objective's points", 5)
        yield LegendEntry(text, partial(paint_objective, box=_SIGN, points=points))


def _tracks(view: View, overlay: Overlay, shown: set[Hex]) -> Iterator[LegendEntry]:
    trails, shots = overlay.tracks
    if trail := next((t for t in trails if not shown.isdisjoint(t.hexes)), None):
        way = polyline([(-12, 0), (12, 0)])
        yield LegendEntry("a move", partial(paint_trail, way=way, livery=trail.livery, strength=1))
    results = {shot.result for shot in shots if shot.target in shown}
    for result, meaning in _SHOTS.items():
        if result in results or (result == "disrupted" and "hit" in results):
            yield LegendEntry(meaning, partial(_paint_shot, result))


def _paint_shot(result: ShotResult, painter: QPainter) -> None:
    paint_shot_line(painter, QLineF(-14, 0, 14, 0), result, 1)
    if result != "missed":
        paint_result(painter, _SIGN, result)


def _answer(view: View, overlay: Overlay, shown: set[Hex]) -> Iterator[LegendEntry]:
    shades = {shade for hex_, shade in overlay.shades.items() if hex_ in shown}
    tones = {badge.tone for hex_, badge in overlay.badges.items() if hex_ in shown}
    for key in overlay.keys:
        if key.shade in shades or (key.badge and key.badge.tone in tones):
            yield LegendEntry(key.meaning, partial(_paint_key, key))


def _paint_tile(painter: QPainter, fill: str, opacity: float = 1) -> None:
    painter.setPen(pen("grid", 0.8))
    painter.setBrush(colour(fill, opacity))
    painter.drawRoundedRect(_TILE, 4, 4)


def _paint_art(ground: str, strokes: Iterable[Stroke], scale: float, painter: QPainter) -> None:
    _paint_tile(painter, ground)
    painter.scale(scale, scale)
    paint_strokes(painter, strokes)


def _paint_fog(painter: QPainter) -> None:
    _paint_tile(painter, "meadow")
    _paint_tile(painter, "smoke-light", 0.65)


def _paint_edge(painter: QPainter) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for line_pen in (pen("white", 5), pen("edge", 2.2)):
        painter.setPen(line_pen)
        painter.drawPolyline([QPointF(-13, 3), QPointF(-4, -3), QPointF(4, 3), QPointF(13, -3)])


def _paint_side(face: CounterFace, painter: QPainter) -> None:
    plain = CounterFace("", face.livery, face.silhouette)
    paint_counter(painter, PlacedCounter(QRectF(-12, -12, 24, 24), plain))


def _paint_front(painter: QPainter) -> None:
    painter.fillPath(polyline([(-4, -6), (5, 0), (-4, 6)], True), colour("pale-side-front"))


def _paint_stack(face: CounterFace, painter: QPainter) -> None:
    blank = CounterFace("", face.livery, face.silhouette)
    for box in (QRectF(-9, 6, 18, 18 * BAND / SIDE), QRectF(-9, -10, 18, 16)):
        paint_counter(painter, PlacedCounter(box, blank))


def _paint_mark(is_passenger: bool, painter: QPainter) -> None:
    painter.scale(1.8, 1.8)
    paint_mark(painter, is_passenger, "ink")


def _paint_key(key: Key, painter: QPainter) -> None:
    painter.scale(scale := SAMPLE.width() / KEY_SAMPLE.width() * 1.05, scale)
    paint_key(painter, QPointF(), key)
