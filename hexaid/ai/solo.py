"""A game with the computer in it: when it has the move, and what a person may not do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from hexaid.ai.computer.player import Computer
from hexaid.ai.players import Advice, why_unplayable
from hexaid.game.command import Command
from hexaid.game.commands.open_table import Reveal
from hexaid.game.commands.set_up import BeginSetUp, ChooseOptions, Deploy, DeployRest
from hexaid.game.commands.smoke import RollDensity, RollEdge
from hexaid.game.commands.turns import FinishTurn, GoFirst, NextPhase
from hexaid.game.engine import Done, Refusal, apply, apply_or_raise
from hexaid.game.history import History, Played
from hexaid.game.questions import to_move
from hexaid.game.scenario import Scenario
from hexaid.game.state import State, View


@dataclass(frozen=True)
class _Same:
    """A scenario as a key, by identity."""

    identity: int
    scenario: Scenario = field(compare=False)


def why_not_played(scenario: Scenario) -> str | None:
    """A sentence, if the computer can neither play this scenario nor advise on it."""
    reason = _obstacle(_Same(id(scenario), scenario))
    return f"The computer cannot play {scenario.title}: {reason}." if reason else None


@lru_cache(maxsize=1)  # It measures the set-up zones, and the window asks at every frame.
def _obstacle(key: _Same) -> str | None:
    return why_unplayable(key.scenario)


def why_no_advice(view: View) -> str | None:
    """A sentence, if the computer cannot advise the side whose move it is in front of a viewer."""
    if view.table.has_unit_rules and (side := to_move(view)) and view.is_veiled(side):
        return f"That could give the {view.scenario.sides[side].name} away. Hand over to them (B)."
    return why_not_played(view.scenario)


def persons_side(history: History) -> str | None:
    """The view that a person who plays the computer needs, if the game has secrets."""
    scenario = history.state.scenario
    is_needed = history.is_solo and scenario.has_secrets
    return next(k for k in scenario.sides if k not in history.computer) if is_needed else None


def next_move(computer: Computer, state: State) -> Advice:
    """The computer's next command, in a form that can be shown to its opponent.

    A side that hides sets up in one step, reveals a unit before it uses it, and gives no reasons.
    """
    side = str(to_move(state))
    advice = computer.advise(state.view(side))
    if not state.scenario.sides[side].hides_on_table:
        return advice
    command, unit_id = advice.command, advice.command.actor
    if isinstance(command, Deploy):
        return Advice(_set_up_by(computer, state), "")
    if unit_id and state.units[unit_id].hidden:
        return Advice(Reveal(unit_id), "")
    return Advice(command, "")


def new_game(fresh: State, computer: Collection[str], options: Sequence[str]) -> History:
    """It starts at the set-up, so that undo cannot go back to a game with no phases."""
    for command in (ChooseOptions(options), BeginSetUp()):
        fresh = apply_or_raise(fresh, command).state
    return History(fresh, computer=computer)


def set_up_the_rest(state: State, salt: int) -> DeployRest:
    """As the computer would, if it can play this scenario."""
    is_able = state.mode == "set-up" and not why_not_played(state.scenario)
    return _set_up_by(Computer(salt), state) if is_able else DeployRest()


def _set_up_by(computer: Computer, state: State) -> DeployRest:
    chosen = []
    while side := state.acting_side:
        if not isinstance(order := computer.advise(state.view(side)).command, Deploy):
            break
        state = apply_or_raise(state, order).state
        chosen.append(order)
    return DeployRest(chosen)


def computer_sides(history: History) -> list[str]:
    """Those that it is playing now: none, unless a game that it can play is under way."""
    state = history.state
    if not history.computer or history.by_post or state.mode not in ("set-up", "play"):
        return []
    seated = [side for side in state.scenario.sides if side in history.computer]
    return [] if why_not_played(state.scenario) else seated


def is_computers_move(history: History, has_real_dice: bool = False) -> bool:
    """A phase that nobody owns is its to end, unless a person has dice to roll or lines to read."""
    state, sides = history.state, computer_sides(history)
    if not sides or (side := to_move(state)):
        return bool(sides) and side in sides
    if not history.is_solo:
        return True
    if state.mode == "set-up":
        return state.strict or not has_real_dice
    return all(entry.is_heading for action in _this_phase(history) for entry in action.log)


def against_giving(history: History, command: Command) -> str | None:
    """Why a person may not give it. The door itself refuses orders out of their side's phase."""
    if not (sides := computer_sides(history)) or command.is_edit:
        return None
    if command.is_by_hand_in(history.state):
        return "Nothing is set by hand while the computer plays. First take its side back (F7)."
    if _is_a_reroll(history.state, command):
        return "No die is rolled again while the computer plays."
    if isinstance(command, FinishTurn):
        return "That would skip the computer's phases."
    side = to_move(history.state)
    if side in sides and command.timing != "any" and not isinstance(command, ChooseOptions):
        return f"It is the computer's move: it plays the {history.state.scenario.sides[side].name}."
    return None


def latest_play(actions: Sequence[Done]) -> list[Played]:
    """What the computer has done since the person last ended a phase."""

    def is_since(action: Done) -> bool:
        return isinstance(action, Played) or action.label not in (NextPhase.label, GoFirst.label)

    since = [*takewhile(is_since, reversed(actions))][::-1]
    return [action for action in since if isinstance(action, Played)]


def _is_a_reroll(state: State, command: Command) -> bool:
    """That is the one reason for which strict play, and no other, refuses these."""
    if not isinstance(command, RollDensity | RollEdge):
        return False
    strictly = apply(state.replace(strict=True), command)
    return isinstance(strictly, Refusal) and isinstance(apply(state, command), Done)


def _this_phase(history: History) -> list[Done]:
    """The action that began it, and any since."""
    now = history.state.time
    return list(takewhile(lambda action: action.state.time == now, reversed(history.done)))
