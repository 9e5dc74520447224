"""The log, with its dice drawn as dice."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from hexaid.gui.blocks import Row
from hexaid.gui.painted import lay_out_row
from hexaid.model.log import Entry

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_PADDING = 12
_EMPTY = (Row("Log", ""), Row("", "Every roll will be listed here."))


class LogPanel(QListView):
    def __init__(self) -> None:
        super().__init__()
        self._lines = _Lines()
        self.setModel(self._lines)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Log")
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalScrollBar().rangeChanged.connect(self.scrollToBottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            with QPainter(self.viewport()) as painter:
                y = 8.0
                for row in _EMPTY:
                    box = QRectF(_PADDING, y, self.width() - 2 * _PADDING, 0)
                    y += lay_out_row(self, painter, box, row, 0)

    @property
    def entries(self) -> list[Entry]:
        return self._lines.entries

    def display(self, entries: list[Entry]) -> None:
        self._lines.beginResetModel()
        self._lines.entries = entries
        self._lines.endResetModel()
        self.scrollToBottom()


def _text(entry: Entry) -> str:
    return f"{entry.text} (Real)" if entry.real else entry.text


class _Lines(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        entry = self.entries[index.row()]
        return " ".join((_text(entry), *map(str, entry.dice)))


class _Delegate(QStyledItemDelegate):
    def __init__(self, panel: LogPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._lay_out(painter, self._panel.visualRect(index).top(), index.row())
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(self._lay_out(None, 0, index.row())))

    def _lay_out(self, painter: QPainter | None, top: float, number: int) -> float:
        """An entry, under a heading if it is the first of its turn."""
        panel, entries = self._panel, self._panel.entries
        entry = entries[number]
        rows = [Row("", _text(entry), entry.dice)]
        if number == 0 or entries[number - 1].turn != entry.turn:
            rows.insert(0, Row(f"Turn {entry.turn}", ""))
        # Room for the scroll bar is always left, so that its coming does not reflow the text.
        width = panel.width() - _PADDING - panel.verticalScrollBar().sizeHint().width() - 2
        y = top + (8 if len(rows) > 1 else 0)
        for row in rows:
            y += lay_out_row(panel, painter, QRectF(_PADDING, y, width, 0), row, 0)
        return y - top
