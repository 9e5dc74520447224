"""Where a scenario's result wants each side's units to go: into a place, or off the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaid.game.state import Position
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.references import ConditionText
from hexaid.model.units import Unit
from hexaid.rules.parts.countdown import Countdown
from hexaid.rules.parts.exit import Exit
from hexaid.rules.parts.result import Result
from hexaid.rules.parts.setting import Pick
from hexaid.rules.parts.tally import Tally
from hexaid.rules.parts.trigger import Trigger


class Aim(NamedTuple):
    pick: Pick
    """The units that count there."""
    hexes: frozenset[Hex]
    name: str
    to_leave: int = 0
    """For a way out: how many must take it."""


def aims(view: Position) -> tuple[Aim, ...]:
    """Those of the ways to win, followed through the rules that they are still waiting on."""
    result = view.scenario.part(Result)
    rows = (row for row in (result.rows if result else ()) if row.winner)
    return tuple(aim for row in rows for aim in _wanted_by(view, row.when, set()))


def aim_of(found: Sequence[Aim], unit_id: str, unit: Unit, card: Card) -> Aim | None:
    return next((aim for aim in found if aim.pick.suits(unit_id, unit, card)), None)


def _wanted_by(view: Position, condition: str, seen: set[str]) -> Iterator[Aim]:
    def place(*keys: str) -> tuple[frozenset[Hex], str]:
        return view.setting.area(*keys), view.scenario.areas[keys[0]].name

    for clause in (clause for way in ConditionText(condition).choices for clause in way):
        if clause.name in seen:
            continue
        seen.add(clause.name)
        match part := view.scenario.parts.get(clause.name):
            case Exit():
                first = (
                    [] if view.setting.holds(part.when) else [*_wanted_by(view, part.when, seen)]
                )
                number = max(1, clause.numbers.start)
                yield from first or [Aim(part.counted, *place(part.area), number)]
            case Tally(counts=Pick() as pick) if pick.inside:
                yield Aim(pick, *place(*pick.inside))
            case Tally():
                yield from (aim for text in part.of for aim in _wanted_by(view, text, seen))
            case Countdown() | Trigger() if not view.setting.holds(clause.name):
                yield from _wanted_by(view, part.when or "", seen)
