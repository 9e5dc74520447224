"""Showing sentences in the editor, and taking what is put in their blanks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hexaid.app.blocks import Block, Chooser, Gap, Sentence, Text
from hexaid.app.editor.page import EditorPage
from hexaid.errors import InputError
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.editing.areas import spot_name
from hexaid.game.scenario import Scenario
from hexaid.game.sentences.blanks import Blank, Line, Offer, Piece, Sentences
from hexaid.game.words import sentence
from hexaid.geometry import Hex

_ADD = "Add to it"


class Filling:
    """An edit that is refused changes nothing, and the reason stands under its sentence."""

    def __init__(self, page: EditorPage, edited: Callable[[Scenario], None]) -> None:
        """`edited` is told of each edit that is made, with the scenario as it was before."""
        self._page, self._edited = page, edited
        self._refusal: tuple[int, str] | None = None
        self._wanted_hex: tuple[int, Callable[[str], None]] | None = None

    def forget(self) -> bool:
        """Drop any refusal and any wait for a click, and say whether there was such a wait."""
        was_waiting, self._refusal, self._wanted_hex = self._wanted_hex is not None, None, None
        return was_waiting

    def take_click(self, hex_: Hex) -> bool:
        """Put a hex in the blank that is waiting for one, if any is."""
        if wanted := self._wanted_hex:
            wanted[1](spot_name(self._page.scenario.board, hex_))
        return wanted is not None

    def blocks(self, owner: str, sentences: Sentences) -> Iterator[Block]:
        everything = list(sentences)
        lines = [said for said in everything if isinstance(said, Line)]
        offers = {said.text: said.take for said in everything if isinstance(said, Offer)}
        for at, said in enumerate(lines):
            pieces = [self._piece(owner, at, piece) for piece in _tidied(said.pieces)]
            yield Sentence(pieces, said.is_aside)
            yield from self._remarks(at)
        if offers:
            options = [("", f"{_ADD}…"), *((text, text) for text in offers)]
            yield Chooser(_ADD, options, "", partial(self._put, owner, -1, lambda k: offers[k]()))
            yield from self._remarks(-1)

    def _remarks(self, at: int) -> Iterator[Block]:
        if self._refusal and self._refusal[0] == at:
            yield Text(self._refusal[1], "warning")
        if self._wanted_hex and self._wanted_hex[0] == at:
            yield Text("Click the place on the map.", "heading")

    def _piece(self, owner: str, at: int, piece: Piece) -> str | Gap:
        if isinstance(piece, str):
            return piece
        fill = partial(self._put, owner, at, piece.put)
        if piece.kind == "hex":
            return Gap(piece.text, lambda _: self._wait_for_click(at, fill), kind="hex")
        return Gap(piece.text, fill, list(piece.options.items()), piece.chosen, piece.kind)

    def _wait_for_click(self, at: int, fill: Callable[[str], None]) -> None:
        self._wanted_hex = at, fill
        self._page.refresh()

    def _put(self, owner: str, at: int, put: Callable[[str], Scenario], value: str) -> None:
        before = self._page.scenario
        self.forget()
        try:
            after = put(value)
            for problem in scenario_problems(after, may_be_unfinished=True):
                raise InputError(problem.cause)
        except InputError as error:
            self._refusal = at, f"Not changed: {sentence(str(error))}"
        else:
            if self._page.revise(f"a change to {owner}", lambda: after):
                self._edited(before)
        self._page.refresh()


def _tidied(pieces: Sequence[Piece]) -> list[Piece]:
    """With a capital, and with the signs that end a sentence after its full stop."""
    first, *rest = pieces
    for at in reversed(range(1, len(rest))):
        before = rest[at - 1]
        if rest[at] == "." and isinstance(before, Blank) and before.text in ("+", "×"):
            rest[at - 1 : at + 1] = ".", before
    text = first if isinstance(first, str) else first.text
    text = text[:1].upper() + text[1:]
    return [text if isinstance(first, str) else first._replace(text=text), *rest]
