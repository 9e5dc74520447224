"""What one step of movement costs, and which rolls it calls for."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from hexaid.board.terrain import Going
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.cards import Card
from hexaid.rules.ground import Ground


class Pace(NamedTuple):
    """How the phase's move has gone so far, with every roll passed."""

    cost: int = 0
    started: bool = False
    bonus_used: bool = False
    in_gear: bool = True
    """Every step has been along the road and clear of smoke."""


_AT_REST = Pace()


@dataclass(frozen=True)
class Mover:
    """All that movement needs to know about a unit."""

    name: str
    side: str
    is_vehicle: bool
    speed: int
    high_gear: int = 0
    surveyed: frozenset[Hex] = frozenset()
    """Hexes where another unit's Surveying helps it to ford."""
    is_tracked: bool = False
    pace: Pace = _AT_REST
    """How far it has already come in this phase."""
    full: frozenset[Hex] = frozenset()
    """Hexes too crowded even to pass through."""
    barred: Hexside | None = None
    """The ford that it backed out of this turn."""
    mired_towards: Hex | None = None
    """It is in the mud, and its first step can only be to push on to here."""

    @classmethod
    def of(cls, card: Card, **rest: Any) -> "Mover":
        """With all that its card settles."""
        is_tracked, high_gear = card.type == "tracked", card.rating("High Gear")
        return cls(is_vehicle=card.is_vehicle, is_tracked=is_tracked, high_gear=high_gear, **rest)


class Hazard(NamedTuple):
    """A roll on the way into a hex."""

    kind: Literal["smoke", "ford", "stream", "hedge", "terrain"]
    name: str
    needs: int
    surveyed: bool = False


class Step(NamedTuple):
    origin: Hex
    target: Hex
    going: str
    """The terrain entered, or `road` or `bridge`."""
    base_cost: int
    factor: int
    """What fording multiplies the base cost by."""
    road_bonus: int
    allowance: int
    """The most that the unit may have spent once this step is paid for."""
    smoke: Hazard | None
    smoke_penalty: int
    hazards: tuple[Hazard, ...]
    """The rolls after the smoke's, in order. Failing one stops the unit."""
    pace: Pace
    """The move so far, this step included."""

    @property
    def cost(self) -> int:
        return self.base_cost * self.factor - self.road_bonus


class Barred(NamedTuple):
    reason: str


def plan_step(ground: Ground, mover: Mover, pace: Pace, origin: Hex, target: Hex) -> Step | Barred:
    """The step between two neighbouring hexes, whether or not the unit can pay for it."""
    board, base, side = ground.board, ground.base, Hexside.between(origin, target)
    terrain = board.terrain[target]
    going = board.table[terrain].vehicle if mover.is_vehicle else board.table[terrain].soldier
    on_road = side in board.road_links
    if barred := _barred(ground, mover, side, target, going):
        return barred
    pushing_on = mover.mired_towards is not None and pace == mover.pace
    if pushing_on and target != mover.mired_towards:
        return Barred(f"{mover.name} is in the mud: it must back out, or push on across")

    base_cost = 1 if on_road else going.cost
    factor = base.stream_factor if mover.is_vehicle and side in board.fords else 1
    bonus = base.road_bonus if mover.is_vehicle and on_road and not pace.bonus_used else 0
    smoke = _smoke_hazard(ground, origin, target) if mover.is_vehicle else None
    after = Pace(
        cost=pace.cost + base_cost * factor - bonus,
        started=True,
        bonus_used=pace.bonus_used or bonus > 0,
        in_gear=pace.in_gear and on_road and not smoke and mover.high_gear > 0,
    )
    allowance = mover.speed + (mover.high_gear if after.in_gear else 0)
    if mover.is_vehicle and (mover.speed, base_cost, factor, pace.started) == (1, 2, 1, False):
        allowance = 2  # The whole phase buys a speed-1 vehicle one hex of rough going.
    return Step(
        origin=origin,
        target=target,
        going=("bridge" if side in board.sides["bridge"] else "road") if on_road else terrain,
        base_cost=base_cost,
        factor=factor,
        road_bonus=bonus,
        # Even a free road step is beyond a unit that cannot move at all.
        allowance=allowance if mover.speed else -1,
        smoke=smoke,
        smoke_penalty=ground.smoke.move_penalty if ground.smoke and smoke else 0,
        hazards=() if on_road else _hazards(ground, mover, origin, target, going, pushing_on),
        pace=after,
    )


def _barred(ground: Ground, mover: Mover, side: Hexside, to: Hex, going: Going) -> Barred | None:
    board, ford = ground.board, ground.ford
    if ford and mover.side in ford.barred_to and side in board.sides["stream"]:
        return Barred(f"{mover.name} may not cross the {ford.name}, even by a bridge")
    if side == mover.barred:
        return Barred(f"{mover.name} backed out of that ford this turn")
    if to in mover.full:
        return Barred(f"{board.label(to)} is too full even to pass through")
    if going.entry == "barred":
        return Barred(f"{mover.name} cannot enter the {board.terrain[to]} in {board.label(to)}")
    if going.entry == "road-only" and side not in board.road_links:
        where = f"the {board.terrain[to]} in {board.label(to)}"
        return Barred(f"{mover.name} can enter {where} only along a road")
    return None


def _smoke_hazard(ground: Ground, origin: Hex, target: Hex) -> Hazard | None:
    cloud = ground.cloud
    if cloud and (origin in cloud.hexes or target in cloud.hexes):
        return Hazard("smoke", "smoke", cloud.thickness.move_roll)
    return None


def _hazards(
    ground: Ground, mover: Mover, origin: Hex, target: Hex, going: Going, pushing_on: bool
) -> tuple[Hazard, ...]:
    board, side = ground.board, Hexside.between(origin, target)
    hazards = []
    must_wade = side in board.fords and not (mover.is_tracked and side in ground.fascines)
    if must_wade and (stream := _stream_hazard(ground, mover, origin, pushing_on)):
        hazards.append(stream)
    if side in board.sides["hedge"]:
        hazards.append(Hazard("hedge", "hedge", ground.base.hedge_roll))
    if going.roll:
        hazards.append(Hazard("terrain", board.terrain[target], going.roll))
    return tuple(hazards)


def _stream_hazard(ground: Ground, mover: Mover, origin: Hex, pushing_on: bool) -> Hazard | None:
    needs, ford = ground.base.stream_roll, ground.ford
    if not mover.is_vehicle and ground.rulings["soldiers-roll-at-streams"] == "no":
        return None
    if not (mover.is_vehicle and ford):
        return Hazard("stream", "stream", needs)
    bonus = ford.surveying if origin in mover.surveyed else 0
    name, needs = ("push on", ford.push_on) if pushing_on else ("ford", needs)
    return Hazard("ford", name, needs - bonus, surveyed=bonus > 0)
