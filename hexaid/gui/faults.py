"""What the player is shown of a fault in hexaid itself: a short message, and details to copy."""

import platform
import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QProcess, Qt, qVersion
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLabel, QVBoxLayout

from hexaid import __version__
from hexaid.bundle import own_command

if TYPE_CHECKING:
    from hexaid.app.session import Session

COPY = "Copy details"


def details(error: BaseException) -> str:
    """For pasting into a report, so it leaves out the name of the user's folder."""
    versions = f"hexaid {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
    trace = "".join(traceback.format_exception(error)).replace(str(Path.home()), "~")
    return f"{versions}, {platform.platform()}\n\n{trace}"


def _copy(text: str) -> None:
    QApplication.clipboard().setText(text)


def report_errors_to(session: "Session") -> None:
    """A command changes nothing until it completes, so the game outlives any exception."""

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        traceback.print_exception(kind, error, trace)
        text = f"Something went wrong in hexaid ({kind.__name__}). The game is kept."
        is_shown = session.notice and session.notice.text == text
        if not is_shown:  # Showing it may fail the same way.
            session.tell(text, (COPY, partial(_copy, details(error))))

    sys.excepthook = report


class FailedStart(QDialog):
    """It uses none of hexaid's own widgets, since they may be what failed."""

    def __init__(self, error: BaseException) -> None:
        super().__init__()
        self.setWindowTitle("hexaid")
        text = f"hexaid could not start ({type(error).__name__}). Your games are kept."
        message, buttons = QLabel(text), QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        message.setTextFormat(Qt.TextFormat.PlainText)
        role = QDialogButtonBox.ButtonRole.ActionRole
        buttons.addButton(COPY, role).clicked.connect(lambda: _copy(details(error)))
        buttons.addButton("Try a new game", role).clicked.connect(self._start_afresh)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addWidget(message)
        column.addWidget(buttons)

    def _start_afresh(self) -> None:
        """If the last game is the cause, every plain start would fail on it."""
        program, *words = own_command()
        QProcess.startDetached(program, [*words, "tractable"])
        self.accept()
