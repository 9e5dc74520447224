"""Playtests beside the first release's, two jobs against one, and a worker's memory.

Run `.venv/bin/python -m tests.benchmarks.playtests [GAMES]`, with two cores that are otherwise
idle. It exits 1 if a target is missed.
"""

import resource
import subprocess
import sys
from time import perf_counter

from hexaid.playtest.run import Run
from tests.benchmarks.measures import TOP, first_release
from tests.playtest.samples import plan_of


def timed(games, jobs):
    run, start = Run(plan_of(games), jobs), perf_counter()
    return list(run.games()), perf_counter() - start


def seconds_in(folder, games):
    """Of the whole command."""
    words = sys.executable, "-m", "hexaid", "playtest", "tractable", "--jobs", "2", "--games"
    start = perf_counter()
    subprocess.run([*words, str(games)], cwd=folder, check=True, capture_output=True)
    return perf_counter() - start


def main(games):
    (alone, slow), (together, quick) = timed(games, 1), timed(games, 2)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    is_same = len(alone) == games and alone == together
    print(f"{games} games, one job: {slow:.1f} s; two: {quick:.1f} s; ", end="")
    print(f"ratio {slow / quick:.2f} (target 1.7 or more)")
    print(f"A worker's peak memory: {megabytes:.0f} MB (target under 200)")
    print(f"The results are {'the same' if is_same else 'not the same'}")
    with first_release() as folder:
        ours, theirs = seconds_in(TOP, games), seconds_in(folder, games)
    print(f"The command: {ours:.1f} s; in the first release: {theirs:.1f} s; ", end="")
    print(f"ratio {theirs / ours:.2f} (target 3 or more)")
    is_quick = slow / quick >= 1.7 and theirs / ours >= 3
    return 0 if is_quick and megabytes < 200 and is_same else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 60))
