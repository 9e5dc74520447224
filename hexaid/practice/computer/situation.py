"""One side's reading of a phase: its errands, its routes, and where the enemy is and will be."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from math import log
from random import Random

from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.practice.computer import forecast, temper
from hexaid.practice.computer.errands import Errand, hand_out, survey
from hexaid.practice.computer.eyes import eyes
from hexaid.practice.computer.firefight import Firefight, Foe
from hexaid.practice.computer.lore import Kind, Table
from hexaid.practice.computer.marches import Going, March, first_crossing, march
from hexaid.practice.computer.stakes import Stakes

_HURRY = 0.8
"""A phase's toll is at least this, over the phases that are left."""


class Situation:
    def __init__(self, view: View, chance: Random) -> None:
        assert view.side
        self.view, self.side, self.stakes = view, view.side, Stakes(view)
        self.lore, self._chance = self.stakes.lore, chance
        self.enemy = next(side for side in view.scenario.sides if side != view.side)
        self.own = [k for k, u in view.units.items() if u.side == self.side and not u.destroyed]
        self._routes: Table[tuple[Going, frozenset[Hex]], March] = Table(
            lambda key: self.opposed(*key)
        )

    @cached_property
    def errands(self) -> dict[str, Errand]:
        return hand_out(self.stakes, self.side, self._survey)

    def route(self, unit_id: str) -> March:
        """To the far bank, by the crossing that the enemy and the traffic leave best."""
        return self._routes[self.going(unit_id), self.stakes.price(unit_id).far_bank]

    def going(self, unit_id: str) -> Going:
        going = self.stakes.going[unit_id]
        if self.has_fascine(unit_id):
            going = going._replace(fascines=self.view.board.fords)
        is_helped = going.gait.mover.is_vehicle and self._survey in self.errands.values()
        return (
            going.surveyed(frozenset([self._survey.hex])) if self._survey and is_helped else going
        )

    def has_fascine(self, unit_id: str) -> bool:
        view = self.view
        is_laid = "fascine" in view.units[unit_id].this_game or not view.ground.ford
        return view.field.card(unit_id).has("Fascine Deployment") and not is_laid

    def opposed(self, going: Going, goal: frozenset[Hex]) -> March:
        delay = max(temper.DELAY, _HURRY / (self.stakes.moves_after[self.side] + 1))
        return march(going, goal, delay, self._tolls if going.gait.mover.is_vehicle else None)

    @cached_property
    def now(self) -> Firefight:
        view, field = self.view, self.view.field
        foes = [self._foe(k, field.hex(k)) for k in field.enemies_of(self.side)]
        fight = Firefight(self.lore, eyes(self.lore, view.ground.cloud), foes)
        for unit_id in (k for k in self.own if view.units[k].on_ground):
            fight.add_target(field.hex(unit_id), self.stakes.worth[unit_id])
        return fight

    @cached_property
    def outlook(self) -> list[tuple[float, Firefight]]:
        """The fights to come, each with its weight: in this smoke, and once it has gone."""
        view = self.view
        if view.time.turn >= view.last_turn and view.phase:
            return []
        foreseen = forecast.expected_enemies(self.stakes, self.enemy, self._chance)
        foes = [self._foe(k, hex_)._replace(facing=None) for k, hex_ in foreseen]
        cloud, decoys = view.ground.cloud, temper.IN_VIEW * sum(map(self.stakes.upkeep, self.own))
        skies = [(0.5, cloud), (0.5, None)] if cloud and cloud.stage == "full" else [(1.0, None)]
        return [
            (weight, Firefight(self.lore, eyes(self.lore, sky), foes, decoys))
            for weight, sky in skies
        ]

    @cached_property
    def bottlenecks(self) -> dict[Hex, float]:
        """Each end of the crossings that the side's vehicles are making for, and their prizes."""
        view, found = self.view, defaultdict[Hex, float](float)
        for unit_id in self._to_drive_across:
            step = first_crossing(view, self.route(unit_id).path(view.field.hex(unit_id)))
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

    def gauntlet(self, kind: Kind, origin: Hex, target: Hex) -> Iterator[tuple[Foe, float]]:
        """Who could fire defensively at a step, and the chance of halting it."""
        for foe in self._guards.get(target, ()):
            if foe.hex.distance(origin) <= 1:
                yield foe, max(self._halt(foe, kind, hex_) for hex_ in (origin, target))

    def _halt(self, foe: Foe, kind: Kind, hex_: Hex) -> float:
        cards, range_ = self.view.scenario.cards, foe.hex.distance(hex_)
        if cards[foe.kind.card].is_vehicle and not cards[kind.card].is_vehicle:
            return 0
        seen, _, _ = eyes(self.lore, self.view.ground.cloud).view_from(foe.hex).get(hex_, (0, 0, 0))
        aim = range_, self.view.board.terrain[hex_], not range_
        return seen * self.lore.punches[foe.kind, kind][aim].halt

    @cached_property
    def _guards(self) -> dict[Hex, list[Foe]]:
        found: dict[Hex, list[Foe]] = {}
        for foe in self.now.foes:
            for hex_ in () if foe.kind.disrupted else self.view.board.near(foe.hex, 1):
                found.setdefault(hex_, []).append(foe)
        return found

    @cached_property
    def _tolls(self) -> dict[Hex, float]:
        """For vehicles: the hexes that the enemy guards, and those that are taken."""
        view, field = self.view, self.view.field
        vehicles = [k for k in self.own if field.card(k).is_vehicle]
        typical = Kind.of(view.units[sorted(vehicles, key=self.stakes.upkeep)[len(vehicles) // 2]])
        tolls = {
            hex_: -sum(log(1 - temper.GAUNTLET * self._halt(f, typical, hex_)) for f in foes) / 2
            for hex_, foes in self._guards.items()
        }
        for unit_id, unit in view.units.items():
            if unit.hex and unit.on_ground and field.card(unit_id).is_vehicle and not unit.is_stuck:
                is_fixed = unit.side != self.side or unit.disrupted or unit.mud
                tolls[unit.hex] = tolls.get(unit.hex, 0) + temper.QUEUE * (4 if is_fixed else 1)
        return tolls

    @cached_property
    def _to_drive_across(self) -> list[str]:
        field = self.view.field
        free = (k for k in self.own if field.units[k].hex and not field.units[k].is_stuck)
        return [k for k in free if field.card(k).is_vehicle and self.stakes.must_cross(k)]

    @cached_property
    def _survey(self) -> Errand | None:
        """At the ford that the vehicles would choose if every ford were surveyed."""
        board, stakes = self.view.board, self.stakes
        banks = frozenset(hex_ for side in board.fords for hex_ in side)

        def route(unit_id: str) -> March:
            going = stakes.going[unit_id].surveyed(banks)
            return self._routes[going, stakes.price(unit_id).far_bank]

        return survey(stakes, self.side, self._to_drive_across, route)

    def _foe(self, unit_id: str, hex_: Hex) -> Foe:
        stakes, unit = self.stakes, self.view.units[unit_id]
        moves_first = stakes.comes_first(self.enemy, "movement", before="assault")
        can_turn = moves_first and not (unit.disrupted or unit.mud)
        is_heard = "travel" in unit.this_turn or (stakes.must_cross(unit_id) and not unit.is_stuck)
        worth = 0 if stakes.is_doomed(unit_id) else stakes.worth[unit_id]
        return Foe(unit_id, Kind.of(unit), hex_, worth, None if can_turn else unit.facing, is_heard)
