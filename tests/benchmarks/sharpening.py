"""The wait for a sharp map after a zoom, beside the same wait in the first release."""

import subprocess
import sys

from tests.benchmarks.measures import TOP, Row, first_release

PROGRAM = """
import os
from tests.benchmarks.frames import *

application()
table, waits = Table(position(density=DICE), 1.6), []
for _ in range(5):
    table.zoom()
    waits.append(milliseconds(table.player.wait_for, lambda: table.map.is_sharp))
print(median(waits), flush=True)
os._exit(0)
"""
"""Each version runs this with its own benchmarks' helpers."""


def rows():
    with first_release() as folder:
        ours, theirs = wait_in(TOP), wait_in(folder)
    yield Row("The wait for a sharp map after a zoom", "The first release", ours, theirs, 0.25)


def wait_in(folder):
    return float(subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=folder))
