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
from hexaid.ai.computer.kinds import Kind
from hexaid.board.board import Board
from hexaid.game.scenario import Scenario
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.cards import Card
from hexaid.model.units import Unit
from hexaid.rules.hex_game.attack import band, plan_attack
from hexaid.rules.hex_game.blows import Blow, halts, harm_odds
from hexaid.rules.hex_game.engagement import LONG, Engagement
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.hits import fate_odds
from hexaid.rules.hex_game.scoring import score_sheet
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.smoke import Cloud, Stage

Angle = tuple[int, str, bool]
"""The range, the target's terrain, and whether it shows its rear."""


class Punch(NamedTuple):
    """What one unit's fire does to another."""

    seen: float = 0
    """The share of the target's worth that a phase's fire takes, on average."""
    blind: float = 0
    halt: float = 0
    """The chance that defensive fire stops it."""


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
        self.punches: LazyDict[tuple[Kind, Kind], LazyDict[Angle, Punch]] = LazyDict(
            lambda pair: LazyDict(lambda aim: self._punch(*pair, *aim))
        )
        """By firer and target."""
        objectives = [(self.board.find(o.hex), o) for o in scenario.objectives]
        self.objective_names = {hex_: o.name for hex_, o in objectives}
        self.to_be_cleared = {(o.side, hex_) for hex_, o in objectives if not o.even_if_contested}
        """The objectives that a side scores only with no enemy in them."""
        self._outcomes: LazyDict[tuple[Blow, Kind], tuple[float, float]] = LazyDict(
            lambda key: self._outcome(*key)
        )
        self._examples = {name: hex_ for hex_, name in self.board.terrain.items()}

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

    def _punch(self, firer: Kind, target: Kind, range_: int, terrain: str, rear: bool) -> Punch:
        there = self._examples[terrain]
        units = {
            "firer": firer.at(Hex(there.q + range_, there.r)),
            "target": target.at(there, facing="west" if rear else "east"),
        }
        duel = Field(self.bare, self.scenario.cards, units)
        fire = Engagement(duel, "firer", "target")
        if (in_band := band(fire)) is None:
            return Punch()
        fire, shots = fire._replace(band=in_band), duel.card("firer").shots
        is_barred = fire.given("cannot-fire") or fire.given("cannot-be-fired-at")
        if (is_barred and fire.victim.is_aircraft) or not (attack := plan_attack(fire)):
            return Punch()
        can_be_heard = duel.card("target").is_vehicle and in_band < LONG
        blind = plan_attack(fire._replace(blind=True)) if can_be_heard else None
        seen, halt = self._outcomes[attack.blow, target]
        unseen = self._outcomes[blind.blow, target][0] if blind else 0
        return Punch(*(1 - (1 - share) ** shots for share in (seen, unseen, halt)))

    def _outcome(self, blow: Blow, target: Kind) -> tuple[float, float]:
        """The share of its worth that one blow takes from a unit, and the chance of halting it."""
        fates = fate_odds(blow, target.at(None), self.scenario.cards[target.card])
        harm = sum(weights.HARM[fate] * float(chance) for fate, chance in fates.items())
        return harm, float(sum(chance for harm, chance in harm_odds(blow).items() if halts(harm)))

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
