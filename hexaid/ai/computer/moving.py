"""Where a unit should move, counting each place where the dice or the enemy could stop it."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import get_args

from hexaid.ai.computer import reasons, weights
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.dice.odds import pass_chance
from hexaid.game import orders
from hexaid.game.commands.moving import Move, Turn
from hexaid.geometry.hexes import Compass, Hex
from hexaid.lazy import LazyDict
from hexaid.model.cards import Card
from hexaid.rules.hex_game.movement import Risk, Route
from hexaid.rules.hex_game.steps import Step

_SHORT_LIST, _LONG_LIST = 3, 10
_DUG_IN = 4
"""So much more must a gun or a spotter gain by a move, or it would shift with every phase."""
_TROUBLE = 0.25
_ASIDE = 0.03
"""The toll of a step that is sideways rather than back."""
_MAY_OVERSTACK = 0.12
"""The most that it will risk of being stopped in a hex that has no room for it."""
_HALTED = 0.15
"""The share of a unit's upkeep that being disrupted by defensive fire costs."""
_FAR_OFF = 0.15
"""How much an enemy out of sight counts in choosing a facing, against one in sight."""


def moves(appraisal: Appraisal) -> Iterator[Candidate]:
    view, unit_id, merits = appraisal.view, appraisal.unit_id, appraisal.merits
    unit, here = appraisal.unit, view.field.hex(unit_id)
    staying = appraisal.in_the_mud(here, unit.mud.stuck) if unit.mud else merits[here].total
    inertia = weights.INERTIA * (_DUG_IN if appraisal.is_support else 1)
    inertia = inertia if appraisal.is_across else weights.INERTIA / 10
    inertia += weights.HIDING * appraisal.upkeep * (unit.hidden and appraisal.is_across)
    reached = orders.destinations(view, unit_id)
    open_ = _worth_a_look(appraisal, here, reached)
    gains = {h: merit.total - staying for h in open_ if not (merit := merits[h]).room}
    better = [hex_ for hex_, gain in gains.items() if gain > inertia]
    # The best hexes are often the least likely to be reached, so the likeliest are tried too.
    best = sorted(better, key=gains.__getitem__, reverse=True)
    likely = sorted(better, key=lambda h: float(reached[h].chance) * gains[h], reverse=True)
    trips = LazyDict[Hex, Candidate | None](
        lambda hex_: _trip(appraisal, reached[hex_].route, staying, inertia)
    )
    for hexes in (best, likely):
        yield from islice(filter(None, (trips[hex_] for hex_ in hexes[:_LONG_LIST])), _SHORT_LIST)


def _trip(appraisal: Appraisal, route: Route, staying: float, inertia: float) -> Candidate | None:
    """None if it is too likely to be stopped where there is no room."""
    ends, here = list(_ends(appraisal, route, staying)), route.hexes[0]
    crowded = sum(chance for chance, at, _ in ends if at != here and appraisal.merits[at].room)
    if crowded > _MAY_OVERSTACK:
        return None
    gain = sum(chance * worth for chance, _, worth in ends) - staying - inertia
    gain -= appraisal.sidestep([end[:2] for end in ends])
    why = partial(reasons.move, appraisal, route, [end[:2] for end in ends])
    return Candidate(gain, Move(appraisal.unit_id, route.hexes[1:]), why)


def _worth_a_look(appraisal: Appraisal, here: Hex, hexes: Iterable[Hex]) -> Iterable[Hex]:
    """A unit that has yet to cross does not go back, unless it is in trouble where it is."""
    merit, route = appraisal.merits[here], appraisal.route
    if appraisal.is_across:
        return (hex_ for hex_ in hexes if _stands_out(appraisal, here, hex_))
    if (
        here not in route
        or merit.room
        or merit.exchange.loss > _TROUBLE
        or merit.errand > merit.crossing
    ):
        return hexes
    return (
        hex_ for hex_ in hexes if hex_ in route and route[hex_].toll <= route[here].toll + _ASIDE
    )


def _stands_out(appraisal: Appraisal, here: Hex, hex_: Hex) -> bool:
    """Open hexes far off are much like their neighbours, so only every other one is weighed."""
    view, errand = appraisal.view, appraisal.errand
    return (
        (hex_.q + view.time.turn) % 2 == 0
        or here.distance(hex_) == 1
        or view.board.table[view.board.terrain[hex_]].cover != "no"
        or (errand is not None and errand.hex.distance(hex_) <= 1)
    )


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


def turn(appraisal: Appraisal) -> Candidate | None:
    """To show its front to the most fire, and to bring a fixed gun to bear."""
    view, situation, unit = appraisal.view, appraisal.situation, appraisal.unit
    if not (unit.facing and unit.hex) or unit.mud or unit.hidden:
        return None
    if _has_gun_behind(appraisal.card):
        return _turn_away(appraisal, unit.hex, unit.facing)
    threats = list(_threats(appraisal, unit.hex))
    if not threats or all(unit.hex.ahead(unit.facing, at) > 0 for _, at, _ in threats):
        return None
    here = unit.hex
    covered = {
        way: sum(weight for weight, at, _ in threats if here.ahead(way, at) > 0)
        for way in get_args(Compass)
    }
    # Of equally good facings, the squarest to the worst threat.
    best = max(covered, key=lambda way: (covered[way], here.ahead(way, max(threats)[1])))
    order = Turn(appraisal.unit_id, best)
    gain = (covered[best] - covered[unit.facing]) * situation.stakes.worth[appraisal.unit_id]
    if gain < weights.INERTIA or any(order.objections(view)):
        return None
    foe = max(threat for threat in threats if here.ahead(best, threat[1]) > 0)[2]
    return Candidate(gain, order, partial(reasons.turn, appraisal, foe))


def _has_gun_behind(card: Card) -> bool:
    return any("target-behind" in e.clause.unless for e in card.effects.get("cannot-fire", ()))


def _turn_away(appraisal: Appraisal, here: Hex, facing: Compass) -> Candidate | None:
    """Bring a gun that points backwards to bear on the nearest enemy vehicle."""
    field, fight = appraisal.view.field, appraisal.situation.now
    foes = (fight.foes[contact.foe] for contact in fight.contacts[here])
    vehicles = [foe for foe in foes if field.card(foe.id).is_vehicle and foe.hex != here]
    foe = min(vehicles, key=lambda foe: here.distance(foe.hex), default=None)
    if not (foe and appraisal.situation.fires_next) or here.ahead(facing, foe.hex) < 0:
        return None
    order = Turn(appraisal.unit_id, min(get_args(Compass), key=lambda w: here.ahead(w, foe.hex)))
    why = partial(reasons.turn, appraisal, foe.id, "its rear gun")
    return None if any(order.objections(appraisal.view)) else Candidate(1, order, why)


def _threats(appraisal: Appraisal, here: Hex) -> Iterator[tuple[float, Hex, str]]:
    """How much more harm each enemy would do from behind, where it is, and its id."""
    situation, kind = appraisal.situation, appraisal.kind
    if not (situation.exposure or situation.fires_next):
        return
    fight, terrain = situation.now, appraisal.view.board.terrain[here]
    open_lines = {c.foe: c.seen + c.blind_in / 2 for c in fight.contacts[here]}
    for index, foe in enumerate(fight.foes):
        if appraisal.view.units[foe.id].on_ground and (range_ := here.distance(foe.hex)):
            punch = situation.tables.punches[foe.kind, kind]
            extra = punch[range_, terrain, True].seen - punch[range_, terrain, False].seen
            if appraisal.card.has("fixed-gun") and appraisal.view.field.card(foe.id).is_vehicle:
                extra += 0.3
            if weight := extra * open_lines.get(index, _FAR_OFF * (range_ <= 6)):
                yield weight, foe.hex, foe.id
