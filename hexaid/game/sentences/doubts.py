"""What is unfinished or contradictory in a rule that is sound enough to be played."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hexaid.board.areas import hexes_of
from hexaid.game.editing.areas import areas_named_by, is_drawn
from hexaid.game.scenario import Scenario
from hexaid.game.sentences.names import Names
from hexaid.model.references import Clause, ConditionText, parts_named_by, references
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.countdown import Countdown
from hexaid.rules.parts.exit import Exit
from hexaid.rules.parts.result import Result
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.setting import Pick
from hexaid.rules.parts.table import DiceTable
from hexaid.rules.parts.tally import Tally
from hexaid.rules.parts.timed_roll import TimedRoll
from hexaid.rules.parts.trigger import Trigger

_UNFILLED = ("Type it here.", "Somebody wins", "something else happens", "something is so")
_ANY_COUNT = 999


def area_doubts(scenario: Scenario, key: str) -> Iterator[str]:
    """Yield a clause if an area is not drawn, or has nothing in it."""
    area = scenario.areas[key]
    if not is_drawn(area):
        yield f"{area.name} has still to be drawn"
    elif not hexes_of(area, scenario.board):
        yield f"no part of the table is in {area.name}"


def rule_doubts(names: Names, name: str) -> Iterator[str]:
    """Yield a clause for each thing that a designer should look at."""
    scenario, part = names.scenario, names.scenario.parts[name]
    for key in areas_named_by(part):
        yield from area_doubts(scenario, key)
    written = part.model_dump_json()
    yield from (f"“{text}” is waiting for your own words" for text in _UNFILLED if text in written)
    conditions = (word for _, word in references(part) if isinstance(word, ConditionText))
    for ways in (condition.choices for condition in dict.fromkeys(conditions)):
        if all(reasons := [_why_never(names, way) for way in ways]):
            yield f"its condition can never be so: {reasons[0]}"
    yield from _of_its_kind(names, name, part)


def _last_turn(scenario: Scenario) -> int:
    by = scenario.switches.get(scenario.clock.turns_by or "")
    return max(map(int, by.options)) if by else scenario.clock.turns


def _why_never(names: Names, clauses: list[Clause]) -> str:
    """Why some clauses cannot all hold; nothing, if they can."""
    scenario = names.scenario
    for subject, group in groupby(sorted(clauses, key=lambda c: c.name), lambda c: c.name):
        own, (most, why) = list(group), _most(names, subject)
        title = f"“{names.title(subject)}”" if subject in scenario.parts else subject
        counts = [clause for clause in own if not clause.word]
        ends = sorted({0, *(end for c in counts for end in (c.numbers.start, c.numbers.stop))})
        fitting = [n for n in ends if all((n in c.numbers) != c.is_denied for c in counts)]
        wanted, denied = (
            {c.word for c in own if c.word and c.is_denied == no} for no in (False, True)
        )
        if not fitting or fitting[0] > _ANY_COUNT or len(wanted) > 1 or wanted & denied:
            return f"it asks for opposite things of {'the turn' if subject == 'turn' else title}"
        if fitting[0] > most:
            return why
    acting = {c.name for c in clauses if c.name in scenario.sides and not c.is_denied}
    return "two sides never act at once" * (len(acting) > 1)


def _most(names: Names, subject: str) -> tuple[int, str]:
    """The highest that a subject's number can be, and that in words."""
    scenario, part = names.scenario, names.scenario.parts.get(subject)
    if subject == "turn" and not scenario.hold:
        return _last_turn(scenario), f"the game ends with turn {_last_turn(scenario)}"
    if isinstance(part, Tally) and not names.is_veiled and not scenario.options:
        most = len(part.of) + (len(_suiting(scenario, part.counts)) if part.counts else 0)
        return most, f"“{names.title(subject)}” can reach only {most}"
    if isinstance(part, Exit) and not names.is_veiled and not scenario.options:
        most = len(_suiting(scenario, part.counted))
        return most, f"“{names.title(subject)}” can reach only {most}"
    return _ANY_COUNT, ""


def _suiting(scenario: Scenario, pick: Pick) -> set[str]:
    return {k for k, u in scenario.muster().items() if pick.suits(k, u, scenario.cards[u.card])}


def _of_its_kind(names: Names, name: str, part: Part[Any]) -> Iterator[str]:
    scenario, last = names.scenario, _last_turn(names.scenario)
    others = {k: scenario.parts[k] for k in names.known if k != name}
    is_awaited = name in names.awaited
    match part:
        case TimedRoll() if part.from_turn > last:
            yield f"it is first rolled on turn {part.from_turn}, but the game ends with turn {last}"
        case TimedRoll(ends_on_turn=int(end)) if end <= part.from_turn:
            yield f"it comes anyway on turn {end}, before any roll is made"
        case Countdown(dice=None) if part.turns > last:
            yield f"it takes {part.turns} turns, and the game has only {last}"
        case DiceTable(rolled="by-another") if not is_awaited:
            yield "no other table leads to it"
        case Result() if any(not row.when for row in part.rows[:-1]):
            yield "the lines after the one that has no condition are never reached"
        case Score() if (result := scenario.part(Result)) and not result.rows[-1].when:
            yield "the points decide nothing, since “Who wins” always does, so take this rule out"
        case Trigger():
            if not (part.brings or part.marks or part.says or part.skips_to or is_awaited):
                yield "nothing comes of it, and no other rule waits for it"
            is_late = part.when not in (None, "turn 1+") and not scenario.map.scale
            for side in (k for k in part.brings if is_late and k in scenario.clock.set_up):
                yield f"all {names.sides[side]} wait off the table: tick the kinds that come later"
            if name in parts_named_by(part.replace(shown_when="", enter=())) and not part.button:
                yield "it waits for itself"
            own = _suiting(scenario, Pick(units=part.brings)) if part.brings else set()
            for key, other in others.items():
                if (
                    isinstance(other, Trigger)
                    and other.brings
                    and own & _suiting(scenario, Pick(units=other.brings))
                ):
                    yield f"“{names.title(key)}” brings on some of the same units"
