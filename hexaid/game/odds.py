"""The exact odds of a scenario's timed rolls."""

from collections.abc import Iterator
from fractions import Fraction

from hexaid.game.scenario import Scenario
from hexaid.game.state import Position
from hexaid.rules.mud import stuck_odds
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.panels import OddsTable


def odds_tables(view: Position) -> Iterator[OddsTable]:
    """As they stand before the game begins."""
    for name, part in view.scenario.parts.items():
        yield from part.odds_tables(name, view.last_turn)


def mud_rows(scenario: Scenario) -> list[tuple[str, Fraction]]:
    """The chance that a ford ends stuck, for each way of going about it."""
    rows = []
    if ford := scenario.part(Ford):
        for surveyed in (False, True) if ford.surveying else (False,):
            odds, helped = (
                stuck_odds(ford, scenario.rules.stream_roll, surveyed),
                ", surveyed" * surveyed,
            )
            rows += [
                (f"Pushing on{helped}", odds.pushing_on),
                (f"Backing out{helped}", odds.backing_out),
            ]
    return rows
