"""Checking the terrain that was read from a photo, a group of like hexes at a time."""

from collections.abc import Iterator
from dataclasses import replace

from hexaid.app.blocks import Block, Button, Buttons, Palette, Row, Rows, Swatch, Text
from hexaid.app.editor.page import EditorPage
from hexaid.app.overlay import Badge, Overlay
from hexaid.app.tool import Pointer, usual_tool
from hexaid.app.workspaces import EDITOR
from hexaid.game import words
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.game.words import counted
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.tracing.sorting import Reading

_MOST_LISTED, _MOST_NAMED = 12, 120
"""More names than that would hide the map that is being checked."""


class CheckPage(EditorPage):
    spec = EDITOR.tool("check", "Chec&k the terrain", "Ctrl+8")

    picked: tuple[Hex, ...] = ()

    def start(self) -> None:
        self.picked = ()

    @property
    def _reading(self) -> Reading | None:
        """It is of no use once the sheets lie otherwise."""
        lies, reading = self.session.last_read or (None, None)
        return reading if lies == self.scenario.map.arrangement.lies else None

    @property
    def _doubtful(self) -> list[Hex]:
        """The guessed hexes that were read, or else that have a photo."""
        board = self.scenario.board
        if self._reading:
            return [hex_ for hex_ in self._reading.terrain if hex_ in board.guessed]
        lies = [lie for sheet, lie in self.scenario.map.laid() if sheet.photo]
        return [h for h in board.terrain if h in board.guessed and any(lie.has(h) for lie in lies)]

    def _group_of(self, hex_: Hex) -> tuple[Hex, ...]:
        """Those that look like a hex, less any that have been given another name."""
        terrain = self.scenario.board.terrain
        group = self._reading.group_of(hex_) if self._reading else []
        return tuple(other for other in group if terrain[other] == terrain[hex_]) or (hex_,)

    def click(self, pointer: Pointer) -> None:
        """A first click picks a hex's group, and a second the hex alone."""
        is_again = pointer.hex in self.picked and len(self.picked) > 1
        self.picked = (pointer.hex,) if is_again else self._group_of(pointer.hex)

    def enter(self, pointer: Pointer | None) -> None:
        self._go_on()

    def escape(self) -> None:
        if self.picked:
            self.picked = ()
        else:
            super().escape()

    def _go_on(self) -> None:
        """Accept the guess for the picked hexes, and pick the next doubtful ones."""
        if picked := self._picked():
            self._name(self.scenario.board.terrain[picked[0]])
        else:
            self._pick_doubtful()

    def _pick_doubtful(self) -> None:
        doubtful = self._doubtful
        group = self._group_of(doubtful[0]) if doubtful else ()
        self.set(picked=tuple(sorted(set(group).intersection(doubtful))))

    def _picked(self) -> list[Hex]:
        return [hex_ for hex_ in self.picked if hex_ in self.scenario.board]

    def _name(self, terrain: str) -> None:
        reading, picked = self._reading, self._picked()
        known = [hex_ for hex_ in picked if reading and hex_ in reading.looks]
        hexes = [*picked, *(reading.like(known, self._doubtful) if reading else ())]
        symbols = dict.fromkeys(hexes, self.scenario.board.table[terrain].symbol)
        summary = f"{terrain} in {counted(len(symbols), 'hex', 'hexes')}"
        if self.revise_map(summary, lambda layout: layout.with_symbols(symbols)):
            self._pick_doubtful()

    def _confirm(self) -> None:
        if self.session.do(ConfirmMap()):
            self.choose(usual_tool(self.view))

    def marks(self) -> Overlay:
        marks, terrain = self.tracing(), self.scenario.board.terrain
        doubts = {h: Badge(f"{terrain[h]}?", "maybe") for h in self._doubtful}
        badges = next(
            (b for b in ({**marks.badges, **doubts}, doubts) if len(b) <= _MOST_NAMED), {}
        )
        picked = set(self._picked())
        rim = {Hexside.between(a, b) for a in picked for b in a.neighbours() if b not in picked}
        return replace(marks, badges=badges, sides=rim)

    def blocks(self) -> list[Block]:
        return list(self._picked_blocks() if self._picked() else self._overview_blocks())

    def _picked_blocks(self) -> Iterator[Block]:
        board, picked = self.scenario.board, self._picked()
        guess, is_one = board.terrain[picked[0]], len(picked) == 1
        what = f"is {board.label(picked[0])}" if is_one else f"are these {len(picked)} hexes"
        yield Text(f"What {what}?", "heading")
        swatches = [Swatch(k, words.name_of(k), board.look(k).colour) for k in board.table]
        yield Palette(swatches, [guess], self._name, 3)
        yield Buttons([Button(f"Yes, {guess} (Enter)", self._go_on, primary=True)])
        if not is_one:
            yield Text("Click one of them to name it alone.", "quiet")
        yield Text(f"{counted(len(self._doubtful), 'hex', 'hexes')} still in doubt.", "quiet")

    def _overview_blocks(self) -> Iterator[Block]:
        board, doubtful = self.scenario.board, self._doubtful
        if doubtful:
            yield Text(f"{counted(len(doubtful), 'hex', 'hexes')} in doubt", "heading")
            yield Buttons([Button("Go through them (Enter)", self._go_on, primary=True)])
        else:
            yield Text("No hex is in doubt", "heading")
        yield Text("If a hex is wrong, click it to pick all that look like it, and name them.")
        groups = (self._reading.groups if self._reading else [])[:_MOST_LISTED]
        if groups := [list(self._group_of(group[0])) for group in groups]:
            yield Rows(
                [
                    Row(str(len(group)), f"{board.terrain[group[0]]}, like {board.label(group[0])}")
                    for group in groups
                ],
                lambda index: self.set(picked=tuple(groups[index])),
            )
        yield Text("Look over the roads and streams too. They are mended under Paint.", "quiet")
        confirm = Button("It all matches my table", self._confirm, primary=not doubtful)
        labels = Button("Label the hexes…", lambda: self.choose("labels"))
        yield Buttons([confirm, labels] if board.stand_in else [labels])
