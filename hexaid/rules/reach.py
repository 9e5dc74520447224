"""Every hex that a unit could reach in one phase."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from hexaid.geometry.hexes import Hex, reading_order
from hexaid.rules.ground import Ground
from hexaid.rules.movement import Risk, Route
from hexaid.rules.steps import Barred, Mover, Pace, Step, plan_step


class Reach(NamedTuple):
    cheapest: int
    """The lowest cost of any path there, with every roll passed."""
    chance: Fraction
    route: Route
    """The path with the best chance; of those, the cheapest, and then the shortest."""


class _Trail(NamedTuple):
    steps: tuple[Step, ...]
    risk: Risk


def reach(ground: Ground, mover: Mover, start: Hex) -> dict[Hex, Reach]:
    """The starting hex is left out."""
    cheapest: dict[Hex, int] = {}
    best: dict[Hex, tuple[tuple[Fraction, int], _Trail]] = {}
    for trail in _trails(ground, mover, start):
        last = trail.steps[-1]
        hex_, cost = last.target, last.pace.cost
        merit = trail.risk.chance(last.allowance - cost), -cost
        cheapest[hex_] = min(cost, cheapest.get(hex_, cost))
        if hex_ not in best or merit > best[hex_][0]:
            best[hex_] = merit, trail
    return {
        hex_: Reach(cheapest[hex_], best[hex_][0][0], Route(mover, start, best[hex_][1].steps))
        for hex_ in sorted(best, key=reading_order)
    }


def _trails(ground: Ground, mover: Mover, start: Hex) -> Iterator[_Trail]:
    """The affordable paths that could be, or lead to, a best one; shorter paths first.

    Two paths that reach a hex at the same pace and with as many smoke rolls have the same future,
    so only the one more likely to have passed its other rolls is followed.
    """
    safest: dict[tuple[Hex, Pace, int], Fraction] = {}
    frontier = [_Trail((), Risk())]
    while frontier:
        longer = {}
        for steps, risk in frontier:
            # Of paths that are otherwise equal the first is kept, so try the road first.
            onward_steps = _affordable_steps(ground, mover, start, steps)
            for step in sorted(onward_steps, key=lambda s: s.going not in ("road", "bridge")):
                onward = risk.after(step)
                key = step.target, step.pace, onward.smoke_rolls
                if key not in safest or onward.others_passed > safest[key]:
                    safest[key] = onward.others_passed
                    longer[key] = _Trail((*steps, step), onward)
        frontier = list(longer.values())
        yield from frontier


def _affordable_steps(
    ground: Ground, mover: Mover, start: Hex, so_far: tuple[Step, ...]
) -> Iterator[Step]:
    here, pace = (so_far[-1].target, so_far[-1].pace) if so_far else (start, mover.pace)
    visited = {start, *(step.target for step in so_far)}
    for there in here.neighbours():
        if there in ground.board and there not in visited:
            step = plan_step(ground, mover, pace, here, there)
            if not isinstance(step, Barred) and step.pace.cost <= step.allowance:
                yield step
