"""The Windows installer, tried under Wine as a player would: install, play, upgrade, uninstall.

    .venv/bin/python -m tests.wine_tour dist/hexaid-1.0.0-setup.exe UCRTBASE.DLL [WORDS...]

It needs Wine 10, Xvfb and xdotool, and Microsoft's C runtime, since numpy crashes on Wine's own.
`WORDS` go before each Wine command, for a Wine that is in a container. It makes a Windows of its
own in a temporary folder, and stops at the first fault.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from hexaid import __version__
from hexaid.files.saves import read_save
from tests.cli.test_installed import eventually, running
from tests.photos import photograph
from tests.tables import tractable

USER = "Café Club"


class Windows:
    def __init__(self, prefix, display, words):
        settings = {"WINEPREFIX": prefix, "USER": USER, "WINEUSERNAME": USER, "DISPLAY": display}
        # Wine is not to fetch anything, add to this system's menus, or wait in its debugger.
        switched_off = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe"
        settings["WINEDLLOVERRIDES"] = f"ucrtbase=n,b;{switched_off}="
        self._words = [*words, "env", *(f"{key}={value}" for key, value in settings.items())]
        self._display, self.home = display, prefix / "drive_c" / "users" / USER
        self.program = self.home / "AppData/Local/Programs/hexaid"
        self.link = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/hexaid.lnk"

    def run(self, *words, folder=None, check=True):
        """Into a file: a pipe would stay open for as long as Wine's server runs."""
        with tempfile.TemporaryFile() as out:
            streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": subprocess.STDOUT}
            done = subprocess.run([*self._words, *words], cwd=folder, timeout=90, **streams)
            out.seek(0)
            said = out.read().decode("cp1252", "replace")
        assert not (check and done.returncode), said
        return said

    def hexaid(self, *words):
        """By its name alone, as in a terminal."""
        return self.run("wine", "cmd", "/c", "hexaid", *words, folder=self.home)

    def restart(self):
        """Wine reads the PATH only when it starts."""
        self.run("wineserver", "--kill", check=False)
        self.run("wineserver", "--wait")

    def xdotool(self, *words):
        env = os.environ | {"DISPLAY": self._display}
        return subprocess.run(["xdotool", *words], capture_output=True, text=True, env=env).stdout

    def double_click(self, path, title="Tractable"):
        self.run("wine", "start", "/unix", path)
        window = eventually(lambda: self.window(title)).split()[0]
        self.xdotool("windowfocus", "--sync", window, "sleep", "2")

    def window(self, title=""):
        return self.xdotool("search", "--onlyvisible", "--name", f"{title}.*hexaid")

    def quit(self):
        self.xdotool("key", "ctrl+q")
        eventually(lambda: not self.window())
        self.run("wineserver", "--wait")

    def games(self):
        return {p: p.read_bytes() for p in self.home.glob("AppData/Roaming/hexaid/games/*.hexaid")}

    def latest_turn(self):
        return max((read_save(path).history.state.time.turn for path in self.games()), default=0)


def install(windows, installer):
    windows.run("wine", installer, "/S")
    windows.restart()
    assert windows.hexaid("--version").split() == ["hexaid", __version__]
    assert (windows.program / "licences" / "README.txt").is_file()


def play_a_turn(windows, _):
    windows.double_click(windows.link)
    windows.xdotool("key", "--delay", "800", "Return", "F7", "3", "End")
    eventually(lambda: windows.latest_turn() >= 2)
    windows.quit()


def export_a_picture_and_a_pdf(windows, _):
    windows.hexaid("render", "tractable", "-o", "map.png", "--smoke", "gone", "--width", "1400")
    windows.hexaid("brief", "tractable", "-o", "brief.pdf")
    assert Image.open(windows.home / "map.png").width == 1400
    assert (windows.home / "brief.pdf").read_bytes().startswith(b"%PDF")


def trace_a_photo(windows, _):
    QApplication.instance() or QApplication(["tour", "-platform", "offscreen"])
    (windows.home / "photo.jpg").write_bytes(photograph(tractable().board))
    traced = json.loads(windows.hexaid("trace", "photo.jpg", "-o", "sheet.yaml", "--json"))
    assert len(traced["hexes"]) == len(tractable().board.terrain)


def run_a_playtest(windows, _):
    report = windows.hexaid("playtest", "tractable", "--games", "2", "--jobs", "2", "--json")
    assert sum(json.loads(report)["wins"].values()) == 2


def reopen_by_double_click(windows, _):
    """Windows lays a user's kinds of file over the machine's. Wine has to be told to."""
    for key in (".hexaid", "hexaid.game"):
        keys = rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}"
        windows.run("wine", "reg", "copy", *keys, "/s", "/f")
    windows.hexaid("save", "night-raid", "-o", "é 1.hexaid")
    windows.double_click(windows.home / "é 1.hexaid", "Night raid")
    windows.quit()


def upgrade(windows, installer):
    games, stale = windows.games(), windows.program / "_internal" / "stale.dll"
    stale.touch()
    install(windows, installer)
    assert (windows.games(), stale.exists()) == (games, False)


def uninstall(windows, _):
    games = windows.games()
    windows.run("wine", windows.program / "uninstall.exe", "/S")
    eventually(lambda: not (windows.program.exists() or windows.link.exists()))
    windows.run("wineserver", "--wait")
    assert games == windows.games() != {}
    for key in ("Environment", r"Software\Classes"):
        left = windows.run("wine", "reg", "query", rf"HKCU\{key}", "/s", check=False)
        assert not re.search("(?i)hexaid", left), left


STEPS = (
    *(install, play_a_turn, export_a_picture_and_a_pdf, trace_a_photo, run_a_playtest),
    *(reopen_by_double_click, upgrade, uninstall),
)


def main(installer, runtime, *words):
    xvfb = "Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"
    with tempfile.TemporaryDirectory() as folder, running(*xvfb, stdout=subprocess.PIPE) as screen:
        windows = Windows(Path(folder), f":{int(screen.stdout.readline())}", words)
        try:
            windows.run("wine", "wineboot", "--init")
            windows.run("wineserver", "--wait")
            shutil.copyfile(runtime, Path(folder, "drive_c/windows/system32/ucrtbase.dll"))
            for step in STEPS:
                step(windows, Path(installer).resolve())
                print(f"{step.__name__.replace('_', ' ')}: passed", flush=True)
        finally:
            windows.restart()


if __name__ == "__main__":
    main(*sys.argv[1:])
