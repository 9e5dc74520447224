"""Speed and memory, each beside a reference measured in the same run.

Run `.venv/bin/python -m tests.benchmarks` from the top folder, or name some of the jobs after it.
It prints the table of docs/developers/figures.md, and exits 1 if a target is missed.
"""

import os
import sys
import tempfile
from importlib import import_module

from tests.benchmarks.measures import HEADING

JOBS = (
    "start",
    "rules",
    "window",
    "frames",
    "sharpening",
    "memory",
    "boards",
    "gestures",
    "tracing",
    "library",
)
"""Modules with `rows`."""


def main(names):
    if unknown := set(names) - set(JOBS):
        return f"no job is called {', '.join(sorted(unknown))}; choose from {', '.join(JOBS)}"
    print(HEADING)
    is_met = True
    for job in (job for job in JOBS if job in names or not names):
        for row in import_module(f"tests.benchmarks.{job}").rows():
            print(row, flush=True)
            is_met &= row.is_met
    return 0 if is_met else 1


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXAID_HOME"] = home
        sys.exit(main(sys.argv[1:]))
