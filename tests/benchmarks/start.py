"""From starting a process until its window has the map on the screen."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from tests.benchmarks.measures import Row

ROUNDS = 7
BARE = "A bare window with an empty QGraphicsView"


def rows():
    with tempfile.TemporaryDirectory() as folder:
        # The first round compiles the modules, as a program's first start does.
        settings = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        programs = ("hexaid", "bare", "libraries")
        rounds = [[start(name, settings) for name in programs] for _ in range(1 + ROUNDS)]
    ours, bare, libraries = (min(times[1:]) for times in zip(*rounds, strict=True))
    note = f"the bare window with the libraries loaded takes {libraries:,.0f} ms"
    yield Row("Start to the painted Tractable map", BARE, ours, bare, 2, note=note)


def start(program, settings):
    """In milliseconds."""
    words = [sys.executable, str(Path(__file__).with_name("first_paint.py")), program]
    environment = os.environ | settings | {"PYTHONPATH": str(Path(__file__).parents[2])}
    began = perf_counter()
    with subprocess.Popen(words, env=environment, stdout=subprocess.PIPE) as process:
        said, took = process.stdout.readline(), perf_counter() - began
    assert said == b"painted\n"
    return took * 1000
