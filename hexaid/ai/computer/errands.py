"""Who is sent where: to the objectives, and the engineers to the fords and the bridges."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from hexaid.ai.computer import weights
from hexaid.ai.computer.kinds import takes_ground
from hexaid.ai.computer.marches import March, first_crossing, unopposed
from hexaid.ai.computer.stakes import Stakes
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.rules.hex_game.mud import stuck_odds
from hexaid.rules.hex_game.stacking import excess_with

_WORTH_SENDING = 0.02
"""The least share of its points that an errand must promise."""
_SAVED = 0.8
"""The share of a stuck vehicle's crossing that a winch is expected to save."""
_STILL_HELD = (0.1, 0.35, 0.5)
"""What each enemy in an objective leaves of its points, by the turns left to shoot."""
_SPARE = 0.25
"""The chance that a second holder of an objective is needed on the last turn."""
_LAST_TURNS = 2
"""Only in these are guns and spotters sent to objectives."""
_SPARED = 0.35
"""A vehicle with a winch is that much less ready to go, since it is needed at the fords."""
_HEAD_START = 2
"""In hexes: a vehicle that is nearer a ford than the engineers by more is gone when they come."""


class Errand(NamedTuple):
    hex: Hex
    points: float
    purpose: str
    """It completes "on its way to" and "stays to"."""
    suits: Callable[[str], float]
    """How well a unit would do it, up to 1."""
    is_objective: bool = False


def hand_out(
    stakes: Stakes, side: str, survey: Errand | None, before: Mapping[str, Hex]
) -> dict[str, Errand]:
    """One errand at most for each unit, and each to the unit that promises most.

    The specialists' work goes out first, and then the objectives, the dearest first.
    `before` has where each unit was sent last turn.
    """
    view = stakes.view
    free = [k for k, unit in view.units.items() if unit.side == side and takes_ground(view, k)]
    errands = [*_rescues(stakes, side), *_bridges(stakes, side)]
    errands += [] if stakes.is_last_turn else _objectives(stakes, side)
    errands += [survey] if survey else []
    given = {}
    for errand in sorted(errands, key=lambda errand: (errand.is_objective, -errand.points)):
        bids = {k: fit * _promise(stakes, k, errand) for k in free if (fit := errand.suits(k))}
        for unit_id in (k for k in bids if before.get(k) == errand.hex):
            bids[unit_id] *= 1 + stakes.doctrine.loyalty
        if bids and bids[best := max(bids, key=bids.__getitem__)] > _WORTH_SENDING:
            given[best] = errand
            # A passenger and its transport go to one place.
            taken = (best, view.units[best].aboard, *view.field.passengers(best))
            free = [unit_id for unit_id in free if unit_id not in taken]
    return given


def last_chance(stakes: Stakes, view: View, unit_id: str) -> Errand | None:
    """On the last turn nothing is handed out: each unit makes for the best that is still open."""
    unit, phases, bids = view.units[unit_id], stakes.phases_left(unit_id) + 1, {}
    for hex_, points in stakes.objectives[unit.side].items():
        friends = [k for k in _holders(stakes, view, hex_) if view.units[k].side == unit.side]
        if set(friends) - {unit_id} or _is_left_to_a_neighbour(stakes, view, unit_id, hex_):
            has_room = not excess_with(view.field, unit_id, hex_)
            points *= _SPARE * has_room * stakes.is_still_under_fire(unit.side)
        errand = Errand(hex_, points, _to_hold(stakes, hex_), _anyone, is_objective=True)
        promise = way_to(stakes, unit_id, errand).promise(view.field.hex(unit_id), phases)
        bids[errand] = promise * open_points(stakes, view, unit.side, errand)
    best = max(bids, key=bids.__getitem__, default=None)
    return best if best and bids[best] > stakes.habits(unit_id).inertia else None


def _is_left_to_a_neighbour(stakes: Stakes, view: View, unit_id: str, hex_: Hex) -> bool:
    """Or every unit within two moves would give up its shot to make for the same hex."""
    field, side = view.field, view.units[unit_id].side
    if hex_.distance(field.hex(unit_id)) <= 1 or not stakes.phases_left(unit_id):
        return False

    def is_free(friend: str) -> bool:
        at, price = field.hex(friend), stakes.price(friend)
        is_needed = at in stakes.objectives[side] and len(field.stacks[at]) == 1
        is_across = not price.crossing or at in price.far_bank
        return is_across and not is_needed and stakes.phases_left(friend) > 0

    return any(is_free(k) for k in field.near(hex_, 1) if field.units[k].side == side)


def open_points(stakes: Stakes, view: View, side: str, errand: Errand) -> float:
    """An errand's points, less those that enemies in its hex are likely to keep."""
    if not (errand.is_objective and (side, errand.hex) in stakes.tables.to_be_cleared):
        return errand.points
    rivals = sum(view.units[k].side != side for k in _holders(stakes, view, errand.hex))
    turns = min(max(0, view.last_turn - view.time.turn), len(_STILL_HELD) - 1)
    return errand.points * _STILL_HELD[turns] ** (min(rivals, 1) if turns else rivals)


def _holders(stakes: Stakes, view: View, hex_: Hex) -> list[str]:
    return [unit_id for unit_id in view.field.near(hex_) if not stakes.is_doomed(unit_id)]


def _to_hold(stakes: Stakes, hex_: Hex) -> str:
    return f"hold {stakes.tables.objective_names[hex_]}"


def _anyone(unit_id: str) -> float:
    return 1


def way_to(stakes: Stakes, unit_id: str, errand: Errand) -> March:
    return unopposed(stakes.going[unit_id], frozenset([errand.hex]))


def _promise(stakes: Stakes, unit_id: str, errand: Errand) -> float:
    view, phases = stakes.view, stakes.phases_left(unit_id) + 1
    unit = view.units[unit_id]
    if stakes.is_doomed(unit_id) or (unit.mud and unit.hex != errand.hex):
        return 0
    ways = [way_to(stakes, k, errand) for k in (unit_id, unit.aboard) if k]
    if unit.hex:
        promise = max(way.promise(unit.hex, phases) for way in ways)
    else:
        starts = stakes.tables.arrays.indices(stakes.zones[unit_id])
        promise = ways[0].promises(stakes.tables.arrays, phases)[starts].max(initial=0)
    is_posted = unit.on_ground and unit.hex in stakes.objectives[unit.side]
    return (
        promise
        if unit.hex == errand.hex
        else promise * stakes.habits(unit_id).possession ** (1 + is_posted)
    )


def _objectives(stakes: Stakes, side: str) -> Iterator[Errand]:
    view = stakes.view
    is_late = view.last_turn - view.time.turn < _LAST_TURNS

    def suits(unit_id: str) -> float:
        """A cheap, tough unit, whose gun is not needed elsewhere."""
        card = view.field.card(unit_id)
        if stakes.is_support(unit_id) and not is_late:
            return 0
        toughness = min(1, card.defence[0] / 5) / (1 + card.cost / 60)
        return stakes.habits(unit_id).holder * toughness * (_SPARED if card.has("winch") else 1)

    for hex_, points in stakes.objectives[side].items():
        for share in (1, stakes.doctrine.seconds):
            yield Errand(hex_, share * points, _to_hold(stakes, hex_), suits, is_objective=True)


def _rescues(stakes: Stakes, side: str) -> Iterator[Errand]:
    field = stakes.view.field

    def suits(begun_by: str | None, unit_id: str) -> float:
        card = field.card(unit_id)
        return unit_id == begun_by or (card.has("winch") or card.has("recovery")) / 2

    for unit_id, unit in field.units.items():
        is_own = unit.side == side and unit.in_play
        if is_own and unit.mud and unit.mud.stuck and stakes.in_the_mud(unit_id, True):
            points = _SAVED * stakes.price(unit_id).crossing
            purpose = f"pull {field.name(unit_id)} out"
            yield Errand(field.hex(unit_id), points, purpose, partial(suits, unit.mud.helper))


def survey(stakes: Stakes, side: str, route: Callable[[str], March]) -> Errand | None:
    """For engineers on foot, since a vehicle would overstack the hex."""
    view, field, ford = stakes.view, stakes.view.field, stakes.view.ground.ford

    def suits(unit_id: str) -> float:
        return field.card(unit_id).has("surveying") and field.card(unit_id).is_soldier

    surveyors = [k for k, u in view.units.items() if u.side == side and u.in_play and suits(k)]
    if not (ford and surveyors):
        return None
    riding, here = Counter[Hex](), field.hex(surveyors[0])
    for unit_id in stakes.to_drive_across(side):
        step = first_crossing(view, route(unit_id).path(field.hex(unit_id)))
        is_ford = step and Hexside.between(*step) in view.board.fords - view.ground.fascines
        if (
            step
            and is_ford
            and step[0].distance(here) <= step[0].distance(field.hex(unit_id)) + _HEAD_START
        ):
            riding[step[0]] += round(stakes.price(unit_id).crossing)
    if not riding:
        return None

    def shelter(hex_: Hex) -> float:
        """The engineers must live there until the tanks have come."""
        enemies = sum(field.units[k].side != side for k in field.near(hex_, 2))
        return weights.UNDER_GUNS**enemies

    # It would never arrive if it changed its mind with every phase.
    hex_ = max(riding, key=lambda h: riding[h] * shelter(h) / (1 + h.distance(here)) ** 2)
    alone, helped = (min(stuck_odds(ford, view.ground.base.stream_roll, s)) for s in (False, True))
    purpose = f"survey the ford at {view.board.label(hex_)}"
    return Errand(hex_, float(alone - helped) * riding.total() * shelter(hex_), purpose, suits)


def _bridges(stakes: Stakes, side: str) -> Iterator[Errand]:
    """Engineers can blow a bridge. A vehicle in its mouth blocks it, but must have cover there."""
    view, field = stakes.view, stakes.view.field
    coming = [
        k
        for k, unit in view.units.items()
        if unit.side != side and field.card(k).is_vehicle and not (unit.destroyed or unit.is_stuck)
        if stakes.must_cross(k)
    ]
    if not coming:
        return

    def suits(mouth: Hex, unit_id: str) -> float:
        card, arrays = field.card(unit_id), stakes.tables.arrays
        can_block = card.is_vehicle and arrays.has_cover.item(arrays.index[mouth])
        return card.has("demolition") or can_block * min(1, card.defence[0] / 8) ** 2

    bridges = sorted(view.board.sides["bridge"])
    points = weights.BLOCKED * sum(stakes.price(k).crossing for k in coming) / max(1, len(bridges))
    for mouth in (h for bridge in bridges for h in bridge if h in stakes.price(coming[0]).far_bank):
        yield Errand(mouth, points, "block the bridge", partial(suits, mouth))
