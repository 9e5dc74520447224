"""What a player is asked, whose move it is, and which scenarios can be played at all."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, Protocol

from hexaid.game.checks.zones import cramped_zones
from hexaid.game.command import Command
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.commands.turns import NextPhase
from hexaid.game.scenario import Scenario
from hexaid.game.state import Position, State, View
from hexaid.game.words import counted
from hexaid.rules.parts.activation import Activation
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.result import Result
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.snow import Snow
from hexaid.rules.parts.stampede import Stampede
from hexaid.rules.parts.table import DiceTable
from hexaid.rules.parts.trigger import Trigger


class Advice(NamedTuple):
    command: Command
    why: str
    """One line, for a person."""


class Player(Protocol):
    def advise(self, view: View) -> Advice:
        """A legal command for the side whose view this is, and whose move it must be."""


def formality(view: Position) -> Command:
    """What takes the game on when it is nobody's move."""
    return BeginSetUp() if view.mode == "aid" else NextPhase()


def owed_roll(view: Position) -> Command | None:
    """A roll on a dice table that must be made before the phase can end."""
    for name, part, state in view.each_part() if view.phase and not view.pending else ():
        if isinstance(part, DiceTable) and part.owed(state, view.setting):
            return Press(name, "roll")
    return None


def why_unplayable(scenario: Scenario) -> str | None:
    """Why the computer cannot play it, as a clause; None if it can."""
    return next(_obstacles(scenario), None)


def _obstacles(scenario: Scenario) -> Iterator[str]:
    clock = scenario.clock
    if not scenario.table_kind.has_unit_rules:
        yield "it is fought on an open table with your own rulebook, which hexaid does not know"
    if scenario.unfinished:
        yield scenario.unfinished
    if not scenario.part(Combat):
        yield "it has no combat part, so it leaves the firing to the players"
    if not (scenario.part(Score) or scenario.hold or scenario.part(Result)):
        yield "it has no score part, so there is nothing to play for"
    for row in result.rows if (result := scenario.part(Result)) else ():
        if not (row.winner or "draw" in row.text.lower()):
            yield f"its result “{row.text}” does not name the side that wins"
    if len(scenario.sides) != 2:
        yield f"it has {counted(len(scenario.sides), 'side')}, and the computer needs two"
    for side_id, side in scenario.sides.items():
        if not any(side.units.values()):
            yield f"the {side.name} have no units"
        if side_id not in clock.set_up:
            yield f"its clock has no set-up for the {side.name}"
    fresh = State.new(scenario, 0)
    yield from cramped_zones(scenario, fresh.units, fresh.rulings)
    for player, kind in product(("first", "second"), ("movement", "assault")):
        if not any((phase.player, phase.kind) == (player, kind) for phase in clock.phases):
            yield f"its turn has no {kind} phase for the {player} player"
    if any(side.withheld for side in scenario.sides.values()):
        yield "this copy leaves out a side's secret forces"
    for name, part in scenario.parts.items():
        needs_people = isinstance(part, Activation | Snow | Stampede) or (
            (isinstance(part, DiceTable) and any(row.targets for row in part.rows.values()))
            or (isinstance(part, Trigger) and part.when is None)
        )
        if part.secret_of:
            yield "it has secret rules, which the computer does not reason about"
        elif needs_people:
            yield f"its rule “{part.field_values().get('name', name)}” needs people to play it"
