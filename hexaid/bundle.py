"""The folders of data that ship with hexaid, and the command that starts it."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: str) -> Path:
    """The `resources`, `scenarios` or `docs` folder, of an installed package or a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def own_command() -> tuple[str, ...]:
    """The words that start this hexaid again. A packaged one has no Python to name."""
    is_packaged = getattr(sys, "frozen", False)
    return (sys.executable,) if is_packaged else (sys.executable, "-P", "-m", "hexaid")
