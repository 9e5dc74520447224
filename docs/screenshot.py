"""Make the README's picture again: `.venv/bin/python docs/screenshot.py`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from hexaid.files.sources import open_source
from hexaid.game.commands.smoke import RollDensity, RollEdge
from hexaid.game.commands.turns import NextTurn
from hexaid.gui.session import Session
from hexaid.gui.window import Window


def main():
    app = QApplication(["hexaid", "-platform", "offscreen"])
    session = Session(open_source("tractable", seed=1))
    window, find = Window(session), session.view.board.find
    window.prefer(match_offered=True, scheme="light")
    session.do(RollEdge(), [5, 4, 3, 1, 6, 2, 4, 5, 1, 3])
    session.do(NextTurn())
    session.do(RollDensity([find(name) for name in ("E43A", "E36A", "E52A")]))
    session.do(RollDensity([find(name) for name in ("E44A", "E45A", "E53A", "E46A")]), [3, 2, 5, 2])
    window.show()
    for name in ("E44A", "E46A"):
        window.map.go_to(find(name))
        window.map.click_cursor()
    app.processEvents()
    window.grab().save(str(Path(__file__).with_name("window.png")))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXAID_HOME"] = home
        main()
