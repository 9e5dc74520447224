"""Changing a scenario's rules and marks, so that whatever names them keeps up."""

import re
from typing import Any

from hexaid.errors import InputError
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.editing.naming import id_for, rewritten
from hexaid.game.scenario import Scenario
from hexaid.model.references import (
    ConditionText,
    MarkName,
    Reference,
    parts_named_by,
    references,
)
from hexaid.model.units import BUILT_IN_MARKS
from hexaid.rules.parts.activation import Activation
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.timed_roll import TimedRoll


def with_rule(scenario: Scenario, name: str, part: Part[Any]) -> Scenario:
    """Add or change a rule, with any marks that it is the first to use."""
    for _, word in references(part):
        if isinstance(word, MarkName) and word not in (*scenario.marks, *BUILT_IN_MARKS):
            scenario = with_mark(scenario, word)
    return with_sleepers_marked(scenario.replace(parts=scenario.parts | {name: part}), scenario)


def without_rule(scenario: Scenario, name: str) -> Scenario:
    """The rulings that only it understood go too."""
    parts = {k: part for k, part in scenario.parts.items() if k != name}
    needed = {word for part in parts.values() for word in (*part.SWITCHES, *parts_named_by(part))}
    idle = scenario.parts[name].SWITCHES.keys() - needed
    rulings = {k: ruling for k, ruling in scenario.rulings.items() if k not in idle}
    return with_sleepers_marked(scenario.replace(parts=parts, rulings=rulings), scenario)


def rules_naming(scenario: Scenario, name: str) -> list[str]:
    """The other rules that cannot work without one."""
    found = scenario_problems(without_rule(scenario, name), may_be_unfinished=True)
    return list(dict.fromkeys(str(path[1]) for path, _ in found if path[:1] == ("parts",)))


def with_stage_renamed(scenario: Scenario, name: str, at: int, text: str) -> Scenario:
    roll = scenario.parts[name]
    assert isinstance(roll, TimedRoll)
    old, others = roll.track[at], (*roll.track[:at], *roll.track[at + 1 :])
    if not text.strip() or (new := id_for(text)) in others:
        raise InputError("each stage needs a name of its own")
    clause = re.compile(rf"(?<!\S){re.escape(name)} is {re.escape(old)}(?!\S)")

    def change(word: Reference) -> Reference:
        is_condition = isinstance(word, ConditionText)
        return ConditionText(clause.sub(f"{name} is {new}", word)) if is_condition else word

    roll = roll.replace(track=(*others[:at], new, *others[at:]))
    return scenario.replace(parts=rewritten(scenario.parts | {name: roll}, change))


def with_mark(scenario: Scenario, name: str) -> Scenario:
    if not name.strip() or (mark := id_for(name)) in (*scenario.marks, *BUILT_IN_MARKS):
        return scenario
    letters = (
        mark[:2].capitalize() if mark[0].upper() in scenario.marks.values() else mark[0].upper()
    )
    return scenario.replace(marks=scenario.marks | {mark: letters[:2]})


def with_sleepers_marked(scenario: Scenario, before: Scenario) -> Scenario:
    """Have the kinds of unit that an edit has put to sleep begin unready, and no longer others."""
    old, new = _sleepers(before), _sleepers(scenario)
    if not scenario.deck or old == new:
        return scenario
    cards = dict(scenario.cards)
    for key in (key for key in cards if old.get(key) != new.get(key)):
        marks = (*(mark for mark in cards[key].marked if mark != old.get(key)), new.get(key))
        cards[key] = cards[key].replace(marked=tuple(dict.fromkeys(filter(None, marks))))
    return scenario.replace(deck=scenario.deck.replace(cards=cards))


def _sleepers(scenario: Scenario) -> dict[str, str]:
    """The cards that have a table to wake on, each with the mark of a unit that is not ready."""
    if not (part := scenario.part(Activation)):
        return {}
    words = {k: (k, side, *scenario.cards[k].tags) for k, side in scenario.kinds.items()}
    return {k: part.unready for k in words if not part.tables.keys().isdisjoint(words[k])}
