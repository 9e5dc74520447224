"""The ground with the units on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from hexaid.geometry.hexes import Hex
from hexaid.model.abilities import Effect
from hexaid.model.cards import Card, Cards
from hexaid.model.clock import PhaseKind
from hexaid.model.mechanisms import Mechanism, Trait
from hexaid.model.units import Unit, unit_name
from hexaid.rules.hex_game.ground import Ground


@dataclass(frozen=True)
class Field:
    ground: Ground
    cards: Cards
    units: Mapping[str, Unit]
    turn: int = 1
    phase: PhaseKind | None = None

    def card(self, unit_id: str) -> Card:
        return self.cards[self.units[unit_id].card]

    def name(self, unit_id: str) -> str:
        return unit_name(unit_id, self.card(unit_id))

    def hex(self, unit_id: str) -> Hex:
        hex_ = self.units[unit_id].hex
        assert hex_, f"{unit_id} is not on the map"
        return hex_

    @cached_property
    def planned(self) -> dict[object, object]:
        """The shots that have been worked out on it. One is asked for several times over."""
        return {}

    @cached_property
    def stacks(self) -> Mapping[Hex, Sequence[str]]:
        """The units on the ground in each hex that has any. Passengers are left out."""
        stacks: dict[Hex, list[str]] = {}
        for unit_id, unit in self.units.items():
            if unit.on_ground:
                stacks.setdefault(cast(Hex, unit.hex), []).append(unit_id)
        return stacks

    @property
    def crowded(self) -> list[Hex]:
        """The hexes with more than one unit on the ground."""
        return [hex_ for hex_, stack in self.stacks.items() if len(stack) > 1]

    def near(self, hex_: Hex, within: int = 0) -> Iterator[str]:
        """The units on the ground that close to a hex, in the order of `units`."""
        if not within:
            return iter(self.stacks.get(hex_, ()))
        close = {k for h, stack in self.stacks.items() if h.distance(hex_) <= within for k in stack}
        return filter(close.__contains__, self.units)

    def friends_with(self, trait: Trait, unit_id: str, within: int = 0) -> Iterator[str]:
        """The other units of its side, that close to it and on the ground, with an ability."""
        side, here = self.units[unit_id].side, self.hex(unit_id)
        for other in self.able(trait, side):
            if other != unit_id and self.hex(other).distance(here) <= within:
                yield other

    def able(self, trait: Trait, side: str) -> list[str]:
        """A side's units on the ground that have an ability."""
        cards, units = self.cards.having(trait), self.units.items()
        return [k for k, u in units if u.card in cards and u.side == side and u.on_ground]

    @cached_property
    def gifts(self) -> Mapping[Mechanism, Sequence[tuple[str, Effect]]]:
        """What the auras on the map hand out, each effect with its giver."""
        found: dict[Mechanism, list[tuple[str, Effect]]] = {}
        givers = self.cards.givers
        for unit_id, unit in self.units.items() if givers else ():
            if unit.card in givers and unit.in_play and not unit.hidden:
                for effect in self.cards[unit.card].gifts:
                    found.setdefault(effect.mechanism, []).append((unit_id, effect))
        return found

    @cached_property
    def obstacles(self) -> Sequence[str]:
        """Those that are on the map."""
        units = self.units.items() if self.cards.having("obstacle") else ()
        return [k for k, unit in units if unit.layer == "obstacle" and unit.in_play]

    def shelter_of(self, unit_id: str) -> str | None:
        """The pillbox that a soldier is in."""
        return next((k for k in self.obstacles if self.units[k].occupant == unit_id), None)

    def is_exposed(self, unit_id: str) -> bool:
        """Whether a unit is on the map where it can be fired at."""
        unit = self.units[unit_id]
        if unit.aboard:
            return unit.in_play and self.card(unit.aboard).has("exposes-passengers")
        return unit.in_play and unit.layer != "obstacle"

    def targets_of(self, side: str) -> list[str]:
        return [k for k, unit in self.units.items() if unit.side != side and self.is_exposed(k)]

    def enemies_of(self, side: str) -> list[str]:
        """Those on the ground."""
        return [k for k, unit in self.units.items() if unit.side != side and unit.on_ground]

    def passengers(self, unit_id: str) -> list[str]:
        return [k for k, u in self.units.items() if u.aboard == unit_id and u.in_play]

    def passengers_in(self, hex_: Hex) -> list[str]:
        return [k for k, u in self.units.items() if u.aboard and u.hex == hex_ and u.in_play]

    def with_unit_in(self, unit_id: str, hex_: Hex) -> "Field":
        """As it would be with a unit, and its passengers, in another hex."""
        moved = (unit_id, *self.passengers(unit_id))
        return self._with({k: self.units[k].replace(hex=hex_) for k in moved})

    def with_unit(self, unit_id: str, unit: Unit) -> "Field":
        return self._with({unit_id: unit})

    def _with(self, changed: Mapping[str, Unit]) -> "Field":
        return Field(self.ground, self.cards, {**self.units, **changed}, self.turn, self.phase)
