"""One side's reading of a phase: where the enemy is and will be, and who fires next."""

from collections import defaultdict
from functools import cached_property
from random import Random

from hexaid.ai.computer import forecast, weights
from hexaid.ai.computer.firefight import Firefight, Foe
from hexaid.ai.computer.guards import Guards
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.marches import first_crossing
from hexaid.ai.computer.plans import TurnPlan
from hexaid.ai.computer.sight_chances import eyes
from hexaid.ai.computer.stakes import Stakes
from hexaid.game.arrivals import is_off_the_map
from hexaid.geometry.hexes import Hex

_SAFE = 5
"""In hexes."""


class Situation:
    def __init__(self, stakes: Stakes, plan: TurnPlan, chance: Random) -> None:
        view = stakes.view
        assert view.side
        self.view, self.side, self.stakes, self.plan = view, view.side, stakes, plan
        self.tables, self._chance = stakes.tables, chance
        self.enemy = next(side for side in view.scenario.sides if side != view.side)
        self.own = [k for k, u in view.units.items() if u.side == self.side and not u.destroyed]

    @cached_property
    def is_awaiting(self) -> bool:
        """Whether the side has units that are still to arrive."""
        return any(is_off_the_map(self.view, unit_id) for unit_id in self.own)

    @cached_property
    def guards(self) -> Guards:
        return Guards(self.stakes, self.side)

    @cached_property
    def off_the_ground(self) -> list[str]:
        """The enemy's aircraft and exposed passengers."""
        return [
            k for k in self.view.field.targets_of(self.side) if not self.view.units[k].on_ground
        ]

    @cached_property
    def now(self) -> Firefight:
        view, field = self.view, self.view.field
        foes = [self._foe(k, field.hex(k)) for k in field.enemies_of(self.side)]
        fight = Firefight(self.tables, eyes(self.tables, view.ground.cloud, view.hazes), foes)
        for unit_id in (k for k in self.own if view.units[k].on_ground):
            fight.add_target(field.hex(unit_id), self.stakes.worth[unit_id])
        return fight

    @cached_property
    def outlook(self) -> list[tuple[float, Firefight]]:
        """The fights to come, each with its weight: in this smoke, and once it has gone."""
        view = self.view
        if self.stakes.is_last_turn:
            return []
        if not view.ground.cloud and view.phase:  # The fight is joined, and will go on as it is.
            return [(1, self.now)]
        foes = [self._foe(k, hex_)._replace(facing=None) for k, hex_ in self._foreseen]
        cloud, decoys = view.ground.cloud, weights.IN_VIEW * sum(map(self.stakes.upkeep, self.own))
        skies = [(0.5, cloud), (0.5, None)] if cloud and cloud.stage == "full" else [(1.0, None)]
        return [
            (weight, Firefight(self.tables, eyes(self.tables, sky, view.hazes), foes, decoys))
            for weight, sky in skies
        ]

    @cached_property
    def ambushes(self) -> dict[Hex, list[tuple[Kind, Hex, float]]]:
        """The enemy's crossings that each hex is next to: who comes, from where, for what."""
        stakes, board = self.stakes, self.view.board
        found = defaultdict(list)
        for unit_id, hex_ in self._foreseen if self.stakes.moves_after[self.enemy] else ():
            if stakes.must_cross(unit_id) and not self.view.units[unit_id].is_stuck:
                step = first_crossing(self.view, stakes.to_far_bank(unit_id).path(hex_))
                kind, prize = Kind.of(self.view.units[unit_id]), stakes.price(unit_id).crossing
                for post in board.near(step[0], 1) if step else ():
                    if step and post.distance(step[1]) <= 1:
                        found[post].append((kind, step[0], prize))
        return dict(found)

    def overrun(self, hex_: Hex) -> float:
        """From 0 to 1, as the enemy's advance comes nearer to a hex than a safe distance."""
        if not self.stakes.moves_after[self.enemy]:
            return 0
        nearest = min((hex_.distance(at) for _, at in self._foreseen), default=_SAFE)
        return max(0, 1 - nearest / _SAFE)

    @cached_property
    def _foreseen(self) -> list[tuple[str, Hex]]:
        return list(forecast.expected_enemies(self.stakes, self.enemy, self._chance))

    @cached_property
    def bottlenecks(self) -> dict[Hex, float]:
        """Each end of the crossings that the side's vehicles are making for, and their prizes."""
        view, found = self.view, defaultdict[Hex, float](float)
        for unit_id in self.stakes.to_drive_across(self.side):
            step = first_crossing(view, self.plan.routes[unit_id].path(view.field.hex(unit_id)))
            for hex_ in step or ():
                found[hex_] += self.stakes.price(unit_id).crossing
        return dict(found)

    @cached_property
    def fires_next(self) -> bool:
        """Whether the side's units can fire this turn from where this phase leaves them."""
        return self.stakes.comes_first(self.side, "assault", before="casualties")

    @cached_property
    def exposure(self) -> float:
        """How surely the enemy fires at a unit where this phase leaves it."""
        if self.stakes.comes_first(self.enemy, "assault", before="casualties"):
            return 1
        return 0.3 if self.stakes.moves_after[self.side] else 0

    def _foe(self, unit_id: str, hex_: Hex) -> Foe:
        stakes, unit = self.stakes, self.view.units[unit_id]
        moves_first = stakes.comes_first(self.enemy, "movement", before="assault")
        can_turn = moves_first and not (unit.disrupted or unit.mud)
        is_heard = "travel" in unit.this_turn or (stakes.must_cross(unit_id) and not unit.is_stuck)
        worth = 0 if stakes.is_doomed(unit_id) else stakes.worth[unit_id]
        return Foe(unit_id, Kind.of(unit), hex_, worth, None if can_turn else unit.facing, is_heard)
