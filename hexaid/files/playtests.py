"""A playtest's report as JSON and as text, and the scenario to compare an edited one with."""

from pathlib import Path
from typing import Any

from hexaid.ai.players import why_unplayable
from hexaid.errors import InputError
from hexaid.files.folders import bundled_scenarios
from hexaid.files.markup import FORUM_MARKUPS, Markup
from hexaid.files.outputs import write_output
from hexaid.files.scenarios import as_shipped
from hexaid.files.spreadsheets import as_csv
from hexaid.game import words
from hexaid.game.scenario import Scenario
from hexaid.playtest import wording
from hexaid.playtest.report import Comparison, Report, Summary
from hexaid.playtest.text import prose

FORMAT = 1
DRAW = "draw"
TEXT_SUFFIXES = (".csv", *(markup.suffix for markup in FORUM_MARKUPS.values()))

_PLACES = 4


def bundled_original(scenario: Scenario) -> Scenario | None:
    """The bundled one that it seems to be an edit of: a playable one with the same sides."""
    for shipped in map(as_shipped, bundled_scenarios().values()):
        if shipped.sides.keys() == scenario.sides.keys() and not why_unplayable(shipped):
            return None if shipped.model_dump() == scenario.model_dump() else shipped
    return None


def write_text(path: Path, report: Report) -> None:
    """Write a report as CSV or as a post, by the name's ending."""
    if (suffix := path.suffix.lower()) not in TEXT_SUFFIXES:
        raise wrong_ending(path)
    markup = next((markup for markup in FORUM_MARKUPS.values() if markup.suffix == suffix), None)
    write_output(path, as_post(report, markup).encode() if markup else as_csv(report))


def wrong_ending(path: Path) -> InputError:
    endings = ", ".join(TEXT_SUFFIXES)
    return InputError(
        f"cannot write {path}: its name must end in {endings}, .png, .jpg, .svg or .pdf"
    )


def as_post(report: Report, markup: Markup) -> str:
    return markup.write(prose(report))


def as_json(report: Report) -> dict[str, Any]:
    plan, failure, search = report.plan, report.failure, report.search
    winner = search.leaders[0] if search and search.is_decided else None
    return {
        "format": FORMAT,
        "games": report.games,
        **_summary(report.base),
        "planned": plan.games,
        "seed": plan.seed,
        "players": {side: plan.player(side) for side in plan.sides},
        "note": " ".join(wording.notes(report)),
        "variants": [_comparison(comparison) for comparison in report.comparisons],
        "most_even": list(winner.start.options) if winner else None,
        "failure": failure
        and {
            "game": failure.task.number,
            "variant": plan.variants[failure.task.variant].name,
            "dice_seed": plan.dice_seed(failure.task.number),
            "cause": failure.cause,
        },
    }


def _summary(summary: Summary) -> dict[str, Any]:
    start = summary.variant.start
    name = start.board.grid_name
    return {
        **_result(summary),
        "stand_in": bool(words.stand_in(start)),
        "smoke_thins": {
            str(turn or "never"): {"games": part.games, **_result(part)}
            for turn, part in summary.by_smoke.items()
        },
        "units": {
            fate.unit: {key: rate.times for key in wording.FATES if (rate := getattr(fate, key))}
            for fate in summary.fates
        },
        "crossings": {f"{name(a)}-{name(b)}": n for (a, b), n in summary.crossings.items()},
        "losses": {
            side: {name(hex_): times for hex_, times in summary.losses(side).items()}
            for side in summary.sides
        },
    }


def _result(summary: Summary) -> dict[str, Any]:
    sides, games = summary.sides, summary.games
    return {
        "wins": {side or DRAW: summary.wins(side).times for side in (*sides, None)},
        "mean_score": {s: _short(summary.mean_score(s)) if games else None for s in sides},
        "win_interval": {s: _pair(summary.wins(s).interval) if games else None for s in sides},
        "mean_margin": _short(summary.margin.value) if games else None,
        "margin_interval": _pair(summary.margin.interval) if games else None,
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    return {
        "name": comparison.summary.variant.name,
        "text": comparison.summary.variant.text,
        "margin_change": _short(comparison.margin.value),
        "change_interval": _pair(comparison.margin.interval),
        "wins_more": comparison.wins_more,
        "scores_more": comparison.scores_more,
        "within_noise": comparison.is_noise,
        **_summary(comparison.summary),
    }


def _short(number: float) -> float:
    return round(number, _PLACES)


def _pair(interval: tuple[float, float] | None) -> list[float] | None:
    return [_short(end) for end in interval] if interval else None
