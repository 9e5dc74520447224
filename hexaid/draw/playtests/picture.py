"""A playtest's whole report as one picture to post."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from hexaid.draw.playtests import charts, comparisons, heat
from hexaid.draw.playtests.canvas import Canvas
from hexaid.draw.theme import palettes
from hexaid.game.state import View
from hexaid.playtest import wording
from hexaid.playtest.report import Report

_WIDTH, _MARGIN = 1040, 28


class ReportPicture:
    position: View | None = None

    def __init__(self, report: Report) -> None:
        inks = palettes()["light"]
        self.canvas = canvas = Canvas(inks, _WIDTH - 2 * _MARGIN, _MARGIN, 22)
        canvas.paragraph(wording.title(report), 20, bold=True)
        preamble(canvas, report)
        if report.games:
            _findings(canvas, report)
        canvas.y += 10
        canvas.note(f"{report.plan.base.scenario.credit} Made with hexaid.".strip())
        self.size = QSizeF(_WIDTH, canvas.y + 16)

    def paint(self, painter: QPainter) -> None:
        page = QRectF(QPointF(), self.size).adjusted(-1, -1, 1, 1)
        painter.fillRect(page, self.canvas.ink("panel"))
        self.canvas.paint(painter)


def preamble(canvas: Canvas, report: Report) -> None:
    """What was played, and how far to trust it."""
    canvas.paragraph(wording.byline(report), ink="quiet")
    canvas.paragraph(wording.conditions(report.plan.base), ink="quiet")
    canvas.paragraph(wording.CAVEAT)
    canvas.banner(wording.search(report), "good")
    canvas.banner(wording.stand_in(report.plan), "warning")
    canvas.banner(wording.failure(report.plan, report.failure) if report.failure else "", "bad")


def _findings(canvas: Canvas, report: Report) -> None:
    canvas.y += 8
    charts.result(canvas, report, report.base)
    if report.comparisons:
        comparisons.variants(canvas, report)
        canvas.note("All the other charts are of the base.")
    heat.maps(canvas, report, report.base)
    charts.units(canvas, report, report.base)
