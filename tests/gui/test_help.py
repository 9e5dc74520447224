"""The manual in the window, and the entry among the system's applications."""

import plistlib
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from hexaid.gui.help import launcher
from hexaid.gui.help.guide import Guide
from hexaid.gui.help.manual import anchor, pages
from tests.game.hex_game.games import game
from tests.tables import ROOT

ODD_PYTHON = '/home/Zoë 地図/100% "$HOME"/a\\b/python'


def opened(player):
    player.press("Shift+F1")
    (guide,) = player.window.findChildren(Guide)
    return guide


def test_the_readme_lists_every_page():
    assert {page.path for page in pages()} == {ROOT / "README.md", *ROOT.glob("docs/*.md")}


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.path.name)
def test_every_link_leads_to_a_file_that_ships_and_a_heading_that_is_there(page):
    shipped = [
        ROOT / name for name in ("README.md", "CHANGELOG.md", "docs", "resources", "scenarios")
    ]
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", page.path.read_text("utf-8")):
        target = (page.path.parent / name).resolve() if name else page.path
        assert target.is_file()
        assert any(map(target.is_relative_to, shipped))
        if heading:
            assert heading in map(anchor, re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")))


def test_it_opens_at_the_page_for_what_is_being_done(player, start):
    assert opened(player).page.path.name == "guide.md"
    assert opened(start(game("tiger=0112"))).page.path.name == "playing.md"


def test_a_link_goes_to_its_heading_and_back_returns(player):
    guide = opened(player)
    scroll = guide.page.verticalScrollBar()
    scroll.setValue(120)
    guide.page.anchorClicked.emit(QUrl("command-line.md#playtests"))
    top = guide.page.cursorForPosition(guide.page.viewport().rect().topLeft()).block()
    assert "Playtests" in (top.text(), top.next().text())
    assert guide.contents.currentItem().text() == "Command line"
    QTest.mouseClick(guide.back, Qt.MouseButton.LeftButton)
    assert (guide.page.path.name, scroll.value()) == ("guide.md", 120)


def test_a_search_narrows_the_contents_and_enter_finds_the_words(player):
    guide = opened(player)
    QTest.keyClicks(guide.search, "bonferroni")
    rows = range(guide.contents.count())
    shown = [guide.contents.item(row).text() for row in rows if not guide.contents.isRowHidden(row)]
    assert shown == ["Playtests"]
    QTest.keyClick(guide.search, Qt.Key.Key_Return)
    assert guide.page.textCursor().selectedText() == "Bonferroni"
    QTest.keyClicks(guide.search, "q")
    assert guide.hint.text() == "No page says that."


def test_no_page_is_wider_than_the_window(player):
    guide = opened(player)
    for page in pages():
        guide.go_to(page.path)
        player.idle(0.01)
        assert guide.page.horizontalScrollBar().maximum() == 0, page.title


@pytest.mark.skipif(sys.platform != "linux", reason="It would change the real menu")
def test_the_menu_adds_and_removes_the_launcher(player, tmp_path):
    action, entry = player.contents.menu_actions["launcher"], tmp_path / "share/applications"
    action.trigger()
    assert (action.isChecked(), "is now in your" in player.notice) == (True, True)
    assert "Terminal=false" in (entry / "hexaid.desktop").read_text()
    action.trigger()
    assert (action.isChecked(), list(entry.iterdir())) == (False, [])


def test_a_menu_that_cannot_be_written_is_told_of(tmp_path):
    (tmp_path / "share").touch()
    assert "could not be changed: cannot write" in launcher.switch(launcher.DesktopEntry(), True)


def test_a_desktop_entry_escapes_as_its_specification_says(monkeypatch):
    monkeypatch.setattr(launcher, "own_command", lambda: (ODD_PYTHON, "-m", "hexaid"))
    launcher.DesktopEntry().add()
    line = r'Exec="/home/Zoë 地図/100%% \\"\\$HOME\\"/a\\\\b/python" -m hexaid %f'
    assert line in launcher.DesktopEntry().path.read_text("utf-8").splitlines()


@pytest.mark.skipif(sys.platform == "win32", reason="Its program is a shell script")
def test_a_mac_bundle_runs_its_command(qapp, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(launcher, "own_command", lambda: ("printf", "%s", ODD_PYTHON))
    bundle = launcher.AppBundle()
    bundle.add()
    about = plistlib.loads((bundle.path / "Contents/Info.plist").read_bytes())
    program = bundle.path / "Contents/MacOS" / about["CFBundleExecutable"]
    assert subprocess.check_output([program], encoding="utf-8") == ODD_PYTHON
    icon = bundle.path / "Contents/Resources" / about["CFBundleIconFile"]
    assert icon.read_bytes().startswith(b"icns")
    bundle.remove()
    assert not bundle.path.exists()


def test_a_windows_shortcut_points_to_the_program_with_no_console(monkeypatch, tmp_path):
    monkeypatch.setenv("APPDATA", str(tmp_path))
    monkeypatch.setattr(launcher.shutil, "which", lambda name, path: None)
    assert "hexaid-window was not found" in launcher.switch(launcher.Shortcut(), True)
    (program := tmp_path / "hexaid-window.exe").touch()
    monkeypatch.setattr(launcher.shutil, "which", lambda name, path: str(program))
    for _ in ("first", "over the old one"):
        assert "now in your Start menu" in launcher.switch(launcher.Shortcut(), True)
    assert launcher.QFile.symLinkTarget(str(launcher.Shortcut().path)) == program.as_posix()


@pytest.mark.parametrize("words", ["LOS", "line of sight"])
def test_a_search_finds_the_players_words_and_not_the_middle_of_others(player, words):
    guide = opened(player)
    QTest.keyClicks(guide.search, words)
    for _ in range(4):
        QTest.keyClick(guide.search, Qt.Key.Key_Return)
        found = guide.page.textCursor()
        assert found.selectedText().lower() == words.lower()
        assert "line of sight" in found.block().text().lower()


def test_the_rows_of_the_contents_do_not_overlap_and_the_text_can_be_enlarged(player):
    guide = opened(player)
    first, second = (guide.contents.visualItemRect(guide.contents.item(row)) for row in (0, 1))
    assert first.bottom() < second.top()
    assert QTest.qWaitForWindowActive(guide)
    QTest.keySequence(guide.page, QKeySequence("Ctrl+="))
    assert player.session.settings.text_step == 1
