"""Units that fight alike, so that what is worked out for one holds for the others."""

from functools import lru_cache
from typing import NamedTuple

from hexaid.game.arrivals import is_off_the_map
from hexaid.game.state import Position
from hexaid.geometry.hexes import Hex
from hexaid.model.units import Unit
from hexaid.rules.hex_game.hits import fate


def takes_ground(view: Position, unit_id: str) -> bool:
    """Whether it is a soldier or a vehicle that is on the map, or that is to set up there."""
    unit = view.units[unit_id]
    is_absent = unit.destroyed or unit.has_left or is_off_the_map(view, unit_id)
    return unit.layer == "ground" and not is_absent


class Kind(NamedTuple):
    """All that tells one unit's fighting from another's."""

    side: str
    card: str
    damaged: bool = False
    disrupted: bool = False

    @classmethod
    def of(cls, unit: Unit) -> "Kind":
        return cls(unit.side, unit.card, unit.damaged, unit.disrupted)

    def at(self, hex_: Hex | None, **more: object) -> Unit:
        return _unit(self, hex_, **more)


@lru_cache(maxsize=4096)
def _unit(kind: Kind, hex_: Hex | None, **more: object) -> Unit:
    return Unit(side=kind.side, card=kind.card).replace(
        damaged=kind.damaged, disrupted=kind.disrupted, hex=hex_, **more
    )


def is_lost(view: Position, unit_id: str) -> bool:
    """Whether it is destroyed, or its face-down hits will destroy it."""
    unit = view.units[unit_id]
    is_doomed = unit.hits > 0 and fate(unit, view.field.card(unit_id)) == "destroyed"
    return unit.destroyed or is_doomed
