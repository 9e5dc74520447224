"""Starting the window."""

import signal
import sys
import traceback
from types import TracebackType

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from hexaid.files.folders import bundled
from hexaid.files.saves import Opened
from hexaid.gui.session import Session
from hexaid.gui.window import Window


def run(opened: Opened | None) -> None:
    """Show the window until it is closed: on this game, or else on the last one."""
    app = QApplication(["hexaid"])
    app.setWindowIcon(QIcon(str(bundled("resources") / "icon.svg")))
    session = Session(opened)
    window = Window(session)

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        traceback.print_exception(kind, error, trace)
        session.tell(
            f"Something went wrong in hexaid ({kind.__name__}: {error}). The game is kept."
        )

    sys.excepthook = report
    # Every action is already saved, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    room = app.primaryScreen().availableGeometry().size()
    if room.width() <= window.width() or room.height() <= window.height():
        window.resize(room)
        window.showMaximized()
    else:
        window.show()
    window.activateWindow()
    app.exec()
