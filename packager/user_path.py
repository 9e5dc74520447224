"""The user's PATH on Windows. NSIS cannot be left to edit it: it cuts a long one short."""

import sys
from contextlib import suppress
from pathlib import PureWindowsPath


def edited(path: str, folder: str, is_wanted: bool) -> str:
    """The folder is in it once or not at all, and every other entry is as it was."""
    entries = path.split(";") if path else []
    others = [entry for entry in entries if PureWindowsPath(entry) != PureWindowsPath(folder)]
    return ";".join([*others, folder] if is_wanted else others)


def switch(folder: str, is_wanted: bool) -> None:
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            path, kind = "", winreg.REG_EXPAND_SZ
            with suppress(FileNotFoundError):
                path, kind = winreg.QueryValueEx(key, "Path")
            winreg.SetValueEx(key, "Path", 0, kind, edited(path, folder, is_wanted))
