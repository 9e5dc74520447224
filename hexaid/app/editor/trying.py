"""Trying a draft from any turn, in a game that is thrown away."""

from collections.abc import Iterator

from hexaid.app.blocks import Block, Button, Buttons, Form, FormField, Text
from hexaid.app.practice.coach import Activity, Coach
from hexaid.app.tool import usual_tool
from hexaid.dice.sources import fresh_seed
from hexaid.errors import InputError
from hexaid.game.commands.turns import NextPhase
from hexaid.game.trying import at_turn
from hexaid.model.forces import REFEREE


class TryingIt(Activity):
    title, way_back, shows_turn = "Trial", "Back to the editor", True

    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        if why := self.session.view.scenario.unfinished:
            raise InputError(f"it cannot be played while {why}")
        self._page, self._side, self._turn = coach.tools.spec.name, self.session.view.side, 1

    def again(self) -> None:
        self.session.practise(at_turn(self.session.game.state, self._turn, fresh_seed()))
        self.session.look_as(
            REFEREE if self.session.view.scenario.has_secrets and self._side == REFEREE else None
        )
        self.coach.choose(usual_tool(self.session.view))

    def next(self) -> None:
        self.session.do(NextPhase())

    def finish(self) -> None:
        self.session.look_as(self._side)
        self.coach.choose(self._page)

    def blocks(self) -> Iterator[Block]:
        turns = [
            (str(n), f"turn {n}" if n else "the set-up")
            for n in range(self.session.game.state.last_turn + 1)
        ]
        yield Text("Trying it", "heading")
        yield Text(
            "Nothing here is kept. Earlier turns have had their rolls, but nobody has moved."
        )
        yield Form([FormField("Start from", str(self._turn), self._start_from, turns)])
        yield Buttons([Button("Start again, with new dice (X)", self.again)])

    def invitation(self) -> str:
        return "This is from a trial of a scenario in hexaid's editor."

    def _start_from(self, turn: str) -> None:
        self._turn = int(turn)
        self.again()
