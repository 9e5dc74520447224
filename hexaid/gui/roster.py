"""Both sides' counters, with who has yet to act."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextDocument,
)
from PySide6.QtWidgets import QScrollArea, QWidget

from hexaid.app.counters import counter_face
from hexaid.draw.counters import SIDE, PlacedCounter, paint_whole
from hexaid.game import permissions, questions
from hexaid.game.state import View
from hexaid.game.words import unit_words
from hexaid.gui.appearance import scaled_font
from hexaid.gui.focus import ENTER, bring_into_view
from hexaid.gui.guard import guarded
from hexaid.model.forces import REFEREE

_EDGE, _COUNTER = 12, QSizeF(SIDE, SIDE)
_PITCH = QPointF(SIDE + 11, SIDE + 7)


class Roster(QWidget):
    picked = Signal(str)
    entered = Signal()
    """The pick was made with the keys."""
    dragged = Signal(QPoint)
    dropped = Signal()

    def __init__(self, view: View) -> None:
        super().__init__()
        self.setAccessibleName("Roster")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._cursor = 0
        """The place among the counters that the arrow keys have reached."""
        self.boxes: dict[str, QRectF] = {}
        self.headings: dict[str, tuple[QRectF, str]] = {}
        self.waiting: list[str] = []
        self._view = view
        self._selected: str | None = None
        self._held: tuple[str, QPointF] | None = None
        self._is_dragging = False

    def display(self, view: View, selected: str | None) -> None:
        if view is not self._view or not self.boxes:
            self._view, self.waiting = view, permissions.yet_to_act(view)
            self._lay_out()
        elif selected == self._selected:
            return
        self._selected = selected
        self.update()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().window())
            for side, (box, note) in self.headings.items():
                painter.setPen(self.palette().text().color())
                painter.setFont(scaled_font(1, bold=True))
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignVCenter, self._view.scenario.sides[side].name
                )
                painter.setFont(scaled_font(0.85))
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, note
                )
            for unit_id, box in self.boxes.items():
                self._paint_unit(painter, unit_id, box)
            if self.hasFocus() and self._cursor < len(self.boxes):
                box = list(self.boxes.values())[self._cursor]
                painter.setPen(QPen(self.palette().text(), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), 5, 5)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        units, across = list(self.boxes), self._across
        keys = Qt.Key
        steps = {keys.Key_Left: -1, keys.Key_Right: 1, keys.Key_Up: -across, keys.Key_Down: across}
        step = steps.get(keys(event.key()))
        if not (units and (step or event.key() in (*ENTER, keys.Key_Space))):
            super().keyPressEvent(event)
            return
        self._cursor = min(max(self._cursor + (step or 0), 0), len(units) - 1)
        box = self.boxes[units[self._cursor]].toRect()
        bring_into_view(self, box.center().y(), box.height())
        self.update()
        if not step:
            self.picked.emit(units[self._cursor])
            self.entered.emit()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held, self._is_dragging = None, False
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if unit_id := self._unit_at(event.position()):
            self._held = unit_id, event.position()
            self.picked.emit(unit_id)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        unit_id = self._unit_at(event.position())
        self.setToolTip(self._tip(unit_id) if unit_id else "")
        if self._held:
            self._is_dragging |= (event.position() - self._held[1]).manhattanLength() > 8
            if self._is_dragging:
                self.dragged.emit(event.globalPosition().toPoint())

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragging, self._held, self._is_dragging = self._is_dragging, None, False
        if was_dragging:
            self.dropped.emit()

    def _tip(self, unit_id: str) -> str:
        tip = QTextDocument()  # Escapes the names, since a tooltip may be read as markup.
        tip.setPlainText(
            f"{self._view.field.name(unit_id)}\n{unit_words.status(self._view, unit_id)}"
        )
        return tip.toHtml()

    def _paint_unit(self, painter: QPainter, unit_id: str, box: QRectF) -> None:
        unit, view = self._view.units[unit_id], self._view
        may_get_off = unit.aboard and not unit.this_phase and view.mode == "play"
        is_done = unit.side == view.acting_side and unit_id not in self.waiting and not may_get_off
        is_absent = is_done and not unit.hex  # Its time is still to come.
        is_done = is_done and not is_absent
        if not view.table.has_unit_rules and view.mode != "set-up":  # Nobody's turn is kept.
            is_done, is_absent = False, not unit.hex and unit_id not in self.waiting
        face = counter_face(view, unit_id, is_done)._replace(facing=None)
        painter.setOpacity(0.5 if is_absent else 1)
        paint_whole(
            painter, PlacedCounter(box, face), "pick" if unit_id == self._selected else None
        )
        painter.setOpacity(1)

    @property
    def _across(self) -> int:
        return max(1, int((self.width() - _EDGE) // _PITCH.x()))

    def _lay_out(self) -> None:
        pitch, across = _PITCH, self._across
        self.boxes, self.headings, y = {}, {}, 4.0
        for side, note in self._notes():
            heading = QRectF(_EDGE, y, self.width() - 2 * _EDGE, self.fontMetrics().height() + 8)
            self.headings[side] = heading, note
            own = [k for k, unit in self._view.units.items() if unit.side == side]
            for index, unit_id in enumerate(own):
                x, row = _EDGE + index % across * pitch.x(), index // across
                self.boxes[unit_id] = QRectF(
                    QPointF(x, heading.bottom() + row * pitch.y()), _COUNTER
                )
            y = heading.bottom() + -(-len(own) // across) * pitch.y()
        self.setMinimumHeight(round(y) + 3)

    def _notes(self) -> Iterator[tuple[str, str]]:
        view = self._view
        for side in view.scenario.sides:
            force = f"{cost} points" if (cost := questions.points(view, side)) else ""
            if view.scenario.sides[side].hides != "no" and view.side not in (side, REFEREE):
                force = "as far as is known"
            yield side, force

    def _unit_at(self, point: QPointF) -> str | None:
        return next((k for k, box in self.boxes.items() if box.contains(point)), None)


def scrolling(roster: Roster) -> QScrollArea:
    pane = QScrollArea(widgetResizable=True)
    pane.setWidget(roster)
    pane.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return pane
