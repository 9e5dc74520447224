"""What holds for a whole scenario. Each fact is asked of the rules once, when it is first needed.

Every table is a pure function of the scenario and its rulings, so what has been asked before
cannot change a game.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from hexaid.ai.aims import Aim, aim_of, aims
from hexaid.ai.computer import weights
from hexaid.ai.computer.hex_arrays import HexArrays
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.levels import Role, role_of
from hexaid.ai.computer.punches import Punches
from hexaid.board.board import Board
from hexaid.game.scenario import Scenario
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.cards import Card
from hexaid.model.units import Unit
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.scoring import score_sheet
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.smoke import Cloud, Stage


class Price(NamedTuple):
    """What a unit scores for its side at the game's end, beyond what it would as a wreck."""

    surviving: float
    """On the bank where it scores less."""
    crossing: float
    """The more that it scores on the other bank."""
    far_bank: frozenset[Hex]
    """Where a place is to be held or left by, that stands for the other bank."""
    place: str = ""
    """That place's name."""
    deed: Literal["hold", "leave by", "guard"] = "hold"


@dataclass(frozen=True)
class _Key:
    identity: int
    board: Board
    rulings: tuple[tuple[str, str], ...]
    aims: tuple[Aim, ...]
    scenario: Scenario = field(compare=False)
    ground: Ground = field(compare=False)


class CombatTables:
    def __init__(self, scenario: Scenario, ground: Ground, aims: Sequence[Aim]) -> None:
        self.scenario, self.board = scenario, ground.board
        self.bare = replace(
            ground, cloud=None, fascines=frozenset(), smoke_screens=frozenset(), hazes=()
        )
        """The ground with nothing on it that comes and goes."""
        self.aims = aims
        self.prices = LazyDict(self._price)
        self.roles = LazyDict[str, Role](lambda card: role_of(scenario.cards[card]))
        self.arrays = HexArrays(self.board)
        self.punches = Punches(self.bare, scenario.cards, self.arrays)
        objectives = [(self.board.find(o.hex), o) for o in scenario.objectives]
        self.objective_names = {hex_: o.name for hex_, o in objectives}
        self.to_be_cleared = {(o.side, hex_) for hex_, o in objectives if not o.even_if_contested}
        """The objectives that a side scores only with no enemy in them."""

    @staticmethod
    def of(view: View) -> "CombatTables":
        rulings = tuple(view.rulings.items())
        key = _Key(id(view.scenario), view.board, rulings, aims(view), view.scenario, view.ground)
        return _kept(key)

    def cloud(self, stage: Stage, hexes: frozenset[Hex]) -> Cloud:
        """With no dice down."""
        smoke = self.bare.smoke
        assert smoke
        return Cloud(
            stage, smoke.full if stage == "full" else smoke.thinning, hexes, {}, frozenset()
        )

    def _price(self, kind: Kind) -> Price:
        board, whole, card = self.board, Kind(kind.side, kind.card), self.scenario.cards[kind.card]
        if hold := self.scenario.hold:
            round_it = frozenset(board.near(board.find(hold.hex), 1)) - self.bare.out_of_play
            prize = _prize_for_holding(card)
            return Price(weights.SURVIVAL * card.cost, prize, round_it, "the objective")
        if self.aims or not self.scenario.part(Score):
            return self._price_by_aims(kind, card)
        north = board.north_bank if board.has_banks else frozenset(board.terrain)
        banks = [bank for bank in (north, frozenset(board.terrain) - north) if bank]
        worse, *_, better = sorted(banks * 2, key=lambda bank: self._margin(whole.at(min(bank))))
        least, most = (self._margin(kind.at(min(bank))) for bank in (worse, better))
        return Price(least - self._margin(whole.at(None, destroyed=True)), most - least, better)

    def _price_by_aims(self, kind: Kind, card: Card) -> Price:
        """A vehicle with no aim of its own goes where the enemy's is."""
        surviving, prize = weights.SURVIVAL * card.cost, _prize_for_holding(card)
        own = [k for k, u in self.scenario.muster().items() if u.card == kind.card] or [kind.card]
        aim = next(filter(None, (aim_of(self.aims, k, kind.at(None), card) for k in own)), None)
        if aim and aim.to_leave:
            prize = weights.WINNING / aim.to_leave * (card.speed > 0)
            return Price(surviving, prize, aim.hexes, aim.name, "leave by")
        if aim:
            return Price(surviving, weights.URGENCY[1] * prize, aim.hexes, aim.name)
        for aim in self.aims[:1] if card.is_vehicle else ():
            round_it = frozenset(h for hex_ in aim.hexes for h in self.board.near(hex_, 2))
            return Price(surviving, prize, round_it, aim.name, "guard")
        return Price(surviving, 0, frozenset(self.board.terrain))

    def _margin(self, unit: Unit) -> float:
        """Its side's lead if it were the only unit, with no objectives."""
        score = self.scenario.part(Score)
        assert score
        unit = unit.replace(layer=self.scenario.cards[unit.card].layer)
        alone = Field(self.bare, self.scenario.cards, {"unit": unit})
        totals = score_sheet(alone, score.replace(objectives=()), self.scenario.sides).totals
        return float(2 * totals[unit.side] - sum(totals.values()))


def _prize_for_holding(card: Card) -> float:
    """What it is worth to have a unit at the objective. Those that work from afar stay away."""
    is_support = not card.traits.isdisjoint(("artillery", "indirect-fire", "spots-only-at-rest"))
    can_get_there = card.speed > 0 or "least-speed" in card.effects
    if card.layer != "ground" or is_support or not can_get_there:
        return 0
    return weights.PRESENCE + weights.PRESENCE_BY_COST * card.cost


@lru_cache(maxsize=6)
def _kept(key: _Key) -> CombatTables:
    return CombatTables(key.scenario, key.ground, key.aims)
