"""Placing, marking and moving units."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexaid.dice.rolls import Check
from hexaid.errors import InputError, unknown
from hexaid.game.door import Act, Command
from hexaid.game.move_words import attempt_text, journey_text
from hexaid.game.state import FacingChoice
from hexaid.geometry.hexes import Hex
from hexaid.model.log import Entry
from hexaid.model.units import Condition, Unit
from hexaid.rules.movement import Journey, drive, plan_route
from hexaid.rules.steps import Mover


@dataclass(frozen=True)
class PlaceUnit(Command):
    unit: str
    hex: Hex
    label = "place a unit"

    def run(self, act: Act) -> None:
        unit = _unit(act, self.unit)
        act.set(units=act.state.units | {self.unit: unit.replace(hex=self.hex)})
        _log_of(act, unit, f"{self.unit} is put in {act.state.board.label(self.hex)}.")


@dataclass(frozen=True)
class MarkUnit(Command):
    unit: str
    condition: Condition
    label = "mark a unit"

    def run(self, act: Act) -> None:
        unit = _unit(act, self.unit)
        if self.condition == "damaged" and not act.state.scenario.cards[unit.card].is_vehicle:
            raise InputError(f"only vehicles can be damaged, and {self.unit} is not one")
        act.set(units=act.state.units | {self.unit: unit.replace(**{self.condition: True})})
        _log_of(act, unit, f"{self.unit} is marked {self.condition}.")


@dataclass(frozen=True)
class RollMove(Command):
    """Roll a move for a miniature on the table. No counter is needed, and none is moved."""

    mover: Mover
    path: Sequence[Hex]
    label = "roll a move"

    def run(self, act: Act) -> Journey:
        ground, name = act.state.ground, self.mover.name
        journey = drive(ground, plan_route(ground, self.mover, self.path), act.dice)
        act.log(f"{name} moves from {ground.board.label(self.path[0])}.")
        for attempt in journey.attempts:
            act.log(Entry.of(attempt_text(ground, attempt), *(t for _, t in attempt.rolls)))
        act.log(f"{name}: {journey_text(ground, journey)}.")

        made = [attempt.step for attempt in journey.attempts if not attempt.stopped_by]
        in_smoke = ground.cloud and journey.ended in ground.cloud.hexes
        if made and in_smoke and self.mover.is_vehicle and journey.status == "free":
            facing = made[-1].origin.compass_to(made[-1].target)
            act.set(pending=FacingChoice(name=name, hex=journey.ended, facing=facing))
        return journey


@dataclass(frozen=True)
class RollToTurn(Command):
    """The answer to a `FacingChoice`."""

    label = "roll to turn"

    def run(self, act: Act) -> bool:
        choice, smoke = act.before.pending, act.state.ground.smoke
        if not (choice and smoke):
            raise InputError("no vehicle has just ended its move in smoke")
        question = f"Can {choice.name} turn in the smoke? Needs {smoke.facing_roll}+"
        throw = act.dice.throw(Check("move/facing", f"{question}.", needs=smoke.facing_roll))
        answer = "yes, to any facing" if throw.outcome else f"no, it faces {choice.facing}"
        act.log(Entry.of(f"{question}: {answer}.", throw))
        return throw.outcome


def _unit(act: Act, unit_id: str) -> Unit:
    if unit_id not in act.state.units:
        raise InputError(unknown("unit", unit_id, act.state.view().units))
    return act.state.units[unit_id]


def _log_of(act: Act, unit: Unit, text: str) -> None:
    act.log(Entry(text=text, secret_of=unit.side if unit.hidden else None))
