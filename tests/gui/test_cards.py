"""The library's pages in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexaid.files import library
from tests.cards import written


def test_a_card_is_typed_in_from_the_keyboard_alone(player):
    player.press("Ctrl+L")
    player.push("Type in a card")
    cells = "Levy|Germ||1940|3|1|4|8|6||2|||Close Assault 6"
    for text in cells.split("|"):
        QTest.keyClicks(QApplication.focusWidget(), text)
        if text != "Close Assault 6":
            QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    [card] = library.own_cards().cards
    assert (card.name, card.nation, card.year, card.cost) == ("Levy", "Germany", 1940, 3)
    assert (card.at_soldiers, card.at_vehicles, card.abilities) == (
        (8, 6, 0),
        (2, 0, 0),
        ("Close Assault 6",),
    )


def test_cells_are_pasted_and_searched_and_escape_goes_back_to_the_game(player):
    player.press("Ctrl+L")
    QApplication.clipboard().setText(written(separator="\t"))
    player.press("Ctrl+V")
    player.type("badger")
    [rows] = player.session.page.columns()[0].blocks
    assert [row.lead for row in rows.rows] == ["Badger Mk II"] * 2
    player.press("Esc", "Esc")
    assert player.map.isVisible()


def test_a_new_user_starts_a_standard_game_in_two_clicks(player):
    player.press("Home")
    player.push("Standard game")
    player.push("Play the Axis")
    assert player.map.isVisible()
    assert (player.view.scenario.title, player.session.history.computer) == (
        "Standard game",
        {"allied"},
    )
