"""What the board asks of a kind of unit at each hexside, whatever the smoke and its move so far."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from hexaid.board.board import Board
from hexaid.board.terrain import Going
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.abilities import GroundChange
from hexaid.model.cards import Footing

_MOST_KEPT = 1500
"""Hexes whose exits are kept for one gait, so that roaming a huge board takes no more memory."""


class Hazard(NamedTuple):
    """A roll on the way into a hex."""

    kind: Literal["smoke", "mines", "ford", "stream", "hedge", "terrain", "obstacle"]
    name: str
    needs: int
    surveyed: bool = False


class Obstruction(NamedTuple):
    """An obstacle's roll: at a hexside, on the way into a hex, or for mines on the way out."""

    where: Hex | Hexside
    hazard: Hazard


class Gait(NamedTuple):
    """All that a crossing depends on, beside the board."""

    is_vehicle: bool
    barred_stream: str | None
    """The name of the stream, if it may not be crossed even by a bridge."""
    stream_factor: int
    wading: Hazard | None
    fascines: frozenset[Hexside]
    """The fords where it need not wade."""
    hedge_roll: int
    footing: Footing
    obstructions: frozenset[Obstruction]
    out_of_play: frozenset[Hex]


@dataclass(frozen=True, eq=False)
class Crossing:
    """Crossings that are alike are one object, so they are quick to look up."""

    going: str
    on_road: bool
    base_cost: int
    factor: int
    hazards: tuple[Hazard, ...]
    abilities: tuple[str, ...] = ()
    """Those that make it other than it is for most units."""


_crossing = cache(Crossing)

ROAD = _crossing("road", True, 1, 1, ())
"""No crossing is cheaper."""


class Closed(NamedTuple):
    why: str
    """It follows the unit's name."""
    is_stream: bool = False


def going_for(board: Board, is_vehicle: bool, footing: Footing, terrain: str) -> tuple[Going, str]:
    """What it takes for a kind of unit to enter a terrain, and any ability that has changed it."""
    going = board.table[terrain].vehicle if is_vehicle else board.table[terrain].soldier
    if not footing.changes:
        return going, ""
    by, change = _change(footing, terrain) or _change(footing, "elsewhere") or ("", GroundChange())
    roll = None if change.roll == "none" else change.roll or going.roll
    return Going(cost=change.cost or going.cost, roll=roll, entry=change.entry or going.entry), by


def can_stand(board: Board, is_vehicle: bool, footing: Footing, hex_: Hex) -> bool:
    entry = going_for(board, is_vehicle, footing, board.terrain[hex_])[0].entry
    return entry == "open" or (entry == "road-only" and hex_ in board.paved)


def cross(board: Board, gait: Gait, origin: Hex, target: Hex) -> Crossing | Closed:
    side, terrain = Hexside.between(origin, target), board.terrain[target]
    going, by = going_for(board, gait.is_vehicle, gait.footing, terrain)
    since = f", as it has {by}" if by else ""
    if gait.barred_stream is not None and side in board.sides["stream"]:
        return Closed(f"may not cross the {gait.barred_stream}, even by a bridge", is_stream=True)
    if target in gait.out_of_play:
        return Closed(f"cannot enter {board.label(target)}: half hexes are out of play")
    if going.entry == "barred":
        return Closed(f"cannot enter the {terrain} in {board.label(target)}{since}")
    if side in board.road_links:
        way = _crossing("bridge", True, 1, 1, ()) if side in board.sides["bridge"] else ROAD
    elif going.entry == "road-only":
        return Closed(f"can enter the {terrain} in {board.label(target)} only along a road{since}")
    elif isinstance(overland := _overland(board, gait, side, terrain, going, by), Closed):
        return overland
    else:
        way = overland
    is_plain = not (gait.obstructions or gait.footing.roll_bonus)
    return way if is_plain else _with_obstacles_and_bonus(way, gait, origin, target)


def _overland(
    board: Board, gait: Gait, side: Hexside, terrain: str, going: Going, by: str
) -> Crossing | Closed:
    climbs = [Hazard("hedge", "hedge", gait.hedge_roll)] if side in board.sides["hedge"] else []
    for name, barrier in board.barriers.items():
        passage = barrier.vehicle if gait.is_vehicle else barrier.soldier
        if side in board.sides[name] and passage.entry == "barred":
            return Closed(f"cannot cross the {name} on {board.side_label(side)}")
        if side in board.sides[name] and passage.roll:
            climbs.append(Hazard("hedge", name, passage.roll))
    if not (is_ford := side in board.fords) and not climbs:
        return _into(terrain, going.cost, going.roll, by)
    wading, wader = gait.wading if is_ford and side not in gait.fascines else None, ""
    if is_ford and (found := _change(gait.footing, "stream")):
        wader, change = found
        if change.entry in ("road-only", "barred"):
            return Closed(f"can cross the stream only by a bridge, as it has {wader}")
        if wading and change.roll:
            wading = None if change.roll == "none" else wading._replace(needs=change.roll)
    hazards = (
        wading,
        max(climbs, key=lambda climb: climb.needs, default=None),
        Hazard("terrain", terrain, going.roll) if going.roll else None,
    )
    factor, names = gait.stream_factor if is_ford else 1, dict.fromkeys(filter(None, (wader, by)))
    return _crossing(terrain, False, going.cost, factor, tuple(filter(None, hazards)), tuple(names))


@cache
def _into(terrain: str, cost: int, roll: int | None, by: str) -> Crossing:
    """Over a hexside with nothing on it."""
    hazards = (Hazard("terrain", terrain, roll),) if roll else ()
    return _crossing(terrain, False, cost, 1, hazards, (by,) if by else ())


def _with_obstacles_and_bonus(way: Crossing, gait: Gait, origin: Hex, target: Hex) -> Crossing:
    """Add the rolls of obstacles, which no road waives; then ease all the movement rolls."""
    side, footing = Hexside.between(origin, target), gait.footing
    mines = [h for where, h in gait.obstructions if h.kind == "mines" and where == origin]
    met = sorted(h for at, h in gait.obstructions if h.kind != "mines" and at in (side, target))
    rolls = [h._replace(needs=max(1, h.needs - footing.roll_bonus)) for h in (*way.hazards, *met)]
    names = (*way.abilities, footing.helped_by) if rolls and footing.roll_bonus else way.abilities
    return _crossing(way.going, way.on_road, way.base_cost, way.factor, (*mines, *rolls), names)


def _change(footing: Footing, ground: str) -> tuple[str, GroundChange] | None:
    return next(((by, change) for kind, by, change in footing.changes if kind == ground), None)


Exit = tuple[Hex, Crossing]


class Exits(dict[Hex, list[Exit]]):
    """The open ways out of each hex, roads first. They are found as they are asked for."""

    def __init__(self, board: Board, gait: Gait) -> None:
        self._board, self._gait = board, gait

    def __missing__(self, origin: Hex) -> list[Exit]:
        if len(self) >= _MOST_KEPT:
            self.clear()
        board = self._board
        ways = ((h, cross(board, self._gait, origin, h)) for h in origin.neighbours() if h in board)
        found = [(target, way) for target, way in ways if isinstance(way, Crossing)]
        self[origin] = found = sorted(found, key=lambda way: not way[1].on_road)
        return found


def exits(board: Board, gait: Gait) -> Exits:
    return _exits_by_gait(board)(gait)


@lru_cache(maxsize=2)
def _exits_by_gait(board: Board) -> Callable[[Gait], Exits]:
    return lru_cache(maxsize=24)(partial(Exits, board))
