"""Drawing an area on the map: painted, as an outline, along a line, or along an edge."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from hexaid.app.blocks import Block, Button, Buttons, Palette, Swatch, Text, Toggle
from hexaid.app.editor.page import EditorPage
from hexaid.app.overlay import Overlay
from hexaid.app.tool import Pointer
from hexaid.board.areas import Area, hexes_of
from hexaid.board.edges import EDGES
from hexaid.game.editing.areas import edge_spots, is_drawn, spot_name, with_area, with_set_up_in
from hexaid.game.withholding import secret_sides
from hexaid.geometry import Hex
from hexaid.geometry.hexes import Point
from hexaid.geometry.trails import hexes_under
from hexaid.rules.parts.panels import Patch, Ring

_WAYS = {
    "hexes": ("Paint", "Drag over its hexes. A drag or a click that begins in it rubs out."),
    "corners": ("An outline", "Drag a box on the map, or click the area's corners in turn."),
    "near": ("A line or a point", "Click its point, or the points of its line in turn."),
    "road": ("A road", "Click two places on the road."),
}
_STOCK_NAME = re.compile(r"(area|the (entry point|exit|(north|south|west|east) edge))( [0-9]+)?")
_EDGE_DEPTH, _DOT = 2, 0.4


class Outlining:
    def __init__(self, page: EditorPage, key: str) -> None:
        self._page, self.key = page, key
        self._ways = [k for k in _WAYS if k != "hexes" or not page.scenario.map.scale]
        self._way = next((way for way in _WAYS if getattr(self.area, way)), self._ways[0])
        self._dragged: list[Point] = []

    @property
    def area(self) -> Area:
        return self._page.scenario.areas[self.key]

    def add_point(self, hex_: Hex) -> None:
        """A click after a road's two ends begins afresh."""
        spots, board = list(self._spots), self._page.scenario.board
        if self._way == "hexes":
            self._paint([hex_])
            return
        if self._way == "road" and len(spots) == 2:
            spots = []
        self._draw([*spots, spot_name(board, hex_)])

    def grab(self, pointer: Pointer) -> bool:
        self._dragged = [pointer.point] if self._way in ("hexes", "corners") else []
        return bool(self._dragged)

    def drag(self, point: Point) -> None:
        if self._dragged and (self._way == "hexes" or self._page.scenario.board.nearest(point)):
            self._dragged.append(point)

    def drop(self) -> None:
        stroke, box, self._dragged = self._stroke, self._box, []
        if stroke:
            self._paint(stroke)
        elif box:
            self._draw([spot_name(self._page.scenario.board, hex_) for hex_ in box])

    def take_back_point(self) -> None:
        self._draw(self._spots[:-1])

    def blocks(self) -> Iterator[Block]:
        scenario = self._page.scenario
        ways = [Swatch(way, _WAYS[way][0]) for way in self._ways]
        yield Palette(ways, [self._way], self._choose, 2 if len(ways) > 3 else 3)
        yield Text(f"{_WAYS[self._way][1]} Backspace takes back a point.", "quiet")
        yield Text("Or take an edge of the table:", "quiet")
        yield Buttons([Button(edge.capitalize(), partial(self._take_edge, edge)) for edge in EDGES])
        for name, side in scenario.sides.items():
            if name not in secret_sides(self._page.view):
                is_theirs = any(zone.area == self.key for zone in side.zones)
                yield Toggle(f"The {side.name} set up here", is_theirs, partial(self._set_up, name))

    def overlay(self) -> Overlay:
        board, area = self._page.scenario.board, self.area
        points = filter(None, map(board.lookup, () if self._way == "hexes" else self._spots))
        patch = [Patch(hexes_of(area, board), area.name)] if is_drawn(area) else []
        return Overlay(
            figures=[*patch, *(Ring(hex_, _DOT * (board.scale or 1), "") for hex_ in points)],
            fills=dict.fromkeys(self._stroke, "lit"),
            box=(box := self._box) and (box[0].centre, box[1].centre),
        )

    @property
    def _stroke(self) -> list[Hex]:
        """The hexes that are being painted."""
        crossed = hexes_under(self._dragged) if self._way == "hexes" and self._dragged else ()
        return [hex_ for hex_ in crossed if hex_ in self._page.scenario.board]

    @property
    def _box(self) -> tuple[Hex, Hex] | None:
        """The corners of the one that is being dragged."""
        if self._way != "corners" or not self._dragged:
            return None
        start, end = map(self._page.scenario.board.nearest, (self._dragged[0], self._dragged[-1]))
        return (start, end) if start and end else None

    def _paint(self, stroke: Sequence[Hex]) -> None:
        """It adds to the area as that stands, however it was drawn."""
        board, area = self._page.scenario.board, self.area
        now = hexes_of(area, board) if is_drawn(area) else frozenset()
        wanted = now.difference(stroke) if stroke[0] in now else now.union(stroke)
        self._draw([spot_name(board, hex_) for hex_ in board.terrain if hex_ in wanted])

    @property
    def _spots(self) -> tuple[str, ...]:
        spots: tuple[str, ...] = getattr(self.area, self._way)
        return spots

    def _choose(self, way: str) -> None:
        self._way = way
        self._page.refresh()

    def _take_edge(self, edge: str) -> None:
        """An area that its designer has not named takes the edge's name."""
        name = f"the {edge} edge" if _STOCK_NAME.fullmatch(self.area.name) else self.area.name
        before = self._page.scenario
        if scale := before.board.scale:
            self._way = "near"
            self._draw(edge_spots(before.board, edge), within=max(_EDGE_DEPTH, scale), name=name)
        else:
            self._draw([], edge=edge, name=name)
        self.key = next(iter(self._page.scenario.areas.keys() - before.areas.keys()), self.key)
        self._page.refresh()

    def _draw(self, spots: Sequence[str], **more: Any) -> None:
        """The new points take the place of any that were drawn in another way."""
        scenario, area = self._page.scenario, self.area
        is_line, scale = self._way in ("near", "road") and bool(spots), scenario.board.scale
        if is_line and not (area.near or area.road):
            more = {"within": max(_EDGE_DEPTH, scale) if scale else 1} | more
        outline = dict.fromkeys(_WAYS, ()) | {self._way: tuple(spots), "edge": None} | more
        area = area.replace(**outline, side_with=area.side_with if is_line and spots[1:] else None)
        self._page.revise(f"{area.name} is drawn", lambda: with_area(scenario, self.key, area))

    def _set_up(self, side: str, is_so: bool) -> None:
        scenario = self._page.scenario
        summary = f"where the {scenario.sides[side].name} set up"
        self._page.revise(summary, lambda: with_set_up_in(scenario, side, self.key, is_so))
