"""What each unit is worth in victory points, and how much of the game is left to it."""

from functools import cache, cached_property, partial
from math import inf

from hexaid.ai.computer import weights
from hexaid.ai.computer.combat_tables import CombatTables, Price
from hexaid.ai.computer.kinds import Kind, is_lost
from hexaid.ai.computer.levels import Habits, Level, Stance
from hexaid.ai.computer.marches import March, MarchTerms, unopposed
from hexaid.game import deployment
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.clock import Phase

_LEAST_WORTH = 0.1
_RESCUE = 0.3
"""The share of its prospects that a stuck vehicle keeps, while there is time to free it."""
_TRIES_TO_RESCUE = 3


class Stakes:
    """As they stood when the phase began."""

    def __init__(self, view: View, level: Level) -> None:
        self.view, self.level, self.tables = view, level, CombatTables.of(view)
        self.price = cache(self._price)
        self.last_turn = max(view.last_turn, view.time.turn + 1 if view.scenario.hold else 0)
        """A game for an objective may always go on for another turn."""
        turns_left = view.last_turn - view.time.turn if view.scenario.hold else inf
        self._urgency = next((n for at, n in enumerate(weights.URGENCY) if turns_left <= at), 1)
        own = (self.price(k) for k, unit in view.units.items() if unit.side == view.side)
        is_attacking = any(price.crossing and price.deed != "guard" for price in own)
        self._stance: Stance = "attack" if is_attacking else "defence"
        doctrine = level.doctrines[self._stance]
        self.doctrine = doctrine.replace(holding=1) if self.is_last_turn else doctrine
        self.going: LazyDict[str, MarchTerms] = LazyDict(partial(MarchTerms.of, view, self.tables))
        self.worth = LazyDict(self._worth)
        """What the unit's side would lose with it, its passenger included."""
        self.moves_after = LazyDict(self._moves_after)
        """How many phases in which it can move a side has after this one."""
        self.zones: LazyDict[str, list[Hex]] = LazyDict(partial(deployment.zone, view))

    def habits(self, unit_id: str) -> Habits:
        return self.level.habits_of[self._stance, self.tables.roles[self.view.units[unit_id].card]]

    @cached_property
    def to_come(self) -> float:
        """The share of the game's turns that are after this one."""
        return 1 - self.view.time.turn / self.last_turn

    def _price(self, unit_id: str) -> Price:
        price = self.tables.prices[Kind.of(unit := self.view.units[unit_id])]
        if unit.hidden and price.deed == "guard":  # It lies in wait instead.
            return price._replace(crossing=0)
        return (
            price if self._urgency == 1 else price._replace(crossing=price.crossing * self._urgency)
        )

    def must_cross(self, unit_id: str) -> bool:
        price = self.price(unit_id)
        return bool(price.crossing) and self.view.units[unit_id].hex not in price.far_bank

    def to_drive_across(self, side: str) -> list[str]:
        field = self.view.field
        free = (
            k for k, u in field.units.items() if u.side == side and u.in_play and not u.is_stuck
        )
        return [k for k in free if field.card(k).is_vehicle and self.must_cross(k)]

    def to_far_bank(self, unit_id: str) -> March:
        carrier = self.view.units[unit_id].aboard or unit_id
        return unopposed(self.going[carrier], self.price(unit_id).far_bank)

    def phases_left(self, unit_id: str) -> int:
        """After this one, less those that it will spend disrupted."""
        unit = self.view.units[unit_id]
        lost = self._a_turn if unit.hits else 0
        if unit.disrupted:
            lost += self._rest_of_turn(unit.side)
        return max(0, self.moves_after[unit.side] - lost)

    def upkeep(self, unit_id: str) -> float:
        """What it is worth wherever it is: its survival, and the fire that it has left to give."""
        view, habits = self.view, self.habits(unit_id)
        share = habits.fight if view.units[unit_id].side == view.side else habits.their_fight
        fight = share * view.field.card(unit_id).cost * self.to_come
        fight *= 1 - weights.HARM["damaged"] * view.units[unit_id].damaged
        return max(_LEAST_WORTH, self.price(unit_id).surviving + fight)

    def in_the_mud(self, unit_id: str, is_stuck: bool) -> float:
        """The share of its prospects that a vehicle keeps there."""
        ford = self.view.ground.ford
        if is_stuck or not ford:
            return _RESCUE * (self.phases_left(unit_id) >= _TRIES_TO_RESCUE)
        return 1 - (min(ford.back_out, ford.push_on) - 1) / 6

    @property
    def is_last_turn(self) -> bool:
        return bool(self.view.phase) and self.view.time.turn >= self.last_turn

    def is_support(self, unit_id: str) -> bool:
        """A gun or a spotter: it does its work from afar, and cannot get away."""
        card = self.view.field.card(unit_id)
        return card.has("artillery") or card.has("spotter")

    def is_still_under_fire(self, side: str) -> bool:
        """Whether the enemy has an assault phase to come in this turn."""
        phases = (phase for phase in self._phases_to_come() if phase.kind == "assault")
        return any(self._owner(phase) != side for phase in phases)

    def is_doomed(self, unit_id: str) -> bool:
        return is_lost(self.view, unit_id)

    @cached_property
    def objectives(self) -> dict[str, dict[Hex, float]]:
        """For each side, what standing in a hex gains it or denies the enemy."""
        view = self.view
        found: dict[str, dict[Hex, float]] = {side: {} for side in view.scenario.sides}
        for objective in view.scenario.objectives:
            hex_ = view.board.find(objective.hex)
            for side, stakes in found.items():
                if side == objective.side or not objective.even_if_contested:
                    stakes[hex_] = stakes.get(hex_, 0) + objective.points
        return found

    def comes_first(self, side: str, kind: str, before: str) -> bool:
        """Whether this turn still has a phase of that kind for a side, before the other's next."""
        for phase in self._phases_to_come():
            if self._owner(phase) == side and phase.kind == kind:
                return True
            if self._owner(phase) != side and phase.kind == before:
                return False
        return False

    def _worth(self, unit_id: str) -> float:
        unit, field = self.view.units[unit_id], self.view.field
        worth = self.upkeep(unit_id) + self.price(unit_id).crossing * self._to_cross(unit_id)
        if unit.on_ground and (stake := self.objectives[unit.side].get(field.hex(unit_id))):
            holders = [
                k for k in field.near(field.hex(unit_id)) if field.units[k].side == unit.side
            ]
            worth += self.doctrine.holding * stake / len(holders)
        riders = field.passengers(unit_id) if field.card(unit_id).is_vehicle else ()
        return worth + sum(self.worth[rider] for rider in riders)

    def _to_cross(self, unit_id: str) -> float:
        unit = self.view.units[unit_id]
        if not (unit.hex and self.must_cross(unit_id)):
            return 1
        share = self.to_far_bank(unit_id).promise(unit.hex, self.phases_left(unit_id))
        return share * (self.in_the_mud(unit_id, unit.mud.stuck) if unit.mud else 1)

    @cached_property
    def _a_turn(self) -> int:
        phases = self.view.scenario.clock.phases
        return sum(p.player == "first" and p.kind in ("movement", "assault") for p in phases)

    def _moves_after(self, side: str) -> int:
        view = self.view
        turns = self.last_turn - view.time.turn + (view.mode == "set-up" or view.time.is_prelude)
        return self._rest_of_turn(side) + turns * self._a_turn

    def _rest_of_turn(self, side: str) -> int:
        own = (phase for phase in self._phases_to_come() if self._owner(phase) == side)
        return sum(phase.kind in ("movement", "assault") for phase in own)

    def _phases_to_come(self) -> tuple[Phase, ...]:
        view = self.view
        return view.phases[view.time.phase + 1 :] if view.phase else ()

    def _owner(self, phase: Phase) -> str | None:
        view = self.view
        sides = (s for s in view.scenario.sides if (s == view.first) == (phase.player == "first"))
        return next(sides) if phase.player else None
