"""The printed map with the weather on it: all that stays the same from one answer to the next."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from hexaid.app.overlay import Overlay
from hexaid.draw.curves import eased
from hexaid.draw.field_art import paint_fields
from hexaid.draw.hexside_art import Courses
from hexaid.draw.inch_scale import paint_foot_marks
from hexaid.draw.photos import paint_underlay
from hexaid.draw.plots import Plot
from hexaid.draw.projection import RADIUS, X_UNIT, Y_UNIT, Projection
from hexaid.draw.smoke_art import CloudArt, as_cloud, paint_edge, paint_fog, paint_night
from hexaid.draw.strokes import Stroke, paint_strokes, polyline
from hexaid.draw.terrain_art import terrain_art
from hexaid.draw.theme import colour, pen
from hexaid.game import questions
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.geometry.regions import region
from hexaid.rules.parts.smoke import Cloud
from hexaid.rules.parts.tape import Tape

MOST_DETAILED_HEXES = 2500
"""The most hexes in view that are drawn in detail. With more, a tree would be a speck."""
_MOST_DRAWN_WHOLE = {"hexes": 600, "open": 12_000}
_WINDOW_PIXELS = 1_100_000
_OVER_TERRAIN, _OVER_PHOTO, _WHILE_EDITING = 0.4, 0.62, 0.22
"""The opacity of the smoke that lies on top."""


def hexes_on_show(where: Projection, scale: float) -> int:
    """About how many hexes a window holds at a scale."""
    return min(len(where.board.terrain), round(_WINDOW_PIXELS / scale**2 / (6 * X_UNIT * Y_UNIT)))


def is_drawn_whole(where: Projection) -> bool:
    """Whether the board is small enough for its art to be worked out once, for every part of it."""
    return len(where.board.terrain) <= _MOST_DRAWN_WHOLE["open" if where.board.scale else "hexes"]


def paint_ground(
    painter: QPainter,
    where: Projection,
    view: View | None,
    part: QRectF,
    overlay: Overlay,
    crowd: int = 0,
) -> None:
    """Paint as much of the map as lies in `part`. The editor sees every photo, and little smoke.

    If the part is one tile of a picture, `crowd` is the number of hexes in the whole.
    """
    is_whole = is_drawn_whole(where)
    is_detailed = is_whole or (crowd or len(where.hexes_in(part))) <= MOST_DETAILED_HEXES
    painter.fillRect(where.paper, colour("paper"))
    if not part.intersects(where.frame):
        return
    painter.save()
    painter.setClipRect(part.intersected(where.frame), Qt.ClipOperation.IntersectClip)
    _paint_landscape(painter, where, view, part, overlay, is_detailed)
    if overlay.is_editing if where.board.scale else "grid" not in overlay.hidden:
        _paint_grid(painter, where, where.hexes_in(part, 1.5 * RADIUS) if is_detailed else [])
    _paint_joins(painter, where)
    for cloud in _clouds(view, overlay):
        paint_edge(painter, where, cloud)
    painter.restore()
    painter.fillPath(where.unprinted, colour("paper"))
    painter.strokePath(where.printed, pen("frame", 1.3 * where.art_size))


def _paint_landscape(
    painter: QPainter,
    where: Projection,
    view: View | None,
    part: QRectF,
    overlay: Overlay,
    is_detailed: bool,
) -> None:
    board, editing = where.board, overlay.is_editing
    photos = [u for u in board.underlays if editing or u.photo.in_play]
    photos = [] if "photo" in overlay.hidden else photos
    has_weather = view is not None and "smoke" not in overlay.hidden
    clouds = [CloudArt(where, cloud, part, is_detailed) for cloud in _clouds(view, overlay)]
    tape = view and view.scenario.part(Tape)
    has_hedged_roads = bool(tape and tape.hedged_roads)

    paint_fields(painter, where, part, is_detailed)
    for smoke in () if editing or photos else clouds:
        smoke.paint_under(painter)
    if is_drawn_whole(where):
        paint_strokes(painter, _whole_art(where, has_hedged_roads))
    elif is_detailed:
        paint_strokes(painter, _art(where, set(where.hexes_in(part, 3 * RADIUS)), has_hedged_roads))
    else:
        paint_strokes(painter, _plain_art(where, set(where.hexes_in(part))))
    for photo in photos:
        paint_underlay(painter, where, photo)
    for smoke in clouds:
        smoke.paint_over(
            painter, _WHILE_EDITING if editing else _OVER_PHOTO if photos else _OVER_TERRAIN
        )
    if view and has_weather and not editing and (level := questions.fog(view)):
        paint_fog(painter, where, part, level)
    if view and has_weather and not editing and view.is_dark:
        paint_night(painter, where, part)
    if board.scale and not editing:
        paint_foot_marks(painter, where)


def _clouds(view: View | None, overlay: Overlay) -> list[Cloud]:
    """The smoke, and on hexes each bank of mist."""
    if not view or "smoke" in overlay.hidden:
        return []
    banks = (as_cloud(haze) for haze in view.ground.hazes if haze.hexes and not view.board.scale)
    return [*filter(None, [view.ground.cloud]), *banks]


@lru_cache(maxsize=3)
def _whole_art(where: Projection, has_hedged_roads: bool) -> list[Stroke]:
    return list(_art(where, where.board.terrain.keys(), has_hedged_roads))


def _art(where: Projection, hexes: Collection[Hex], has_hedged_roads: bool) -> Iterator[Stroke]:
    board, courses, on_top = where.board, Courses(where, hexes), list[Stroke]()
    for name, own in _by_terrain(where, hexes).items():
        area = where.placed(region(own))
        plot = Plot(
            _sketched(area) if board.scale else area, where.art_size, board.is_winter, courses.roads
        )
        strokes = terrain_art(look := board.look(name), plot)
        if look.art == "roadblock":
            on_top += strokes
        else:
            yield from strokes
    yield from courses.strokes(has_hedged_roads)
    yield from on_top


def _sketched(area: BaseGeometry) -> BaseGeometry:
    """Ease an open table's area, and give back what that takes from its edge."""
    return eased(area).buffer(5, quad_segs=2)


def _plain_art(where: Projection, hexes: Collection[Hex]) -> Iterator[Stroke]:
    shape = polyline((p.toTuple() for p in where.outlines[Hex(0, 0)].toList()), closed=True)
    for name, own in _by_terrain(where, hexes).items():
        ink = where.board.look(name).colour
        yield from (Stroke(shape.translated(where.point(hex_.centre)), ink) for hex_ in own)
    yield from Courses(where, hexes).plain_strokes()


def _by_terrain(where: Projection, hexes: Collection[Hex]) -> dict[str, list[Hex]]:
    """Group hexes by terrain, leaving out the table's first, which is bare ground."""
    groups: dict[str, list[Hex]] = {name: [] for name in where.board.table}
    for hex_ in sorted(hexes):
        groups[where.board.terrain[hex_]].append(hex_)
    return {name: own for name, own in list(groups.items())[1:] if own}


def _paint_grid(painter: QPainter, where: Projection, hexes: list[Hex]) -> None:
    """Paint the hexsides. Each hex paints half of its own, and its neighbours the others."""
    origin, terrain = Hex(0, 0), where.board.terrain
    ways = [way for way in origin.neighbours() if way > origin]
    sides = {way: QLineF(*map(where.point, Hexside.between(origin, way).ends)) for way in ways}
    centres = {hex_: where.point(hex_.centre) for hex_ in hexes}
    (line_pen := pen("grid", 1)).setCapStyle(Qt.PenCapStyle.FlatCap)  # Round ends are slow.
    painter.setPen(line_pen)
    for way, side in sides.items():
        painter.drawLines(
            [
                side.translated(at)
                for (q, r), at in centres.items()
                if (q + way.q, r + way.r) in terrain
            ]
        )


def _paint_joins(painter: QPainter, where: Projection) -> None:
    """Paint the western and northern side of each sheet that meets an earlier one."""
    painter.setPen(pen("grid", 0.8, 0.8, dashes=(7, 7)))
    first, *others = (lie.box for lie in where.board.arrangement.lies)
    for box in others:
        north_west, north_east, _, south_west = map(where.board.grid.upright, box.corners())
        if box.top > first.top + 1:
            painter.drawPolyline(where.polygon([north_west, north_east]))
        if box.left > first.left + 1:
            painter.drawPolyline(where.polygon([north_west, south_west]))
