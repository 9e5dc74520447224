"""Small positions in which any club player would know what to do."""

from itertools import pairwise

import pytest

from hexaid.ai.computer import facing
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.levels import level_named
from hexaid.ai.computer.plans import TurnPlan
from hexaid.ai.computer.player import Computer
from hexaid.ai.computer.situation import Situation
from hexaid.ai.computer.stakes import Stakes
from hexaid.game.commands.by_hand import SetFacing, SetHits, SetMoved
from hexaid.game.commands.corrections import SetSides
from hexaid.game.commands.engineering import BackOut, Demolish, LayFascine
from hexaid.game.commands.firing import DefensiveFire, Fire
from hexaid.game.commands.moving import Move, Turn
from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.transport import Dismount
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.engine import apply
from hexaid.game.questions import to_move
from hexaid.game.state import State
from hexaid.geometry.hexes import Hexside
from tests.game.hex_game.games import (
    ASSAULT,
    CASUALTIES,
    GERMAN_ASSAULT,
    GERMAN_MOVEMENT,
    game,
    marked,
    move,
)
from tests.tables import H, do, hexes, tractable

BRIDGE = Hexside.between(H("0607"), H("0608"))


def advice(state, unit=None):
    view = state.view(to_move(state))
    return Computer().advise_unit(view, unit) if unit else Computer().advise(view)


def on_turn(state, turn):
    return state.replace(time=state.time.replace(turn=turn))


def after_the_phase(state, face=6):
    """The computer plays the phase out, with every die showing that face."""
    computer, time, given = Computer(), state.time, []
    while state.time == time:
        given.append(computer.advise(state.view(to_move(state))).command)
        state = do(state, given[-1], [face] * 40)
    return state, given


def crossings(state, command):
    path = [state.units[command.unit].hex, *command.path]
    return {Hexside.between(*step) for step in pairwise(path)} & state.board.sides["stream"]


def without_the_bridge(state):
    return do(state, SetSides("bridge", frozenset()))


def test_a_tank_takes_a_bridge_that_is_near_rather_than_the_ford_in_front_of_it():
    state = game("sherman-1=0507")
    assert crossings(state, advice(state).command) == {BRIDGE}


def test_it_fords_when_the_bridge_is_too_far_for_the_time_left():
    state = on_turn(game("churchill=1008", ASSAULT), 7)
    (ford,) = crossings(state, advice(state).command)
    assert ford in state.board.fords


def test_it_fords_on_a_map_that_has_been_corrected_to_have_no_bridge():
    state, _ = after_the_phase(without_the_bridge(game("sherman-1=0506")))
    assert state.units["sherman-1"].hex not in state.board.north_bank


def test_the_avre_lays_its_fascine_and_a_tank_then_prefers_it():
    state = without_the_bridge(game("avre=0908"))
    order = advice(state).command
    assert isinstance(order, LayFascine)
    laid = game("sherman-1=0907").replace(markers=do(state, order).markers)
    assert crossings(laid, advice(without_the_bridge(laid)).command) == {order.hexside}


def test_a_mired_tank_backs_out_unless_this_is_its_last_chance_to_cross():
    early = marked(game("sherman-1=0908"), "sherman-1", "mired")
    assert advice(early).command == BackOut("sherman-1")
    late = marked(on_turn(game("churchill=1008", ASSAULT), 7), "churchill", "mired")
    late = late.replace(units={"churchill": late.units["churchill"], "tiger": late.units["tiger"]})
    _, given = after_the_phase(late)
    assert any(isinstance(command, Move) for command in given)


def test_the_arv_goes_to_a_stuck_tank_which_then_takes_the_winch():
    state, _ = after_the_phase(marked(game("crocodile=0908 arv=0706"), "crocodile", "stuck"))
    assert not state.units["crocodile"].mud


def test_the_engineers_get_off_to_survey_the_ford_that_the_tanks_need():
    state = game("arv=0908 engineers=arv sherman-1=0904 firefly=0804 m10=1004")
    said = advice(without_the_bridge(state), "engineers")
    assert said.command == Dismount("engineers")
    assert "survey the ford" in said.why


def test_infantry_ride_forward_and_get_off_on_the_objective():
    state, _ = after_the_phase(game("kangaroo-1=0501 nco=kangaroo-1"))
    assert state.units["nco"].aboard
    assert state.board.row(state.units["nco"].hex) >= 4
    rider = after_the_phase(game("kangaroo-1=0609 infantry-1=kangaroo-1"))[0].units["infantry-1"]
    assert (rider.hex, rider.aboard) == (H("0611"), None)


def test_a_commander_stays_under_armour_while_his_transport_can_hold_the_objective():
    nco = after_the_phase(game("kangaroo-1=0609 nco=kangaroo-1"))[0].units["nco"]
    assert (nco.hex, nco.aboard) == (H("0611"), "kangaroo-1")


def test_a_defender_stays_on_its_objective():
    state = game("grenadier-1=0611 sherman-1=0501", GERMAN_MOVEMENT, smoke="full")
    assert advice(state).command == NextPhase()
    assert "hold Montboint" in advice(state, "grenadier-1")


def test_a_tank_turns_its_front_armour_to_the_enemy():
    state = game("panzer-1=0611 firefly=0914", GERMAN_MOVEMENT)
    state, _ = after_the_phase(do(state, SetFacing("panzer-1", "north-west")))
    panzer = state.units["panzer-1"]
    assert panzer.hex.ahead(panzer.facing, H("0914")) > 0


def test_a_fixed_gun_is_brought_to_bear():
    state = game("jagdpanzer=0611 m10=0914", GERMAN_MOVEMENT)
    state, given = after_the_phase(do(state, SetFacing("jagdpanzer", "north-west")))
    assert any(isinstance(command, Move | Turn) for command in given)
    assert not Fire("jagdpanzer", "m10").shot(state.view()).objections


def test_it_picks_the_target_that_it_can_hurt_over_the_nearer_one():
    state = game("six-pounder=0112 tiger=0312 panzer-1=0512", ASSAULT)
    assert advice(state).command == Fire("six-pounder", "panzer-1")


def test_it_wastes_no_shot_on_a_unit_that_is_already_lost():
    state = game("flak=0712 firefly=0512 kangaroo-1=0212", GERMAN_ASSAULT)
    assert advice(state).command == Fire("flak", "firefly")
    assert advice(do(state, SetHits("firefly", 3))).command == Fire("flak", "kangaroo-1")


def test_it_does_not_blast_its_own_dearer_unit():
    state = game("nebelwerfer=0912 infantry-1=0612 flak=0612 infantry-2=0312", GERMAN_ASSAULT)
    assert advice(state, "nebelwerfer").command.target == "infantry-2"


def test_it_fires_blind_at_a_tank_that_it_can_only_hear():
    state = game("flak=0608 m10=0504", GERMAN_ASSAULT, smoke="full")
    assert advice(state).command == NextPhase()
    said = advice(do(state, SetMoved("m10", True)))
    assert said.command == Fire("flak", "m10")
    assert "blind" in said.why


def test_defensive_fire_stops_a_tank_short_of_the_far_bank():
    state = do(game("sherman-1=0607 tiger=0508"), move("sherman-1", "0608"))
    assert to_move(state) == "german"
    assert advice(state).command == DefensiveFire("tiger", H("0607"))


def test_defenders_who_can_blow_the_bridge_do_so():
    state = game("grenadier-1=0608 sherman-1=0501 churchill=0601", GERMAN_ASSAULT, smoke="full")
    deck = state.scenario.deck
    sappers = deck.cards["grenadier"].replace(abilities=("Bridge Demolition",))
    deck = deck.replace(cards=deck.cards | {"grenadier": sappers})
    state = state.replace(scenario=state.scenario.replace(deck=deck))
    assert advice(state).command == Demolish("grenadier-1", BRIDGE)


def test_attackers_never_blow_the_bridge_that_they_need():
    _, given = after_the_phase(game("engineers=0607 sherman-1=0501", ASSAULT))
    assert not any(isinstance(command, Demolish) for command in given)


def test_it_does_not_overstack_to_get_across_on_the_last_turn():
    state, _ = after_the_phase(on_turn(game("churchill=0506 avre=0608", ASSAULT), 7))
    assert not any(unit.hits for unit in state.units.values())


def test_the_winner_of_the_initiative_goes_second():
    state = apply(game("sherman-1=0501", CASUALTIES), NextPhase()).state
    assert advice(state).command.side != state.pending.winner
    assert isinstance(advice(state).command, GoFirst)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_dice_to_come_make_no_difference_to_it(seed):
    state = game("sherman-1=0507 panzer-1=0609", ASSAULT, smoke="full")
    state = do(state, RollDensity(hexes("0507")), [2])
    assert advice(state) == advice(state.replace(luck=state.luck.replace(seed=seed)))


def test_a_passenger_does_not_get_off_into_a_full_hex():
    state = game("kangaroo-1=0611 nco=kangaroo-1 infantry-1=0611 infantry-2=0611")
    assert not any(unit.hits for unit in after_the_phase(state)[0].units.values())


def test_on_the_last_turn_it_throws_no_unit_at_an_objective_that_it_cannot_clear():
    state = on_turn(game("nco=0711 grenadier-1=0611 grenadier-2=0611"), 7)
    assert after_the_phase(state)[0].units["nco"].hex != H("0611")


def test_the_arv_does_not_ford_from_the_hex_of_the_mired_tank_that_it_is_helping():
    state = marked(on_turn(game("arv=0206 crocodile=0206", ASSAULT), 4), "crocodile", "mired")
    assert "staying in E10A" in advice(without_the_bridge(state), "arv")


def test_it_names_a_ford_only_once_it_is_near():
    far, near = (without_the_bridge(game(f"churchill={at}")) for at in ("0901", "0905"))
    assert advice(far).why.endswith("on its way to the stream.")
    assert "the ford at" in advice(near).why


def test_a_unit_is_on_a_hill_and_not_in_it():
    state = do(State.new(tractable(), 0), BeginSetUp())
    assert "starts on the hill at" in advice(state, "mg42-1").why


def test_it_rolls_the_density_dice_before_any_shot():
    state = game("sherman-1=0507 m10=0607 panzer-1=0609 mg42-1=0409", ASSAULT, smoke="full")
    _, given = after_the_phase(state, face=1)
    assert [type(command) for command in given[:2]] == [RollDensity, Fire]
    assert sum(isinstance(command, RollDensity) for command in given) == 1


def test_on_the_last_turn_it_takes_an_open_hill_rather_than_a_town_that_is_held():
    state = on_turn(game("kangaroo-2=0413 grenadier-1=0611 grenadier-2=0611"), 7)
    assert "to hold Hill" in advice(state).why


def test_it_does_not_turn_to_face_a_unit_that_has_been_wrecked_in_this_phase():
    state = do(game("sherman-1=0410 panzer-1=0411", ASSAULT), SetFacing("sherman-1", "north-east"))
    stakes = Stakes(state.view("canadian"), level_named("computer"))
    situation = Situation(stakes, TurnPlan(stakes, "canadian"), 0)
    assert facing.turn(Appraisal(situation, stakes.view, "sherman-1"))
    units = state.units | {"panzer-1": state.units["panzer-1"].replace(destroyed=True)}
    later = state.replace(units=units).view("canadian")
    assert not facing.turn(Appraisal(situation, later, "sherman-1"))


def test_on_the_last_turn_it_leaves_an_objective_to_the_unit_that_is_next_to_it():
    held = "infantry-1=0107 infantry-2=0208 infantry-3=0109"
    state = on_turn(game(f"{held} m10=0413 grenadier-1=0611 grenadier-2=0611"), 7)
    assert "Hill E4A" not in str(advice(state, "m10"))
