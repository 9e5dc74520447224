#!/usr/bin/env python3
"""Start hexaid from a downloaded copy, setting up whatever it needs the first time.

    python3 start.py               open the window
    python3 start.py test [ARGS]   run the tests
    python3 start.py package       build this system's installer or bundle, in dist/
    python3 start.py ARGS          pass ARGS on to hexaid; try --help

It uses only the standard library, and only syntax that lets an old Python reach the version check.
"""

from __future__ import annotations

import contextlib
import ctypes
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
"""The tests' environment, which runs the code in this folder. Players get an installed copy."""
INSTALLED_PARTS = ("hexaid", "resources", "scenarios", "docs")
LEAST_PYTHON = (3, 11)

# The command that installs packages, and a font to go with it, on each family of Linux.
INSTALLERS = {
    "apt-get": ("apt-get update && apt-get install -y", "fonts-dejavu-core"),
    "dnf": ("dnf install -y", "dejavu-sans-fonts"),
    "pacman": ("pacman -S --needed --noconfirm", "ttf-dejavu"),
}
# What Qt needs and pip does not bring: each library, and its package for each installer above.
DRAWING_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
WINDOW_LIBRARIES = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": (
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
}
COMMANDS_WITHOUT_QT = (
    "sight",
    "move",
    "score",
    "save",
    "post",
    "odds",
    "copy",
    "share",
    "check",
    "--help",
    "-h",
    "--version",
)
NETWORK_SIGNS = ("NewConnectionError", "ConnectTimeout", "ReadTimeout", "ProxyError", "SSLError")
"""What pip prints when it cannot reach its index."""
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts")


class Trouble(Exception):
    """Something that the user must mend. The message says how."""


def main(arguments: list[str]) -> int:
    try:
        status = start(arguments)
        message = "" if status == 0 else "hexaid stopped with an error."
    except KeyboardInterrupt:
        return 130
    except Trouble as trouble:
        status, message = 2, str(trouble)
        say(message)
    except Exception:
        status, message = 1, traceback.format_exc()
        say(message)
    if message and not arguments:
        keep_on_screen(message)
    return status


def start(arguments: list[str]) -> int:
    if sys.version_info[:2] < LEAST_PYTHON:
        raise Trouble(
            f"hexaid needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
            "Get it from python.org, and start again."
        )
    if not (ROOT / "pyproject.toml").is_file():
        raise Trouble("start.py needs the files that came with it: unpack the whole zip first.")
    is_test = arguments[:1] == ["test"]
    is_playtest = arguments[:1] == ["playtest"]
    needs_qt = not any(word in COMMANDS_WITHOUT_QT for word in arguments)
    if is_playtest:
        needs_qt = any(word.lower().endswith((".png", ".svg", ".pdf")) for word in arguments)
    if sys.platform == "linux" and needs_qt:
        is_render = is_playtest or arguments[:1] in (["render"], ["report"], ["aid"])
        provide_libraries({**DRAWING_LIBRARIES, **({} if is_render else WINDOW_LIBRARIES)})
    if is_test:
        return run_tests(arguments[1:])
    if arguments == ["package"]:
        return build_package()
    python = provide_environment(program_folder(), code_digest(), [str(ROOT)])
    if is_playtest:  # It gets Ctrl+C too, and must be left to print its results.
        signal.signal(signal.SIGINT, lambda *_: None)
    if not arguments:
        provide_launcher(python)
    # -P: a folder called hexaid where the user stands is not the program.
    return subprocess.call([python, "-P", "-m", "hexaid", *arguments])


def run_tests(arguments: list[str]) -> int:
    # Windows misreads an editable install's path if that has an accent in it.
    can_link = os.name != "nt" or str(ROOT).isascii()
    recipe = digest(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes())
    python = provide_environment(VENV, recipe, [*["--editable"] * can_link, f"{ROOT}[dev]"])
    environment = os.environ if can_link else {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [python, "-m", "pytest", "--numprocesses=auto", *arguments]
    return subprocess.call(command, cwd=ROOT, env=environment)


def build_package() -> int:
    """In an environment of its own, so that nothing of the tests' can be swept in."""
    recipe = digest((ROOT / "pyproject.toml").read_bytes())
    python = provide_environment(ROOT / "build" / "python", recipe, [f"{ROOT}[package]"])
    return subprocess.call([python, "-m", "packager"], cwd=ROOT)


def program_folder() -> Path:
    """Where this user's installed copy is. Its path is short, and not hidden on macOS."""
    if sys.platform == "win32":
        data = Path(os.environ.get("LOCALAPPDATA") or Path.home())
    elif sys.platform == "darwin":
        data = Path.home() / "Library" / "Application Support"
    else:
        data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return data / "hexaid-program"


def code_digest() -> str:
    """Of all that an install takes from this folder."""
    files = [path for part in INSTALLED_PARTS for path in sorted((ROOT / part).rglob("*"))]
    prints = [
        os.fsencode(path.relative_to(ROOT)) + digest(path.read_bytes()).encode()
        for path in (ROOT / "pyproject.toml", *sorted(ROOT.glob("*.md")), *files)
        if path.is_file() and "__pycache__" not in path.parts
    ]
    return digest(b"".join(prints))


def provide_environment(folder: Path, version: str, wanted: list[str]) -> str:
    """The Python of an environment with `wanted` in it, installed afresh for each new `version`."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "hexaid-installed.txt"
    installed = stamp.read_text().split() if stamp.is_file() and python.exists() else []
    # A folder that has been moved, or a Python that has been replaced, needs a new environment.
    place = digest(os.fsencode(folder) + repr(sys.version_info[:2]).encode())
    if installed == [place, version]:
        return str(python)

    if installed[:1] == [place]:
        say("Updating hexaid from this folder.")
    else:
        say("Setting hexaid up. This happens once, needs the internet, and takes a minute or two.")
        if output := failure_of([sys.executable, "-m", "venv", "--clear", str(folder)]):
            raise Trouble(f"Python could not make an environment in {folder}:\n\n{output}")
    stamp.write_text(place)  # An install that is cut short is then tried again, whatever its code.
    pip = [str(python), "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
    if output := failure_of([*pip, *wanted]):
        is_offline = any(sign in output for sign in NETWORK_SIGNS)
        advice = "Check the internet connection, and start again" if is_offline else "pip says"
        last_lines = "\n".join(output.splitlines()[-8:])
        raise Trouble(f"The install failed. {advice}:\n\n{last_lines}")
    stamp.write_text(f"{place} {version}")
    return str(python)


def failure_of(command: list[str]) -> str:
    """Run a command. Returns what it printed if it fails, and nothing if it works."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", check=False
    )
    return (done.stdout.strip() or f"It ended with status {done.returncode}.") * (
        done.returncode != 0
    )


def provide_launcher(python: str) -> None:
    """Once only, so that it stays away if the player takes it out of the menu."""
    stamp = program_folder() / "hexaid-launcher.txt"
    if not stamp.exists():
        subprocess.call([python, "-P", "-m", "hexaid.gui.help.launcher"])
        stamp.touch()


def provide_libraries(needed: dict[str, tuple[str, str, str]]) -> None:
    missing, needs_font = [name for name in needed if not has_library(name)], not has_font()
    if not (missing or needs_font):
        return
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    if installer is None:
        names = ", ".join([*missing, *(["a font"] if needs_font else [])])
        raise Trouble(f"Qt needs these from your system's package manager: {names}.")
    install, font = INSTALLERS[installer]
    packages = {needed[name][list(INSTALLERS).index(installer)] for name in missing}
    command = " ".join([install, *sorted(packages | ({font} if needs_font else set()))])
    if is_root():
        say(f"Installing the system libraries that Qt needs: {command}")
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.call(["sh", "-c", command], env=quiet, stdout=2) == 0:
            return
    raise Trouble(
        f"Qt needs some system libraries. Run this, and start again:\n\n  sudo sh -c '{command}'"
    )


def has_library(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def keep_on_screen(message: str) -> None:
    """After a double-click, the terminal closes when this script ends, or there is none."""
    has_desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if not has_desktop:
        return
    if sys.stdin and sys.stdin.isatty():
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            input("Press Enter to close.")
    elif sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, message, "hexaid", 0x10)
    elif sys.platform == "linux" and "XDG_CURRENT_DESKTOP" in os.environ:
        for box in (
            ["zenity", "--error", "--no-markup", "--text"],
            ["kdialog", "--error"],
            ["xmessage"],
        ):
            if shutil.which(box[0]):
                subprocess.call([*box, f"{message}\n\nFor more, run start.py in a terminal."])
                return


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
