"""Exact hex geometry. It knows no game."""

from hexaid.geometry.hexes import Hex
from hexaid.geometry.lines import Line, trace

__all__ = ["Hex", "Line", "trace"]
