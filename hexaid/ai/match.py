"""A game between players that are not people."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from hexaid.ai.computer.player import Computer
from hexaid.ai.players import Player, formality, owed_roll
from hexaid.ai.simple import Baseline, RandomPlayer
from hexaid.game.engine import Done, Refusal, apply
from hexaid.game.questions import to_move
from hexaid.game.state import State

PLAYERS: Mapping[str, Callable[[int], Player]] = {
    "computer": Computer,
    "expert": partial(Computer, level="expert"),
    "novice": partial(Computer, level="novice"),
    "baseline": Baseline,
    "random": RandomPlayer,
}
"""Each is made from a number that varies its choices, and has no bearing on the dice."""


class IllegalCommand(Exception):
    """A player gave a command that the rules refused. That is a fault in hexaid."""


def play_out(state: State, players: Mapping[str, Player]) -> Iterator[tuple[Done, str]]:
    """Each action to the game's end, and the player's reason for it."""
    while state.mode != "over":
        side = to_move(state)
        if (roll := owed_roll(state)) or not side:
            command, why = roll or formality(state), ""
        else:
            command, why = players[side].advise(state.view(side))
        outcome = apply(state, command)
        if isinstance(outcome, Refusal):
            raise IllegalCommand(f"{command}: {outcome.reason}")
        yield outcome, why
        state = outcome.state
