"""Who wins, by how much, and how the smoke and each unit come into it."""

from PySide6.QtCore import QPointF, QRectF

from hexaid.draw.playtests.canvas import (
    LEFT,
    MIDDLE,
    RIGHT,
    SIDE_INKS,
    SMALL,
    Canvas,
    along,
    band,
    cells,
)
from hexaid.playtest import wording
from hexaid.playtest.estimates import Rate
from hexaid.playtest.report import Fate, Report, Summary

_PLOT_HEIGHT = 132
_MOST_TICKS = 9


def result(canvas: Canvas, report: Report, summary: Summary) -> None:
    canvas.paragraph(wording.headline(report, summary), 26, bold=True)
    with canvas.columns(1, 1) as (left, right):
        _wins(left, report, summary)
        _margins(right, report, summary)
    if summary.by_smoke:
        _smoke(canvas, report, summary)


def rate_bar(canvas: Canvas, room: QRectF, rate: Rate, ink: str, height: float = 16) -> None:
    """Draw a rate as a bar from none to all, with its interval and a mark at one half."""
    canvas.box(band(room, height), "line", 0.45)
    canvas.box(band(room, height, rate.share), ink, 0.75)
    canvas.upright(room.center().x(), band(room, height + 6), "quiet")
    low, high = rate.interval
    canvas.whisker(along(room, low), along(room, high), room.center().y())


def _wins(canvas: Canvas, report: Report, summary: Summary) -> None:
    canvas.heading("Wins, with 95% intervals")
    for side, ink in zip(summary.sides, SIDE_INKS, strict=True):
        rate, (name, detail, share) = summary.wins(side), cells(canvas.row(30), 0, 190, 72)
        canvas.label(name, report.name(side), size=16, bold=True)
        said = f"{rate.times:,} won · {wording.interval(rate)}"
        canvas.label(detail, said, RIGHT, SMALL, "quiet")
        canvas.label(share, wording.percent(rate), RIGHT, 22, ink, bold=True)
        rate_bar(canvas, canvas.row(24), rate, ink, 20)
        canvas.y += 6
    draws = summary.wins(None)
    canvas.y += 4
    canvas.paragraph(
        f"Draws: {draws.times:,} ({wording.percent(draws)}). "
        + wording.mean_scores(report, summary)
    )


def _margins(canvas: Canvas, report: Report, summary: Summary) -> None:
    what = "margin of victory" if summary.is_on_points else "lead, which may not decide them"
    canvas.heading(f"Games by the {what}, in points")
    bars, plot = summary.bars, canvas.row(_PLOT_HEIGHT).adjusted(12, 16, -12, 0)
    rooms, most = cells(plot, *[0] * len(bars), gap=0), max(1, *(bar.games for bar in bars))
    for bar, room in zip(bars, rooms, strict=True):
        top = room.bottom() - room.height() * bar.games / most
        column = QRectF(QPointF(room.left() + 1, top), room.bottomRight() - QPointF(1, 0))
        canvas.box(column, SIDE_INKS[bar.far < 0], 0.85, radius=1)
        if bar.games:
            above = QRectF(room.center().x() - 30, top - 15, 60, 14)
            canvas.label(above, str(bar.games), MIDDLE, 10 if most < 1000 else 7, "quiet")
    canvas.line(plot.bottomLeft(), plot.bottomRight(), "quiet")
    lost = sum(bar.far < 0 for bar in bars)
    canvas.upright(along(plot, lost / len(bars)), plot.adjusted(0, -12, 0, 3), "text", 1.5)
    ticks, every = canvas.row(20), len(bars) // _MOST_TICKS + 1
    for edge in range(lost % every, len(bars) + 1, every):
        spot = QRectF(along(plot, edge / len(bars)) - 30, ticks.top(), 60, ticks.height())
        canvas.label(
            spot, str(abs((edge - lost) * bars[-1].far // (len(bars) - lost))), MIDDLE, SMALL
        )
    ends(canvas, canvas.row(18), report, "win" if summary.is_on_points else "lead")


def ends(canvas: Canvas, room: QRectF, report: Report, verb: str = "") -> None:
    """Label which way along an axis is whose."""
    (first, second), (left, right) = map(report.name, report.plan.sides), cells(room, 0, 0)
    canvas.label(left, f"‹ {second} {verb}", LEFT, SMALL, SIDE_INKS[1], bold=True)
    canvas.label(right, f"{first} {verb} ›", RIGHT, SMALL, SIDE_INKS[0], bold=True)


def _smoke(canvas: Canvas, report: Report, summary: Summary) -> None:
    canvas.heading("By the turn that the smoke thins")
    first, widths = summary.sides[0], (70, 60, 50, 0, 110, 130)
    heads = ("Thins", "Games", "", f"{report.name(first)} win", "95% interval", "Their margin")
    aligns = (LEFT, RIGHT, RIGHT, LEFT, RIGHT, RIGHT)
    for room, text, align in zip(cells(canvas.row(20), *widths), heads, aligns, strict=True):
        canvas.label(room, text, align, SMALL, "quiet")
    for turn, part in summary.by_smoke.items():
        rooms, rate = cells(canvas.row(26), *widths), part.wins(first)
        texts = (wording.thinning(turn), f"{part.games:,}", wording.percent(rate), "")
        texts_after = (wording.interval(rate), wording.give_or_take(part.margin))
        for room, text, align in zip(rooms, (*texts, *texts_after), aligns, strict=True):
            canvas.label(room, text, align)
        rate_bar(canvas, rooms[3], rate, SIDE_INKS[0])


def units(canvas: Canvas, report: Report, summary: Summary) -> None:
    canvas.heading("Units: the share of games in which each one…")
    forces = [[fate for fate in summary.fates if fate.side == side] for side in summary.sides]
    with canvas.columns(*(2 + len(wording.fate_columns(own)) for own in forces)) as columns:
        for column, side, own, ink in zip(columns, summary.sides, forces, SIDE_INKS, strict=True):
            _force(column, report.name(side), own, ink)
    if any(fate.mired for fate in summary.fates):
        canvas.y += 4
        canvas.note(wording.MUD)


def _force(canvas: Canvas, name: str, fates: list[Fate], ink: str) -> None:
    columns = wording.fate_columns(fates)
    widths = (0, *[canvas.width / (2 + len(columns)) - 8] * len(columns))
    first, *rooms = cells(canvas.row(20), *widths)
    canvas.label(first, name, ink=ink, bold=True)
    for room, heading in zip(rooms, columns.values(), strict=True):
        canvas.label(room, heading, LEFT, SMALL, "quiet")
    for fate in fates:
        first, *rooms = cells(canvas.row(19), *widths)
        canvas.label(first, fate.name, size=13)
        for room, key in zip(rooms, columns, strict=True):
            if rate := getattr(fate, key):
                canvas.box(band(room, 16), "line", 0.3)
                canvas.box(band(room, 16, rate.share), ink, 0.42)
                canvas.label(room.adjusted(4, 0, 0, 0), wording.percent(rate), size=SMALL)
