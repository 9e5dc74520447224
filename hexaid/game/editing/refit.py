"""Carrying a game over to its edited scenario. What stands on a sheet moves with the sheet."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from hexaid.board.arrangement import Lie
from hexaid.board.board import Board
from hexaid.game.deployment import first_facing
from hexaid.game.pending import DefenceChoice, VictimChoice
from hexaid.game.scenario import Scenario
from hexaid.game.state import State
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.clock import Time
from hexaid.model.sketches import Sketch
from hexaid.model.units import Unit
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.smoke import FileEdge, Smoke, SmokeState, edge_files
from hexaid.schema import Frozen

Carry = Callable[[Hex | None], Hex | None]
"""Where a hex of the old table is on the new one, if it is there."""


def refit(state: State, scenario: Scenario) -> State:
    old, new = state.scenario.board, scenario.board
    is_same_table = old.arrangement.lies == new.arrangement.lies

    def carry(hex_: Hex | None) -> Hex | None:
        return hex_ if is_same_table or not hex_ else _carried(hex_, old, new)

    options = tuple(name for name in state.options if name in scenario.options)
    after = state.replace(
        scenario=scenario,
        options=options,
        units=dict(_units(state, scenario, options, carry)),
        masks=tuple((spot, side) for hex_, side in state.masks if (spot := carry(hex_))),
        markers=tuple(
            marker.replace(hexside=side)
            for marker in state.markers
            if (side := _side(marker.hexside, carry))
        ),
        mud_markers=tuple(
            marker.replace(hex=carry(marker.hex), across=carry(marker.across))
            for marker in state.mud_markers
            if _side(Hexside(marker.hex, marker.across), carry)
            if marker.card in scenario.kinds and scenario.part(Ford)
        ),
        smoke_screens=tuple(filter(None, map(carry, state.smoke_screens))),
        plans=state.plans.replace(
            destinations={k: to for k, h in state.plans.destinations.items() if (to := carry(h))}
        ),
        rulings={k: state.rulings.get(k, r.default) for k, r in scenario.switches.items()},
        sketches=tuple(state.sketches if is_same_table else _sketches(state, carry)),
        parts={name: _part(state, scenario, name, carry) for name in scenario.parts},
    )
    after = after.replace(time=_same_moment(state, after))
    after = after.replace(units={k: _settled(after, k) for k in after.units})
    if is_same_table and after.units == state.units:
        return after.replace(units=state.units)
    # A move or a choice that is under way may have lost its unit or its hex.
    is_stale = isinstance(after.pending, DefenceChoice | VictimChoice)
    return after.replace(moving=None, pending=None if is_stale else after.pending)


def _same_moment(before: State, after: State) -> Time:
    """Aircraft and obstacles bring phases and steps of their own, which may have come or gone."""
    is_set_up = before.mode == "set-up"
    old: Sequence[object] = before.set_up_steps if is_set_up else before.phases
    new: Sequence[object] = after.set_up_steps if is_set_up else after.phases
    if len(old) == len(new) or before.mode == "aid":
        return before.time
    kept = (new.index(step) for step in old[before.time.phase :] if step in new)
    return before.time.replace(phase=next(kept, len(new) - (not is_set_up)))


def _carried(hex_: Hex, old: Board, new: Board) -> Hex | None:
    now = {_identity(lie): lie for lie in new.arrangement.lies}
    for was in old.arrangement.lies:
        if was.has(hex_) and (lie := now.get(_identity(was))):
            spot = lie.on_table(was.on_sheet(hex_))
            if lie.has(spot):
                return spot
    return None


def _identity(lie: Lie) -> tuple[object, ...]:
    """What a sheet keeps when it is moved or resized."""
    shape = lie.slot.shape
    return lie.slot.letter, shape.grid, shape.has_halves, shape.shifts_odd


def _side(side: Hexside | None, carry: Carry) -> Hexside | None:
    one, other = map(carry, side or (None, None))
    return Hexside.between(one, other) if one and other and one.distance(other) == 1 else None


def _sketches(state: State, carry: Carry) -> Iterator[Sketch]:
    """Each point goes to the middle of its hex's new place."""
    for sketch in state.sketches:
        if spots := [spot for point in sketch.points if (spot := carry(Hex.containing(point)))]:
            yield sketch.replace(points=tuple(spot.centre for spot in spots))


def _units(
    state: State, scenario: Scenario, options: tuple[str, ...], carry: Carry
) -> Iterator[tuple[str, Unit]]:
    mustered = scenario.muster(options)

    def id_now(unit_id: str | None) -> str | None:
        """The first of its kind gains a number when a second comes, and loses it again."""
        names = (unit_id, f"{unit_id}-1", unit_id.removesuffix("-1")) if unit_id else ()
        return next((name for name in names if name in mustered), None)

    veterans = {id_now(k): unit for k, unit in state.units.items()}
    for unit_id, fresh in mustered.items():
        unit = _as_it_now_begins(state, scenario, veterans.get(unit_id, fresh), fresh)
        hex_, mud = carry(unit.hex), unit.mud
        if mud and unit.hex and _side(Hexside(unit.hex, mud.across), carry) and scenario.part(Ford):
            mud = mud.replace(across=carry(mud.across), helper=id_now(mud.helper))
        else:
            mud = None
        aboard, barred = id_now(unit.aboard) if hex_ else None, _side(unit.barred, carry)
        side = _side(unit.hexside, carry) if fresh.layer == "obstacle" else None
        unit = unit.replace(layer=fresh.layer, hexside=side, occupant=id_now(unit.occupant))
        yield unit_id, unit.replace(hex=hex_, mud=mud, aboard=aboard, barred=barred)


def _as_it_now_begins(state: State, scenario: Scenario, unit: Unit, fresh: Unit) -> Unit:
    """Follow a change in how its side hides, or in its card's first marks.

    Once play has begun, a unit that has been put on the table is not hidden or marked again.
    """
    side, card = state.scenario.sides.get(unit.side), state.scenario.cards.get(unit.card)
    is_new = state.mode in ("aid", "set-up") or unit.is_waiting
    if side and side.hides != scenario.sides[fresh.side].hides and (is_new or not fresh.hidden):
        unit = unit.replace(hidden=fresh.hidden)
    if card and card.marked != fresh.marks and is_new:
        kept = (mark for mark in unit.marks if mark not in card.marked)
        unit = unit.replace(marks=tuple(dict.fromkeys((*kept, *fresh.marks))))
    return unit


def _settled(state: State, unit_id: str) -> Unit:
    """A card may have changed between soldier and vehicle."""
    unit, card = state.units[unit_id], state.field.card
    if card(unit_id).is_vehicle:
        facing = unit.facing or (first_facing(state, unit_id) if unit.hex else None)
        return unit.replace(aboard=None, facing=facing)
    is_rider = unit.aboard and card(unit.aboard).is_vehicle and card(unit_id).is_soldier
    aboard = unit.aboard if is_rider else None
    return unit.replace(aboard=aboard, facing=None, damaged=False, mud=None)


def _part(state: State, scenario: Scenario, name: str, carry: Carry) -> Frozen:
    spec = scenario.parts[name]
    now: Any = state.parts.get(name) or spec.start()
    if not (isinstance(spec, Smoke) or spec.fits(now)):
        return cast(Frozen, spec.start())  # Its row or its stage has been edited away.
    if not (isinstance(spec, Smoke) and isinstance(now, SmokeState)):
        return cast(Frozen, now)
    edge = {}
    for file in (file for file in edge_files(scenario.board) if file in now.edge and not spec.area):
        if face := now.edge[file].face:
            edge[file] = FileEdge(depth=spec.edge_depths[face - 1], face=face)
        elif now.edge[file].depth in spec.edge_depths:
            edge[file] = now.edge[file]
    density = {spot: face for hex_, face in now.density.items() if (spot := carry(hex_))}
    return now.replace(edge=edge, density=density)
