"""A search of the balance options, alone and in pairs, for the most even game."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from math import ceil

import numpy as np

from hexaid.errors import InputError
from hexaid.game.state import State
from hexaid.playtest import records, variants
from hexaid.playtest.plan import Plan, derived
from hexaid.playtest.records import Record
from hexaid.playtest.report import Report, Searched
from hexaid.playtest.run import Run
from hexaid.playtest.workers import Play

_KEPT = 3
"""One candidate in so many goes on to the next round."""
_ROUND = 2
"""A round has about so many times as many games as the confirmation has for each variant."""
_LEAST_GAMES, _NAMED = 2, 3
_WORTH_OF_THE_SUM = 30
"""How many of a candidate's own games the sum of its options' effects counts as."""


class BalanceSearch:
    """Rounds that each drop all but the most even third; then the plan's games, for the one left.

    It has a `Run`'s methods. Each round has seeds of its own, so the winner's luck in being picked
    is no part of the report, which compares it with the base.
    """

    def __init__(self, plan: Plan, jobs: int | None = None, play: Play = records.play) -> None:
        self._options = _candidates(plan.base)
        self._variants = [plan.variants[0]]
        self._variants += [variants.changed(plan.base, names) for names in self._options[1:]]
        self._rounds = _rounds(len(self._options), plan.games)
        self._plan, self._jobs, self._play = replace(plan, variants=plan.variants[:1]), jobs, play
        self._run = self._last = Run(self._plan, jobs, play)
        self._leads: list[list[float]] = [[] for _ in self._options]
        self._found = Searched(len(self._options))
        self.total = sum(count * games for count, games in self._rounds) + 2 * plan.games
        self.played, self.jobs, self.is_cancelled = 0, self._run.jobs, False

    @property
    def plan(self) -> Plan:
        """That of the confirmation."""
        return self._last.plan

    def cancel(self) -> None:
        self.is_cancelled = True
        self._run.cancel()

    def report(self) -> Report:
        report = self._last.report()
        report.search = self._found
        return report

    def games(self) -> Generator[Record, None, None]:
        left: Sequence[int] = range(len(self._options))
        for number, (count, games) in enumerate(self._rounds):
            left = left[:count]
            chosen = tuple(self._variants[index] for index in left)
            seed = derived(self._plan.seed, "search", number)
            yield from self._played(replace(self._plan, variants=chosen, games=games, seed=seed))
            if not (report := self._run.report()).is_complete:
                self._last = self._run if report.failure else self._last
                return
            for index, summary in zip(left, report.summaries, strict=True):
                self._leads[index] += summary.leads
            left = self._most_even(left)
            leaders = tuple(self._variants[index] for index in left[:_NAMED])
            self._found = self._found._replace(games=self.played, leaders=leaders)
        yield from self._confirmed(left[0])

    def _confirmed(self, winner: int) -> Generator[Record, None, None]:
        self._found = self._found._replace(is_decided=True)
        chosen = tuple(self._variants[index] for index in dict.fromkeys((0, winner)))
        self.total = self.played + len(chosen) * self._plan.games
        yield from self._played(replace(self._plan, variants=chosen), is_last=True)

    def _played(self, plan: Plan, is_last: bool = False) -> Generator[Record, None, None]:
        self._run = Run(plan, self._jobs, self._play)
        self._last = self._run if is_last else self._last
        with closing(self._run.games()) as games:
            for record in () if self.is_cancelled else games:
                self.played += 1
                yield record

    def _most_even(self, left: Sequence[int]) -> list[int]:
        """A candidate has few games, so it leans on those of all that share an option."""
        names = sorted({name for options in self._options for name in options})
        has = np.array([[1, *(name in options for name in names)] for options in self._options])
        games = np.array(list(map(len, self._leads)))
        sums = np.array(list(map(sum, self._leads)))
        weights = np.sqrt(games)
        effects = np.linalg.lstsq(has * weights[:, None], sums / weights, rcond=None)[0]
        leads = (sums + _WORTH_OF_THE_SUM * has @ effects) / (games + _WORTH_OF_THE_SUM)
        return sorted(left, key=lambda index: round(abs(leads[index]), 6))


def _candidates(start: State) -> list[tuple[str, ...]]:
    """No change, each option, and each pair that can go together."""
    known = {k: option for k, option in start.scenario.options.items() if k not in start.options}
    if not known:
        raise InputError("there are no balance options to search")
    pairs = (
        pair for pair in combinations(known, 2) if not known[pair[0]].clashes_with(known[pair[1]])
    )
    return [(), *((name,) for name in known), *pairs]


def _rounds(candidates: int, games: int) -> list[tuple[int, int]]:
    """How many candidates each round has, and how many games each of them plays in it."""
    found = []
    while candidates > 1:
        found.append((candidates, max(_LEAST_GAMES, ceil(_ROUND * games / candidates))))
        candidates = ceil(candidates / _KEPT) if candidates > 2 * _KEPT else 1
    return found
