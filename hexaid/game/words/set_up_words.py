"""A set-up told by kind of unit, where the log has a line for each."""

import re
from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from hexaid.game.state import Position
from hexaid.game.words import listed

_PLACING = re.compile(r"(.+) sets up (in|aboard) (.+)\.")


class _Placing(NamedTuple):
    side: str
    kind: str
    how: str
    place: str


class Placings:
    """Where each unit was last put."""

    def __init__(self) -> None:
        self._by_name: dict[str, _Placing] = {}

    def sift(self, texts: Iterable[str], position: Position) -> list[str]:
        """Takes in the lines that set a unit up, and returns the others."""
        others, field = [], position.field
        for text in texts:
            match = _PLACING.fullmatch(text)
            unit = match and next((k for k in position.units if field.name(k) == match[1]), None)
            if match and unit:
                side = position.scenario.sides[position.units[unit].side].name
                self._by_name[match[1]] = _Placing(side, field.card(unit).name, match[2], match[3])
            else:
                others.append(text)
        return others

    def tell(self) -> list[str]:
        """A sentence for each side that was taken in. It then starts afresh."""
        sides: dict[str, dict[str, dict[str, list[str]]]] = {}
        for side, kind, how, place in self._by_name.values():
            sides.setdefault(side, {}).setdefault(kind, {}).setdefault(how, []).append(place)
        self._by_name = {}
        return [
            f"The {side} set up: {'; '.join(starmap(_kind_text, kinds.items()))}."
            for side, kinds in sides.items()
        ]


def _kind_text(kind: str, ways: dict[str, list[str]]) -> str:
    return f"{kind} {', and '.join(f'{how} {_tallied(at)}' for how, at in ways.items())}"


def _tallied(places: list[str]) -> str:
    return listed(
        f"{place} (×{count})" if (count := places.count(place)) > 1 else place
        for place in dict.fromkeys(places)
    )
