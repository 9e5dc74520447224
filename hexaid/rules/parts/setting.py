"""What a part may know of the game around it, and the conditions that it can test."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hexaid.board.areas import Area, hexes_of
from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.clock import Time
from hexaid.model.forces import REFEREE, Side
from hexaid.model.references import AreaId, Clause, ConditionText, MarkId, UnitWords
from hexaid.model.rulings import Choices
from hexaid.model.units import Unit, unit_name, words_for
from hexaid.schema import Frozen


class Fact(NamedTuple):
    number: int = 0
    word: str = ""


class Pick(Frozen):
    """The units that meet every limit that is given. A list is met by any one of its words."""

    units: UnitWords = ()
    marked: tuple[MarkId, ...] = ()
    not_marked: tuple[MarkId, ...] = ()
    inside: tuple[AreaId, ...] = ()
    outside: tuple[AreaId, ...] = ()
    in_contact: bool | None = None


@dataclass(frozen=True)
class Setting:
    board: Board
    time: Time
    turn_word: str
    is_playing: bool
    is_over: bool
    acting_side: str | None
    viewer: str | None
    rulings: Choices
    sides: Mapping[str, Side]
    cards: Mapping[str, Card]
    units: Mapping[str, Unit]
    areas: Mapping[str, Area]
    out_marks: frozenset[str]
    secret_parts: frozenset[str]
    fact_of: Callable[[str, "Setting"], Fact]
    """A part that is a secret from the viewer gives an empty one."""

    @cached_property
    def _facts(self) -> dict[str, Fact]:
        return {}

    @property
    def turn(self) -> int:
        return self.time.turn

    @property
    def may_miss_units(self) -> bool:
        """It goes by the scenario, and so does not tell whether any unit is hidden now."""
        return any(
            side.hides != "no" and self.viewer not in (side_id, REFEREE)
            for side_id, side in self.sides.items()
        )

    def is_fighting(self, unit: Unit) -> bool:
        return unit.in_play and self.out_marks.isdisjoint(unit.marks)

    def name(self, unit_id: str) -> str:
        return unit_name(unit_id, self.cards[self.units[unit_id].card])

    def area(self, *names: str) -> frozenset[Hex]:
        return frozenset().union(*(hexes_of(self.areas[name], self.board) for name in names))

    def holds(self, condition: str) -> bool:
        return any(all(map(self._is_met, choice)) for choice in ConditionText(condition).choices)

    def tells_a_secret(self, condition: str) -> bool:
        """Whether it holds only by way of a part that is some side's secret."""
        met = [c for c in ConditionText(condition).choices if all(map(self._is_met, c))]
        return bool(met) and all(any(c.name in self.secret_parts for c in way) for way in met)

    def is_one_of(self, unit_id: str, words: Collection[str]) -> bool:
        unit = self.units[unit_id]
        return not words_for(unit_id, unit, self.cards[unit.card]).isdisjoint(words)

    def called(self, words: Collection[str]) -> list[str]:
        return [unit_id for unit_id in self.units if self.is_one_of(unit_id, words)]

    def picked(self, pick: Pick) -> list[str]:
        inside, outside = self.area(*pick.inside), self.area(*pick.outside)
        return [
            unit_id
            for unit_id, unit in self.units.items()
            if (not pick.units or self.is_one_of(unit_id, pick.units))
            and (not pick.marked or not unit.conditions.isdisjoint(pick.marked))
            and unit.conditions.isdisjoint(pick.not_marked)
            and (not pick.inside or (unit.in_play and unit.hex in inside))
            and unit.hex not in outside
            and pick.in_contact in (None, pick.in_contact is not None and self._is_in_contact(unit))
        ]

    def _is_in_contact(self, unit: Unit) -> bool:
        enemies = (
            u.hex for u in self.units.values() if u.side != unit.side and self.is_fighting(u)
        )
        return any(unit.hex and hex_ and unit.hex.distance(hex_) <= 1 for hex_ in enemies)

    def _is_met(self, clause: Clause) -> bool:
        fact = self._fact(clause.name)
        is_so = fact.word == clause.word if clause.word else fact.number in clause.numbers
        return is_so != clause.is_denied

    def _fact(self, name: str) -> Fact:
        if name == "turn":
            return Fact(self.turn if self.is_playing or self.is_over else 0)
        if name in self.sides:
            return Fact(self.is_playing and name == self.acting_side)
        if name in self.rulings:
            return Fact(word=self.rulings[name])
        if name not in self._facts:
            self._facts[name] = self.fact_of(name, self)
        return self._facts[name]
