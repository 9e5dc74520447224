"""Painting terrain, and drawing streams, roads, hedges and bridges."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from hexaid.app import side_keys
from hexaid.app.blocks import Block, Button, Buttons, Form, FormField, Palette, Swatch, Text, Toggle
from hexaid.app.editor.kinds import kind_form
from hexaid.app.editor.page import BrushPage
from hexaid.app.editor.photo import PhotoPage
from hexaid.app.overlay import Overlay
from hexaid.app.table_aid.match import OFF_THE_STREAM
from hexaid.app.tool import Pointer
from hexaid.app.workspaces import EDITOR
from hexaid.board.sheet import Feature
from hexaid.game import words
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.game.editing.kinds import with_barrier, with_terrain
from hexaid.game.editing.sheets import traced_sheets, wiped
from hexaid.game.scenario import Scenario
from hexaid.game.words import counted, listed
from hexaid.geometry.hexes import Hex, Hexside, Point, flood, nearest_side
from hexaid.geometry.trails import hex_trail, hexes_under, hexside_trail

_ALONG = "Drag along its course. A click adds or removes one piece."
_SNAP = 3
"""From how many hexes away a click on an open table means a road's crossing."""
_LINES: dict[Feature, tuple[str, str]] = {
    "stream": ("water", _ALONG),
    "road": ("road-edge", "Drag along its course. A click adds or removes one step."),
    "bridge": ("stone", "Click the stream. A second click takes the bridge away."),
    "hedge": ("tree-dark", _ALONG),
    "wall": ("stone", _ALONG),
}


_BRUSHES = [Swatch("hex", "Narrow"), Swatch("wide", "Wide"), Swatch("fill", "Fill")]


def _columns(swatches: list[Swatch]) -> int:
    longest = max((len(swatch.text) for swatch in swatches), default=0)
    return 4 if longest < 8 else 3 if longest < 12 else 2


class PaintPage(BrushPage):
    spec = EDITOR.tool("paint", "&Paint", "Ctrl+2", button="Paint")
    follows_hexsides = True

    terrain: str = "forest"
    feature: Feature | None = None
    """The line being drawn; None while terrain is being painted."""
    brush = "hex"
    new_kind: str | None = None
    """The kind of terrain or hexside that is being made; empty until it has a name."""
    _pointer: Pointer | None = None

    def start(self) -> None:
        self.new_kind = None
        self._keep_to_known_kinds()

    def _keep_to_known_kinds(self) -> None:
        """Another scenario, or an undo, may have taken the brush's kind away."""
        board = self.scenario.board
        self.feature = self.feature if self.feature in board.features else None
        self.terrain = self.terrain if self.terrain in board.table else list(board.table)[-1]

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer

    def enter(self, pointer: Pointer | None) -> None:
        if self.feature:
            self.session.tell(side_keys.HINT)
        else:
            super().enter(pointer)

    def die(self, face: int) -> None:
        if side := self._numbered_sides().get(face):
            self.apply([side.middle])
        else:
            self.session.tell(side_keys.HINT if self.feature else "Enter paints the cursor's hex.")

    @property
    def _drawn(self) -> frozenset[Hexside]:
        return self.scenario.board.sides.get(self.feature or "", frozenset())

    def _numbered_sides(self) -> dict[int, Hexside]:
        board = self.scenario.board
        sides = side_keys.numbered_sides(board, self._pointer if self.feature else None)
        if self.feature != "bridge":
            return sides
        return {number: side for number, side in sides.items() if side in board.sides["stream"]}

    def apply(self, stroke: Sequence[Point]) -> None:
        if self.feature:
            self._draw(self.feature, stroke)
            return
        board, hexes = self.scenario.board, self._hexes(stroke)
        hexes = self._filled(hexes) if self.brush == "fill" else hexes
        where = board.label(hexes[0]) if len(hexes) == 1 else counted(len(hexes), "hex", "hexes")
        symbols = dict.fromkeys(hexes, board.table[self.terrain].symbol)
        self.revise_map(f"{self.terrain} in {where}", lambda layout: layout.with_symbols(symbols))

    def _draw(self, feature: Feature, stroke: Sequence[Point]) -> None:
        board, sides = self.scenario.board, self._sides(stroke)
        if feature == "bridge" and not sides:
            self.session.tell(OFF_THE_STREAM)
            return
        now = board.sides[feature]
        is_erased = self.erasing or (len(stroke) == 1 and now >= sides)
        changed = sides & now if is_erased else sides - now
        where = (
            board.side_label(*changed) if len(changed) == 1 else counted(len(changed), "hexside")
        )
        summary = f"{feature} {'taken from' if is_erased else 'at'} {where}"
        self.revise_map(summary, lambda layout: layout.with_sides(feature, now ^ changed))

    def _hexes(self, stroke: Sequence[Point]) -> list[Hex]:
        board = self.scenario.board
        hexes = [hex_ for hex_ in hexes_under(stroke) if hex_ in board]
        if self.brush == "wide":
            return list(dict.fromkeys(near for hex_ in hexes for near in board.near(hex_, 1)))
        return hexes

    def _filled(self, hexes: list[Hex]) -> list[Hex]:
        """All the like ground that joins on to some hexes, as far as any stream, hedge or wall."""
        board = self.scenario.board
        bounds = {side for name, sides in board.sides.items() if name != "road" for side in sides}

        def joins(here: Hex, there: Hex) -> bool:
            is_alike = board.terrain.get(there) == board.terrain[here]
            return is_alike and Hexside.between(here, there) not in bounds

        return sorted(flood(hexes, joins))

    def _sides(self, stroke: Sequence[Point]) -> frozenset[Hexside]:
        board = self.scenario.board

        def fits(side: Hexside) -> bool:
            is_on_table = side.a in board and side.b in board
            return side in board.sides["stream"] if self.feature == "bridge" else is_on_table

        if self.feature == "bridge" and board.scale:  # Its hexsides are too small to aim at.
            here, crossings = Hex.containing(stroke[0]), board.sides["road"] & board.sides["stream"]
            if close := [side for side in crossings if here.distance(side.a) <= _SNAP]:
                return frozenset([nearest_side(close, stroke[0])])
        if self.feature in ("road", "bridge"):
            trail = [Hexside.between(*step) for step in pairwise(hex_trail(stroke))]
        else:
            trail = hexside_trail(stroke)
        if not trail and (near := list(filter(fits, board.sides_of(Hex.containing(stroke[0]))))):
            trail = [nearest_side(near, stroke[0])]
        return frozenset(filter(fits, trail))

    def _pick_line(self, name: str) -> None:
        self.set(feature=name, erasing=False)

    def _clear(self, feature: Feature) -> None:
        self.revise_map(f"every {feature} removed", lambda m: m.with_sides(feature, frozenset()))

    def marks(self) -> Overlay:
        marks = self.tracing()
        stroke = self.stroke or ([self._pointer.point] if self._pointer else [])
        if not stroke:
            return marks
        if not self.stroke and (numbered := self._numbered_sides()):
            return replace(marks, handles=side_keys.handles(numbered, self._drawn))
        if not self.feature:
            fill = self.scenario.board.look(self.terrain).colour
            hexes = self._hexes(stroke)
            return (
                replace(marks, fills=dict.fromkeys(hexes, fill))
                if self.stroke
                else replace(marks, crossed=hexes)
            )
        if self.feature == "road":
            roads = {*marks.lines.get("road", ()), *self._sides(stroke)}
            return replace(marks, lines={**marks.lines, "road": roads})
        return replace(marks, sides=self._sides(stroke))

    def blocks(self) -> list[Block]:
        board = self.scenario.board
        self._keep_to_known_kinds()
        if self.new_kind is not None:
            return list(self._new_kind_blocks(self.new_kind))
        terrains = [Swatch(k, words.name_of(k), board.look(k).colour) for k in board.table]
        lines = [
            Swatch(k, words.name_of(k), colour)
            for k, (colour, _) in _LINES.items()
            if k in board.features
        ]
        own = [] if board.scale else board.barriers.items()
        lines += [Swatch(k, words.name_of(k), barrier.colour) for k, barrier in own]
        new = [] if board.scale else [Button("New kind…", lambda: self.set(new_kind=""))]
        chosen = [] if self.feature else [self.terrain]
        photo = [] if board.underlays else [Button("Load a photo…", self._load_photo)]
        return [
            Palette(
                terrains,
                chosen,
                lambda name: self.set(terrain=name, feature=None),
                _columns(terrains),
            ),
            Palette(lines, [self.feature or ""], self._pick_line, _columns(lines)),
            *self._brush_blocks(),
            *self.opacity_slider(),
            Text("Shift+drag moves the map, and the wheel zooms it.", "quiet"),
            Buttons([*photo, *new, Button(self._wipe_text, self._wipe)]),
            *self._stand_in_blocks(),
        ]

    def _new_kind_blocks(self, name: str) -> Iterator[Block]:
        rules, close = self.scenario.rules, partial(self.set, new_kind=None)
        if name in rules.terrain or name in rules.hexsides:
            yield Text(f"What does {name} do?", "heading")
            yield kind_form(self, name)
            yield Buttons([Button("Paint it", close, primary=True)])
            return
        yield Text("Name a new kind of terrain, or of hexside, and press Enter.", "heading")
        terrain = FormField("Terrain", "", partial(self._add_kind, with_terrain), hint="rubble")
        barrier = FormField("Hexside", "", partial(self._add_kind, with_barrier), hint="fence")
        yield Form([terrain, barrier])
        yield Buttons([Button("Cancel", close)])

    def _add_kind(self, add: Callable[[Scenario, str], Scenario], text: str) -> None:
        name = " ".join(text.lower().split())
        if name and self.revise(f"{name} added", lambda: add(self.scenario, name)):
            brush = {"terrain": name, "feature": None} if add is with_terrain else {"feature": name}
            self.set(new_kind=name, erasing=False, **brush)

    def _brush_blocks(self) -> Iterator[Block]:
        if not (feature := self.feature):
            verb = "Click to fill with" if self.brush == "fill" else "Click or drag to paint"
            yield Text(f"{verb} {self.terrain}.", "heading")
            yield Palette(_BRUSHES, [self.brush], lambda name: self.set(brush=name), 3)
            return
        yield Text(_LINES[feature][1] if feature in _LINES else _ALONG, "heading")
        yield Text(side_keys.HINT, "quiet")
        yield Toggle("Rub out (Backspace)", self.erasing, lambda is_on: self.set(erasing=is_on))
        yield Buttons([Button(f"Remove every {feature}", lambda: self._clear(feature))])

    def _stand_in_blocks(self) -> Iterator[Block]:
        if self.scenario.board.stand_in:
            yield Text("The map counts as a stand-in until you say that it is right.", "warning")
            yield Buttons(
                [Button("It all matches my table", lambda: self.session.do(ConfirmMap()))]
            )

    def _load_photo(self) -> None:
        PhotoPage(self.session, self.choose).browse()

    @property
    def _wipe_text(self) -> str:
        letters = traced_sheets(self.scenario)
        if len(letters) == len(self.scenario.map.sheets):
            return "Wipe the map"
        return f"Wipe sheet{'s' * (len(letters) > 1)} {listed(letters)}"

    def _wipe(self) -> None:
        self.revise_map("the map wiped", lambda _: wiped(self.scenario))
