"""Match my table: the stream, then the bridges, then a look over the rest."""

from collections.abc import Iterator
from typing import Literal

from hexaid.app import side_keys
from hexaid.app.blocks import Block, Button, Buttons, Chooser, Text, Verdict
from hexaid.app.overlay import Handle, Overlay
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import TABLE_AID
from hexaid.board.streams import crossing, nearest_crossing, stream_through
from hexaid.game import words
from hexaid.game.commands.corrections import ConfirmMap, SetSides, SetTerrain
from hexaid.game.editing.problems import road_problems
from hexaid.geometry.hexes import Hexside, nearest_side

Page = Literal["stream", "bridges", "terrain"]

OFF_THE_STREAM = "A bridge goes on the stream: click the stream where it is."

_SIDE_BRUSHES = {"hexside:road": "road across a hexside", "hexside:hedge": "hedge along a hexside"}


class MatchTool(Tool):
    spec = TABLE_AID.tool(
        "match",
        "&Match my table",
        "T",
        menu="map",
        in_practice="refused",
        holds_computer=True,
        offers_matching=False,
    )
    follows_hexsides = True

    def start(self) -> None:
        self.page: Page = "stream" if self.view.scenario.board.has_banks else "terrain"
        self._crossings: dict[int, int] = {}
        """The north bank's last row in each file that has been clicked."""
        self._bridges_clicked = False
        self._brush = next(iter(self.view.scenario.board.table))
        self._pointer: Pointer | None = None

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer

    def click(self, pointer: Pointer) -> None:
        board, self._pointer = self.view.scenario.board, pointer
        if self.page == "stream":
            file, row = self._crossing_at(pointer)
            self._crossings.pop(file, None)  # So that Backspace takes back the latest click.
            self._crossings[file] = row
            if len(self._crossings) == board.last_file:
                self._lay_stream()
        elif self.page == "bridges":
            if not (side := self._side_at(pointer)):
                self.session.tell(OFF_THE_STREAM)
                return
            # The first click does away with the guessed bridges.
            is_fresh = board.stand_in and not self._bridges_clicked
            bridges = frozenset[Hexside]() if is_fresh else board.sides["bridge"]
            self._bridges_clicked = True
            self.session.do(SetSides("bridge", bridges ^ {side}))
        elif side := self._side_at(pointer):
            feature = self._brush.removeprefix("hexside:")
            self.session.do(SetSides(feature, board.sides[feature] ^ {side}))
        elif self._brush in board.table:
            self.session.do(SetTerrain(pointer.hex, self._brush))

    def enter(self, pointer: Pointer | None) -> None:
        # With the mouse, the marked hexside is not the cursor's, so Enter can only mean "go on".
        if self._numbered_sides():
            self.session.tell(side_keys.HINT)
        elif pointer and self._pointer and self._pointer.point == pointer.point:
            self.click(pointer)
        elif self.page == "bridges":
            self._turn_to("terrain")

    def die(self, face: int) -> None:
        if (cursor := self._pointer) and (side := self._numbered_sides().get(face)):
            self.click(cursor._replace(point=side.middle))
            self._pointer = cursor
        else:
            super().die(face)

    def _numbered_sides(self) -> dict[int, Hexside]:
        """Where the cursor's hex has a choice of bridges, roads or hedges."""
        board = self.view.scenario.board
        sides = side_keys.numbered_sides(board, self._pointer)
        if self.page == "bridges":
            sides = {n: side for n, side in sides.items() if side in board.sides["stream"]}
            return sides if len(sides) > 1 else {}
        return sides if self.page == "terrain" and self._brush in _SIDE_BRUSHES else {}

    def back(self) -> None:
        if self.page == "stream" and self._crossings:
            self._crossings.popitem()

    def _crossing_at(self, pointer: Pointer) -> tuple[int, int]:
        """The keys' cursor stands on the north bank."""
        board, hex_ = self.view.scenario.board, pointer.hex
        if pointer.is_cursor:
            return max(board.file(hex_), 1), min(board.row(hex_), board.last_row - 1)
        return nearest_crossing(board, pointer.point)

    def _side_at(self, pointer: Pointer) -> Hexside | None:
        """The hexside that a click here would change."""
        board = self.view.scenario.board
        if self.page == "stream":
            return crossing(board, *self._crossing_at(pointer))
        sides = board.sides_of(pointer.hex)
        if self.page == "bridges":
            sides = [side for side in sides if side in board.sides["stream"]]
        elif self._brush not in _SIDE_BRUSHES:
            return None
        return nearest_side(sides, pointer.point) if sides else None

    def _lay_stream(self) -> None:
        board = self.view.scenario.board
        if self._crossings:
            self.session.do(
                SetSides("stream", stream_through(board, board.bank_rows | self._crossings))
            )
        self._turn_to("bridges")

    def _turn_to(self, page: Page) -> None:
        self.page, self._crossings = page, {}
        self.session.tell(None)

    def _pick_brush(self, brush: str) -> None:
        self._brush = brush
        self.refresh()

    def _confirm(self) -> None:
        self.session.do(ConfirmMap())
        self.escape()

    def _next_file(self) -> int | None:
        files = range(1, self.view.scenario.board.last_file + 1)
        return next((file for file in files if file not in self._crossings), None)

    def overlay(self) -> Overlay:
        board = self.view.scenario.board
        side = self._side_at(self._pointer) if self._pointer else None
        sides = [side] if side else []
        if numbered := self._numbered_sides():
            return Overlay(handles=side_keys.handles(numbered))
        if self.page != "stream":
            return Overlay(sides=sides)
        handles = [Handle(crossing(board, *at), str(at[0])) for at in self._crossings.items()]
        file = self._next_file() or 0
        in_file = [hex_ for hex_ in board.terrain if board.file(hex_) == file]
        return Overlay(dict.fromkeys(in_file, "lit"), crossed=in_file, sides=sides, handles=handles)

    def blocks(self) -> list[Block]:
        pages = {"stream": self._stream, "bridges": self._bridges, "terrain": self._terrain}
        number = list(pages).index(self.page) + 1
        return [Text(f"Match my table: step {number} of 3", "heading"), *pages[self.page]()]

    def _stream(self) -> Iterator[Block]:
        files = self.view.scenario.board.last_file
        yield Verdict(f"The stream in file {self._next_file()}", "pick")
        yield Text(
            "On your table, find where the stream crosses the outlined zig-zag file, and click "
            "that hexside here. The labels are the ones printed on your sheets."
        )
        yield Text(
            f"{len(self._crossings)} of {files} done. Backspace corrects.",
            "quiet",
        )
        yield Text("With keys: go to the last hex north of the stream, and press Enter.", "quiet")
        keep = "Keep the rest as drawn" if self._crossings else "It is right as drawn"
        yield Buttons([Button(keep, self._lay_stream), Button("Cancel (Esc)", self.escape)])

    def _bridges(self) -> Iterator[Block]:
        board = self.view.scenario.board
        names = ", ".join(sorted(map(board.side_label, board.sides["bridge"]))) or "none"
        yield Verdict("Click each bridge", "pick")
        yield Text(
            "Click the stream wherever your table has a bridge. A second click takes it away."
        )
        yield Text(f"Bridges now: {names}.", "quiet")
        back = Button("Back", lambda: self._turn_to("stream"))
        yield Buttons([back, Button("Next step", lambda: self._turn_to("terrain"), primary=True)])

    def _terrain(self) -> Iterator[Block]:
        options = [
            (name, words.name_of(name).lower()) for name in self.view.scenario.board.table
        ] + list(_SIDE_BRUSHES.items())
        yield Verdict("Check the rest", "pick")
        yield Text(
            "The smoke now follows your stream. The woods, hills and road are still our guesses. "
            "Choose what to paint, and click where your table differs."
        )
        yield Chooser("What to paint", options, self._brush, self._pick_brush)
        yield Text("You can also do it as you play: right-click any hex or hexside.", "quiet")
        for problem in road_problems(self.view.scenario.board):
            yield Text(problem.text, "warning")
        done = Button("It all matches my table", self._confirm, primary=True)
        yield Buttons([done, Button("Check it later", self.escape)])
