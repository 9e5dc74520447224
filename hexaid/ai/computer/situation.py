"""One side's reading of a phase: where the enemy is and will be, and who fires next."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from hexaid.ai.computer import forecast
from hexaid.ai.computer.firefight import Firefight, Foe, Post, Threat
from hexaid.ai.computer.guards import Guards, halt_chance
from hexaid.ai.computer.hex_arrays import Numbers
from hexaid.ai.computer.kinds import Kind, is_lost
from hexaid.ai.computer.marches import first_crossing
from hexaid.ai.computer.plans import TurnPlan
from hexaid.ai.computer.replies import Replies
from hexaid.ai.computer.sight_chances import SightChances, eyes
from hexaid.ai.computer.stakes import Stakes
from hexaid.game import questions
from hexaid.game.arrivals import is_off_the_map
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.units import Unit
from hexaid.rules.parts.smoke import Cloud

T = TypeVar("T", bound=Threat)
_LOOK_AHEAD = 1, 2, 3
"""In phases."""
_SAFE = 5
"""In hexes."""


class Situation:
    def __init__(self, stakes: Stakes, plan: TurnPlan, salt: int) -> None:
        view = stakes.view
        assert view.side
        self.view, self.side, self.stakes, self.plan = view, view.side, stakes, plan
        self.tables, self.level, self._salt = stakes.tables, stakes.level, salt
        self.arrays, self.doctrine = self.tables.arrays, stakes.doctrine
        self.enemy = next(side for side in view.scenario.sides if side != view.side)
        self.own = [k for k, u in view.units.items() if u.side == self.side and not u.destroyed]
        self.ambush = LazyDict(self._ambush)
        """By kind: the prize that its defensive fire could hold up from each hex."""
        self._posts: dict[str, Post] = {}
        self._threats: list[Threat] = []
        self._followed: Mapping[str, Unit] = {}
        self.follow(view)

    # Where its own units are, or mean to be

    def follow(self, view: View) -> None:
        """Take in what has become of the units since it was last told."""
        before, self._followed = self._followed, view.units
        for unit_id, unit in view.units.items() if before is not view.units else ():
            if unit is before.get(unit_id):
                continue
            if unit.side == self.side:
                self.post(unit_id, unit.hex if unit.on_ground else None)
            elif before and "now" in vars(self) and is_lost(view, unit_id):
                self.now.worths[[foe.id == unit_id for foe in self.now.foes]] = 0

    def post(self, unit_id: str, hex_: Hex | None) -> None:
        """Count on a unit's being in a hex, when the others choose theirs."""
        unit = self._followed[unit_id]
        self._posts.pop(unit_id, None)
        if hex_:
            self._posts[unit_id] = Post(Kind.of(unit), hex_, self.stakes.worth[unit_id])
        for threat in self._threats:
            self._show(threat, unit_id)

    def _show(self, threat: Threat, unit_id: str) -> None:
        post = self._posts.get(unit_id)
        at = self.arrays.index[post.hex] if post else 0
        threat.draw(unit_id, post, at)
        if isinstance(threat, Firefight) and self.doctrine.overkill:
            has_fired = threat is vars(self).get("now") and self._followed[unit_id].has_attacked
            threat.aim(unit_id, None if has_fired else post, at)

    def _joined(self, threat: T) -> T:
        self._threats.append(threat)
        for unit_id in self._posts:
            self._show(threat, unit_id)
        return threat

    # The enemy's fire

    @cached_property
    def now(self) -> Firefight:
        view, field = self.view, self.view.field
        foes = [self._foe(k, field.hex(k)) for k in field.enemies_of(self.side)]
        sky = self._eyes(cloud := view.ground.cloud)
        if cloud and cloud.density and self.is_under_fire and self.level.weighs_replies:
            sky = SightChances(view.ground, self.arrays)  # The enemy fires through these same dice.
        return self._joined(Firefight(self.tables, sky, foes, self.doctrine))

    @cached_property
    def replies(self) -> Threat | None:
        """The fire of the enemy once it has moved, if it moves before it next fires."""
        is_next = self.enemy_moves_first if self.is_under_fire else not self.stakes.is_last_turn
        if not (self.level.weighs_replies and is_next and self.view.phase):
            return None
        foes = [f for f in self.now.foes if self.is_under_fire or not self.stakes.is_doomed(f.id)]
        moves = {foe.id: self._moves_of(foe.id) for foe in foes}
        sky = self._eyes(self.view.ground.cloud)
        return self._joined(Replies(self.tables, sky, foes, moves, self.doctrine.crowd))

    @cached_property
    def outlook(self) -> list[tuple[float, Firefight]]:
        """The fights to come, each with its weight: in this smoke, and once it has gone."""
        view, cloud, doctrine = self.view, self.view.ground.cloud, self.doctrine
        if self.stakes.is_last_turn:
            return []
        is_joined = not cloud and view.phase  # The fight will go on much as it is.
        smoky = 1 / (1 + doctrine.clearing) if cloud and cloud.stage == "full" else 0
        skies = [] if is_joined else [(smoky, cloud), (1 - smoky, None)]
        fights = [(weight, self._expected(sky, self._foreseen)) for weight, sky in skies if weight]
        for phases in _LOOK_AHEAD[: self.stakes.moves_after[self.enemy]] if doctrine.deep else ():
            if later := forecast.pressing_on(self.stakes, self._foreseen, phases, self._salt):
                fights.append((doctrine.deep / len(_LOOK_AHEAD), self._expected(None, later)))
        fights += [(1, self.now)] if is_joined else []
        total = sum(weight for weight, _ in fights)
        return [(weight / total, fight) for weight, fight in fights]

    def _expected(self, sky: Cloud | None, places: list[tuple[str, Hex]]) -> Firefight:
        foes = [self._foe(k, hex_)._replace(facing=None) for k, hex_ in places]
        decoys = self.doctrine.decoys * sum(map(self.stakes.upkeep, self.own))
        return self._joined(Firefight(self.tables, self._eyes(sky), foes, self.doctrine, decoys))

    @cached_property
    def guards(self) -> Guards:
        return Guards(self.stakes, self.side)

    @cached_property
    def off_the_ground(self) -> list[str]:
        """The enemy's aircraft and exposed passengers."""
        units = self.view.units
        return [k for k in self.view.field.targets_of(self.side) if not units[k].on_ground]

    @cached_property
    def fires_next(self) -> bool:
        """Whether the side's units can fire this turn from where this phase leaves them."""
        return self.stakes.comes_first(self.side, "assault", before="casualties")

    @cached_property
    def is_under_fire(self) -> bool:
        """Whether the enemy can fire this turn at units where this phase leaves them."""
        return self.stakes.comes_first(self.enemy, "assault", before="casualties")

    @cached_property
    def enemy_moves_first(self) -> bool:
        return self.stakes.comes_first(self.enemy, "movement", before="assault")

    @property
    def is_exposed(self) -> bool:
        """Whether the enemy can fire again, in this turn or a later one."""
        return self.is_under_fire or bool(self.stakes.moves_after[self.side])

    def _eyes(self, cloud: Cloud | None) -> SightChances:
        return eyes(self.tables, cloud, self.view.ground.hazes)

    def _foe(self, unit_id: str, hex_: Hex) -> Foe:
        stakes, unit = self.stakes, self.view.units[unit_id]
        can_turn = self.enemy_moves_first and not (unit.disrupted or unit.mud)
        is_heard = "travel" in unit.this_turn or (stakes.must_cross(unit_id) and not unit.is_stuck)
        worth = 0 if stakes.is_doomed(unit_id) else stakes.worth[unit_id]
        return Foe(unit_id, Kind.of(unit), hex_, worth, None if can_turn else unit.facing, is_heard)

    def _moves_of(self, foe: str) -> dict[Hex, float]:
        """Where it could get to in its next movement phase, and how surely."""
        unit = self.view.units[foe]
        if unit.mud or (unit.disrupted if self.is_under_fire else unit.hits):
            return {}
        mover = questions.kind_mover(self.view, unit.card, unit.damaged)
        return self.plan.arrivals[mover, self.view.field.hex(foe)]

    # The ground

    @cached_property
    def is_awaiting(self) -> bool:
        """Whether the side has units that are still to arrive."""
        return any(is_off_the_map(self.view, unit_id) for unit_id in self.own)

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

    def _ambush(self, kind: Kind) -> Numbers:
        prizes = self.arrays.zeros()
        for post, coming in self.ambushes.items():
            prizes[self.arrays.index[post]] = max(
                prize * halt_chance(self.stakes, kind, post, mover, origin)
                for mover, origin, prize in coming
            )
        return prizes

    @cached_property
    def overrun(self) -> Numbers:
        """From 0 to 1, as the enemy's advance comes nearer to each hex than a safe distance."""
        coming = self._foreseen if self.stakes.moves_after[self.enemy] else []
        if not coming:
            return self.arrays.zeros()
        nearest: Numbers = np.min([self.arrays.ranges_from(hex_) for _, hex_ in coming], axis=0)
        return (1 - nearest / _SAFE).clip(0)

    @cached_property
    def _foreseen(self) -> list[tuple[str, Hex]]:
        return list(forecast.expected_enemies(self.stakes, self.enemy, self._salt))

    @cached_property
    def bottlenecks(self) -> dict[Hex, float]:
        """Each end of the crossings that the side's vehicles are making for, and their prizes."""
        view, found = self.view, defaultdict[Hex, float](float)
        for unit_id in self.stakes.to_drive_across(self.side):
            step = first_crossing(view, self.plan.routes[unit_id].path(view.field.hex(unit_id)))
            for hex_ in step or ():
                found[hex_] += self.stakes.price(unit_id).crossing
        return dict(found)
