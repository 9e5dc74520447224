"""The commands that deal in files, and the window."""

import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hexaid.cli.position import apply_options, has_options, settled_position
from hexaid.errors import InputError
from hexaid.files.archives import zipped
from hexaid.files.copies import write_new
from hexaid.files.disk import write_atomically
from hexaid.files.saves import write_save
from hexaid.files.sources import DEFAULT_SCENARIO, check_source, open_source, source_files


def check(arguments: Namespace) -> None:
    print(f"{arguments.file} is {check_source(arguments.file)}.")


def save(arguments: Namespace) -> None:
    history, report = settled_position(arguments)
    write_save(Path(arguments.output), history)
    print(f"Wrote {arguments.output}.", *report, sep="\n")


def copy(arguments: Namespace) -> None:
    folder = Path(arguments.folder)
    print(write_new(folder, source_files(arguments.source)))


def share(arguments: Namespace) -> None:
    write_atomically(Path(arguments.output), zipped(source_files(arguments.source)))
    print(f"Wrote {arguments.output}.")


def window(arguments: Namespace) -> None:
    opened = None
    if arguments.source or has_options(arguments) or arguments.seed is not None:
        seed = secrets.randbits(48) if arguments.seed is None else arguments.seed
        opened = open_source(arguments.source or DEFAULT_SCENARIO, seed, arguments.scenario)
        apply_options(opened.history, arguments)
    if not _has_display():
        raise InputError(
            "there is no display to open the window on; the commands in 'hexaid --help' need none."
        )
    with loading_qt():
        from hexaid.gui.app import run
    run(opened)


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


@contextmanager
def loading_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if ".so" not in str(error):
            raise
        raise InputError(
            f"Qt needs a system library ({error}); the README lists the packages to install"
        ) from None
