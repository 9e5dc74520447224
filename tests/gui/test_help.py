"""The manual in the window, and the entry among the system's applications."""

import plistlib
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from hexaid.app.editor.new_scenario import NewScenarioPage
from hexaid.app.library.army_page import ArmyPage
from hexaid.app.library.library_page import LibraryPage
from hexaid.app.library.standard_page import StandardGamePage
from hexaid.app.tools import TOOLS
from hexaid.gui.help import launcher
from hexaid.gui.help.manual import anchor, pages
from tests.game.hex_game.games import game
from tests.tables import ROOT

ODD_PYTHON = '/home/Zoë 地図/100% "$HOME"/a\\b/python'


PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*/*.md"))]


def opened(player):
    player.press("Shift+F1")
    return player.contents.manual


def listed(manual):
    rows = (row for row in range(manual.contents.count()) if not manual.contents.isRowHidden(row))
    return [manual.contents.item(row).text() for row in rows]


def headings(path):
    return list(map(anchor, re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))))


def test_the_readme_lists_every_page():
    rows = re.findall(r"(?m)^\| \[.+?\]\((.+?)\) \|", (ROOT / "README.md").read_text("utf-8"))
    assert {ROOT / name for name in ("README.md", *rows)} == set(PAGES)


def test_the_contents_list_only_the_players_pages(player):
    own = [page.title for page in pages() if page.path.parent.name == "manual"]
    assert listed(opened(player)) == own
    assert len(own) == len(list(ROOT.glob("docs/manual/*.md")))
    assert not any(page.path.parent.name == "developers" for page in pages())


def test_every_tool_and_page_names_a_place_that_is_in_the_manual():
    kinds = ArmyPage, LibraryPage, NewScenarioPage, StandardGamePage
    paths = {page.path.stem: page.path for page in pages()}
    assert len(paths) == len(pages())
    for place in filter(None, (x.manual_page for x in (*kinds, *(tool.spec for tool in TOOLS)))):
        name, _, heading = place.partition("#")
        assert heading in ("", *headings(paths[name]))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_that_ships_and_a_heading_that_is_there(page):
    shipped = [
        ROOT / name for name in ("README.md", "CHANGELOG.md", "docs", "resources", "scenarios")
    ]
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", page.read_text("utf-8")):
        target = (page.parent / name).resolve() if name else page
        assert target.is_file()
        assert any(map(target.is_relative_to, shipped))
        if heading:
            assert heading in headings(target)


def test_it_opens_at_the_page_for_what_is_being_done(player, start):
    assert opened(player).page.path.name == "table.md"
    assert opened(start(game("tiger=0112"))).page.path.name == "playing.md"


@pytest.mark.parametrize(
    ("key", "page"), [("Home", "start"), ("F6", "playtests"), ("Ctrl+G", "playing")]
)
def test_it_opens_from_a_page_that_covers_the_menus(player, key, page):
    player.press(key)
    assert opened(player).page.path.stem == page


@pytest.mark.parametrize(
    ("key", "page"), [("Home", "start"), ("F6", "playtests"), ("Ctrl+L", "playing")]
)
def test_such_a_page_has_a_button_for_it_and_stays(player, key, page):
    player.press(key)
    player.push("Manual")
    assert player.contents.manual.page.path.stem == page
    assert not player.map.isVisible()


def test_a_match_has_room_below_it_and_the_search_is_forgotten_next_time(player):
    manual = opened(player)
    contents = listed(manual)
    QTest.keyClicks(manual.search, "stacking and transports")
    QTest.keyClick(manual.search, Qt.Key.Key_Return)
    assert 0 < manual.page.cursorRect().top() < manual.page.height() / 2
    manual.close()
    player.contents.open_manual("table")
    assert listed(manual) == contents


def test_a_link_goes_to_its_heading_and_back_returns(player):
    manual = opened(player)
    scroll = manual.page.verticalScrollBar()
    scroll.setValue(120)
    manual.page.anchorClicked.emit(QUrl("../reference/command-line.md#playtests"))
    top = manual.page.cursorForPosition(manual.page.viewport().rect().topLeft()).block()
    assert "Playtests" in (top.text(), top.next().text())
    assert manual.contents.currentItem().text() == "Reference: Command line"
    QTest.mouseClick(manual.back, Qt.MouseButton.LeftButton)
    assert (manual.page.path.name, scroll.value()) == ("table.md", 120)


def test_a_search_narrows_the_contents_and_enter_finds_the_words(player):
    manual = opened(player)
    QTest.keyClicks(manual.search, "bonferroni")
    assert listed(manual) == ["Reference: Playtests"]
    QTest.keyClick(manual.search, Qt.Key.Key_Return)
    assert manual.page.textCursor().selectedText() == "Bonferroni"
    QTest.keyClicks(manual.search, "q")
    assert manual.hint.text() == "No page says that."


def test_no_page_is_wider_than_the_window(player):
    manual = opened(player)
    for page in pages():
        manual.go_to(page.path)
        player.idle(0.01)
        assert manual.page.horizontalScrollBar().maximum() == 0, page.title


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
    manual = opened(player)
    QTest.keyClicks(manual.search, words)
    for _ in range(4):
        QTest.keyClick(manual.search, Qt.Key.Key_Return)
        found = manual.page.textCursor()
        assert found.selectedText().lower() == words.lower()
        assert "line of sight" in found.block().text().lower()


def test_the_rows_of_the_contents_do_not_overlap_and_the_text_can_be_enlarged(player):
    manual = opened(player)
    first, second = (manual.contents.visualItemRect(manual.contents.item(row)) for row in (0, 1))
    assert first.bottom() < second.top()
    assert QTest.qWaitForWindowActive(manual)
    QTest.keySequence(manual.page, QKeySequence("Ctrl+="))
    assert player.session.settings.text_step == 1
