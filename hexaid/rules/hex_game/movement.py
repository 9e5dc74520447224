"""A path: its steps, the dice procedure that drives it, and its exact chance."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from hexaid.dice.odds import chance_of_sum_within, pass_chance
from hexaid.dice.rolls import Check, Dice, Throw
from hexaid.errors import InputError
from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.crossings import Hazard
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.steps import Barred, Mover, Step, plan_step

Status = Literal["free", "mired", "stuck"]


class Risk(NamedTuple):
    """The rolls of a path so far, boiled down to what decides its chance."""

    smoke_rolls: int = 0
    smoke_needs: int = 0
    smoke_penalty: int = 0
    others_passed: Fraction = Fraction(1)
    """The chance of passing every roll that would stop the unit, each at the first try."""
    slips: Fraction | None = None
    """With a re-roll in hand, the sum of the chances of failing the rolls that it could save."""

    @classmethod
    def at_start(cls, has_reroll: bool) -> "Risk":
        return cls(slips=Fraction() if has_reroll else None)

    def after(self, step: Step) -> "Risk":
        passed, slips = self.others_passed, self.slips
        for hazard in step.hazards:
            passed *= pass_chance(hazard.needs)
            if slips is not None and hazard.kind != "mines":
                slips += 1 - pass_chance(hazard.needs)
        if step.smoke:
            return Risk(self.smoke_rolls + 1, step.smoke.needs, step.smoke_penalty, passed, slips)
        return self._replace(others_passed=passed, slips=slips) if step.hazards else self

    def chance(self, spare_points: int) -> Fraction:
        """The chance of arriving, with this many points in hand for failed smoke rolls."""
        rolls, needs, penalty = self.smoke_rolls, self.smoke_needs, self.smoke_penalty
        in_time = _delay_within(spare_points, rolls, needs, penalty)
        if self.slips:  # It passes them all, or fails just one and passes that the second time.
            in_time *= 1 + self.slips
        return in_time if self.others_passed == 1 else in_time * self.others_passed


class Route(NamedTuple):
    mover: Mover
    start: Hex
    steps: tuple[Step, ...]

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (self.start, *(step.target for step in self.steps))

    @property
    def cost(self) -> int:
        """With every roll passed."""
        return sum(step.cost for step in self.steps)

    @property
    def spare_points(self) -> int:
        """What is left for failed smoke rolls; below zero if the path is too dear."""
        return (
            (self.steps[-1].allowance if self.steps else self.mover.speed)
            - self.mover.pace.cost
            - self.cost
        )

    @property
    def chance(self) -> Fraction:
        risk = Risk.at_start(bool(self.mover.reroll))
        for step in self.steps:
            risk = risk.after(step)
        return risk.chance(self.spare_points)


class Attempt(NamedTuple):
    """How one step went."""

    step: Step
    rolls: tuple[tuple[Hazard, Throw[bool]], ...]
    delay: int
    """What a failed smoke roll added."""
    stopped_by: Hazard | Literal["cost"] | None
    rerolled_by: str = ""
    """The ability by which one of its rolls was made twice."""


class Journey(NamedTuple):
    ended: Hex
    status: Status
    spent: int
    attempts: tuple[Attempt, ...]

    @property
    def arrived(self) -> bool:
        return all(attempt.stopped_by is None for attempt in self.attempts)

    @property
    def failed_roll(self) -> Hazard | None:
        """The roll that ended the whole move, if one did."""
        stop = self.attempts[-1].stopped_by if self.attempts else None
        return stop if isinstance(stop, Hazard) else None


def plan_route(ground: Ground, mover: Mover, path: Sequence[Hex]) -> Route:
    """Raises `InputError` for a gap or a barred step. A path that is too dear has chance 0."""
    label = ground.board.label
    steps: list[Step] = []
    for origin, target in pairwise(path):
        if origin == target:
            raise InputError(f"the path has {label(origin)} twice in a row")
        if origin.distance(target) != 1:
            raise InputError(f"the path has a gap: {label(origin)} is not next to {label(target)}")
        step = plan_step(ground, mover, steps[-1].pace if steps else mover.pace, origin, target)
        if isinstance(step, Barred):
            raise InputError(f"{label(origin)} to {label(target)} is barred: {step.reason}")
        steps.append(step)
    return Route(mover, path[0], tuple(steps))


def drive(ground: Ground, route: Route, dice: Dice) -> Journey:
    """Move along the route, rolling as each step asks, until the unit arrives or is stopped."""
    here, spent = route.start, route.mover.pace.cost
    attempts: list[Attempt] = []
    for step in route.steps:
        reroll = "" if any(made.rerolled_by for made in attempts) else route.mover.reroll
        attempts.append(attempt := attempt_step(ground, step, spent, dice, reroll))
        if attempt.stopped_by:
            return Journey(here, _status(route, attempt), spent, tuple(attempts))
        here, spent = step.target, spent + step.cost + attempt.delay
    return Journey(here, "free", spent, tuple(attempts))


def _status(route: Route, failed: Attempt) -> Status:
    was_mired = route.mover.mired_towards is not None and failed.step is route.steps[0]
    if isinstance(failed.stopped_by, Hazard) and failed.stopped_by.kind == "ford":
        return "stuck" if was_mired else "mired"
    has_forded = any(hazard.kind == "ford" for hazard, _ in failed.rolls)
    return "mired" if was_mired and not has_forded else "free"


def attempt_step(ground: Ground, step: Step, spent: int, dice: Dice, reroll: str = "") -> Attempt:
    rolls: list[tuple[Hazard, Throw[bool]]] = []

    def passes(hazard: Hazard) -> bool:
        way = f"{ground.board.label(step.origin)} to {ground.board.label(step.target)}"
        prompt = f"{hazard.name.capitalize()} roll, {way}. Needs {hazard.needs}+."
        throw = dice.throw(Check(f"move/{hazard.kind}", prompt, needs=hazard.needs))
        rolls.append((hazard, throw))
        return throw.outcome

    if spent + step.cost > step.allowance:
        return Attempt(step, (), 0, "cost")
    delay = step.smoke_penalty if step.smoke and not passes(step.smoke) else 0
    if spent + step.cost + delay > step.allowance:
        return Attempt(step, tuple(rolls), delay, "cost")
    rerolled_by = ""
    for hazard in (hazard for hazard in step.hazards if not passes(hazard)):
        may_try_again = reroll and not rerolled_by and hazard.kind != "mines"
        rerolled_by = reroll if may_try_again else rerolled_by
        if not (may_try_again and passes(hazard)):
            return Attempt(step, tuple(rolls), delay, hazard, rerolled_by)
    return Attempt(step, tuple(rolls), delay, None, rerolled_by)


@cache
def _delay_within(spare_points: int, rolls: int, needs: int, penalty: int) -> Fraction:
    # Points spent only ever grow, so a unit that can pay at the last step could at each before.
    delays = Counter(0 if face >= needs else penalty for face in range(1, 7))
    return chance_of_sum_within(spare_points, [delays] * rolls)
