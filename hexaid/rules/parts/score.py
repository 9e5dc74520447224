"""What victory points are given for."""

import re
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from math import floor
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator

from hexaid.errors import InputError, unknown
from hexaid.model.forces import Bank
from hexaid.model.rulings import Switches
from hexaid.rules.parts.base import Part, Stateless
from hexaid.schema import AnyCase, Count, Frozen, Id, Problem


def _a_fraction(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,3}(/[1-9][0-9]{0,2})?", text := "".join(text.split())):
        raise InputError(f"'{text}' is not a share: write it as 1/2")
    return text


class Share(Frozen):
    """A part of a unit's cost."""

    share: Annotated[str, AfterValidator(_a_fraction)]
    round: Annotated[Literal["no", "down", "half-up"], AnyCase] = "no"

    def of(self, cost: float) -> Fraction:
        exact = Fraction(cost) * Fraction(self.share)
        if self.round == "no":
            return exact
        return Fraction(floor(exact + (Fraction(1, 2) if self.round == "half-up" else 0)))


class BankScore(Share):
    """Given to `side` for each surviving unit of `units_of` on that bank."""

    side: Id
    units_of: Id
    bank: Bank


class Objective(Frozen):
    name: str
    hex: str
    side: Id
    points: Count
    even_if_contested: bool = False
    ruling: Id | None = None
    """The one that settles where it is. The player aid quotes it."""


class Score(Stateless):
    SWITCHES: ClassVar[Switches] = {"contested": ("same-hex", "adjacent")}

    kind: Literal["score"] = "score"
    destroyed: Share
    damaged: Share
    banks: tuple[BankScore, ...] = ()
    objectives: tuple[Objective, ...] = ()

    def problems(self, parts: Mapping[str, Part[Any]], sides: Collection[str]) -> Iterator[Problem]:
        named = [(("objectives", i, "side"), o.side) for i, o in enumerate(self.objectives)]
        for index, bank in enumerate(self.banks):
            named += [
                (("banks", index, "side"), bank.side),
                (("banks", index, "units-of"), bank.units_of),
            ]
        return (
            Problem(path, unknown("side", side, sides)) for path, side in named if side not in sides
        )
