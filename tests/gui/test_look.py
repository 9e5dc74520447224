"""The window's arrangement, its ways in, the table view, and what the map's art must tell."""

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexaid.app.tools import TOOLS
from hexaid.draw.exports import as_image
from hexaid.draw.picture import Picture, Style
from hexaid.files.sources import open_source
from hexaid.game.commands.by_hand import MarkUnit
from hexaid.game.commands.set_up import DeployRest
from hexaid.game.commands.smoke import SetSmoke
from hexaid.game.commands.turns import NextPhase
from hexaid.gui.icons import icon_paths
from hexaid.gui.panel.verdicts import VerdictWidget
from hexaid.model.cards import Card
from hexaid.model.silhouettes import silhouette_of
from tests.game.hex_game.games import game
from tests.game.open_table.games import new
from tests.gui.player import LEFT, PLAIN
from tests.tables import H, do, position, tractable

BARE = Style(hidden=frozenset({"labels", "grid", "dice", "legend"}))


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    shape = image.height(), image.width(), 4
    return np.frombuffer(image.constBits(), np.uint8).reshape(shape)[..., :3].astype(int)


def hex_colour(state, name):
    picture = Picture(state.view(), BARE)
    x, y = picture.map_transform.map(picture.where.anchors[H(name)]).toPoint().toTuple()
    image = pixels(as_image(picture, round(picture.size.width())))
    return image[y - 20 : y + 20, x - 20 : x + 20].mean(axis=(0, 1))


def greenness(colour):
    return colour[1] - colour[2]


def test_the_map_has_most_of_the_window_and_lies_the_way_that_fits(start):
    player = start(game("tiger=0112"), is_new=True)
    window, canvas = player.window, player.map
    paper = canvas.camera.transform.mapRect(canvas.where.paper)
    assert paper.width() * paper.height() > window.width() * window.height() / 2
    assert canvas.where.quarter_turns == 3
    assert len(window.menuBar().actions()) <= 7
    assert not player.contents.left.isVisible()
    window.resize(900, 1300)
    player.idle(0.02)
    assert canvas.where.quarter_turns == 0


def test_a_way_round_that_the_player_chose_is_kept_even_if_it_is_north_up(start):
    player = start(position(), is_new=True)
    player.press("]")
    again = start(position(), is_new=True)
    assert (player.map.where.quarter_turns, again.map.where.quarter_turns) == (0, 0)
    again.menu("View", "Turn it whichever")
    assert again.map.where.quarter_turns == 3


def test_the_first_sight_check_is_three_clicks(start):
    player = start(is_new=True)
    player.contents.open_start_screen()
    player.press("N")
    player.push("At the table")
    player.click("0612", "0614")
    assert "In sight" in player.answer
    assert not player.session.history.done


def test_every_scenario_and_recent_game_has_a_picture(start):
    start(game("tiger=0112")).press("N")
    player = start(position())
    player.press("Home")
    details = [tile.detail for tile in player.tiles()]
    assert details[0] == "Near Montboint, 14 August 1944"
    assert [detail.split(",")[0] for detail in details[7:]] == ["Carry on: turn 1 of 7", "Turn 1"]


def test_the_working_is_one_click_further(start):
    player = start(position(), is_new=True)
    player.click("0702", "0902")
    assert "3/8" not in player.answer
    player.push("Show the working")
    assert "3/8" in player.answer


def test_a_selected_unit_shows_its_card_with_each_ability_explained(start):
    player = start(game("tiger=0112"))
    player.select("tiger")
    assert "Vehicles 17 15 12" in player.answer
    assert "Extended Range 10 † Long range reaches 10 hexes against vehicles." in player.answer


def test_the_table_view_has_only_the_map_and_a_large_answer_and_keeps_its_keys(player):
    player.click("0702", "0902")
    player.press("F11")
    player.window.setGeometry(0, 0, 1366, 768)
    player.focus()
    player.type("324")
    contents = player.contents
    (verdict,) = [w for w in contents.side.findChildren(VerdictWidget) if w.isVisible()]
    assert verdict.block.text == "In sight"
    assert verdict.text_font(verdict.width()).pointSizeF() >= 4 * QApplication.font().pointSizeF()
    assert not any(part.isVisible() for part in (contents.bar, contents.rail, contents.foot))
    player.press("F11")
    assert contents.rail.isVisible()


def test_the_opponents_screen_faces_them_and_has_the_answer(player):
    player.press("Shift+O")
    player.focus()
    player.click("0702", "0902")
    other = player.contents.screens.opponent
    assert (other.map.where.quarter_turns, other.map.overlay.target) == (2, H("0902"))
    assert "38% to see" in other.answer.text()


def test_the_opponents_screen_shows_nothing_of_a_sides_own_view(start):
    state = do(open_source("st-barthelmy", 0).history.state, DeployRest())
    player = start(state)
    player.press("Shift+O")
    player.focus()
    other = player.contents.screens.opponent
    player.session.look_as("american")
    before = other.grab().toImage()
    player.app.pick_unit("gun-57mm-1")
    assert player.map.overlay.rings
    assert "gun-57mm-1" not in other.map.view.units
    assert other.grab().toImage() == before


def test_a_stack_fans_out_under_a_resting_mouse_and_any_of_it_can_be_clicked(start):
    player = start(game("infantry-1=0703 infantry-2=0703 sherman-1=0703"))
    player.move_mouse(player.counter("sherman-1"))
    player.wait_for(lambda: player.map.fan)
    assert list(player.map.fan.counters) == ["sherman-1", "infantry-1", "infantry-2"]
    at = player.map.camera.transform.map(player.map.fan.counters["infantry-2"].box.center())
    player.move_mouse(at.toPoint())
    QTest.mouseClick(player.map, LEFT, PLAIN, at.toPoint())
    assert (player.app.tools.chosen.selected, player.map.fan) == ("infantry-2", None)


@pytest.mark.parametrize("has_motion", [True, False])
def test_dice_tumble_unless_motion_is_off_and_the_next_key_is_taken_at_once(player, has_motion):
    player.session.prefer(motion=has_motion)
    player.click("0702", "0902")
    player.wait_for(lambda: player.map.is_sharp)
    player.type("32")
    player.map.repaint()
    assert player.map.is_sharp != has_motion
    assert player.density == {"0702": 3, "0802": 2}
    player.wait_for(lambda: player.map.is_sharp)


def test_a_hex_looks_as_dense_as_its_die_and_thinning_smoke_shows_more_ground(qapp):
    full = position()
    thin, unrolled, dense = (
        hex_colour(state, "0703")
        for state in (position(density={"0703": 1}), full, position(density={"0703": 6}))
    )
    assert greenness(thin) > greenness(unrolled) + 10
    assert dense.mean() < unrolled.mean() - 20
    assert greenness(hex_colour(do(full, SetSmoke("thinning")), "0703")) > greenness(unrolled) + 8
    assert greenness(hex_colour(full, "0712")) > greenness(unrolled) + 40


def test_black_and_white_has_no_colour_and_mostly_bare_paper(qapp):
    view = game("tiger=0112 sherman-1=0703", smoke="gone").view()
    image = pixels(as_image(Picture(view, Style(black_and_white=True)), 600))
    assert (image.max(axis=2) - image.min(axis=2)).max() <= 2
    assert (image.min(axis=2) > 240).mean() > 0.7


def test_each_vehicle_of_tractable_has_a_picture_of_its_own_and_so_has_a_new_card():
    vehicles = [card for card in tractable().cards.values() if card.is_vehicle]
    assert len({silhouette_of(card) for card in vehicles}) == len(vehicles)
    light, heavy = (
        silhouette_of(Card(name="Unheard of", type="tracked", defence=armour, at_vehicles=dice))
        for armour, dice in (((3, 2), (7, 6, 5)), ((8, 6), (17, 15, 12)))
    )
    assert heavy.hull > light.hull
    assert heavy.gun > light.gun


def test_a_destroyed_vehicle_leaves_a_wreck_and_a_soldier_does_not(qapp):
    state = game("tiger=0112 grenadier-1=0113")
    dead = {k: state.units[k].replace(destroyed=True) for k in ("tiger", "grenadier-1")}
    view = state.replace(units=state.units | dead).view()
    layout = Picture(view).scene.layout
    assert ([wreck.face.name for wreck in layout.wrecks], layout.counters) == (["Tiger"], {})


def test_every_button_of_the_rail_has_an_icon():
    assert {kind.spec.name for kind in TOOLS if kind.spec.button} <= icon_paths().keys()


def test_a_unit_that_cannot_act_is_not_shown_as_having_acted(start):
    player = start(do(game("sherman-1=0702 m10=0602"), MarkUnit("m10", "disrupted")))
    player.drive("sherman-1", "0703")
    player.press("Esc")
    assert list(player.map.overlay.spent) == ["sherman-1"]


def test_the_fogs_d10_is_shown_across_the_table(start):
    player = start(new("st-barthelmy"))
    while player.view.mode == "set-up" or player.view.time.turn < 6:
        player.session.do(NextPhase())
    player.press("F11")
    (verdict,) = [w.block for w in player.window.findChildren(VerdictWidget) if w.isVisible()]
    assert [die.sides for die in verdict.dice.groups[0].dice] == [10]
    assert player.contents.side.pinned.text().startswith("Turn 6 of 16")
