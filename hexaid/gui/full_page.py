"""A page in front of the game: its title and buttons, a line for notices, and columns of blocks."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from hexaid.app.blocks import Button
from hexaid.app.desktop import Callback
from hexaid.app.full_page import Column, FullPage
from hexaid.gui.focus import press_focused_button, tab_through
from hexaid.gui.guard import guarded
from hexaid.gui.panel.block_panel import BlockPanel
from hexaid.gui.panel.card_form import CardFormWidget
from hexaid.gui.widgets import Label, StyledBox, push_button


class FullPageView(StyledBox):
    def __init__(self, page: FullPage, paste: Callback, open_manual: Callback) -> None:
        super().__init__("panel")
        self.page, self._paste = page, paste
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.notice = Label(look="warning")
        self.columns = [ColumnView() for _ in page.columns()]
        whole, self._row = QVBoxLayout(self), QHBoxLayout()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self._bar(open_manual))
        whole.addLayout(self._row, stretch=1)
        whole.addWidget(self.notice)  # Below, so that nothing moves from under the mouse.
        for column in self.columns:
            self._row.addWidget(column)
        for key, act in {"Esc": page.back, "Ctrl+L": page.open_library}.items():
            QShortcut(QKeySequence(key), self, act)

    def display(self, notice: str) -> None:
        self.notice.setText(notice)
        self.notice.setVisible(bool(notice))
        for index, (view, column) in enumerate(zip(self.columns, self.page.columns(), strict=True)):
            self._row.setStretch(index, column.width)
            view.display(column)

    def take_keyboard(self, kind: type[QWidget]) -> None:
        """Give the keyboard to the first widget of a kind that is on show, or else keep it."""
        shown = (widget for widget in self.findChildren(kind) if widget.isVisibleTo(self))
        next(shown, self).setFocus()

    def start_typing(self) -> None:
        """Give the keyboard to the form that has just been opened."""
        self.take_keyboard(CardFormWidget)
        for column in self.columns[1:] if self.hasFocus() else ():
            column.rest.start_typing()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        return tab_through([*self.columns, self._top], is_forward)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif not press_focused_button(self, event):
            super().keyPressEvent(event)

    def _bar(self, open_manual: Callback) -> QWidget:
        self._top = StyledBox("bar")
        row = QHBoxLayout(self._top)
        row.setContentsMargins(16, 8, 16, 8)
        row.addWidget(Label(self.page.title, size=1.5, bold=True), stretch=1)
        usual = Button("Manual", open_manual), Button("Back (Esc)", self.page.back)
        for button in (*self.page.buttons(), *usual):
            row.addWidget(push_button(button.text, button.press))
        return self._top


class ColumnView(StyledBox):
    def __init__(self) -> None:
        super().__init__("column")
        self.top, self.rest = BlockPanel(), BlockPanel()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        stack = QVBoxLayout(self)
        stack.setContentsMargins(0, 0, 1, 0)
        stack.setSpacing(0)
        stack.addWidget(self.top)
        stack.addWidget(self.rest, stretch=1)

    def display(self, column: Column) -> None:
        self.top.setVisible(bool(column.top))
        self.top.display(column.top)
        self.top.fit_height()
        self.rest.display(column.blocks)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.top.fit_height()
