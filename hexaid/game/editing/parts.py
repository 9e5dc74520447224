"""Borrowing a special rule from another scenario."""

from hexaid.game.scenario import Scenario
from hexaid.rules.parts.ford import Ford
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.smoke import Smoke


def with_part_of(scenario: Scenario, lender: Scenario, name: str) -> Scenario:
    """With the rolls and rulings that it needs, and without the lender's sides and hexes."""
    part = lender.parts[name]
    if isinstance(part, Smoke) and part.thins_with not in scenario.parts:
        scenario = with_part_of(scenario, lender, part.thins_with)
    if isinstance(part, Ford):
        part = part.replace(name="stream", barred_to=())
    if isinstance(part, Score):
        part = part.replace(banks=(), objectives=())
    needed = {k: lender.all_rulings[k] for k in part.SWITCHES if k not in scenario.all_rulings}
    return scenario.replace(parts=scenario.parts | {name: part}, rulings=scenario.rulings | needed)
