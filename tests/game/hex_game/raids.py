"""Positions in Night raid. The road is row 7, with towns in 0807 to 1007 and the depot in 1307."""

from functools import cache

from hexaid.files.folders import bundled_scenarios
from hexaid.files.scenarios import load_scenario
from hexaid.game import questions
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.moving import Move
from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.state import State
from hexaid.rules.hex_game.sight import look
from hexaid.rules.hex_game.survey import survey
from tests.tables import do


@cache
def night_raid():
    return load_scenario(bundled_scenarios()["night-raid"], corrected=False)


def at(state, name):
    return state.board.find(name)


def raid(units, scenario=None):
    """The Raiders' first movement phase, with only the units named: `firefly=0407 flak=0807`."""
    state = do(State.new(scenario or night_raid(), 0), BeginSetUp())
    for unit, where in (pair.split("=") for pair in units.split()):
        state = do(state, PlaceUnit(unit, at(state, where)))
    while state.mode == "set-up":
        state = do(state, NextPhase(), override=True)
    return state


def drive(state, unit, path):
    return Move(unit, [at(state, name) for name in path.split()])


def until(state, phase, face=1):
    """The next phase of that name. The Raiders go first, and each timed roll shows `face`."""
    while True:
        command = GoFirst("raiders") if state.pending else NextPhase()
        rolls = [face] * sum(bool(text) for text in questions.coming(state) if "?" in text)
        is_new_turn = state.phase.kind == "casualties" and state.time.turn < state.last_turn
        state = do(state, command, rolls if is_new_turn else None, roll_rest=True)
        if questions.phase_name(state) == phase or state.mode == "over":
            return state


def on_turn(state, turn, face=1):
    while state.time.turn < turn:
        state = until(state, "Raider movement", face)
    return state


def with_parts(**parts):
    return night_raid().replace(parts={"combat": night_raid().parts["combat"], **parts})


def sees(state, one, other):
    """Checked against the survey, and from the other end."""
    ends = at(state, one), at(state, other)
    verdicts = {look(state.ground, *way).verdict for way in (ends, ends[::-1])}
    assert verdicts == {survey(state.ground, ends[0]).verdicts[ends[1]]}
    return verdicts == {"seen"}
