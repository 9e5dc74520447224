"""The standard game's set-up and victory, and the computer's games of it."""

import pytest

from hexaid.files.library import bundled_cards
from hexaid.files.standard import on_stand_in, stand_in_maps, standard_template
from hexaid.game import deployment
from hexaid.game.commands.by_hand import MarkUnit, PlaceUnit
from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.standard import standard_game
from hexaid.game.state import State
from hexaid.model.abilities import ability_table
from hexaid.model.clock import Time
from tests.game.hex_game.games import play
from tests.model.test_armies import army
from tests.standard import played_out, random_game, reopened, winner
from tests.tables import do, tractable

ALLIES = army("Bazooka", "Jeep", "P-51 C Escort", "Pillbox")
AXIS = army("Tiger I", "Mauser Kar 98k", alliance="axis")


def new(ground=None, smoke_of=None):
    ground = ground or on_stand_in("standard-crossroads")
    return State.new(standard_game(standard_template(), (ALLIES, AXIS), ground, smoke_of), 0)


def unit(state, word):
    [found] = [k for k in state.units if word in state.field.name(k)]
    return found


def at_the_end_of(turn, dead="", **places):
    state = new()
    for word, name in (
        {"Bazooka": "0115", "Jeep": "0215", "Tiger": "0101", "Mauser": "0201"} | places
    ).items():
        state = do(state, PlaceUnit(unit(state, word), state.board.find(name)))
    state = state.replace(
        mode="play", first="allied", time=Time(turn=turn, phase=len(state.phases) - 1)
    )
    for word in dead.split():
        state = do(state, MarkUnit(unit(state, word), "destroyed"))
    state = state if state.mode == "over" else do(state, NextPhase())
    return state.parts["objective"].text if state.mode == "over" else None


def test_a_side_wins_by_holding_the_objective_from_turn_seven():
    assert [at_the_end_of(turn, Bazooka="0708") for turn in (6, 7, 8)] == [
        None,
        *["The Allies win: they hold the objective"] * 2,
    ]
    assert at_the_end_of(7, Bazooka="0707") is None
    assert at_the_end_of(7, Bazooka="0709", Tiger="0809") is None


def test_aircraft_and_obstacles_hold_nothing():
    assert at_the_end_of(7, Escort="0709", Pillbox="0708") is None


def test_from_turn_ten_the_dearer_army_wins_with_its_aircraft_and_without_its_obstacles():
    assert at_the_end_of(9, dead="Tiger") is None
    assert at_the_end_of(10, dead="Tiger", Pillbox="0315") == "The Allies win on points, 20 to 3"


def test_level_totals_mean_another_turn():
    assert at_the_end_of(10, dead="Tiger Bazooka Escort") is None


def test_a_side_with_no_units_loses_at_once():
    assert "the enemy has no unit left" in at_the_end_of(2, dead="Tiger Mauser")


def test_the_winner_of_the_toss_says_who_sets_up_first():
    state = play(new(), BeginSetUp(), 1)
    assert state.pending.winner == "axis"
    state = do(state, GoFirst("axis"))
    assert [(step.side, step.is_for_fortifications) for step in state.set_up_steps] == [
        ("allied", True),
        ("axis", False),
        ("allied", False),
    ]


@pytest.mark.parametrize("name", stand_in_maps())
def test_each_stand_in_has_five_rows_for_each_side_and_no_obstacle_beside_the_objective(name):
    state = new(on_stand_in(name))
    zones = [deployment.zone(state, unit(state, word)) for word in ("Bazooka", "Mauser", "Pillbox")]
    rows = [{int(state.board.label(hex_)[2:]) for hex_ in zone} for zone in zones]
    assert rows[:2] == [{13, 14, 15, 16, 17}, {1, 2, 3, 4, 5}]
    assert min(map(state.board.find("0709").distance, zones[2])) == 2
    assert state.board.guessed


def test_any_map_serves_and_takes_tractables_smoke():
    state = new(tractable(), smoke_of=tractable())
    assert state.ground.cloud.hexes
    assert state.board.halves.isdisjoint(deployment.zone(state, unit(state, "Bazooka")))
    assert winner(played_out(state))


def odd_cards():
    """The bundled cards, and for each ability a soldier or a tank that has it."""
    rifle, tank = army("Mauser Kar 98k", "Cromwell IV").cards
    for number, ability in enumerate(ability_table().values()):
        text = f"{ability.name} 2" if ability.is_rated else ability.name
        yield (rifle, tank)[number % 2].replace(
            name=f"Unit {number}", nation="", cost=6, abilities=(text,)
        )
    yield from bundled_cards()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_computer_game_ends_and_opens_for_a_friend_who_lacks_its_cards(seed, tmp_path):
    cards = list(odd_cards()) if seed % 2 else bundled_cards()
    history = played_out(random_game(cards, seed, points=60))
    assert history.state.parts["objective"].text
    assert reopened(history, tmp_path).states() == history.states()
