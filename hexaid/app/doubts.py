"""Where an answer may not hold on the real table, as blocks."""

from collections.abc import Iterable, Sequence

from hexaid.app.blocks import Block, Text, Working
from hexaid.game.words import BY_HAND, EDGE_UNROLLED, MINES_AHEAD

_LOUD = EDGE_UNROLLED, BY_HAND, MINES_AHEAD


def with_working(working: Iterable[Block], doubts: Sequence[str]) -> list[Block]:
    """End an answer. The window already says that the terrain is a guess, so that goes quietly."""
    folded = [*working, *(Text(text, "quiet") for text in doubts if not text.startswith(_LOUD))]
    warnings = [Text(text, "warning") for text in doubts if text.startswith(_LOUD)]
    return [*warnings, *([Working(folded)] if folded else [])]
