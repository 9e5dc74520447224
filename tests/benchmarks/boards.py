"""Load time and memory as the board grows. Each size is measured in a process of its own."""

import json
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path
from random import Random
from time import perf_counter

from hexaid.board.layout import Layout, Placement
from hexaid.board.shape import Shape
from hexaid.board.sheet import blank_sheet
from hexaid.board.streams import stream_through
from hexaid.files.copies import write_new, written_out
from hexaid.files.sources import open_source
from hexaid.geometry.hexes import Hexside
from tests.benchmarks.measures import Row
from tests.tables import tractable

SIDES = (70, 122, 224)


def large_scenario(side):
    """Tractable's smoke on a square board: a fifth of it rough, with hedges, roads and a stream."""
    chance, parts = Random(0), {k: p for k, p in tractable().parts.items() if k != "score"}
    layout = Layout(sheets=[Placement(sheet=blank_sheet("A", Shape(side, side), "a-x", "."))])
    board = layout.join(tractable().rules.terrain)
    hexes = list(board.terrain)
    layout = layout.with_symbols(
        {h: chance.choice("ffhbt") for h in hexes if chance.random() < 0.2}
    )
    hedges = {chance.choice(board.sides_of(h)) for h in chance.sample(hexes, len(hexes) // 20)}
    roads = {Hexside.between(h, h.towards("east")) for h in hexes if h.row % 20 == 5}
    stream = stream_through(board, dict.fromkeys(range(1, side + 1), side // 2))
    for feature, sides in (("hedge", hedges), ("road", roads), ("stream", stream)):
        layout = layout.with_sides(feature, frozenset(sides))
    return tractable().replace(map=layout, parts=parts)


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
