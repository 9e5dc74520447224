import multiprocessing
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hexaid.draw.exports import as_image, as_pdf, as_svg
from hexaid.draw.playtests.picture import ReportPicture
from hexaid.files.saves import read_save
from hexaid.files.sources import open_source
from hexaid.files.spreadsheets import as_csv
from hexaid.game import words
from hexaid.game.commands.corrections import ConfirmMap
from hexaid.gui.playtests.choices import ORIGINAL
from hexaid.gui.playtests.progress import time_left
from hexaid.playtest import wording
from hexaid.playtest.report import Report
from hexaid.playtest.run import Run
from tests.playtest import samples
from tests.playtest.samples import eventful_report, report_of, skirmish, skirmish_file
from tests.tables import do, position

PATIENCE = 60_000


def enter(player):
    player.press("F6")
    QApplication.processEvents()
    return player.contents.playtests.page


def offered(page):
    versus = page.choices.versus
    return [versus.item(row).text() for row in range(versus.count())]


def said(view):
    QApplication.processEvents()
    return view.accessibleDescription()


@pytest.fixture
def stand_in_games(monkeypatch):
    def use(play):
        monkeypatch.setattr("hexaid.gui.playtests.progress.Run", lambda plan: Run(plan, 2, play))

    return use


def test_a_search_tells_what_it_found(start, qtbot, tmp_path):
    page = enter(player := start(skirmish(tmp_path)))
    page.choices.games.setValue(2)
    page.choices.search.click()
    assert not page.choices.versus.isEnabled()
    player.press("F5")
    assert "has no winner yet" in said(page.view.head)
    qtbot.waitUntil(lambda: page.progress.status.text().startswith("Finished"), timeout=PATIENCE)
    assert "a search of 2 choices of balance options picked" in said(page.view.head)


def test_a_playtest_and_a_replay_by_keyboard(start, qtbot, tmp_path):
    player = start(skirmish(tmp_path))
    page, game = enter(player), player.session.history.state
    player.press("Ctrl+A", "3", "Alt+W")
    page.choices.versus.setCurrentRow(offered(page).index("A Firefly too"))
    player.press("Space", "F5")
    qtbot.waitUntil(lambda: page.progress.status.text().startswith("Finished"), timeout=PATIENCE)
    report = page.view.report
    assert said(page.view.head).startswith("3 games for each variant")
    assert wording.CAVEAT in said(page.view.head)
    player.press("Alt+V")
    assert "A Firefly too" in said(page.view.charts[1])

    player.press("Alt+A")
    QApplication.processEvents()
    assert page.view.games.rows.topLevelItemCount() == 3
    rows = map(page.view.games.rows.topLevelItem, range(3))
    margins = {int(row.text(0)): row.text(2) for row in rows}
    assert margins == {record.number: wording.margin(record) for record in report.base.records}
    player.pick("The variant on show", "Firefly")
    player.press("Alt+N", "Ctrl+A", "2", "Return")
    qtbot.waitUntil(page.replay.isVisible, timeout=PATIENCE)
    result = wording.result(report, report.summaries[1].records[1])
    assert page.replay.title.text() == f"Game 2 (A Firefly too): {result}"
    player.press(".")
    assert "Why: " in page.replay.panel.text()
    player.press("PgDown")
    assert page.replay.map.view.time.turn == 2
    player.press("PgDown", "Ctrl+S")
    assert words.result(page.replay.map.view) == result
    player.choose_file(tmp_path / "two.hexaid")
    assert "firefly" in read_save(tmp_path / "two.hexaid").history.state.units

    player.press("Esc")
    assert (page.view.isVisible(), page.view.report) == (True, report)
    player.press("Esc")
    assert player.map.isVisible()
    assert player.session.history.state is game
    assert enter(player).view.report is report


def test_the_games_keys_do_nothing_behind_the_page(player):
    player.press("F4")
    player.push("Computer playtests")
    player.contents.playtests.page.back.setFocus()
    player.press("N")
    assert player.view.time.turn == 1
    player.press("Esc", "N")
    assert player.view.time.turn == 2


def test_the_report_fills_in_and_cancel_keeps_it(player, qtbot, stand_in_games):
    stand_in_games(samples.hanging)
    page = enter(player)
    player.push("Play the games")
    qtbot.waitUntil(lambda: page.view.report.games == 3, timeout=PATIENCE)
    assert page.progress.status.text().startswith("3 of 200 games, on 2 cores.")
    player.push("Cancel")
    qtbot.waitUntil(page.progress.start.isVisible, timeout=PATIENCE)
    assert said(page.view.head).startswith("3 games of the 200 planned")
    assert "Stand-in terrain" in said(page.view.head)
    assert not multiprocessing.active_children()


def test_closing_the_window_in_mid_run_leaves_no_process(player, qtbot, stand_in_games):
    stand_in_games(samples.hanging)
    page = enter(player)
    player.press("F5", "Esc")
    qtbot.waitUntil(lambda: page.progress.run.played == 3, timeout=PATIENCE)
    assert len(multiprocessing.active_children()) == 2
    player.window.close()
    assert not multiprocessing.active_children()


def test_a_failed_game_is_shown_with_its_seed(player, qtbot, stand_in_games):
    stand_in_games(samples.raising)
    page = enter(player)
    player.push("All options")
    player.press("F5")
    qtbot.waitUntil(page.progress.start.isVisible, timeout=PATIENCE)
    assert len(page.view.report.summaries) == 11
    assert "Game 4 of the variant panther failed (seed 0" in said(page.view.head)


def test_a_scenario_that_cannot_be_played_says_why(start):
    player = start(open_source("red-dawn", 0).history.state)
    page = enter(player)
    player.press("F5")
    assert "open table" in page.refusal.text()
    assert (page.progress.start.isEnabled(), page.progress.run) == (False, None)


def test_games_start_from_the_set_up_unless_the_position_is_chosen(player):
    choices = enter(player).choices
    assert not choices.plan().base.smoke[2].edge
    player.press("Alt+F", "Down")
    assert choices.plan().base is player.session.game.state


def test_an_edited_scenario_can_be_compared_with_the_bundled_one(start):
    assert ORIGINAL not in offered(enter(start(position())))
    page = enter(start(do(position(), ConfirmMap())))
    page.choices.versus.item(offered(page).index(ORIGINAL)).setCheckState(Qt.CheckState.Checked)
    assert [v.start.board.stand_in for v in page.choices.plan().variants] == [False, True]


def test_another_file_is_added_or_refused_with_the_reason(start, tmp_path):
    player = start(skirmish(tmp_path))
    page = enter(player)
    player.push("A file")
    player.choose_file(skirmish_file(tmp_path, ("blue", "grey"), name="grey.yaml"))
    assert "its sides are red and grey" in page.notice.text()
    player.push("A file")
    player.choose_file(skirmish_file(tmp_path, ("turns: 2", "turns: 3"), name="long.yaml"))
    assert [v.start.last_turn for v in page.choices.plan().variants] == [2, 3]
    assert not page.notice.isVisible()


def test_exports(player, tmp_path):
    page = enter(player)
    assert not any(button.isEnabled() for button in page.exporter.buttons)
    page.progress.reported.emit(eventful_report())
    player.push("CSV")
    player.choose_file(tmp_path / "a.csv")
    assert "Base,Canadians,M10,0.5" in (tmp_path / "a.csv").read_text("utf-8")
    page.exporter.copy_post("bbcode")
    assert QApplication.clipboard().text().startswith("[b][u]Operation Tractable: computer")
    page.exporter.save(str(tmp_path / "a.png"))
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    page.exporter.save(str(tmp_path / "none" / "a.md"))
    assert page.notice.text().startswith("Cannot write")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_tab_is_whole_on_a_small_laptop(player, scheme):
    player.session.prefer(scheme=scheme)
    player.window.resize(1366, 740)
    page = enter(player)
    page.progress.reported.emit(report_of(*[[-30, 4, 18]] * 11))
    for index, chart in enumerate(page.view.charts):
        page.view.tabs.setCurrentIndex(index)
        assert said(chart)
        assert (chart.grab().toImage().pixelColor(2, 2).lightnessF() < 0.5) == (scheme == "dark")
        assert page.view.tabs.widget(index).verticalScrollBar().maximum() == 0
    assert player.window.size().toTuple() == (1366, 740)


def test_the_picture_says_what_it_measures_and_names_stay_text(qapp):
    picture = ReportPicture(eventful_report(samples.with_names("<b>&\x01")))
    text = " ".join(ElementTree.fromstring(as_svg(picture, 1000)).itertext())
    for wanted in ("these computer players", "Stand-in terrain", "<b>&", "Units a game", "0.8"):
        assert wanted in text
    assert as_pdf(picture, 1000).startswith(b"%PDF")


def test_the_picture_of_a_bare_scenario_or_of_draws_alone(qapp, tmp_path):
    report = report_of([0], [0], start=skirmish(tmp_path))
    picture = ReportPicture(report)
    text = " ".join(picture.canvas.texts)
    assert "Where the Blues fall" in text
    assert not [word for word in ("smoke", "cross", "Stand-in") if word in text]
    empty = ReportPicture(Report(report.plan, [[], []]))
    assert as_image(empty, 400).height() < as_image(picture, 400).height()


def test_time_left():
    assert time_left(9, 1, 100, 2).startswith("Working out")
    assert time_left(10, 20, 100, 2) == "About 40 seconds left."
    assert time_left(60, 100, 1100, 2) == "About 10 minutes left."


def test_a_report_outlives_the_window(start, qtbot, tmp_path, home):
    player = start(skirmish(tmp_path))
    page = enter(player)
    player.press("Ctrl+A", "2", "Ctrl+R")
    qtbot.waitUntil(lambda: page.progress.status.text().startswith("Finished"), timeout=PATIENCE)
    assert "is kept as" in page.notice.text()
    player.window.close()
    sheet, picture = sorted(home.glob("playtests/*"))
    assert (sheet.read_bytes(), picture.read_bytes()[:4]) == (as_csv(page.view.report), b"%PDF")
