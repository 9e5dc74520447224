"""A sentence whose blanks open a list, or a box to type in."""

from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QActionGroup, QCursor, QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QMenu, QWidgetAction

from hexaid.app.blocks import Gap, Sentence
from hexaid.app.menus import plain
from hexaid.gui.guard import guarded

_TYPING_WIDTH, _WASH = 260, 34


class SentenceWidget(QLabel):
    block: Sentence

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.linkActivated.connect(lambda at: self.open_gap(int(at)))

    def display(self, block: Sentence) -> None:
        palette = self.palette()
        ink, wash = palette.highlight().color(), palette.highlight().color()
        wash.setAlpha(_WASH)
        quiet = f"color: {palette.placeholderText().color().name()}"
        loud = f"color: {ink.name()}; background: {wash.name(wash.NameFormat.HexArgb)}"

        def marked_up(at: int, piece: str | Gap) -> str:
            if isinstance(piece, str):
                return escape(piece)
            is_tool, text = piece.kind == "tool", escape(piece.text)
            look = f"text-decoration: none; font-weight: 600; {quiet if is_tool else loud}"
            padding = "&nbsp;" * (is_tool and len(piece.text) == 1)
            return f'<a href="{at}" style="{look}">{padding}{text}{padding}</a>'

        text = "".join(marked_up(at, piece) for at, piece in enumerate(block.pieces))
        self.setText(f'<p style="line-height: 125%; {quiet * block.is_quiet}">{text}</p>')
        self.setAccessibleName(
            "".join(p if isinstance(p, str) else f"[{p.text}]" for p in block.pieces)
        )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "block"):
            self.display(self.block)

    @guarded
    def open_gap(self, at: int, place: QPoint | None = None) -> None:
        gap = self.block.pieces[at]
        assert isinstance(gap, Gap)
        if gap.kind == "hex":
            gap.fill("")
            return
        under = self.mapToGlobal(QPoint(0, self.height()))
        place = place or (QCursor.pos() + QPoint(-12, 12) if self.underMouse() else under)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        group = QActionGroup(menu)
        for value, text in gap.options:
            action = menu.addAction(plain(text), partial(self._choose, at, value, place))
            action.setCheckable(gap.kind != "tool")
            action.setChecked(value in gap.chosen)
            if gap.kind == "one":
                group.addAction(action)
        box = _Box(menu, gap) if gap.kind == "typed" else None
        menu.popup(place)
        if box:
            box.setFocus()

    def _choose(self, at: int, value: str, place: QPoint) -> None:
        """A list of ticks opens again, for as long as its blank is still there."""
        gap = self.block.pieces[at]
        assert isinstance(gap, Gap)
        gap.fill(value)
        now = next(iter(self.block.pieces[at:]), None)
        is_ticked = isinstance(now, Gap) and now.options == gap.options and now.chosen != gap.chosen
        if gap.kind == "several" and is_ticked and self.isVisible():
            self.open_gap(at, place)


class _Box(QLineEdit):
    """What is typed in it counts when its menu closes, by Enter or a click elsewhere."""

    def __init__(self, menu: QMenu, gap: Gap) -> None:
        super().__init__("".join(gap.chosen))
        self.setAccessibleName(gap.text)
        self.setMinimumWidth(_TYPING_WIDTH)
        self.selectAll()
        (holder := QWidgetAction(menu)).setDefaultWidget(self)
        menu.addAction(holder)
        self.returnPressed.connect(menu.close)
        menu.aboutToHide.connect(lambda: self.isModified() and gap.fill(self.text()))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setModified(False)
        super().keyPressEvent(event)
