"""What a newcomer tries first, and what must not get in the way."""

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox

from hexaid.draw.theme import palettes
from hexaid.files.autosaves import summary
from hexaid.game.commands.by_hand import SetFacing
from hexaid.game.commands.corrections import SetTerrain
from hexaid.game.commands.set_up import BeginSetUp, Deploy
from tests.game.hex_game.games import GERMAN_ASSAULT, game, marked
from tests.game.open_table.games import begun
from tests.tables import EDGE, H, do, position


def buttons(player):
    QApplication.processEvents()
    return [b.text() for b in player.window.findChildren(QAbstractButton) if b.isVisible()]


def test_the_edge_takes_dice_typed_on_the_first_screen(start):
    player = start()
    player.type("".join(map(str, EDGE)))
    assert [player.view.smoke[2].edge[file].face for file in range(10, 0, -1)] == EDGE


def test_r_on_the_first_screen_rolls_the_edge(start):
    player = start()
    player.press("R")
    assert "Put your flags" in player.answer


@pytest.mark.parametrize(("last_dice", "is_told"), [("325", True), ("R", False)])
def test_a_player_who_types_dice_hears_of_the_clearing_roll_in_time(player, last_dice, is_told):
    player.click("0702", "0704")
    player.press(*last_dice, "N")
    assert ("set Dice to “my own”" in player.notice) == is_told


def test_a_path_goes_with_its_turn(player):
    player.press("M")
    player.click("0702", "0703")
    player.press("R", "N")
    assert "Click where it starts" in player.answer


def test_a_die_too_many_is_not_answered_with_a_call_for_a_path(player):
    player.press("M")
    player.pick("Kind of unit", "Sherman")
    player.click("0702", "0703")
    player.type("666")
    assert "needs no more dice" in player.notice


def test_the_lesson_offers_only_what_works_in_it(player):
    player.menu("Game", "Practice", "The lesson")
    assert "‹ Previous" not in buttons(player)
    assert "Right-click" not in player.contents.foot.facts.text()
    player.press(*"NNNNN")
    assert "‹ Previous" in buttons(player)
    assert "J selects the next" in player.answer
    assert "by hand" not in player.answer


def test_a_finished_set_up_says_so(player):
    player.press("G")
    player.push("Begin the set-up")
    player.push("Set up the")
    assert "All are placed" in player.answer


def test_the_computers_set_up_is_not_said_a_third_time(against, script):
    player = against(do(position(), BeginSetUp()), pace="slow")
    script.orders.append(Deploy("tiger", H("0611")))
    player.press("Y")
    player.wait_for(lambda: player.view.units["tiger"].hex)
    assert "reason" in player.answer
    assert "sets up in" not in player.answer


def test_a_path_under_the_cursor_says_how_to_take_it(start):
    player = start(game("sherman-1=0412"))
    player.press("J", "Right")
    assert "Enter, lays this path" in player.answer
    player.press("Return", "Return")
    assert player.where("sherman-1") == "0512"


def test_the_editors_buttons_take_no_room_from_the_map(player):
    player.push("Forces")
    QApplication.processEvents()
    widths = player.map.width(), player.contents.side.width()
    player.press("W")
    QApplication.processEvents()
    assert (player.map.width(), player.contents.side.width()) == widths


def test_the_main_button_leaves_the_editor_and_n_does_not_play_behind_it(player):
    player.press("W", "N")
    assert (player.view.time.turn, "Next turn  N" in buttons(player)) == (1, False)
    player.push("Done editing")
    assert (player.app.tools.name, "Done editing" in buttons(player)) == ("sight", False)


def test_only_a_scenario_whose_sheets_were_corrected_says_so(player):
    player.session.do(SetTerrain(H("0312"), "town"))
    player.press("Home")
    assert ["corrected" in tile.detail for tile in player.tiles()[:5]] == [True] + [False] * 4


def test_a_save_dialog_belongs_to_the_dialog_that_opened_it(player):
    player.press("Ctrl+E")
    post = player.dialog
    player.push("Save as JPEG")
    assert player.dialog.parent() is post


def test_a_game_is_dropped_only_if_nothing_was_ever_done_in_it(start, home):
    player = start()
    for name, keys in (("red-dawn", []), ("thiersville", ["N", "Ctrl+Z"]), ("tractable", ["R"])):
        player.app.files.open(name)
        player.press(*keys)
    player.press("Ctrl+N", "Ctrl+N", "Ctrl+N")
    kept = sorted((s.title, s.actions) for s in map(summary, home.glob("games/*.hexaid")))
    assert kept == [("Operation Tractable", 0), ("Operation Tractable", 1), ("Thiersville", 0)]


@pytest.mark.parametrize("is_early", [True, False])
def test_playing_on_is_not_offered_where_the_game_would_end_again(start, is_early):
    state = begun("thiersville")
    time = state.time.replace(turn=3 if is_early else state.last_turn)
    player = start(state.replace(mode="over", time=time))
    assert ("Play on  N" in buttons(player)) != is_early
    player.press("N")
    assert ("is decided" in player.notice) == is_early


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_ticked_box_has_a_tick(player, scheme):
    player.session.prefer(scheme=scheme)
    player.press("G")
    player.push("Strict")
    (box,) = [b for b in player.window.findChildren(QCheckBox) if b.isVisible() and b.isChecked()]
    image, accent = box.grab().toImage(), QColor(palettes()[scheme]["accent"])
    line = [image.pixelColor(x, image.height() // 2) for x in range(image.height() + 4)]
    inside = [x for x, pixel in enumerate(line) if pixel == accent]
    assert max(abs(p.lightness() - accent.lightness()) for p in line[inside[0] : inside[-1]]) > 80


def test_the_rest_are_set_up_as_the_computer_would_in_one_step_facing_the_enemy(start):
    player = start(do(position(), BeginSetUp()))
    player.push("Set up the 13 that are left for me")
    units, board = player.view.units, player.view.board
    (bridge,) = board.sides["bridge"]
    assert sum(unit.hex is not None for unit in units.values()) == 13
    for unit in (unit for unit in units.values() if unit.facing):
        assert unit.hex.ahead(unit.facing, H("0500")) > 0
        assert unit.hex not in bridge
    player.press("Ctrl+Z")
    assert not any(unit.hex for unit in player.view.units.values())


def test_the_mud_is_weighed_from_where_the_tank_is(start):
    player = start(marked(game("sherman-1=0908"), "sherman-1", "mired"))
    player.select("sherman-1")
    assert "pushing on sticks it 67% of the time" in player.answer
    assert "until it is across, 50%" in player.answer


def test_a_fixed_gun_says_which_targets_are_not_to_its_front(start):
    state = game("jagdpanzer=0612 sherman-1=0610", GERMAN_ASSAULT)
    player = start(do(state, SetFacing("jagdpanzer", "south-east")))
    player.select("jagdpanzer")
    assert "Not to its front: Sherman 1." in player.answer


@pytest.mark.parametrize("key", ["T", "Ctrl+N"])
def test_the_whole_map_is_shown_for_matching_it_and_for_a_new_game(player, key):
    player.press("+", "+")
    assert not player.map.camera.is_fitted
    player.press(key)
    assert player.map.camera.is_fitted
