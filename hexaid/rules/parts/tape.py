"""What an open table's lines and ground do to sight and to movement."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hexaid.rules.parts.base import NoState, Stateless
from hexaid.rules.parts.panels import PanelLine, PanelTable, inches
from hexaid.rules.parts.setting import Setting
from hexaid.schema import AnyCase, Count, Frozen, Id

LineKind = Annotated[Literal["hedge", "wall", "stream"], AnyCase]


class TapeEffect(Frozen):
    """Of a kind of line, or of ground."""

    name: str = ""
    blocks: bool = False
    """Sight, unless a stand touches it."""
    cover: str = ""
    moves: Count = 0
    """Slow moves to cross a line, or to climb one bank of sunken ground."""
    barred: bool = False
    sunken: bool = False
    """Only a stand at its edge sees in, or is seen from it."""
    enclosed: bool = False
    """A yard, which high ground sees into over the wall. Nothing sees through two walls."""
    high: bool = False
    easy: bool = False
    """It is no slower than a road."""


class Tape(Stateless):
    kind: Literal["tape"] = "tape"
    most_sight: Annotated[float, Field(gt=0, le=999)] | None = None
    hedged_roads: bool = False
    cross_country: Annotated[float, Field(ge=1, le=9)] = 1
    """What an inch off the road costs."""
    slow_move: str = "slow move"
    """What the rules call a move that is half the usual one."""
    features: dict[LineKind, TapeEffect] = Field(default_factory=dict)
    ground: dict[Id, TapeEffect] = Field(default_factory=dict)

    def lines(self, state: NoState, setting: Setting) -> Iterator[PanelLine | PanelTable]:
        if self.most_sight:
            yield PanelLine("Spotting:", f"{inches(self.most_sight)} at most.")
        if self.cross_country > 1:
            yield PanelLine("Across country:", f"each inch costs {self.cross_country:g}.")
        if self.hedged_roads:
            yield PanelLine("Roads:", "hedged; a stand on one touches both hedges.")
        board = setting.board
        there = {*board.terrain.values(), *(k for k, sides in board.sides.items() if sides)}
        for key, effect in (*self.features.items(), *self.ground.items()):
            if key not in there and not (key == "hedge" and self.hedged_roads):
                continue
            yield PanelLine(f"{(effect.name or key).capitalize()}:", self._described(effect))

    def summary(self, setting: Setting) -> Iterator[str | PanelTable]:
        lines = self.lines(NoState(), setting)
        return (f"{line.lead} {line.text}" for line in lines if isinstance(line, PanelLine))

    def _described(self, effect: TapeEffect) -> str:
        facts = (
            effect.barred and "crossed only at a bridge",
            effect.blocks and "blocks sight, unless touched",
            effect.sunken and "fire in or out only with stands at its edge",
            effect.enclosed and "high ground sees in",
            effect.high and "high ground",
            effect.cover,
            effect.moves
            and f"{effect.moves} {self.slow_move} {'a bank' if effect.sunken else 'to cross'}",
            effect.easy and "no cross-country cost",
        )
        return (
            "; ".join(str(fact) for fact in facts if fact) + "."
            if any(facts)
            else "see your rules."
        )
