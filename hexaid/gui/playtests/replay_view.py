"""One game of a playtest, step by step. It has a map of its own, so the user's game is safe."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QSlider, QVBoxLayout, QWidget

from hexaid.app.blocks import Block, Row, Rows, Text
from hexaid.app.overlay import Overlay
from hexaid.app.session import Session
from hexaid.app.tool import Tool
from hexaid.errors import InputError
from hexaid.files.saves import SUFFIX, write_save
from hexaid.game import words
from hexaid.game.command import Order
from hexaid.game.commands.firing import Fire
from hexaid.game.engine import Done
from hexaid.game.state import State
from hexaid.gui.file_dialogs import documents_folder, save_dialog
from hexaid.gui.guard import guarded
from hexaid.gui.log_panel import LogPanel
from hexaid.gui.map_view import MapView
from hexaid.gui.panel.block_panel import BlockPanel
from hexaid.gui.widgets import Label, StyledBox, push_button
from hexaid.model.forces import REFEREE
from hexaid.playtest.records import route
from hexaid.playtest.replays import WHY, Replay

_STEP_MS = 700


class ReplayView(QWidget):
    def __init__(self, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__()
        self._tell, onlooker = tell, Tool(session, lambda name: None)
        self._replay: Replay
        self.quarter_turns = 0
        self.map, self.log = MapView(session.view, lambda: onlooker), LogPanel()
        self.title, self.panel = Label(size=1.2, bold=True), BlockPanel()
        self.slider: QSlider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Step")
        self._player = QTimer(self, interval=_STEP_MS)
        self._play = push_button("Play (P)", self._toggle, primary=True)
        self._lay_out()
        self._player.timeout.connect(partial(self.step, 1))
        self.slider.valueChanged.connect(self._refresh)
        for key, act in {
            ",": partial(self.step, -1),
            ".": partial(self.step, 1),
            "PgUp": partial(self.turn, -1),
            "PgDown": partial(self.turn, 1),
            "P": self._toggle,
            "F": self.map.fit,
            "Ctrl+S": self._ask_to_save,
        }.items():
            QShortcut(QKeySequence(key), self).activated.connect(act)

    def display(self, replay: Replay, title: str, number: int) -> None:
        """It opens as play begins, with the set-up behind it."""
        self._replay, self._number = replay, number
        self.title.setText(title)
        states = replay.history.states()
        self.slider.blockSignals(True)
        self.slider.setMaximum(len(states) - 1)
        self.slider.setValue(next((n for n, s in enumerate(states) if s.mode == "play"), 0))
        self.slider.blockSignals(False)
        self._refresh()

    def step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def turn(self, by: int) -> None:
        """To the start of the next turn, or of this one, or from there of the one before."""
        times = [(s.mode, s.time.turn) for s in self._replay.history.states()]
        starts = [n for n, time in enumerate(times) if not n or time != times[n - 1]]
        at = self.slider.value()
        self.slider.setValue(
            min((n for n in starts if (n - at) * by > 0), key=lambda n: n * by, default=at)
        )

    def save(self, name: str) -> None:
        try:
            write_save(Path(name), self._replay.history)
            self._tell(f"The game is saved as {name}.")
        except InputError as error:
            self._tell(words.sentence(str(error)))

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)

    def _ask_to_save(self) -> None:
        name, kinds = f"playtest-{self._number}{SUFFIX}", f"Saved games (*{SUFFIX})"
        save_dialog("Save this game", documents_folder(), name, kinds, self.save)

    def _toggle(self) -> None:
        self._set_playing(not self._player.isActive() and self._at < self.slider.maximum())

    def _set_playing(self, is_so: bool) -> None:
        self._play.setText("Pause (P)" if is_so else "Play (P)")
        if is_so:
            self._player.start()
        else:
            self._player.stop()

    @property
    def _at(self) -> int:
        return self.slider.value()

    def _refresh(self) -> None:
        history, at = self._replay.history, self._at
        states = history.states()
        overlay = _marks(states[at - 1], history.done[at - 1]) if at else Overlay()
        self.map.display(states[at].view(REFEREE), overlay, self.quarter_turns)
        self.log.display(history.done, at, None)
        self.panel.display(self._blocks())
        if at == self.slider.maximum():
            self._set_playing(False)

    def _blocks(self) -> list[Block]:
        view, at, done = self.map.view, self._at, self._replay.history.done
        entries = done[at - 1].log if at else ()
        return [
            Text(words.status(view), "heading"),
            Text(f"Step {at} of {len(done)}. {words.result(view)}", "quiet"),
            *(Text(entry.text, "warning") for entry in entries if entry.text.startswith(WHY)),
            Rows([Row("", e.text, e.dice) for e in entries if not e.text.startswith(WHY)]),
        ]

    def _lay_out(self) -> None:
        side, steps = StyledBox("panel"), QHBoxLayout()
        for text, press in (
            ("« Turn", partial(self.turn, -1)),
            ("‹ Back (,)", partial(self.step, -1)),
            ("On (.) ›", partial(self.step, 1)),
            ("Turn »", partial(self.turn, 1)),
        ):
            steps.addWidget(push_button(text, press))
        others = QHBoxLayout()
        others.addWidget(self._play)
        others.addWidget(push_button("Save this game…", self._ask_to_save))
        controls = QVBoxLayout()
        controls.setContentsMargins(14, 12, 14, 0)
        controls.addWidget(self.title)
        controls.addWidget(self.slider)
        controls.addLayout(steps)
        controls.addLayout(others)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(controls)
        column.addWidget(self.panel, stretch=1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget, share in ((self.log, 3), (self.map, 6), (side, 4)):
            row.addWidget(widget, stretch=share)


def _marks(before: State, action: Done) -> Overlay:
    """Who acted, and an arrow for its move or its shot."""
    command, units = action.command, action.state.units
    if isinstance(command, Fire):
        line = [before.field.hex(command.unit), before.field.hex(command.target)]
        rings = {command.unit: "lit", command.target: "bad"}
        return Overlay(rings=rings, path=line if line[0] != line[1] else (), path_tone="bad")
    rings = {command.unit: "lit"} if isinstance(command, Order) else {}
    for unit_id, unit in units.items():
        if (was := before.units[unit_id].hex) and unit.hex and unit.hex != was:
            return Overlay(rings=rings, path=route(before, action, was, unit.hex))
    return Overlay(rings=rings)
