"""Which way a vehicle should face."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

from hexaid.ai.computer import reasons
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.firefight import Firefight
from hexaid.game.commands.moving import Turn
from hexaid.geometry.hexes import Compass, Hex
from hexaid.model.cards import Card

_FAR_OFF, _NEAR = 0.15, 6
"""How much an enemy that is out of sight counts against one in sight, if it is within so far."""
_FIXED_GUN = 0.3
"""The share of its worth that it costs a vehicle to have a fixed gun point away from a target."""
_WAYS: tuple[Compass, ...] = get_args(Compass)


class _Menace(NamedTuple):
    extra: float
    """How much more harm it would do from behind."""
    hex: Hex
    id: str


def turn(appraisal: Appraisal) -> Candidate | None:
    """To show its front to the most fire, and to bring a fixed gun to bear."""
    view, situation, unit = appraisal.view, appraisal.situation, appraisal.unit
    if not (unit.facing and (here := unit.hex)) or unit.mud or unit.hidden:
        return None
    if _has_gun_behind(appraisal.card):
        return _turn_away(appraisal, here, unit.facing)
    if not (situation.is_exposed or situation.fires_next):
        return None
    if any(Turn(appraisal.unit_id, unit.facing).objections(view)):
        return None
    menaces = [m for m in _menaces(appraisal, situation.now, here) if view.units[m.id].on_ground]
    if all(here.ahead(unit.facing, menace.hex) > 0 for menace in menaces):
        return None
    best = _best_way(here, menaces)
    gain = _faced(here, best, menaces) - _faced(here, unit.facing, menaces)
    if (gain := gain * situation.stakes.worth[appraisal.unit_id]) < appraisal.habits.inertia:
        return None
    foe = max(menace for menace in menaces if here.ahead(best, menace.hex) > 0).id
    return Candidate(gain, Turn(appraisal.unit_id, best), partial(reasons.turn, appraisal, foe))


def at_set_up(appraisal: Appraisal, hex_: Hex) -> Compass | None:
    """Along its way, if it has one; or else towards the fire that it expects."""
    if not appraisal.card.is_vehicle:
        return None
    if (leg := appraisal.route.get(hex_)) and leg.onward:
        return hex_.compass_to(leg.onward)
    fights = (fight for _, fight in appraisal.situation.outlook)
    menaces = [menace for fight in fights for menace in _menaces(appraisal, fight, hex_)]
    return _best_way(hex_, menaces) if menaces else None


def _faced(here: Hex, way: Compass, menaces: Sequence[_Menace]) -> float:
    return sum(menace.extra for menace in menaces if here.ahead(way, menace.hex) > 0)


def _best_way(here: Hex, menaces: Sequence[_Menace]) -> Compass:
    """Of equally good facings, it is the squarest to the worst menace."""
    worst = max(menaces).hex
    return max(_WAYS, key=lambda way: (_faced(here, way, menaces), here.ahead(way, worst)))


def _has_gun_behind(card: Card) -> bool:
    return any("target-behind" in e.clause.unless for e in card.effects.get("cannot-fire", ()))


def _turn_away(appraisal: Appraisal, here: Hex, facing: Compass) -> Candidate | None:
    """Bring a gun that points backwards to bear on the nearest enemy vehicle."""
    field, fight = appraisal.view.field, appraisal.situation.now
    lines = zip(fight.foes, fight.contact[:, appraisal.arrays.index[here]], strict=True)
    vehicles = [f for f, line in lines if line and field.card(f.id).is_vehicle and f.hex != here]
    foe = min(vehicles, key=lambda foe: here.distance(foe.hex), default=None)
    if not (foe and appraisal.situation.fires_next) or here.ahead(facing, foe.hex) < 0:
        return None
    order = Turn(appraisal.unit_id, min(_WAYS, key=lambda way: here.ahead(way, foe.hex)))
    why = partial(reasons.turn, appraisal, foe.id, "its rear gun")
    return None if any(order.objections(appraisal.view)) else Candidate(1, order, why)


def _menaces(appraisal: Appraisal, fight: Firefight, here: Hex) -> Iterator[_Menace]:
    punches, field = appraisal.situation.tables.punches, appraisal.view.field
    lines = fight.contact[:, appraisal.arrays.index[here]].tolist()
    for foe, line in zip(fight.foes, lines, strict=True):
        range_ = here.distance(foe.hex)
        if range_ and (weight := line or _FAR_OFF * (range_ <= _NEAR)):
            front, rear = (
                punches.at(foe.kind, appraisal.kind, range_, here, r) for r in (False, True)
            )
            is_fixed = appraisal.card.has("fixed-gun") and field.card(foe.id).is_vehicle
            if extra := rear.seen - front.seen + _FIXED_GUN * is_fixed:
                yield _Menace(extra * weight, foe.hex, foe.id)
