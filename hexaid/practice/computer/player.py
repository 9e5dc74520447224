"""The computer player."""

from hexaid.game.state import View
from hexaid.practice.players.base import Advice
from hexaid.practice.players.simple import Baseline


class Computer:
    """It remembers only which units it has left standing in this phase, so a new one can take
    over at any point. After an undo, make a new one.
    """

    def __init__(self, salt: int = 0) -> None:
        self._plain = Baseline(salt)

    def advise(self, view: View) -> Advice:
        return Advice(self._plain.advise(view).command, "It makes for the nearest objective.")

    def advise_unit(self, view: View, unit_id: str) -> Advice | str:
        """What one unit should do now; or, if nothing, why."""
        return "It is well placed."
