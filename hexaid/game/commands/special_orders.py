"""The orders that abilities give: to charge, lay smoke, clear an obstacle or keep a re-roll."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from hexaid.errors import InputError
from hexaid.game import permissions, upkeep
from hexaid.game.act import Act, change, require_in_play, require_on_map
from hexaid.game.command import Order
from hexaid.game.commands.engineering import has_enemy_fascine, remove_fascine
from hexaid.game.commands.moving import begin_move, go_on, remove_obstacle
from hexaid.game.pending import Moving
from hexaid.game.results import Result
from hexaid.game.state import Position
from hexaid.geometry.names import NamedHex, NamedSide
from hexaid.rules.hex_game.attack import combat_of
from hexaid.rules.hex_game.effects import effects_on, strongest_on
from hexaid.rules.hex_game.obstacles import obstacle_at
from hexaid.rules.hex_game.steps import Barred, Pace, Step, plan_step


@dataclass(frozen=True)
class Charge(Order):
    """Step into a neighbouring hex in the assault phase, so as to attack there."""

    hex: NamedHex

    kind = "charge"
    label = "charge"
    list_place = 5

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        field, side = view.field, view.units[unit_id].side
        for hex_ in (
            field.hex(unit_id).neighbours() if effects_on(field, unit_id, "charges") else ()
        ):
            if any(view.units[other].side != side for other in field.near(hex_)):
                yield cls(unit_id, hex_)

    def describe(self, view: Position) -> str:
        effect = strongest_on(view.field, self.unit, "charges")
        name, bonus = (effect.name, effect.amount) if effect else ("Charge", 0)
        return f"{name}: step into {view.board.label(self.hex)}, and attack at +{bonus}"

    def step(self, view: Position) -> Step | Barred:
        mover = replace(permissions.mover_now(view, self.unit), kept_from=frozenset())
        return plan_step(view.ground, mover, Pace(), view.field.hex(self.unit), self.hex)

    def objections(self, view: Position) -> Iterator[str]:
        field, unit, name = view.field, view.units[self.unit], view.field.name(self.unit)
        yield from permissions.against_attacking(view, self.unit)
        if not effects_on(field, self.unit, "charges"):
            yield f"no commander beside {name} lets it charge"
        if unit.aboard or unit.mud or (view.mode == "play" and (unit.charge or unit.has_attacked)):
            yield f"{name} is in no position to charge"
        yield from permissions.bars_to_moving(view, self.unit)
        if isinstance(step := self.step(view), Barred):
            yield step.reason

    def run(self, act: Act) -> Result:
        require_on_map(act, self.hex)
        require_in_play(act, self.unit)
        if act.state.field.hex(self.unit).distance(self.hex) != 1:
            raise InputError("a charge is one step, into a neighbouring hex")
        return super().run(act)

    def carry_out(self, act: Act) -> None:
        field, step = act.state.field, self.step(act.state)
        effect = strongest_on(field, self.unit, "charges")
        charge = (effect.name, effect.amount) if effect else ("charge", 0)
        act.log(f"{charge[0]}: {field.name(self.unit)} charges.")
        begin_move(act, self.unit)
        change(act, self.unit, charge=charge)
        speed = 1 if isinstance(step, Barred) else max(1, step.cost)
        act.set(moving=Moving(unit=self.unit, speed=speed, in_gear=False))
        go_on(act, self.unit, [self.hex])


@dataclass(frozen=True)
class LayScreen(Order):
    """Smoke the hex that the unit is in as this movement phase ends."""

    kind = "lay-screen"
    label = "lay a smoke screen"

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.field.card(unit_id).has("smoke-screen"):
            yield cls(unit_id)

    def describe(self, view: Position) -> str:
        return f"Lay its Smoke Screen{' as the phase ends' * (view.mode == 'play')} (once a game)"

    def objections(self, view: Position) -> Iterator[str]:
        unit, card = view.units[self.unit], view.field.card(self.unit)
        yield from permissions.against_acting(view, self.unit, "movement")
        if not card.has("smoke-screen") or "screen" in unit.this_game or view.time.is_prelude:
            yield f"{view.field.name(self.unit)} has no Smoke Screen to lay"

    def carry_out(self, act: Act) -> None:
        change(act, self.unit, "screen")
        if act.state.mode == "play":
            act.log(f"{act.state.field.name(self.unit)} readies its Smoke Screen.")
        else:
            upkeep.lay_screen(act, self.unit)


@dataclass(frozen=True)
class ClearObstacle(Order):
    """End the unit's phase with a try at an obstacle, or at an enemy's fascine."""

    hexside: NamedSide | None = None
    """With none, the obstacle is in the unit's hex."""

    kind = "clear-obstacle"
    label = "clear an obstacle"
    list_place = 60

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.field.card(unit_id).has("clears-obstacles") and view.ground.combat:
            places = (None, *view.board.sides_of(view.field.hex(unit_id)))
            yield from (order for at in places if (order := cls(unit_id, at)).target(view))

    def target(self, view: Position) -> str | None:
        """What there is to remove, by name."""
        if obstacle := self._obstacle(view):
            return view.field.card(obstacle).name
        side = view.units[self.unit].side
        is_there = self.hexside and has_enemy_fascine(view, side, self.hexside)
        return "fascine" if is_there else None

    def describe(self, view: Position) -> str:
        where = f" on {view.board.side_label(self.hexside)}" if self.hexside else ""
        needs = combat_of(view.field).demolition_roll
        return f"Remove the {self.target(view)}{where}: {needs}+, and ends its phase"

    def objections(self, view: Position) -> Iterator[str]:
        unit, name = view.units[self.unit], view.field.name(self.unit)
        yield from permissions.against_acting(view, self.unit, "movement", "assault")
        if not view.field.card(self.unit).has("clears-obstacles"):
            yield f"{name} has no Demolitions"
        if unit.aboard or (self.hexside and unit.hex not in self.hexside):
            yield f"{name} is not on the ground beside it"
        if view.mode == "play" and "clear" in unit.this_phase:
            yield f"{name} has had its one try in this phase"

    def carry_out(self, act: Act) -> None:
        state, field = act.state, act.state.field
        if not (state.ground.combat and (target := self.target(state))):
            raise InputError("there is no obstacle there")
        ability = field.card(self.unit).name_of("clears-obstacles") or "Demolitions"
        question = f"{ability}: does {field.name(self.unit)} remove the {target}?"
        needs, side = combat_of(field).demolition_roll, state.units[self.unit].side
        is_removed = act.check(side, "demolition", question, needs)
        change(act, self.unit, "clear")
        act.set(moving=None)
        if not is_removed:
            act.log(f"The {target} still stands.")
        elif obstacle := self._obstacle(state):
            remove_obstacle(act, obstacle, ability)
        elif self.hexside:
            remove_fascine(act, self.hexside)
            act.log("The fascine is removed.")

    def _obstacle(self, view: Position) -> str | None:
        return obstacle_at(view.field, self.hexside or view.field.hex(self.unit))


@dataclass(frozen=True)
class KeepReroll(Order):
    """Make this phase's movement rolls without the unit's re-roll, to have it for an attack."""

    kind = "keep-reroll"
    label = "keep the re-roll"

    @classmethod
    def offers(cls, view: Position, unit_id: str) -> Iterator[Self]:
        if view.field.card(unit_id).has("rerolls-moves") and view.field.phase == "movement":
            yield cls(unit_id)

    def describe(self, view: Position) -> str:
        return f"Keep its {view.field.card(self.unit).name_of('rerolls-moves')} for an attack"

    def objections(self, view: Position) -> Iterator[str]:
        yield from permissions.against_moving(view, self.unit)
        if not permissions.mover_now(view, self.unit).reroll:
            yield f"{view.field.name(self.unit)} has no re-roll to keep"

    def carry_out(self, act: Act) -> None:
        change(act, self.unit, "keep-reroll")
        act.log(f"{act.state.field.name(self.unit)} keeps its re-roll for an attack.")
