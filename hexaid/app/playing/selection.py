"""The selected unit, what it could do, and the move or shot being planned for it."""

from functools import cached_property, partial
from typing import Any

from hexaid.app.memo import Memo
from hexaid.app.overlay import OVERLAY_RANGE
from hexaid.app.tool import Pointer, Tool
from hexaid.errors import InputError
from hexaid.game import arrivals, marching, orders, permissions, prospects
from hexaid.game.commands.arriving import Arrive
from hexaid.game.commands.moving import Move
from hexaid.game.commands.set_up import Deploy
from hexaid.game.state import View
from hexaid.game.words import sentence
from hexaid.geometry.hexes import Hex, Point
from hexaid.rules.hex_game.movement import Route
from hexaid.rules.hex_game.reach import Reach
from hexaid.rules.hex_game.shots import Shot, plan_shot
from hexaid.rules.hex_game.survey import Survey, survey


class Selection:
    """It belongs to one view, so what it works out can be kept."""

    def __init__(self, view: View, unit: str) -> None:
        self.view, self.unit = view, unit
        self.path: list[Hex] = []
        self.target: str | None = None
        self.chosen_shot: Shot | None = None
        """At the target, if the player has picked another attack than the usual one."""
        self.hovered: Pointer | None = None
        self.carried_at: Point | None = None

    def renewed(self, view: View) -> "Selection":
        """For a later view. The target stays while only dice have been laid."""
        fresh = Selection(view, self.unit)
        if view.units == self.view.units and self.target in fresh.shots:
            fresh.target = self.target
            if old := self.chosen_shot:
                fresh.chosen_shot = plan_shot(view.field, self.unit, old.target, old.using)
        return fresh

    @property
    def is_unplaced(self) -> bool:
        unit = self.view.units[self.unit]
        return not unit.hex and not unit.destroyed

    @property
    def has_left(self) -> bool:
        return self.view.units[self.unit].has_left

    @property
    def is_arriving(self) -> bool:
        """Whether it is off the map in a game under way, and would come on by the rules."""
        return self.view.mode == "play" and arrivals.is_off_the_map(self.view, self.unit)

    @cached_property
    def reach(self) -> dict[Hex, Reach]:
        can_move = permissions.can_move(self.view, self.unit)
        return orders.destinations(self.view, self.unit) if can_move else {}

    @cached_property
    def shots(self) -> dict[str, Shot]:
        """By target, whenever it is this side's turn to fire, even if this unit may not."""
        if any(permissions.against_firing_phase(self.view, self.unit)):
            return {}
        return {shot.target: shot for shot in orders.shots(self.view, self.unit)}

    @cached_property
    def sights(self) -> Survey:
        return survey(self.view.ground, self.view.field.hex(self.unit), OVERLAY_RANGE)

    @property
    def shot(self) -> Shot | None:
        """At the clicked target, or else at the one under the mouse."""
        if self.target and self.chosen_shot:
            return self.chosen_shot
        hovered = self.hovered.unit if self.hovered and not self.path else None
        return self.shots.get(self.target or hovered or "")

    @property
    def route(self) -> Route | None:
        """The laid path; or else, unless the unit is there to fire, the best to the mouse."""
        if self.path:
            return self._route(self.path)
        is_idle = self.hovered and not self.is_firing
        there = self.reach.get(self.hovered.hex) if self.hovered and is_idle else None
        return there.route if there else None

    @cached_property
    def best_shot(self) -> Shot | None:
        """Of those that it may take now and that could do some harm."""
        may_fire = permissions.can_attack(self.view, self.unit)
        merit = partial(prospects.worth, self.view.field)
        return (
            max(filter(merit, self.shots.values()), key=merit, default=None) if may_fire else None
        )

    @cached_property
    def threats(self) -> list[Shot] | None:
        """The shots at it, the best first, if it is the enemy's assault phase."""
        view, unit = self.view, self.view.units[self.unit]
        is_firing = view.phase and view.phase.is_for_firing and view.table.has_unit_rules
        is_target = is_firing and view.field.is_exposed(self.unit) and unit.side != view.acting_side
        return prospects.shots_at(view, self.unit) if is_target else None

    @property
    def is_finished(self) -> bool:
        """It has acted, and can neither fire again, go further, nor turn."""
        if (unit := self.view.units[self.unit]).has_left:
            return True
        is_free = not any(permissions.against_moving(self.view, self.unit, is_only_turning=True))
        can_turn = unit.facing and is_free and not unit.mud
        has_order = any(orders.follow_ups(self.view, self.unit))
        return bool(unit.this_phase) and not (self.best_shot or self.reach or can_turn or has_order)

    @property
    def is_firing(self) -> bool:
        """Whether its targets, rather than its reach, are what to show."""
        is_moving = self.path or self.carried_at or not permissions.can_attack(self.view, self.unit)
        has_shot = any(not shot.objections for shot in self.shots.values())
        return bool(self.shots) and not is_moving and (has_shot or not self.reach)

    def can_enter_with(self, other: str) -> bool:
        """Whether a click on that counter means its hex: an enemy's, within reach."""
        units = self.view.units
        is_foreign = units[other].side != units[self.unit].side or units[other].layer != "ground"
        return is_foreign and units[other].hex in self.reach

    def aim_at(self, target: str) -> None:
        self.path, self.target, self.chosen_shot = [], target, None

    def is_far_from(self, hex_: Hex) -> bool:
        """Whether a hex is one to make for, since it is beyond this move."""
        unit = self.view.units[self.unit]
        if not marching.can_march(self.view, self.unit) or hex_ in (unit.hex, *self.reach):
            return False
        longer = self._route([*self.path, hex_])
        return not (longer and longer.chance) and not self._is_barred_step(hex_)

    def lead_to(self, hex_: Hex) -> str | None:
        """Lay the path to a clicked hex, or say why not."""
        self.target = None
        if not self.view.units[self.unit].in_play:
            return None
        if reason := next(permissions.against_moving(self.view, self.unit), None):
            return sentence(reason)
        if self._follow(hex_):
            return None
        if self._is_barred_step(hex_):
            return sentence(next(Move(self.unit, [*self.path, hex_]).objections(self.view)))
        return f"{self.view.board.label(hex_)} is out of reach. Drag it there to see why."

    def drag_to(self, hex_: Hex) -> None:
        """Follow the mouse hex by hex, but forgive a corner that it clipped on the way."""
        self.target = None
        if self._follow(hex_) and len(self.path) > 1:
            long, short = self._route(self.path), self._route([*self.path[:-2], hex_])
            if long and short and short.chance >= long.chance and short.cost < long.cost:
                del self.path[-2]

    def _follow(self, hex_: Hex) -> bool:
        if hex_ == self.view.units[self.unit].hex:
            self.path = []
        elif hex_ in self.path:
            del self.path[self.path.index(hex_) + 1 :]
        elif (longer := self._route([*self.path, hex_])) and longer.chance:
            self.path.append(hex_)
        elif hex_ in self.reach and not self._is_barred_step(hex_):
            self.path = list(self.reach[hex_].route.hexes[1:])
        else:
            return False
        return True

    def _is_barred_step(self, hex_: Hex) -> bool:
        """A step that the player plainly meant is refused, not quietly led round another way."""
        end = self.path[-1] if self.path else self.view.field.hex(self.unit)
        return end.distance(hex_) == 1 and self._route([*self.path, hex_]) is None

    def _route(self, path: list[Hex]) -> Route | None:
        try:
            return Move(self.unit, path).route(self.view)
        except InputError:
            return None


class CounterTool(Tool):
    """What the Units tool holds, and its panels act on."""

    assault: Memo[Any]
    bound: Memo[Any]
    by_hand = False
    """Clicks and drags put units down with no rules at all."""
    _selection: Selection | None = None

    @property
    def selection(self) -> Selection | None:
        """The selection, brought up to date: a plan made before the game changed is dropped."""
        old = self._selection
        if old and old.view is not self.view:
            is_same_phase = (old.view.time, old.view.mode) == (self.view.time, self.view.mode)
            is_kept = is_same_phase and old.unit in self.view.units
            self._selection = now = old.renewed(self.view) if is_kept else None
            if now and self._has_just_acted(now.unit) and now.is_finished:
                self.select_next(only_useful=True)
        return self._selection

    def _has_just_acted(self, unit_id: str) -> bool:
        last, view = self.session.last, self.view
        is_in_game = view.mode == "play" and self.session.has_phases and not view.pending
        return bool(is_in_game and last and last.command and last.command.actor == unit_id)

    @property
    def selected(self) -> str | None:
        return self.selection.unit if self.selection else None

    def select(self, unit_id: str | None) -> None:
        self._selection = Selection(self.view, unit_id) if unit_id else None

    def select_next(self, only_useful: bool = False) -> None:
        """Select the next unit that has yet to act. In an assault, those with a shot come first."""
        view = self.view
        order, waiting = list(view.units), permissions.yet_to_act(view)
        if view.phase and view.phase.is_for_firing:
            waiting = list(prospects.best_shots(view)) or ([] if only_useful else waiting)
        after = order.index(self._selection.unit) if self.selection and self._selection else -1
        self.select(
            min(waiting, key=lambda k: (order.index(k) <= after, order.index(k)), default=None)
        )

    def aim(self, shot: Shot) -> None:
        self.select(shot.attacker)
        if self._selection:
            self._selection.aim_at(shot.target)
        self.refresh()

    def deploy(self, command: Deploy | Arrive) -> None:
        was_unplaced = not self.view.units[command.unit].hex
        may_move = isinstance(command, Arrive) and self.view.is_reinforcement(command.unit)
        if self.session.do(command) and was_unplaced and not may_move:
            self.select_next()
            self.refresh()

    def ask(self) -> None:
        """Carry out the planned order with the player's own dice."""
        raise NotImplementedError

    def select_formation(self) -> None:
        raise NotImplementedError

    def carry_on(self) -> None:
        raise NotImplementedError

    def move_the_rest(self) -> None:
        raise NotImplementedError

    def fire_the_rest(self) -> None:
        raise NotImplementedError
