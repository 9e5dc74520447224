"""Where aircraft fly, where heroes appear, and when and where paratroopers drop."""

from functools import partial

from hexaid.ai.computer import firing, reasons, weights
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.situation import Situation
from hexaid.game.arrivals import arrival_hexes, due_to_arrive
from hexaid.game.commands.arriving import Arrive
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.model.units import use
from hexaid.rules.hex_game.shots import Shot, plan_shot

_SHORT_LIST, _DROP_ZONES = 6, 45
_STRIKING_RANGE = 4


def flight(situation: Situation, view: View, unit_id: str) -> Candidate:
    """The hex with the best shot, less the fire that it would draw there."""
    field, free = view.field, arrival_hexes(view, unit_id)
    targets = field.targets_of(situation.side)
    near = {h for k in targets for h in field.hex(k).within(_STRIKING_RANGE)}
    risks = {h: _flak(situation, view, unit_id, h) for h in free if h in near} or {free[0]: 0.0}
    rough = {h: _rough_gain(situation, view, unit_id, h, targets) - risks[h] for h in risks}
    spots = sorted(rough, key=rough.__getitem__, reverse=True)[:_SHORT_LIST]
    if field.card(unit_id).special_attacks:  # Bombs fall only from straight above.
        spots += dict.fromkeys(h for k in targets if (h := field.hex(k)) in risks)

    def weighed(hex_: Hex) -> Candidate:
        gain, shot = _best_shot(situation, view, unit_id, hex_)
        why = partial(reasons.flight, view, unit_id, hex_, shot.target if shot else None)
        return Candidate(gain - risks[hex_], Arrive(unit_id, hex_), why)

    return max(map(weighed, spots), key=lambda candidate: candidate.gain)


def reinforcement(situation: Situation, view: View, has_moved: bool) -> Candidate | None:
    """Paratroopers wait until their friends could be near. Others come as soon as they can."""
    is_late = 2 * view.time.turn >= view.last_turn or not view.field.enemies_of(situation.enemy)
    for unit_id in due_to_arrive(view):
        if not view.field.card(unit_id).has("paratrooper") or (has_moved and is_late):
            return landing(situation, view, unit_id)
    return None


def landing(situation: Situation, view: View, unit_id: str) -> Candidate:
    appraisal, field = Appraisal(situation, view, unit_id), view.field
    marks = [*view.scenario.goals] or [field.hex(k) for k in field.enemies_of(situation.side)]
    hexes = arrival_hexes(view, unit_id)
    hexes.sort(key=lambda hex_: min(map(hex_.distance, marks), default=0))
    best = max(hexes[:_DROP_ZONES], key=lambda hex_: appraisal.merits[hex_].total)
    why = partial(reasons.start, appraisal, best, "arrives")
    return Candidate(appraisal.merits[best].total, Arrive(unit_id, best), why)


def _rough_gain(
    situation: Situation, view: View, unit_id: str, hex_: Hex, targets: list[str]
) -> float:
    kind, punches, gains = Kind.of(view.units[unit_id]), situation.tables.punches, [0.0]
    for target in targets:
        unit, there = view.units[target], view.field.hex(target)
        if (range_ := hex_.distance(there)) <= _STRIKING_RANGE:
            is_rear = unit.facing is not None and there.ahead(unit.facing, hex_) <= 0
            punch = punches.at(kind, Kind.of(unit), range_, there, is_rear)
            gains.append(punch.seen * situation.stakes.worth[target])
    return max(gains)


def _flak(situation: Situation, view: View, unit_id: str, hex_: Hex) -> float:
    """The victory points that it can expect to lose over a hex."""
    kind, spared = Kind.of(view.units[unit_id]), 1.0
    for enemy in view.field.targets_of(situation.side):
        range_ = hex_.distance(view.field.hex(enemy))
        punch = situation.tables.punches.at(Kind.of(view.units[enemy]), kind, range_, hex_, False)
        is_keen = "antiair" in view.field.card(enemy).effects
        spared *= 1 - punch.seen * (1 if is_keen else weights.FLAK)
    return situation.stakes.habits(unit_id).caution * (1 - spared) * situation.stakes.worth[unit_id]


def _best_shot(
    situation: Situation, view: View, unit_id: str, hex_: Hex
) -> tuple[float, Shot | None]:
    field, unit = view.field.with_unit_in(unit_id, hex_), view.units[unit_id]
    specials = field.card(unit_id).special_attacks.items()
    ways = [None, *(k for k, s in specials if not s.extra and use(k) not in unit.this_game)]
    targets = [
        k for k in field.targets_of(unit.side) if field.hex(k).distance(hex_) <= _STRIKING_RANGE
    ]
    shots = (plan_shot(field, unit_id, target, using) for target in targets for using in ways)
    gains = ((firing.shot_gain(situation, view, s), s) for s in shots if not s.objections)
    return max(gains, key=lambda pair: pair[0], default=(0.0, None))
