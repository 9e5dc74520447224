"""Small widgets that the panels share."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from hexaid.gui.appearance import scaled_font
from hexaid.gui.focus import press_focused_button, tab_through
from hexaid.gui.guard import guarded


class Label(QLabel):
    """Always plain text, so that a name in a file cannot turn into markup."""

    def __init__(self, text: str = "", look: str = "plain", size: float = 1, bold: bool = False):
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.dress(look, size, bold)

    def dress(self, look: str, size: float = 1, bold: bool = False) -> None:
        self._size, self._bold = size, bold
        if look != self.property("look"):
            self.setProperty("look", look)
            restyle(self)
        self.setFont(scaled_font(size, bold))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.setFont(scaled_font(self._size, self._bold))


def restyle(widget: QWidget) -> None:
    """Apply the style sheet again, after a property that it tests has changed."""
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        QApplication.style().unpolish(widget)
        QApplication.style().polish(widget)


def plain(text: str) -> str:
    """Text for a button or a menu, where `&` would mark a shortcut."""
    return text.replace("&", "&&")


def push_button(text: str, press: Callable[[], object], primary: bool = False) -> QPushButton:
    button = QPushButton(plain(text))
    button.setProperty("primary", primary)
    button.setAutoDefault(False)
    button.setDefault(primary)
    # A click leaves the keyboard with the map.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: press())
    return button


def action_button(action: QAction, primary: bool = False) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setProperty("primary", primary)
    return button


def styled_box(name: str) -> QWidget:
    """A plain widget that the style sheet can give a background."""
    box = QWidget()
    box.setObjectName(name)
    box.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    return box


def main_window() -> QWidget | None:
    """The one that a dialog belongs to."""
    shown = (
        w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow) and w.isVisible()
    )
    return max(shown, key=QWidget.isActiveWindow, default=None)


class Dialog(QDialog):
    """Shown with `open`, over the main window; `share` is how much of that it covers."""

    def __init__(self, title: str, share: float = 0) -> None:
        super().__init__(parent := main_window())
        self.setWindowTitle(f"{title} - hexaid")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if parent and share:
            self.resize(parent.size() * share)

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        return tab_through([self], is_forward)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            super().keyPressEvent(event)


def ask(question: str, detail: str, answers: Mapping[str, Callable[[], object]]) -> None:
    """The first answer is the safe one. Cancel is always offered."""
    dialog, row = Dialog("Before you go on"), QHBoxLayout()

    def answer(act: Callable[[], object]) -> None:
        dialog.accept()
        act()

    row.addStretch(1)
    for index, (text, act) in enumerate(answers.items()):
        row.addWidget(push_button(text, partial(answer, act), primary=index == 0))
    row.addWidget(push_button("Cancel", dialog.reject))
    column = QVBoxLayout(dialog)
    column.addWidget(Label(question, bold=True))
    column.addWidget(Label(detail))
    column.addLayout(row)
    dialog.setMinimumWidth(480)
    dialog.open()
