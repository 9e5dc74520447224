"""What the benchmarks of the window share."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication


def application():
    return QApplication.instance() or QApplication(["benchmarks"])


def discard(*players):
    for player in players:
        player.window.close()
        player.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class PaintCounter(QObject):
    def __init__(self, widget):
        super().__init__()
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def after(self, act, *arguments):
        """Act, and return once the widget has been painted."""
        before = self.count
        act(*arguments)
        end = monotonic() + 30
        while self.count == before:
            assert monotonic() < end, "nothing was painted"
            QApplication.processEvents()
