"""Where each piece goes on the map, so that none lies on another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import atan2, degrees

from PySide6.QtCore import QLineF, QPointF, QRectF

from hexaid.app.counters import CounterFace, counter_face, livery_of, marker_face
from hexaid.app.overlay import Badge, Overlay, ShotLine
from hexaid.draw.badges import BADGE_HEIGHT, badge_box
from hexaid.draw.counters import BAND, SIDE, PlacedCounter
from hexaid.draw.lettering import covered
from hexaid.draw.projection import Projection, clamped
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.model.events import ShotResult

_TALLEST = {True: 67.0, False: 59.4}
"""The height of a stack that cannot touch the next one, by whether the hexes have flat tops."""
_LEAST_PICTURE = 14
_SIGNS_SPILL = 8
_LIFT = 3
"""How far a lone counter stands above the middle, to leave room for the label."""
_DIE, _DIE_BESIDE, _OBJECTIVE, _MASK = 23, 15.5, 17, 22
_DROPS = (0, -9, 9, -16, 16, -23, 23)
_STAND_HEIGHT = 37
_ASIDE = sorted(
    (
        QPointF(x * (SIDE + 9) / 2, y * (_STAND_HEIGHT + 3) / 2)
        for x in range(-8, 9)
        for y in range(-8, 9)
    ),
    key=lambda shift: QPointF.dotProduct(shift, shift),
)


class Crowding:
    """The boxes that are taken, filed by the squares of the map that they touch."""

    _SQUARE = 100

    def __init__(self) -> None:
        self._filed: dict[tuple[int, int], list[QRectF]] = defaultdict(list)

    def take(self, box: QRectF) -> QRectF:
        for square in self._squares(box):
            self._filed[square].append(box)
        return box

    def under(self, box: QRectF) -> float:
        """How much of a box is taken."""
        inner = box.adjusted(0.05, 0.05, -0.05, -0.05)
        return covered(inner, (b for at in self._squares(box) for b in self._filed.get(at, ())))

    def first_free(self, boxes: Iterable[QRectF]) -> QRectF | None:
        return next((box for box in boxes if not self.under(box)), None)

    def take_best(self, boxes: Sequence[QRectF]) -> QRectF:
        return self.take(self.first_free(boxes) or min(boxes, key=self.under))

    def _squares(self, box: QRectF) -> Iterator[tuple[int, int]]:
        edges = box.left(), box.top(), box.right(), box.bottom()
        left, top, right, bottom = (int(edge // self._SQUARE) for edge in edges)
        return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


class PieceLayout:
    """A hex has its stack in the middle, with any odds under it. The die and the objective stand
    beside that. On an open table the counters are far larger than the stands, and make room.
    """

    def __init__(self, where: Projection, view: View, overlay: Overlay) -> None:
        self.where, self.view, self._spent = where, view, overlay.spent
        self.crowding = Crowding()
        self.counters: dict[str, PlacedCounter] = {}
        self.stacks: dict[Hex, list[str]] = {}
        """The units in each hex from the top down, even those that its stack has no room for."""
        self.overflow: list[PlacedCounter] = []
        """A tab that counts those."""
        self.dice: dict[Hex, QRectF] = {}
        self.badges: list[tuple[QRectF, Badge, bool]] = []
        """Each with whether it belongs to a stack."""
        self.objectives: list[tuple[QRectF, int]] = []
        self.masks = [(self._square(hex_, _MASK), livery_of(view, k)) for hex_, k in view.masks]
        self.mired = [] if overlay.is_editing else list(self._mired())
        self.wrecks = [] if overlay.is_editing else list(self._wrecks())
        if view.table.name == "hexes":
            self._place_on_hexes(overlay)
        elif not overlay.is_editing:
            self._place_stands()
        for hex_, badge in overlay.badges.items():
            if hex_ not in self.stacks:
                drop = 14 if hex_ in self.dice else 0
                box = badge_box(where.anchors[hex_] + QPointF(0, drop), badge)
                self.badges.append((self.crowding.take(box), badge, False))
        if view.table.name == "hexes":
            self._place_beside(overlay)
        self.results = list(self._results(overlay.tracks.shots))
        """Of the shots that did some harm, each on its line."""

    def unit_at(self, point: QPointF) -> str | None:
        return next((k for k, c in self.counters.items() if c.box.contains(point)), None)

    def whole(self, unit_id: str, centre: QPointF) -> PlacedCounter:
        """A unit's counter as it would be if it stood alone at a point."""
        side = SIDE * self.where.magnified
        return self._counter(
            unit_id, QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
        )

    def _counter(self, unit_id: str, box: QRectF) -> PlacedCounter:
        face = counter_face(self.view, unit_id, unit_id in self._spent)
        way = self.where.point(Hex(0, 0).towards(face.facing).centre) if face.facing else QPointF()
        return PlacedCounter(box, face, degrees(atan2(way.y(), way.x())))

    def _put(self, unit_id: str, box: QRectF) -> None:
        self.counters[unit_id] = counter = self._counter(unit_id, self.crowding.take(box))
        for sign_box, _ in counter.signs():
            self.crowding.take(sign_box)

    def _square(self, hex_: Hex, side: float, x: float = 0, y: float = 0) -> QRectF:
        side *= self.where.magnified
        centre = clamped(self.where.anchors[hex_] + QPointF(x, y), self.where.paper, side / 2 + 1)
        return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)

    def _wrecks(self) -> Iterator[PlacedCounter]:
        shifts: dict[Hex, int] = defaultdict(int)
        for unit_id, unit in self.view.units.items():
            if unit.destroyed and unit.hex and self.view.field.card(unit_id).is_vehicle:
                is_shared = unit.hex in self.view.field.stacks or shifts[unit.hex]
                x, y = (-20, 14 - 20 * shifts[unit.hex]) if is_shared else (0, -2)
                shifts[unit.hex] += 1
                yield self._counter(unit_id, self._square(unit.hex, SIDE * 0.85, x, y))

    def _mired(self) -> Iterator[PlacedCounter]:
        for marker in self.view.mud_markers:
            way = self.where.point(marker.across.centre) - self.where.point(marker.hex.centre)
            spots = [self._square(marker.hex, SIDE * 0.8, -8, drop) for drop in (-3, 32, -38)]
            face, angle = marker_face(self.view, marker), degrees(atan2(way.y(), way.x()))
            yield PlacedCounter(self.crowding.take_best(spots), face, angle)

    def _results(self, shots: Sequence[ShotLine]) -> Iterator[tuple[QRectF, ShotResult]]:
        """Each goes as near to its target as there is room for, the latest first."""
        for shot in (shot for shot in reversed(shots) if shot.result != "missed"):
            line = QLineF(self.where.anchors[shot.target], self.where.anchors[shot.origin])
            spots = (line.pointAt(at / line.length()) for at in range(20, round(line.length()), 4))
            boxes = (QRectF(spot, spot).adjusted(-8.5, -8.5, 8.5, 8.5) for spot in spots)
            if box := self.crowding.first_free(boxes):
                yield self.crowding.take(box), shot.result

    # On hexes

    def _place_on_hexes(self, overlay: Overlay) -> None:
        field = self.view.field
        for unit_id, unit in field.units.items():
            if unit.is_aloft:
                self.stacks.setdefault(field.hex(unit_id), []).append(unit_id)
        for hex_, ground in field.stacks.items():
            order = sorted(ground, key=lambda k: not field.card(k).has("large"))
            self.stacks.setdefault(hex_, []).extend(
                j for k in order for j in (k, *field.passengers(k))
            )
        for hex_ in self.stacks:
            self._place_stack(hex_, overlay.badges.get(hex_))
        wrecked = {self.where.hex_at(wreck.box.center()) for wreck in self.wrecks}
        wrecked |= {marker.hex for marker in self.view.mud_markers}
        for hex_ in self._dice_hexes(overlay):
            if hex_ not in self.stacks:
                place = (_DIE_BESIDE, 21, -8) if hex_ in wrecked else (_DIE, 0, -6)
                self.dice[hex_] = self.crowding.take(self._square(hex_, *place))

    def _place_stack(self, hex_: Hex, badge: Badge | None) -> None:
        where, stack = self.where, self.stacks[hex_]
        x = clamped(where.anchors[hex_], where.paper, SIDE / 2 + _SIGNS_SPILL).x()
        y = where.anchors[hex_].y()
        reach = _TALLEST[where.has_flat_tops] / 2
        top, bottom = (
            max(y - reach, where.paper.top() + 1),
            min(y + reach, where.paper.bottom() - 1),
        )
        room = bottom - top - BADGE_HEIGHT * bool(badge)
        bands = max(1, min(len(stack), int((room - _LEAST_PICTURE) // BAND)))
        height = min(SIDE + BAND * (bands - 1), room)
        shown = stack if bands == len(stack) else stack[: max(bands - 1, 1)]
        y = min(max(y - height / 2 - _LIFT, top), top + room - height)
        box = QRectF(x - SIDE / 2, y, SIDE, height - BAND * (bands - 1))
        for unit_id in shown:
            self._put(unit_id, box)
            box = QRectF(box.left(), box.bottom(), SIDE, BAND)
        if bands > len(shown):
            last = counter_face(self.view, stack[-1])
            face = CounterFace(f"+{len(stack) - len(shown)} more", last.livery, last.silhouette)
            self.overflow.append(PlacedCounter(self.crowding.take(box), face))
        if badge:
            box = badge_box(QPointF(x, y + height + BADGE_HEIGHT / 2), badge, SIDE)
            self.badges.append((self.crowding.take(box), badge, True))

    def _dice_hexes(self, overlay: Overlay) -> list[Hex]:
        cloud = self.view.ground.cloud
        down = cloud.density if cloud and "dice" not in overlay.hidden else ()
        return [*down, *filter(None, [overlay.wanted_die])]

    def _place_beside(self, overlay: Overlay) -> None:
        for hex_ in self._dice_hexes(overlay):
            if hex_ in self.stacks:
                self.dice[hex_] = self.crowding.take_best(self._beside(hex_, _DIE_BESIDE, 1))
        goals = self.view.scenario.goals if overlay.shows_objectives(self.view) else {}
        for hex_, points in goals.items():
            spots = self._beside(hex_, _OBJECTIVE, -1)
            if hex_ not in self.stacks:
                spots.insert(0, self._square(hex_, _OBJECTIVE + 3, -22.5, -4))
            self.objectives.append((self.crowding.take_best(spots), points))

    def _beside(self, hex_: Hex, side: float, hand: int) -> list[QRectF]:
        """The places next to a stack, the best first: on this hand, then smaller or further."""
        return [
            self._square(hex_, size, way * ((SIDE + size) / 2 + gap), drop)
            for size, gap in ((side, 0.2), (side * 0.8, 0.2), (side * 0.8, 7.8))
            for drop in _DROPS
            for way in (hand, -hand)
        ]

    # On an open table

    def _place_stands(self) -> None:
        where, scale = self.where, self.where.magnified
        for box, _ in self.masks:
            self.crowding.take(box)
        for unit_id, unit in self.view.units.items():
            if unit.hex and unit.in_play:
                spot = clamped(where.anchors[unit.hex], where.paper, (SIDE / 2 + 5) * scale)
                home = QRectF(0, 0, (SIDE + 8) * scale, (_STAND_HEIGHT + 2) * scale)
                home.moveCenter(spot)
                tried = (home.translated(shift * scale) for shift in _ASIDE)
                room = self.crowding.first_free(filter(where.paper.contains, tried)) or home
                self._put(unit_id, room.adjusted(4 * scale, scale, -4 * scale, -scale))
