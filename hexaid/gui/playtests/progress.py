"""The button that starts and cancels a run, and how far the run has got."""

from collections import deque
from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from hexaid.game.words import counted
from hexaid.gui.playtests.background import BackgroundJob
from hexaid.gui.widgets import Label, push_button
from hexaid.playtest.plan import Plan
from hexaid.playtest.run import Run
from hexaid.playtest.search import BalanceSearch

_REPORT_SECONDS = 1.0
"""Between one showing of the report and the next, while games are coming in."""


class ProgressView(QWidget):
    reported = Signal(object)

    def __init__(self, start: Callable[[], object]) -> None:
        super().__init__()
        self.run: Run | BalanceSearch | None = None
        self.errand = BackgroundJob(self)
        self.start = push_button("Play the games (F5)", start, primary=True)
        self.cancel = push_button("Cancel, and keep the results", self.call_off)
        self.bar, self.status = QProgressBar(textVisible=False), Label(look="quiet")
        self.bar.setAccessibleName("Games played")
        self._began = self._reported_at = 0.0
        self._reported_games = 0
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.start, self.cancel, self.bar, self.status):
            column.addWidget(widget)
        self.errand.going.connect(self._follow)
        self.errand.ended.connect(self._end)
        self._show_buttons()

    def begin(self, plan: Plan, is_search: bool = False) -> None:
        self.run = run = BalanceSearch(plan) if is_search else Run(plan)
        self._began = monotonic()
        self.errand.begin(lambda: deque(run.games(), maxlen=0))
        self._show_buttons()
        self._report(run)
        self._follow()

    def call_off(self) -> None:
        if self.run:
            self.run.cancel()

    def _follow(self) -> None:
        run = self.run
        assert run
        self.bar.setRange(0, run.total)
        self.bar.setValue(run.played)
        left = time_left(monotonic() - self._began, run.played, run.total, run.jobs)
        self.status.setText(
            f"{run.played:,} of {run.total:,} games, on {counted(run.jobs, 'core')}.\n{left}"
        )
        is_due = monotonic() - self._reported_at > _REPORT_SECONDS
        if is_due and run.played > self._reported_games:
            self._report(run)

    def _end(self) -> None:
        run = self.run
        assert run
        self._show_buttons()
        done = "Finished" if run.played == run.total else "Stopped"
        self.status.setText(f"{done} after {duration(monotonic() - self._began)}.")
        self._report(run)

    def _report(self, run: Run | BalanceSearch) -> None:
        self.reported.emit(run.report())
        self._reported_at, self._reported_games = monotonic(), run.played

    def _show_buttons(self) -> None:
        is_going = self.errand.is_going
        shown, hidden = (self.cancel, self.start) if is_going else (self.start, self.cancel)
        shown.show()
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()
        self.bar.setVisible(is_going)


def time_left(seconds: float, played: int, total: int, jobs: int) -> str:
    """The first games bear the cost of starting, so they are no guide."""
    if played < 2 * jobs:
        return "Working out how long it will take…"
    return f"About {duration(seconds * (total - played) / played)} left."


def duration(seconds: float) -> str:
    if seconds < 90:
        return counted(max(round(seconds), 1), "second")
    if seconds < 90 * 60:
        return counted(round(seconds / 60), "minute")
    return f"{seconds / 3600:.1f} hours"
