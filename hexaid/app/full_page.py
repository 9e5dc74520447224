"""A page that stands in front of the game, with columns of blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from hexaid.app.blocks import Block, Button


class Column(NamedTuple):
    blocks: Sequence[Block]
    top: Sequence[Block] = ()
    """These stay in sight while the rest scrolls."""
    width: int = 10
    """Against the other columns'."""


class FullPage:
    """The window asks it again whenever the session says that something has changed."""

    title = ""
    manual_page = "start"

    def columns(self) -> list[Column]:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Those beside its title."""
        return []

    def back(self) -> None:
        """Esc."""
        raise NotImplementedError

    def open_library(self) -> None:
        """Turn to the card library, unless this page shows it."""

    def take_text(self, text: str) -> None:
        """Some text has been pasted or dropped."""

    def take_file(self, name: str) -> None:
        """A file has been dropped."""
