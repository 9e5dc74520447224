"""The best way to a goal from every hex, over many phases: by the bridge, or by which ford."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from heapq import heappop, heappush
from itertools import pairwise
from math import exp, inf, log
from typing import NamedTuple

import numpy as np

from hexaid.ai.computer import weights
from hexaid.ai.computer.combat_tables import CombatTables
from hexaid.ai.computer.hex_arrays import HexArrays, Numbers
from hexaid.board.areas import hexes_of
from hexaid.dice.odds import pass_chance
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.movement import Route
from hexaid.rules.hex_game.mud import stuck_odds
from hexaid.rules.hex_game.steps import Barred, Mover, Pace, Step, plan_step
from hexaid.rules.parts.smoke import Cloud, Stage

_ANYWHERE = Hex(0, 0), Hex(1, 0)
_UNDER_WAY = Pace(bonus_used=True, in_gear=False)


class Marcher(NamedTuple):
    """A unit as it gets about over many phases, when it is not disrupted."""

    mover: Mover
    phases_a_move: int = 1
    """A gun that can only relocate moves in every other phase."""

    @classmethod
    def of(cls, view: View, unit_id: str) -> "Marcher":
        unit, card = view.units[unit_id], view.field.card(unit_id)
        speed = max(0, card.speed - view.scenario.rules.damaged_speed_loss * unit.damaged)
        speed = speed or int("least-speed" in card.effects)
        mover = Mover(
            "",
            unit.side,
            card.is_vehicle,
            speed or card.amount("assault-speed"),
            is_tracked=card.has("tracked"),
            footing=card.footing,
        )
        return cls(mover, 1 if speed else 2)


class Leg(NamedTuple):
    """The rest of the way from a hex."""

    toll: float
    """Minus the logarithm of the share of the prize that is left after its delays and risks."""
    phases: float
    onward: Hex | None

    def promise(self, phases_left: float) -> float:
        """The share of the prize that a unit can count on from here."""
        if not self.onward:
            return 1
        if phases_left <= 0:
            return 0
        lateness = (self.phases - phases_left - 0.4) / (0.15 + 0.2 * self.phases)
        return exp(-self.toll) / (1 + exp(min(lateness, 50)))


_ARRIVED, _NO_WAY = Leg(0, 0, None), Leg(inf, 1, None)


class March(dict[Hex, Leg]):
    """It leaves out the hexes from which there is no way."""

    _legs: Numbers | None = None

    @cached_property
    def _promises(self) -> dict[float, Numbers]:
        return {}

    def promise(self, hex_: Hex, phases_left: float) -> float:
        return leg.promise(phases_left) if (leg := self.get(hex_)) else 0

    def promises(self, arrays: HexArrays, phases_left: float) -> Numbers:
        """The `promise` of every hex. The march must be complete."""
        if phases_left not in self._promises:
            if self._legs is None:
                self._legs = np.array([self.get(h, _NO_WAY)[:2] for h in arrays.hexes], float).T
            toll, phases = self._legs
            lateness = (phases - phases_left - 0.4) / (0.15 + 0.2 * phases)
            shares = np.exp(-toll) / (1 + np.exp(np.minimum(lateness, 50))) * (phases_left > 0)
            self._promises[phases_left] = np.where(toll + phases == 0, 1.0, shares)
        return self._promises[phases_left]

    def path(self, start: Hex) -> list[Hex]:
        hexes = [start]
        while (leg := self.get(hexes[-1])) and leg.onward:
            hexes.append(leg.onward)
        return hexes


class MarchTerms(NamedTuple):
    """All that decides how long the steps take."""

    tables: CombatTables
    marcher: Marcher
    stage: Stage | None
    fascines: frozenset[Hexside]

    @classmethod
    def of(cls, view: View, tables: CombatTables, unit_id: str) -> "MarchTerms":
        marcher = Marcher.of(view, unit_id)
        stage = view.ground.cloud.stage if view.ground.cloud and marcher.mover.is_vehicle else None
        return cls(
            tables,
            marcher,
            stage,
            view.ground.fascines if marcher.mover.is_tracked else frozenset(),
        )

    def surveyed(self, hexes: frozenset[Hex]) -> "MarchTerms":
        return self._replace(
            marcher=self.marcher._replace(mover=replace(self.marcher.mover, surveyed=hexes))
        )


class _Stride(NamedTuple):
    origin: Hex
    phases: float
    risk: float
    """As a toll."""


def march(
    going: MarchTerms, goal: frozenset[Hex], delay: float, tolls: Mapping[Hex, float] | None = None
) -> March:
    """Dijkstra's search, backwards. `delay` is a phase's toll; `tolls` are for entering hexes."""
    overland, fords = _overland(going.surveyed(frozenset())[:3]), _fords(going)
    found, tolls = March(dict.fromkeys(goal, _ARRIVED)), tolls or {}
    queue = [(0.0, 0.0, hex_) for hex_ in rim(going.tables, goal)]
    while queue:
        toll, phases, here = heappop(queue)
        if toll > found[here].toll:
            continue
        toll += tolls.get(here, 0)
        for origin, more, risk in overland[here] + fords.get(here, []):
            total, known = toll + risk + delay * more, found.get(origin)
            if known is None or total < known.toll:
                found[origin] = Leg(total, phases + more, here)
                heappush(queue, (total, phases + more, origin))
    return found


@lru_cache(maxsize=64)
def rim(tables: CombatTables, goal: frozenset[Hex]) -> list[Hex]:
    return sorted(hex_ for hex_ in goal if not goal.issuperset(tables.board.near(hex_, 1)))


@lru_cache(maxsize=450)
def unopposed(going: MarchTerms, goal: frozenset[Hex]) -> March:
    return march(going, goal, weights.DELAY)


def first_crossing(view: View, path: list[Hex]) -> tuple[Hex, Hex] | None:
    """The step of a path that crosses the stream."""
    stream = view.board.sides["stream"]
    return next((step for step in pairwise(path) if Hexside.between(*step) in stream), None)


@lru_cache(maxsize=64)
def _overland(key: tuple[CombatTables, Marcher, Stage | None]) -> dict[Hex, list[_Stride]]:
    """The ways into each hex, other than by a ford."""
    going, board = MarchTerms(*key, frozenset()), key[0].board
    sides = {side for hex_ in board.terrain for side in board.sides_of(hex_)} - board.fords
    return {hex_: [] for hex_ in board.terrain} | _strides(going, sides)


@lru_cache(maxsize=256)
def _fords(going: MarchTerms) -> dict[Hex, list[_Stride]]:
    board = going.tables.board
    return _strides(going, (side for side in board.fords if side.a in board and side.b in board))


def _strides(going: MarchTerms, sides: Iterable[Hexside]) -> dict[Hex, list[_Stride]]:
    cloud = _least_cloud(going.tables, going.stage)
    ground = replace(going.tables.bare, cloud=cloud, fascines=going.fascines)
    found: dict[Hex, list[_Stride]] = {}
    tolls = cache(partial(_toll, ground, going.marcher))
    for side in sorted(sides):
        for origin, target in (side, side[::-1]):
            step = plan_step(ground, going.marcher.mover, _UNDER_WAY, origin, target)
            if not isinstance(step, Barred) and (toll := tolls(Step._make(_ANYWHERE + step[2:]))):
                found.setdefault(target, []).append(_Stride(origin, *toll))
    return found


def _toll(ground: Ground, marcher: Marcher, step: Step) -> tuple[float, float] | None:
    """The time and the risk of a step, wherever it is."""
    mover = marcher.mover
    if not (chance := float(Route(mover, step.origin, (step,)).chance)):
        return None
    delay = step.smoke_penalty * (1 - float(pass_chance(step.smoke.needs))) if step.smoke else 0
    is_paved = mover.is_vehicle and step.going in ("road", "bridge")
    points = mover.speed + ground.base.road_bonus * is_paved
    moves = min(1, (step.cost + delay) / points) + 1 / chance - 1
    risk = 0.0
    for ford in (hazard for hazard in step.hazards if hazard.kind == "ford" and ground.ford):
        assert ground.ford
        stuck = min(stuck_odds(ground.ford, ground.base.stream_roll, ford.surveyed))
        risk = -log(1 - float(stuck))
    return moves * marcher.phases_a_move, risk


@lru_cache(maxsize=16)
def _least_cloud(tables: CombatTables, stage: Stage | None) -> Cloud | None:
    """The smoke that is there whatever its edge, so that one set of tables serves every game."""
    if (smoke := tables.bare.smoke) and smoke.area:
        return stage and tables.cloud(
            stage, hexes_of(tables.scenario.areas[smoke.area], tables.board)
        )
    north = tables.board.north_bank
    return stage and tables.cloud(stage, north.union(*(tables.board.near(h, 1) for h in north)))
