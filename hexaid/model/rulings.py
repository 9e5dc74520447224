"""Rulings: what hexaid does where a text is silent or unclear."""

import zlib
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from hexaid.schema import AnyCase, Frozen, Id

Choices = Mapping[str, str]
"""The option in force for each ruling that has a switch."""

Switches = Mapping[str, tuple[str, ...]]
"""The rulings that some rule reads, and the options that it understands."""


_WITHDRAWN = {
    "overstacking": 0x36FF79F0,
    "commanders": 0x5DFA8B74,
    "area-fire": 0x22BC5384,
    "air-strikes": 0x16C62690,
    "idle-abilities": 0x18E51663,
}
"""The CRC of each ruling's text that stored games may hold, and that hexaid does not follow."""


Source = Literal["confirmed", "second-hand", "scenario", "ours"]
"""Who says so: the publisher or two fans apart; one fan; a scenario's author; or nobody but us."""
SOURCE_WORDS: dict[Source, str] = {
    "confirmed": "confirmed",
    "second-hand": "second-hand",
    "scenario": "the scenario's",
    "ours": "our own guess",
}


class Ruling(Frozen):
    title: str
    text: str
    source: Annotated[Source, AnyCase] = "ours"
    options: dict[Id, str] = Field(default_factory=dict)
    """What each setting of its switch means. The first is the default."""
    secret_of: Id | None = None
    """The only side that is shown it, beside the referee."""

    @property
    def default(self) -> str:
        return next(iter(self.options))

    def worded(self, option: str) -> str:
        """Its title, with what one of its settings means."""
        return f"{self.title} ({self.options[option].removesuffix('.')})"

    def as_played(self, name: str) -> "Ruling":
        """This ruling, with a notice in place of a text that hexaid does not follow."""
        if _WITHDRAWN.get(name) != zlib.crc32(self.text.encode(errors="replace")):
            return self
        return self.replace(
            text="This file's wording is out of date. hexaid plays it as its manual's Rulings say."
        )
