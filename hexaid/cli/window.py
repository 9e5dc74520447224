"""`hexaid [SOURCE]`, which opens the window."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hexaid.cli.console import FAILED
from hexaid.cli.loading import importing
from hexaid.errors import InputError

if TYPE_CHECKING:
    from hexaid.files.saves import Opened


def run(arguments: Namespace) -> int:
    try:
        _run(arguments)
    except InputError:
        raise
    except Exception as error:
        if not _has_display():
            raise
        from hexaid.gui.start import report_failed_start

        report_failed_start(error)
        return FAILED
    return 0


def _run(arguments: Namespace) -> None:
    given = (value for name, value in vars(arguments).items() if name != "run")
    is_plain = arguments.seed is None and not any(given)
    opened, several = (None, None) if is_plain else _open(arguments)
    if not _has_display():
        raise InputError(
            "there is no display to open the window on; the commands in 'hexaid --help' need none."
        )
    with loading_qt():
        from hexaid.gui import start

        window = start.show_window()
        start.fill(window, opened, several)
    start.run_until_closed(window)


def _open(arguments: Namespace) -> tuple["Opened | None", str | None]:
    """Open the source before any window shows, or name one that needs the window to open it."""
    with importing():
        from hexaid.cli.position import apply_options, has_options
        from hexaid.dice.sources import fresh_seed
        from hexaid.files.sources import DEFAULT_SCENARIO, SeveralInZip, open_source
        from hexaid.files.turns import text_with_turn

    if arguments.source and text_with_turn(Path(arguments.source)):
        return None, arguments.source
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    try:
        opened = open_source(arguments.source or DEFAULT_SCENARIO, seed, arguments.scenario)
        apply_options(opened.history, arguments)
    except SeveralInZip:
        if has_options(arguments) or not _has_display():
            raise
        return None, arguments.source
    return opened, None


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


@contextmanager
def loading_qt() -> Iterator[None]:
    try:
        with importing():
            yield
    except ImportError as error:
        if ".so" not in str(error):
            raise
        raise InputError(
            f"Qt needs a system library ({error}); the README lists the packages to install"
        ) from None
