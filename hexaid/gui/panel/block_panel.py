"""Showing a list of blocks. Widgets are reused, so a hover costs little and keeps the focus."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from hexaid.app import blocks
from hexaid.app.blocks import Block
from hexaid.gui.map_motion import MILLISECONDS
from hexaid.gui.panel.card_form import CardFormWidget, SearchWidget
from hexaid.gui.panel.cards import MatchupWidget, UnitCardWidget
from hexaid.gui.panel.controls import (
    ButtonsWidget,
    ChoiceWidget,
    FacesWidget,
    TextWidget,
    ToggleWidget,
)
from hexaid.gui.panel.forms import FormWidget, PaletteWidget, SliderWidget, TicksWidget
from hexaid.gui.panel.listings import BarsWidget, RowsWidget
from hexaid.gui.panel.notes import NoteWidget, TableWidget
from hexaid.gui.panel.painted import LegendWidget, Painted
from hexaid.gui.panel.pictures import ChartWidget, MapPictureWidget
from hexaid.gui.panel.sentences import SentenceWidget
from hexaid.gui.panel.verdicts import DiceRowWidget, VerdictWidget
from hexaid.gui.widgets import Label, StyledBox


class BlockPanel(QScrollArea):
    moved_on = Signal()
    """What had the keyboard is now something else, which a second Enter must not press."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[Any] = []
        self._pool: dict[object, list[Any]] = defaultdict(list)
        self.setWidget(body := StyledBox("blocks"))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._column = QVBoxLayout(body)
        self._column.setContentsMargins(16, 12, 16, 10)
        self._column.setSpacing(9)
        self._column.addStretch(1)
        self._magnified = 1.0
        self._tumbling = QVariantAnimation(
            self, startValue=1.0, endValue=0.0, duration=MILLISECONDS
        )
        self._tumbling.valueChanged.connect(self._show_tumble)

    def display(self, wanted: Sequence[Block]) -> None:
        focused = self.window().focusWidget()
        was_saying = _saying(focused) if focused and self.isAncestorOf(focused) else None
        free = {kind: iter(list(widgets)) for kind, widgets in self._pool.items()}
        widgets = [next(free.get(_sort(b), iter(())), None) or self._make(b) for b in wanted]
        for widget, block in zip(widgets, wanted, strict=True):
            is_changed = getattr(widget, "block", None) != block
            widget.block = block  # An equal block may still bring new callbacks.
            if is_changed:
                widget.display(block)
        if widgets != self._shown:
            self._arrange(widgets)
        if focused and was_saying not in (None, _saying(focused)):
            self.moved_on.emit()

    def magnify(self, factor: float) -> None:
        """Show the answer's words and dice this much larger, from the next `display` on."""
        if factor != self._magnified:
            self._magnified = factor
            for widget in (widget for widgets in self._pool.values() for widget in widgets):
                widget.magnified = factor
                widget.display(widget.block)
                widget.updateGeometry()

    def tumble(self) -> None:
        """Have the dice that were just thrown come to rest."""
        self._tumbling.stop()
        self._tumbling.start()

    def fit_height(self) -> None:
        """Be as high as what is shown, with no scrolling."""
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self._column.totalHeightForWidth(self.width()) + 1)

    def open_choice(self) -> None:
        """Drop down the first list on show."""
        for widget in [w for w in self._shown if isinstance(w, ChoiceWidget)][:1]:
            widget.showPopup()

    def start_typing(self) -> None:
        """Give the keyboard to the first form on show."""
        for widget in [w for w in self._shown if isinstance(w, FormWidget)][:1]:
            widget.take_keyboard()

    def text(self) -> str:
        """All that is shown, as words."""
        return "\n".join(
            w.text() if isinstance(w, Label) else w.accessibleName() for w in self._shown
        )

    def _make(self, block: Block) -> Any:
        widget: Any = _WIDGETS[type(block)]()
        widget.magnified = self._magnified
        self._pool[_sort(block)].append(widget)
        return widget

    def _show_tumble(self, share: float) -> None:
        for widget in (widget for widgets in self._pool.values() for widget in widgets):
            if isinstance(widget, Painted):
                widget.tumble = share
                widget.update()

    def _arrange(self, widgets: list[Any]) -> None:
        for widget in self._shown:
            self._column.removeWidget(widget)
            if widget not in widgets:
                widget.hide()
        for index, widget in enumerate(widgets):
            self._column.insertWidget(index, widget)
            widget.show()
        self._shown = widgets


def _saying(widget: QWidget) -> str | None:
    if isinstance(widget, RowsWidget):
        return widget.accessibleName()
    return (
        (widget.accessibleName() or widget.text()) if isinstance(widget, QAbstractButton) else None
    )


def _sort(block: Block) -> object:
    """Blocks of one sort can share a widget. A label keeps the padding of its first look."""
    if isinstance(block, blocks.Buttons):
        return blocks.Buttons, any(button.is_link for button in block.buttons)
    if isinstance(block, blocks.Note):
        return blocks.Note, block.is_urgent
    return block.look if isinstance(block, blocks.Text) else type(block)


_WIDGETS: dict[type[Block], Callable[[], QWidget]] = {
    blocks.Text: TextWidget,
    blocks.Verdict: VerdictWidget,
    blocks.DiceRow: DiceRowWidget,
    blocks.Matchup: MatchupWidget,
    blocks.UnitCard: UnitCardWidget,
    blocks.Rows: RowsWidget,
    blocks.Note: NoteWidget,
    blocks.Table: TableWidget,
    blocks.Bars: BarsWidget,
    blocks.Legend: LegendWidget,
    blocks.Buttons: ButtonsWidget,
    blocks.Faces: FacesWidget,
    blocks.Chooser: ChoiceWidget,
    blocks.Toggle: ToggleWidget,
    blocks.Form: FormWidget,
    blocks.Palette: PaletteWidget,
    blocks.Ticks: TicksWidget,
    blocks.Slider: SliderWidget,
    blocks.Sentence: SentenceWidget,
    blocks.Search: SearchWidget,
    blocks.CardForm: CardFormWidget,
    blocks.Chart: ChartWidget,
    blocks.MapPicture: MapPictureWidget,
}
