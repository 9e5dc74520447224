"""Games on an open table, and commands given with exactly the dice they need.

Spots are named as players name them: `30E 12S` is in inches from the west and the north edges.
"""

from functools import cache

import pytest

from hexaid.dice.sources import DieNeeded
from hexaid.files.folders import bundled_scenarios
from hexaid.files.scenarios import as_shipped
from hexaid.game import questions
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.open_table import SetMark, Shift
from hexaid.game.commands.turns import NextPhase, SwitchRuling
from hexaid.game.engine import Done, Refusal, apply
from hexaid.game.odds import odds_tables
from hexaid.game.state import State
from hexaid.model.forces import REFEREE
from hexaid.rules.open_table.measuring import going_along, sight_across
from hexaid.rules.parts.panels import PanelLine, PanelTable
from hexaid.rules.parts.tape import Tape

NAMES = ("st-barthelmy", "thiersville", "villers-bocage", "red-dawn", "ambush")


def new(name, seed=0):
    return State.new(as_shipped(bundled_scenarios()[name]), seed)


@cache
def begun(name, *faces):
    """The first phase of turn 1, with every unit set up where hexaid puts it."""
    state = new(name)
    for _ in state.scenario.clock.set_up[1:]:
        state = play(state, NextPhase())
    return play(state, NextPhase(), *faces)


def done(state, command, *faces, **options):
    """Fails unless the command takes these dice, no more and no fewer."""
    if faces:
        with pytest.raises(DieNeeded):
            apply(state, command, faces[:-1], **options)
    outcome = apply(state, command, faces, **options)
    assert isinstance(outcome, Done), outcome
    return outcome


def play(state, command, *faces, **options):
    return done(state, command, *faces, **options).state


def told(state, command, *faces):
    return " ".join(entry.text for entry in done(state, command, *faces).lines())


def refused(state, command):
    outcome = apply(state, command)
    assert isinstance(outcome, Refusal), [entry.text for entry in outcome.log]
    return outcome.reason


def allowed(state, command):
    return isinstance(apply(state, command), Done)


def until(state, turn, phase=0, face=None):
    """Every die on the way shows `face`; with none, no die may be asked for."""
    while (state.time.turn, state.time.phase) < (turn, phase):
        state = apply(state, NextPhase(), [face] * 40 if face else []).state
    return state


def switched(state, name, option):
    return play(state, SwitchRuling(name, option))


def shift(state, unit, spot):
    return Shift(unit, state.board.find(spot))


def moved(state, unit, spot, *faces):
    return play(state, shift(state, unit, spot), *faces)


def placed(state, spot, *units):
    """By hand. With no spot, they are taken off the table."""
    for unit in units:
        state = play(state, PlaceUnit(unit, spot and state.board.find(spot)))
    return state


def marked(state, mark, *units):
    for unit in units:
        state = play(state, SetMark(unit, mark))
    return state


def called(state, *words):
    return state.setting.called(words)


def holds(state, condition):
    return state.setting.holds(condition)


def count(state, tally):
    return state.setting.fact_of(tally, state.setting).number


def shown(state, side=REFEREE):
    """The lines and grids of the referee's panel, with the id of each one's part."""
    view = state.view(side)
    parts = questions.shown_parts(view)
    return [(name, line) for name, part, own in parts for line in part.lines(own, view.setting)]


def panel(state, side=REFEREE):
    return "\n".join(
        f"{n.lead} {n.text}" for _, n in shown(state, side) if isinstance(n, PanelLine)
    )


def grid(state):
    [rows] = [line.rows for _, line in shown(state) if isinstance(line, PanelTable)]
    return {row[0]: tuple(row[1:]) for row in rows[1:]}


def buttons(state, side=REFEREE):
    lines = ((name, line) for name, line in shown(state, side) if isinstance(line, PanelLine))
    return [(name, action.name) for name, line in lines for action in line.actions]


def chances(state, name):
    [table] = [table for table in odds_tables(state.view()) if table.name == name]
    return {row.key: str(row.chance) for row in table.rows}


def sight(state, firer, target, typed=None):
    board = state.board
    return sight_across(board, state.scenario.part(Tape), *map(board.find, (firer, target)), typed)


def going(state, *spots, typed=None):
    board = state.board
    return going_along(board, state.scenario.part(Tape), list(map(board.find, spots)), typed)


def paved(state):
    return {hex_ for link in state.board.road_links for hex_ in link}


def inches(state, hex_):
    """East and south."""
    return state.board.inches(hex_.centre)
