"""Drawing an area on the map: as an outline, along a line, or along an edge."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from hexaid.app.blocks import Block, Button, Buttons, Palette, Swatch, Text, Toggle
from hexaid.app.editor.page import EditorPage
from hexaid.app.overlay import Overlay
from hexaid.board.areas import Area, hexes_of
from hexaid.game.editing.areas import edge_spots, is_drawn, spot_name, with_area, with_set_up_in
from hexaid.game.withholding import secret_sides
from hexaid.geometry import Hex
from hexaid.rules.parts.panels import Patch, Ring

_WAYS = {
    "corners": ("An outline", "Drag a box on the map, or click the area's corners in turn."),
    "near": ("A line or a point", "Click its point, or the points of its line in turn."),
    "road": ("A road", "Click two places on the road."),
}
_EDGES = ("north", "south", "west", "east")
_EDGE_DEPTH, _DOT = 2, 0.4


class Outlining:
    def __init__(self, page: EditorPage, key: str) -> None:
        self._page, self.key = page, key
        self._way = next((way for way in _WAYS if getattr(self.area, way)), "corners")
        self.box: tuple[Hex, Hex] | None = None
        """The one that is being dragged."""

    @property
    def area(self) -> Area:
        return self._page.scenario.areas[self.key]

    @property
    def draws_boxes(self) -> bool:
        return self._way == "corners"

    def add_point(self, hex_: Hex) -> None:
        """A click after a road's two ends begins afresh."""
        spots, board = list(self._spots), self._page.scenario.board
        if self._way == "road" and len(spots) == 2:
            spots = []
        self._draw([*spots, spot_name(board, hex_)])

    def drop_box(self) -> None:
        box, self.box = self.box, None
        if box:
            self._draw([spot_name(self._page.scenario.board, hex_) for hex_ in box])

    def take_back_point(self) -> None:
        self._draw(self._spots[:-1])

    def blocks(self) -> Iterator[Block]:
        scenario = self._page.scenario
        ways = [Swatch(way, text) for way, (text, _) in _WAYS.items()]
        yield Palette(ways, [self._way], self._choose, len(ways))
        yield Text(f"{_WAYS[self._way][1]} Backspace takes back a point.", "quiet")
        yield Text("Or take an edge of the table:", "quiet")
        yield Buttons(
            [Button(edge.capitalize(), partial(self._take_edge, edge)) for edge in _EDGES]
        )
        for name, side in scenario.sides.items():
            if name not in secret_sides(self._page.view):
                is_theirs = any(zone.area == self.key for zone in side.zones)
                yield Toggle(f"The {side.name} set up here", is_theirs, partial(self._set_up, name))

    def overlay(self) -> Overlay:
        board, area = self._page.scenario.board, self.area
        points = filter(None, map(board.lookup, self._spots))
        patch = [Patch(hexes_of(area, board), area.name)] if is_drawn(area) else []
        return Overlay(
            figures=[*patch, *(Ring(hex_, _DOT * (board.scale or 1), "") for hex_ in points)],
            box=self.box and (self.box[0].centre, self.box[1].centre),
        )

    @property
    def _spots(self) -> tuple[str, ...]:
        spots: tuple[str, ...] = getattr(self.area, self._way)
        return spots

    def _choose(self, way: str) -> None:
        self._way = way
        self._page.refresh()

    def _take_edge(self, edge: str) -> None:
        board, self._way = self._page.scenario.board, "near"
        self._draw(edge_spots(board, edge), within=max(_EDGE_DEPTH, board.scale or 0))

    def _draw(self, spots: Sequence[str], **more: Any) -> None:
        """The new points take the place of any that were drawn in another way."""
        scenario, area = self._page.scenario, self.area
        if self._way != "corners" and not (area.near or area.road):
            more = {"within": max(_EDGE_DEPTH, scenario.board.scale or 0)} | more
        outline = dict.fromkeys(_WAYS, ()) | {self._way: tuple(spots)}
        keeps_side = self._way != "corners" and len(spots) > 1
        area = area.replace(**outline, **more, side_with=area.side_with if keeps_side else None)
        self._page.revise(f"{area.name} is drawn", lambda: with_area(scenario, self.key, area))

    def _set_up(self, side: str, is_so: bool) -> None:
        scenario = self._page.scenario
        summary = f"where the {scenario.sides[side].name} set up"
        self._page.revise(summary, lambda: with_set_up_in(scenario, side, self.key, is_so))
