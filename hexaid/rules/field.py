"""The ground with the units on it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.units import Unit, unit_name
from hexaid.rules.ground import Ground


@dataclass(frozen=True)
class Field:
    ground: Ground
    cards: Mapping[str, Card]
    units: Mapping[str, Unit]

    def card(self, unit_id: str) -> Card:
        return self.cards[self.units[unit_id].card]

    def name(self, unit_id: str) -> str:
        return unit_name(unit_id, self.card(unit_id))

    def hex(self, unit_id: str) -> Hex:
        hex_ = self.units[unit_id].hex
        assert hex_, f"{unit_id} is not on the map"
        return hex_

    def near(self, hex_: Hex, within: int = 0) -> Iterator[str]:
        """The units on the ground that close to a hex. Passengers are left out."""
        for unit_id, unit in self.units.items():
            if unit.hex and unit.on_ground and unit.hex.distance(hex_) <= within:
                yield unit_id

    def friends_with(self, ability: str, unit_id: str, within: int = 0) -> Iterator[str]:
        """The other units of its side, that close to it and on the ground, with an ability."""
        side = self.units[unit_id].side
        for other in self.near(self.hex(unit_id), within):
            if (
                other != unit_id
                and self.units[other].side == side
                and self.card(other).has(ability)
            ):
                yield other

    def is_led_with(self, ability: str, unit_id: str) -> bool:
        """Whether an undisrupted friend in or next to its hex has a commander's ability."""
        leaders = self.friends_with(ability, unit_id, within=1)
        return any(not self.units[leader].disrupted for leader in leaders)

    def enemies_of(self, side: str) -> list[str]:
        return [k for k, unit in self.units.items() if unit.side != side and unit.on_ground]

    def passenger(self, unit_id: str) -> str | None:
        return next((k for k, u in self.units.items() if u.aboard == unit_id and u.in_play), None)

    def with_unit(self, unit_id: str, unit: Unit) -> "Field":
        return replace(self, units={**self.units, unit_id: unit})
