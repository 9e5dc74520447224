"""The editor's one command."""

from dataclasses import dataclass

from hexaid.errors import InputError
from hexaid.game.act import Act, Command
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.editing.refit import refit
from hexaid.game.scenario import Scenario


@dataclass(frozen=True)
class Revise(Command):
    """Put an edited scenario in the game's place. It may be unfinished, but not malformed."""

    scenario: Scenario
    summary: str
    label = "edit"
    timing = "any"
    is_by_hand = is_edit = True

    def run(self, act: Act) -> None:
        for problem in scenario_problems(self.scenario, may_be_unfinished=True):
            raise InputError(problem.cause)
        turn, turns = act.state.time.turn, self.scenario.clock.turns
        if turns < min(turn, act.state.scenario.clock.turns):
            raise InputError(f"it is already turn {turn}, so the game cannot have only {turns}")
        placed = sum(unit.hex is not None for unit in act.state.units.values())
        act.state = refit(act.state, self.scenario)
        act.log(f"Edit: {self.summary}.")
        if lost := placed - sum(unit.hex is not None for unit in act.state.units.values()):
            act.log(f"That takes {lost} of the units off the map.")
