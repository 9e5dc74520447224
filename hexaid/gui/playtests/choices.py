"""The form that a playtest is planned on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from hexaid.app.game_files import OPENABLE
from hexaid.errors import InputError
from hexaid.files.playtests import bundled_original
from hexaid.files.sources import open_source
from hexaid.game.scenario import Scenario
from hexaid.game.state import State
from hexaid.game.words import sentence
from hexaid.gui.file_dialogs import documents_folder, open_dialog
from hexaid.gui.widgets import Label, push_button
from hexaid.playtest import variants
from hexaid.playtest.plan import Plan, Variant, require_playable, why_not
from hexaid.playtest.wording import PLAYER_NAMES

ORIGINAL = "The bundled scenario, unedited"

_MOST_GAMES = 10_000
"""The report is added up on the window's own thread, and more would make it stutter."""
_NAME = Qt.ItemDataRole.UserRole


class Choices(QWidget):
    def __init__(self, state: State, tell: Callable[[str], None]) -> None:
        super().__init__()
        self._state, self._tell = state, tell
        self._files: dict[str, Scenario] = {}
        self._paths: dict[str, str] = {}
        self._offered: dict[str, Variant] = {}
        self._options: list[str] = []
        self.games = QSpinBox(minimum=1, maximum=_MOST_GAMES, value=200, singleStep=100)
        self.seed = QSpinBox(minimum=0, maximum=999_999_999)
        self.origin, self.versus = QComboBox(), QListWidget()
        self.players = [QComboBox(), QComboBox()]
        self.search = QCheckBox("Search for the most even game")
        self._side_labels = [Label(), Label()]
        self._lay_out()
        self.origin.activated.connect(self._offer)

    def follow(self, state: State) -> None:
        """Offer what suits the game on the table, and keep the ticks that still apply."""
        self._state, chosen = state, self.origin.currentIndex()
        self.origin.clear()
        self.origin.addItem("The set-up")
        if not why_not(state) and variants.has_position(state):
            self.origin.addItem("My game's position")
        self.origin.setCurrentIndex(chosen if 0 < chosen < self.origin.count() else 0)
        sides = state.scenario.sides.values()
        for label, box, side in zip(self._side_labels, self.players, sides, strict=False):
            label.setText(
                label.fontMetrics().elidedText(side.name, Qt.TextElideMode.ElideRight, 110)
            )
            box.setAccessibleName(f"Who plays the {side.name}")
        self._offer()

    @property
    def is_search(self) -> bool:
        return self.search.isChecked() and bool(self._options)

    def start(self) -> State:
        """Raises `InputError` if the computer cannot play it."""
        if self.origin.currentIndex():
            return self._state
        require_playable(State.new(self._state.scenario, 0))
        return variants.afresh(self._state)

    def plan(self) -> Plan:
        for box in (self.games, self.seed):
            box.interpretText()
        start, kinds = self.start(), (box.currentData() for box in self.players)
        return Plan(
            (variants.base(start), *(self._offered[name] for name in self._ticked())),
            dict(zip(start.scenario.sides, kinds, strict=True)),
            self.games.value(),
            self.seed.value(),
        )

    def add_file(self, path: str) -> None:
        """Of a saved game, only the scenario is taken. Adding a file again reads it afresh."""
        name = Path(path).name
        if self._paths.setdefault(name, path) != path:
            name = "/".join(Path(path).parts[-2:])
        try:
            scenario = open_source(path, 0).history.state.scenario
            Plan((variants.base(self.start()), self._on(scenario, name)), {}, 1)
        except InputError as error:
            self._tell(sentence(str(error)))
            return
        self._files[name] = scenario
        self._tell("")
        self._offer()
        item = next(item for item in self._items() if item.data(_NAME) == name)
        _tick(item, True)
        self.versus.setCurrentItem(item)

    def _on(self, scenario: Scenario, name: str) -> Variant:
        return variants.on_scenario(self.start(), scenario, name)

    def _groups(self) -> Iterator[tuple[str, list[Variant]]]:
        start, scenarios = self.start(), []
        original = bundled_original(start.scenario)
        for name, scenario in {ORIGINAL: original, **self._files}.items():
            with suppress(InputError):  # It does not fit this game, so it is not on offer.
                scenarios += [self._on(scenario, name)] if scenario else []
        yield "Scenarios", scenarios
        options = [] if start.mode == "play" else variants.each_option(start)
        self._options = [variant.name for variant in options]
        yield "Balance options", options
        yield "Rulings", variants.each_ruling(start)

    def _offer(self) -> None:
        ticked, self._offered = self._ticked(), {}
        self.versus.clear()
        with suppress(InputError):  # The page says why it cannot be played.
            for title, group in self._groups():
                if group:
                    self.versus.addItem(_heading(title))
                for variant in group:
                    self._offered[variant.name] = variant
                    self.versus.addItem(item := QListWidgetItem(variant.text))
                    item.setData(_NAME, variant.name)
                    _tick(item, variant.name in ticked)
        self.search.setVisible(bool(self._options))
        self.versus.setDisabled(self.is_search)

    def _items(self) -> list[QListWidgetItem]:
        items = map(self.versus.item, range(self.versus.count()))
        return [item for item in items if item.data(_NAME)]

    def _ticked(self) -> list[str]:
        return [item.data(_NAME) for item in self._items() if _is_ticked(item)]

    def _tick_options(self) -> None:
        for item in self._items():
            _tick(item, _is_ticked(item) or item.data(_NAME) in self._options)

    def _clear(self) -> None:
        for item in self._items():
            _tick(item, False)

    def _lay_out(self) -> None:
        form, buttons = QFormLayout(), QHBoxLayout()
        for text, field in (("&Games", self.games), ("&Seed", self.seed), ("&From", self.origin)):
            form.addRow(text, field)
        for label, box in zip(self._side_labels, self.players, strict=True):
            label.setWordWrap(False)
            for kind, name in PLAYER_NAMES.items():
                box.addItem(name, kind)
            box.setCurrentIndex(box.findData("computer"))
            form.addRow(label, box)
        browse = partial(
            open_dialog, "A scenario to compare", documents_folder(), OPENABLE, self.add_file
        )
        for text, press in (
            ("All options", self._tick_options),
            ("None", self._clear),
            ("A file…", browse),
        ):
            buttons.addWidget(push_button(text, press))
        self.versus.setWordWrap(True)
        self.versus.setObjectName("dense")
        self.versus.setAccessibleName("Variants to compare")
        self.versus.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(form)
        column.addWidget(title := Label("Compare &with", bold=True))
        title.setBuddy(self.versus)
        column.addWidget(self.versus, stretch=1)
        column.addLayout(buttons)
        column.addWidget(self.search)
        self.search.toggled.connect(self.versus.setDisabled)


def _heading(title: str) -> QListWidgetItem:
    item = QListWidgetItem(title)
    item.setFlags(Qt.ItemFlag.NoItemFlags)
    return item


def _is_ticked(item: QListWidgetItem) -> bool:
    return item.checkState() == Qt.CheckState.Checked


def _tick(item: QListWidgetItem, is_so: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if is_so else Qt.CheckState.Unchecked)
