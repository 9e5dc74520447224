"""What a player calls the things that a scenario knows by their ids."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from hexaid.game.scenario import Scenario
from hexaid.game.state import View
from hexaid.game.withholding import secret_sides
from hexaid.model.units import BUILT_IN_MARKS, unit_name, words_for

STOCK_MARKS = ("pinned", "shaken", "suppressed", "disordered", "routed", "abandoned", "off-table")
"""They are on offer in any scenario, and are added to it when they are first used."""
_PLACING = re.compile(r"(on|within|near|in|at|along|(north|south|west|east)(-\w+)? of) ")
_TITLES = {
    "score": "Victory points",
    "combat": "Combat",
    "ford": "Fording",
    "smoke": "Smoke",
    "hold": "The objective",
    "tape": "Terrain",
    "spotting": "Spotting",
    "result": "Who wins",
}


def spaced(word: str) -> str:
    return word.replace("-", " ")


def any_of(texts: Iterable[str], joiner: str = "or") -> str:
    *most, last = dict.fromkeys(texts)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def preposition(place: str) -> str:
    """The word to put before a place's name, unless that has its own, as "on the road" does."""
    return "" if _PLACING.match(place) else "in "


class Names:
    """They give away no rule but the `known`, and no unit of the `veiled` sides."""

    def __init__(
        self, scenario: Scenario, known: Collection[str] | None = None, veiled: Collection[str] = ()
    ) -> None:
        self.scenario, self._veiled, self.is_veiled = scenario, veiled, bool(veiled)
        self.known = [name for name in scenario.parts if known is None or name in known]

    @classmethod
    def of(cls, view: View) -> "Names":
        """As far as a viewer may know them."""
        return cls(view.scenario, view.parts, secret_sides(view))

    def title(self, name: str) -> str:
        part = self.scenario.parts[name]
        if name not in self.known:
            return "A secret rule"
        return _TITLES.get(part.kind) or str(part.field_values()["name"])

    @cached_property
    def sides(self) -> dict[str, str]:
        return {name: f"the {side.name}" for name, side in self.scenario.sides.items()}

    @cached_property
    def areas(self) -> dict[str, str]:
        """Areas that share a name are told apart."""
        names = [area.name for area in self.scenario.areas.values()]
        return {
            key: name if names.count(name) == 1 else f"{name} ({spaced(key)})"
            for key, name in zip(self.scenario.areas, names, strict=True)
        }

    @cached_property
    def marks(self) -> dict[str, str]:
        return {k: spaced(k) for k in (*self.scenario.marks, *BUILT_IN_MARKS, *STOCK_MARKS)}

    @cached_property
    def units(self) -> dict[str, str]:
        """Each side, group and kind of unit that can be chosen."""
        cards = self.scenario.cards
        tags = (tag for card in self.scenario.kinds for tag in cards[card].tags)
        words = dict.fromkeys((*self.scenario.sides, *tags, *self.scenario.kinds))
        return {word: self.unit(word) for word in words if not self._veil_over(word)}

    def unit(self, word: str) -> str:
        scenario = self.scenario
        if word in scenario.sides:
            return f"{scenario.sides[word].adjective or scenario.sides[word].name} units"
        if side := self._veil_over(word):
            return f"certain {self.unit(side)}"
        if word in scenario.cards:
            return scenario.cards[word].name
        unit = scenario.muster().get(word)
        return (
            unit_name(word, scenario.cards[unit.card])
            if unit
            else f"“{spaced(word.removesuffix('-unit'))}” units"
        )

    def _veil_over(self, word: str) -> str | None:
        """The veiled side, if there is one, whose units are all that a word means."""
        if not self._veiled or word in self.scenario.sides:
            return None
        cards, units = self.scenario.cards, self.scenario.muster().items()
        owners = {u.side for k, u in units if word in words_for(k, u, cards[u.card])}
        owners |= {side for card, side in self.scenario.kinds.items() if card == word}
        return min(owners) if owners and owners <= set(self._veiled) else None
