"""The nations, their sides, and which of them may serve together."""

from functools import cache
from typing import Literal

import yaml

from hexaid.bundle import bundled
from hexaid.schema import SAFE_LOADER, Frozen

Alliance = Literal["allied", "axis"]


class Nation(Frozen):
    alliance: Alliance = "allied"
    also_called: tuple[str, ...] = ()


class Nations(Frozen):
    """The contents of `resources/nations.yaml`."""

    nations: dict[str, Nation]
    together: tuple[dict[str, int], ...]
    """Each line of nations that may make up one army, with the first year of its cards that may."""


@cache
def nations() -> Nations:
    data = (bundled("resources") / "nations.yaml").read_bytes()
    return Nations.model_validate(yaml.load(data, SAFE_LOADER))


def nation_name(text: str) -> str:
    """The usual name of a nation, however it is typed. An unknown one stays as it is."""
    return _by_any_name().get(_folded(text), " ".join(text.split()) if _folded(text) else "")


@cache
def nation_key(text: str) -> str:
    return _folded(nation_name(text))


def alliance_of(nation: str) -> Alliance | None:
    """None for a card of no nation or an unknown one, which may serve either side."""
    known = nations().nations.get(nation_name(nation))
    return known.alliance if known else None


def _folded(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


@cache
def _by_any_name() -> dict[str, str]:
    """A list may also give a short name and then the long one, as in `NZ New Zealand`."""
    return {
        _folded(called): name
        for name, nation in nations().nations.items()
        for other in (name, *nation.also_called)
        for called in (other, other + name)
    }
