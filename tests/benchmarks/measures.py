"""How the benchmarks time things, and what they report."""

import os
import resource
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import unpack_archive
from time import perf_counter, process_time
from typing import NamedTuple

TOP, RELEASE = Path(__file__).parents[2], "d33ce77"


class Row(NamedTuple):
    work: str
    reference: str
    ours: float
    theirs: float
    target: float
    """The highest ratio that will do."""
    unit: str = "ms"
    note: str = ""

    @property
    def is_met(self):
        return self.ours / self.theirs <= self.target

    def __str__(self):
        """A row of the table in docs/developers/figures.md."""
        cells = (
            self.work,
            f"{figure(self.ours)} {self.unit}" + (f" ({self.note})" if self.note else ""),
            f"{self.reference}: {figure(self.theirs)} {self.unit}",
            f"{self.ours / self.theirs:.2f}",
            f"{self.target:g}" + ("" if self.is_met else ", **missed**"),
        )
        return f"| {' | '.join(cells)} |"


HEADING = "| Work | Measured | Reference | Ratio | Target, at most |\n|---|---|---|---|---|"


def figure(number):
    return f"{number:,.0f}" if number >= 20 or isinstance(number, int) else f"{number:.1f}"


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def side_by_side(ours, theirs, rounds=7):
    """Each is a function and its cases. Gives the mean µs of a case, in the best round of each.

    The first round fills the tables, as play soon does. No answer is kept.
    """

    def microseconds(work, cases):
        start = process_time()
        for case in cases:
            work(case)
        return (process_time() - start) * 1e6 / len(cases)

    times = [(microseconds(*ours), microseconds(*theirs)) for _ in range(1 + rounds)]
    return [min(column[1:]) for column in zip(*times, strict=True)]


def peak_megabytes():
    """Linux hands a parent's `ru_maxrss` down to its child, so its own figure is asked first."""
    with suppress(OSError):
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024 * 1024 if sys.platform == "darwin" else 1024)


def megabytes_now():
    """The resident size."""
    try:
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20
    except OSError:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


@contextmanager
def first_release():
    """A folder that holds it, from git."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=TOP, check=True)
        unpack_archive(archive, folder)
        yield folder
