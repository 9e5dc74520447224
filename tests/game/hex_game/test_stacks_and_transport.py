"""Who may share a hex, and who may ride."""

import pytest

from hexaid.ai.computer.player import Computer
from hexaid.game import orders
from hexaid.game.commands.by_hand import SetHits
from hexaid.game.commands.firing import Fire, HoldFire
from hexaid.game.commands.transport import Dismount, Embark
from hexaid.game.commands.turns import NextPhase, PickVictim
from hexaid.game.overstacking import victims
from hexaid.game.questions import to_move
from hexaid.rules.hex_game.engagement import Engagement
from tests.game.hex_game.games import (
    ASSAULT,
    CASUALTIES,
    GERMAN_ASSAULT,
    GERMAN_MOVEMENT,
    MOVEMENT,
    allowed,
    condition,
    game,
    marked,
    move,
    placed,
    play,
    refused,
    until,
)
from tests.tables import H, do

LOADED = "kangaroo-1=0112 nco=kangaroo-1"
TWO = "infantry-1=0212 infantry-2=0212"


def hit_at_the_phases_end(state, *picked):
    while state.pending:
        state = play(state, HoldFire())
    state = play(state, NextPhase())
    for unit in picked if state.pending else ():
        state = play(state, PickVictim(unit))
    assert not state.pending
    return [k for k, unit in state.units.items() if unit.hits]


@pytest.mark.parametrize(
    ("there", "mover", "limit", "is_hit"),
    [
        (TWO, "nco", "3", False),
        (TWO, "nco", "2", True),
        (f"{TWO} infantry-3=0212", "nco", "3", True),
        (f"{TWO} mg42-1=0212 mg42-2=0212", "nco", "3", False),
        ("infantry-1=0212 kangaroo-1=0212 infantry-2=kangaroo-1", "nco", "3", False),
        ("carrier=0212", "m10", "3", True),
        ("tiger=0212", "m10", "3", True),
        pytest.param("flak=0212", "m10", "3", True, id="Large"),
        ("nebelwerfer=0212", "m10", "3", False),
    ],
)
def test_overstacking_at_the_phases_end_costs_a_hit(there, mover, limit, is_hit):
    state = play(game(f"{there} {mover}=0112", rules={"stacking": limit}), move(mover, "0212"))
    assert hit_at_the_phases_end(state, mover) == [mover] * is_hit


def test_the_opponent_picks_any_of_the_offenders_units_in_each_hex():
    units = "m10=0212 carrier=0212 infantry-1=0212 mg42-1=0212 firefly=0412 avre=0412 nco=0112"
    state = game(units)
    asked = play(state, NextPhase())
    assert (asked.pending.chooser, asked.time) == ("german", state.time)
    assert to_move(asked) == "german"
    assert {"m10", "carrier", "infantry-1"} == set(victims(asked, asked.pending))
    for unit in ("mg42-1", "nco", "avre"):
        assert "one of the units" in refused(asked, PickVictim(unit))
    assert "still to be made" in refused(asked, NextPhase())
    assert set(hit_at_the_phases_end(state, "infantry-1", "avre")) == {"infantry-1", "avre"}
    assert Computer().advise(asked.view("german")).command == PickVictim("m10")


def test_a_soldier_gets_down_next_door_only_if_its_own_hex_is_full():
    assert "may not get down" in refused(game(LOADED), Dismount("nco", H("0212")))
    state = game(f"{LOADED} infantry-1=0112 infantry-2=0112 mg42-1=0012")
    offered = {order.to for order in orders.special_orders(state.view(), "nco")}
    assert offered == {None, *H("0112").neighbours()} - {H("0012")}
    after = play(state, Dismount("nco", H("0212")))
    assert (after.units["nco"].hex, after.units["nco"].aboard) == (H("0212"), None)
    assert "had its move" in refused(after, move("nco", "0312"))
    assert "may not get down" in refused(state, Dismount("nco", H("0312")))


def test_blast_reaches_a_passenger_and_a_rocket_salvo_does_not():
    state = game(f"{LOADED} nebelwerfer=0512", GERMAN_ASSAULT)

    def caught(using):
        shot = Fire("nebelwerfer", "kangaroo-1", using).shot(state.view())
        return [attack.target for attack in shot.attacks]

    assert (caught(None), caught("Rocket Salvo")) == (["kangaroo-1", "nco"], ["kangaroo-1"])


def test_a_commander_commands_from_a_transport_unless_disrupted():
    def is_led(state):
        return bool(Engagement(state.field, "infantry-1", "kangaroo-1").given("improved-accuracy"))

    state = game(f"{LOADED} infantry-1=0212")
    assert is_led(state)
    assert not is_led(marked(state, "nco", "disrupted"))
    assert not is_led(play(state, move("kangaroo-1", "0012")))


def test_one_over_is_allowed_in_passing_but_not_two():
    state, through = game("m10=0112 carrier=0212"), move("m10", "0212 0312")
    assert hit_at_the_phases_end(play(state, through)) == []
    assert "too full" in refused(placed(state, "firefly=0212"), through)


@pytest.mark.parametrize(
    ("transport", "rider", "fits"),
    [
        ("kangaroo-1", "infantry-1", True),
        ("kangaroo-1", "six-pounder", False),
        ("kangaroo-1", "carrier", False),
        ("carrier", "six-pounder", True),
        ("carrier", "nco", True),
        ("arv", "engineers", True),
        ("arv", "infantry-1", False),
        ("m10", "infantry-1", False),
        ("halftrack", "mortar", True),
        ("halftrack", "flak", False),
    ],
)
def test_who_carries_whom(transport, rider, fits):
    phase = GERMAN_MOVEMENT if transport == "halftrack" else MOVEMENT
    assert allowed(game(f"{transport}=0112 {rider}=0112", phase), Embark(rider, transport)) == fits


def test_boarding_is_for_one_friend_in_the_hex_in_the_movement_phase():
    state, board = game("kangaroo-1=0112 infantry-1=0112"), Embark("infantry-1", "kangaroo-1")
    assert "a passenger" in refused(placed(state, "nco=kangaroo-1"), board)
    assert "not in its hex" in refused(placed(state, "infantry-1=0212"), board)
    assert "movement phase" in refused(until(state, ASSAULT), board)
    assert "disrupted" in refused(marked(state, "infantry-1", "disrupted"), board)
    assert "enemy" in refused(placed(state, "halftrack=0112"), Embark("infantry-1", "halftrack"))


def test_boarding_and_leaving_take_the_place_of_the_soldiers_move():
    state, board = game("kangaroo-1=0112 nco=0112"), Embark("nco", "kangaroo-1")
    walked = play(placed(state, "nco=0012"), move("nco", "0112"))
    assert "had its move" in refused(walked, board)
    state = play(play(state, board), move("kangaroo-1", "0212 0312"))
    assert "had its move" in refused(state, Dismount("nco"))
    assert "movement phase" in refused(until(state, ASSAULT), Dismount("nco"))
    state = play(until(state, MOVEMENT), Dismount("nco"))
    assert "had its move" in refused(state, move("nco", "0412"))
    assert play(state, move("kangaroo-1", "0412")).units["nco"].hex == H("0312")


def test_a_passenger_neither_walks_nor_is_a_target():
    state = game(f"{LOADED} tiger=0412")
    assert "passenger" in refused(state, move("nco", "0212"))
    assert "passenger" in refused(until(state, GERMAN_ASSAULT), Fire("tiger", "nco"))


def test_a_passenger_that_walks_off_by_an_override_is_no_longer_aboard():
    nco = do(game(LOADED), move("nco", "0212"), override=True).units["nco"]
    assert (nco.hex, nco.aboard) == (H("0212"), None)


@pytest.mark.parametrize(("hits", "result"), [(2, "fit"), (3, "destroyed")])
def test_a_passenger_dies_with_its_transport(hits, result):
    state = until(do(game(LOADED), SetHits("kangaroo-1", hits)), CASUALTIES)
    assert condition(state, "nco") == result


def test_a_fighting_platform_lets_its_passenger_fire_if_it_stays_put():
    state = game(f"{LOADED} carrier=0212 engineers=carrier mg42-1=0512", ASSAULT)
    shot, drive = Fire("nco", "mg42-1"), move("kangaroo-1", "0012")
    assert "stay put" in refused(play(state, shot, 0), drive)
    assert "has moved" in refused(play(state, move("kangaroo-1", "0212")), shot)
    assert "cannot fire" in refused(state, Fire("engineers", "mg42-1"))
