"""Builds hexaid for people who have no Python: `python3 start.py package`."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build" / "package", ROOT / "dist"
