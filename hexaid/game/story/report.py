"""The after-action report, as chapters whose paragraphs the player may rewrite."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from hexaid.game import questions, words
from hexaid.game.history import History
from hexaid.game.state import View
from hexaid.game.story.luck import luck_prose, luck_summary
from hexaid.game.story.moments import Moment, moments, story
from hexaid.game.story.turn_words import turn_summary
from hexaid.game.words import listed, post_words, sentence
from hexaid.game.words.prose import Items, Prose, ProseTable
from hexaid.rules.hex_game.scoring import ScoreSheet

Scores = dict[str, Mapping[str, Fraction]]
"""Each side's points, by the name of the moment."""


class Chapter(NamedTuple):
    heading: str
    text: str
    """The paragraph that the player may rewrite."""
    facts: Sequence[Prose] = ()
    moment: Moment | None = None
    """To be pictured."""
    scores: Scores | None = None
    """To be charted."""


def chapters(history: History, side: str | None, rewritten: Mapping[str, str]) -> list[Chapter]:
    """The whole report. `rewritten` has the player's own paragraphs, by their headings."""
    view, turns = history.state.view(side), moments(history)
    is_fought_here = view.table.has_unit_rules and view.mode in ("play", "over")
    found = _battle(history, view, turns) if is_fought_here else _record(view, turns)
    return [one._replace(text=rewritten.get(one.heading, one.text)) for one in found]


def _record(view: View, turns: Sequence[Moment]) -> Iterator[Chapter]:
    """Tell a game that was fought on the real table, of which hexaid knows only its log."""
    for moment in turns:
        yield Chapter(moment.name, "", list(story(moment.actions, view.side)), moment)
    if score := list(post_words.score(view)):
        yield Chapter("The result", "", score)


def _battle(history: History, view: View, turns: Sequence[Moment]) -> Iterator[Chapter]:
    set_up = turns[0] if turns[0].state.mode == "set-up" else None
    yield Chapter("The forces", _opening(view), [Items(list(_forces(view)))], set_up)
    for before, moment in zip([history.start, *(m.state for m in turns)], turns, strict=False):
        if moment is not set_up:
            yield Chapter(moment.name, turn_summary(before, moment, view.side), moment=moment)
    sheets = {m.name: sheet for m in turns if (sheet := questions.score(m.state))}
    if len(sheets) > 1:
        scores = {name: sheet.totals for name, sheet in sheets.items()}
        text = "Each side's points, had the game ended with that turn."
        yield Chapter("The score", text, [_score_table(view, scores)], scores=scores)
    yield _losses(view)
    if turning_point := _turning_point(view, sheets):
        yield Chapter("The turning point", turning_point)
    if summary := luck_summary(history.done, view):
        yield Chapter("The dice", summary, list(luck_prose(history.done, view)))
    if sheets:
        heading = "The result" if view.mode == "over" else "As it stands"
        yield Chapter(heading, words.result(view), list(post_words.score_details(view)))


def _score_table(view: View, scores: Scores) -> ProseTable:
    rows = [
        [side.name, *(words.points(totals.get(k, Fraction())) for totals in scores.values())]
        for k, side in view.scenario.sides.items()
    ]
    return ProseTable([[view.scenario.clock.called, *(name.split()[-1] for name in scores)], *rows])


def _opening(view: View) -> str:
    sides = view.scenario.sides.items()
    strengths = listed(f"the {side.name} {questions.strength(view, k)}" for k, side in sides)
    options = [view.scenario.options[name].text for name in view.options]
    told = [
        view.scenario.subtitle,
        f"in points, {strengths}",
        f"Balance options: {'; '.join(options)}" * bool(options),
    ]
    return " ".join(map(sentence, filter(None, told)))


def _forces(view: View, only_lost: bool = False) -> Iterator[str]:
    for side_id, side in view.scenario.sides.items():
        own = (k for k, u in view.units.items() if u.side == side_id and u.destroyed >= only_lost)
        kinds = Counter(view.field.card(unit_id).name for unit_id in own)
        if kinds:
            names = (f"{name} (×{count})" if count > 1 else name for name, count in kinds.items())
            yield f"{side.name}: {', '.join(names)}."


def _losses(view: View) -> Chapter:
    told = []
    for side_id, side in view.scenario.sides.items():
        own = [k for k, unit in view.units.items() if unit.side == side_id]
        lost = [view.field.card(k).cost for k in own if view.units[k].destroyed]
        toll = (
            f"{len(lost)} of their {len(own)} units, worth {sum(lost)} points"
            if lost
            else "no unit"
        )
        told.append(f"The {side.name} lost {toll}.")
    lists = list(_forces(view, only_lost=True))
    return Chapter("The losses", " ".join(told), [Items(lists)] if lists else [])


def _turning_point(view: View, sheets: Mapping[str, ScoreSheet]) -> str:
    """The turn in which the leader went ahead for good; or else that in which it gained most."""
    steps = list(zip(list(sheets)[1:], pairwise(sheets.values()), strict=True))
    if not (steps and (leader := steps[-1][1][1].leader)):
        return ""

    def gain(pair: tuple[ScoreSheet, ScoreSheet], heading: str | None = None) -> Fraction:
        was, now = (_margin(sheet, leader, heading) for sheet in pair)
        return now - was

    overtaking = [step for step in steps if step[1][0].leader != leader]
    name, pair = overtaking[-1] if overtaking else max(steps, key=lambda step: gain(step[1]))
    who = f"the {view.scenario.sides[leader].name}"
    if gain(pair) <= 0:
        return sentence(f"there was none: {who} led from the start, and held on")
    cause = max(sorted({x.heading for sheet in pair for x in sheet.lines}), key=partial(gain, pair))
    how = "took the lead, and kept it" if overtaking else "led throughout, and gained most here"
    swing = f"The margin moved {words.points(gain(pair))} points their way"
    is_own = any((x.side, x.heading) == (leader, cause) for sheet in pair for x in sheet.lines)
    why = "they scored" if is_own else "the other side lost points"
    return f"{name}: {who} {how}. {swing}, mostly because {why} for “{cause}”."


def _margin(sheet: ScoreSheet, side: str, heading: str | None) -> Fraction:
    lines = (line for line in sheet.lines if heading in (None, line.heading))
    return sum((line.points * (1 if line.side == side else -1) for line in lines), Fraction())
