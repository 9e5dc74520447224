"""Moving a unit: its steps, the defensive fire that interrupts them, and its facing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from hexaid.errors import InputError
from hexaid.game import hiding, permissions
from hexaid.game.act import Act, change, require_on_map
from hexaid.game.command import Order
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.pending import DefenceChoice, Moving
from hexaid.game.results import Result
from hexaid.game.state import Position
from hexaid.game.upkeep import free_from_mud
from hexaid.game.words.move_words import attempt_text
from hexaid.geometry.hexes import Compass, Hex, Hexside
from hexaid.geometry.names import NamedHex
from hexaid.model.events import Aside, Ending, Stepped, Stopped, Trial
from hexaid.model.log import Entry
from hexaid.model.units import Mud
from hexaid.rules.hex_game import mud
from hexaid.rules.hex_game.crossings import Hazard
from hexaid.rules.hex_game.effects import strongest_on
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.movement import Attempt, Route, attempt_step, plan_route
from hexaid.rules.hex_game.obstacles import mines_in, obstacle_at
from hexaid.rules.hex_game.reactions import Opening, openings
from hexaid.rules.hex_game.speed import rush_allowance
from hexaid.rules.hex_game.steps import Barred, is_within, plan_step


@dataclass(frozen=True)
class Move(Order):
    """Along a path, which leaves out the unit's own hex. For a mired vehicle, this pushes on."""

    path: Sequence[NamedHex]
    is_onward: bool = False
    """It is a stage on the way to the unit's destination. Any other move cancels that."""
    kind = "move"
    label = "move"

    def describe(self, view: Position) -> str:
        return f"Move to {view.board.label(self.path[-1])}"

    def objections(self, view: Position) -> Iterator[str]:
        yield from permissions.against_moving(view, self.unit)
        if reason := self._why_not_driven(view):
            yield reason

    def route(self, view: Position) -> Route:
        mover = permissions.mover_now(view, self.unit)
        return plan_route(view.ground, mover, [view.field.hex(self.unit), *self.path])

    def _why_not_driven(self, view: Position) -> str | None:
        try:
            route = self.route(view)
        except InputError as error:
            return str(error)
        return (
            f"{route.mover.name} has not the speed for that path"
            if route.spare_points < 0
            else None
        )

    def run(self, act: Act) -> Result:
        if not self.path:
            raise InputError("a move needs a path on the map")
        require_on_map(act, *self.path)
        return super().run(act)

    def carry_out(self, act: Act) -> None:
        if not self.is_onward and self.unit in act.state.plans.destinations:
            act.set(plans=act.state.plans.without_destination(self.unit))
        if act.is_overruled and self._why_not_driven(act.state):  # There is no path to roll.
            PlaceUnit(self.unit, self.path[-1]).run(act)
            change(act, self.unit, "move", "travel")
            return
        field = act.state.field
        act.log(
            f"{field.name(self.unit)} moves from {field.ground.board.label(field.hex(self.unit))}."
        )
        begin_move(act, self.unit)
        go_on(act, self.unit, self.path)


@dataclass(frozen=True)
class Turn(Order):
    """Face another hexside. In smoke that takes a roll, and ends the move."""

    facing: Compass
    kind = "turn"
    label = "turn"

    def describe(self, view: Position) -> str:
        return f"Face {view.board.grid.way(self.facing)}"

    def objections(self, view: Position) -> Iterator[str]:
        unit, name = view.units[self.unit], view.field.name(self.unit)
        if view.mode == "set-up" and view.acting_side == unit.side:
            return
        yield from permissions.against_moving(view, self.unit, is_only_turning=True)
        if unit.mud:
            yield f"{name} cannot turn in the mud"

    def needs(self, view: Position) -> int | None:
        """What the roll needs, if there is one."""
        smoke, cloud = view.ground.smoke, view.ground.cloud
        is_smoky = cloud and view.units[self.unit].hex in cloud.hexes and view.mode != "set-up"
        is_new = self.facing != view.units[self.unit].facing
        return smoke.facing_roll if smoke and is_smoky and is_new else None

    def carry_out(self, act: Act) -> None:
        name, needs = act.state.field.name(self.unit), self.needs(act.state)
        if not act.state.field.card(self.unit).is_vehicle:
            raise InputError(f"{name} has no facing")
        if act.state.mode == "play":
            has_fired = act.state.units[self.unit].has_attacked
            if has_fired and (by := strongest_on(act.state.field, self.unit, "turns-after-attack")):
                act.log(f"{by.name} lets {name} turn after its attack.")
            begin_move(act, self.unit)
        way = act.state.board.grid.way(self.facing)
        if needs is None:
            change(act, self.unit, facing=self.facing)
            owner = act.state.units[self.unit].secret_of
            act.log(Entry(text=f"{name} faces {way}.", secret_of=owner))
            return
        side = act.state.units[self.unit].side
        if act.check(side, "move/facing", f"Can {name} turn {way} in the smoke?", needs):
            change(act, self.unit, facing=self.facing)
            act.log(f"{name} faces {way}.")
        else:
            act.log(f"{name} keeps its facing.")
        act.set(moving=None)


def begin_move(act: Act, unit_id: str) -> None:
    """Make this the unit that is moving, unless it is already. A stuck one takes the winch."""
    state = act.state
    if state.units[unit_id].is_stuck:
        for helper in permissions.free_winchers(state, unit_id)[:1]:
            change(act, helper, "winch")
            change(act, unit_id, "be-winched")
            act.log(f"{state.field.name(helper)} winches.")
    if not (state.moving and state.moving.unit == unit_id):
        act.set(moving=Moving(unit=unit_id, speed=permissions.speed_now(state, unit_id)))
        is_reserve = state.phase is not None and state.phase.kind == "assault"
        change(act, unit_id, *(("move", "reserve-move") if is_reserve else ("move",)))
        for other in state.field.near(state.field.hex(unit_id)):
            if unit_id in mud.recoverers(state.field, other):
                change(act, other, "be-left")


def go_on(act: Act, unit_id: str, path: Sequence[Hex]) -> None:
    """Make the steps, until they are done, one fails, or an enemy is found or may fire."""
    for index, target in enumerate(path):
        ground, origin = act.state.ground, act.state.field.hex(unit_id)
        mover = permissions.mover_now(act.state, unit_id)
        step = plan_step(ground, mover, mover.pace, origin, target)
        if isinstance(step, Barred):  # The map was corrected while a choice was pending.
            act.log(f"{step.reason}.")
            end_move(act, unit_id, "stops")
            return
        attempt = attempt_step(ground, step, mover.pace.cost, act.dice, mover.reroll)
        if attempt.rerolled_by:
            change(act, unit_id, "reroll")
        made = None if attempt.stopped_by else Stepped(unit=unit_id, origin=origin, hex=target)
        act.log(attempt_entry(ground, attempt, mover.side, gist="", event=made))
        _settle_ford(act, unit_id, attempt)
        if attempt.stopped_by:
            _stop_short(act, unit_id, attempt)
            return
        _enter(act, unit_id, attempt)
        rest = tuple(path[index + 1 :])
        if is_cut_short := hiding.reveal_to(act, unit_id) and bool(rest):
            act.set(moving=cast(Moving, act.state.moving).replace(has_found_enemy=True))
        choice = DefenceChoice(mover=unit_id, origin=origin, rest=() if is_cut_short else rest)
        if defensive_openings(act.state, choice):
            act.set(pending=choice)
            return
        if is_cut_short:
            end_move(act, unit_id, "stops")
            return
    end_move(act, unit_id, "arrives")


def attempt_entry(ground: Ground, attempt: Attempt, side: str, **rest: Any) -> Entry:
    trials = [
        Trial(side=side, needs=hazard.needs, successes=int(throw.outcome))
        for hazard, throw in attempt.rolls
    ]
    throws = (throw for _, throw in attempt.rolls)
    return Entry.of(attempt_text(ground, attempt), *throws, trials=trials, **rest)


def _stop_short(act: Act, unit_id: str, attempt: Attempt) -> None:
    """A step that it cannot pay for ends the path. Any other failure ends the whole move."""
    origin, target, moving = attempt.step.origin, attempt.step.target, act.state.moving
    assert moving
    if attempt.stopped_by == "cost":
        if attempt.rolls:
            act.set(moving=moving.replace(too_dear=(*moving.too_dear, (origin, target))))
        end_move(act, unit_id, "stops")
        return
    if isinstance(attempt.stopped_by, Hazard) and attempt.stopped_by.kind == "mines":
        _hit_by_mines(act, unit_id, attempt.stopped_by)
    elif act.state.field.card(unit_id).is_vehicle:
        change(act, unit_id, facing=origin.compass_to(target))
    halt(act, unit_id)


def halt(act: Act, unit_id: str) -> None:
    """End the unit's move for the phase, whatever points it has left."""
    if moving := act.state.moving:
        act.set(moving=moving.replace(halted=True))
    end_move(act, unit_id, "stops")


def end_move(act: Act, unit_id: str, ending: Ending) -> None:
    """Log where the path ended, and how, unless the unit is in the mud. Then roll for any mines."""
    state, unit = act.state, act.state.units[unit_id]
    if unit.mud:
        ending = "stuck" if unit.mud.stuck else "mired"
    if unit.hex and unit.on_ground:
        verb, where = f"is {ending}" if unit.mud else ending, state.board.label(unit.hex)
        gist = None if act.before.pending else f"It {verb} in {where}."
        event = Stopped(unit=unit_id, hex=unit.hex, ending=ending)
        act.log(Entry.of(f"{state.field.name(unit_id)} {verb} in {where}.", gist=gist, event=event))
    if state.moving and state.moving.is_among_mines:
        act.set(moving=state.moving.replace(is_among_mines=False))
        roll_for_mines(act, unit_id)
    if state.mode != "play":  # With no phases being kept, each move starts with full speed.
        act.set(moving=None)


def roll_for_mines(act: Act, unit_id: str) -> None:
    """Roll for a unit that has stopped, if that is in a minefield."""
    field, unit = act.state.field, act.state.units[unit_id]
    is_at_risk = unit.on_ground and not unit.disrupted
    if is_at_risk and (mines := mines_in(field, field.card(unit_id), field.hex(unit_id))):
        question = f"Does {field.name(unit_id)} come through the {mines.name}?"
        if not act.check(unit.side, "move/mines", question, mines.needs):
            _hit_by_mines(act, unit_id, mines)


def _hit_by_mines(act: Act, unit_id: str, mines: Hazard) -> None:
    text = f"{mines.name}: {act.state.field.name(unit_id)} is disrupted."
    act.log(Entry(text=text, event=Aside()))
    change(act, unit_id, disrupted=True)
    if (moving := act.state.moving) and moving.unit == unit_id:
        act.set(moving=moving.replace(halted=True, is_among_mines=False))


def remove_obstacle(act: Act, obstacle: str, by: str) -> None:
    act.log(Entry(text=f"{by}: {act.state.field.name(obstacle)} is removed.", event=Aside()))
    change(act, obstacle, destroyed=True, occupant=None)


def defensive_openings(view: Position, choice: DefenceChoice) -> list[Opening]:
    if not view.ground.combat:
        return []

    def has_shot(firer: str) -> bool:
        is_spent = view.mode == "play" and "defensive-fire" in view.units[firer].this_phase
        return firer not in choice.fired and (
            not is_spent or view.field.card(firer).has("tireless-defence")
        )

    found = openings(view.field, choice.mover, choice.origin)
    return [opening for opening in found if has_shot(opening.shot.attacker)]


def _settle_ford(act: Act, unit_id: str, attempt: Attempt) -> None:
    step, was_in_mud = attempt.step, act.state.units[unit_id].mud
    for passed in [throw.outcome for hazard, throw in attempt.rolls if hazard.kind == "ford"][-1:]:
        change(act, unit_id, "travel", facing=step.origin.compass_to(step.target))
        if not passed:
            sunk = was_in_mud.replace(stuck=True) if was_in_mud else Mud(across=step.target)
            change(act, unit_id, mud=sunk)
        elif was_in_mud:
            free_from_mud(act, unit_id)


def _enter(act: Act, unit_id: str, attempt: Attempt) -> None:
    step, field, moving = attempt.step, act.state.field, act.state.moving
    assert moving
    _, started, bonus_used, in_gear = step.pace
    spent = step.pace.cost + attempt.delay
    card = field.card(unit_id)
    act.set(
        moving=moving.replace(
            spent=spent,
            started=started,
            bonus_used=bonus_used,
            in_gear=in_gear,
            is_among_mines=mines_in(field, card, step.target) is not None,
            has_found_enemy=False,
        )
    )
    if (rush := rush_allowance(field, unit_id)) and not is_within(rush, step, moving.pace, spent):
        change(act, unit_id, "outrun")
    facing = step.origin.compass_to(step.target) if card.is_vehicle else None
    change(act, unit_id, "travel", hex=step.target, facing=facing, aboard=None, mud=None, parting=0)
    if act.state.plans.destinations.get(unit_id) == step.target:
        act.set(plans=act.state.plans.without_destination(unit_id))
    if card.has("avre"):
        for where in (Hexside.between(step.origin, step.target), step.target):
            if obstacle := obstacle_at(field, where):
                remove_obstacle(act, obstacle, card.name_of("avre"))
    if card.has("overruns"):
        _overrun(act, unit_id)


def _overrun(act: Act, unit_id: str) -> None:
    """It falls on the dearest undisrupted enemy soldier in the first hex that has one."""
    field, unit = act.state.field, act.state.units[unit_id]
    soldiers = [
        k
        for k in field.near(field.hex(unit_id))
        if field.units[k].side != unit.side
        and field.card(k).is_soldier
        and not (field.units[k].disrupted or field.card(k).has("fanatic"))
    ]
    if soldiers and "overrun" not in unit.this_phase:
        victim = max(soldiers, key=lambda k: field.card(k).cost)
        change(act, unit_id, "overrun")
        act.log(Entry(text=f"Overrun: {field.name(victim)} is disrupted.", event=Aside()))
        change(act, victim, disrupted=True)
