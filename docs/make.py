"""Make the manual's pictures, rulings and abilities again: `.venv/bin/python -m docs.make`."""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageOps
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from docs.abilities_page import write_abilities_page
from docs.rulings_page import write_rulings_page
from hexaid.ai.match import PLAYERS, play_out
from hexaid.app.blocks import Note
from hexaid.app.practice.activities import Lesson
from hexaid.board.photo import Photo
from hexaid.board.streams import stream_through
from hexaid.files.photos import flattened, opened, own_copy
from hexaid.files.sources import open_source
from hexaid.game import orders, permissions
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.revise import Revise
from hexaid.game.commands.set_up import BeginSetUp, Deploy
from hexaid.game.commands.smoke import RollDensity, RollEdge
from hexaid.game.commands.turns import NextPhase, NextTurn
from hexaid.gui.window import Window
from tests.photos import CORNERS, photograph

PICTURES = Path(__file__).parent / "pictures"
EDGE = [5, 4, 3, 1, 6, 2, 4, 5, 1, 3]


def sight_check(contents, session, find):
    session.do(RollEdge(), EDGE)
    session.do(NextTurn())
    session.do(RollDensity([find(name) for name in ("E43A", "E36A", "E52A")]))
    session.do(RollDensity([find(name) for name in ("E44A", "E45A", "E53A", "E46A")]), [3, 2, 5, 2])
    for name in ("E44A", "E46A"):
        contents.map.go_to(find(name))
        contents.map.click_cursor()


def assault(contents, session, find):
    """The computer plays both sides until the Canadians' assault phase of turn 3."""
    session.do(RollEdge(), EDGE)
    session.do(BeginSetUp())
    players = {side: PLAYERS["computer"](2) for side in session.view.scenario.sides}
    for action, _ in play_out(session.history.state, players):
        session.record(action)
        view = session.view
        if view.time.turn == 3 and view.phase.kind == "assault" and view.acting_side == "canadian":
            break
    shots = [
        s for unit in permissions.yet_to_act(session.view) for s in orders.shots(session.view, unit)
    ]
    seen = (s for s in shots if not s.objections and s.sight.verdict == "seen")
    through_smoke = (s for s in seen if s.sight.smoke and s.sight.range > 1)
    best = max(through_smoke, key=lambda s: s.attacks[0].blow.dice)
    contents.app.choose("units")
    contents.app.tools["units"].select(best.attacker)
    contents.app.tools["units"].selection.aim_at(best.target)


def tracing(contents, session, find):
    """The photo is hexaid's own drawing, slanted: we have none of the printed sheets."""
    board = session.view.board
    stream = stream_through(board, dict(enumerate([5, 5, 6, 6, 7, 8, 8, 9, 9, 10], start=1)))
    real = session.view.scenario.replace(map=session.view.scenario.map.with_sides("stream", stream))
    photo = Photo(
        file=own_copy(flattened(opened(photograph(real.board), "the photo"))), corners=CORNERS
    )
    traced = frozenset(side for side in stream if side.middle[0] < 12)
    layout = real.map.with_sides("stream", traced).with_photo(
        photo, board.arrangement.frame, ["D", "E", "F"]
    )
    contents.app.choose("paint")
    session.do(Revise(real.replace(map=layout), "a photo of D, E and F"))
    contents.app.tool.set(feature="stream")


def refereeing(contents, session, find):
    session.do(Deploy("gun-57mm-1", find("33E 11S")))
    session.do(NextPhase())
    session.do(Press("attack", "bring"))
    session.look_as("american")
    contents.app.counters.select("gun-57mm-1")


def start_page(contents, session, find):
    contents.open_start_screen()
    for tile in contents.start_screen.tiles:
        tile.describe()


def lesson(contents, session, find):
    contents.app.coach.begin(Lesson)
    for _ in range(2):
        contents.app.next_step()
    for hex_ in contents.map.overlay.zone:
        contents.map.go_to(hex_)
        contents.map.click_cursor()


def standard_game(contents, session, find):
    contents.app.open_standard_game()


def posting(contents, session, find):
    assault(contents, session, find)
    contents.menu_actions["post"].trigger()


def rule(contents, session, find):
    contents.app.choose("rules")
    notes = (block for block in contents.app.tool.blocks() if isinstance(block, Note))
    next(note for note in notes if note.lead.startswith("The smoke")).buttons[0].press()


def save(widget, path):
    """Trimmed and framed; and in 256 colours, since the pictures ship with the program."""
    widget.grab().save(str(path))
    with Image.open(path) as grabbed:
        image = grabbed.convert("RGB")
    blank = Image.new("RGB", image.size, image.getpixel((0, 0)))
    _, top, _, bottom = ImageChops.difference(image, blank).getbbox()
    image = image.crop((0, max(0, top - 30), image.width, min(image.height, bottom + 30)))
    framed = ImageOps.expand(image, 2, "silver")
    framed.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=20).save(path, optimize=True)


def main():
    app = QApplication(["hexaid", "-platform", "offscreen"])
    for name, source, arrange in (
        ("start.png", "tractable", start_page),
        ("sight.png", "tractable", sight_check),
        ("game.png", "tractable", assault),
        ("standard.png", "tractable", standard_game),
        ("lesson.png", "tractable", lesson),
        ("refereeing.png", "st-barthelmy", refereeing),
        ("post.png", "tractable", posting),
        ("rules.png", "tractable", rule),
        ("tracing.png", "tractable", tracing),
    ):
        window = Window()
        contents = window.fill(open_source(source, seed=1))
        session = contents.session
        session.prefer(scheme="light", motion=False)
        window.show()
        arrange(contents, session, session.view.board.find)
        session.tell(None)
        QTest.qWait(1000)  # For the layout, and for any preview.
        save(dialog := app.activeModalWidget() or window, PICTURES / name)
        dialog.close()
        window.close()
    write_rulings_page()
    write_abilities_page()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXAID_HOME"] = home
        main()
