"""How far a move has got, wherever on the board it is: its pace, and the rolls behind it.

Paths are many, but they pass through few such states. Each is worked out once, with what every
kind of crossing makes of it, so that a search of the paths does no arithmetic.
"""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from hexaid.geometry.hexes import ORIGIN, Hex
from hexaid.rules.hex_game.crossings import ROAD, Crossing
from hexaid.rules.hex_game.movement import Risk
from hexaid.rules.hex_game.steps import NO_SMOKE, MoveAllowance, Pace, SmokeEffect, Step

_DICE_A_STEP = 8
"""At most: for smoke, mines, a stream, a hedge, the terrain, two obstacles and a re-roll."""


class MoveState:
    """Where a move stands after a step."""

    def __init__(self, chart: "_Chart", step: Step, risk: Risk) -> None:
        self._terms: tuple[Any, ...] = step[2:]
        self.cost = step.pace.cost
        self.chance = risk.chance(step.allowance - self.cost)
        self.merit = int(self.chance * chart.scale), -self.cost
        self.safety = int(risk.others_passed * chart.scale)
        self.outlook = chart.outlook(step.pace, risk)
        """From one hex, two moves with the same outlook have the same future."""
        self.onward = chart.onward(step.pace, risk)

    def step(self, origin: Hex, target: Hex) -> Step:
        """The step that led here, as made between these hexes."""
        return tuple.__new__(Step, (origin, target, *self._terms))  # Twice as fast as `_make`.


class Onward(dict[Crossing, MoveState | None]):
    """What each crossing leads to; None if the unit cannot pay for it."""

    def __init__(self, chart: "_Chart", pace: Pace, risk: Risk, smoke_effect: SmokeEffect) -> None:
        self._chart, self._pace, self._risk, self._smoke_effect = chart, pace, risk, smoke_effect

    def __missing__(self, way: Crossing) -> MoveState | None:
        step = self._chart.legs.step(self._pace, ORIGIN, ORIGIN, way, self._smoke_effect)
        self[way] = found = self._chart.progress(step, self._risk.after(step))
        return found


Choices = tuple[Onward, Onward]
"""In the clear, and in smoke."""


class _Chart:
    """All the progress that one kind of unit has been found to make."""

    def __init__(self, legs: MoveAllowance, smoke_effect: SmokeEffect) -> None:
        self.legs, self._smoke_effect = legs, smoke_effect
        self.scale: int = 6 ** (_DICE_A_STEP * (legs.speed + legs.high_gear + 1))
        """It makes every chance a whole number, which is quicker to compare than a fraction."""
        self._found: dict[tuple[Step, Risk], MoveState] = {}
        self._choices: dict[tuple[Pace, Risk], Choices] = {}
        self._outlooks: dict[tuple[Pace, int, Fraction | None], object] = {}

    def progress(self, step: Step, risk: Risk) -> MoveState | None:
        if step.pace.cost > step.allowance:
            return None
        if (step, risk) not in self._found:
            self._found[step, risk] = MoveState(self, step, risk)
        return self._found[step, risk]

    def outlook(self, pace: Pace, risk: Risk) -> object:
        return self._outlooks.setdefault((pace, risk.smoke_rolls, risk.slips), object())

    def onward(self, pace: Pace, risk: Risk) -> Choices | None:
        """None once a unit under way could not pay even for a road."""
        by_road = self.legs.step(pace, ORIGIN, ORIGIN, ROAD, NO_SMOKE)
        if pace.started and by_road.pace.cost > by_road.allowance:
            return None
        choices = Onward(self, pace, risk, NO_SMOKE), Onward(self, pace, risk, self._smoke_effect)
        return self._choices.setdefault((pace, risk), choices)


_chart = lru_cache(maxsize=32)(_Chart)


@lru_cache(maxsize=32)
def setting_out(
    legs: MoveAllowance, smoke_effect: SmokeEffect, pace: Pace, has_reroll: bool
) -> Choices | None:
    return _chart(legs, smoke_effect).onward(pace, Risk.at_start(has_reroll))
