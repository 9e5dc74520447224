"""The figures that a card prints: its cost, its defence and its dice."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, SerializationInfo

from hexaid.errors import InputError
from hexaid.schema import AS_TYPED, Count

DASHES = ("-", "–", "—", "−")


def _slashed(value: object) -> object:
    """Read `9/9/7` or `2/-/-`, as cards print them."""
    if not isinstance(value, str):
        return value
    return [0 if part.strip() in DASHES else part for part in value.split("/")]


def _front_and_rear(value: object) -> object:
    """A soldier's card prints one number."""
    return _slashed(f"{value}/{value}" if isinstance(value, str) and "/" not in value else value)


def _as_printed(numbers: tuple[int, ...], info: SerializationInfo) -> object:
    return "/".join(map(str, numbers)) if info.context == AS_TYPED else numbers


def _in_halves(cost: float) -> float:
    if cost * 2 % 1:
        raise InputError(f"a cost is in whole or half points, not {cost:g}")
    return cost


def _whole_if_it_can_be(cost: float) -> object:
    return cost if cost % 1 else int(cost)


_PRINTED = PlainSerializer(_as_printed)
Defence = Annotated[tuple[Count, Count], BeforeValidator(_front_and_rear), _PRINTED]
"""Front and rear."""
Attack = Annotated[tuple[Count, Count, Count], BeforeValidator(_slashed), _PRINTED]
"""Dice at short, medium and long range."""
Cost = Annotated[
    float,
    Field(ge=0, le=10_000),
    AfterValidator(_in_halves),
    AfterValidator(_whole_if_it_can_be),
    PlainSerializer(_whole_if_it_can_be),
]
