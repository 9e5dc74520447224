"""All that sight and movement need to know about the table."""

from dataclasses import dataclass

from hexaid.board.board import Board
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.base_rules import BaseRules
from hexaid.model.rulings import Choices
from hexaid.rules.parts.combat import Combat
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.smoke import Cloud, Smoke


@dataclass(frozen=True)
class Ground:
    board: Board
    base: BaseRules
    rulings: Choices
    smoke: Smoke | None = None
    cloud: Cloud | None = None
    """None once the smoke is gone."""
    ford: Ford | None = None
    fascines: frozenset[Hexside] = frozenset()
    combat: Combat | None = None
    smoke_screens: frozenset[Hex] = frozenset()
    out_of_play: frozenset[Hex] = frozenset()
    """The half hexes, in a game that does not use them."""
    hazes: tuple[Haze, ...] = ()
