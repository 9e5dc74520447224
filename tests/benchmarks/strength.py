"""How much better each level plays than the one below it, and than the baseline.

Run `.venv/bin/python -m tests.benchmarks.strength [GAMES [GROUND ...]]`. It exits 1 if a target is
missed on Tractable. No weight was fitted on these seeds, or on any of these maps but Tractable's.
"""

import sys

import numpy as np

from hexaid.playtest.estimates import mean
from tests.benchmarks.contests import Game, play_all
from tests.benchmarks.luck import as_columns

GROUNDS = ("tractable", "tractable/1", "night-raid", "lakeside/1")
BOTH = "computer", "computer"
LEAST_GAIN = 30
BASELINE = {("computer", "baseline"): 191, ("baseline", "computer"): -80}
"""The margins of the first release's player, which this one must not fall short of."""


def margins(ground, pairings, count):
    """A row for each pairing, all on the same seeds, with the best fit of their luck taken off."""
    games = [Game(ground, seed, players) for players in pairings for seed in range(count)]
    raw, lucks = zip(*play_all(games), strict=True)
    luck, paired = as_columns(lucks), np.eye(len(pairings)).repeat(count, axis=0)
    effects = np.linalg.lstsq(np.hstack([luck, paired]), raw, rcond=None)[0][: luck.shape[1]]
    return dict(zip(pairings, (raw - luck @ effects).reshape(-1, count), strict=True))


def shown(estimate):
    return f"{estimate.value:+.0f} ± {estimate.give:.0f}"


def gains(ground, count):
    """Of the expert over the computer, and of that over the novice, as each side."""
    pairings = [pair for k in ("expert", "novice") for pair in ((k, BOTH[1]), (BOTH[0], k))]
    found = margins(ground, [BOTH, *pairings], count)
    signs = zip((1, -1, -1, 1), pairings, strict=True)
    changes = [mean((sign * (found[pair] - found[BOTH])).tolist()) for sign, pair in signs]
    return mean(found[BOTH].tolist()), changes


def main(count, grounds):
    is_met = True
    print("Map | Computer both sides | Expert's gain, first side | Second | Computer's | Second")
    for ground in grounds:
        both, changes = gains(ground, count)
        print(ground, *map(shown, (both, *changes)), sep=" | ", flush=True)
        is_met &= ground != "tractable" or all(gain.value >= LEAST_GAIN for gain in changes)
    found = margins("tractable", list(BASELINE), count) if "tractable" in grounds else {}
    for sign, (pair, row) in zip((1, -1), found.items(), strict=False):
        print(" against ".join(pair), shown(mean(row.tolist())), f"(target {BASELINE[pair]:+})")
        is_met &= sign * row.mean() >= sign * BASELINE[pair]
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or GROUNDS))
