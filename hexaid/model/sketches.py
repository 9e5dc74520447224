"""Arrows and notes that are drawn on the map, for a battle report."""

from typing import Annotated

from pydantic import Field

from hexaid.schema import Count, Frozen, Id

MOST_LETTERS = MOST_POINTS = 200

_Coordinate = Annotated[float, Field(ge=-100, le=5000)]


class Sketch(Frozen):
    """With text, a note at its one point; without, an arrow through its points."""

    turn: Count
    points: Annotated[
        tuple[tuple[_Coordinate, _Coordinate], ...], Field(min_length=1, max_length=MOST_POINTS)
    ]
    """On the lattice."""
    text: Annotated[str, Field(max_length=MOST_LETTERS)] = ""
    secret_of: Id | None = None
