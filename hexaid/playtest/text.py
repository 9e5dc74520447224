"""A report as prose, for the terminal and for a forum."""

from collections.abc import Iterator
from math import ceil

from hexaid.game.words.prose import Code, Heading, Items, Paragraph, Prose, ProseTable
from hexaid.playtest import wording
from hexaid.playtest.records import Record
from hexaid.playtest.report import Report, Summary
from hexaid.playtest.wording import give_or_take, interval, percent

_LONGEST_BAR = 40
_PLACES_NAMED, _GAMES_NAMED = 5, 3


def prose(report: Report) -> Iterator[Prose]:
    yield Heading(wording.title(report), is_title=True)
    yield Paragraph(wording.byline(report))
    yield Paragraph("\n".join(wording.notes(report)))
    if not report.games:
        yield Paragraph("No game was finished.")
        return
    for section in (_wins, _variants, _margins, _smoke, _units, _places, _games):
        yield from section(report, report.base)


def _wins(report: Report, summary: Summary) -> Iterator[Prose]:
    yield Heading(wording.headline(report, summary))
    rates = ((report.name(s) if s else "Draws", summary.wins(s)) for s in (*summary.sides, None))
    rows = [[name, str(r.times), percent(r), interval(r)] for name, r in rates]
    yield ProseTable([["Result", "Games", "Share", "95% interval"], *rows])
    yield Paragraph(wording.mean_scores(report, summary))


def _variants(report: Report, base: Summary) -> Iterator[Prose]:
    def row(summary: Summary, change: str, verdict: str) -> list[str]:
        wins = (percent(summary.wins(side)) for side in summary.sides)
        return [summary.variant.text, *wins, wording.signed(summary.margin.value), change, verdict]

    if report.comparisons:
        yield Heading("Variants, on the same seeds")
        head = ["Variant", *map(report.name, base.sides), "Margin", "Change", "Verdict"]
        rows = (
            row(c.summary, give_or_take(c.margin), wording.verdict(report, c))
            for c in report.comparisons
        )
        yield ProseTable([head, row(base, "", ""), *rows])
        yield Paragraph(f"{wording.NOISE} All that follows is of the base.", is_small=True)


def _margins(report: Report, summary: Summary) -> Iterator[Prose]:
    yield Heading(f"Games by the margin for the {report.name(summary.sides[0])}")
    rows = [(f"{bar.near:+} to {bar.far:+}".replace("+0", "0"), bar.games) for bar in summary.bars]
    level = sum(not record.margin for record in summary.records)
    rows.insert(
        sum(bar.far < 0 for bar in summary.bars),
        ("draw" if summary.is_on_points else "level", level),
    )
    most, width = max(games for _, games in rows), max(len(label) for label, _ in rows)
    yield Code(
        "\n".join(
            f"{label:>{width}} |{'#' * ceil(games * _LONGEST_BAR / most)} {games or ''}".rstrip()
            for label, games in reversed(rows)
        )
    )


def _smoke(report: Report, summary: Summary) -> Iterator[Prose]:
    first = summary.sides[0]
    rows = [
        [
            wording.thinning(turn),
            str(part.games),
            percent(part.wins(first)),
            interval(part.wins(first)),
            give_or_take(part.margin),
        ]
        for turn, part in summary.by_smoke.items()
    ]
    if rows:
        yield Heading("By the turn that the smoke thins")
        yield ProseTable(
            [["Thins", "Games", f"{report.name(first)} win", "95% interval", "Margin"], *rows]
        )


def _units(report: Report, summary: Summary) -> Iterator[Prose]:
    yield Heading("Units: the share of games in which each...")
    for side in summary.sides:
        fates = [fate for fate in summary.fates if fate.side == side]
        columns = wording.fate_columns(fates)
        rows = ([f.name, *(percent(getattr(f, key)) for key in columns)] for f in fates)
        yield ProseTable([[report.name(side), *columns.values()], *rows])


def _places(report: Report, summary: Summary) -> Iterator[Prose]:
    label = summary.variant.start.board.label
    crossings = {f"{label(a)} to {label(b)}": n for (a, b), n in summary.crossings.items()}
    places = [("Crossings", crossings)] if summary.has_stream else []
    for side in summary.sides:
        lost = summary.losses(side).items()
        places.append((f"{report.name(side)} lost", {label(hex_): n for hex_, n in lost}))

    yield Heading("The busiest places, in units a game")
    yield Items(
        [
            f"{what}: {wording.busiest(counts, summary.games, _PLACES_NAMED)}."
            for what, counts in places
        ]
    )


def _games(report: Report, summary: Summary) -> Iterator[Prose]:
    def named(record: Record) -> str:
        return f"{record.number} ({wording.margin(record)})"

    picks = [("Closest", summary.closest())]
    picks += [(f"Best for the {report.name(s)}", summary.biggest_wins(s)) for s in summary.sides]
    yield Heading("Games to replay, by number")
    yield Items(
        [
            f"{what}: {', '.join(map(named, records[:_GAMES_NAMED]))}."
            for what, records in picks
            if records
        ]
    )
