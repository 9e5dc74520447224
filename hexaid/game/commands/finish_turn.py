"""Going straight to the next turn, on a table where the players keep their own phases."""

from dataclasses import dataclass

from hexaid.errors import InputError
from hexaid.game import questions
from hexaid.game.commands.turns import NextPhase
from hexaid.game.door import Act, Command


@dataclass(frozen=True)
class FinishTurn(Command):
    """Each phase on the way brings what it would. It stops at one in which something is due."""

    label = "next turn"

    def run(self, act: Act) -> None:
        if act.state.mode != "play":
            raise InputError("the game is not under way")
        turn = act.state.time.turn
        NextPhase().run(act)
        while act.state.mode == "play" and act.state.time.turn == turn:
            if questions.due(act.state):
                break
            NextPhase().run(act)
