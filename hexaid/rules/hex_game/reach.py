"""Every hex that a unit could reach in one phase."""

from fractions import Fraction
from typing import NamedTuple

from hexaid.geometry.hexes import Hex, Hexside, reading_order
from hexaid.rules.hex_game.crossings import Exit, exits
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.move_states import MoveState, setting_out
from hexaid.rules.hex_game.movement import Route
from hexaid.rules.hex_game.steps import MoveAllowance, Mover, Step, gait_of, smoke_effect_on


class Reach(NamedTuple):
    cheapest: int
    """The lowest cost of any path there, with every roll passed."""
    chance: Fraction
    route: Route
    """The path with the best chance; of those, the cheapest, and then the shortest."""


_Trail = tuple[Hex, MoveState, tuple[Hex, ...], tuple[Step, ...]]
"""Its end, its progress there, the hexes that it may not enter, and its steps but the last.

Those hexes are the full ones, and then the ones that it has come through.
"""


def reach(ground: Ground, mover: Mover, start: Hex) -> dict[Hex, Reach]:
    """The starting hex is left out."""
    cheapest: dict[Hex, int] = {}
    best: dict[Hex, _Trail] = {}
    for trail in _trails(ground, mover, start):
        hex_, progress, _, _ = trail
        if (rival := best.get(hex_)) is None:
            best[hex_], cheapest[hex_] = trail, progress.cost
            continue
        if progress.merit > rival[1].merit:
            best[hex_] = trail
        if progress.cost < cheapest[hex_]:
            cheapest[hex_] = progress.cost
    reached = {}
    for hex_ in sorted(best, key=reading_order):
        _, progress, hexes, steps = best[hex_]
        route = Route(mover, start, (*steps, progress.step(hexes[-1], hex_)))
        reached[hex_] = Reach(cheapest[hex_], progress.chance, route)
    return reached


def _trails(ground: Ground, mover: Mover, start: Hex) -> list[_Trail]:
    """The affordable paths that could be, or lead to, a best one; shorter paths first.

    Of two paths that reach a hex with the same outlook, only the safer is followed. Of equals the
    first is kept, which is why roads are tried first.
    """
    smoky, smoke_effect = smoke_effect_on(ground, mover)
    usual, unusual = exits(ground.board, gait_of(ground, mover)), _own_exits(ground, mover, start)
    safest: dict[tuple[Hex, object], int] = {}
    trails: list[_Trail] = []
    legs = MoveAllowance.of(ground, mover)
    choices = setting_out(legs, smoke_effect, mover.pace, bool(mover.reroll))
    no_steps: tuple[Step, ...] = ()
    frontier = (
        [(start, choices, (*mover.full, *mover.kept_from, start), no_steps)] if choices else []
    )
    while frontier:
        longer: dict[tuple[Hex, object], _Trail] = {}
        for here, (clear, murky), hexes, steps in frontier:
            if here in smoky:
                clear = murky
            for there, way in unusual[here] if here in unusual else usual[here]:
                if progress := (murky if there in smoky else clear)[way]:
                    key = there, progress.outlook
                    if progress.safety > safest.get(key, -1) and there not in hexes:
                        safest[key] = progress.safety
                        longer[key] = there, progress, hexes, steps
        trails += longer.values()
        frontier = [
            (end, made.onward, (*hexes, end), (*steps, made.step(hexes[-1], end)))
            for end, made, hexes, steps in longer.values()
            if made.onward
        ]
    return trails


def _own_exits(ground: Ground, mover: Mover, start: Hex) -> dict[Hex, list[Exit]]:
    """The ways out of the hexes where a surveyor, the mud or a barred step sets it apart."""
    special = {*mover.surveyed, *(mover.barred or ()), *(origin for origin, _ in mover.too_dear)}
    found = {}
    for here in special | ({start} if mover.mired_towards else set()):
        pushing_on = mover.mired_towards is not None and here == start
        gait = gait_of(ground, mover, here in mover.surveyed, pushing_on)
        found[here] = [
            (there, way)
            for there, way in exits(ground.board, gait)[here]
            if Hexside.between(here, there) != mover.barred
            and (here, there) not in mover.too_dear
            and (there == mover.mired_towards or not pushing_on)
        ]
    return found
