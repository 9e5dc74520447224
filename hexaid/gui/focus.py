"""Where Tab goes, and showing where it has gone.

Panels reuse their widgets, so Qt's own order, which is that of their making, would be a jumble.
"""

from collections.abc import Iterator, Sequence
from functools import cmp_to_key

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLineEdit,
    QScrollArea,
    QTextEdit,
    QWidget,
)

from hexaid.gui.guard import guarded

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_RING_PIXELS = 2


def tab_through(regions: Sequence[QWidget], is_forward: bool) -> bool:
    """The regions in this order, and each as it is read. False if nothing takes the keyboard."""
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    if not (stops := [stop for region in regions for stop in _stops(region)]):
        return False
    now = regions[0].window().focusWidget()
    if now not in stops:
        stops[0].setFocus()
        return True
    stop = stops[(stops.index(now) + (1 if is_forward else -1)) % len(stops)]
    stop.setFocus(Qt.FocusReason.TabFocusReason)
    bring_into_view(stop, stop.rect().center().y(), stop.height())
    if not (isinstance(stop, QLineEdit) or _has_ring(stop)):
        FocusRing(stop)
    return True


def bring_into_view(widget: QWidget, middle: int, height: int) -> None:
    """Scroll to a band of the widget."""
    pane = widget.parentWidget()
    while pane and not isinstance(pane, QScrollArea):
        pane = pane.parentWidget()
    if isinstance(pane, QScrollArea) and (body := pane.widget()) and body.isAncestorOf(widget):
        top = widget.mapTo(body, widget.rect().topLeft()).y()
        pane.ensureVisible(0, top + middle, 0, height // 2 + 8)


def press_focused_button(window: QWidget, event: QKeyEvent) -> bool:
    """Enter does what Space does. Left to Qt, it would press a dialog's default button instead."""
    button = window.focusWidget()
    if event.key() not in ENTER or not isinstance(button, QAbstractButton):
        return False
    if not event.isAutoRepeat():
        button.click()
    return True


class FocusRing(QWidget):
    """Lies over a widget until that loses the keyboard or is clicked."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(over.size())
        over.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        elif event.type() == QEvent.Type.MouseButtonPress or (
            event.type() == QEvent.Type.FocusOut and self.window().focusWidget() is not watched
        ):
            self.hide()
            self.deleteLater()
        return False

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        """Two lines, so that one of them shows on any colour."""
        if self.window().focusWidget() is not self.parent():
            return  # It went while a dialog was open, and no event said so.
        palette = QApplication.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, ink in enumerate((palette.text(), palette.base())):
                inset = _RING_PIXELS * (index + 0.5) - index / 2
                painter.setPen(QPen(ink, _RING_PIXELS - index))
                box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(box, 6 - inset, 6 - inset)


def _has_ring(widget: QWidget) -> bool:
    return any(isinstance(child, FocusRing) and child.isVisible() for child in widget.children())


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    is_pane = isinstance(widget, QScrollArea | QTextEdit)
    policy = widget.focusPolicy().value
    takes_tab = policy & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
    if takes_tab and not is_pane:
        yield widget
    children = (c for c in widget.children() if isinstance(c, QWidget) and not c.isWindow())
    for child in sorted((c for c in children if c.isVisible()), key=cmp_to_key(_as_read)):
        yield from _stops(child)
    if takes_tab and is_pane and (widget.hasFocus() or _can_scroll(widget)):
        yield widget


def _can_scroll(pane: QWidget) -> bool:
    return isinstance(pane, QAbstractScrollArea) and pane.verticalScrollBar().maximum() > 0


def _as_read(one: QWidget, other: QWidget) -> int:
    a, b = one.geometry(), other.geometry()
    is_same_line = a.top() <= b.bottom() and b.top() <= a.bottom()
    return a.left() - b.left() if is_same_line else a.top() - b.top()
