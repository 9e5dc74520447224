"""Moving the clock on, and the agreements that a game is played under."""

from dataclasses import dataclass

from hexaid.errors import InputError, unknown
from hexaid.game import overstacking, permissions, questions, upkeep
from hexaid.game.act import Act, change
from hexaid.game.casualties import casualties
from hexaid.game.command import Command
from hexaid.game.commands.set_up import DeployRest
from hexaid.game.commands.smoke import RollEdge
from hexaid.game.pending import InitiativeChoice, VictimChoice
from hexaid.game.state import Position
from hexaid.game.timekeeping import begin_play, begin_turn, end_phase
from hexaid.game.words import counted


@dataclass(frozen=True)
class NextTurn(Command):
    kind = "next-turn"
    label = "next turn"

    def run(self, act: Act) -> None:
        state, last = act.state, act.state.last_turn
        is_settled = state.phase is not None and state.phase.kind == "casualties"
        if state.mode == "set-up":
            raise InputError("the sides are still setting up")
        if state.time.turn == last and not state.scenario.hold:
            act.object_that(f"turn {last} is the scenario's last")
        if state.mode == "play" and not is_settled:
            act.object_that("the rest of this turn's phases would be skipped")
        if not is_settled and state.mode != "over":
            for side in state.scenario.sides:
                upkeep.end_phase(act, side, "movement")
                if state.mode == "aid":  # A whole turn has passed on the table.
                    upkeep.end_phase(act, side, "assault")
            casualties(act)
        begin_turn(act)


@dataclass(frozen=True)
class NextPhase(Command):
    kind = "next-phase"
    label = "next phase"

    def given_by(self, view: Position) -> str | None:
        return view.acting_side

    def describe(self, view: Position) -> str:
        phase = questions.phase_name(view)
        if view.field.phase == "flight":
            return "Keep the other aircraft back"
        if view.acting_side:
            return f"End the {phase}"
        return "Begin the game" if view.mode == "set-up" else f"Go on from {phase}"

    def run(self, act: Act) -> None:
        state = act.state
        if state.mode == "set-up":
            _end_set_up_step(act)
            return
        if not state.phase:
            raise InputError(
                "the game is over" if state.mode == "over" else "no phases are being kept"
            )
        for owed in filter(
            None, (part.owed(own, state.setting) for _, part, own in state.each_part())
        ):
            act.object_that(f"something is still due ({owed})")
        if state.phase.kind == "flight" and state.acting_side:
            _keep_aircraft_back(act, state.acting_side)
        else:
            end_phase(act)


@dataclass(frozen=True)
class FinishTurn(Command):
    """Each phase on the way brings what it would. It stops at one in which something is due."""

    kind = "finish-turn"
    label = "next turn"

    def given_by(self, view: Position) -> str | None:
        return view.acting_side

    def run(self, act: Act) -> None:
        if act.state.mode != "play":
            raise InputError("the game is not under way")
        turn = act.state.time.turn
        NextPhase().run(act)
        while act.state.mode == "play" and act.state.time.turn == turn:
            if act.state.pending or questions.due(act.state):
                break
            NextPhase().run(act)


@dataclass(frozen=True)
class LeaveOnTable(Command):
    """End a side's set-up without placing the rest of its stands, which stay on the real table."""

    kind = "leave-on-table"
    label = "leave the stands on the table"

    def given_by(self, view: Position) -> str | None:
        return view.acting_side

    def run(self, act: Act) -> None:
        if act.state.mode != "set-up" or act.state.table.has_unit_rules:
            raise InputError("no side is setting up on an open table")
        _next_set_up_step(act)


@dataclass(frozen=True)
class GoFirst(Command):
    """The answer to an `InitiativeChoice`."""

    side: str
    kind = "go-first"
    label = "choose who goes first"
    timing = "answer"

    def given_by(self, view: Position) -> str | None:
        return questions.to_move(view)

    def describe(self, view: Position) -> str:
        name = view.scenario.sides[self.side].name
        is_toss = view.mode == "set-up"
        return f"The {name} set up first" if is_toss else f"Initiative: the {name} go first"

    def run(self, act: Act) -> None:
        sides = act.state.scenario.sides
        if not isinstance(act.before.pending, InitiativeChoice):
            raise InputError("nobody has just won the initiative")
        if self.side not in sides:
            raise InputError(unknown("side", self.side, sides))
        act.set(first=self.side)
        is_toss = act.state.mode == "set-up"
        act.log(f"The {sides[self.side].name} {'set up' if is_toss else 'go'} first.")
        if not is_toss:
            NextPhase().run(act)


@dataclass(frozen=True)
class PickVictim(Command):
    """The answer to a `VictimChoice`."""

    unit: str

    kind = "pick-victim"
    label = "pick who is hit"
    timing = "answer"

    def given_by(self, view: Position) -> str | None:
        return questions.to_move(view)

    def describe(self, view: Position) -> str:
        return f"Put the hit for overstacking on {view.field.name(self.unit)}"

    def run(self, act: Act) -> None:
        if not isinstance(choice := act.before.pending, VictimChoice):
            raise InputError("no hit for overstacking is waiting")
        if self.unit not in overstacking.victims(act.state, choice):
            where = act.state.board.label(choice.hex)
            raise InputError(f"the hit falls on one of the units that overstack {where}")
        end_phase(act, (*choice.picked, self.unit))


@dataclass(frozen=True)
class SwitchRuling(Command):
    name: str
    option: str
    kind = "switch-ruling"
    label = "switch a ruling"
    timing = "any"

    def run(self, act: Act) -> None:
        if self.name not in act.state.rulings:
            raise InputError(unknown("ruling", self.name, act.state.rulings))
        ruling = act.state.scenario.all_rulings[self.name]
        if self.option not in ruling.options:
            raise InputError(unknown(f"{self.name} option", self.option, ruling.options))
        act.set(rulings=act.state.rulings | {self.name: self.option})
        act.log(f"Ruling {self.name} is now {self.option}.")


@dataclass(frozen=True)
class SetStrict(Command):
    is_strict: bool
    kind = "set-strict"
    label = "switch strict play"
    timing = "any"

    def run(self, act: Act) -> None:
        act.set(strict=self.is_strict)
        act.log(f"Strict play is {'on' if self.is_strict else 'off'}.")


def _keep_aircraft_back(act: Act, side: str) -> None:
    """The flight ends by itself, once neither side has an aircraft left to place."""
    for unit_id, unit in act.state.units.items():
        if unit.side == side and unit.can_fly:
            change(act, unit_id, "stay-away")
            act.log(f"{act.state.field.name(unit_id)} is kept back.")


def _end_set_up_step(act: Act) -> None:
    state = act.state
    if (waiting := permissions.yet_to_act(state)) and not state.table.has_unit_rules:
        DeployRest().run(act)
    elif any(state.units[unit_id].hidden for unit_id in waiting):
        act.object_that("some hidden units are not placed yet")
    elif waiting:
        act.object_that(f"{counted(len(waiting), 'unit is', 'units are')} not placed yet")
    _next_set_up_step(act)


def _next_set_up_step(act: Act) -> None:
    """Each side in turn; then, if it is not done yet, the smoke's edge; then turn 1."""
    state = act.state
    files = state.unrolled_files
    step = state.time.phase + 1
    if step < len(state.set_up_steps) + bool(files):
        act.set(time=state.time.replace(phase=step))
        return
    if files:
        RollEdge(files).run(act)
    begin_play(act)
