"""From set-up to the result, and keeping the game on the way."""

import sys

from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from hexaid import __version__
from hexaid.files.saves import read_save
from hexaid.files.sources import open_source
from hexaid.game.permissions import yet_to_act
from hexaid.gui.faults import report_errors_to
from tests.tables import H


def set_up(player):
    player.push("Play")
    player.push("Play the whole game")
    player.push("Begin the set-up")
    for _ in ("German", "Canadian"):
        player.push("Set up the")
        player.push("Done")
    player.press("N")
    assert "Put your flags" in player.answer
    player.push("Done")


def name_the_file(player, path):
    (dialog,) = [d for d in player.window.findChildren(QFileDialog) if d.isVisible()]
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    player.focus()


def test_balance_options_show_their_points(start):
    player = start()
    player.press("G")
    assert "Canadians 264, Germans 213" in player.answer
    player.push("A Panther for")
    assert "Germans 192" in player.answer
    player.push("Two Panthers")
    assert ("Germans 227" in player.answer, player.view.options) == (True, ("two-panthers",))


def test_counters_are_dragged_into_their_zones_and_transports(start):
    player = start()
    player.press("G")
    player.push("Begin the set-up")
    player.drag_from_roster("tiger", player.pixel("0604"))
    assert "sets up south of the Laison" in player.notice
    assert player.map.overlay.shades[H("0611")] == "lit"
    player.click("0611")
    player.push("Set up the 12")
    player.press("N")
    player.drag_from_roster("kangaroo-1", player.pixel("0301"))
    player.drag_from_roster("nco", player.counter("kangaroo-1"))
    assert (player.where("tiger"), player.view.units["nco"].aboard) == ("0611", "kangaroo-1")
    assert player.contents.bar.due.text() == "Canadian set-up: 21 to place"


def take_a_turn(player, unit):
    """Fire at the first target if there is one; otherwise a Canadian heads for the town."""
    player.press("Esc", "Esc")
    player.select(unit)
    chosen = player.app.tools["units"].selection
    targets = [k for k, shot in chosen.shots.items() if not shot.objections]
    if chosen.unit == unit and targets and chosen.is_firing:
        player.select(targets[0])
        player.press("R")
    elif chosen.unit == unit and chosen.reach and player.view.acting_side == "canadian":
        likely = [h for h, there in chosen.reach.items() if there.chance > 0.2] or chosen.reach
        player.drive(unit, player.view.board.grid_name(min(likely, key=H("0611").distance)))
    while "Defensive fire?" in player.answer:
        player.press("R")


def test_a_game_from_set_up_to_the_result(start):
    player = start(open_source("tractable", seed=3).history.state)
    set_up(player)
    assert player.contents.bar.due.text() == "Canadian movement: 18 yet to act"
    phases = 0
    while player.view.mode == "play":
        phases += 1
        if "Who goes first?" in player.answer:
            player.type("1")
        for unit in [k for k in yet_to_act(player.view) if player.view.units[k].facing][:4]:
            if player.view.units[unit].in_play:
                take_a_turn(player, unit)
        player.press("N")
        if "Press N again" in player.due:
            player.press("N")
        while "Who takes the hit?" in player.answer:
            player.type("1")
    units = player.view.units.values()
    assert (phases, player.view.time.turn) == (7 * 5, 7)
    assert any(unit.destroyed for unit in units)
    assert any(u.side == "canadian" and u.hex not in player.view.board.north_bank for u in units)
    assert player.answer.startswith("The Germans win")

    end = player.view
    player.push("Replay the game")
    assert not any(unit.hex for unit in player.view.units.values())
    player.push("Turn »")
    player.press(".", ",", "N")
    assert (player.view.time.turn, "This is a replay" in player.notice) == (2, True)
    player.press("Esc")
    assert player.view == end


def test_save_then_open_from_the_recent_games(start, tmp_path):
    player = start()
    set_up(player)
    player.press("Ctrl+S")
    name_the_file(player, tmp_path / "Königstiger")
    player.press("N", "Ctrl+S")
    saved = player.view
    assert read_save(tmp_path / "Königstiger.hexaid").history.state.view() == saved
    player.press("Ctrl+N")
    player.menu("Game", "Recent games", "Königstiger")
    assert player.view == saved
    player.press("Ctrl+Z")
    assert player.view.acting_side == "canadian"


def test_an_earlier_game_is_kept_and_can_be_gone_back_to(start):
    player = start()
    player.press("N", "Ctrl+N")
    player.menu("Game", "Recent games", "Operation Tractable, turn 2, 1 action")
    assert player.view.time.turn == 2


def test_save_does_not_overwrite_what_another_window_saved(start, tmp_path):
    path, first = tmp_path / "game.hexaid", start()
    first.press("Ctrl+S")
    name_the_file(first, path)
    second = start()
    second.press("Ctrl+O")
    name_the_file(second, path)
    second.press("N", "Ctrl+S")
    first.focus()
    first.press("Ctrl+S")
    assert any(dialog.isVisible() for dialog in first.window.findChildren(QFileDialog))
    assert read_save(path).history.state.time.turn == 2


def test_a_set_up_begun_late_is_a_new_game_with_the_chosen_options(start):
    player = start()
    player.press("N", "G")
    player.push("A Panther for")
    player.push("Begin a new game")
    assert (player.view.mode, player.view.time.turn, player.view.options) == (
        "set-up",
        1,
        ("panther",),
    )


def test_a_pending_choice_survives_a_restart(start):
    player = start()
    set_up(player)
    player.press(*"NNNNN")
    player.window.close()
    assert "Who goes first?" in start().answer


def test_an_unexpected_exception_shows_a_notice_and_keeps_the_game(player, monkeypatch, capsys):
    player.press("N")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_errors_to(player.session)
    monkeypatch.setattr(player.app.tool, "click", lambda pointer: 1 / 0)
    player.click("0702")
    assert "ZeroDivisionError" in player.notice
    assert "Traceback" in capsys.readouterr().err
    player.push("Copy details")
    assert f"hexaid {__version__}, Python" in QApplication.clipboard().text()
    assert "ZeroDivisionError: division by zero" in QApplication.clipboard().text()
    player.press("N")
    assert player.view.time.turn == 3
