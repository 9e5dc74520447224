"""The playtests page: the form beside the report, or else a replay."""

from threading import Event

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from hexaid.app.desktop import Callback
from hexaid.app.seats import seat_for
from hexaid.app.session import Session
from hexaid.errors import InputError
from hexaid.game import words
from hexaid.gui.actions import with_second_keys
from hexaid.gui.playtests.background import BackgroundJob
from hexaid.gui.playtests.choices import Choices
from hexaid.gui.playtests.exporting import Exporter
from hexaid.gui.playtests.progress import ProgressView
from hexaid.gui.playtests.replay_view import ReplayView
from hexaid.gui.playtests.report_view import ReportView
from hexaid.gui.widgets import Label, StyledBox, push_button
from hexaid.playtest import wording
from hexaid.playtest.replays import Replay, replay
from hexaid.playtest.report import Report
from hexaid.playtest.run import Run
from hexaid.playtest.search import BalanceSearch
from hexaid.playtest.workers import Task

_FORM_LETTERS = 44
"""The form's width, so that it grows with the text."""


class PlaytestPage(QWidget):
    def __init__(self, session: Session, leave: Callback, open_manual: Callback) -> None:
        super().__init__()
        self._session, self._leave = session, leave
        self.back, self.title = push_button("Back (Esc)", self.go_back), Label(size=1.5, bold=True)
        self._manual = push_button("Manual", open_manual)
        self.notice, self.refusal = Label(look="warning"), Label(look="bad")
        self.choices = Choices(session.game.state, self.tell)
        self.progress, self.view = ProgressView(self.play), ReportView()
        self.replay = ReplayView(session, self.tell)
        self.exporter = Exporter(lambda: self._report, self.tell)
        self._replaying, self._is_unwanted = BackgroundJob(self), Event()
        self._replayed: list[tuple[Replay, Report, Task]] = []
        self._kept: Run | BalanceSearch | None = None
        self._lay_out()
        self.progress.errand.ended.connect(self._keep_report)
        self.progress.reported.connect(self._take_report)
        self.view.replay_wanted.connect(self.open_replay)
        self._replaying.ended.connect(self._show_replay)
        for errand in (self.progress.errand, self._replaying):
            errand.refused.connect(lambda text: self.tell(words.sentence(text)))
        for key, act in {"Esc": self.go_back, "F5": self.play}.items():
            shortcut = QShortcut(self)
            shortcut.setKeys(with_second_keys(key))
            shortcut.activated.connect(act)

    def enter(self) -> None:
        state, refusal = self._session.game.state, ""
        self.choices.follow(state)
        try:
            self.choices.start()
        except InputError as error:
            refusal = words.sentence(str(error))
        self.refusal.setText(refusal)
        self.refusal.setVisible(bool(refusal))
        self.choices.setEnabled(not refusal)
        self.progress.start.setEnabled(not refusal)
        self.view.invite(state.scenario.title, words.stand_in(state))
        self._form.setFixedWidth(self.fontMetrics().averageCharWidth() * _FORM_LETTERS)
        self._turn_to(self._main)
        (self.back if refusal else self.choices.games).setFocus()

    def play(self) -> None:
        if not self.progress.errand.is_going and self.progress.start.isVisible():
            self._drop_replay()
            try:
                self.progress.begin(self.choices.plan(), self.choices.is_search)
            except InputError as error:
                self.tell(words.sentence(str(error)))

    def open_replay(self, task: Task) -> None:
        self._drop_replay()
        report, found, is_unwanted = self._report, self._replayed, self._is_unwanted
        is_unwanted.clear()
        self.tell(f"Playing game {task.number} again…")

        def work() -> None:
            found.append(
                (replay(report.plan, task, lambda: not is_unwanted.is_set()), report, task)
            )

        self._replaying.begin(work)

    def go_back(self) -> None:
        if self._replaying.is_going:
            self._drop_replay()
        elif self.replay.isVisible():
            self._turn_to(self._main)
            self.view.games.rows.setFocus()
        else:
            self._leave()

    def stop(self) -> None:
        """Leave no thread, and no process."""
        self.progress.call_off()
        self._drop_replay()
        self.progress.errand.wait()
        self._keep_report()

    def _keep_report(self) -> None:
        """An hour's games must not go with the window, or with the next run."""
        if (run := self.progress.run) and run is not self._kept and (report := run.report()).games:
            self._kept = run
            self.exporter.keep(report)

    def tell(self, text: str) -> None:
        self.notice.setText("\n".join(text.splitlines()[:6]))
        self.notice.setVisible(bool(text))

    @property
    def _report(self) -> Report:
        assert self.view.report  # Nothing that needs one is on offer until there is one.
        return self.view.report

    def _take_report(self, report: Report) -> None:
        self.view.display(report)
        self._dress_bar()

    def _drop_replay(self) -> None:
        self._is_unwanted.set()
        self._replaying.wait()
        self.tell("")

    def _show_replay(self) -> None:
        if not self._replayed:
            return
        played, report, task = self._replayed.pop()
        if not self._is_unwanted.is_set():
            room = self.width() * 0.7, self.height()
            self.replay.quarter_turns = seat_for(
                self._session.settings, self._session.view.board, *room
            )
            self.replay.display(played, wording.game_title(report, task), task.number)
            self._turn_to(self.replay)
            self.replay.slider.setFocus()
            self.tell(wording.failure(report.plan, played.failure) if played.failure else "")

    def _turn_to(self, widget: QWidget) -> None:
        self._stack.setCurrentWidget(widget)
        self.tell("")
        self._dress_bar()

    def _dress_bar(self) -> None:
        report, is_replay = self.view.report, self._stack.currentWidget() is self.replay
        self.title.setText(wording.title(report) if report else "Computer playtests")
        for button in self.exporter.buttons:
            button.setEnabled(bool(report and report.games))
            button.setVisible(not is_replay)

    def _lay_out(self) -> None:
        top = QHBoxLayout(bar := StyledBox("bar"))
        top.setContentsMargins(16, 8, 16, 8)
        self.title.setWordWrap(False)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for widget in (self.title, *self.exporter.buttons, self._manual, self.back):
            top.addWidget(widget, stretch=widget is self.title)
        self._form, self._main, self._stack = QWidget(), StyledBox("panel"), QStackedWidget()
        self._form.setAutoFillBackground(True)
        form = QVBoxLayout(self._form)
        for widget in (self.refusal, self.choices, self.progress):
            form.addWidget(widget, stretch=widget is self.choices)
        row = QHBoxLayout(self._main)
        row.addWidget(self._form)
        row.addWidget(self.view, stretch=1)
        self._stack.addWidget(self._main)
        self._stack.addWidget(self.replay)
        column = QVBoxLayout(self)
        column.addWidget(bar)
        column.addWidget(self._stack, stretch=1)
        column.addWidget(self.notice)
        for layout in (row, column):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
