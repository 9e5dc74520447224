"""Starting the window."""

import signal
import traceback
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from hexaid.bundle import bundled
from hexaid.gui.faults import FailedStart, report_errors_to
from hexaid.gui.window import Window

if TYPE_CHECKING:
    from hexaid.files.saves import Opened


_MOST_WAIT_MS = 100
"""For the desktop to show the empty window. A slower one shows it when it is full."""


def show_window() -> Window:
    """Put an empty window on the screen."""
    app = QApplication(["hexaid"])
    app.setWindowIcon(QIcon(str(bundled("resources") / "icon.svg")))
    window = Window()
    # Every action is already saved, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    room = app.primaryScreen().availableGeometry().size()
    if room.width() <= window.width() or room.height() <= window.height():
        window.resize(room)
        window.showMaximized()
    else:
        window.show()
    window.activateWindow()
    patience = QDeadlineTimer(_MOST_WAIT_MS)
    while not (window.windowHandle().isExposed() or patience.hasExpired()):
        app.processEvents()
    return window


def fill(window: Window, opened: "Opened | None", then_open: str | None) -> None:
    """Put a game in the window: this one, or else the last one, or else the start page.

    `then_open` is a source that the window must ask about.
    """
    from hexaid.files.autosaves import autosaves

    is_first_start = not (opened or then_open or autosaves())
    contents = window.fill(opened)
    report_errors_to(contents.session)
    if is_first_start:
        contents.open_start_screen()
    if then_open:
        contents.app.files.open(then_open)


def run_until_closed(window: Window) -> None:
    if window.isVisible():  # It may have been closed while it was empty.
        QApplication.exec()


def report_failed_start(error: Exception) -> None:
    """From a menu there is no terminal to print it in."""
    traceback.print_exception(error)
    if not QApplication.instance():
        QApplication(["hexaid"])
    for widget in QApplication.topLevelWidgets():
        widget.hide()
    FailedStart(error).exec()
