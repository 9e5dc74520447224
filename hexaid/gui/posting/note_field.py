"""The field in which a note is typed. It floats on the preview, beside the note's place."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from hexaid.gui.fields import TextField
from hexaid.gui.guard import guarded
from hexaid.gui.posting.preview import Preview
from hexaid.model.sketches import MOST_LETTERS

_WIDTH_IN_LETTERS, _GAP = 36, 10


class NoteField(TextField):
    def __init__(self, preview: Preview, write: Callable[[QPointF, str], None]) -> None:
        super().__init__(self._take)
        self._preview, self._write = preview, write
        self.setParent(preview)
        self.setAccessibleName("The note")
        self.setPlaceholderText("The note, then Enter")
        self.setMaxLength(MOST_LETTERS)
        self.editingFinished.connect(self.put_away)  # Also when nothing was typed.
        self.hide()

    def open_at(self, spot: QPointF) -> None:
        """`spot` is in the drawing's units."""
        preview, pixel = self._preview, self._preview.to_pixels.map(spot).toPoint()
        width = min(self.fontMetrics().averageCharWidth() * _WIDTH_IN_LETTERS, preview.width())
        height = self.sizeHint().height()
        left = max(0, min(pixel.x() - width // 2, preview.width() - width))
        above = pixel.y() - _GAP - height
        self.setGeometry(left, above if above >= 0 else pixel.y() + _GAP, width, height)
        preview.mark = spot
        preview.update()
        self.setText("")
        self.show()
        self.setFocus()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The preview beneath would take Enter as the start of another note."""
        super().keyPressEvent(event)
        event.setAccepted(event.key() != Qt.Key.Key_Escape)

    def put_away(self) -> None:
        """Whatever is typed and not yet taken is dropped."""
        self._preview.mark = None
        self._preview.update()
        if self.hasFocus():
            self._preview.setFocus()
        self.hide()

    def _take(self, text: str) -> None:
        spot = self._preview.mark
        self.put_away()
        if spot is not None and text.strip():
            self._write(spot, text.strip())
