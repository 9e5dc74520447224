"""The start page: three ways in, and a picture of each scenario and recent game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QBrush,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QShortcut,
    QTransform,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hexaid.app.application import Application
from hexaid.app.seats import seat_for
from hexaid.app.settings import Settings
from hexaid.app.ways_in import Offer, Way, game_offers, other_ways, scenario_offers, ways_in
from hexaid.draw.picture import thumbnail
from hexaid.gui.appearance import scaled_font, window_colour
from hexaid.gui.focus import press_focused_button, tab_through
from hexaid.gui.guard import guarded
from hexaid.gui.icons import paint_icon
from hexaid.gui.panel.painted import paint_plate
from hexaid.gui.widgets import Label, StyledBox, push_button

_PICTURE, _ACROSS, _GAP = QSize(146, 93), 7, 8
_WIDTH = _ACROSS * (_PICTURE.width() + 12 + _GAP) - _GAP
Act = Callable[[], object]


class StartScreen(QScrollArea):
    def __init__(self, app: Application, leave: Act) -> None:
        super().__init__(widgetResizable=True)
        self._leave, self.tiles = leave, list[OfferTile]()
        column = QVBoxLayout(sheet := QWidget())
        sheet.setMaximumWidth(_WIDTH)
        column.setContentsMargins(0, 14, 0, 14)
        column.setSpacing(_GAP)
        column.addStretch(1)
        column.addLayout(self._heading(app))
        column.addLayout(ways := QHBoxLayout())
        for way in ways_in(app):
            ways.addWidget(self._way(way), stretch=1)
        self._add_shelf(column, "Start a scenario", scenario_offers(app))
        self._add_shelf(column, "Recent games", game_offers(app))
        column.addStretch(2)
        QHBoxLayout(body := StyledBox("panel")).addWidget(sheet)
        self.setWidget(body)
        for keys, act in (
            ("Esc", leave),
            ("Ctrl+O", self._for(app.files.browse)),
            ("Ctrl+G", self._for(app.open_standard_game)),
            ("Ctrl+L", self._for(app.open_library)),
        ):
            QShortcut(QKeySequence(keys), self, act)
        # Each picture is made between events, so that the page is there at once.
        self._waiting, self._timer = iter(self.tiles), QTimer(self)
        self._timer.timeout.connect(self._describe_next)
        self._timer.start()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        return tab_through([self], is_forward)

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            super().keyPressEvent(event)

    def _for(self, act: Act) -> Act:
        def leave_for() -> None:
            self._timer.stop()
            self._leave()
            act()

        return leave_for

    def _heading(self, app: Application) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(Label("hexaid", size=2.2, bold=True))
        row.addStretch(1)
        links = {button.text: self._for(button.press) for button in other_ways(app)}
        links["Manual"] = partial(app.window.open_manual, "start")
        links["To the map (Esc)"] = self._for(lambda: None)
        for text, press in links.items():
            row.addWidget(link := push_button(text, press))
            link.setProperty("link", True)
        return row

    def _way(self, way: Way) -> QWidget:
        column, title, row = QVBoxLayout(card := StyledBox("card")), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(16, 12, 16, 14)
        title.addWidget(_Icon(way.icon))
        title.addWidget(Label(way.title, size=1.5, bold=True), stretch=1)
        for button in way.buttons:
            row.addWidget(made := push_button(button.text, self._for(button.press), button.primary))
            if button.primary:
                self.setFocusProxy(made)
        column.addLayout(title)
        column.addWidget(Label(way.text, "quiet"), stretch=1)
        column.addLayout(row)
        return card

    def _add_shelf(self, column: QVBoxLayout, title: str, offers: Sequence[Offer]) -> None:
        if not offers:
            return
        column.addSpacing(4)
        column.addWidget(Label(title, size=1.15, bold=True))
        column.addLayout(grid := QGridLayout())
        grid.setColumnStretch(_ACROSS, 1)
        for index, offer in enumerate(offers):
            self.tiles.append(tile := OfferTile(offer))
            tile.clicked.connect(partial(_call, self._for(offer.open)))
            grid.addWidget(tile, *divmod(index, _ACROSS))

    def _describe_next(self) -> None:
        if tile := next(self._waiting, None):
            tile.describe()
        else:
            self._timer.stop()


class OfferTile(QAbstractButton):
    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self._offer, self.title, self.detail = offer, offer.name, ""
        self.picture: QImage | None = None
        self.setAccessibleName(offer.name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        lines = 3.9 if (line := self.fontMetrics().height()) < 19 else 4.9
        self.setFixedSize(_PICTURE + QSize(12, 18 + round(lines * line)))

    def describe(self) -> None:
        self.title, self.detail, view = self._offer.describe()
        self.setAccessibleName(f"{self.title}\n{self.detail}".strip())
        if view:
            turns = seat_for(Settings(), view.board, *_PICTURE.toTuple())
            self.picture = thumbnail(view.board, _PICTURE * 2, view, turns)
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(6, 6, *_PICTURE.toTuple())
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            if self.underMouse():
                paint_plate(painter, QRectF(self.rect()), "plain-back")
            paint_plate(painter, room, "button", 7)
            if self.picture:
                fit = QTransform().translate(room.left(), room.top()).scale(0.5, 0.5)
                (brush := QBrush(self.picture)).setTransform(fit)
                painter.setBrush(brush)
                painter.drawRoundedRect(room, 7, 7)
            self._write(painter, QRectF(8, room.bottom() + 5, room.width() - 4, self.height()))

    def _write(self, painter: QPainter, room: QRectF) -> None:
        """The title, on two lines if need be, and as much of the detail as then fits."""
        wrapped, line = Qt.TextFlag.TextWordWrap, self.fontMetrics().height()
        painter.setPen(window_colour("text"))
        painter.setFont(scaled_font(1, bold=True))
        most = int(room.width() * 1.7)
        title = painter.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideMiddle, most)
        height = min(painter.boundingRect(room, wrapped, title).height(), 2 * line)
        painter.drawText(QRectF(room.left(), room.top(), room.width(), height), wrapped, title)
        painter.setPen(window_colour("quiet"))
        painter.setFont(scaled_font(0.88))
        room.setTop(room.top() + height + 1)
        pitch = painter.fontMetrics().lineSpacing()
        room.setHeight((self.height() - room.top()) // pitch * pitch)
        painter.drawText(room, wrapped, self.detail)


class _Icon(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(30, 30)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, QRectF(self.rect()), self._name, window_colour("accent"))


def _call(act: Act, *_: object) -> None:
    act()
