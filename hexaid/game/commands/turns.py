"""Moving the clock on, and switching rulings."""

from dataclasses import dataclass

from hexaid.errors import InputError, unknown
from hexaid.game.door import Act, Command
from hexaid.model.clock import Time


@dataclass(frozen=True)
class NextTurn(Command):
    label = "next turn"

    def run(self, act: Act) -> None:
        turn, last = act.state.time.turn, act.state.scenario.clock.turns
        if turn == last:
            act.object_that(f"turn {last} is the scenario's last")
        ending = act.state
        act.set(time=Time(turn=turn + 1))
        act.log("The turn begins.")
        for name, part, state in ending.each_part():
            act.change_part(name, part.end_turn(state, ending.setting))
        for name, part, state in act.state.each_part():
            act.change_part(name, part.start_turn(state, act.state.setting, act.dice))


@dataclass(frozen=True)
class NextPhase(Command):
    label = "next phase"

    def run(self, act: Act) -> None:
        clock = act.state.scenario.clock
        time = clock.after(act.state.time)
        if time.turn != act.state.time.turn:
            NextTurn().run(act)
        act.set(time=time)
        act.log(f"{clock.phases[time.phase]}.")


@dataclass(frozen=True)
class SwitchRuling(Command):
    name: str
    option: str
    label = "switch a ruling"

    def run(self, act: Act) -> None:
        if self.name not in act.state.rulings:
            raise InputError(unknown("ruling", self.name, act.state.rulings))
        ruling = act.state.scenario.all_rulings[self.name]
        if self.option not in ruling.options:
            raise InputError(unknown(f"{self.name} option", self.option, ruling.options))
        act.set(rulings=act.state.rulings | {self.name: self.option})
        act.log(f"Ruling {self.name} is now {self.option}.")
