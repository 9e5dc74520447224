"""What one step of movement costs, and which rolls it calls for."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.cards import Card, Footing
from hexaid.rules.hex_game.crossings import Closed, Crossing, Gait, Hazard, Obstruction, cross
from hexaid.rules.hex_game.ground import Ground


class Pace(NamedTuple):
    """How the phase's move has gone so far, with every roll passed."""

    cost: int = 0
    started: bool = False
    bonus_used: bool = False
    in_gear: bool = True
    """Every step has been along the road and clear of smoke."""


_AT_REST, _SURE_FOOTED = Pace(), Footing()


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
    too_dear: frozenset[tuple[Hex, Hex]] = frozenset()
    """The steps for which it could not pay a failed smoke roll in this phase."""
    mired_towards: Hex | None = None
    """It is in the mud, and its first step can only be to push on to here."""
    footing: Footing = _SURE_FOOTED
    obstructions: frozenset[Obstruction] = frozenset()
    reroll: str = ""
    """The ability by which it may re-roll one movement roll."""
    kept_from: frozenset[Hex] = frozenset()
    why_kept: str = ""
    """Why it may not enter those hexes. It follows the unit's name."""
    notes: tuple[str, ...] = ()
    """A sentence for each ability that its speed or its leave to move comes from."""
    by_hand: tuple[str, ...] = ()
    """Its abilities that hexaid does not know."""

    @classmethod
    def of(cls, card: Card, **rest: Any) -> "Mover":
        """With all that its card settles."""
        return cls(
            is_vehicle=card.is_vehicle,
            is_tracked=card.has("tracked"),
            high_gear=card.amount("road-speed"),
            footing=card.footing,
            by_hand=tuple(card.unplayed_abilities),
            **rest,
        )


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
    abilities: tuple[str, ...] = ()
    """Those that bear on its cost or its rolls."""

    @property
    def cost(self) -> int:
        return self.base_cost * self.factor - self.road_bonus


class Barred(NamedTuple):
    reason: str


class SmokeEffect(NamedTuple):
    """What the smoke does to a step into or out of it."""

    hazard: Hazard | None = None
    penalty: int = 0


class MoveAllowance(NamedTuple):
    """All that turns a crossing into a step, beside the pace and the smoke."""

    is_vehicle: bool
    speed: int
    high_gear: int
    road_bonus: int

    @classmethod
    def of(cls, ground: Ground, mover: Mover) -> "MoveAllowance":
        bonus = ground.base.road_bonus if mover.is_vehicle else 0
        return cls(mover.is_vehicle, mover.speed, mover.high_gear, bonus)

    def step(
        self, pace: Pace, origin: Hex, target: Hex, way: Crossing, smoke_effect: SmokeEffect
    ) -> Step:
        bonus = self.road_bonus if way.on_road and not pace.bonus_used else 0
        after = Pace(
            cost=pace.cost + way.base_cost * way.factor - bonus,
            started=True,
            bonus_used=pace.bonus_used or bonus > 0,
            in_gear=pace.in_gear and way.on_road and not smoke_effect.hazard and self.high_gear > 0,
        )
        return Step(
            origin=origin,
            target=target,
            going=way.going,
            base_cost=way.base_cost,
            factor=way.factor,
            road_bonus=bonus,
            allowance=self._allowance(pace, way, after),
            smoke=smoke_effect.hazard,
            smoke_penalty=smoke_effect.penalty,
            hazards=way.hazards,
            pace=after,
            abilities=way.abilities,
        )

    def _allowance(self, before: Pace, way: Crossing, after: Pace) -> int:
        if not self.speed:
            return -1  # Even a free road step is beyond a unit that cannot move at all.
        is_first_rough = (way.base_cost, way.factor, before.started) == (2, 1, False)
        if self.is_vehicle and self.speed == 1 and is_first_rough:
            return 2  # The whole phase buys a speed-1 vehicle one hex of rough going.
        return self.speed + (self.high_gear if after.in_gear else 0)


NO_SMOKE = SmokeEffect()


def plan_step(ground: Ground, mover: Mover, pace: Pace, origin: Hex, target: Hex) -> Step | Barred:
    """The step between two neighbouring hexes, whether or not the unit can pay for it."""
    pushing_on = mover.mired_towards is not None and pace == mover.pace
    gait = gait_of(ground, mover, origin in mover.surveyed, pushing_on)
    way = cross(ground.board, gait, origin, target)
    if not (isinstance(way, Closed) and way.is_stream):
        if mover.barred and mover.barred == Hexside.between(origin, target):
            return Barred(f"{mover.name} backed out of that ford this turn")
        if target in mover.full:
            return Barred(f"{ground.board.label(target)} is too full even to pass through")
        if target in mover.kept_from:
            return Barred(f"{mover.name} {mover.why_kept}")
    if isinstance(way, Closed):
        return Barred(f"{mover.name} {way.why}")
    if (origin, target) in mover.too_dear:
        return Barred(f"{mover.name} has lost its way in the smoke on that step in this phase")
    if pushing_on and target != mover.mired_towards:
        return Barred(f"{mover.name} is in the mud: it must back out, or push on across")
    smoky, smoke_effect = smoke_effect_on(ground, mover)
    is_smoky = origin in smoky or target in smoky
    return MoveAllowance.of(ground, mover).step(
        pace, origin, target, way, smoke_effect if is_smoky else NO_SMOKE
    )


def smoke_effect_on(ground: Ground, mover: Mover) -> tuple[frozenset[Hex], SmokeEffect]:
    """The hexes whose smoke hinders it, and how."""
    if not (mover.is_vehicle and ground.smoke and ground.cloud):
        return frozenset(), NO_SMOKE
    hazard = Hazard("smoke", "smoke", ground.cloud.thickness.move_roll)
    return ground.cloud.hexes, SmokeEffect(hazard, ground.smoke.move_penalty)


def gait_of(ground: Ground, mover: Mover, surveyed: bool = False, pushing_on: bool = False) -> Gait:
    ford = ground.ford
    return Gait(
        is_vehicle=mover.is_vehicle,
        barred_stream=ford.name if ford and mover.side in ford.barred_to else None,
        stream_factor=ground.base.stream_factor if mover.is_vehicle else 1,
        wading=_wading(ground, mover, surveyed, pushing_on),
        fascines=ground.fascines if mover.is_tracked else frozenset(),
        hedge_roll=ground.base.hedge_roll,
        footing=mover.footing,
        obstructions=mover.obstructions,
        out_of_play=ground.out_of_play,
    )


def _wading(ground: Ground, mover: Mover, surveyed: bool, pushing_on: bool) -> Hazard | None:
    needs, ford = ground.base.stream_roll, ground.ford
    if not mover.is_vehicle and ground.rulings["soldiers-roll-at-streams"] == "no":
        return None
    if not (mover.is_vehicle and ford):
        return Hazard("stream", "stream", needs)
    bonus = ford.surveying if surveyed else 0
    name, needs = ("push on", ford.push_on) if pushing_on else ("ford", needs)
    return Hazard("ford", name, needs - bonus, surveyed=bonus > 0)


def is_within(speed: int, step: Step, before: Pace, spent: int) -> bool:
    """Whether a move that has come to `spent` with this step is one that a lower speed allows."""
    is_first_rough = (step.base_cost, step.factor, before.started, spent) == (2, 1, False, 2)
    return spent <= speed or is_first_rough
