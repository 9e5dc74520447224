"""What a sentence is made of."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from hexaid.game.scenario import Scenario


class Blank(NamedTuple):
    text: str
    put: Callable[[str], Scenario]
    """Gives the scenario with a value in the blank. Of several choices, it switches that one."""
    kind: Literal["typed", "one", "several", "hex", "tool"] = "typed"
    """A tool is no part of the sentence: it adds to that, or takes it out."""
    options: Mapping[str, str] = {}
    chosen: Sequence[str] = ()
    """The options in force; or for a typed blank, what is in it."""

    def unsaid(self, is_so: bool = True) -> "Blank":
        """Make a tool of it, for a choice that goes without saying."""
        return self._replace(kind="tool") if is_so else self


Piece = str | Blank
Phrase = Piece | Sequence[Piece]


class Line(NamedTuple):
    pieces: Sequence[Piece]
    is_aside: bool = False
    """A player can do without it, and a brief leaves it out."""

    def __str__(self) -> str:
        shown = (p for p in self.pieces if isinstance(p, str) or p.kind != "tool")
        text = " ".join("".join(p if isinstance(p, str) else p.text for p in shown).split())
        return re.sub(r"[ ,]+([.,:])", r"\1", text[:1].upper() + text[1:])


class Offer(NamedTuple):
    """Something more that a rule could say."""

    text: str
    take: Callable[[], Scenario]


Sentences = Iterable[Line | Offer]


def phrase(template: str, *fillings: Phrase) -> list[Piece]:
    """Put each filling in the place of a `{}`."""
    first, *texts = template.split("{}")
    pieces: list[Piece] = [first]
    for filling, text in zip(fillings, texts, strict=True):
        pieces += [filling, text] if isinstance(filling, str | Blank) else [*filling, text]
    return [piece for piece in pieces if piece]


def line(template: str, *fillings: Phrase) -> Line:
    return Line(phrase(template, *fillings))


def aside(template: str, *fillings: Phrase) -> Line:
    return Line(phrase(template, *fillings), is_aside=True)


def joined(phrases: Iterable[Phrase], joiner: str = ", ") -> list[Piece]:
    own = list(phrases)
    return phrase(joiner.join(["{}"] * len(own)), *own)


def tool(sign: str, actions: Mapping[str, Callable[[], Scenario]]) -> list[Piece]:
    """A sign that opens a list of things to do; nothing, if there are none."""
    options = {text: text for text in actions}
    return [Blank(sign, lambda text: actions[text](), "tool", options)] if actions else []
