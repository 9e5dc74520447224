"""Where a unit may set up, and where it sensibly would."""

from collections.abc import Collection, Iterator
from random import Random
from typing import get_args

from hexaid.board.edges import inwards
from hexaid.game import fortifying
from hexaid.game.state import Position
from hexaid.geometry.hexes import Compass, Hex
from hexaid.model.cards import Card
from hexaid.model.forces import Zone
from hexaid.model.mechanisms import Trait
from hexaid.model.units import words_for
from hexaid.rules.hex_game.crossings import can_stand
from hexaid.rules.hex_game.obstacles import lies_on_hexside
from hexaid.rules.hex_game.stacking import excess_with, why_not_carried
from hexaid.rules.parts.tally import Tally
from hexaid.rules.zones import zone_hexes

_SPOTS_TRIED, _ELBOW_ROOM = 40, 4
_SHARE_ON_GUARD = 0.5
_OWN_ZONES: dict[Trait, str] = {
    "fortification": "anywhere but in or next to an objective",
    "partisan": "in any empty hex on the map's edge",
    "glider": "in any empty hex outside the enemy's zone",
}
_STAND_OFF = {"artillery": 5, "tracked": 3, "half-track": 4}
"""How far from the stream each type of defender likes to be; soldiers, 2."""


def zone(view: Position, unit_id: str) -> list[Hex]:
    scenario, card, side = view.scenario, view.field.card(unit_id), view.units[unit_id].side
    if not any(map(card.has, _OWN_ZONES)):
        own = _zone_of(view, unit_id)
        return zone_hexes(view.board, scenario.sides[side], own, scenario.areas, card)
    board, unused = view.board, view.ground.out_of_play
    hexes = [h for h in board.terrain if can_stand(board, card.is_vehicle, card.footing, h)]
    hexes = [hex_ for hex_ in hexes if hex_ not in unused]
    if card.has("fortification"):
        return fortifying.zone(view, unit_id, hexes)
    empty = (hex_ for hex_ in hexes if all(k == unit_id for k in view.field.near(hex_)))
    if card.has("partisan"):
        return [h for h in empty if h in board.rim or not unused.isdisjoint(h.neighbours())]
    enemies = (other for k, other in scenario.sides.items() if k != side)
    theirs = {h for s in enemies for z in s.zones for h in zone_hexes(board, s, z, scenario.areas)}
    return [hex_ for hex_ in empty if hex_ not in theirs]


def zone_name(view: Position, unit_id: str) -> str:
    card = view.field.card(unit_id)
    if lies_on_hexside(card) and card.has("fortification"):
        return f"on any hexside but an objective's ({card.name_of('fortification')})"
    own = (
        f"{text} ({card.name_of(trait)})" for trait, text in _OWN_ZONES.items() if card.has(trait)
    )
    return next(own, None) or _zone_of(view, unit_id).name


def is_bound_to_its_zone(card: Card) -> bool:
    """Whether it takes up room in its side's zone."""
    return not (card.arrives_later or card.is_obstacle or any(map(card.has, _OWN_ZONES)))


def _zone_of(view: Position, unit_id: str) -> Zone:
    unit = view.units[unit_id]
    return view.scenario.sides[unit.side].zone_of(
        unit_id, words_for(unit_id, unit, view.field.card(unit_id))
    )


def to_set_up(view: Position, side: str | None) -> list[str]:
    """A side's units that are not placed yet, less those that arrive later."""
    step, cards = view.set_up_step, view.scenario.cards

    def is_due(unit_id: str, card: Card) -> bool:
        if card.arrives_later or (step and step.is_for_fortifications and not card.is_obstacle):
            return False
        has_no_place = card.footing.changes and not zone(view, unit_id)  # A boat, with no water.
        return not (has_no_place or view.is_reinforcement(unit_id))

    unplaced = ((k, u) for k, u in view.units.items() if u.side == side and not u.hex)
    return [unit_id for unit_id, unit in unplaced if is_due(unit_id, cards[unit.card])]


def spread_out(view: Position, hexes: Collection[Hex], salt: int = 0) -> Hex:
    """On an open table: a spot with room round it, if there is one.

    It is drawn by the salt, so that nobody can tell a hidden unit by where it was put for them.
    """
    taken = [unit.hex for unit in view.units.values() if unit.hex and unit.in_play]
    spots = Random(f"{salt}/{len(taken)}").sample(sorted(hexes), min(len(hexes), _SPOTS_TRIED))
    return max(spots, key=lambda spot: min([_ELBOW_ROOM, *map(spot.distance, taken)]))


def against_carrying(view: Position, transport: str, rider: str) -> Iterator[str]:
    field = view.field
    if view.units[transport].side != view.units[rider].side:
        yield f"{field.name(transport)} is an enemy"
    if reason := why_not_carried(field.card(transport), field.card(rider)):
        yield reason
        return
    others = [field.card(k) for k in field.passengers(transport) if k != rider]
    named = field.card(transport).replace(name=field.name(transport)) if others else None
    if named and (reason := why_not_carried(named, field.card(rider), others)):
        yield reason


def transports_for(view: Position, rider: str, hex_: Hex | None = None) -> list[str]:
    """The transports that could take a unit: in one hex, or anywhere on the map."""
    return [
        unit_id
        for unit_id, unit in view.units.items()
        if unit.on_ground
        and hex_ in (None, unit.hex)
        and not any(against_carrying(view, unit_id, rider))
    ]


def best_lift(view: Position, rider: str) -> str | None:
    """The choosiest transport that would take it, to leave the others for those who need them."""
    card = view.field.card

    def is_choosy(transport: Card) -> bool:
        return transport.has("carries-engineers") or transport.has("carries-light-guns")

    return min(
        transports_for(view, rider),
        key=lambda k: (not is_choosy(card(k)), not card(k).amount("gun-seats")),
        default=None,
    )


def placing_order(view: Position, side: str) -> list[str]:
    """Vehicles first, so that they can be loaded; then those who most need a lift."""
    field = view.field

    def rank(unit_id: str) -> tuple[bool, int, float]:
        card = field.card(unit_id)
        return card.is_soldier, 0 if card.is_vehicle else card.speed, -card.cost

    return sorted(to_set_up(view, side), key=rank)


def suggest(view: Position, unit_id: str, salt: int = 0) -> tuple[Hex, str | None] | None:
    """A hex, and perhaps a transport in it. None if its zone is full."""
    if not view.table.has_unit_rules:
        hexes = zone(view, unit_id)
        if Random(f"{salt}/{unit_id}").random() < _SHARE_ON_GUARD:
            hexes = list(_at_stake(view, view.units[unit_id].side).intersection(hexes)) or hexes
        return (spread_out(view, hexes, salt), None) if hexes else None
    field, side = view.field, view.units[unit_id].side
    if field.card(unit_id).is_obstacle:
        spot = fortifying.best_hex(view, unit_id, zone(view, unit_id))
        return (spot, None) if spot else None
    is_attacker = view.scenario.clock.first == side
    if is_attacker and (lift := best_lift(view, unit_id)):
        return field.hex(lift), lift
    hexes = [hex_ for hex_ in zone(view, unit_id) if not excess_with(field, unit_id, hex_)]
    merit = _attacking_merit if is_attacker else _defending_merit
    return (max(hexes, key=lambda hex_: merit(view, unit_id, hex_)), None) if hexes else None


def facing_the_enemy(view: Position, unit_id: str) -> Compass:
    """Towards the middle of the table's far edge."""
    board, here = view.board, view.field.hex(unit_id)
    edge = view.scenario.sides[view.units[unit_id].side].own_edge

    def off_the_mark(hex_: Hex) -> tuple[int, int]:
        file, row = board.grid.place(hex_)
        aside = 2 * row - board.last_row if edge in ("west", "east") else 2 * file - board.last_file
        return -inwards(board, edge, hex_), abs(aside)

    mark = min(board.terrain, key=off_the_mark)
    ways: tuple[Compass, ...] = get_args(Compass)
    return max(ways, key=lambda way: here.ahead(way, mark))


def _at_stake(view: Position, side: str) -> frozenset[Hex]:
    """Where any of a side's units are counted. Going by the unit would tell a dummy apart."""
    setting, parts = view.setting, view.scenario.parts.values()
    picks = (part.counts for part in parts if isinstance(part, Tally) and part.counts)
    own = (p for p in picks if any(view.units[k].side == side for k in setting.called(p.units)))
    return setting.area(*(area for pick in own for area in pick.inside))


def _attacking_merit(view: Position, unit_id: str, hex_: Hex) -> float:
    """Well forward, in line with a bridge, and spread out."""
    crowd = len(list(view.field.near(hex_)))
    return -_to_crossing(view, hex_) - _from_stream(view, hex_) - 1.5 * crowd


def _defending_merit(view: Position, unit_id: str, hex_: Hex) -> float:
    """In cover, on an objective, near a bridge, at its distance from the stream, and spread out."""
    board, card = view.board, view.field.card(unit_id)
    stake = view.scenario.goals.get(hex_, 0)
    cover = board.table[board.terrain[hex_]].cover == "yes"
    off_line = abs(_from_stream(view, hex_) - _STAND_OFF.get(card.type, 2))
    company = [view.field.card(k).is_vehicle == card.is_vehicle for k in view.field.near(hex_)]
    crowding = sum(6 if is_alike else 2 for is_alike in company)
    return 3 * cover + stake / 5 - off_line - 0.5 * _to_crossing(view, hex_) - crowding


def _from_stream(view: Position, hex_: Hex) -> int:
    """With no stream, from the middle of the table."""
    board = view.board
    file, row = board.grid.place(hex_)
    if any(side.own_edge in ("west", "east") for side in view.scenario.sides.values()):
        return abs(file - board.last_file // 2)
    return abs(row - (board.bank_rows[file] if board.has_banks else board.last_row // 2))


def _to_crossing(view: Position, hex_: Hex) -> int:
    return min((hex_.distance(side.a) for side in view.board.sides["bridge"]), default=0)


def first_facing(view: Position, unit_id: str) -> Compass | None:
    """Away from its side's edge, for a vehicle."""
    if not (view.table.has_facing and view.field.card(unit_id).is_vehicle):
        return None
    edge, grid = view.scenario.sides[view.units[unit_id].side].own_edge, view.board.grid
    north, south = grid.north_and_south
    west, east = grid.west_and_east
    return {"north": south, "south": north, "west": east, "east": west}[edge]
