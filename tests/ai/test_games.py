"""Whole games between the players, and the scenarios that they cannot play."""

from random import Random

import pytest

from hexaid.ai.computer.player import Computer
from hexaid.ai.match import PLAYERS, IllegalCommand, play_out
from hexaid.ai.players import Advice, formality, why_unplayable
from hexaid.files.folders import bundled_scenarios
from hexaid.files.scenarios import load_scenario
from hexaid.game import questions
from hexaid.game.commands.set_up import ChooseOptions
from hexaid.game.commands.turns import SetStrict
from hexaid.game.questions import to_move
from hexaid.game.state import State
from hexaid.model.forces import Zone
from hexaid.rules.parts.reminder import Reminder
from hexaid.rules.parts.result import Result, ResultRow
from hexaid.rules.parts.trigger import Trigger
from tests.tables import do, random_position, tractable


def played(state, canadian="computer", german="computer", salt=0):
    players = {"canadian": PLAYERS[canadian](salt), "german": PLAYERS[german](salt)}
    return list(play_out(state, players))


def margin(actions):
    totals = questions.score(actions[-1][0].state).totals
    return totals["canadian"] - totals["german"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_it_plays_a_random_map_with_any_option_and_rulings_to_the_end(seed):
    state = random_position(seed)
    sides = state.scenario.sides  # Its random roads leave no room to the west of them.
    sides = sides | {"canadian": sides["canadian"].replace(zones=(Zone(name="north", rows=3),))}
    state = state.replace(scenario=state.scenario.replace(sides=sides))
    state = do(state, ChooseOptions([Random(seed).choice(list(state.scenario.options))]))
    actions = played(do(state, SetStrict(True)), salt=seed)
    assert actions[-1][0].state.mode == "over"
    orders = [why for action, why in actions if hasattr(action.command, "unit")]
    assert len(orders) > 100
    assert all(why.endswith(".") and "\n" not in why for why in orders)


def test_it_plays_a_table_with_no_smoke_no_ford_and_no_objectives():
    parts = tractable().parts
    bare = {"combat": parts["combat"], "score": parts["score"].replace(objectives=(), banks=())}
    actions = played(State.new(tractable().replace(parts=bare), 0))
    assert any(unit.destroyed for unit in actions[-1][0].state.units.values())


@pytest.mark.slow
def test_what_it_has_played_before_makes_no_difference_to_a_game():
    def logs(scenario):
        return [(action.log, why) for action, why in played(State.new(scenario, 5))]

    played(State.new(tractable(), 6))
    assert logs(tractable()) == logs(tractable().replace())


@pytest.mark.slow
def test_a_new_computer_can_take_over_at_any_point():
    state = State.new(tractable(), 2)
    for _ in range(130):
        side = to_move(state)
        state = do(state, Computer().advise(state.view(side)).command if side else formality(state))
    assert state.time.turn >= 2


def test_its_set_up_varies_with_its_salt():
    def set_up(salt):
        players = dict.fromkeys(tractable().sides, Computer(salt))
        states = (action.state for action, _ in play_out(State.new(tractable(), 0), players))
        return next(state for state in states if state.mode == "play").units

    assert set_up(1) == set_up(1) != set_up(2)


@pytest.mark.slow
@pytest.mark.parametrize("weaker", ["random", "baseline"])
def test_it_does_better_than_a_simple_player_from_either_side(weaker):
    start = State.new(tractable(), 0)
    assert margin(played(start, german=weaker)) > margin(played(start, canadian=weaker)) + 40


def test_a_refused_command_is_raised_with_its_reason():
    class Stubborn:
        def advise(self, view):
            return Advice(ChooseOptions(["tigers"]), "")

    with pytest.raises(IllegalCommand, match="unknown balance option 'tigers'"):
        list(play_out(State.new(tractable(), 0), dict.fromkeys(tractable().sides, Stubborn())))


@pytest.mark.parametrize("name", sorted(bundled_scenarios().keys() - {"tractable", "night-raid"}))
def test_an_open_table_is_refused(name):
    assert "open table" in why_unplayable(load_scenario(bundled_scenarios()[name]))


def _without(part):
    return tractable().replace(parts={k: v for k, v in tractable().parts.items() if k != part})


def _with_germans(**changes):
    sides = tractable().sides
    return tractable().replace(sides=sides | {"german": sides["german"].replace(**changes)})


def _with_part(part):
    return tractable().replace(parts=tractable().parts | {"tea": part})


def _with_clock(**changes):
    return tractable().replace(clock=tractable().clock.replace(**changes))


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        (lambda: _without("combat"), "no combat part"),
        (lambda: _without("score"), "nothing to play for"),
        (lambda: _with_germans(units={}), "the Germans have no units"),
        (lambda: _with_germans(withheld=True), "leaves out a side's secret forces"),
        (lambda: _with_germans(zones=(Zone(name="in town", hexes=("0611",)),)), "too few hexes"),
        (lambda: _with_clock(set_up=("german",)), "no set-up for the Canadians"),
        (lambda: _with_clock(phases=tractable().clock.phases[:3]), "no assault phase"),
        (lambda: _with_part(Trigger(name="Tea", button="Brew")), "“Tea” needs people"),
        (lambda: _with_part(Reminder(name="Tea", text="", secret_of="german")), "secret rules"),
        (lambda: _with_part(Result(rows=(ResultRow(text="Glory"),))), "not name the side"),
    ],
)
def test_a_scenario_that_it_cannot_play_is_refused_with_the_reason(scenario, reason):
    assert why_unplayable(tractable()) is None
    assert reason in why_unplayable(scenario())


def at_the_start_of(turn, seed):
    players = dict.fromkeys(tractable().sides, Computer(seed))
    states = (action.state for action, _ in play_out(State.new(tractable(), seed), players))
    return next(state for state in states if state.mode == "play" and state.time.turn == turn)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_guns_set_up_well_back_from_the_stream(seed):
    state = at_the_start_of(1, seed)
    for gun in ("flak", "nebelwerfer", "mortar"):
        assert min(map(state.units[gun].hex.distance, state.board.north_bank)) >= 3


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_vehicles_advance_on_a_broad_front(seed):
    state = at_the_start_of(2, seed)
    own = (k for k, unit in state.units.items() if unit.side == "canadian" and unit.hex)
    across = [state.units[k].hex.centre[0] for k in own if state.field.card(k).is_vehicle]
    assert max(across) - min(across) >= 12  # Half hexes.
