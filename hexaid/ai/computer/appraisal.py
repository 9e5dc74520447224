"""What it is worth, in victory points, to have one unit in a hex when this phase ends."""

from typing import NamedTuple

from hexaid.ai.computer import weights
from hexaid.ai.computer.errands import Errand, last_chance, open_points, way_to
from hexaid.ai.computer.firefight import Exchange
from hexaid.ai.computer.guards import halt_chance
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.marches import March
from hexaid.ai.computer.situation import Situation
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.units import Mud
from hexaid.rules.hex_game.obstacles import mines_in
from hexaid.rules.hex_game.stacking import excess, excess_with
from hexaid.rules.hex_game.steps import Step


class Merit(NamedTuple):
    """The parts of a hex's worth. The one that gains most is the reason for a move."""

    crossing: float
    errand: float
    fire: float
    safety: float
    outlook: float
    room: float
    exchange: Exchange

    @property
    def total(self) -> float:
        return self.crossing + self.errand + self.fire + self.safety + self.outlook + self.room


class Appraisal:
    def __init__(self, situation: Situation, view: View, unit_id: str, afoot: bool = False) -> None:
        """A transport answers for its passenger's prospects too, unless it is to go `afoot`."""
        self.situation, self.view, self.unit_id = situation, view, unit_id
        self.unit, self.card = view.units[unit_id], view.field.card(unit_id)
        stakes = self._stakes = situation.stakes
        riders = view.field.passengers(unit_id) if self.card.is_vehicle and not afoot else ()
        party = [unit_id, *riders]
        self.phases = stakes.phases_left(unit_id)
        errands = situation.plan.errands
        self.errand = next((errands[k] for k in party if k in errands), None)
        if stakes.is_last_turn and self.unit.hex:
            self.errand = last_chance(stakes, view, unit_id) or self.errand
        self.errand_way = self.way_to(self.errand) if self.errand else March()
        self._prize = sum(stakes.price(k).crossing for k in party)
        prices = [stakes.price(k) for k in party]
        self.price = next((price for price in prices if price.place and price.crossing), prices[0])
        self._far_bank = self.price.far_bank
        self.is_across = not self._prize or self.unit.hex in self._far_bank
        if self.is_across:
            self.route = March()
        elif self.price is prices[0]:
            self.route = situation.plan.routes[unit_id]
        else:  # It only takes its passenger there.
            self.route = situation.plan.opposed(stakes.going[unit_id], self._far_bank)
        self.upkeep = sum(stakes.upkeep(k) for k in party)
        self.errand_points = (
            open_points(stakes, view, self.unit.side, self.errand) if self.errand else 0
        )
        self.is_support = stakes.is_support(unit_id)
        self.kind = Kind.of(self.unit)
        self._taken = view.field.stacks
        self.merits = LazyDict(self._merit)

    def way_to(self, errand: Errand) -> March:
        return way_to(self._stakes, self.unit_id, errand)

    def prospects(self, hex_: Hex, phases: float) -> tuple[float, float]:
        """What its crossing and its errand promise from there."""
        crossing = 1 if hex_ in self._far_bank else self.route.promise(hex_, phases)
        errand = self.errand_points and self.errand_points * self.errand_way.promise(hex_, phases)
        is_there = self.errand and self.errand.hex == hex_
        return self._prize * crossing, errand * (1 if is_there else weights.POSSESSION)

    def set_back(self, hex_: Hex, phases_lost: float, share_kept: float = 1) -> float:
        """Its worth there if it loses some time, and keeps only a share of its prospects."""
        merit = self.merits[hex_]
        later = share_kept * sum(self.prospects(hex_, self.phases - phases_lost))
        return merit.total - merit.crossing - merit.errand + later

    def in_the_mud(self, hex_: Hex, is_stuck: bool) -> float:
        return self.set_back(hex_, 0, self._stakes.in_the_mud(self.unit_id, is_stuck))

    def sidestep(self, ends: list[tuple[float, Hex]]) -> float:
        """What a move on the way to the far bank costs, if it ends no nearer."""
        way, here = self._stakes.to_far_bank(self.unit_id), self.view.field.hex(self.unit_id)
        if self.is_across or here not in way or not self.card.is_vehicle:
            return 0
        lost = (
            (c, way[at].phases - way[here].phases) for c, at in ends if at != here and at in way
        )
        return weights.SIDEWAYS * self._prize * sum(c * (1 + 2 * p) for c, p in lost if p > -0.01)

    def crowding_if_mired(self, step: Step) -> float:
        """A helper may share a mired vehicle's hex, but not once it is mired there itself."""
        hex_ = step.origin
        if self.unit.mud or hex_ not in self._taken or self.merits[hex_].room:
            return 0
        mired = self.unit.replace(hex=hex_, mud=Mud(across=step.target))
        is_over = excess(self.view.field.with_unit(self.unit_id, mired), hex_, mired.side) > 0
        return is_over * weights.OVERSTACKING * (self.upkeep + self._prize)

    def _merit(self, hex_: Hex) -> Merit:
        situation, phases = self.situation, self.phases
        crossing, errand = self.prospects(hex_, phases)
        worth = self.upkeep + crossing + weights.HOLDING * errand
        has_moved = hex_ != self.unit.hex or "travel" in self.unit.this_turn
        exchange = situation.now.exchange(self.kind, hex_, worth, has_moved)
        fire = 0.0
        if exchange.gain and situation.fires_next:  # To fire, it gives up a phase's move.
            fire = max(0, exchange.gain + sum(self.prospects(hex_, phases - 1)) - crossing - errand)
        caution = weights.CAUTION if self.is_across else weights.CAUTION_ON_THE_WAY
        safety = -caution * situation.exposure * exchange.loss * worth
        if self.view.field.obstacles and mines_in(self.view.field, self.card, hex_):
            safety -= weights.MINES * worth * (hex_ != self.unit.hex)
        outlook = self._outlook(hex_, worth, exchange) if self.is_across else 0
        room = -weights.OVERSTACKING * worth * (hex_ in self._taken and self._overstacks(hex_))
        if self.card.is_vehicle and self._prize and (waiting := situation.bottlenecks.get(hex_)):
            outlook -= weights.IN_THE_WAY * max(0, waiting - self._prize) * (phases > 0)
        return Merit(crossing, errand, fire, safety, outlook, room, exchange)

    def _outlook(self, hex_: Hex, worth: float, now: Exchange) -> float:
        board, total = self.view.board, 0.0
        for weight, fight in self.situation.outlook:
            is_now = fight is self.situation.now
            exchange = now if is_now else fight.exchange(self.kind, hex_, worth, False)
            total += weight * (exchange.gain - weights.CAUTION * exchange.loss * worth)
        if self.is_support:
            overrun = weights.OVERRUN * self.situation.overrun(hex_) / (1 + 2 * self.card.speed)
            total += self._spotting(hex_) - overrun * worth
        else:
            total += weights.AMBUSH * self._ambush(hex_)
        is_covered = board.table[board.terrain[hex_]].cover == "yes" and self.situation.outlook
        total = weights.OUTLOOK * total + (weights.COVER * worth if is_covered else 0)
        # A move in the assault phase costs a shot, and the next movement phase is free.
        return total / 2 if self.view.phase and self.view.phase.kind == "assault" else total

    def _spotting(self, hex_: Hex) -> float:
        """A spotter's view is worth a part of the fire of the gun that it directs."""
        field, outlook = self.view.field, self.situation.outlook
        guns = field.able("indirect-fire", self.unit.side) if self.card.has("spotter") else []
        kinds = [Kind.of(field.units[gun]) for gun in guns]
        gains = (w * fight.exchange(k, hex_, 1, False).gain for k in kinds for w, fight in outlook)
        return weights.SPOTTING * sum(gains)

    def _ambush(self, hex_: Hex) -> float:
        """The best defensive shot that it could expect there, by the prize that it holds up."""
        situation, best = self.situation, 0.0
        for kind, origin, prize in situation.ambushes.get(hex_, ()):
            best = max(best, prize * halt_chance(situation.stakes, self.kind, hex_, kind, origin))
        return best

    def _overstacks(self, hex_: Hex) -> bool:
        field = self.view.field
        # A helper and the vehicle that it has freed are excused only until they can part.
        for unit_id in field.near(hex_):
            if (unit := field.units[unit_id]).parting:
                field = field.with_unit(unit_id, unit.replace(parting=0))
        return excess_with(field, self.unit_id, hex_) > 0
