"""A move, spelled out step by step."""

from fractions import Fraction

from hexaid.game.words import BY_HAND, EDGE_UNROLLED, MINES_AHEAD, counted, listed, percent
from hexaid.rules.hex_game.crossings import Hazard
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.movement import Attempt, Journey, Route
from hexaid.rules.hex_game.steps import Mover, Step

_STAKES = {"ford": "be mired", "push on": "be stuck"}
_MINED = "be disrupted"


def headline(route: Route, chance: Fraction | None = None) -> str:
    """The cost and the chance of arriving, which by default is the route's own."""
    if not route.mover.speed:
        return "Cannot move"
    if route.spare_points < 0:
        return f"Too far: costs {route.cost}"
    chance = route.chance if chance is None else chance
    return f"Cost {route.cost}, {'certain' if chance == 1 else percent(chance)}"


def budget(route: Route) -> str:
    """The path's cost against the unit's speed, and what the rolls can do to it."""
    mover, spare = route.mover, route.spare_points
    if not mover.speed:
        return " ".join((f"{mover.name} has no speed in this movement phase.", *mover.notes))
    last = route.steps[-1]
    speed = f"Speed {mover.speed}"
    if last.pace.in_gear:
        speed += f", and {mover.high_gear} for High Gear"
    elif last.allowance > mover.speed:
        speed += ", with the whole phase spent on this hex"
    if mover.pace.cost:
        speed += f", less {mover.pace.cost} spent"
    notes = mover.notes
    if mover.reroll and any(step.hazards for step in route.steps):
        notes += (f"{mover.reroll}: one failed roll is made again.",)
    if spare < 0:
        return " ".join((f"{speed}: {counted(-spare, 'point')} short.", *notes))
    text = f"{speed}: {counted(spare, 'point')} to spare"
    if rolls := sum(step.smoke is not None for step in route.steps):
        text += f" for {counted(rolls, 'smoke roll')}"
    text += "." if route.chance == 1 else f". It arrives with chance {route.chance}."
    return " ".join((text, *notes))


def cost_text(step: Step, delay: int = 0) -> str:
    """How the step's cost comes about, with what a failed smoke roll added."""
    changes = [
        f" × {step.factor} to ford" if step.factor > 1 else "",
        f" + {delay} smoke" if delay else "",
        f" − {step.road_bonus} road bonus" if step.road_bonus else "",
    ]
    total = f" = {step.cost + delay}" if any(changes) else ""
    by = f" ({', '.join(step.abilities)})" if step.abilities else ""
    return f"{step.going} {step.base_cost}{''.join(changes)}{total}{by}"


def step_text(step: Step) -> str:
    """The step's cost, then the rolls that it calls for, with what failing each does."""
    stakes = [(step.smoke, f"pay {step.smoke_penalty} more")] if step.smoke else []
    stakes += [
        (h, _MINED if h.kind == "mines" else _STAKES.get(h.name, "stop")) for h in step.hazards
    ]
    return "; ".join([cost_text(step), *(f"{_needs(h)} or {stake}" for h, stake in stakes)])


def attempt_text(ground: Ground, attempt: Attempt) -> str:
    return f"To {ground.board.label(attempt.step.target)}: {attempt_working(attempt)}."


def attempt_working(attempt: Attempt) -> str:
    facts = [f"{_needs(h)} {'passed' if t.outcome else 'failed'}" for h, t in attempt.rolls]
    if attempt.rerolled_by:
        facts.append(f"re-rolled by {attempt.rerolled_by}")
    if attempt.stopped_by is None:
        facts.append(cost_text(attempt.step, attempt.delay))
    elif attempt.stopped_by == "cost":
        facts.append(f"{cost_text(attempt.step, attempt.delay)}, more than is left")
    return "; ".join(facts)


def journey_text(ground: Ground, journey: Journey) -> str:
    where = ground.board.label(journey.ended)
    if journey.status != "free":
        return f"{journey.status} in {where}"
    return f"arrives in {where}" if journey.arrived else f"stops in {where}"


def stop_note(ground: Ground, mover: Mover, journey: Journey) -> str:
    """What a vehicle whose path ended early may still do in the phase."""
    if journey.arrived or not mover.is_vehicle:
        return ""
    step = journey.attempts[-1].step
    tried = ground.board.label(step.target)
    if journey.failed_roll:
        return f"Its move is over, and it faces {tried}."
    left = counted(max(0, mover.speed - journey.spent), "point")
    barred = f", but may not try the step to {tried} again in this phase"
    return f"It has {left} left{barred if journey.attempts[-1].rolls else ''}."


def mired_note(ground: Ground) -> str:
    assert ground.ford  # Only a ford mires.
    return (
        f"In a later phase it may back out on {ground.ford.back_out}+ or push on with "
        f"{ground.ford.push_on}+. If that fails it is stuck."
    )


def warnings(ground: Ground, route: Route) -> list[str]:
    """Where the answer may not hold on the real table."""
    found = []
    if not ground.board.guessed.isdisjoint(route.hexes[1:]):
        text = "Stand-in terrain: check these hexes on your table."
        if smoky := [step for step in route.steps if step.smoke]:
            names = listed(ground.board.label(step.target) for step in smoky)
            text += f" The smoke alone calls for a roll on the way into {names}."
        elif ground.cloud:
            text += " The smoke alone calls for no roll."
        found.append(text)
    for where, hazard in route.mover.obstructions:
        if hazard.kind == "mines" and route.steps and where == route.hexes[-1]:
            found.append(f"{MINES_AHEAD}: it needs {hazard.needs}+, or is disrupted.")
    if route.mover.by_hand:
        found.append(f"{BY_HAND}: {listed(route.mover.by_hand)}.")
    if ground.cloud and not ground.cloud.undecided.isdisjoint(route.hexes):
        found.append(EDGE_UNROLLED)
    return found


def _needs(hazard: Hazard) -> str:
    return f"{hazard.name} {hazard.needs}+{' (surveyed)' if hazard.surveyed else ''}"
