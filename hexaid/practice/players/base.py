"""What a player is asked, whose move it is, and which scenarios can be played at all."""

from typing import NamedTuple, Protocol

from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.commands.turns import NextPhase
from hexaid.game.door import Command
from hexaid.game.pending import DefenceChoice, InitiativeChoice
from hexaid.game.scenario import Scenario
from hexaid.game.state import Position, View
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.score import Score


class Advice(NamedTuple):
    command: Command
    why: str
    """One line, for a person."""


class Player(Protocol):
    def advise(self, view: View) -> Advice:
        """A legal command for the side whose view this is, and whose move it must be."""


def to_move(view: Position) -> str | None:
    """The side that must decide something now. None if nobody must: see `formality`."""
    if isinstance(view.pending, InitiativeChoice):
        return view.pending.winner
    if isinstance(view.pending, DefenceChoice):
        mover = view.units[view.pending.mover]
        return next(side for side in view.scenario.sides if side != mover.side)
    return view.acting_side


def formality(view: Position) -> Command:
    """What takes the game on when it is nobody's move."""
    return BeginSetUp() if view.mode == "aid" else NextPhase()


def why_unplayable(scenario: Scenario) -> str | None:
    """Why the computer cannot play it, as a clause; None if it can."""
    return None if scenario.part(Combat) and scenario.part(Score) else "it leaves combat to you"
