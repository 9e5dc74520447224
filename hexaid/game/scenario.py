"""A scenario, whole: its map, rules, cards, forces and parts."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import Field

from hexaid.board.areas import Area
from hexaid.board.board import Board
from hexaid.board.layout import Layout
from hexaid.errors import InputError
from hexaid.geometry.hexes import Hex
from hexaid.model.abilities import ability_names
from hexaid.model.base_rules import BaseRules
from hexaid.model.cards import Cards, Deck
from hexaid.model.clock import Clock, Phase
from hexaid.model.forces import Option, Side
from hexaid.model.rulings import Ruling
from hexaid.model.units import Unit
from hexaid.rules.hex_game.table import HexTable
from hexaid.rules.open_table.table import OpenTable
from hexaid.rules.parts import AnyPart
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.hold import Hold
from hexaid.rules.parts.score import Objective, Score
from hexaid.rules.parts.smoke import Smoke
from hexaid.rules.parts.snow import Snow
from hexaid.rules.parts.tape import Tape
from hexaid.rules.parts.trigger import Trigger
from hexaid.rules.table import GameTable
from hexaid.schema import Format, Frozen, Id, KeyPath

P = TypeVar("P", bound=Part[Any])


class Scenario(Frozen):
    format: Format
    title: str
    subtitle: str = ""
    credit: str = ""
    rules: BaseRules
    deck: Deck | None = None
    map: Layout
    clock: Clock
    sides: dict[Id, Side] = Field(default_factory=dict)
    options: dict[Id, Option] = Field(default_factory=dict)
    areas: dict[Id, Area] = Field(default_factory=dict)
    marks: dict[Id, Annotated[str, Field(max_length=2)]] = Field(default_factory=dict)
    """What a unit can be marked as, and the letter on its counter."""
    parts: dict[Id, AnyPart] = Field(default_factory=dict)
    rulings: dict[Id, Ruling] = Field(default_factory=dict)

    @cached_property
    def board(self) -> Board:
        return self.map.join(self.rules.terrain, self.rules.hexsides)

    @property
    def table_kind(self) -> type[GameTable]:
        """The kind of table, which is known even while the map cannot be joined into a board."""
        return OpenTable if self.map.scale else HexTable

    @property
    def ability_names(self) -> list[str]:
        """What a card may have: the abilities that hexaid knows, and the rules' own."""
        return sorted({*ability_names(), *self.rules.abilities}, key=str.lower)

    @cached_property
    def phases(self) -> tuple[Phase, ...]:
        """The clock's, with those that aircraft need if a side has any."""
        has_aircraft = not self.cards.having("aircraft").isdisjoint(self.kinds)
        return self.clock.phases_with_aircraft if has_aircraft else self.clock.phases

    @cached_property
    def fortified_sides(self) -> frozenset[str]:
        """Those that have obstacles to place."""
        cards = self.cards.having("obstacle")
        return frozenset(k for k, side in self.sides.items() if any(map(side.units.get, cards)))

    @cached_property
    def hold(self) -> Hold | None:
        return self.part(Hold)

    @cached_property
    def goals(self) -> dict[Hex, int]:
        """Each objective's hex and its most points. One that decides the game has none."""
        named = [(o.hex, o.points) for o in self.objectives]
        found: dict[Hex, int] = {}
        for name, points in [(self.hold.hex, 0)] if self.hold else named:
            if hex_ := self.board.lookup(name):  # The editor may have removed it.
                found[hex_] = max(found.get(hex_, 0), points)
        return found

    @cached_property
    def table(self) -> GameTable:
        return self.table_kind(self.board)

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.deck.cards if self.deck else {})

    @cached_property
    def all_rulings(self) -> dict[str, Ruling]:
        """The scenario's own, then those of the base rules that it does not replace."""
        return self.rulings | {k: v for k, v in self.rules.rulings.items() if k not in self.rulings}

    @cached_property
    def switches(self) -> dict[str, Ruling]:
        """The rulings that have options."""
        return {name: ruling for name, ruling in self.all_rulings.items() if ruling.options}

    @property
    def needs_banks(self) -> bool:
        return bool(self.part(Ford) or ((smoke := self.part(Smoke)) and not smoke.area))

    @cached_property
    def reinforcements(self) -> frozenset[str]:
        """The words for the units that a trigger brings on."""
        triggers = (part for part in self.parts.values() if isinstance(part, Trigger))
        return frozenset(word for trigger in triggers for word in trigger.brings)

    @cached_property
    def barring(self) -> list[str]:
        """The parts that may keep a unit from moving."""
        return [name for name, part in self.parts.items() if part.CAN_BAR]

    @cached_property
    def hides_on_hexes(self) -> bool:
        hides = any(side.hides_on_table for side in self.sides.values())
        return hides and self.table_kind.has_unit_rules

    @cached_property
    def watchers(self) -> list[str]:
        return [name for name, part in self.parts.items() if part.is_watchful]

    @cached_property
    def has_secrets(self) -> bool:
        hides = any(side.hides != "no" for side in self.sides.values())
        return hides or any(
            part.secret_of or isinstance(part, Snow) for part in self.parts.values()
        )

    @cached_property
    def tape(self) -> Tape:
        """With no such part, nothing blocks or hinders."""
        return self.part(Tape) or Tape()

    @property
    def objectives(self) -> tuple[Objective, ...]:
        return score.objectives if (score := self.part(Score)) else ()

    @property
    def has_stream_gap(self) -> bool:
        return self.needs_banks and not self.board.has_banks

    @cached_property
    def lost_hexes(self) -> list[tuple[KeyPath, str]]:
        """Where objectives and zones name a hex that is not on the table."""
        named: list[tuple[KeyPath, str]] = []
        for name, part in self.parts.items():
            for index, objective in enumerate(part.objectives if isinstance(part, Score) else ()):
                named.append((("parts", name, "objectives", index, "hex"), objective.hex))
            if isinstance(part, Hold):
                named.append((("parts", name, "hex"), part.hex))
        for side_id, side in self.sides.items():
            for number, zone in enumerate(side.zones):
                path = ("sides", side_id, "zones", number, "hexes")
                named += [((*path, index), name) for index, name in enumerate(zone.hexes)]
        for name, area in self.areas.items():
            named += [(("areas", name, *path), spot) for path, spot in area.spots()]
        return [(path, name) for path, name in named if not self.board.lookup(name)]

    @cached_property
    def unfinished(self) -> str | None:
        """Why it cannot be played as it stands. Only the editor can leave it so."""
        if self.has_stream_gap:
            return "the stream has a gap" if self.board.sides["stream"] else "there is no stream"
        return "an objective, zone or area is off the table" if self.lost_hexes else None

    def part(self, kind: type[P]) -> P | None:
        """The part of a kind that a scenario has at most one of."""
        return next((part for part in self.parts.values() if isinstance(part, kind)), None)

    @cached_property
    def kinds(self) -> dict[str, str]:
        """Each card that a side has, and that side's id."""
        return {card: side_id for side_id, side in self.sides.items() for card in side.units}

    @cached_property
    def unit_sides(self) -> dict[str, str]:
        """Each unit that a side has or that an option brings in, and that side's id."""
        added = (item for option in self.options.values() for item in option.add.items())
        own = {unit_id: unit.side for unit_id, unit in self.muster().items()}
        return own | {unit_id: self.kinds[card] for unit_id, card in added if card in self.kinds}

    def find(self, name: str) -> Hex:
        """The hex with that name. The refusal of a name that a ruling explains quotes it."""
        if hex_ := self.board.meant_by(name):
            return hex_
        label, reason = name.strip().upper(), self.board.why_unknown(name)
        for ruling in self.all_rulings.values():
            if label in re.findall(r"\b[A-Z]+[0-9]+[A-Z]*\b", ruling.text):
                reason += f". See the ruling “{ruling.title}”: {ruling.text.rstrip('.')}"
        raise InputError(reason)

    @cached_property
    def _forces(self) -> dict[str, Unit]:
        return self._mustered(())

    def muster(self, options: Collection[str] = ()) -> dict[str, Unit]:
        """The forces by unit id, side by side, with these balance options applied."""
        return self._mustered(options) if options else dict(self._forces)

    def _mustered(self, options: Collection[str]) -> dict[str, Unit]:
        units = {
            k: unit for side_id, side in self.sides.items() for k, unit in side.muster(side_id)
        }
        for option in (self.options[name] for name in options):
            units = {k: unit for k, unit in units.items() if k not in option.remove}
            units |= {k: Unit(side=self.kinds[card], card=card) for k, card in option.add.items()}
        for unit_id, unit in units.items():
            if (card := self.cards.get(unit.card)) and (card.marked or card.layer != "ground"):
                units[unit_id] = unit.replace(marks=card.marked, layer=card.layer)
        return dict(sorted(units.items(), key=lambda item: list(self.sides).index(item[1].side)))
