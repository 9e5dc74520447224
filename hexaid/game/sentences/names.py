"""What a player calls the things that a scenario knows by their ids."""

import re
from collections import Counter
from functools import cached_property

from hexaid.game.state import View
from hexaid.game.withholding import secret_areas, secret_sides
from hexaid.model.references import parts_named_by
from hexaid.model.units import BUILT_IN_MARKS, unit_name, words_for

STOCK_MARKS = ("pinned", "shaken", "suppressed", "disordered", "routed", "abandoned", "off-table")
"""They are on offer in any scenario, and are added to it when they are first used."""
_PLACING = re.compile(r"(on|within|near|in|at|along|(north|south|west|east)(-\w+)? of) ")
_POINT = re.compile(r"\b(bridge|ford|crossroads|edge)$", re.IGNORECASE)
_TITLES = {
    "score": "Victory points",
    "combat": "Combat",
    "ford": "Fording",
    "smoke": "Smoke",
    "hold": "The objective",
    "night": "Night",
    "tape": "Terrain",
    "spotting": "Spotting",
    "result": "Who wins",
}


def spaced(word: str) -> str:
    return word.replace("-", " ")


def preposition(place: str) -> str:
    """The word to put before a place's name, unless that has its own, as "on the road" does."""
    return "" if _PLACING.match(place) else "at " if _POINT.search(place) else "in "


class Names:
    """They give away nothing that is secret from a viewer."""

    def __init__(self, view: View, is_for_players: bool = False) -> None:
        """Sentences that are for players are read, and not edited."""
        self.is_for_players = is_for_players
        self.scenario, self.known = view.scenario, list(view.parts)
        self._veiled, self._secret_areas = secret_sides(view), secret_areas(view)
        self.is_veiled = bool(self._veiled)

    def title(self, name: str) -> str:
        part = self.scenario.parts[name]
        if name not in self.known:
            return "A secret rule"
        return _TITLES.get(part.kind) or str(part.field_values()["name"])

    @cached_property
    def awaited(self) -> set[str]:
        """The rules that another rule names."""
        parts = self.scenario.parts.items()
        return {named for name, part in parts for named in parts_named_by(part) - {name}}

    @cached_property
    def sides(self) -> dict[str, str]:
        return {name: f"the {side.name}" for name, side in self.scenario.sides.items()}

    @cached_property
    def areas(self) -> dict[str, str]:
        """Areas that share a name are told apart."""
        areas = self.scenario.areas.items()
        names = {key: area.name for key, area in areas if key not in self._secret_areas}
        counts = Counter(area.name for area in {self.scenario.areas[key] for key in names})
        return {
            k: name if counts[name] == 1 else f"{name} ({spaced(k)})" for k, name in names.items()
        }

    @cached_property
    def marks(self) -> dict[str, str]:
        stock = STOCK_MARKS if self.scenario.map.scale else ()
        return {k: spaced(k) for k in (*self.scenario.marks, *BUILT_IN_MARKS, *stock)}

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
