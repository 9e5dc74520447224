"""The orders that abilities give: a charge, a smoke screen, and clearing an obstacle."""

from collections.abc import Iterator
from functools import partial
from math import prod

from hexaid.ai.computer import firing, reasons
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.dice.odds import pass_chance
from hexaid.game.commands.special_orders import Charge, ClearObstacle, LayScreen
from hexaid.game.orders import has_follow_ups
from hexaid.game.state import View
from hexaid.rules.hex_game.effects import effects_on, strongest_on
from hexaid.rules.hex_game.obstacles import obstacle_at
from hexaid.rules.hex_game.shots import plan_shot
from hexaid.rules.hex_game.steps import Step

_IF_IDLE = 0.01
"""The gain of something that is then chosen over nothing but staying put."""
_GRAVE_DANGER = 0.3
"""The share of its worth that a unit must stand to lose, for it to hide in its one smoke screen."""


def has_tricks(view: View, unit_id: str) -> bool:
    """Whether a unit that has had its move or its attack may still have something to do."""
    may_turn = bool(effects_on(view.field, unit_id, "turns-after-attack"))
    return may_turn or has_follow_ups(view.field.card(unit_id))


def tricks(appraisal: Appraisal) -> Iterator[Candidate]:
    view, unit_id = appraisal.view, appraisal.unit_id
    for charge in Charge.offers(view, unit_id):
        if not any(charge.objections(view)) and (candidate := _charging(appraisal, charge)):
            yield candidate
    for screen in LayScreen.offers(view, unit_id):
        merit = appraisal.merits[view.field.hex(unit_id)]
        is_needed = merit.loss > _GRAVE_DANGER and -merit.safety > merit.fire
        if is_needed and not any(screen.objections(view)):
            yield Candidate(_IF_IDLE, screen, partial(reasons.screen, appraisal))
    for order in ClearObstacle.offers(view, unit_id):
        if _is_in_the_way(appraisal, order) and not any(order.objections(view)):
            yield Candidate(_IF_IDLE, order, partial(reasons.clearing, appraisal, order))


def _charging(appraisal: Appraisal, order: Charge) -> Candidate | None:
    """The attack in that hex, if it gets there past any roll and the defensive fire."""
    view, unit_id, situation = appraisal.view, appraisal.unit_id, appraisal.situation
    effect, step = strongest_on(view.field, unit_id, "charges"), order.step(view)
    if not (effect and isinstance(step, Step)) or appraisal.merits[order.hex].room:
        return None
    there = appraisal.unit.replace(hex=order.hex, charge=(effect.name, effect.amount))
    field = view.field.with_unit(unit_id, there)
    shots = (plan_shot(field, unit_id, target) for target in view.field.near(order.hex))
    gains = [firing.gain_in_hand(situation, view, shot) for shot in shots if not shot.objections]
    chance = prod(float(pass_chance(hazard.needs)) for hazard in step.hazards)
    for _, halt in situation.guards.at_step(appraisal.kind, step.origin, step.target):
        chance *= 1 - halt
    shift = appraisal.merits[order.hex].total - appraisal.merits[step.origin].total
    gain = chance * (max(gains, default=0) + shift)
    return Candidate(gain, order, partial(reasons.charge, appraisal, effect.name, order.hex))


def _is_in_the_way(appraisal: Appraisal, order: ClearObstacle) -> bool:
    """Anything is, but an empty pillbox or one that a friend is in."""
    field = appraisal.view.field
    obstacle = obstacle_at(field, order.hexside or field.hex(appraisal.unit_id))
    if not (obstacle and field.card(obstacle).amount("shelter")):
        return True
    occupant = field.units[obstacle].occupant
    return occupant is not None and field.units[occupant].side != appraisal.unit.side
