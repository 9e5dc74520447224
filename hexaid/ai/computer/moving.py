"""Where a unit should move, counting each place where the dice or the enemy could stop it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from hexaid.ai.computer import reasons, weights
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.dice.odds import pass_chance
from hexaid.game import orders, permissions
from hexaid.game.commands.moving import Move
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.rules.hex_game.movement import Risk, Route
from hexaid.rules.hex_game.steps import Step

_LONG_LIST = 10
_DUG_IN = 4
"""So much more must a gun or a spotter gain by a move, or it would shift with every phase."""
_TROUBLE = 0.25
_ASIDE = 0.03
"""The toll of a step that is sideways rather than back."""
_MAY_OVERSTACK = 0.12
"""The most that it will risk of being stopped in a hex that has no room for it."""
_HALTED = 0.15
"""The share of a unit's upkeep that being disrupted by defensive fire costs."""


def moves(appraisal: Appraisal, to_beat: float = 0) -> Iterator[Candidate]:
    """Its best few moves. It looks for none if no hex near it could gain more than `to_beat`."""
    view, unit_id, arrays = appraisal.view, appraisal.unit_id, appraisal.arrays
    here, card = view.field.hex(unit_id), appraisal.card
    gains = appraisal.totals - _staying(appraisal) - inertia(appraisal)
    furthest = permissions.speed_now(view, unit_id) + card.amount("road-speed") + card.is_vehicle
    if gains[arrays.ranges_from(here) <= furthest].max() <= to_beat:
        return
    reached = orders.destinations(view, unit_id)
    found = zip(reached, gains[arrays.indices(reached)].tolist(), strict=True)
    better = {h: gain for h, gain in found if gain > to_beat and _is_onward(appraisal, here, h)}
    # The best hexes are often the least likely to be reached, so the likeliest are tried too.
    best = sorted(better, key=better.__getitem__, reverse=True)
    likely = sorted(better, key=lambda h: float(reached[h].chance) * better[h], reverse=True)
    trips = LazyDict[Hex, Candidate | None](lambda hex_: trip(appraisal, reached[hex_].route))
    breadth = appraisal.situation.level.breadth
    for hexes in (best, likely):
        free = islice((hex_ for hex_ in hexes if not appraisal.merits[hex_].room), _LONG_LIST)
        yield from islice(filter(None, map(trips.__getitem__, free)), breadth)


def inertia(appraisal: Appraisal) -> float:
    """What a move must gain to be worth making."""
    least = appraisal.habits.inertia
    if not appraisal.is_across:
        return least / 10
    hiding = weights.HIDING * appraisal.upkeep * appraisal.unit.hidden
    return least * (_DUG_IN if appraisal.is_support else 1) + hiding


def _staying(appraisal: Appraisal) -> float:
    mud, here = appraisal.unit.mud, appraisal.view.field.hex(appraisal.unit_id)
    return appraisal.in_the_mud(here, mud.stuck) if mud else appraisal.merits[here].total


def trip(appraisal: Appraisal, route: Route, most_risk: float = _MAY_OVERSTACK) -> Candidate | None:
    """None if it is too likely to be stopped where there is no room."""
    staying = _staying(appraisal)
    ends, here = list(_ends(appraisal, route, staying)), route.hexes[0]
    crowded = sum(chance for chance, at, _ in ends if at != here and appraisal.merits[at].room)
    if crowded > most_risk:
        return None
    gain = sum(chance * worth for chance, _, worth in ends) - staying - inertia(appraisal)
    gain -= appraisal.sidestep([end[:2] for end in ends])
    why = partial(reasons.move, appraisal, route, [end[:2] for end in ends])
    return Candidate(gain, Move(appraisal.unit_id, route.hexes[1:]), why)


def _is_onward(appraisal: Appraisal, here: Hex, hex_: Hex) -> bool:
    """A unit that has yet to cross does not go back, unless it is in trouble where it is."""
    merit, route = appraisal.merits[here], appraisal.route
    if here not in route or merit.room or merit.loss > _TROUBLE or merit.errand > merit.crossing:
        return True
    return hex_ in route and route[hex_].toll <= route[here].toll + _ASIDE


def _ends(appraisal: Appraisal, route: Route, staying: float) -> Iterator[tuple[float, Hex, float]]:
    """Each way in which the move could end: its chance, its hex and its worth."""
    view, is_mired = appraisal.view, bool(appraisal.unit.mud)
    risk, arrived, unhalted, there = Risk.at_start(bool(route.mover.reroll)), 1.0, 1.0, staying
    guards, fired = appraisal.situation.guards, set()
    for step in route.steps:
        risk = risk.after(step)
        onward = float(risk.chance(step.allowance - step.pace.cost))
        if bogs := _bogs_down(step, onward):
            worth = appraisal.in_the_mud(step.origin, is_mired) - appraisal.crowding_if_mired(step)
            yield unhalted * bogs, step.origin, worth
        yield unhalted * (arrived - onward - bogs), step.origin, there
        arrived, there, is_mired = onward, appraisal.merits[step.target].total, False
        for foe, halt in guards.at_step(appraisal.kind, step.origin, step.target):
            is_spent = foe in fired or "defensive-fire" in view.units[foe].this_phase
            if halt and (not is_spent or view.field.card(foe).has("tireless-defence")):
                fired.add(foe)
                yield unhalted * arrived * halt, *_halted(appraisal, step)
                unhalted *= 1 - halt
    yield unhalted * arrived, route.steps[-1].target, there


def _bogs_down(step: Step, onward: float) -> float:
    """The chance of ending in the mud at this step, given that of getting past it."""
    if not (step.hazards and step.hazards[0].kind == "ford"):
        return 0
    tried = onward
    for hazard in step.hazards:
        tried /= float(pass_chance(hazard.needs))
    return tried * (1 - float(pass_chance(step.hazards[0].needs)))


def _halted(appraisal: Appraisal, step: Step) -> tuple[Hex, float]:
    """The firer picks the hex."""
    worth, hex_ = min((appraisal.set_back(hex_, 1), hex_) for hex_ in (step.origin, step.target))
    return hex_, worth - _HALTED * appraisal.upkeep
