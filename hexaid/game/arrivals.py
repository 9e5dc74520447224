"""Where aircraft, paratroopers, heroes and reinforcements may come onto the map."""

from collections.abc import Iterator

from hexaid.game.state import Position
from hexaid.geometry.hexes import Hex
from hexaid.model.nations import nation_key
from hexaid.rules.hex_game.crossings import can_stand
from hexaid.rules.hex_game.stacking import excess_with


def is_off_the_map(view: Position, unit_id: str) -> bool:
    """Whether it is waiting to arrive, now or later."""
    unit = view.units[unit_id]
    if unit.hex or unit.destroyed or unit.has_left:
        return False
    return view.scenario.cards[unit.card].arrives_later or view.is_reinforcement(unit_id)


def against_arriving(view: Position, unit_id: str) -> Iterator[str]:
    unit, card, name = view.units[unit_id], view.field.card(unit_id), view.field.name(unit_id)
    kind = "flight" if card.is_aircraft else "movement"
    is_its_phase = view.field.phase == kind and view.acting_side == unit.side
    if view.is_awaited(unit_id):
        yield f"{name} has not been called up yet"
    if view.mode != "aid" and (not is_its_phase or view.time.is_prelude):
        yield f"{name} arrives in its side's turn of a {kind} phase"
    if card.is_aircraft and unit.disrupted:
        yield f"{name} is disrupted, and misses this flight"
    elif card.is_aircraft and not unit.can_fly:
        yield f"{name} has been kept back for this turn"


def due_to_arrive(view: Position) -> list[str]:
    """The acting side's units that could come on now."""
    side = view.acting_side
    own = (k for k, u in view.units.items() if not u.hex and u.side == side)
    fit = (k for k in own if is_off_the_map(view, k) and not any(against_arriving(view, k)))
    return [unit_id for unit_id in fit if arrival_hexes(view, unit_id)]


def arrival_hexes(view: Position, unit_id: str) -> list[Hex]:
    field, card, side = view.field, view.field.card(unit_id), view.units[unit_id].side
    hexes = (hex_ for hex_ in view.board.terrain if hex_ not in view.ground.out_of_play)
    if card.is_aircraft:
        taken = {unit.hex for unit in view.units.values() if unit.is_aloft}
        return [hex_ for hex_ in hexes if hex_ not in taken]
    ways_in = set(_with_countrymen(view, unit_id)) if card.has("hero") else set()
    if not card.arrives_later and (trigger := view.trigger_for(unit_id)):
        ways_in = {*trigger.entrance(unit_id, view.setting)}
        ways_in -= {field.hex(k) for k in field.enemies_of(side)}
    watched = {h for k in field.enemies_of(side) for h in field.hex(k).within(1)}
    return [
        hex_
        for hex_ in hexes
        if hex_ in ways_in or (card.has("paratrooper") and hex_ not in watched)
        if can_stand(view.board, card.is_vehicle, card.footing, hex_)
        if not excess_with(field, unit_id, hex_)
    ]


def where_it_arrives(view: Position, unit_id: str) -> str:
    """Say where, to follow the word “arrives”."""
    card = view.field.card(unit_id)
    if card.is_aircraft:
        return "over any hex that has no other aircraft"
    if card.has("hero"):
        return "in a hex with room, where a friendly soldier of its nation has yet to move"
    if not card.arrives_later and (trigger := view.trigger_for(unit_id)):
        where = trigger.entrance_name(unit_id, view.setting)
        return f"at {where}, in a hex with room and no enemy, and may then move"
    return "in a hex with room, and with no enemy in or next to it"


def _with_countrymen(view: Position, hero: str) -> Iterator[Hex]:
    side, nation = view.units[hero].side, nation_key(view.field.card(hero).nation)
    for unit_id in view.field.able("soldier", side):
        has_moved = view.mode == "play" and "move" in view.units[unit_id].this_phase
        if nation_key(view.field.card(unit_id).nation) == nation and not has_moved:
            yield view.field.hex(unit_id)
