"""What each hex is worth to one unit, in victory points."""

from functools import cached_property
from math import exp
from typing import NamedTuple

import numpy as np

from hexaid.ai.computer import weights
from hexaid.ai.computer.errands import Errand, last_chance, open_points, way_to
from hexaid.ai.computer.hex_arrays import Numbers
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
    loss: float
    """The share of its own worth that the enemy's fire would cost there."""
    room: float

    @property
    def total(self) -> float:
        return self.crossing + self.errand + self.fire + self.safety + self.outlook + self.room


class Appraisal:
    def __init__(self, situation: Situation, view: View, unit_id: str, afoot: bool = False) -> None:
        """A transport answers for its passenger's prospects too, unless it is to go `afoot`."""
        self.situation, self.view, self.unit_id = situation, view, unit_id
        self.unit, self.card = view.units[unit_id], view.field.card(unit_id)
        stakes = self._stakes = situation.stakes
        self.habits, self.arrays = stakes.habits(unit_id), situation.arrays
        riders = view.field.passengers(unit_id) if self.card.is_vehicle and not afoot else ()
        party = [unit_id, *riders]
        self.phases = stakes.phases_left(unit_id)
        errands = situation.plan.errands
        self.errand = next((errands[k] for k in party if k in errands), None)
        if stakes.is_last_turn and self.unit.hex:
            self.errand = last_chance(stakes, view, unit_id) or self.errand
        self.errand_way = self.way_to(self.errand) if self.errand else March()
        prices = [stakes.price(k) for k in party]
        self._prize = sum(price.crossing for price in prices)
        self.price = next((price for price in prices if price.place and price.crossing), prices[0])
        self.is_across = not self._prize or self.unit.hex in self.price.far_bank
        if self.is_across:
            self.route = March()
        elif self.price is prices[0]:
            self.route = situation.plan.routes[unit_id]
        else:  # It only takes its passenger there.
            self.route = situation.plan.opposed(stakes.going[unit_id], self.price.far_bank)
        self.upkeep = sum(stakes.upkeep(k) for k in party)
        self.errand_points = self._errand_points(self.errand) if self.errand else 0
        self.is_support = stakes.is_support(unit_id)
        self.kind = Kind.of(self.unit)
        self.merits = LazyDict(self._merit)

    def way_to(self, errand: Errand) -> March:
        return way_to(self._stakes, self.unit_id, errand)

    @property
    def exposure(self) -> float:
        """How surely the enemy fires at it where this phase leaves it."""
        if self.situation.is_under_fire or not self.situation.is_exposed:
            return self.situation.is_under_fire
        return self.habits.pinned if self.unit.hits else self.habits.later

    @cached_property
    def totals(self) -> Numbers:
        """Each hex's worth, if there is room in it."""
        totals: Numbers = self._parts[:-1].sum(0)
        return totals

    @property
    def safety(self) -> Numbers:
        """The part of those that the enemy's next fire takes off."""
        safety: Numbers = self._parts[Merit._fields.index("safety")]
        return safety

    def target(self, hex_: Hex) -> str | None:
        return self.situation.now.best_target(self.kind, self.arrays.index[hex_])

    def threat(self, hex_: Hex) -> str | None:
        """The enemy that could hurt it most there."""
        fights = filter(None, (self.situation.now, self.situation.replies))
        return next(
            filter(None, (f.worst(self.kind, self.arrays.index[hex_]) for f in fights)), None
        )

    def set_back(self, hex_: Hex, phases_lost: float, share_kept: float = 1) -> float:
        """Its worth there if it loses some time, and keeps only a share of its prospects."""
        merit, at = self.merits[hex_], self.arrays.index[hex_]
        later = sum(part.item(at) for part in self._prospects(self.phases - phases_lost))
        return merit.total - merit.crossing - merit.errand + share_kept * later

    def in_the_mud(self, hex_: Hex, is_stuck: bool) -> float:
        return self.set_back(hex_, 0, self._stakes.in_the_mud(self.unit_id, is_stuck))

    def out_of_the_mud(self, hex_: Hex, phases_gained: float) -> float:
        """Its worth once free there. A route's tolls steer it, but take nothing off its prize."""
        phases, way = self.phases + phases_gained, self._stakes.to_far_bank(self.unit_id)
        tolls = way.promise(hex_, phases) - self.route.promise(hex_, phases)
        extra = 0 if self.is_across else self._prize * max(0, tolls)
        return self.set_back(hex_, -phases_gained) + extra

    def sidestep(self, ends: list[tuple[float, Hex]]) -> float:
        """What a move on the way to the far bank costs, if it ends no nearer."""
        if self.is_across or not self.card.is_vehicle:
            return 0
        way, here = self._stakes.to_far_bank(self.unit_id), self.view.field.hex(self.unit_id)
        moved = ((c, at) for c, at in ends if at != here and at in way and here in way)
        lost = ((c, way[at].phases - way[here].phases) for c, at in moved)
        return (
            self.habits.sideways * self._prize * sum(c * (1 + 2 * p) for c, p in lost if p > -0.01)
        )

    def crowding_if_mired(self, step: Step) -> float:
        """A helper may share a mired vehicle's hex, but not once it is mired there itself."""
        hex_ = step.origin
        if self.unit.mud or hex_ not in self.view.field.stacks or self.merits[hex_].room:
            return 0
        mired = self.unit.replace(hex=hex_, mud=Mud(across=step.target))
        is_over = excess(self.view.field.with_unit(self.unit_id, mired), hex_, mired.side) > 0
        return is_over * weights.OVERSTACKING * (self.upkeep + self._prize)

    def _errand_points(self, errand: Errand) -> float:
        stakes, habits = self._stakes, self.habits
        ripeness = exp(-habits.unripe * stakes.to_come) if errand.is_objective else 1
        return open_points(stakes, self.view, self.unit.side, errand) * habits.zeal * ripeness

    def _merit(self, hex_: Hex) -> Merit:
        crossing, errand, *rest = self._parts[:, self.arrays.index[hex_]].tolist()
        is_over = hex_ in self.view.field.stacks and self._overstacks(hex_)
        worth = self.upkeep + crossing + self._stakes.doctrine.holding * errand
        return Merit._make((crossing, errand, *rest, -weights.OVERSTACKING * worth * is_over))

    @cached_property
    def _parts(self) -> Numbers:
        """A row for each field of a `Merit` but the last."""
        situation, habits, now = self.situation, self.habits, self.situation.now
        crossing, errand = self._prospects(self.phases)
        worth = self.upkeep + crossing + self._stakes.doctrine.holding * errand
        gain, loss = now.gain(self.unit_id, self.kind), now.loss(self.unit_id, self.kind, worth)
        fire = self.arrays.zeros()
        if situation.fires_next:  # To fire, it gives up a phase's move.
            shot = gain * habits.next_shot * (habits.fleeting if situation.enemy_moves_first else 1)
            later_crossing, later_errand = self._prospects(self.phases - 1)
            fire = np.maximum(0, shot + later_crossing + later_errand - crossing - errand) * (
                gain > 0
            )
        danger = loss
        if replies := situation.replies:
            worst = replies.loss(self.unit_id, self.kind, worth)
            danger = loss + habits.replies * (worst - loss)
        caution = habits.caution if self.is_across else habits.caution_on_the_way
        caution *= habits.late_caution ** (1 - self._stakes.to_come)
        safety = -(caution * self.exposure * danger + self._mines()) * worth
        outlook = self._outlook(worth, gain, loss)
        if self.card.is_vehicle and self._prize and self.phases:
            for hex_, waiting in situation.bottlenecks.items():
                outlook[self.arrays.index[hex_]] -= habits.in_the_way * max(
                    0, waiting - self._prize
                )
        return np.array([crossing, errand, fire, safety, outlook, loss])

    def _prospects(self, phases: float) -> tuple[Numbers, Numbers]:
        """What its crossing and its errand promise from each hex."""
        arrays = self.arrays
        if self.is_across:
            crossing = arrays.mask(self.price.far_bank) * float(self._prize)
        else:
            crossing = self.route.promises(arrays, phases) * self._prize
        if not (self.errand and self.errand_points):
            return crossing, arrays.zeros()
        possession = self.habits.possession
        if self.unit.hex == self.errand.hex:
            possession = min(possession, weights.COMING_BACK[self._stakes.is_last_turn])
        errand = self.errand_way.promises(arrays, phases) * (self.errand_points * possession)
        errand[arrays.index[self.errand.hex]] = self.errand_points
        return crossing, errand

    def _mines(self) -> Numbers | float:
        field = self.view.field
        hexes = (field.hex(k) for k in field.obstacles if field.hex(k) != self.unit.hex)
        mined = frozenset(hex_ for hex_ in hexes if mines_in(field, self.card, hex_))
        return self.arrays.mask(mined) * weights.MINES if mined else 0

    def _outlook(self, worth: Numbers, gain_now: Numbers, loss_now: Numbers) -> Numbers:
        situation, habits, total = self.situation, self.habits, self.arrays.zeros()
        share = 1 if self.is_across else habits.outlook_on_the_way
        if not (share and situation.outlook):
            return total
        is_set_up = self.view.mode == "set-up"
        fear = habits.outlook_loss * (habits.first_loss if is_set_up else 1)
        for weight, fight in situation.outlook:
            is_now = fight is situation.now
            gain = gain_now if is_now else fight.gain(self.unit_id, self.kind)
            loss = loss_now if is_now else fight.loss(self.unit_id, self.kind, worth)
            total += weight * (habits.outlook_gain * gain - fear * loss * worth)
        has_cover = self.arrays.has_cover
        if self.is_support:
            total += self._spotting()
        elif habits.ambush and situation.ambushes:
            # A vehicle that lay in wait in the open would be shot first.
            is_fit = has_cover | (not self.card.is_vehicle)
            total += habits.ambush * situation.ambush[self.kind] * is_fit
        nearness = (habits.overrun + habits.open_ground * ~has_cover) * situation.overrun
        total += (habits.cover * has_cover - nearness) * worth
        is_assault = self.view.field.phase == "assault"
        return total * share * (habits.outlook_in_assault if is_assault else 1)

    def _spotting(self) -> Numbers | float:
        """A spotter's view is worth a part of the fire of the gun that it directs."""
        field, outlook = self.view.field, self.situation.outlook
        guns = field.able("indirect-fire", self.unit.side) if self.card.has("spotter") else []
        gains = (w * fight.gain(k, Kind.of(field.units[k])) for k in guns for w, fight in outlook)
        return weights.SPOTTING * sum(gains)

    def _overstacks(self, hex_: Hex) -> bool:
        field = self.view.field
        # A helper and the vehicle that it has freed are excused only until they can part.
        for unit_id in field.near(hex_):
            if (unit := field.units[unit_id]).parting:
                field = field.with_unit(unit_id, unit.replace(parting=0))
        return excess_with(field, self.unit_id, hex_) > 0
