"""How many units a hex holds, and who may ride in what."""

from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.rules.field import Field

MOST_VEHICLES = 1
SPARE_IN_PASSING = 1


def excess(field: Field, hex_: Hex, side: str) -> int:
    """By how many units a hex is overstacked for a side; 0 if it is not."""
    own, large = _counted(field, hex_, side)
    limit = int(field.ground.rulings.get("stacking", len(own)))
    has_large = any(field.units[unit_id].side == side for unit_id in large)
    return max(0, len(own) - limit, len(large) - MOST_VEHICLES if has_large else 0)


def excess_with(field: Field, unit_id: str, hex_: Hex) -> int:
    """The excess if the unit were on the ground in that hex."""
    unit = field.units[unit_id]
    there = unit if unit.hex == hex_ else unit.replace(hex=hex_, mud=None, parting=0)
    return excess(field.with_unit(unit_id, there.replace(aboard=None)), hex_, unit.side)


def full_hexes(field: Field, unit_id: str) -> frozenset[Hex]:
    """The hexes that the unit may not enter, even in passing."""
    taken = [unit.hex for unit in field.units.values() if unit.hex and unit.on_ground]
    crowded = {hex_ for hex_ in taken if taken.count(hex_) > SPARE_IN_PASSING}
    return frozenset(h for h in crowded if excess_with(field, unit_id, h) > SPARE_IN_PASSING)


def overstacked_victims(field: Field, side: str) -> list[str]:
    """For each hex that a side has overstacked, the unit that takes the hit.

    Of the units that cause it, that is the cheapest that has just moved, or else the cheapest.
    """
    victims = []
    for hex_ in sorted({u.hex for u in field.units.values() if u.hex and u.side == side}):
        if excess(field, hex_, side):
            own, large = _counted(field, hex_, side)
            own_large = [unit_id for unit_id in large if unit_id in own]
            causes = own_large if own_large and len(large) > MOST_VEHICLES else own
            victims.append(
                min(
                    causes,
                    key=lambda k: ("move" not in field.units[k].this_phase, field.card(k).cost),
                )
            )
    return victims


def why_not_carried(transport: Card, rider: Card) -> str | None:
    if rider.is_vehicle or rider.has("Large"):
        return f"{rider.name} is too large to be carried"
    if transport.has("Gun Transport"):
        return None
    if transport.has("Transport"):
        return f"only a Gun Transport carries {rider.name}" if rider.type == "artillery" else None
    if transport.has("Engineer Transport"):
        return (
            None if rider.has("Bridge Demolition") else f"{transport.name} carries only engineers"
        )
    return f"{transport.name} is not a transport"


def _counted(field: Field, hex_: Hex, side: str) -> tuple[list[str], list[str]]:
    """The side's units that count in a hex, and both sides' vehicles and Large guns."""
    counted = [unit_id for unit_id in field.near(hex_) if not _is_excused(field, unit_id)]
    own = [unit_id for unit_id in counted if field.units[unit_id].side == side]
    return own, [k for k in counted if field.card(k).is_vehicle or field.card(k).has("Large")]


def _is_excused(field: Field, unit_id: str) -> bool:
    """Stuck vehicles do not count; nor does one beside the vehicle that is helping it."""
    unit = field.units[unit_id]
    if unit.is_stuck or not (unit.mud or unit.parting):
        return unit.is_stuck
    helpers = field.friends_with("Surveying" if unit.mud else "Winch", unit_id)
    return any(field.card(k).is_vehicle and not field.units[k].mud for k in helpers)
