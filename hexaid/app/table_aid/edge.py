"""The smoke's southern edge: rolled, typed file by file, or dragged."""

from functools import partial
from itertools import groupby

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    DiceGroup,
    DiceRow,
    Die,
    Faces,
    Row,
    Rows,
    Text,
    Verdict,
)
from hexaid.app.overlay import Handle, Overlay
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import TABLE_AID
from hexaid.board.streams import crossing, nearest_crossing
from hexaid.game import questions
from hexaid.game.commands.smoke import RollEdge, SetDepth
from hexaid.game.engine import Done
from hexaid.game.words import initials
from hexaid.geometry.hexes import Point
from hexaid.rules.parts.smoke import FileEdge, edge_files

_GRAB_ROWS = 1
"""How far from a file's handle a drag still takes hold of it."""


def edge_reminder(tool: Tool) -> list[Block]:
    """What another tool shows while the edge is still to be rolled."""
    if not _is_due(tool):
        return []

    buttons = [
        Button("Roll the edge", partial(give_to_edge, tool), True),
        Button("Enter real dice", lambda: tool.choose("edge")),
    ]
    return [Text("The smoke's southern edge is still to be rolled.", "heading"), Buttons(buttons)]


def give_to_edge(tool: Tool, face: int | None = None) -> bool:
    """A die or a roll that nothing else wants is the edge's, while that is due."""
    if is_due := _is_due(tool):
        tool.choose("edge")
        if face is None:
            tool.session.roll(RollEdge(tool.view.unrolled_files))
        else:
            tool.session.typed.emit(face)
    return is_due


def _is_due(tool: Tool) -> bool:
    return bool((cloud := tool.view.ground.cloud) and cloud.undecided)


class EdgeTool(Tool):
    spec = TABLE_AID.tool("edge", "Southern &edge", "E", button="Edge", needs="edge")
    _picked: int | None = None
    """The file whose die is typed next, if it is not simply the first unrolled one."""
    _dragged: tuple[int, int] | None = None
    """A file and the depth that it has been dragged to."""

    def why_closed(self) -> str | None:
        is_painted = self.view.smoke and not self.view.has_smoke_edge
        return "This smoke covers an area, and has no edge to roll." if is_painted else None

    def start(self) -> None:
        self._picked = self._dragged = None
        self._retyping = False
        self._typed: list[tuple[int, Done]] = []

    def click(self, pointer: Pointer) -> None:
        self._picked, _ = nearest_crossing(self.view.board, pointer.point)
        self._retyping = False

    def grab(self, pointer: Pointer) -> bool:
        if not self.view.ground.cloud:
            return False
        file, row = nearest_crossing(self.view.board, pointer.point)
        if abs(row - self._row(file, self._depth(file))) <= _GRAB_ROWS:
            self._dragged = file, self._depth(file)
        return self._dragged is not None

    def drag(self, point: Point, pointer: Pointer | None) -> None:
        if self._dragged and self.view.smoke:
            file, (_, row) = self._dragged[0], nearest_crossing(self.view.board, point)
            depths = self.view.smoke[1].edge_depths
            self._dragged = file, min(depths, key=lambda depth: abs(self._row(file, depth) - row))

    def drop(self) -> None:
        dragged, self._dragged = self._dragged, None
        if dragged and (dragged[0] not in self._edge or dragged[1] != self._depth(dragged[0])):
            self.session.do(SetDepth(*dragged))

    def die(self, face: int) -> None:
        if (file := self._next_file()) is None:
            self.session.tell("Every file has its die. Click a file to change it, or start again.")
        elif done := self.session.do(RollEdge([file]), [face]):
            self._typed.append((file, done))
            self._picked = file - 1 if self._retyping and file > 1 else None
            self.refresh()

    def back(self) -> None:
        if self._typed and self._typed[-1][1] is self.session.last:
            self._picked, _ = self._typed.pop()
            self.session.undo()

    def roll(self) -> None:
        self._picked = None
        self.session.roll(RollEdge(self.view.unrolled_files or None))

    def _type_again(self) -> None:
        self._picked, self._retyping = self.view.board.last_file, True
        self.refresh()

    @property
    def _edge(self) -> dict[int, FileEdge]:
        return self.view.smoke[2].edge if self.view.smoke else {}

    def _next_file(self) -> int | None:
        return self._picked or next(iter(self.view.unrolled_files), None)

    def _depth(self, file: int) -> int:
        assert self.view.smoke
        return self._edge[file].depth if file in self._edge else min(self.view.smoke[1].edge_depths)

    def _row(self, file: int, depth: int) -> int:
        return min(self.view.board.bank_rows[file] + depth, self.view.board.last_row - 1)

    def overlay(self) -> Overlay:
        if not self.view.ground.cloud:
            return Overlay()
        handles = []
        for file in edge_files(self.view.board):
            depth, text = self._depth(file), str(self._depth(file)) if file in self._edge else "?"
            if self._dragged and self._dragged[0] == file:
                depth, text = self._dragged[1], str(self._dragged[1])
            is_next = file == (self._dragged[0] if self._dragged else self._next_file())
            side = crossing(self.view.board, file, self._row(file, depth))
            handles.append(Handle(side, text, is_next))
        return Overlay(handles=handles)

    def blocks(self) -> list[Block]:
        heading = Text("The smoke's southern edge", "heading")
        if not self.view.ground.cloud:
            return [heading, Verdict("No smoke", "pick")]
        waiting = self._next_file()
        # West to east, as the files lie on the map.
        dice = tuple(self._die(file, waiting) for file in reversed(edge_files(self.view.board)))
        row = DiceRow([DiceGroup(dice, "files, west to east")])
        if waiting is None:
            return [heading, row, *self._flag_blocks()]
        rest = (
            "Roll the rest (R)" if self._edge and self.view.unrolled_files else "Roll them all (R)"
        )
        return [
            heading,
            Verdict(f"The die for file {waiting}", "pick"),
            row,
            Text("Type or click your dice, from east to west. Backspace corrects."),
            Faces(self.die),
            Buttons([Button(rest, self.roll, primary=True)]),
            Text(
                "Each blue handle shows a file's depth beyond the stream; drag one to set it.",
                "quiet",
            ),
        ]

    def _die(self, file: int, waiting: int | None) -> Die:
        if file == waiting or file not in self._edge:
            return Die(None, str(file), wanted=file == waiting)
        return Die(self._edge[file].face or "–", str(file))

    def _flag_blocks(self) -> list[Block]:
        label, file_of = self.view.board.label, self.view.board.file
        by_file = groupby(questions.flags(self.view).items(), lambda flag: max(file_of(flag[0]), 1))
        flags = [
            Row(
                str(file),
                "  ·  ".join(
                    f"{label(h)}: {', '.join(map(initials, sides))}" for h, sides in hexes
                ),
            )
            for file, hexes in by_file
        ]
        buttons = [
            Button("Done (Esc)", self.escape, primary=True),
            Button("Roll again", self.roll),
            Button("Type again", self._type_again),
        ]
        return [
            Buttons(buttons[:1] if self.view.strict else buttons),
            Text("Put your flags on these sides, by file", "heading"),
            Rows(flags),
            *[Text("Drag a blue handle to change a file's depth.", "quiet")]
            * (not self.view.strict),
        ]
