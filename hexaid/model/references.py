"""Words in a scenario that name something else in it.

Each has a type of its own, so that one walk over the scenario can find them and check them all.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from hexaid.dice.spans import span
from hexaid.errors import InputError
from hexaid.schema import Frozen, Id, KeyPath

_CLAUSE = re.compile(r"(not )?(\S+)(?: is (\S+)| (\S+))?")
_ANY_NUMBER = 10**6


class Reference(str):
    __slots__ = ()


class AreaName(Reference):
    __slots__ = ()


class MarkName(Reference):
    __slots__ = ()


class PartName(Reference):
    __slots__ = ()


class SideName(Reference):
    __slots__ = ()


class UnitWord(Reference):
    """A unit's id, its card's, its side's, or one of its card's tags."""

    __slots__ = ()


class Clause(NamedTuple):
    name: str
    is_denied: bool
    word: str | None
    numbers: range

    @property
    def is_open_ended(self) -> bool:
        """Its numbers have no upper end, as in `4+`."""
        return self.numbers.stop > _ANY_NUMBER


class ConditionText(Reference):
    """Such as `alarm and not turn 1-3 or fog is 2`. `and` binds first; no text always holds."""

    __slots__ = ()

    @property
    def choices(self) -> list[list[Clause]]:
        return _parsed(self)


@cache
def _parsed(text: str) -> list[list[Clause]]:
    return [
        [_clause(part) for part in choice.split(" and ") if text] for choice in text.split(" or ")
    ]


def _clause(text: str) -> Clause:
    try:
        if match := _CLAUSE.fullmatch(text):
            denial, name, word, numbers = match.groups()
            return Clause(name, bool(denial), word, span(numbers or "1+", _ANY_NUMBER))
    except InputError:
        pass
    raise InputError(f"'{text}' is not a condition: write alarm, not alarm, turn 4+, or fog is 2")


def _condition(text: str) -> ConditionText:
    _parsed(text := " ".join(text.lower().split()))
    return ConditionText(text)


AreaId = Annotated[Id, AfterValidator(AreaName)]
MarkId = Annotated[Id, AfterValidator(MarkName)]
PartId = Annotated[Id, AfterValidator(PartName)]
SideId = Annotated[Id, AfterValidator(SideName)]
UnitKey = Annotated[Id, AfterValidator(UnitWord)]
UnitWords = tuple[UnitKey, ...]
Condition = Annotated[str, AfterValidator(_condition)]


def references(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Reference]]:
    if isinstance(value, Reference):
        yield path, value
    elif isinstance(value, Frozen):
        for name, inner in value.field_values().items():
            yield from references(inner, (*path, name.replace("_", "-")))
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from references(key, (*path, key))
            yield from references(inner, (*path, key))


def parts_named_by(record: Frozen) -> set[str]:
    """The parts that a record names, and whatever else its conditions do."""
    named: set[str] = set()
    for _, word in references(record):
        if isinstance(word, ConditionText):
            named |= {clause.name for way in word.choices for clause in way}
        elif isinstance(word, PartName):
            named.add(word)
    return named
