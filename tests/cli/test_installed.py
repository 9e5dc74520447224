"""The wheel, installed away from the checkout and driven in a real window under Xvfb."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from hexaid.files.saves import read_save
from hexaid.game.questions import edge_faces
from hexaid.gui.help.manual import pages
from tests.playtest.samples import skirmish_file
from tests.tables import EDGE, ROOT, H

pytestmark = pytest.mark.skipif(
    sys.platform != "linux"
    or (not (shutil.which("Xvfb") and shutil.which("xdotool")) and "CI" not in os.environ),
    reason="Needs Xvfb and xdotool",
)


def run(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, text=True, timeout=120, **options)


@contextmanager
def running(*words, **options):
    with subprocess.Popen(words, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def eventually(look):
    deadline = time.monotonic() + 60
    while not (seen := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return seen


@pytest.fixture
def installed(tmp_path):
    """The folder that the wheel is installed in. Its dependencies are this environment's."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--target", site, wheel)
    return site


@pytest.fixture
def display():
    words = ("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp")
    # Or it resets each time that xdotool leaves, and drops a program that is just connecting.
    with running(*words, "-noreset", stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


@pytest.mark.slow
def test_the_installed_program_plays_in_a_real_window(installed, display, home, tmp_path):
    env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "PYTHONPATH": str(installed)}
    away = {"env": env, "cwd": tmp_path}
    code = "from hexaid.files.folders import bundled; print(bundled('resources'))"
    assert run(sys.executable, "-c", code, **away).stdout.startswith(str(installed))

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True, **away).stdout

    def density():
        games = list(home.glob("games/*.hexaid"))
        return read_save(games[0]).history.state.smoke[2].density if games else {}

    with running(installed / "bin/hexaid", stderr=subprocess.PIPE, text=True, **away) as program:
        window = eventually(
            lambda: xdotool("search", "--onlyvisible", "--name", "Tractable.*hexaid")
        )
        xdotool("windowfocus", "--sync", window.split()[0], "sleep", "1")
        # The first Enter takes the start page's first way in.
        xdotool("type", "--delay", "60", f"\re{''.join(map(str, EDGE))}s/D54A\r/E24X\r3252")
        eventually(lambda: len(density()) == 4)
        xdotool("key", "ctrl+q")
        assert program.wait(timeout=30) == 0
        assert "Traceback" not in program.stderr.read()
    assert density() == {H("0702"): 3, H("0703"): 2, H("0803"): 5, H("0704"): 2}
    (game,) = home.glob("games/*.hexaid")
    assert edge_faces(read_save(game).history.state.view()) == EDGE


@pytest.mark.slow
def test_the_installed_program_starts_its_own_workers(installed, tmp_path):
    words = ("playtest", skirmish_file(tmp_path), "--games", "2", "--jobs", "2", "--json")
    env = os.environ | {"PYTHONPATH": str(installed)}
    answer = json.loads(run(installed / "bin/hexaid", *words, env=env, cwd=tmp_path).stdout)
    assert sum(answer["wins"].values()) == 2


@pytest.mark.slow
def test_the_installed_program_has_its_manual(installed, tmp_path):
    code = "from hexaid.gui.help.manual import pages; print(*(p.path for p in pages()), sep='\\n')"
    env = os.environ | {"PYTHONPATH": str(installed)}
    paths = run(sys.executable, "-c", code, env=env, cwd=tmp_path).stdout.splitlines()
    assert len(paths) == len(pages())
    assert all(path.startswith(str(installed)) and Path(path).is_file() for path in paths)


@pytest.mark.slow
def test_the_launcher_opens_the_window_with_no_terminal(display, tmp_path):
    env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "PYTHONPATH": str(ROOT)}
    run(sys.executable, "-m", "hexaid.gui.help.launcher", env=env)
    entry = (tmp_path / "share/applications/hexaid.desktop").read_text()
    command = shlex.split(re.search(r"(?m)^Exec=(.*) %f$", entry)[1])
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with running(*command, env=env, cwd="/", **nowhere):
        search = ["xdotool", "search", "--onlyvisible", "--name", "hexaid"]
        assert eventually(lambda: subprocess.run(search, capture_output=True, env=env).stdout)
