"""A report's words, which the terminal, the window, the picture and the post share."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil

from hexaid.ai.computer.levels import LEVEL_NAMES
from hexaid.game import questions, words
from hexaid.game.state import State
from hexaid.game.words import counted
from hexaid.model.forces import REFEREE
from hexaid.playtest.estimates import RISK, Mean, Rate, sign_test
from hexaid.playtest.plan import Plan
from hexaid.playtest.records import Record
from hexaid.playtest.report import LEAST_TO_JUDGE, Comparison, Fate, Report, Summary
from hexaid.playtest.variants import has_position
from hexaid.playtest.workers import Failure, Task
from hexaid.rules.parts.score import Score

CAVEAT = (
    "This measures these computer players, on this map and with these cards. "
    "People play differently, and may get other results."
)
SURVIVORS = "A score here is what a side's survivors cost, so the winner may have the lower one."
NOISE = (
    "Each variant is played on the base's seeds and compared game by game. The tests allow for "
    "the number of variants: if none made a difference, at most one report in 20 would say that "
    "any did. Within the noise means not shown, and more games may show it."
)
MUD = "A vehicle mires if it fails at a ford, and sticks if it then fails to push on or back out."
FATES = {"crosses": "Crosses", "mired": "Mires", "stuck": "Sticks", "destroyed": "Dies"}
PLAYER_NAMES = {**LEVEL_NAMES, "baseline": "Baseline", "random": "Random"}

_MOST_IF_EVEN = 0.6
"""The greatest share of the games that a side wins in a scenario that is called even."""


def title(report: Report) -> str:
    return f"{report.plan.base.scenario.title}: computer playtests"


def byline(report: Report) -> str:
    plan = report.plan
    games = f"{report.games:,} game{'s' * (report.games != 1)}"
    games += "" if report.is_complete else f" of the {plan.games:,} planned"
    games += " for each variant" * (len(plan.variants) > 1)
    seats = (
        f"{report.name(side)}: {PLAYER_NAMES.get(plan.player(side), plan.player(side))}"
        for side in plan.sides
    )
    return " · ".join((games, f"seed {plan.seed}", *seats))


def notes(report: Report) -> list[str]:
    """The conditions and caveats that every export must carry."""
    plan = report.plan
    failed = report.failure and failure(plan, report.failure)
    scores = "" if plan.base.scenario.part(Score) else SURVIVORS
    found = (search(report), conditions(plan.base), CAVEAT, scores, stand_in(plan), failed)
    return list(filter(None, found))


def search(report: Report) -> str:
    """What a search has found, if the report is of one."""
    if not report.search:
        return ""
    candidates, games, leaders, is_decided = report.search
    names = ["no change" if v is report.plan.variants[0] else f"“{v.text}”" for v in leaders]
    what = f"search of {counted(candidates, 'choice')} of balance options"
    if not is_decided:
        so_far = f" The evenest so far: {', then '.join(names)}." if names else ""
        return f"The {what} has no winner yet.{so_far}"
    found = f"In {games:,} games, a {what} picked {names[0]}. Next came {' and '.join(names[1:])}."
    return f"{found} {_check(report)}"


def _check(report: Report) -> str:
    if not report.comparisons:
        return "The games here are on fresh seeds."
    [change], base = report.comparisons, report.base
    is_shown = change.wins_more or change.scores_more
    if not (is_shown and _lead(change.summary) < _lead(base)):
        return "The games here, on fresh seeds, do not confirm that it is more even than the base."
    return "The games here, on fresh seeds, confirm that it is more even than the base."


def _lead(summary: Summary) -> float:
    return abs(sum(summary.leads))


def conditions(start: State) -> str:
    """What the games start from, if that is not simply the scenario."""
    scenario, facts = start.scenario, []
    if has_position(start):
        facts.append(f"Played on with fresh dice from a position: {', '.join(_position(start))}.")
    if start.options:
        facts.append(f"Options: {'; '.join(scenario.options[k].text for k in start.options)}.")
    if switched := words.rulings_note(start.view(REFEREE)):
        facts.append(switched)
    return " ".join(facts)


def _position(start: State) -> Iterator[str]:
    units = start.units.values()
    yield "the set-up" if start.mode == "set-up" else words.turn(start).lower()
    if placed := sum(unit.in_play for unit in units):
        yield f"{words.counted(placed, 'unit')} placed"
    if harmed := sum(unit.destroyed or unit.is_impaired for unit in units):
        yield f"{harmed} destroyed or harmed"
    if faces := questions.edge_faces(start):
        yield f"edge {','.join(map(str, faces))}"
    if start.smoke and (dice := len(start.smoke[2].density)):
        yield words.counted(dice, "density die", "density dice")
    if start.smoke_stage not in (None, "full"):
        yield f"smoke {start.smoke_stage}"


def stand_in(plan: Plan) -> str:
    """The warning about stand-ins. It names the variants that it holds for, unless it is all."""
    warnings = {v.text: warning for v in plan.variants if (warning := words.stand_in(v.start))}
    first = next(iter(warnings.values()), "")
    if len(warnings) in (0, len({variant.text for variant in plan.variants})):
        return first
    sound = (variant.text for variant in plan.variants if variant.text not in warnings)
    if words.stand_in(plan.base):
        return f"{first} (Not so in {words.listed(sound)}.)"
    return f"{first} (Only in {words.listed(warnings)}.)"


def headline(report: Report, summary: Summary) -> str:
    trailer, leader = sorted(summary.sides, key=summary.wins)
    if sign_test(summary.wins(leader).times, summary.wins(trailer).times) < RISK:
        return f"The {report.name(leader)} win {percent(summary.wins(leader))} of the games."
    half_the_draws = ceil(summary.wins(None).times / 2)
    if Rate(summary.wins(leader).times + half_the_draws, summary.games).interval[1] > _MOST_IF_EVEN:
        return "Too few games to tell who wins more often."
    return f"Close to even: neither side wins over {_MOST_IF_EVEN:.0%} of the games."


def mean_scores(report: Report, summary: Summary) -> str:
    scores = ", ".join(f"{report.name(s)} {summary.mean_score(s):.1f}" for s in summary.sides)
    first = report.name(summary.sides[0])
    return f"Mean score: {scores}. Mean margin for the {first}: {give_or_take(summary.margin)}."


def verdict(report: Report, comparison: Comparison) -> str:
    if comparison.wins_more:
        return f"{report.name(comparison.wins_more)} win more"
    if comparison.scores_more:
        return f"{report.name(comparison.scores_more)} gain points"
    if report.games < LEAST_TO_JUDGE:
        return "too few games"
    return "no score changed" if comparison.is_identical else "within the noise"


def result(report: Report, record: Record) -> str:
    winner, (most, least) = report.base.winner(record), sorted(record.scores, reverse=True)
    outcome = f"The {report.name(winner)} win" if winner else "A draw"
    return f"{outcome}, {most:g} to {least:g}." if report.base.is_on_points else f"{outcome}."


def margin(record: Record) -> str:
    return f"{record.margin:+g}" if record.margin else "0"


def game_title(report: Report, task: Task) -> str:
    summary = report.summaries[task.variant]
    which = f" ({summary.variant.text})" * (len(report.summaries) > 1)
    return f"Game {task.number}{which}: {result(report, summary.records[task.number - 1])}"


def failure(plan: Plan, failed: Failure) -> str:
    number, variant = failed.task
    which = f" of the variant {plan.variants[variant].name}" if variant else ""
    return (
        f"Game {number}{which} failed (seed {plan.seed}, which gives it the dice seed "
        f"{plan.dice_seed(number)}): {failed.cause}. That is a fault in hexaid."
    )


def busiest(counts: Mapping[str, int], games: int, most: int) -> str:
    """The first few places, each with its units a game."""
    named = list(counts.items())[:most]
    return ", ".join(f"{place} ({times / games:.2f})" for place, times in named) or "none"


def thinning(turn: int | None) -> str:
    return "Never" if turn is None else f"Turn {turn}"


def percent(rate: Rate | None) -> str:
    return words.percent(Fraction(*rate)) if rate else "–"


def interval(rate: Rate) -> str:
    low, high = rate.interval
    return f"{low:.0%} to {high:.0%}"


def signed(number: float, places: int = 1) -> str:
    return f"{number:+.{places}f}" if round(number, places) else f"{0:.{places}f}"


def give_or_take(estimate: Mean) -> str:
    return signed(estimate.value) + ("" if estimate.give is None else f" ± {estimate.give:.1f}")


def fate_columns(fates: Sequence[Fate]) -> dict[str, str]:
    """The fields that apply to any of these units, and their headings."""
    return {key: text for key, text in FATES.items() if any(getattr(f, key) for f in fates)}
