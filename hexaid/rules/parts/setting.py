"""What a part may know of the game around it, and the conditions that it can test."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from hexaid.board.areas import Area, hexes_of
from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.clock import Time
from hexaid.model.forces import Side
from hexaid.model.references import AreaId, Clause, ConditionText, MarkId, UnitWords
from hexaid.model.rulings import Choices
from hexaid.model.units import Unit, unit_name, words_for
from hexaid.schema import AnyCase, Frozen

Exposure = Literal["open", "cover"]
Arm = Annotated[Literal["vehicles", "soldiers"], AnyCase]


class Fact(NamedTuple):
    number: int = 0
    word: str = ""
    least: int | None = None
    """Set if stands that hexaid does not know of could change the number: the least it can be."""


class Pick(Frozen):
    """The units that meet every limit that is given. A list is met by any one of its words."""

    units: UnitWords = ()
    marked: tuple[MarkId, ...] = ()
    not_marked: tuple[MarkId, ...] = ()
    inside: tuple[AreaId, ...] = ()
    outside: tuple[AreaId, ...] = ()
    in_contact: bool | None = None
    only: Arm | None = None

    def suits(self, unit_id: str, unit: Unit, card: Card) -> bool:
        """Whether a unit is of the right sort, wherever it is and however it is marked."""
        is_of_arm = {None: True, "vehicles": card.is_vehicle, "soldiers": card.is_soldier}
        is_named = not self.units or not words_for(unit_id, unit, card).isdisjoint(self.units)
        return is_named and is_of_arm[self.only]


@dataclass(frozen=True)
class Setting:
    board: Board
    time: Time
    turn_word: str
    last_turn: int
    is_playing: bool
    is_under_way: bool
    """The phases are being kept, and the set-up is over."""
    is_over: bool
    keeps_units: bool
    """hexaid plays every unit, so none is only on the real table."""
    has_points: bool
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
    exposure: Callable[[Hex, Hex], Exposure | None]
    """How a stand at the second spot is seen from the first, by the ruler; None if it is not."""
    masks: tuple[tuple[Hex, str], ...]
    """The markers of the stands that are hidden from the viewer, and whose they are."""
    arrivals: frozenset[str]
    """The words for the units that arrive later, or have only arrived in this turn."""
    awaits_count: bool
    """The game is over, and its result depends on a count that the players must make."""
    unseen: frozenset[str]
    """The sides that may have stands on the table which are not among `units`."""

    @cached_property
    def _facts(self) -> dict[str, Fact]:
        return {}

    @property
    def turn(self) -> int:
        return self.time.turn

    @cached_property
    def untracked(self) -> frozenset[str]:
        """The units that may be on the real table, though they have no place on the map.

        They are those of a side that has not placed all that are due, or has never placed any.
        """
        found: set[str] = set()
        for side in () if self.keeps_units else self.sides:
            own = [k for k, unit in self.units.items() if unit.side == side]
            waiting = [k for k in own if self.units[k].is_waiting]
            if waiting == own or not all(self.is_one_of(k, self.arrivals) for k in waiting):
                found.update(waiting)
        return frozenset(found)

    def doubtful(self, pick: Pick) -> set[str]:
        """The untracked units that a pick may or may not mean. Marks that they have are known."""
        is_by_marks = bool(pick.marked) and not (pick.inside or pick.outside or pick.in_contact)
        return {
            unit_id
            for unit_id in self.untracked
            if pick.suits(unit_id, unit := self.units[unit_id], self.cards[unit.card])
            and (marks := unit.conditions).isdisjoint(pick.not_marked)
            and not (is_by_marks and marks.intersection(pick.marked))
        }

    def may_miss(self, pick: Pick) -> bool:
        """Whether stands that are not in `units` could be among those that a pick means."""
        if pick.marked == ("destroyed",):  # Whatever is destroyed has been seen.
            return False
        return any(self._could_field(side, pick.units) for side in self.unseen)

    def _could_field(self, side: str, words: Collection[str]) -> bool:
        """It must not go by the side's own forces, which are its secret."""
        known = (self.sides[k].muster(k) for k in self.sides if k not in self.unseen)
        taken = {w for own in known for k, u in own for w in words_for(k, u, self.cards[u.card])}
        return not words or side in words or not taken.issuperset(words)

    def is_fighting(self, unit: Unit) -> bool:
        return unit.in_play and self.out_marks.isdisjoint(unit.marks)

    def name(self, unit_id: str) -> str:
        return unit_name(unit_id, self.cards[self.units[unit_id].card])

    def area(self, *names: str) -> frozenset[Hex]:
        return frozenset().union(*(hexes_of(self.areas[name], self.board) for name in names))

    def holds(self, condition: str) -> bool:
        return any(all(map(self._is_met, choice)) for choice in ConditionText(condition).choices)

    def truth(self, condition: str) -> bool | None:
        """Whether it holds; None if that depends on stands that hexaid does not know of."""
        ways = [set(map(self._truth, way)) for way in ConditionText(condition).choices]
        possible = [way for way in ways if False not in way]
        return None if possible and all(None in way for way in possible) else bool(possible)

    def waits_on(self, condition: str | None) -> Fact:
        """The fact of a part that has not happened, and would once the condition held."""
        has_gaps = self.untracked or self.unseen
        is_unsure = condition is not None and has_gaps and self.truth(condition) is None
        return Fact(least=0 if is_unsure else None)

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
            if pick.suits(unit_id, unit, self.cards[unit.card])
            and (not pick.marked or not unit.conditions.isdisjoint(pick.marked))
            and unit.conditions.isdisjoint(pick.not_marked)
            and (not pick.inside or (self._stands(unit) and unit.hex in inside))
            and unit.hex not in outside
            and pick.in_contact in (None, pick.in_contact is not None and self._is_in_contact(unit))
        ]

    def _stands(self, unit: Unit) -> bool:
        """On hexes, passengers, aircraft and obstacles hold no ground."""
        return unit.in_play if self.board.scale else unit.on_ground

    def _is_in_contact(self, unit: Unit) -> bool:
        enemies = (
            u.hex for u in self.units.values() if u.side != unit.side and self.is_fighting(u)
        )
        return any(unit.hex and hex_ and unit.hex.distance(hex_) <= 1 for hex_ in enemies)

    def _is_met(self, clause: Clause) -> bool:
        fact = self._fact(clause.name)
        is_so = fact.word == clause.word if clause.word else fact.number in clause.numbers
        return is_so != clause.is_denied

    def _truth(self, clause: Clause) -> bool | None:
        least, numbers = self._fact(clause.name).least, clause.numbers
        if least is None or clause.word:
            return self._is_met(clause)
        if least in numbers and clause.is_open_ended:
            return not clause.is_denied
        return clause.is_denied if least >= numbers.stop else None

    def _fact(self, name: str) -> Fact:
        if name == "turn":
            return Fact(self.turn if self.is_playing or self.is_over else 0)
        if name in self.sides:
            return Fact(self.is_playing and name == self.acting_side)
        if name in self.rulings:
            return Fact(word=self.rulings[name])
        if name not in self._facts:
            self._facts[name] = Fact()  # For parts that wait on each other.
            self._facts[name] = self.fact_of(name, self)
        return self._facts[name]
