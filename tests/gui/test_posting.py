import pytest
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from hexaid.errors import InputError
from hexaid.files.autosaves import summary
from hexaid.files.codes import code_for, read_code
from hexaid.files.copies import write_new, written_out
from hexaid.files.practice import course_for
from hexaid.files.saves import read_save
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.sketching import SetSketch
from hexaid.model.sketches import Sketch
from tests.files.test_posts import PLAYED
from tests.gui.player import LEFT, PLAIN
from tests.tables import ROOT, H, do, position, tractable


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
    player.pick("Post to", "BoardGameGeek")
    player.push("More choices")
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
    player.app.files.open(str(PLAYED))
    before = player.view
    player.press("Ctrl+E")
    player.pick("Position", "turn 1")
    player.push("Arrow")
    draw(player, "0303", "0707")
    assert len(player.dialog.preview.picture.view.sketches_now) == 1
    player.push("More choices")
    player.push("With what happened")
    player.pick("Post to", "Markdown")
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
    kept = sorted(summary(path)[2:] for path in home.glob("games/*.hexaid"))
    assert kept == [(0, True), (1, False)]  # Nothing was done in the new game between them.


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
    player.drop(ROOT / "docs/pictures/sight.png")
    player.push("Trace it")
    player.finish_work()
    assert player.dialog.canvas
    player.push("Cancel")


@pytest.mark.parametrize("entry", ["Player aid", "Report"])
def test_the_aid_and_the_report_are_saved_from_the_menu(player, tmp_path, entry):
    player.menu("Post", entry)
    if entry == "Report":
        player.push("Save the report")
    player.choose_file(tmp_path / "a")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_the_odds_are_charted(player):
    player.press("O")
    assert "Turn 4: 44% (4/9)" in player.answer
    assert "Backing out, surveyed: 8% (1/13)" in player.answer
    assert "A whole ford ends stuck" in player.answer
    assert "pushing on fails 67%" in player.answer


def open_post(player):
    player.press("Ctrl+E")
    player.dialog.activateWindow()
    assert QTest.qWaitForWindowActive(player.dialog)
    return player.dialog


def press(dialog, *keys):
    for key in keys:
        QTest.keySequence(dialog.focusWidget(), QKeySequence(key))


def test_undo_in_the_dialog_takes_back_only_its_own_drawings_and_never_from_a_field(player):
    player.session.do(SetSketch(older := Sketch(turn=1, points=((4, 4),), text="Older")))
    dialog = open_post(player)
    player.push("Arrow")
    draw(player, "0306", "0709")
    player.fill("Title", "Mud", finish=None)
    press(dialog, *["Ctrl+Z"] * 4)
    assert len(player.view.sketches) == 2
    draw(player, "0409", "0809")
    player.push("More choices")
    player.push("Drawing")
    press(dialog, "Ctrl+Z")
    assert len(player.view.sketches) == 3
    player.push("Drawing")
    press(dialog, *["Ctrl+Z"] * 4)
    assert player.view.sketches == (older,)
    player.push("Close")


def test_esc_drops_just_the_note_and_its_field_moves_no_button(player):
    def places():
        QApplication.processEvents()
        return [b.mapTo(dialog, b.rect().center()) for b in dialog.panel.findChildren(QPushButton)]

    dialog = open_post(player)
    before = places()
    player.push("Note")
    draw(player, "0608")
    assert dialog.focusWidget() is player.field("The note")
    assert places() == before
    press(dialog, "A", "Esc")
    assert (player.dialog, dialog.preview.mark, player.view.sketches) == (dialog, None, ())
    press(dialog, "Esc")
    assert not player.dialog


def test_the_title_and_caption_stay_with_their_game(start):
    def headings():
        player.press("Ctrl+E")
        found = player.field("Title").text(), player.field("Caption").text()
        player.push("Close")
        return found

    player = start(position())
    player.press("N")
    dialog = open_post(player)
    player.fill("Title", "Mud")
    player.fill("Caption", "And smoke", finish=None)
    dialog.close()
    player.focus()
    assert headings() == ("Mud", "And smoke")
    player.menu("Game", "Practice", "Sandbox")
    player.push("Back to my game")
    assert headings() == ("Mud", "And smoke")
    player.window.close()
    player = start()
    assert headings() == ("Mud", "And smoke")
    player.press("Ctrl+N")
    assert headings() == ("", "")


@pytest.mark.parametrize("key", ["Ctrl+Shift+C", "Ctrl+C"])
def test_pasting_the_position_that_is_on_the_table_does_nothing(start, key):
    player = start()
    player.app.files.open(str(PLAYED))
    game = player.session.game
    player.press(key, "Ctrl+V")
    assert (player.session.game is game, "already on the table" in player.notice) == (True, True)


def test_recent_games_have_the_true_turn_and_tell_a_posted_position(player):
    player.press("N", "N", "Ctrl+Z")
    player.session.do(SetSketch(Sketch(turn=0, points=((4, 4), (9, 9)))))
    player.press("Ctrl+Shift+C", "Ctrl+N", "Ctrl+V", "Ctrl+N")
    texts = "\n".join(item.text for item in player.app.files.recent())
    assert "Tractable, turn 2, 2 actions, last played" in texts
    assert "Tractable, a posted position of turn 2, opened" in texts


def test_a_code_for_another_board_is_not_tried(player):
    code = code_for(course_for(position()).table(1).view())
    with pytest.raises(InputError, match="another board"):
        read_code(code).on(tractable(), 0)
    QApplication.clipboard().setText(code)
    player.press("Ctrl+V")
    offers = [button.text() for button in player.dialog.findChildren(QPushButton)]
    assert offers == ["Choose its file…", "Cancel"]
    player.push("Cancel")


@pytest.mark.parametrize(
    ("kind", "opening"),
    [("PDF", "[b][u]"), ("BBCode", "[b][u]"), ("Markdown", "## "), ("Text", "Operation")],
)
def test_a_txt_report_is_in_the_chosen_markup_and_its_folder_is_remembered(
    player, tmp_path, kind, opening
):
    (folder := tmp_path / "posts").mkdir()
    player.menu("Post", "Report")
    player.push("Save the report")
    player.dialog.selectNameFilter(next(k for k in player.dialog.nameFilters() if kind in k))
    player.choose_file(folder / "rep.txt")
    player.push("Close")
    assert (folder / "rep.txt").read_text("utf-8").startswith(opening)
    player.press("Ctrl+P")
    assert player.dialog.directory().absolutePath() == folder.as_posix()
    player.dialog.reject()
