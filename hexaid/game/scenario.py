"""A scenario, whole: its map, rules, cards, forces and parts."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import Field

from hexaid.board.board import Board
from hexaid.board.layout import Layout
from hexaid.board.streams import loose_ends
from hexaid.errors import InputError, unknown
from hexaid.model.base_rules import BaseRules
from hexaid.model.cards import Card, Deck, split_ability
from hexaid.model.clock import Clock
from hexaid.model.forces import Option, Side
from hexaid.model.rulings import Ruling
from hexaid.model.units import Unit
from hexaid.rules import ground
from hexaid.rules.parts import AnyPart
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.smoke import Smoke
from hexaid.schema import Frozen, Id, KeyPath, Problem, within

MOST_UNITS = 2_000

P = TypeVar("P", bound=Part[Any])


class Scenario(Frozen):
    format: Annotated[int, Field(ge=1, le=1)]
    title: str
    subtitle: str = ""
    credit: str = ""
    rules: BaseRules
    deck: Deck | None = None
    map: Layout
    clock: Clock
    sides: dict[Id, Side] = Field(default_factory=dict)
    options: dict[Id, Option] = Field(default_factory=dict)
    parts: dict[Id, AnyPart] = Field(default_factory=dict)
    rulings: dict[Id, Ruling] = Field(default_factory=dict)

    @cached_property
    def board(self) -> Board:
        return self.map.join(self.rules.terrain)

    @property
    def cards(self) -> dict[str, Card]:
        return self.deck.cards if self.deck else {}

    @cached_property
    def all_rulings(self) -> dict[str, Ruling]:
        """The scenario's own, then those of the base rules that it does not replace."""
        return self.rulings | {k: v for k, v in self.rules.rulings.items() if k not in self.rulings}

    @property
    def needs_banks(self) -> bool:
        return any(isinstance(part, Smoke | Ford) for part in self.parts.values())

    def part_of_kind(self, kind: type[P]) -> tuple[str, P] | None:
        """The id and spec of the part of a kind that a scenario has at most one of."""
        return next(((k, part) for k, part in self.parts.items() if isinstance(part, kind)), None)

    @cached_property
    def kinds(self) -> dict[str, str]:
        """Each card that a side has, and that side's id."""
        return {card: side_id for side_id, side in self.sides.items() for card in side.units}

    def muster(self, options: Collection[str] = ()) -> dict[str, Unit]:
        """The forces by unit id, side by side, with these balance options applied."""
        units = {
            k: unit for side_id, side in self.sides.items() for k, unit in side.muster(side_id)
        }
        for option in (self.options[name] for name in options):
            units = {k: unit for k, unit in units.items() if k not in option.remove}
            units |= {k: Unit(side=self.kinds[card], card=card) for k, card in option.add.items()}
        return dict(sorted(units.items(), key=lambda item: list(self.sides).index(item[1].side)))

    def problems(self, unsound: Collection[str] = ()) -> Iterator[Problem]:
        """Checks that would need an `unsound` field, one that could not be read, are left out."""
        for needs, check in (
            ({"rules"}, self._rules_problems),
            ({"rules", "map"}, self._map_problems),
            ({"sides", "deck"}, self._force_problems),
            ({"sides", "options", "clock"}, self._order_of_battle_problems),
            ({"rules", "deck"}, self._ability_problems),
            ({"parts", "sides"}, self._part_problems),
            ({"rules", "rulings"}, self._ruling_problems),
        ):
            if needs.isdisjoint(unsound):
                yield from check()

    def _rules_problems(self) -> Iterator[Problem]:
        return within(("rules",), self.rules.problems())

    def _map_problems(self) -> Iterator[Problem]:
        found = list(within(("map",), self.map.problems(self.rules.terrain)))
        yield from found
        if not found and self.needs_banks and not self.board.has_banks:
            yield self._stream_gap(self.board)
        name, score = self.part_of_kind(Score) or ("", None)
        for index, objective in enumerate(score.objectives if score and not found else ()):
            try:
                self.board.find(objective.hex)
            except InputError as error:
                yield Problem(("parts", name, "objectives", index, "hex"), str(error))

    def _stream_gap(self, board: Board) -> Problem:
        ends = loose_ends(board)
        for index, placement in enumerate(self.map.sheets):
            for number, side in enumerate(placement.sheet.streams):
                if ends and self.map.on_table(index, side) == ends[0]:
                    where = " and ".join(map(board.side_label, ends[:4]))
                    path = ("map", "sheets", index, "sheet", "streams", number)
                    return Problem(path, f"the stream has a gap: it has loose ends at {where}")
        return Problem(("map",), "the stream has a gap: it must run from the west edge to the east")

    def _force_problems(self) -> Iterator[Problem]:
        if sum(sum(side.units.values()) for side in self.sides.values()) > MOST_UNITS:
            yield Problem(("sides",), f"the forces are over the limit of {MOST_UNITS:,} units")
        owners: dict[str, str] = {}
        for side_id, side in self.sides.items():
            for card in side.units:
                path = ("sides", side_id, "units", card)
                if card not in self.cards:
                    yield Problem(path, unknown("card", card, self.cards))
                elif owners.setdefault(card, side_id) != side_id:
                    yield Problem(
                        path, f"'{card}' is also in {owners[card]}: give each side a card"
                    )

    def _order_of_battle_problems(self) -> Iterator[Problem]:
        def check(path: KeyPath, what: str, word: str, known: Collection[str]) -> Iterator[Problem]:
            if word not in known:
                yield Problem(path, unknown(what, word, known))

        if sum(sum(side.units.values()) for side in self.sides.values()) > MOST_UNITS:
            return
        units, clock = self.muster(), self.clock
        for index, side_id in enumerate(clock.set_up):
            yield from check(("clock", "set-up", index), "side", side_id, self.sides)
        if clock.first:
            yield from check(("clock", "first"), "side", clock.first, self.sides)
        if (
            any(phase.player or phase.kind == "initiative" for phase in clock.phases)
            and len(self.sides) != 2
        ):
            yield Problem(("clock", "phases"), "phases with a player or initiative need two sides")
        for name, option in self.options.items():
            yield from check(("options", name, "favours"), "side", option.favours, self.sides)
            for index, unit_id in enumerate(option.remove):
                yield from check(("options", name, "remove", index), "unit", unit_id, units)
            for unit_id, card in option.add.items():
                yield from check(
                    ("options", name, "add", unit_id), "card of a side", card, self.kinds
                )
                if unit_id in units:
                    yield Problem(
                        ("options", name, "add", unit_id), f"'{unit_id}' is already a unit's id"
                    )
        every_id = {*units, *(k for option in self.options.values() for k in option.add)}
        for side_id, side in self.sides.items():
            for number, zone in enumerate(side.zones):
                for index, unit_id in enumerate(zone.units):
                    path = ("sides", side_id, "zones", number, "units", index)
                    yield from check(path, "unit", unit_id, every_id)

    def _ability_problems(self) -> Iterator[Problem]:
        known = {name.lower() for name in self.rules.abilities}
        for card_id, card in self.cards.items():
            for index, (name, _) in enumerate(map(split_ability, card.abilities)):
                if name.lower() not in known:
                    cause = unknown("ability", name, self.rules.abilities)
                    yield Problem(("deck", "cards", card_id, "abilities", index), cause)

    def _part_problems(self) -> Iterator[Problem]:
        for name, part in self.parts.items():
            yield from within(("parts", name), part.problems(self.parts, self.sides))
            if part.secret_of and part.secret_of not in self.sides:
                cause = unknown("side", part.secret_of, self.sides)
                yield Problem(("parts", name, "secret-of"), cause)
            if part.IS_SINGLE:
                first, _ = self.part_of_kind(type(part)) or (name, part)
                if first != name:
                    yield Problem(("parts", name), f"a scenario has one {part.kind} part at most")

    def _ruling_problems(self) -> Iterator[Problem]:
        switches = dict(ground.SWITCHES)
        for part in self.parts.values():
            switches |= part.SWITCHES
        for name, understood in switches.items():
            ruling = self.all_rulings.get(name)
            if not (ruling and ruling.options):
                cause = f"the ruling '{name}' is needed, with options from {', '.join(understood)}"
                yield Problem(("rulings",), cause)
                continue
            home = ("rulings",) if name in self.rulings else ("rules", "rulings")
            for option in ruling.options:
                if option not in understood:
                    cause = unknown("option", option, understood)
                    yield Problem((*home, name, "options", option), cause)
