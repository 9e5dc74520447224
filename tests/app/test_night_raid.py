"""Building a raid on hexes in the editor, and playing one against a hidden computer."""

import pytest

from hexaid.ai.computer.player import Computer
from hexaid.app.table_aid.attack import card_options
from hexaid.board.areas import hexes_of
from hexaid.files.saves import Opened, read_save
from hexaid.game import deployment
from hexaid.game.commands.set_up import BeginSetUp
from hexaid.game.commands.turns import NextPhase
from hexaid.game.history import History
from hexaid.game.questions import to_move
from hexaid.game.state import State
from hexaid.game.words.aid_words import aid_sections
from tests.app.plain import PlainPlayer
from tests.app.test_designing import Designer
from tests.game.hex_game.raids import drive, night_raid, raid, until
from tests.tables import do


@pytest.fixture
def designer():
    found = Designer()
    found.app.open_new_scenario()
    found.push("Begin")
    found.press("Ctrl+0")
    return found


def test_fog_is_painted_and_rubbed_out(designer):
    designer.add("Fog or smoke")
    designer.drag(designer.at("0305"), designer.at("0605"))
    designer.click(designer.at("0405"))
    assert designer.view.scenario.areas["foggy-ground"].hexes == ("A0305", "A0505", "A0605")
    assert designer.view.hazes[0].hexes == {designer.at(n) for n in ("0305", "0505", "0605")}


def test_a_way_out_is_an_edge_and_its_winner_is_picked_from_a_list(designer):
    designer.add("Victory by leaving")
    designer.push("South")
    designer.put("1 hex", "2")
    designer.push("Done")
    designer.push("Who wins")
    designer.put("the Reds win", "the Blues win")
    scenario = designer.view.scenario
    assert len(hexes_of(scenario.areas["south-edge"], scenario.board)) == 24
    assert [row.winner for row in scenario.parts["victory"].rows] == ["blues"]


def test_a_designer_who_hides_a_side_still_sees_it(designer):
    designer.put("set up in plain view", "set up hidden")
    assert (designer.view.side, len(designer.view.units), designer.app.is_editing) == (
        "referee",
        8,
        True,
    )


def test_two_people_are_asked_to_hand_over_and_get_no_advice_on_a_hidden_side():
    player = PlainPlayer(Opened(History(do(State.new(night_raid(), 0), BeginSetUp()))))
    assert "in secret" in player.answer
    player.press("I")
    assert "could give the Defenders away" in player.notice
    player.push("Hide them for me")
    assert (player.view.acting_side, {u.side for u in player.view.units.values()}) == (
        "raiders",
        {"raiders"},
    )


def test_smoke_is_laid_by_a_button_and_a_click():
    player = PlainPlayer(Opened(History(raid("firefly=0107"))))
    player.push("Lay smoke")
    player.click(player.view.board.find("0507"))
    assert "Smoke falls on 0507" in player.notice


@pytest.mark.slow
@pytest.mark.parametrize("side", ["raiders", "garrison"])
@pytest.mark.parametrize("seed", range(2))
def test_a_game_against_the_computer_never_shows_its_hidden_units(side, seed):
    player = PlainPlayer(Opened(History(State.new(night_raid(), seed))))
    player.session.prefer(pace="instant")
    player.app.opponent.begin(night_raid().sides.keys() - {side}, [])
    person, screens = Computer(seed), []

    def check():
        state = player.session.history.state
        seen = {unit.card for unit in player.view.units.values()}
        secret = {
            card.name
            for k, card in state.scenario.cards.items()
            if k in state.scenario.kinds and k not in seen
        }
        texts = str((player.screen.answer, player.notice, player.screen.bar))
        screens.append([name for name in secret if name in texts])

    player.session.acted.connect(check)
    player.let_the_computer_play()
    while player.view.mode != "over":
        assert (player.view.side, player.app.opponent.driver.trouble) == (side, "")
        is_asked = to_move(player.view) == side
        assert player.session.do(person.advise(player.view).command if is_asked else NextPhase())
        player.let_the_computer_play()
    assert len(screens) > 40
    assert not any(screens)
    assert "win" in player.answer


def test_what_was_typed_before_a_side_was_hidden_is_in_no_log_or_replay_of_the_enemys(designer):
    designer.press("Ctrl+6")
    designer.fill("Add a kind of unit", "Secret weapon")
    designer.press("Ctrl+0")
    designer.put("set up in plain view", "set up hidden")
    session = designer.session
    reopened = read_save(session.autosave_path).history
    assert ["Secret" in str(h.log("blues")) for h in (session.history, reopened)] == [False, False]
    assert "Secret" in str(reopened.log("referee"))
    session.look_as("blues")
    session.rewind(0)
    assert {unit.side for unit in designer.view.units.values()} == {"blues"}


def test_unticking_a_set_up_area_does_not_open_the_whole_map(designer):
    designer.push("Draw a new area")
    for _ in range(2):
        designer.switch("The Reds set up here")
    assert len(deployment.zone(designer.view, "red-infantry-1")) == 36


def test_ticking_a_kind_of_reinforcement_takes_the_place_of_the_whole_side(designer):
    designer.add("Reinforcements on a set")
    designer.push("East")
    designer.push("Done")
    assert "tick the kinds" in designer.said[0]
    designer.put("Blue units", "Blue tank")
    assert (designer.view.scenario.reinforcements, designer.said) == ({"blue-tank"}, [])


def test_the_enemys_defensive_fire_is_not_asked_for_on_a_hidden_sides_screen():
    state = until(raid("firefly=0507 panzer-1=0706 flak=1307"), "Defender movement")
    player = PlainPlayer(Opened(History(state)))
    player.session.look_as("garrison")
    player.session.do(drive(state, "panzer-1", "0606 0607"))
    player.session.do(drive(state, "panzer-1", "0506"))
    assert (player.view.pending.kind, "flak" in player.view.units) == ("defence", False)


def test_the_tools_and_the_aid_name_no_kind_that_has_not_been_seen():
    player = PlainPlayer(Opened(History(raid("firefly=0507 mg42=0607 flak=1307"))))
    player.press("M")
    offered = str((player.blocks, card_options(player.view), aid_sections(player.view)))
    assert ("MG 42" in offered, "Flak" in offered) == (True, False)
