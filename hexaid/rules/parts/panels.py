"""What a part shows, as plain data."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from hexaid.geometry.hexes import Hex, Point


class PanelButton(NamedTuple):
    text: str
    name: str
    is_primary: bool = False


class PanelLine(NamedTuple):
    lead: str
    text: str = ""
    actions: Sequence[PanelButton] = ()
    is_urgent: bool = False


class PanelTable(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The first is the headings."""


class Patch(NamedTuple):
    hexes: frozenset[Hex]
    text: str
    ink: str = "pick"
    wash: float = 0.09
    """The opacity of its fill."""


class Ring(NamedTuple):
    centre: Hex
    inches: float
    text: str
    dashes: int = 0


class Arrow(NamedTuple):
    points: Sequence[Point]
    """On the lattice."""
    text: str
    ink: str = "bad"


Figure = Patch | Ring | Arrow


class OddsRow(NamedTuple):
    key: str
    text: str
    chance: Fraction


class OddsTable(NamedTuple):
    """Its rows add up to 1."""

    name: str
    title: str
    rows: list[OddsRow]


def inches(length: float) -> str:
    return f"{round(length, 1):g}″"


def length(scale: float | None, amount: float) -> str:
    """In inches on an open table, which has a scale; or else in hexes."""
    return inches(amount) if scale else f"{amount:g} hex{'es' * (amount != 1)}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
