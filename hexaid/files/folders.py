"""Where hexaid's own files are, and where it keeps the user's."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: str) -> Path:
    """`resources` or `scenarios`: inside an installed package, or beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def user_folder() -> Path:
    """Holds the autosaves, the corrected sheets and the settings. It may not exist yet."""
    if chosen := os.environ.get("HEXAID_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home()) / "hexaid"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "hexaid"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "hexaid"
