"""The rules that the editor offers, and fitting one to a scenario."""

from functools import cache, reduce
from typing import Any, Literal

import yaml
from pydantic import Field, TypeAdapter

from hexaid.bundle import bundled
from hexaid.game.editing.areas import middle, with_new_area
from hexaid.game.editing.naming import renamed, rule_id
from hexaid.game.editing.parts import with_part_of
from hexaid.game.editing.rules import with_rule, without_rule
from hexaid.game.scenario import Scenario
from hexaid.model.references import AreaName
from hexaid.model.rulings import Ruling
from hexaid.rules.parts import AnyPart
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.hold import Hold
from hexaid.rules.parts.result import DRAW, Result, ResultRow
from hexaid.rules.parts.score import Score
from hexaid.schema import Frozen, Id

_STAND_INS = ("first", "second")


class Pattern(Frozen):
    """An entry of `resources/gallery.yaml`."""

    group: str
    title: str
    text: str
    tables: tuple[Literal["hexes", "open"], ...]
    parts: dict[Id, AnyPart] = Field(default_factory=dict)
    of_tractable: Id | None = None
    areas: dict[Id, str] = Field(default_factory=dict)
    rulings: dict[Id, Ruling] = Field(default_factory=dict)
    wins: tuple[ResultRow, ...] = ()
    is_for_both: bool = False
    """Its way to win is no side's task, so the other does not win merely by preventing it."""


def patterns_for(scenario: Scenario, tractable: Scenario) -> list[Pattern]:
    """Those that suit its table, and that it has room for."""

    def fits(pattern: Pattern) -> bool:
        own = (
            [tractable.parts[pattern.of_tractable]]
            if pattern.of_tractable
            else pattern.parts.values()
        )
        is_taken = any(part.IS_SINGLE and scenario.part(type(part)) for part in own)
        needs_sides = not pattern.of_tractable and len(scenario.sides) < len(_STAND_INS)
        return ("open" if scenario.map.scale else "hexes") in pattern.tables and not (
            is_taken or needs_sides
        )

    return list(filter(fits, _gallery()))


def with_pattern(scenario: Scenario, pattern: Pattern, tractable: Scenario) -> Scenario:
    ids = dict(zip(_STAND_INS, scenario.sides, strict=False))
    ids |= {name: rule_id(scenario, name) for name in pattern.parts}
    for key, name in pattern.areas.items():
        scenario, ids[key] = with_new_area(scenario, name)
    if lent := pattern.of_tractable:
        scenario = with_part_of(scenario, tractable, lent)
        for key in pattern.areas:
            painted = scenario.parts[lent].replace(area=AreaName(ids[key]), edge_depths=())
            scenario = with_rule(scenario, lent, painted)
    scenario = scenario.replace(
        rulings=scenario.rulings
        | {k: r for k, r in pattern.rulings.items() if k not in scenario.rulings}
    )
    for name, part in renamed(pattern.parts, ids).items():
        scenario = with_rule(scenario, ids[name], _placed(part, scenario))
    for row in renamed(pattern.wins, ids):
        rival = next(side for side in scenario.sides if side != row.winner)
        scenario = _with_win(scenario, row, None if pattern.is_for_both else rival)
    return _with_one_victory(scenario, pattern)


@cache
def _gallery() -> list[Pattern]:
    """Its values stay text until their keys give them a type, as a scenario's do."""
    data = yaml.load((bundled("resources") / "gallery.yaml").read_bytes(), yaml.BaseLoader)
    return TypeAdapter(list[Pattern]).validate_python(data)


def _placed(part: Part[Any], scenario: Scenario) -> Part[Any]:
    board = scenario.board
    return part.replace(hex=board.lasting_name(middle(board))) if isinstance(part, Hold) else part


def _with_win(scenario: Scenario, row: ResultRow, otherwise: str | None) -> Scenario:
    """Put a way to win before the result's last resort. The result stays the last rule."""
    name = next((k for k, p in scenario.parts.items() if isinstance(p, Result)), None)
    if result := scenario.part(Result):
        at = len(result.rows) - (not result.rows[-1].when)
        result = result.replace(rows=(*result.rows[:at], row, *result.rows[at:]))
    else:
        last_resort = (
            ()
            if scenario.part(Score)
            else (ResultRow(winner=otherwise, text="" if otherwise else DRAW),)
        )
        result = Result(heading="Victory", rows=(row, *last_resort))
    rest = without_rule(scenario, name) if name else scenario
    return with_rule(rest, name or rule_id(scenario, "victory"), result)


def _with_one_victory(scenario: Scenario, added: Pattern) -> Scenario:
    """An objective to hold goes with no other way to win, so the later takes the other's place."""
    is_hold = any(isinstance(part, Hold) for part in added.parts.values())
    others = [name for name, part in scenario.parts.items() if isinstance(part, Score | Result)]
    holds = [name for name, part in scenario.parts.items() if isinstance(part, Hold)]
    return reduce(without_rule, others if is_hold else holds if others else (), scenario)
