"""A report in the window, a tab for each part of it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from hexaid.draw.playtests import charts, comparisons, heat
from hexaid.draw.playtests.canvas import Canvas
from hexaid.draw.playtests.picture import preamble
from hexaid.gui.playtests.chart_view import ChartView, Draw, scrolled
from hexaid.gui.playtests.game_list import GameList
from hexaid.playtest import wording
from hexaid.playtest.report import Report
from hexaid.playtest.workers import Task

_CHARTS = ("&Result", "&Variants", "&Maps", "&Units")


class ReportView(QWidget):
    replay_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self.head, self.tabs, self.games = ChartView(), QTabWidget(), GameList()
        self.charts = [ChartView() for _ in _CHARTS]
        self.variant = QComboBox()
        self.variant.setAccessibleName("The variant on show")
        self.variant.setFixedWidth(340)
        for title, view in zip(_CHARTS, self.charts, strict=True):
            self.tabs.addTab(scrolled(view), title)
        self.tabs.addTab(self.games, "G&ames")
        self.tabs.setObjectName("report")
        corner = QHBoxLayout(holder := QWidget())
        corner.setContentsMargins(0, 0, 16, 3)
        corner.addWidget(self.variant)
        self.tabs.setCornerWidget(holder)
        self.tabs.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.head)
        column.addWidget(self.tabs, stretch=1000)
        column.addStretch(1)
        self.variant.activated.connect(self._fill)
        self.tabs.currentChanged.connect(self._offer_variants)
        self.games.picked.connect(
            lambda number: self.replay_wanted.emit(Task(number, self.variant.currentIndex()))
        )

    def invite(self, title: str, warning: str) -> None:
        """What shows until there is a report."""
        if not self.report:
            self.head.display(partial(_invitation, title, warning))

    def display(self, report: Report) -> None:
        if not self.report or report.plan is not self.report.plan:
            self.variant.clear()
            self.variant.addItems([variant.text for variant in report.plan.variants])
        self.report = report
        self.head.display(lambda canvas: _head(canvas, report))
        self._fill()
        self.tabs.setVisible(bool(report.games))
        self._offer_variants()

    def _offer_variants(self) -> None:
        self.variant.setVisible(self.variant.count() > 1 and self.tabs.currentIndex() != 1)

    def _fill(self) -> None:
        report = self.report
        assert report
        summary = report.summaries[self.variant.currentIndex()]
        draws: list[Draw] = [
            lambda canvas: charts.result(canvas, report, summary),
            lambda canvas: _variants(canvas, report),
            lambda canvas: heat.maps(canvas, report, summary),
            lambda canvas: charts.units(canvas, report, summary),
        ]
        for view, draw in zip(self.charts, draws, strict=True):
            view.display(draw if report.games else lambda canvas: None)
        self.games.display(report, summary)


def _head(canvas: Canvas, report: Report) -> None:
    preamble(canvas, report)
    if not (report.games or report.failure or report.search):
        canvas.y += 30
        canvas.paragraph("No game is finished yet.", 26, "quiet", bold=True)


def _variants(canvas: Canvas, report: Report) -> None:
    if not report.comparisons:
        canvas.y += 14
        canvas.paragraph("Tick some variants under “Compare with”, and play the games again.")
        return
    comparisons.variants(canvas, report)
    if not report.is_complete:
        canvas.note("That holds for a run that ends as planned, not one stopped for what it shows.")


def _invitation(title: str, warning: str, canvas: Canvas) -> None:
    canvas.y += 24
    canvas.paragraph(f"Is {title} balanced?", 26, bold=True)
    canvas.y += 6
    for text in (
        "The computer plays both sides, many times over, and the report fills in here as the "
        "games come: who wins and by how much, where units cross and fall, and what each balance "
        "option or ruling changes. Any game can be replayed, step by step.",
        "200 games pin a win rate down to about 7 in 100 either way, and 1,000 to about 3. "
        "Your own game is kept as it is.",
        wording.CAVEAT,
    ):
        canvas.paragraph(text, 15)
        canvas.y += 8
    canvas.banner(warning, "warning")
