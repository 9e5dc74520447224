"""Ids that are made from names, and following a change of one through a scenario."""

import re
from collections.abc import Callable, Collection, Mapping
from itertools import count
from typing import Any, TypeVar, cast

from hexaid.game.scenario import Scenario
from hexaid.model.references import (
    Reference,
)
from hexaid.schema import Frozen

T = TypeVar("T")

_KEYWORDS = ("turn", "and", "or", "not", "is", "referee")
_LONGEST_ID = 30


def id_for(name: str, taken: Collection[str] = ()) -> str:
    """A word for a file, made from a name. A condition could not mistake it for its own."""
    words = re.findall(r"[^\W_]+", name.lower())
    stem = "-".join(words[1:] if words[:1] == ["the"] and words[1:] else words)[:_LONGEST_ID]
    ids = (f"{stem or 'it'}-{n}".removesuffix("-1") for n in count(1))
    return next(word for word in ids if word not in taken and word not in _KEYWORDS)


def rule_id(scenario: Scenario, name: str) -> str:
    return id_for(name, {*scenario.parts, *scenario.sides, *scenario.all_rulings})


def renamed(value: T, ids: Mapping[str, str]) -> T:
    """Give whatever some records name its new id, if it has one."""

    def change(word: Reference) -> Reference:
        return type(word)(" ".join(ids.get(each, each) for each in word.split()))

    return cast(T, rewritten(value, change))


def rewritten(value: Any, change: Callable[[Reference], Reference]) -> Any:
    if isinstance(value, Reference):
        return change(value)
    if isinstance(value, Frozen):
        return value.replace(**{k: rewritten(v, change) for k, v in value.field_values().items()})
    if isinstance(value, dict):
        return {rewritten(k, change): rewritten(inner, change) for k, inner in value.items()}
    return tuple(rewritten(inner, change) for inner in value) if type(value) is tuple else value
