"""Where an obstacle may be placed, and where it sensibly would be."""

from collections.abc import Iterator
from itertools import islice

from hexaid.board.edges import inwards
from hexaid.errors import InputError
from hexaid.game.state import Position
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.rules.hex_game.obstacles import lies_on_hexside, obstacle_at

_SPOTS_TRIED = 30


def zone(view: Position, unit_id: str, open_hexes: list[Hex]) -> list[Hex]:
    """Those of some hexes that a fortification may go in; or, for wire, on a side of."""
    reach = 0 if lies_on_hexside(view.field.card(unit_id)) else 1
    barred = {hex_ for goal in view.scenario.goals for hex_ in goal.within(reach)}
    return [hex_ for hex_ in open_hexes if hex_ not in barred]


def against_placing(view: Position, unit_id: str, where: Hex | Hexside) -> Iterator[str]:
    if (other := obstacle_at(view.field, where)) not in (None, unit_id):
        yield f"{view.field.name(str(other))} is already there"
    if isinstance(where, Hexside) and not view.scenario.goals.keys().isdisjoint(where):
        yield "no wire may lie on a side of an objective's hex"


def free_sides(view: Position, unit_id: str, hex_: Hex) -> list[Hexside]:
    """The sides of a hex that wire could go on, those towards the enemy first."""
    sides = (s for s in view.board.sides_of(hex_) if not any(against_placing(view, unit_id, s)))
    return sorted(sides, key=lambda side: -_forward(view, unit_id, side.across_from(hex_)))


def side_for(view: Position, unit_id: str, hex_: Hex, wanted: Hexside | None) -> Hexside | None:
    """The side of a hex that a unit goes on, if it is wire."""
    if not lies_on_hexside(view.field.card(unit_id)):
        return None
    sides = view.board.sides_of(hex_)
    if not sides or (wanted and wanted not in sides):
        raise InputError(f"that is no side of {view.board.label(hex_)}")
    others = (s for s in free_sides(view, unit_id, hex_) if s != view.units[unit_id].hexside)
    return wanted or next(others, sides[0])


def best_hex(view: Position, unit_id: str, hexes: list[Hex]) -> Hex | None:
    """Close to an objective: a pillbox on its own side of that, and the rest on the enemy's."""
    card, board = view.field.card(unit_id), view.board
    goals = list(view.scenario.goals) or [board.arrangement.hexes[len(board.terrain) // 2]]
    is_wire, towards = lies_on_hexside(card), -1 if card.amount("shelter") else 1

    def merit(hex_: Hex) -> float:
        goal = min(goals, key=hex_.distance)
        ahead = _forward(view, unit_id, hex_) - _forward(view, unit_id, goal)
        on_the_road = hex_ in board.paved and towards > 0
        wired = 6 - len(free_sides(view, unit_id, hex_)) if is_wire else 0
        return towards * max(-2, min(ahead, 2)) - 3 * hex_.distance(goal) + on_the_road - wired

    def is_free(hex_: Hex) -> bool:
        if is_wire:
            return bool(free_sides(view, unit_id, hex_))
        return not any(against_placing(view, unit_id, hex_))

    nearest = sorted(hexes, key=lambda hex_: min(map(hex_.distance, goals)))
    return max(islice(filter(is_free, nearest), _SPOTS_TRIED), key=merit, default=None)


def _forward(view: Position, unit_id: str, hex_: Hex) -> int:
    """A number that grows towards the enemy's edge."""
    return inwards(view.board, view.scenario.sides[view.units[unit_id].side].own_edge, hex_)
