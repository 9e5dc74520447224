"""Load time and memory as the board grows. Each size is measured in a process of its own."""

import json
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path
from time import perf_counter

from hexaid.files.copies import write_new, written_out
from hexaid.files.sources import open_source
from tests.benchmarks.measures import Row
from tests.large_boards import large_scenario

SIDES = (70, 122, 224)


def load(path):
    """As far as the first answer needs: the files read and checked, the labels and the smoke."""
    view = open_source(path, 0).history.state.view()
    return view, view.board.find("A9A"), view.ground.cloud


def measure(path, what):
    open_source("tractable", 0)  # Builds the validators, which no board size changes.
    if what == "memory":
        tracemalloc.start()
    start = perf_counter()
    view, *_ = load(path)
    cost = (
        tracemalloc.get_traced_memory()[1] / 2**20 if what == "memory" else perf_counter() - start
    )
    print(json.dumps([len(view.board.terrain), cost]))


def growth():
    """For each size: the hexes, the seconds to load (best of three), and the peak megabytes."""

    def run(path, what):
        words = [sys.executable, "-m", "tests.benchmarks.boards", path, what]
        return json.loads(subprocess.run(words, capture_output=True, check=True).stdout)

    with tempfile.TemporaryDirectory() as folder:
        paths = [write_new(Path(folder, str(n)), written_out(large_scenario(n))) for n in SIDES]
        rounds = [[run(path, "time")[1] for path in paths] for _ in range(3)]
        for path, times in zip(paths, zip(*rounds, strict=True), strict=True):
            hexes, megabytes = run(path, "memory")
            yield hexes, min(times), megabytes


def rows():
    (least, *small), *larger = growth()
    for hexes, seconds, megabytes in larger:
        work, reference = f"Loading {hexes:,} hexes", f"{least:,} hexes"
        time = seconds / hexes * 1e6, small[0] / least * 1e6
        space = megabytes / hexes * 2**20, small[1] / least * 2**20
        yield Row(f"{work}, time a hex", reference, *time, 1.5, "µs", f"{seconds:.2f} s in all")
        yield Row(
            f"{work}, memory a hex", reference, *space, 1.5, "B", f"{megabytes:.0f} MB in all"
        )


if __name__ == "__main__":
    measure(*sys.argv[1:])
