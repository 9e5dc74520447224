"""Pages to read beside the map: the rulings, a file's faults, and help."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from hexaid.files.document import FileError
from hexaid.game.commands.turns import SwitchRuling
from hexaid.game.words import counted, sentence
from hexaid.gui.blocks import Block, Button, Buttons, Choice, Row, Rows, Text, Verdict
from hexaid.gui.tools.base import Tool
from hexaid.model.rulings import Ruling

_KEYS = (
    ("S M D E U", "Sight, Move, Dice, Edge and Units"),
    ("U, S, B", "on an open table: Referee, Ruler, and hand over the laptop"),
    ("K", "pick the kind of unit in Move"),
    ("J, H", "the next unit to act; hold fire"),
    ("A", "do it anyway, after a refusal"),
    ("V, P", "the score; the replay, stepped with , and ."),
    ("L, T", "the rulings; Match my table"),
    ("W", "the editor"),
    ("F4, O", "practice; the odds"),
    ("F7, I", "play the computer; suggest a move"),
    ("Z, Y, End", "pause the computer; one step; skip to your turn"),
    ("Ctrl+V", "open a posted position"),
    ("Home", "the start screen"),
    ("1 to 6", "a real die, wherever one is wanted"),
    ("R", "let hexaid roll it"),
    ("Backspace", "take back the last die or step"),
    ("Esc", "let go of the target, path or question"),
    ("N", "next turn or phase; on an open table, Shift+N is a whole turn"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
    ("Ctrl+C, Ctrl+E", "copy the picture; post it"),
    ("Ctrl+S, Ctrl+O", "save the game, open one"),
    ("?", "the guide, at the page for what you are doing"),
    ("F2, F3", "fold the log, the answer"),
    ("Arrows", "move the cursor; Enter clicks"),
    ("/", "find a hex by its label"),
    ("Right-click", "correct a hex or hexside, or mark a unit (C)"),
    ("Wheel, drag", "zoom and pan; F fits the map"),
    ("[ and ]", "turn the map to your seat"),
)


class RulingsPage(Tool):
    def blocks(self) -> list[Block]:
        intro = "Where the texts are silent, hexaid rules as below. Agree on them before you play."
        rulings = self.view.scenario.all_rulings.items()
        switches_first = sorted(rulings, key=lambda item: not item[1].options)
        return [
            Buttons([Button("Back (Esc)", self.escape)]),
            Text(intro, "quiet"),
            *(block for name, ruling in switches_first for block in self._ruling(name, ruling)),
        ]

    def _ruling(self, name: str, ruling: Ruling) -> Iterator[Block]:
        yield Text(f"{ruling.title} ({name})" if ruling.options else ruling.title, "heading")
        yield Text(ruling.text)
        if ruling.options:
            now = self.view.rulings[name]
            options = [
                (option, f"{option}{' (default)' if option == ruling.default else ''}")
                for option in ruling.options
            ]
            yield Rows([Row(*option) for option in ruling.options.items()])
            yield Choice(name, options, now, partial(self._switch, name))

    def _switch(self, name: str, option: str) -> None:
        if option != self.view.rulings[name]:
            self.session.do(SwitchRuling(name, option))


class FaultsPage(Tool):
    """Why a file did not open."""

    _MOST_LISTED = 200

    def show_for(self, source: str, error: FileError, retry: Callable[[], None]) -> None:
        self._source, self._faults, self._retry = source, error.faults, retry
        self.choose("faults")

    def blocks(self) -> list[Block]:
        found: list[Block] = [
            Verdict(f"{Path(self._source).name} did not open", "bad"),
            Text(f"It has {counted(len(self._faults), 'fault')}. Your game is as it was."),
            Buttons([Button("Try again", self._retry, True), Button("Back (Esc)", self.escape)]),
        ]
        for file, faults in groupby(self._faults[: self._MOST_LISTED], lambda f: f.spot.file):
            rows = [Row(f"{f.spot.line}:{f.spot.column}", sentence(f.cause)) for f in faults]
            found += [Text(f"{Path(file).name}, at line:column", "heading"), Rows(rows)]
        if len(self._faults) > self._MOST_LISTED:
            found.append(Text("The command 'hexaid check' lists them all.", "quiet"))
        return found


class HelpPage(Tool):
    def blocks(self) -> list[Block]:
        scenario = self.view.scenario
        credits_ = (scenario.credit, scenario.rules.credit, scenario.deck and scenario.deck.credit)
        return [
            Text("Keys", "heading"),
            Rows([Row(*key) for key in _KEYS]),
            Buttons([Button("Back (Esc)", self.escape)]),
            Text(f"About {scenario.title}", "heading"),
            *(Text(credit) for credit in credits_ if credit),
            Text("hexaid is a fan's tool, with no tie to any publisher.", "quiet"),
        ]
