"""How many units a hex holds, and who may ride in what."""

from collections.abc import Mapping, Sequence

from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.units import Unit
from hexaid.rules.hex_game.field import Field

MOST_VEHICLES = 1
SPARE_IN_PASSING = 1

Stack = Mapping[str, Unit]
"""The units on the ground in one hex, or that would be."""


def excess(field: Field, hex_: Hex, side: str) -> int:
    """By how many units a hex is overstacked for a side; 0 if it is not."""
    return _excess(field, _stack(field, hex_), side)


def excess_with(field: Field, unit_id: str, hex_: Hex) -> int:
    """The excess if the unit were on the ground in that hex."""
    if hex_ not in field.stacks or field.units[unit_id].layer != "ground":
        return 0
    unit, stack = field.units[unit_id], _stack(field, hex_)
    if unit.hex != hex_ and (unit.mud or unit.parting):
        unit = unit.replace(mud=None, parting=0)
    if not unit.destroyed:
        stack[unit_id] = unit
    return _excess(field, stack, unit.side)


def full_hexes(field: Field, unit_id: str) -> frozenset[Hex]:
    """The hexes that the unit may not enter, even in passing."""
    at_risk = (hex_ for hex_ in field.crowded if _could_be_over(field, field.stacks[hex_]))
    return frozenset(h for h in at_risk if excess_with(field, unit_id, h) > SPARE_IN_PASSING)


def overstacked_hexes(field: Field, side: str) -> list[Hex]:
    return [hex_ for hex_ in sorted(field.crowded) if excess(field, hex_, side)]


def why_not_carried(transport: Card, rider: Card, others: Sequence[Card] = ()) -> str | None:
    """Why a transport cannot take a rider, beside the passengers that it has."""
    if rider.has("large"):
        return f"{rider.name} is too large to be carried"
    if not (transport.is_vehicle and (seats := transport.amount("seats"))):
        return f"{transport.name} is not a transport"
    if rider.has("never-carried") or not rider.is_soldier:
        by = rider.name_of("never-carried")
        return f"no transport carries {rider.name}{f', which is {by}' if by else ''}"
    if transport.has("carries-engineers") and not is_engineer(rider):
        return f"{transport.name} carries only engineers"
    if transport.has("carries-light-guns") and not rider.has("light-gun"):
        return f"{transport.name} has Light Towing, and carries only Light Artillery"
    guns = sum(card.has("artillery") and not card.has("light-gun") for card in (rider, *others))
    if guns > transport.amount("gun-seats"):
        is_first = guns == 1
        return f"only a {'Gun' if is_first else 'Heavy'} Transport carries {rider.name}" + (
            "" if is_first else " beside another gun"
        )
    if len(others) >= seats:
        return f"{transport.name} already has {'a passenger' if seats == 1 else 'its passengers'}"
    return None


def is_engineer(card: Card) -> bool:
    return card.has("demolition") or card.has("clears-obstacles")


def _stack(field: Field, hex_: Hex) -> dict[str, Unit]:
    return {unit_id: field.units[unit_id] for unit_id in field.stacks.get(hex_, ())}


def _could_be_over(field: Field, unit_ids: Sequence[str]) -> bool:
    """Before one more comes, if all counted and were of one side. It is quick to ask."""
    large = [unit_id for unit_id in unit_ids if field.card(unit_id).has("large")]
    return len(large) > MOST_VEHICLES or len(unit_ids) > _limit(field, len(unit_ids))


def _limit(field: Field, without_combat: int) -> int:
    return int(field.ground.rulings.get("stacking", without_combat))


def _excess(field: Field, stack: Stack, side: str) -> int:
    own, large = _counted(field, stack, side)
    limit = _limit(field, len(own))
    has_large = not set(large).isdisjoint(own)
    supports = field.cards.having("support")
    depots = sum(stack[unit_id].card in supports for unit_id in own) if supports else 0
    return max(0, len(own) - limit, len(large) - MOST_VEHICLES if has_large else 0, depots - 1)


def _counted(field: Field, stack: Stack, side: str) -> tuple[list[str], list[str]]:
    """The side's units that count in a hex, and both sides' vehicles and Large guns."""
    own, large = [], []
    for unit_id, unit in stack.items():
        if (unit.mud or unit.parting) and _is_excused(field, stack, unit_id):
            continue
        if unit.side == side:
            own.append(unit_id)
        if field.cards[unit.card].has("large"):
            large.append(unit_id)
    return own, large


def _is_excused(field: Field, stack: Stack, unit_id: str) -> bool:
    """Stuck vehicles do not count; nor does one beside the vehicle that is helping it."""
    unit = stack[unit_id]
    helpers = field.cards.having("surveying" if unit.mud else "winch")
    friends = (u for k, u in stack.items() if k != unit_id and u.side == unit.side and not u.mud)
    return unit.is_stuck or any(
        u.card in helpers and field.cards[u.card].is_vehicle for u in friends
    )
