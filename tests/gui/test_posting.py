import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexaid.files.codes import code_for
from hexaid.files.copies import write_new, written_out
from hexaid.files.saves import read_save
from hexaid.game.commands.by_hand import PlaceUnit
from tests.gui.player import LEFT, PLAIN
from tests.tables import ROOT, H, do, position, tractable
from tests.test_posts import PLAYED


def draw(player, *names):
    """On the preview."""
    QApplication.processEvents()
    preview = player.dialog.preview
    spots = [preview.picture.where.point(player.hex(name).centre) for name in names]
    pixels = [preview.to_pixels.map(spot).toPoint() for spot in spots]
    QTest.mousePress(preview, LEFT, PLAIN, pixels[0])
    for pixel in pixels[1:]:
        player.move_mouse(pixel, LEFT, preview)
    QTest.mouseRelease(preview, LEFT, PLAIN, pixels[-1])


def test_the_copied_picture_has_the_answer_and_ignores_the_zoom(player):
    def copied():
        player.press("Ctrl+C")
        return QApplication.clipboard().image()

    bare = copied()
    player.click("0702", "0704")
    answered = copied()
    assert answered != bare
    player.press("+", "+", "]")
    assert copied() == answered


def test_a_region_with_a_title_an_arrow_and_a_note_is_saved_and_dropped_back(
    player, start, tmp_path
):
    player.push("Post")
    player.fill("Title", "Königstiger")
    player.fill("Width in pixels", "99999")
    assert "over the limit" in player.session.notice.text
    player.fill("Width in pixels", "800")
    draw(player, "0205", "0910")
    player.push("Arrow")
    draw(player, "0306", "0607", "0709")
    draw(player, "0409", "0809")
    player.push("Rub out")
    draw(player, "0509")
    player.push("Note")
    draw(player, "0608")
    player.fill("The note", "The bridge")
    assert "E44A: The bridge" in player.dialog.text.toPlainText()
    player.push("Save as")
    player.choose_file(tmp_path / "Zoë")
    player.push("Close")
    image = QImage(str(tmp_path / "Zoë.png"))
    assert (image.width(), image.height() < 850) == (800, True)

    drawn = player.view.sketches
    assert [(len(sketch.points), sketch.text) for sketch in drawn] == [(3, ""), (1, "The bridge")]
    player.press("Ctrl+N")
    player.drop(tmp_path / "Zoë.png")
    assert player.view.sketches == drawn


def test_an_earlier_turn_is_drawn_on_without_changing_the_game(start):
    player = start()
    player.window.files.open(str(PLAYED))
    before = player.view
    player.press("Ctrl+E")
    player.pick("Position", "turn 1")
    player.push("Arrow")
    draw(player, "0303", "0707")
    assert len(player.dialog.preview.picture.view.sketches_now) == 1
    player.push("With what happened")
    player.pick("The post is in", "Markdown")
    player.push("Copy the post")
    assert "### What happened" in QApplication.clipboard().text()
    player.push("Close")
    assert player.view.replace(sketches=()) == before
    assert (
        read_save(player.session.autosave_path).history.state.sketches == player.view.sketches != ()
    )


@pytest.mark.parametrize("key", ["Ctrl+Shift+C", "Ctrl+C"])
def test_a_copied_post_or_picture_is_pasted_back_and_the_old_game_is_kept(player, home, key):
    player.session.do(PlaceUnit("tiger", H("0611")))
    player.press(key, "Ctrl+N", "Ctrl+V")
    assert (player.where("tiger"), player.session.history.done) == ("0611", [])
    assert len(list(home.glob("games/*.hexaid"))) == 3


def test_a_code_for_another_map_asks_for_its_file(player, tmp_path):
    theirs = tractable().replace(map=tractable().map.with_symbols({H("0802"): "t"}))
    QApplication.clipboard().setText(
        code_for(do(position(scenario=theirs), PlaceUnit("nco", H("0802"))).view())
    )
    player.press("Ctrl+V")
    player.push("Choose its file")
    player.choose_file(write_new(tmp_path / "theirs", written_out(theirs)))
    assert (player.where("nco"), player.view.board.terrain[H("0802")]) == ("0802", "town")


def test_pasting_anything_else_changes_nothing(player):
    before = player.view
    QApplication.clipboard().setText("good morning")
    player.press("Ctrl+V")
    assert "no position code" in player.notice
    assert player.view is before


def test_a_dropped_picture_with_no_position_is_offered_for_tracing(player):
    player.drop(ROOT / "docs/window.png")
    player.push("Trace it")
    assert player.dialog.canvas
    player.push("Cancel")


@pytest.mark.parametrize("entry", ["Player aid", "Report"])
def test_the_aid_and_the_report_are_saved_from_the_menu(player, tmp_path, entry):
    player.menu("Post", entry)
    player.choose_file(tmp_path / "a")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_the_odds_are_charted(player):
    player.press("O")
    assert "Turn 4: 44% (4/9)" in player.answer
    assert "Backing out, surveyed: 8% (1/13)" in player.answer
