"""With 5,000 cards: starting hexaid, opening the library, and typing in its search."""

import os
import tempfile
from statistics import median
from unittest.mock import patch

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hexaid.files import library
from hexaid.files.card_lists.cells import sheet_of
from hexaid.files.card_lists.reading import read_list
from hexaid.files.folders import user_folder
from hexaid.files.saves import Opened, write_save
from hexaid.game.history import History
from tests.benchmarks.measures import Row, milliseconds
from tests.benchmarks.painting import application, discard
from tests.benchmarks.start import ROUNDS, start
from tests.cards import many_rows, written
from tests.gui.player import Player
from tests.tables import position

CARDS = 5000
BUNDLED = "With only the bundled cards"


def rows():
    application()
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as bare:
        homes = [{"HEXAID_HOME": folder} for folder in (full, bare)]
        for home, count in zip(homes, (CARDS, 0), strict=True):
            with patch.dict(os.environ, home):
                fill(count)
        rounds = [[start("hexaid", home)["painted"] for home in homes] for _ in range(ROUNDS)]
        (opening, typing), (_, few) = map(in_the_window, homes)
    yield Row(
        "Start to the map, with 5,000 cards", BUNDLED, *map(min, zip(*rounds, strict=True)), 1.1
    )
    yield Row("A letter typed in their search, painted", BUNDLED, typing, few, 2)
    yield Row("Opening their library", "That start", opening, min(times[0] for times in rounds), 1)


def fill(count):
    sheet = sheet_of(written(many_rows(count)))
    library.add_cards(read_list(sheet, sheet.guessed_columns()).cards)
    (games := user_folder() / "games").mkdir()
    write_save(games / "last.hexaid", History(position()))


def in_the_window(home):
    """The time to open the library, and the median time of a letter."""

    def painted(gesture, *arguments):
        gesture(*arguments)
        QApplication.processEvents()
        player.window.repaint()

    with patch.dict(os.environ, home):
        player = Player(Opened(History(position())))
        QTest.qWait(200)
        opening, letters = milliseconds(painted, player.press, "Ctrl+L"), []
        for word in ("soldier", "tank", "germany", "aircraft") * 3:
            letters += [milliseconds(painted, player.type, letter) for letter in word]
            player.press("Ctrl+A", "Backspace")
        discard(player)
    return opening, median(letters)
