"""Two players to measure the computer against: one picks at random, and one just charges."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random

from hexaid.ai.aims import aim_of, aims
from hexaid.ai.players import Advice
from hexaid.game import deployment, orders, overstacking, permissions
from hexaid.game.arrivals import arrival_hexes, due_to_arrive
from hexaid.game.command import Command
from hexaid.game.commands.arriving import Arrive, Leave
from hexaid.game.commands.firing import DefensiveFire, Fire, HoldFire
from hexaid.game.commands.moving import Move, defensive_openings
from hexaid.game.commands.set_up import Deploy, DeployRest
from hexaid.game.commands.transport import Dismount
from hexaid.game.commands.turns import GoFirst, NextPhase, PickVictim
from hexaid.game.pending import DefenceChoice, InitiativeChoice, VictimChoice
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.model.clock import Time
from hexaid.rules.hex_game.reach import Reach
from hexaid.rules.hex_game.stacking import excess_with


class _UnitByUnit(ABC):
    """Gives each unit one chance to act in a phase."""

    def __init__(self, salt: int) -> None:
        self._chance = Random(salt)
        self._had_chance: set[tuple[Time, str]] = set()

    def advise(self, view: View) -> Advice:
        return Advice(self._command(view), "")

    def _command(self, view: View) -> Command:
        if isinstance(view.pending, InitiativeChoice | DefenceChoice):
            return self._chance.choice(self._answers(view))
        if isinstance(view.pending, VictimChoice):
            return PickVictim(overstacking.victims(view, view.pending)[0])
        if view.mode == "set-up":
            waiting = deployment.placing_order(view, str(view.side))
            if waiting and view.field.card(waiting[0]).is_obstacle:
                return _suggested(view, waiting[0])
            return self._set_up(view, waiting[0]) if waiting else NextPhase()
        for unit_id in due_to_arrive(view)[:1]:
            return Arrive(unit_id, self._arrival_hex(view, unit_id))
        for unit_id, unit in view.units.items():
            if unit.side == view.side and unit.in_play:
                for leave in Leave.offers(view, unit_id):
                    if not any(leave.objections(view)):
                        return leave
                if (view.time, unit_id) not in self._had_chance and (
                    command := self._order(view, unit_id)
                ):
                    if not isinstance(command, Fire):  # It may have a second shot.
                        self._had_chance.add((view.time, unit_id))
                    return command
                self._had_chance.add((view.time, unit_id))
        return NextPhase()

    def _arrival_hex(self, view: View, unit_id: str) -> Hex:
        """One of those that are nearest to some enemy."""
        enemies = [view.field.hex(k) for k in view.field.enemies_of(str(view.side))]
        hexes = arrival_hexes(view, unit_id)
        return min(hexes, key=self._chance.choice(enemies).distance) if enemies else hexes[0]

    @abstractmethod
    def _answers(self, view: View) -> list[Command]: ...

    @abstractmethod
    def _set_up(self, view: View, unit_id: str) -> Command: ...

    @abstractmethod
    def _order(self, view: View, unit_id: str) -> Command | None: ...


class RandomPlayer(_UnitByUnit):
    """Each unit fires, moves or does something special, as chance has it. It never overstacks.

    Its moves are drawn from those that end nearer to the enemy, if there are any. Otherwise the
    sides would hardly meet.
    """

    def _answers(self, view: View) -> list[Command]:
        if isinstance(view.pending, DefenceChoice):
            return [HoldFire(), *_defensive_shots(view, view.pending)]
        return [GoFirst(side) for side in view.scenario.sides]

    def _set_up(self, view: View, unit_id: str) -> Command:
        lifts = deployment.transports_for(view, unit_id)
        spots = [Deploy(unit_id, view.field.hex(lift), lift) for lift in lifts]
        if not spots or self._chance.random() < 0.5:
            free = (h for h in deployment.zone(view, unit_id) if _has_room(view, unit_id, h))
            spots = [Deploy(unit_id, hex_) for hex_ in free] or spots
        return self._chance.choice(spots) if spots else DeployRest()

    def _order(self, view: View, unit_id: str) -> Command | None:
        kinds: list[Callable[[View, str], Sequence[Command]]]
        kinds = [_attacks, _advances, orders.special_orders]
        self._chance.shuffle(kinds)
        found = next(filter(None, (kind(view, unit_id) for kind in kinds)), None)
        return self._chance.choice(found) if found else None


class Baseline(_UnitByUnit):
    """Fires at the nearest target. Otherwise an attacker advances, and a defender holds."""

    def _answers(self, view: View) -> list[Command]:
        if isinstance(view.pending, DefenceChoice):
            return _defensive_shots(view, view.pending)[:1]
        return [GoFirst(str(view.side))]

    def _set_up(self, view: View, unit_id: str) -> Command:
        return _suggested(view, unit_id)

    def _order(self, view: View, unit_id: str) -> Command | None:
        if attacks := _attacks(view, unit_id):
            return attacks[0]
        goals = [view.board.find(o.hex) for o in view.scenario.objectives if o.side == view.side]
        unit, card = view.units[unit_id], view.field.card(unit_id)
        if aim := aim_of(aims(view), unit_id, unit, card):
            goals = sorted(aim.hexes) or [view.field.hex(unit_id)]
        elif view.scenario.hold:
            goals = list(view.scenario.goals)
        elif view.scenario.clock.first != view.side or not goals:
            return None
        here = view.field.hex(unit_id)
        goal = min(goals, key=here.distance)
        if view.units[unit_id].aboard:
            leave = Dismount(unit_id)
            return leave if here.distance(goal) <= 1 and not any(leave.objections(view)) else None
        moves = (
            m for m in _moves(view, unit_id) if m.path[-1].distance(goal) < here.distance(goal)
        )
        return min(moves, key=lambda move: move.path[-1].distance(goal), default=None)


def _suggested(view: View, unit_id: str) -> Command:
    spot = deployment.suggest(view, unit_id)
    return Deploy(unit_id, *spot) if spot else DeployRest()


def _defensive_shots(view: View, choice: DefenceChoice) -> list[Command]:
    return [DefensiveFire(o.shot.attacker, o.hex) for o in defensive_openings(view, choice)]


def _attacks(view: View, unit_id: str) -> list[Fire]:
    """The nearest first."""
    shots = orders.shots(view, unit_id) if permissions.can_attack(view, unit_id) else []
    return [Fire.of(shot) for shot in shots if not shot.objections]


def _moves(view: View, unit_id: str) -> list[Move]:
    reached: dict[Hex, Reach] = {}
    if permissions.can_move(view, unit_id):
        reached = orders.destinations(view, unit_id)
    return [
        Move(unit_id, there.route.hexes[1:])
        for hex_, there in reached.items()
        if _has_room(view, unit_id, hex_)
    ]


def _advances(view: View, unit_id: str) -> list[Move]:
    field, moves = view.field, _moves(view, unit_id)
    enemies = [field.hex(k) for k in field.enemies_of(view.units[unit_id].side)]
    here = field.hex(unit_id)
    nearest = min(enemies, key=here.distance, default=here)
    return [m for m in moves if m.path[-1].distance(nearest) < here.distance(nearest)] or moves


def _has_room(view: View, unit_id: str, hex_: Hex) -> bool:
    return not excess_with(view.field, unit_id, hex_)
