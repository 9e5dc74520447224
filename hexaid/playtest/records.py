"""One game of a playtest: playing it, and the little that is kept of it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hexaid.ai.match import play_out
from hexaid.game import questions
from hexaid.game.commands.moving import Move
from hexaid.game.engine import Done
from hexaid.game.pending import DefenceChoice
from hexaid.game.state import State
from hexaid.geometry.hexes import Hex
from hexaid.playtest.plan import Plan
from hexaid.rules.hex_game.scoring import survivors_sheet
from hexaid.rules.parts.timed_roll import TimedRollState

_MOST_ACTIONS_A_UNIT = 100
"""The most actions in a phase before a player counts as going round in circles."""


class StreamCrossing(NamedTuple):
    unit: str
    origin: Hex
    target: Hex


class Loss(NamedTuple):
    unit: str
    hex: Hex


class Record(NamedTuple):
    number: int
    scores: tuple[float, float]
    """Each side's points, in the order of the plan's sides."""
    thinned: int | None = None
    """The turn on which the smoke thinned, if it did."""
    crossings: tuple[StreamCrossing, ...] = ()
    """Each crossing away from a unit's own bank, on foot or carried."""
    mired: tuple[str, ...] = ()
    stuck: tuple[str, ...] = ()
    losses: tuple[Loss, ...] = ()
    decided: int | None = None
    """The outcome, if something other than the points decided it."""

    @property
    def margin(self) -> float:
        return self.scores[0] - self.scores[1]

    @property
    def outcome(self) -> int:
        """1 if the first side won, -1 if it lost, and 0 for a draw."""
        return (self.margin > 0) - (self.margin < 0) if self.decided is None else self.decided


class EndlessPhase(Exception):
    """Raised if a player never ends its phase, which is a fault in hexaid."""


def actions(plan: Plan, variant: int, number: int) -> Iterator[tuple[Done, str]]:
    """Each action of that game, and the player's reason. They are the same every time."""
    start = plan.opening(variant, number)
    time, count = start.time, 0
    for action, why in play_out(start, plan.seat(number)):
        yield action, why
        time, count = action.state.time, (count + 1 if action.state.time == time else 0)
        if count > _MOST_ACTIONS_A_UNIT * (len(start.units) + 1):
            raise EndlessPhase(f"{count} actions in one phase of turn {time.turn}")


def play(plan: Plan, variant: int, number: int) -> Record:
    played = (action for action, _ in actions(plan, variant, number))
    return record(number, plan.sides, plan.opening(variant, number), played)


def record(number: int, sides: tuple[str, str], state: State, played: Iterable[Done]) -> Record:
    crossings, losses, mired, stuck = list[StreamCrossing](), list[Loss](), set[str](), set[str]()
    for action in played:
        for unit_id, unit in action.state.units.items():
            if unit is (was := state.units[unit_id]):
                continue
            if was.hex and unit.hex and unit.hex != was.hex:
                crossings += _crossings(state, unit_id, route(state, action, was.hex, unit.hex))
            if unit.destroyed and not was.destroyed and (hex_ := unit.hex or was.hex):
                losses.append(Loss(unit_id, hex_))
            if unit.mud and not was.mud:
                mired.add(unit_id)
            if unit.is_stuck and not was.is_stuck:
                stuck.add(unit_id)
        state = action.state
    sheet = questions.score(state) or survivors_sheet(state.field, None, state.scenario.sides)
    winner = questions.winner(state)
    return Record(
        number,
        (float(sheet.totals[sides[0]]), float(sheet.totals[sides[1]])),
        _thinned(state),
        tuple(crossings),
        tuple(sorted(mired)),
        tuple(sorted(stuck)),
        tuple(losses),
        (winner == sides[0]) - (winner == sides[1]),
    )


def route(before: State, action: Done, start: Hex, end: Hex) -> list[Hex]:
    """The hexes that a unit went through: a move may halt early, or go on after defensive fire."""
    steps: list[Hex] = []
    if isinstance(action.command, Move):
        steps = list(action.command.path)
    elif isinstance(before.pending, DefenceChoice):
        steps = list(before.pending.rest)
    return [start, *steps[: steps.index(end)], end] if end in steps else [start, end]


def _crossings(state: State, unit_id: str, hexes: list[Hex]) -> Iterator[StreamCrossing]:
    board, home = state.scenario.board, state.scenario.sides[state.units[unit_id].side].bank
    for origin, target in pairwise(hexes) if board.has_banks else ():
        left, reached = ("north" if h in board.north_bank else "south" for h in (origin, target))
        if reached not in (left, home):
            yield StreamCrossing(unit_id, origin, target)


def _thinned(state: State) -> int | None:
    roll = state.parts[state.smoke[1].thins_with] if state.smoke else None
    return roll.moved_on if isinstance(roll, TimedRollState) else None
