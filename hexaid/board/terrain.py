"""A row of the terrain table."""

from typing import Annotated, Literal

from pydantic import Field

from hexaid.schema import AnyCase, Frozen

Needs = Annotated[int, Field(ge=2, le=6)]
"""The lowest face of a d6 that passes a roll."""


class Going(Frozen):
    """What it takes for one kind of unit to enter a hex."""

    cost: Annotated[int, Field(ge=1, le=99)] = 1
    roll: Needs | None = None
    entry: Annotated[Literal["open", "road-only", "barred"], AnyCase] = "open"


class Terrain(Frozen):
    symbol: Annotated[str, AnyCase, Field(pattern=r"^\S$")]
    """The one character that stands for it in a sheet's rows."""
    soldier: Going = Going()
    vehicle: Going = Going()
    cover: Annotated[Literal["no", "soldiers", "yes"], AnyCase] = "no"
    blocks_sight: bool = False
