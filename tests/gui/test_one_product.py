"""What must hold in every workspace alike."""

import json
import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QPushButton

from hexaid.app.counters import counter_face
from hexaid.app.tools import TOOLS
from hexaid.files.folders import bundled_scenarios
from hexaid.files.sources import open_source
from hexaid.game.questions import shown_rulings
from tests.game.hex_game.games import game

PAGES = ("start", "standard", "cards", "new-scenario")


def each_screen(player):
    """Opens every tool and page that the menus offer, and gives its name."""
    actions = player.contents.menu_actions
    for name in (*(tool.spec.name for tool in TOOLS), *PAGES, "playtests"):
        if name in actions and actions[name].isVisible():
            actions[name].trigger()
            for _ in ("show", "lay out"):
                QApplication.processEvents()
            yield name
            player.press("Esc")


def is_cut(button):
    margin = 24 if isinstance(button, QCheckBox) else 0 if button.property("link") else 8
    return button.fontMetrics().horizontalAdvance(button.text()) + margin > button.width()


@pytest.mark.parametrize("name", sorted(bundled_scenarios()))
def test_no_button_is_cut_short_and_no_ruling_goes_by_its_id(start, name):
    player, cut, ids = start(open_source(name, 0).history.state), [], []
    known = [key for key in shown_rulings(player.view) if "-" in key]
    screens = []
    for screen in each_screen(player):
        screens.append(screen)
        buttons = [b for kind in (QPushButton, QCheckBox) for b in player.window.findChildren(kind)]
        cut += [(screen, b.text()) for b in buttons if b.isVisible() and is_cut(b)]
        ids += [(screen, key) for key in known if re.search(rf"\b{key}\b", player.answer)]
    assert len(screens) > 15
    assert not cut + ids, str(cut + ids)


def test_a_replay_offers_no_next_phase(start):
    player = start(game("tiger=0112"))
    player.press("N", "P")
    assert not any(
        button.isVisible() and button.text().startswith("Next")
        for button in player.contents.bar.findChildren(QAbstractButton)
    )


def test_a_new_scenario_is_in_the_menus(player):
    player.menu("Game", "Make a new scenario…")
    assert player.session.page.title == "New scenario"


def test_a_counter_with_no_number_has_no_hyphen_left_over():
    view = game("panzer-1=0112").view()
    alone = view.replace(units={"panzer": view.units["panzer-1"]})
    names = counter_face(view, "panzer-1").name, counter_face(alone, "panzer").name
    assert names == ("Pz IV-1", "Pz IV")


def test_the_border_of_a_picture_of_ours_is_not_traced_as_a_road(qapp, cli, tmp_path):
    cli("render", "tractable", "--smoke", "gone", "--width", 1400, "-o", tmp_path / "map.png")
    traced = json.loads(cli("trace", tmp_path / "map.png", "-o", tmp_path / "s.yaml", "--json")[1])
    rows = [{name[2:] for name in link} for link in traced["roads"]]
    assert len(rows) > 8
    assert {"00"} not in rows
    assert {"16"} not in rows
