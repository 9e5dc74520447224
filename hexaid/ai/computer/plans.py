"""One side's plan for a turn: who is sent where, and by which crossing."""

from functools import cached_property
from math import log

from hexaid.ai.computer.errands import Errand, hand_out, survey
from hexaid.ai.computer.guards import Guards
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.marches import March, MarchTerms, march, rim
from hexaid.ai.computer.stakes import Stakes
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.rules.hex_game.reach import reach
from hexaid.rules.hex_game.steps import Mover

_HURRY = 0.8
"""A phase's toll is at least this, over the phases that are left."""
_FIXED = 4
"""How many vehicles in a queue one counts as, if it will not move on."""


class TurnPlan:
    def __init__(self, stakes: Stakes, side: str, before: "TurnPlan | None" = None) -> None:
        self._landings: dict[str, Hex] = dict(before._landings) if before else {}
        """Where each vehicle last meant to reach the far bank."""
        errands = vars(before).get("errands", {}) if before else {}
        self._were_sent = {unit_id: errand.hex for unit_id, errand in errands.items()}
        self._stakes, self._side, self._view = stakes, side, stakes.view
        self._routes: LazyDict[tuple[MarchTerms, frozenset[Hex]], March] = LazyDict(
            lambda key: self.opposed(*key)
        )
        self.routes = LazyDict(self._route)
        """To the far bank, by the crossing that the enemy and the traffic leave best."""
        self.arrivals = LazyDict(self._arrivals)
        """For a mover in a hex: its chance of reaching each other in one phase."""

    @cached_property
    def errands(self) -> dict[str, Errand]:
        return hand_out(self._stakes, self._side, self._survey, self._were_sent)

    def opposed(self, going: MarchTerms, goal: frozenset[Hex]) -> March:
        return march(
            going, goal, self._delay, self._tolls if going.marcher.mover.is_vehicle else None
        )

    def _arrivals(self, start: tuple[Mover, Hex]) -> dict[Hex, float]:
        return {h: float(there.chance) for h, there in reach(self._view.ground, *start).items()}

    @property
    def _delay(self) -> float:
        return max(self._stakes.doctrine.delay, _HURRY / (self._stakes.moves_after[self._side] + 1))

    def _route(self, unit_id: str) -> March:
        if unit_id in self._lanes:
            return self._lanes[unit_id]
        return self._routes[self._going(unit_id), self._stakes.price(unit_id).far_bank]

    @cached_property
    def _lanes(self) -> dict[str, March]:
        """The nearest vehicle takes the best way, and each of the others the best that is left.

        With one way for all, they would leave a broad front to queue for a single ford.
        """
        stakes, field = self._stakes, self._view.field
        if not (drivers := stakes.to_drive_across(self._side)):
            return {}

        def phases(unit_id: str) -> float:
            return leg.phases if (leg := stakes.to_far_bank(unit_id).get(field.hex(unit_id))) else 0

        lanes, tolls, resolve = {}, dict(self._tolls), stakes.doctrine.resolve
        for k in sorted(drivers, key=phases):
            bank, own = stakes.price(k).far_bank, dict(tolls)
            for hex_ in rim(stakes.tables, bank) if k in self._landings else ():
                own[hex_] = own.get(hex_, 0) + resolve * (hex_.distance(self._landings[k]) > 1)
            lanes[k] = march(self._going(k), bank, self._delay, own)
            path = lanes[k].path(field.hex(k))
            self._landings[k] = path[-1]
            for hex_ in path[1:]:
                tolls[hex_] = tolls.get(hex_, 0) + stakes.doctrine.lane
        return lanes

    def _going(self, unit_id: str) -> MarchTerms:
        """With the help that it can count on at a ford."""
        view, going = self._view, self._stakes.going[unit_id]
        is_laid = "fascine" in view.units[unit_id].this_game or not view.ground.ford
        if view.field.card(unit_id).has("fascine") and not is_laid:
            going = going._replace(fascines=view.board.fords)
        elif (
            going.marcher.mover.is_vehicle
            and self._survey
            and self._survey in self.errands.values()
        ):
            going = going.surveyed(frozenset([self._survey.hex]))
        return going

    @cached_property
    def _survey(self) -> Errand | None:
        """At the ford that the vehicles would choose if every ford were surveyed."""
        stakes = self._stakes
        banks = frozenset(hex_ for side in self._view.board.fords for hex_ in side)

        def route(unit_id: str) -> March:
            return self._routes[
                stakes.going[unit_id].surveyed(banks), stakes.price(unit_id).far_bank
            ]

        return survey(stakes, self._side, route)

    @cached_property
    def _tolls(self) -> dict[Hex, float]:
        """For vehicles: the hexes that the enemy guards, and those that are taken."""
        field, guards = self._view.field, Guards(self._stakes, self._side)
        board, doctrine = self._view.board, self._stakes.doctrine
        vehicles = [k for k in field.units if field.card(k).is_vehicle]
        own = sorted((k for k in vehicles if field.units[k].side == self._side), key=self._cost)
        typical = Kind.of(field.units[own[len(own) // 2]])
        # A guard fires at a step between two of its hexes, so each hex bears half.
        tolls = {
            hex_: -sum(log(1 - doctrine.gauntlet * guards.halt(k, typical, hex_)) for k in ids) / 2
            for hex_, ids in guards.by_hex.items()
        }
        for unit in (field.units[k] for k in vehicles):
            if unit.hex and unit.in_play and not unit.is_stuck:
                is_fixed = unit.side != self._side or unit.disrupted or unit.mud
                if not is_fixed and board.sides["stream"].isdisjoint(board.sides_of(unit.hex)):
                    continue  # It will have moved on.
                tolls[unit.hex] = tolls.get(unit.hex, 0) + doctrine.queue * (
                    _FIXED if is_fixed else 1
                )
        return tolls

    def _cost(self, unit_id: str) -> float:
        return self._view.field.card(unit_id).cost
