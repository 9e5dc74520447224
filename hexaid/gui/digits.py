"""The top row of keys as digits, on keyboards such as the French, where those need Shift."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

_TOP_ROWS = {"win32": range(2, 12), "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)}
_X11_TOP_ROW = range(10, 20)
"""The codes of the keys from 1 to 0, which go by their places and not by what is printed."""


def digit_of(event: QKeyEvent) -> int | None:
    if event.text().isdecimal():
        return int(event.text())
    row = _TOP_ROWS.get(sys.platform, _X11_TOP_ROW)
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    is_plain = event.modifiers() == Qt.KeyboardModifier.NoModifier
    return (row.index(code) + 1) % 10 if is_plain and code in row else None


class UnshiftedDigits(QObject):
    """A die takes one key, even where that key would type `-` and so zoom out."""

    def __init__(self, window: QWidget, enter: Callable[[int], object]) -> None:
        super().__init__(window)
        self._enter = enter
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.text().isdecimal():
            return False
        if (digit := digit_of(event)) is None or isinstance(QApplication.focusWidget(), QLineEdit):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._enter(digit)
        return True
