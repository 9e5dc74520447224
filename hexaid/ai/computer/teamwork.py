"""Planning a phase for all of a side's units at once: their posts, and the order of their fire."""

from collections.abc import Sequence

import numpy as np

from hexaid.ai.computer import moving
from hexaid.ai.computer.appraisal import Appraisal
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.marches import March
from hexaid.ai.computer.situation import Situation
from hexaid.game import orders, permissions

_ROUNDS = 2


def acting_order(situation: Situation) -> list[str]:
    """The front of a column first, to clear the way; a passenger after its transport has moved,
    but in the assault phase last of all; guns before their spotter can wander off.
    """
    view, stakes = situation.view, situation.stakes

    def rank(unit_id: str) -> tuple[bool, bool, float, float, float]:
        unit, card = view.units[unit_id], view.field.card(unit_id)
        way = stakes.to_far_bank(unit_id) if stakes.must_cross(unit_id) else March()
        steps = len(way.path(view.field.hex(unit_id)))
        return (
            bool(unit.aboard),
            unit.is_stuck,
            steps,
            _choice_of_targets(situation, unit_id),
            -card.cost,
        )

    return sorted((k for k in situation.own if view.units[k].in_play), key=rank)


def _choice_of_targets(situation: Situation, unit_id: str) -> float:
    """How good its second target is beside its first, from 0 to 1.

    Those with no choice fire first, so that the others can turn to whatever is left.
    """
    view = situation.view
    if not (situation.level.plans_jointly and view.field.phase == "assault"):
        return 0
    at = situation.arrays.index[view.field.hex(unit_id)]
    values = situation.now.targets(Kind.of(view.units[unit_id]), at).tolist()
    second, first = sorted([0.0, 0.0, *values])[-2:]
    return second / first if first else 2


def settle_posts(situation: Situation, units: Sequence[str]) -> None:
    """Have each unit in turn choose its best hex, given those that the others have chosen.

    They first choose as if the enemy could not fire. So several can go where none would dare to
    alone, and they stay there only if between them they can bear the fire.
    """
    view, arrays = situation.view, situation.arrays
    ways = {}
    for unit_id in (k for k in units if permissions.can_move(view, k) and not view.units[k].mud):
        reached = {view.field.hex(unit_id): 1.0}
        reached |= {h: float(r.chance) for h, r in orders.destinations(view, unit_id).items()}
        ways[unit_id] = arrays.indices(reached), np.fromiter(reached.values(), float)
    large = {k: at[0] for k, (at, _) in ways.items() if view.field.card(k).has("large")}
    for is_bold in (True, *[False] * _ROUNDS):
        for unit_id, (at, chances) in ways.items():
            appraisal = Appraisal(situation, view, unit_id)
            totals = (appraisal.totals - appraisal.safety * is_bold)[at]
            gains = (totals - totals[0]) * (1 + chances) / 2 - moving.inertia(appraisal)
            if unit_id in large:
                gains[np.isin(at, [spot for k, spot in large.items() if k != unit_id])] = 0
            gains[0] = 0
            best = at[gains.argmax()]
            if unit_id in large:
                large[unit_id] = best
            situation.post(unit_id, arrays.hexes[best])
