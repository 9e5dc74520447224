"""Commands that follow one gesture: a group's moves, the computer's help, standing orders."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from hexaid.ai import solo
from hexaid.ai.computer.player import Computer
from hexaid.app.session import Session
from hexaid.game import marching, permissions, prospects, questions
from hexaid.game.command import Command
from hexaid.game.commands.planning import SetDestination
from hexaid.game.history import Played
from hexaid.game.plans import Plans
from hexaid.game.questions import to_move
from hexaid.game.state import View
from hexaid.game.words import counted
from hexaid.geometry.hexes import Hex


class Errands:
    """It gives each command in turn, and waits while dice or defensive fire are being asked for."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._commands: Iterator[Command] | None = None
        self._is_running = self._is_opening = False
        session.acted.connect(self._go_on)
        session.retraced.connect(self._drop)
        session.switched.connect(self._drop)

    def march(self, units: Sequence[str], goal: Hex) -> None:
        """Give some units a destination, and send them as far as they can go."""
        moves = self._moves(dict.fromkeys(units, goal))
        self._begin(chain([SetDestination(units, goal)], moves))

    def carry_on(self) -> None:
        """Move each unit that has a destination. One that has a good shot stays to take it."""
        session = self._session
        view, plans = session.view, session.shown_state.plans
        going, staying = bound_units(view, plans)
        mover = view.moving.unit if view.moving else ""
        is_held_up = (
            mover in plans.destinations and mover not in going and marching.can_march(view, mover)
        )
        if is_held_up and view.field.hex(mover) in questions.overstacked(view):
            name = view.field.name(mover)
            session.tell(f"Move {name} first: it overstacks its hex, and has no clear way on.")
        elif not self._begin(self._moves(going)) and not staying:
            session.tell(
                "No unit can get any nearer to a destination. Click a far hex to give one."
            )
        elif staying and not (session.notice or session.asking):
            session.tell(f"{counted(len(staying), 'unit stays', 'units stay')} for a good shot.")

    def leave_to_computer(self, is_firing: bool) -> None:
        """Have it fire, or else move, the units that have not acted."""
        session, view = self._session, self._session.view
        if reason := solo.why_no_advice(view):
            session.tell(reason)
        elif not (view.phase and view.acting_side) or view.pending:
            session.tell(
                "That is for the units that have yet to act in a movement or assault phase."
            )
        elif not self._begin(self._advice(view.acting_side, is_firing)):
            session.tell(f"No other unit has a {'shot' if is_firing else 'move'} worth making.")

    def _moves(self, goals: Mapping[str, Hex]) -> Iterator[Command]:
        for unit_id in marching.marching_order(self._session.view, goals):
            if move := marching.stage(self._session.view, unit_id, goals[unit_id]):
                yield move

    def _advice(self, side: str, is_firing: bool) -> Iterator[Command]:
        session, computer = self._session, Computer()
        units = {*permissions.yet_to_act(session.view)}
        units |= {k for k, unit in session.view.units.items() if unit.aboard}
        while advice := computer.advise_among(session.history.state.view(side), units, is_firing):
            yield advice.command

    def _begin(self, commands: Iterator[Command]) -> bool:
        """Start on some commands. Returns whether there were any."""
        session, first = self._session, next(commands, None)
        if first:
            self._commands, self._is_opening = commands, True
            if not (session.do(first) or session.asking):
                self._drop()
        return first is not None

    def _drop(self) -> None:
        self._commands, self._is_opening, self._session.is_mid_orders = None, False, False

    def _go_on(self) -> None:
        session, last = self._session, self._session.last
        if self._is_running or not last:
            return
        if not (self._is_opening or last.is_follow_up or isinstance(last, Played)):
            self._drop()  # The player has turned to something else.
        self._is_opening, self._is_running = False, True
        try:
            with session.changed.held():
                while (command := self._next()) and session.follow_up(command):
                    pass
        finally:
            self._is_running = False
        if not (session.view.pending or session.asking):
            self._drop()
        session.is_mid_orders = bool(self._commands and session.view.pending)

    def _next(self) -> Command | None:
        history = self._session.history
        if not history.state.pending:
            return next(self._commands, None) if self._commands else None
        is_waiting = history.by_post and history.by_post.is_waiting
        is_others = is_waiting or to_move(history.state) in solo.computer_sides(history)
        return None if is_others else prospects.standing_answer(history.state)


def bound_units(view: View, plans: Plans) -> tuple[dict[str, Hex], list[str]]:
    """Those that would move on to their destinations now; and those that stay for a good shot."""
    able = {k: goal for k, goal in plans.destinations.items() if marching.stage(view, k, goal)}
    is_assault = able and view.phase and view.phase.kind == "assault"
    staying = [k for k in prospects.good_shots(view) if k in able] if is_assault else []
    return {k: goal for k, goal in able.items() if k not in staying}, staying
