"""hexaid's entry among the system's applications, so that starting it needs no terminal.

start.py runs this module once, after it has installed hexaid.
"""

import os
import plistlib
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from PySide6.QtCore import QBuffer, QFile, QSize
from PySide6.QtGui import QImageReader, QImageWriter

from hexaid.bundle import bundled, own_command
from hexaid.errors import InputError
from hexaid.files.disk import cause_of, write_atomically
from hexaid.files.folders import data_folder

_ICON_SIZE = QSize(512, 512)


class DesktopEntry:
    """On Linux."""

    menu = "applications menu"

    @property
    def path(self) -> Path:
        return data_folder("linux") / "applications" / "hexaid.desktop"

    def add(self) -> None:
        entry = {
            "Type": "Application",
            "Name": "hexaid",
            "Comment": "A hex-map aid for tabletop wargamers",
            "Exec": " ".join(map(_exec_quoted, own_command())) + " %f",
            "Icon": str(bundled("resources") / "icon.svg"),
            "Terminal": "false",
            "Categories": "Game;BoardGame;",
            "StartupWMClass": "hexaid",
        }
        lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in entry.items()]
        text = "\n".join(["[Desktop Entry]", *lines, ""])
        write_atomically(self.path, os.fsencode(text), make_folder=True)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


class AppBundle:
    """On macOS."""

    menu = "Applications folder"

    @property
    def path(self) -> Path:
        return Path.home() / "Applications" / "hexaid.app"

    def add(self) -> None:
        about = {
            "CFBundleName": "hexaid",
            "CFBundleIdentifier": "local.hexaid",
            "CFBundlePackageType": "APPL",
            "CFBundleExecutable": "hexaid",
            "CFBundleIconFile": "hexaid.icns",
            # With a script for its program, it would otherwise be run under Rosetta.
            "LSArchitecturePriority": ["arm64", "x86_64"],
            "NSHighResolutionCapable": True,
        }
        files = {
            "Info.plist": plistlib.dumps(about),
            "MacOS/hexaid": os.fsencode(f"#!/bin/sh\nexec {shlex.join(own_command())}\n"),
            "Resources/hexaid.icns": _icns(),
        }
        for name, data in files.items():
            write_atomically(self.path / "Contents" / name, data, make_folder=True)
        (self.path / "Contents" / "MacOS" / "hexaid").chmod(0o755)

    def remove(self) -> None:
        shutil.rmtree(self.path)


class Shortcut:
    """On Windows. It cannot carry arguments, so it points to a program that opens no console."""

    menu = "Start menu"

    @property
    def path(self) -> Path:
        return data_folder("win32") / "Microsoft/Windows/Start Menu/Programs/hexaid.lnk"

    def add(self) -> None:
        own = sysconfig.get_path("scripts"), str(Path(sys.executable).parent)
        folders = os.pathsep.join([*own, *os.get_exec_path()])
        if not (program := shutil.which("hexaid-window", path=folders)):
            raise InputError("the program hexaid-window was not found")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.remove()
        if not QFile.link(program, str(self.path)):
            raise InputError(f"cannot write {self.path}")

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


Launcher = DesktopEntry | AppBundle | Shortcut


def for_this_system() -> Launcher:
    others: dict[str, Launcher] = {"win32": Shortcut(), "darwin": AppBundle()}
    return others.get(sys.platform, DesktopEntry())


def switch(launcher: Launcher, is_wanted: bool) -> str:
    """Add or remove it, and say how that went."""
    try:
        (launcher.add if is_wanted else launcher.remove)()
    except (OSError, InputError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        return f"Your {launcher.menu} could not be changed: {cause}."
    if is_wanted:
        return f"hexaid is now in your {launcher.menu}. Start it from there next time."
    return f"hexaid is no longer in your {launcher.menu}."


def _exec_quoted(word: str) -> str:
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return word if re.fullmatch(r"[\w/.-]+", word) else f'"{escaped}"'


def _icns() -> bytes:
    """Empty if Qt cannot write that format, and then the system shows a plain icon."""
    reader, buffer = QImageReader(str(bundled("resources") / "icon.svg")), QBuffer()
    reader.setScaledSize(_ICON_SIZE)
    QImageWriter(buffer, b"icns").write(reader.read())
    return bytes(buffer.data().data())


if __name__ == "__main__":
    print(switch(for_this_system(), True), file=sys.stderr)
