"""Sight through smoke, with sums at or just over their limits."""

from collections.abc import Callable
from random import Random

from hexaid.game.state import State
from hexaid.game.words import sight_words
from hexaid.practice.course import Course, with_dice
from hexaid.practice.drill import NO, YES, Drill, yes_or_no
from hexaid.rules.hex_game.sight import Sight, look
from hexaid.rules.parts.smoke import Stage

_TRIES_AT_A_SUM = 60
_TOO_DEEP = 0.12
"""The share of lines that have one smoky step too many, and low dice to tempt."""


def is_inside(sight: Sight) -> bool:
    return _is_all_smoke(sight) and not _follows_hexside(sight)


def is_along_hexside(sight: Sight) -> bool:
    return _is_all_smoke(sight) and _follows_hexside(sight)


def is_partly_outside(sight: Sight) -> bool:
    return sight.smoke is not None and not _is_all_smoke(sight)


def sight_drill(
    course: Course,
    chance: Random,
    _: bool,
    stages: tuple[Stage, ...],
    fits: Callable[[Sight], bool],
) -> Drill | None:
    state = course.table(chance.randrange(2**32), stage=chance.choice(stages))
    board, cloud = state.board, state.ground.cloud
    assert cloud
    firer = chance.choice([hex_ for hex_ in board.terrain if not board.is_half(hex_)])
    lines = (
        look(state.ground, firer, hex_) for hex_ in board.near(firer, 4) if not board.is_half(hex_)
    )
    extra = chance.random() < _TOO_DEEP
    most = len(cloud.thickness.limits)
    lines_that_fit = [
        sight
        for sight in lines
        if sight.smoke
        and fits(sight)
        and not sight.obstacles
        and (sight.smoke.depth == most + 1 if extra else sight.smoke.depth <= most)
    ]
    if not lines_that_fit:
        return None
    # Far lines outnumber near ones, so the range is drawn first.
    ranges = sorted({sight.range for sight in lines_that_fit})
    (range_drawn,) = chance.choices(ranges, [2 if distance else 1 for distance in ranges])
    sight = chance.choice([sight for sight in lines_that_fit if sight.range == range_drawn])
    if not (laid := _with_close_dice(state, sight, chance)):
        return None
    sight, ground = look(laid.ground, firer, sight.target), laid.ground
    where = "another in the same hex" if sight.range == 0 else f"one in {board.label(sight.target)}"
    return Drill(
        laid,
        f"The smoke is {cloud.stage}. The density dice are on the map.",
        f"Can a unit in {board.label(firer)} see {where}?",
        (YES, NO),
        yes_or_no(sight.verdict == "seen"),
        (
            sight_words.course(ground, sight),
            sight_words.reason(ground, sight),
            *sight_words.ruling_notes(state, sight),
        ),
        path=tuple(dict.fromkeys((firer, sight.target))),
        sight=sight,
    )


def _with_close_dice(state: State, sight: Sight, chance: Random) -> State | None:
    """A hex that the line only passes near gets a die too, so that the line must be found."""
    cloud = state.ground.cloud
    assert cloud and sight.smoke
    on_line = [hex_ for step in sight.line.steps for hex_ in step if hex_ in cloud.hexes]
    beside = [h for h in sight.firer.neighbours() if h in cloud.hexes and h not in on_line]
    decoys = {hex_: chance.randint(1, 6) for hex_ in chance.sample(beside, min(2, len(beside)))}
    limit, over = sight.smoke.limit, chance.choice((0, 0, 1, 1, -1, 2))
    if limit is None:  # The dice do not matter, so they suggest the wrong answer.
        faces = (5, 6) if sight.smoke.chance else (1, 2)
        return with_dice(state, decoys | {hex_: chance.choice(faces) for hex_ in on_line})
    for _ in range(_TRIES_AT_A_SUM):
        laid = with_dice(state, decoys | {hex_: chance.randint(1, 6) for hex_ in on_line})
        reading = look(laid.ground, sight.firer, sight.target).smoke
        if reading and reading.total == min(limit + over, 6 * sight.smoke.depth):
            return laid
    return None


def _is_all_smoke(sight: Sight) -> bool:
    return sight.smoke is not None and sight.smoke.depth == len(sight.line.steps)


def _follows_hexside(sight: Sight) -> bool:
    return any(len(step) == 2 for step in sight.line.steps)
