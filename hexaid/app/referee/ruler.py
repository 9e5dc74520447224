"""Measuring an open table: the distance, what is in the way, and what the move costs."""

from collections.abc import Callable, Iterator
from math import isfinite

from hexaid.app.blocks import Block, Chooser, Form, FormField, Text, Verdict
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay
from hexaid.app.session import Session
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import REFEREEING
from hexaid.game import words
from hexaid.game.state import View
from hexaid.game.words import tape_words
from hexaid.geometry.hexes import Hex
from hexaid.rules.open_table.measuring import Seen, going_along, sight_across
from hexaid.rules.parts.panels import Arrow, Figure, Ring, inches
from hexaid.rules.parts.spotting import Distances, Spotting


def _seen(view: View, firer: Hex, target: Hex, typed: float | None) -> Seen:
    banks = view.hazes
    return sight_across(view.board, view.scenario.tape, firer, target, typed, banks)


class RulerTool(Tool):
    spec = REFEREEING.tool("ruler", "&Ruler", "S", button="Ruler")

    _clicked: tuple[Hex, ...] = ()
    _hovered: Hex | None = None
    _typed: float | None = None
    _case = ""

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self._sights = Memo(_seen)

    @property
    def _path(self) -> tuple[Hex, ...]:
        is_open = len(self._clicked) == 1 and self._hovered not in (None, *self._clicked)
        return (*self._clicked, self._hovered) if is_open and self._hovered else self._clicked

    def hover(self, pointer: Pointer | None) -> None:
        self._hovered = pointer and pointer.hex

    def click(self, pointer: Pointer) -> None:
        goes_on = pointer.shifted or len(self._clicked) == 1
        if not (goes_on and self._clicked[-1:] == (pointer.hex,)):
            self._clicked, self._typed = (*(self._clicked if goes_on else ()), pointer.hex), None

    def back(self) -> None:
        self._clicked, self._typed = self._clicked[:-1], None

    def escape(self) -> None:
        if not self._clicked and self._typed is None:
            super().escape()
        self._clicked, self._typed = (), None

    def _type(self, text: str) -> None:
        try:
            length = float(text.strip(' "″').replace(",", ".")) if text.strip() else None
        except ValueError:
            length = -1
        if length is None or (isfinite(length) and length >= 0):
            self._typed = length
            self.session.tell(None)
        else:
            self.session.tell(f"'{text}' is not a distance: type the inches, such as 7.5.")

    def _pick(self, case: str) -> None:
        self._case = case
        self.refresh()

    def _seen(self) -> Seen | None:
        """A typed distance needs no line on the map."""
        board, path = self.view.board, self._path
        if len(path) < 2:
            bare = next(iter(board.terrain))
            return None if self._typed is None else self._sight(bare, bare)._replace(cover=())
        return self._sight(path[0], path[-1]) if len(path) == 2 else None

    def _sight(self, firer: Hex, target: Hex) -> Seen:
        return self._sights.of(self.view, firer, target, self._typed)

    def _distances(self) -> tuple[Spotting, str, Distances] | None:
        if not (spotting := self.view.scenario.part(Spotting)):
            return None
        case = self._case if self._case in spotting.cases else next(iter(spotting.cases))
        return spotting, case, spotting.distances(case, spotting.level(self.view.setting))

    def overlay(self) -> Overlay:
        path, figures = self._path, list[Figure]()
        figures += (bank.patch for bank in self.view.hazes)
        if path and (found := self._distances()):
            figures += found[2].rings(path[0])
        if path and (most := self.view.scenario.tape.most_sight):
            figures.append(Ring(path[0], most, f"spotting {inches(most)}", 1))
        if len(path) > 1:
            seen = self._seen()
            ink = "bad" if seen and seen.obstacles else "pick"
            figures.append(Arrow([hex_.centre for hex_ in path], "", ink))
        elif path:
            figures.append(Ring(path[0], 0.3, ""))
        return Overlay(figures=figures)

    def pictured(self) -> tuple[Overlay, str]:
        """A line that was measured in private may start from a hidden stand."""
        seen = self._seen()
        if self.view.side or not seen or len(self._clicked) < 2:
            return Overlay(), ""
        return self.overlay(), " ".join(tape_words.sight(seen))

    def blocks(self) -> list[Block]:
        typed = "" if self._typed is None else f"{self._typed:g}"
        hint = "Click two spots. Shift+click adds a bend, for a move; Backspace takes one back."
        return [
            *self._answer(),
            Form([FormField("Inches by your own tape", typed, self._type, hint="if it differs")]),
            Text(hint, "quiet"),
            *(Text(self._spot(hex_), "quiet") for hex_ in self._path[-1:]),
        ]

    def _spot(self, hex_: Hex) -> str:
        return f"{self.view.board.label(hex_)}: {words.hex_terrain(self.view, hex_)}"

    def _answer(self) -> Iterator[Block]:
        seen, found, path = self._seen(), self._distances(), self._path
        way = (
            going_along(self.view.board, self.view.scenario.tape, path, self._typed)
            if path[1:]
            else None
        )
        if seen:
            clear = found[2].verdict(seen.inches) if found else "Clear" if way else "In range"
            verdict = f"{inches(seen.inches)}: {'blocked' if seen.obstacles else clear.lower()}"
            yield Verdict(verdict, "bad" if seen.obstacles else "good")
            yield from map(Text, tape_words.reasons(seen))
        elif way:
            yield Verdict(f"{inches(way.easy + way.rough)} round the bends", "pick")
        else:
            yield Verdict("Click the far end" if path else "Click where to measure from", "pick")
        if found:
            cases = [(case, f"The target: {case}") for case in found[0].cases]
            yield Chooser("Target", cases, found[1], self._pick)
        if way and (lines := list(tape_words.going(way, self.view.scenario.tape))):
            yield Text("As a move", "heading")
            yield from map(Text, lines)
