"""What a playtest's games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from statistics import fmean
from typing import NamedTuple

from hexaid.geometry.hexes import Hex
from hexaid.playtest.estimates import RISK, Mean, Rate, mean, sign_test
from hexaid.playtest.plan import Plan, Variant
from hexaid.playtest.records import Record
from hexaid.playtest.workers import Failure
from hexaid.rules.parts.result import Result

LEAST_TO_JUDGE = 10
"""The fewest games to judge by. With fewer, a few like margins could pass for certain."""

_MOST_BARS = 24
_BAR_WIDTHS = [step * 10**power for power in range(9) for step in (1, 2, 5)]


class MarginBand(NamedTuple):
    """Games won by over `near` points and at most `far`. The second side's are negative."""

    near: int
    far: int
    games: int


class Fate(NamedTuple):
    """How often each thing befell a unit. None where it could not."""

    unit: str
    name: str
    side: str
    crosses: Rate | None
    mired: Rate | None
    stuck: Rate | None
    destroyed: Rate


@dataclass(frozen=True)
class Summary:
    """Statistics of some games of one variant. Most of them need at least one game."""

    variant: Variant
    sides: tuple[str, str]
    records: Sequence[Record]

    @property
    def games(self) -> int:
        return len(self.records)

    @property
    def is_on_points(self) -> bool:
        """Whether the higher score always wins."""
        scenario = self.variant.start.scenario
        return not (scenario.hold or scenario.part(Result))

    @property
    def leads(self) -> list[float]:
        """The first side's in each game: in points if they decide it, and else 1, 0 or -1."""
        return [game.margin if self.is_on_points else game.outcome for game in self.records]

    def wins(self, side: str | None) -> Rate:
        """How often a side won; with no side, how often it was a draw."""
        outcome = {self.sides[0]: 1, None: 0, self.sides[1]: -1}[side]
        return Rate(self._outcomes[outcome], self.games)

    def winner(self, record: Record) -> str | None:
        return self.sides[record.outcome < 0] if record.outcome else None

    def mean_score(self, side: str) -> float:
        return fmean(record.scores[self.sides.index(side)] for record in self.records)

    @cached_property
    def margin(self) -> Mean:
        return _mean([record.margin for record in self.records])

    @cached_property
    def bars(self) -> list[MarginBand]:
        """The margins' histogram, from the second side's best to the first's.

        No bar mixes leaders, or has a game with level scores.
        """
        margins = [record.margin for record in self.records if record.margin]
        least, most = min([-1, *margins]), max([1, *margins])
        width = next(w for w in _BAR_WIDTHS if ceil(most / w) + ceil(-least / w) <= _MOST_BARS)
        counts = Counter(ceil(m / width) if m > 0 else -ceil(-m / width) for m in margins)
        return [
            MarginBand((step - (1 if step > 0 else -1)) * width, step * width, counts[step])
            for step in range(-ceil(-least / width), ceil(most / width) + 1)
            if step
        ]

    @cached_property
    def by_smoke(self) -> dict[int | None, "Summary"]:
        """The games by the turn that the smoke thinned, with never (None) last.

        It is empty with no smoke.
        """
        turns = {record.thinned for record in self.records} if self.variant.start.smoke else ()
        return {
            turn: Summary(self.variant, self.sides, [r for r in self.records if r.thinned == turn])
            for turn in sorted(turns, key=lambda turn: (turn is None, turn))
        }

    @cached_property
    def fates(self) -> list[Fate]:
        """What befell each unit that was alive at the start."""
        start, ford = self.variant.start, self.variant.start.ground.ford
        crossed = self._count({c.unit for c in record.crossings} for record in self.records)
        mired = self._count(record.mired for record in self.records)
        stuck = self._count(record.stuck for record in self.records)
        lost = self._count({loss.unit for loss in record.losses} for record in self.records)

        def fate(unit_id: str, side: str) -> Fate:
            may_cross = self.has_stream and not (ford and side in ford.barred_to)
            may_sink = may_cross and ford and start.field.card(unit_id).is_vehicle
            return Fate(
                unit_id,
                start.field.name(unit_id),
                side,
                crossed[unit_id] if may_cross else None,
                mired[unit_id] if may_sink else None,
                stuck[unit_id] if may_sink else None,
                lost[unit_id],
            )

        return [fate(k, unit.side) for k, unit in start.units.items() if not unit.destroyed]

    @property
    def has_stream(self) -> bool:
        return self.variant.start.scenario.board.has_banks

    @cached_property
    def crossings(self) -> dict[tuple[Hex, Hex], int]:
        """How often each step crossed the stream in all the games, the busiest first."""
        steps = Counter((c.origin, c.target) for record in self.records for c in record.crossings)
        return dict(steps.most_common())

    def losses(self, side: str) -> dict[Hex, int]:
        """How many units a side lost in each hex in all the games, the worst hex first."""
        units = self.variant.start.units
        lost = (loss for record in self.records for loss in record.losses)
        return dict(Counter(x.hex for x in lost if units[x.unit].side == side).most_common())

    def closest(self) -> list[Record]:
        return sorted(self.records, key=lambda record: abs(record.margin))

    def biggest_wins(self, side: str) -> list[Record]:
        return [record for record in reversed(self.closest()) if self.winner(record) == side]

    @cached_property
    def _outcomes(self) -> Counter[int]:
        return Counter(record.outcome for record in self.records)

    def _count(self, games: Iterable[Iterable[str]]) -> dict[str, Rate]:
        times = Counter(unit_id for units in games for unit_id in units)
        return {unit_id: Rate(times[unit_id], self.games) for unit_id in self.variant.start.units}


class Comparison(NamedTuple):
    """A variant against the base, game by game. Changes are the first side's gains."""

    summary: Summary
    wins: float
    """The change in its share of the games."""
    margin: Mean
    wins_more: str | None
    """The side that wins more often, if that is beyond the noise."""
    scores_more: str | None
    is_identical: bool
    """Whether every game's score stayed the same."""

    @property
    def is_noise(self) -> bool:
        return not (self.wins_more or self.scores_more)


def _mean(values: Sequence[float], risk: float = RISK) -> Mean:
    """A mean, with no interval for a handful of games: that would be absurd, or narrow by luck."""
    return mean(values, risk) if len(values) >= LEAST_TO_JUDGE else Mean(fmean(values), None)


def compare(base: Summary, other: Summary, risk: float) -> Comparison:
    pairs = list(zip(base.records, other.records, strict=True))
    margin = _mean([new.margin - old.margin for old, new in pairs], risk)
    ups = sum(new.outcome > old.outcome for old, new in pairs)
    downs = sum(new.outcome < old.outcome for old, new in pairs)
    is_enough, first = len(pairs) >= LEAST_TO_JUDGE, base.sides[0]
    moves_wins = is_enough and sign_test(ups, downs) < risk
    moves_margin = is_enough and abs(margin.value) > (margin.give or 0)
    return Comparison(
        other,
        other.wins(first).share - base.wins(first).share,
        margin,
        base.sides[ups < downs] if moves_wins else None,
        base.sides[margin.value < 0] if moves_margin else None,
        all(old.scores == new.scores for old, new in pairs),
    )


class Searched(NamedTuple):
    """How a search came to pick a report's variant."""

    candidates: int
    games: int = 0
    leaders: tuple[Variant, ...] = ()
    """The evenest so far, in order."""
    is_decided: bool = False


class Report:
    def __init__(
        self, plan: Plan, records: Sequence[Sequence[Record]], failure: Failure | None = None
    ) -> None:
        """Sum up `records`, which has the same games for each variant."""
        self.plan, self.failure = plan, failure
        self.search: Searched | None = None
        self.summaries = [
            Summary(variant, plan.sides, own)
            for variant, own in zip(plan.variants, records, strict=True)
        ]
        self.base = self.summaries[0]
        self.games = self.base.games

    @property
    def is_complete(self) -> bool:
        return self.games == self.plan.games

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Each variant against the base.

        Each is tested twice, and all the tests share one risk of a false alarm.
        """
        others = self.summaries[1:] if self.games else []
        return [compare(self.base, other, RISK / (2 * len(others))) for other in others]

    def name(self, side: str) -> str:
        return self.plan.base.scenario.sides[side].name
