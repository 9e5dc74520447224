"""Edges, reinforcements, ways out and results on hexes."""

import pytest

from hexaid.game import deployment, orders, permissions, questions, words
from hexaid.game.arrivals import due_to_arrive
from hexaid.game.commands.arriving import Arrive, Leave
from hexaid.game.commands.by_hand import MarkUnit
from hexaid.game.commands.transport import Embark
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.editing.zones import with_own_edge
from hexaid.game.engine import apply
from hexaid.game.history import History
from hexaid.game.sentences.brief import how_to_win
from hexaid.game.state import State
from hexaid.game.story.moments import Moment
from hexaid.game.story.turn_words import turn_summary
from hexaid.game.trying import at_turn
from hexaid.rules.parts.reminder import Reminder
from hexaid.rules.parts.setting import Pick
from tests.game.hex_game.games import allowed, refused
from tests.game.hex_game.raids import at, drive, night_raid, on_turn, raid, until, with_parts
from tests.game.test_sentences import draft
from tests.tables import do


def wrecked(units):
    """Turn 3, with the depot wrecked."""
    return on_turn(raid(f"infantry-1=1307 {units}"), 3)


@pytest.mark.parametrize(
    ("edge", "inside", "outside", "facing"),
    [
        ("west", "0207", "0307", "east"),
        ("east", "1608", "1508", "west"),
        ("north", "0902", "0903", "south-east"),
        ("south", "0912", "0911", "north-west"),
    ],
)
def test_a_zone_and_a_first_facing_go_by_the_sides_own_edge(edge, inside, outside, facing):
    sides = night_raid().sides
    state = raid(
        "", night_raid().replace(sides=sides | {"raiders": with_own_edge(sides["raiders"], edge)})
    )
    zone = deployment.zone(state, "infantry-1")
    assert (at(state, inside) in zone, at(state, outside) in zone) == (True, False)
    assert deployment.first_facing(state, "firefly") == facing
    assert deployment.zone_name(state, "firefly") == f"within two hexes of the {edge} edge"


def test_the_relief_waits_for_its_roll_enters_at_its_edge_and_moves_on():
    state = until(on_turn(raid("firefly=0107"), 2), "Defender movement")
    enter = Arrive("panzer-1", at(state, "1707"))
    assert "not been called up" in refused(state, enter)
    assert "not been called up" in refused(until(state, "Defender movement", 4), enter)
    state = until(state, "Defender movement", 5)
    assert due_to_arrive(state) == ["panzer-1", "panzer-2", "jagdpanzer"]
    assert "at the east edge" in refused(state, Arrive("panzer-1", at(state, "1607")))
    state = do(state, enter)
    assert state.units["panzer-1"].facing == "west"
    assert "with room" in refused(state, Arrive("panzer-2", at(state, "1707")))
    assert allowed(state, drive(state, "panzer-1", "1607 1507 1407"))


def test_the_way_out_opens_once_the_depot_has_been_held_for_two_turns():
    assert "not at a way out" in refused(
        on_turn(raid("infantry-1=1307 firefly=0107"), 2), Leave("firefly")
    )
    state = wrecked("firefly=0107 sherman-1=0207")
    assert "not at a way out" in refused(state, Leave("sherman-1"))
    assert Leave("firefly") in orders.special_orders(state.view(), "firefly")


def test_leaving_is_a_step_that_must_be_paid_for():
    state = wrecked("firefly=0503 sherman-1=0507")
    assert "no speed left" in refused(
        do(state, drive(state, "firefly", "0403 0303 0203 0103")), Leave("firefly")
    )
    assert allowed(do(state, drive(state, "sherman-1", "0407 0307 0207 0107")), Leave("sherman-1"))


def test_two_vehicles_win_at_once_and_a_passenger_goes_along_but_does_not_count():
    state = wrecked("firefly=0105 kangaroo-1=0107 infantry-2=0107")
    state = do(do(state, Embark("infantry-2", "kangaroo-1")), Leave("kangaroo-1"))
    assert (state.mode, state.units["infantry-2"].has_left) == ("play", True)
    assert "kangaroo-1" not in permissions.yet_to_act(state)
    state = do(state, Leave("firefly"))
    assert (state.mode, questions.winner(state), words.result(state.view())) == (
        "over",
        "raiders",
        "The Raiders win.",
    )


def test_a_passenger_holds_no_place():
    state = raid("kangaroo-1=1307 infantry-1=1307")
    counts = state.setting.picked(state.scenario.parts["wreckers"].counts)
    aboard = do(state, Embark("infantry-1", "kangaroo-1"))
    assert (len(counts), aboard.setting.picked(state.scenario.parts["wreckers"].counts)) == (
        2,
        ["kangaroo-1"],
    )


def test_sudden_death_counts_only_vehicles():
    state = raid("")
    for unit in ("infantry-1", "infantry-2", "firefly", "sherman-1", "sherman-2"):
        state = do(state, MarkUnit(unit, "destroyed"))
    assert state.mode == "play"
    assert questions.winner(do(state, MarkUnit("kangaroo-1", "destroyed"))) == "garrison"


def test_if_no_way_to_win_is_met_the_points_decide():
    state = at_turn(State.new(draft("Sudden death", on_hexes=True), 0), 1, 0)
    state = do(state, MarkUnit("blue-tank", "destroyed"), override=True)
    while state.mode != "over":
        state = do(state, GoFirst("reds") if state.pending else NextPhase())
    assert (questions.winner(state), words.result(state)) == ("reds", "The Reds win, 20 to 0.")


def test_a_special_rule_keeps_units_where_they_are():
    held = Reminder(name="Surprise", text="asleep.", when="turn 1", stops=Pick(only="vehicles"))
    state = raid("firefly=0107 infantry-1=0207", with_parts(held=held))
    assert "Surprise: asleep" in refused(state, drive(state, "firefly", "0207"))
    assert allowed(state, drive(state, "infantry-1", "0307"))
    assert allowed(on_turn(state, 2), drive(state, "firefly", "0207"))


def test_the_sheet_tells_how_to_win_with_no_count_to_look_up():
    assert how_to_win(raid("").view("raiders")) == [
        "The first of these that is so decides. As soon as “Vehicles home” is at least 2: the "
        "Raiders win. As soon as at least 4 Raider vehicles are destroyed: the Defenders win. "
        "Otherwise: the Defenders win.",
        "Raider units may leave the table from the west edge, as one more step of a move. "
        "“Vehicles home” counts the vehicles that do. The way opens once 2 turns running end while "
        "at least one Raider unit is in the depot.",
    ]


def test_the_report_tells_of_a_vehicle_that_leaves():
    history = History(wrecked("firefly=0107"))
    history.record(apply(history.state, Leave("firefly")))
    moment = Moment("Turn 3", history.state, history.done)
    assert "17-Pounder leaves the table." in turn_summary(history.start, moment, None)
