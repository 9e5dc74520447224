"""What cuts sight short with no dice: darkness, and a bank of mist or smoke."""

from typing import NamedTuple

from hexaid.geometry.hexes import Hex
from hexaid.rules.parts.panels import Patch


class Haze(NamedTuple):
    name: str
    """For the middle of a sentence."""
    hexes: frozenset[Hex] | None
    """None for darkness, which is everywhere."""
    depth: float
    """The most of it that a line is seen through, in hexes or an open table's inches."""

    @property
    def patch(self) -> Patch:
        return Patch(self.hexes or frozenset(), self.name, "smoke-light", wash=0.62)
