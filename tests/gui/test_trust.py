"""The window never loses a player's work, and never gives a second look at a die unseen."""

import shutil

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit

from hexaid.app.settings import Settings
from hexaid.files.autosaves import autosaves, games_folder
from hexaid.files.codes import code_for
from hexaid.files.outputs import replaced_folder
from hexaid.files.saves import read_save
from hexaid.files.sources import open_source
from hexaid.game.commands.corrections import SetTerrain
from hexaid.game.commands.miniatures import RollMove
from hexaid.game.commands.revise import Revise
from hexaid.game.questions import kind_mover
from hexaid.gui import key_places
from tests.game.hex_game.games import game
from tests.tables import H, hexes, position, tractable

SPOT = H("0702")


def usual_terrain():
    return open_source("tractable", 0).history.state.board.terrain[SPOT]


def paint(player, terrain, hex_=SPOT):
    player.session.do(SetTerrain(hex_, terrain))


def roll_a_ford(player):
    player.session.roll(RollMove(kind_mover(player.view, "m10"), hexes("0908 0909")))


def log(player):
    return " ".join(entry.text for entry in player.session.history.log())


@pytest.fixture
def fresh(start):
    """A new game of Tractable, in which one hex has been made marsh."""
    player = start()
    paint(player, "marsh")
    return player


@pytest.mark.parametrize("way", ["variant", "zip", "save"])
def test_a_variant_and_other_peoples_files_leave_the_usual_map_alone(fresh, cli, tmp_path, way):
    if way == "variant":
        fresh.contents.app.files.open("tractable")
        fresh.session.do(Revise(fresh.view.scenario.replace(title="Mine"), "the title"))
    else:
        path = tmp_path / ("friend.zip" if way == "zip" else "friend.hexaid")
        cli("share" if way == "zip" else "save", "tractable", "-o", path)
        fresh.contents.app.files.open(str(path))
    paint(fresh, "forest")
    assert (fresh.view.board.terrain[SPOT], usual_terrain()) == ("forest", "marsh")


def test_a_game_on_an_older_map_says_so_and_can_be_made_the_usual_one(fresh):
    first = fresh.session.autosave_path
    fresh.session.restart()
    paint(fresh, "town")
    fresh.contents.app.files.open(str(first))
    paint(fresh, "forest", H("0802"))
    fresh.press("W")
    assert "by themselves" not in fresh.contents.app.scenario_files.standing()
    fresh.session.tell(None)
    fresh.push("Make this my usual map")
    assert usual_terrain() == "marsh"
    assert "by themselves" in fresh.contents.app.scenario_files.standing()
    paint(fresh, "hill")
    assert usual_terrain() == "hill"
    assert len(list((replaced_folder() / "eastern-front-d.yaml").iterdir())) == 2


@pytest.fixture
def unsaved(player):
    """On turn 3, of which only turn 2 could be saved."""
    player.press("N")
    player.session.close()
    shutil.move(games_folder(), games_folder().with_name("away"))
    games_folder().write_text("in the way")
    player.press("N")
    yield player
    player.session.mark_secured()


LEAVING = {
    "open": lambda player: player.app.files.open("red-dawn"),
    "new": lambda player: player.press("Ctrl+N"),
    "paste": lambda player: player.app.positions.take_text(code_for(position("gone").view())),
    "quit": lambda player: player.window.close(),
}


@pytest.mark.parametrize("way", LEAVING)
def test_every_way_of_leaving_an_unsaved_game_offers_to_save_it_elsewhere(unsaved, tmp_path, way):
    game = unsaved.session.game
    LEAVING[way](unsaved)
    unsaved.push("Cancel")
    assert unsaved.session.game is game
    assert unsaved.window.isVisible()
    LEAVING[way](unsaved)
    unsaved.push("Save elsewhere")
    unsaved.dialog.selectFile(str(tmp_path / "rescued.hexaid"))
    unsaved.dialog.accept()
    assert read_save(tmp_path / "rescued.hexaid").history.state.time.turn == 3
    assert unsaved.session.game is not game or not unsaved.window.isVisible()


def test_leaving_tries_the_write_again_first(unsaved):
    path = unsaved.session.autosave_path
    games_folder().unlink()
    unsaved.contents.app.files.open("red-dawn")
    assert unsaved.view.scenario.title != "Operation Tractable"
    assert read_save(path).history.state.time.turn == 3


def test_looking_at_files_pushes_no_played_game_out(player, cli, tmp_path):
    player.press("N")
    cli("copy", "red-dawn", tmp_path / "dawn")
    for turn in range(9):
        player.app.files.open(str(tmp_path / "dawn" / "red-dawn.yaml"))
        seen = position().replace(time=position().time.replace(turn=1 + turn % 7))
        player.app.positions.take_text(code_for(seen.view()))
    assert "Tractable, turn 2" in player.app.files.recent()[0].text
    assert player.app.files.recent()[-1].text == "All 9 kept games…"
    assert len(autosaves()) == 10


def test_an_older_save_says_that_its_game_went_on_and_that_its_dice_are_known(player, tmp_path):
    player.press("Ctrl+S")
    player.choose_file(tmp_path / "Tractable v1.2")
    roll_a_ford(player)
    player.press("N")
    player.app.files.open(str(tmp_path / "Tractable v1.2.hexaid"))
    assert "played on to turn 2" in player.notice
    assert "same dice to come" in log(player)
    player.push("Go on from there")
    assert player.view.time.turn == 2
    assert "same dice to come" not in log(player)


def test_the_latest_autosave_opens_although_damaged_and_the_damaged_file_is_kept(start):
    player = start(position())
    player.press("N", "N")
    path = player.session.autosave_path
    player.window.close()
    path.write_bytes(damaged := path.read_bytes()[:-30] + b"\0" * 29 + b"\n")
    player = start()
    assert (player.view.time.turn, "dropped" in player.notice) == (2, True)
    player.press("N")
    assert [copy.read_bytes() for copy in (replaced_folder() / path.name).iterdir()] == [damaged]


def test_each_window_stores_only_what_it_changed(start):
    one, other = start(position()), start(position())
    one.contents.session.prefer(real_dice=True)
    other.contents.session.prefer(scheme="dark")
    for player, topic in ((one, "sight"), (other, "ford")):
        player.app.coach.record(lambda progress, topic=topic: progress.after(topic, True))
    assert (Settings.load().real_dice, Settings.load().scheme) == (True, "dark")
    assert set(other.contents.app.coach.progress.topics) == {"sight", "ford"}


def test_undoing_a_generated_roll_leaves_a_line_and_undoing_a_real_one_does_not(player):
    player.session.do(RollMove(kind_mover(player.view, "m10"), hexes("0908 0909")), [6, 6])
    player.press("Ctrl+Z")
    assert "Undone" not in log(player)
    before = player.session.history.state
    roll_a_ford(player)
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.session.history.state == before
    assert "Undone, but it has been seen" in log(player)
    assert "Undone" in read_save(player.session.autosave_path).history.log()[-1].text


def test_in_practice_an_undone_roll_leaves_no_line(player):
    player.session.practise(position())
    roll_a_ford(player)
    player.session.undo()
    assert log(player) == ""


def test_a_posted_position_says_that_its_dice_are_new(player):
    player.app.positions.take_text(code_for(position("thinning").view()))
    roll_a_ford(player)
    roll_a_ford(player)
    player.menu("Post", "Copy the post")
    assert QApplication.clipboard().text().count("its dice are new") == 1


@pytest.mark.parametrize("typed", ["Turn 3.5", "Turn 3.5.png"])
def test_another_file_type_changes_only_the_ending(player, typed):
    player.press("Ctrl+P")
    dialog = player.dialog
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(typed)
    kinds = dialog.findChild(QComboBox, "fileTypeCombo")
    QTest.keyClick(kinds, Qt.Key.Key_End)
    assert field.text() == "Turn 3.5.svg"
    dialog.reject()


def test_an_ending_that_is_added_does_not_replace_a_file_unasked(player, tmp_path):
    (tmp_path / "v1.2.hexaid").write_text("mine")
    player.press("Ctrl+S")
    player.dialog.selectFile(str(tmp_path / "v1.2"))
    player.dialog.accept()
    player.push("Cancel")
    assert (tmp_path / "v1.2.hexaid").read_text() == "mine"


def test_a_zip_with_two_scenarios_asks_which(player, cli, tmp_path):
    for name in ("red-dawn", "thiersville"):
        cli("copy", name, tmp_path / "both" / name)
    player.app.files.open(shutil.make_archive(tmp_path / "both", "zip", tmp_path / "both"))
    player.push("thiersville/thiersville.yaml")
    assert "Thiersville" in player.view.scenario.title


def test_a_new_unit_takes_the_known_card_or_says_whose_numbers_it_has(player):
    player.press("W", "Ctrl+6")
    player.fill("Add a kind of unit", "Tiger I")
    assert player.view.scenario.cards["tigeri"].cost == tractable().cards["tiger"].cost
    player.fill("Add a kind of unit", "Maus")
    assert "is a copy of Tiger I" in player.notice


def test_refused_text_stays_to_be_corrected_until_escape(player):
    player.press("W", "Ctrl+6")
    before = player.field("Abilities").text()
    player.fill("Abilities", typed := "Transport, Hovering, High Gear 2")
    assert ("Hovering" in player.notice, player.field("Abilities").text()) == (True, typed)
    player.field("Abilities").setFocus()
    QTest.keyClick(player.field("Abilities"), Qt.Key.Key_Escape)
    player.press("Ctrl+6")
    assert player.field("Abilities").text() == before


def test_the_editor_shows_no_forces_that_are_secret_from_the_viewer(player):
    player.app.files.open("st-barthelmy")
    player.press("W", "Ctrl+6")
    assert "Germans" in player.answer
    assert "Americans" not in player.answer


def test_the_move_tool_says_that_a_vehicle_was_mired_where_a_move_starts(player):
    move = RollMove(kind_mover(player.view, "m10"), hexes("0908 0909"), card="m10")
    player.session.do(move, [6, 1])
    player.press("N", "M")
    player.click("0908")
    assert "Back out: 3+" in player.answer
    assert "Push on: 5+" in player.answer
    assert [counter.face.name for counter in player.map.scene.layout.mired] == ["M10"]


def test_the_opponent_picks_who_is_hit_for_overstacking(start):
    player = start(game("m10=0212 carrier=0212"))
    player.press("N", "N")
    assert "Who takes the hit?" in player.answer
    player.push("Universal Carrier")
    assert (player.view.units["carrier"].hits, player.view.units["m10"].hits) == (1, 0)


def test_under_a_layout_with_no_latin_letters_keys_go_by_their_place(player, monkeypatch):
    monkeypatch.setattr(key_places.sys, "platform", "linux")

    def press(letter, code, held=Qt.KeyboardModifier.NoModifier):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), held, code, 0, 0, letter)
        QApplication.sendEvent(player.map, event)

    press("т", 57)
    assert player.view.time.turn == 2
    press("я", 52, Qt.KeyboardModifier.ControlModifier)
    assert player.view.time.turn == 1


def test_a_second_window_on_a_game_gets_dice_of_its_own(start):
    first = start(position())
    first.press("N")
    second = start()
    assert second.view == first.view
    seeds = {state.luck.seed for state in second.session.game.states()}
    assert first.session.game.state.luck.seed not in seeds
    assert "its dice are new" in log(second)


def test_a_variant_says_that_its_map_is_its_own_and_can_make_it_the_usual_one(fresh):
    fresh.session.do(Revise(fresh.view.scenario.replace(subtitle="Mine"), "the subtitle"))
    paint(fresh, "forest")
    assert "New games will not get this" in fresh.notice
    fresh.push("Make this my usual map")
    paint(fresh, "town")
    assert usual_terrain() == "town"


def test_saving_a_variant_offers_to_take_its_earlier_paint_off_the_usual_map(fresh):
    fresh.contents.app.files.open("tractable")
    paint(fresh, "town")
    fresh.session.do(Revise(fresh.view.scenario.replace(title="Mine"), "the title"))
    fresh.contents.app.scenario_files.save()
    fresh.push("Put my usual map back")
    assert (fresh.view.board.terrain[SPOT], usual_terrain()) == ("town", "marsh")


@pytest.mark.parametrize("page", ["odds", "rules", "rulings"])
def test_no_page_tells_the_germans_of_the_m10s(player, page):
    player.app.files.open("thiersville")
    for side in ("german", "american"):
        player.session.look_as(side)
        player.app.choose(page)
        assert ("M10" in str(player.app.tool.blocks())) == (side == "american")


def test_sharing_a_scenario_with_secret_forces_says_so_first(player):
    player.app.files.open("st-barthelmy")
    player.app.scenario_files.share()
    assert any("forces of the Americans" in w.text() for w in player.dialog.findChildren(QLabel))
    player.push("Cancel")
