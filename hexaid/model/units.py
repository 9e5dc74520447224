"""Sides and their units."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from hexaid.geometry.names import NamedHex
from hexaid.schema import Count, Frozen, Id

Condition = Literal["disrupted", "damaged", "destroyed"]


class Unit(Frozen):
    side: Id
    card: Id
    hex: NamedHex | None = None
    disrupted: bool = False
    damaged: bool = False
    destroyed: bool = False
    hidden: bool = False
    """Only its own side knows that it exists."""


class Side(Frozen):
    name: str
    units: dict[Id, Count] = Field(default_factory=dict)
    """How many of each card. A count of 0 lends the card to the side without fielding it."""

    def muster(self, side_id: str) -> Iterator[tuple[str, Unit]]:
        """The units by id: the card's, numbered where there are several."""
        for card, count in self.units.items():
            for number in range(1, count + 1):
                yield (f"{card}-{number}" if count > 1 else card), Unit(side=side_id, card=card)
