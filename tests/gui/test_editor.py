from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from hexaid.files.scenarios import load_scenario
from hexaid.game import deployment, questions
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.gui.panel.listings import RowsWidget
from hexaid.gui.panel.sentences import SentenceWidget
from hexaid.rules.hex_game.sight import look
from tests.gui.player import LEFT, PLAIN
from tests.tables import H, S, hexes


def terrain(player, names):
    return {player.view.board.terrain[hex_] for hex_ in hexes(names)}


def asked(player):
    return " ".join(label.text() for label in player.dialog.findChildren(QLabel))


def test_one_drag_paints_across_a_join_and_is_one_undo(player):
    player.press("W")
    player.push("Marsh")
    player.stroke("0702", "0704", "0706")
    assert terrain(player, "0702 0704 0706") == {"marsh"}
    player.press("Ctrl+Z")
    assert terrain(player, "0702 0704 0706") == {"clear"}


def test_roads_hedges_and_bridges_are_drawn_and_rubbed_out(player):
    player.press("W")
    player.push("Road")
    player.stroke("0908", "0909", "1009")
    assert "no bridge" in player.problems
    player.push("Bridge")
    player.click("0908/0909")
    assert "No problems" in player.problems
    assert {S("0908/0909"), S("0909/1009")} <= player.view.board.road_links
    player.push("Hedge")
    player.stroke((13, 43), (14, 44), (15, 43))
    assert player.view.board.sides["hedge"] == {S("0714/0715"), S("0714/0815")}
    player.press("Backspace")
    player.stroke((13, 43), (14, 44))
    assert player.view.board.sides["hedge"] == {S("0714/0815")}


def test_a_gap_is_listed_can_be_clicked_and_keeps_the_player_in_the_editor(player, start):
    player.press("W")
    player.push("Stream")
    player.click("0908/0909")
    (rows,) = player.contents.left.guide.findChildren(RowsWidget)
    rows.grab()
    QTest.mouseClick(rows, LEFT, PLAIN, QPoint(30, 8))
    assert player.map.hex_cursor == H("0808")
    player.push("Done")
    assert (player.app.tools.name, "gap" in player.notice) == ("paint", True)
    player.window.close()

    player = start()
    assert "The stream has a gap" in player.problems
    player.press("Ctrl+Z", "Ctrl+W")
    assert player.app.tools.name == "sight"
    player.press("Ctrl+Y")
    assert player.app.tools.name == "paint"


def test_a_named_objective_scores(player):
    player.session.do(PlaceUnit("tiger", H("0914")))
    before = questions.score(player.view).totals["german"]
    player.press("Ctrl+3")
    player.click("0914")
    player.type("Sunken lane")
    player.fill("Points for the Germans", "15")
    assert player.view.board.places[H("0914")] == "Sunken lane"
    assert questions.score(player.view).totals["german"] == before + 15
    player.fill("Points for the Germans", "")
    assert questions.score(player.view).totals["german"] == before


def test_a_new_zone_is_painted_for_one_unit(player):
    player.press("Ctrl+4")
    player.push("Germans")
    player.push("New zone")
    player.stroke("0215", "0415")
    assert "No unit uses this zone" in player.answer
    player.push(player.view.scenario.cards["tiger"].short)
    assert deployment.zone(player.view, "tiger") == hexes("0215 0315 0415")
    assert len(deployment.zone(player.view, "flak")) > 50


def test_cards_and_counts_are_edited_in_the_form(player):
    player.press("Ctrl+6")
    player.fill("How many", "3")
    player.fill("Defence, front/rear", "6/5")
    player.pick("Add an ability", "Overrun")
    player.fill("Add a kind of unit", "Königstiger & <b>")
    player.fill("Cost", "70", finish=None)
    player.push("Germans")  # What was typed counts, although Enter was not pressed.
    view = player.view
    assert (view.field.card("sherman-3").defence, view.field.card("sherman-1").has("overruns")) == (
        (6, 5),
        True,
    )
    assert questions.points(view, "canadian") == 264 + 21 + 70
    player.push("Remove every Tiger")
    assert "tiger" not in player.view.units


def test_a_wrong_value_is_explained_and_changes_nothing(player):
    player.press("Ctrl+6")
    player.fill("Abilities", "Trasnport")
    assert "did you mean 'Transport'?" in player.notice
    player.fill("Speed", "fast")
    assert "Speed should be a whole number, not 'fast'" in player.notice
    player.fill("Cost", "5", finish=Qt.Key.Key_Escape)
    assert (player.field("Speed").text(), player.field("Cost").text()) == ("fast", "21")
    assert not player.session.history.done


def test_numbers_change_the_answers_and_undo_works_from_a_field(player):
    def chance():
        return str(look(player.view.ground, H("0702"), H("0802")).chance)

    player.press("Ctrl+7")
    player.pick("Numbers", "Terrain: hill")
    player.fill("Vehicles: cost", "3")
    player.press("Ctrl+0")
    player.put("7", "9")
    assert player.contents.bar.turn.text() == "Turn 1 of 9"
    player.open_rule("Victory points")
    player.put("half", "two thirds")
    assert player.view.board.table["hill"].vehicle.cost == 3
    assert player.view.scenario.parts["score"].destroyed.share == "2/3"
    player.press("Esc")
    player.open_rule("Smoke")
    player.put("7", "2")
    assert chance() == "1/36"
    player.press("Ctrl+Z")
    assert chance() == "7/12"


def test_every_rule_can_be_shown_with_its_blanks(player):
    player.press("Ctrl+7")
    assert "Long range" in player.answer
    player.press("Ctrl+0")
    for rule, words in [
        ("Fording", "backs out on [3+]"),
        ("Combat", "cover roll needs [4+]"),
        ("The smoke", "On [5+], improving by [2] a turn"),
    ]:
        player.open_rule(rule)
        assert words in player.answer
        player.press("Esc")


def test_escape_takes_back_what_was_typed_in_a_blank_and_a_name_stays_text(player):
    player.press("Ctrl+0")
    player.open_rule("Fording")
    player.put("Laison", "<b>Orne")
    widget = min(
        (w for w in player.window.findChildren(SentenceWidget) if w.isVisible()),
        key=SentenceWidget.y,
    )
    assert "&lt;b&gt;Orne" in widget.text()
    widget.open_gap(1)
    QTest.keyClicks(box := QApplication.activePopupWidget().findChild(QLineEdit), "Dives")
    QTest.keyClick(box, Qt.Key.Key_Escape)
    assert (QApplication.activePopupWidget(), player.view.scenario.parts["laison"].name) == (
        None,
        "<b>Orne",
    )


def test_a_new_flat_table_is_made_saved_listed_and_played_on(player):
    player.press("Home")
    player.push("Make a new scenario")
    player.push("Begin")
    player.press("Ctrl+5")
    player.push("Make a new sheet")
    player.fill("Hexes across", "8")
    player.fill("Hexes down", "7")
    player.pick("Tops", "flat")
    player.push("Add east")
    assert "cannot be joined" in player.notice
    player.push("Make it the whole table")
    player.push("Make a new sheet")
    player.push("Add east")
    player.push("Turned half round")
    board = player.view.board
    assert (board.last_file, board.last_row, board.label(board.find("0901"))) == (16, 7, "B0807")
    assert player.pixel("0102").x() == player.pixel("0101").x()
    assert player.pixel("0102").y() > player.pixel("0101").y()
    player.push("Paint")
    player.click("B0807")
    player.press("Ctrl+S", "Ctrl+W")
    player.click("0701", "1101")
    assert "B0807" in player.answer
    player.press("G")
    player.push("Begin the set-up")

    player.press("Home")
    tile = player.tiles()[7]
    assert tile.title == "My scenario"
    QTest.mouseClick(tile, LEFT)
    assert (player.view.mode, player.view.board.terrain[board.find("B0807")]) == ("aid", "forest")


def test_tools_let_go_of_hexes_and_units_that_an_edit_takes_away(player):
    player.click("0916", "0914")
    player.press("M")
    player.click("0815", "0816")
    player.press("Ctrl+6")
    player.push("Remove every Sherman")
    player.press("Ctrl+5")
    player.click("0515")
    player.push("Take it away")
    player.push("Remove what is off the table")
    for key, prompt in (("S", "Click the firer"), ("M", "Click where")):
        player.press(key)
        assert prompt in player.answer


@pytest.fixture
def mine(player, cli, tmp_path):
    path = Path(cli("copy", "tractable", tmp_path / "mine")[1].strip())
    player.app.files.open(str(path))
    player.press("Ctrl+0")
    player.put("7", "9")
    return path


def test_saving_warns_before_comments_are_lost_even_after_a_restart(player, start, mine):
    typed = mine.read_bytes()
    player.window.close()
    player = start()
    player.press("W")
    assert "Changed since tractable.yaml was saved" in player.problems
    player.press("Ctrl+S")
    assert "lose the comments in tractable.yaml" in asked(player)
    player.push("Cancel")
    assert mine.read_bytes() == typed
    player.press("Ctrl+S")
    player.push("Overwrite")
    assert load_scenario(mine).clock.turns == 9
    assert "Saved in tractable.yaml" in player.problems


def test_saving_warns_if_the_file_was_changed_meanwhile(player, mine, home):
    mine.write_text(typed := mine.read_text("utf-8").replace("Near", "At"), "utf-8")
    player.press("Ctrl+S")
    assert "changed outside this window" in asked(player)
    player.push("Save a copy")
    assert mine.read_text("utf-8") == typed
    assert load_scenario(player.session.source).clock.turns == 9


def test_a_files_faults_are_all_listed_and_it_can_be_tried_again(player, mine):
    typed, before = mine.read_text("utf-8"), player.view
    mine.write_text(
        typed.replace("subtitle", "subtitel").replace("E12A, side", "E92A, side"), "utf-8"
    )
    player.press("F5")
    assert "unsaved edits" in asked(player)
    player.push("Read them")
    assert "3:1 Unknown key 'subtitel'; did you mean 'subtitle'?" in player.answer
    assert "Unknown hex 'E92A'" in player.answer
    assert player.view is before
    mine.write_text(typed.replace("turns: 7", "turns: 5"), "utf-8")
    player.push("Try again")
    assert player.view.scenario.clock.turns == 5


def test_share_writes_one_file_that_a_friend_can_open(player, mine, cli, tmp_path):
    player.push("Share")
    player.choose_file(tmp_path / "for Zoë.zip")
    assert "a sound scenario" in cli("check", tmp_path / "for Zoë.zip")[1]


def test_the_window_opens_although_a_corrected_sheet_is_broken(start, home):
    (home / "sheets").mkdir(parents=True)
    (home / "sheets/eastern-front-e.yaml").write_text("rows: [")
    assert "eastern-front-e.yaml:" in start().notice


def test_once_saved_as_ones_own_a_scenario_leaves_the_corrected_sheets_alone(player, home):
    player.press("W")
    player.click("0310")
    player.push("Save")
    player.click("0410")
    player.app.files.open("tractable")
    assert (terrain(player, "0310"), terrain(player, "0410")) == ({"forest"}, {"clear"})
    player.press("Home")
    assert any(
        tile.title == "Operation Tractable (my copy)" and tile.detail.startswith("Turn 1")
        for tile in player.tiles()
    )


def test_a_new_scenario_can_borrow_the_smoke(player):
    player.press("Home")
    player.push("Make a new scenario")
    player.push("Begin")
    player.push("Rules")
    player.push("Add a rule")
    player.open_rule("Tractable's smoke")
    assert "needs a stream" in player.problems
    player.push("Paint")
    player.push("Stream")
    player.stroke((-0.5, 19.5), (25.5, 19.5))
    player.press("Ctrl+W", "E", "R", "N", "N")
    assert "No problems" in player.problems
    assert any("Does the smoke thin?" in text for text, _ in player.log)
