"""A muddy stream that parts the table into two banks."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar, Literal

from hexaid.board.terrain import Needs
from hexaid.errors import unknown
from hexaid.model.rulings import Switches
from hexaid.rules.parts.base import Part, Stateless
from hexaid.schema import Count, Id, Problem


class Ford(Stateless):
    """A vehicle that fails its stream roll here is mired, where elsewhere it would just stop."""

    SWITCHES: ClassVar[Switches] = {"avre-recovers": ("yes", "no")}

    kind: Literal["ford"] = "ford"
    name: str
    barred_to: tuple[Id, ...] = ()
    """Sides that may not cross, even by a bridge."""
    surveying: Count = 0
    """Added to a vehicle's ford rolls by another unit in its hex that has Surveying."""
    back_out: Needs
    push_on: Needs
    fascine_cost: Count = 1

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        for index, side in enumerate(self.barred_to):
            if side not in sides:
                yield Problem(("barred-to", index), unknown("side", side, sides))
