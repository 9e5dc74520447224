"""The first lesson: a position for each step, what to do in it, and what that shows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hexaid.dice.sources import DiceState
from hexaid.game.commands.moving import Move
from hexaid.game.engine import apply_or_raise
from hexaid.game.state import Position, State
from hexaid.game.words import counted, listed
from hexaid.geometry.hexes import Hex
from hexaid.geometry.names import parse_hex
from hexaid.model.units import Mud
from hexaid.practice.course import Course, with_dice, with_unit
from hexaid.rules.parts.smoke import Smoke, Thickness

Looked = tuple[Hex | None, Hex | None]
"""The firer and the target that the player has picked."""

_EDGE = (5, 3, 4, 2, 6, 1)
_LINE = tuple(map(parse_hex, ("0103", "0203", "0303")))
_ALONG_A_SIDE = tuple(map(parse_hex, ("0102", "0103", "0203", "0104")))
"""The firer, the two hexes that flank the line, and the target."""
_OUTSIDE = parse_hex("0108")
_DRIVE = tuple(map(parse_hex, ("0301", "0302", "0303", "0304")))
_BANK, _ACROSS, _FIRER = map(parse_hex, ("0104", "0205", "0407"))
_MOST_SEEDS = 100
_HALVED = (1, 1, 2, 2, 3, 3)
_BY_DEPTH = "count only the smoky hexes: {most} of them take the limit for range {last}."
_FURTHER_OFF = {
    "last-limit": "So you may see further. Beyond range {last}, use the limit for range {last}.",
    "by-range": "So you may see further. Beyond range {last}, " + _BY_DEPTH,
    "by-depth": "So you may see further. At any range, " + _BY_DEPTH,
    "table-only": "Beyond range {last}, any smoke on the line still blocks it.",
}


@dataclass(frozen=True)
class LessonStep:
    title: str
    state: State
    tool: str
    rule: str
    task: str
    is_done: Callable[[Position, Looked], object]
    moral: str
    marked: tuple[Hex, ...] = ()


def lesson(course: Course, seed: int) -> list[LessonStep]:
    return [
        *_smoke_steps(course, seed),
        *_driving_steps(course, seed),
        *_engineering_steps(course, seed),
        _blind_fire_step(course, seed),
        _thinning_step(course, seed),
    ]


def _smoke_steps(course: Course, seed: int) -> Iterator[LessonStep]:
    state, label = course.table(seed, _EDGE), course.scenario.board.label
    smoke = state.ground.smoke
    assert smoke
    yield LessonStep(
        "Roll an edge",
        course.table(seed, edge=()),
        "edge",
        "The smoke runs from the north to beyond the stream. Each zig-zag file gets one die. "
        + _depth_rule(smoke),
        "Click “Roll them all” on the right, or type a die for each file.",
        lambda view, _: view.ground.cloud and not view.ground.cloud.undecided,
        "The dark line is the edge. On your table, flag the hexsides that are listed on the right.",
    )
    yield LessonStep(
        "Lay dice",
        state,
        "dice",
        "The smoke is patchy. A hex gets a density die when it first matters, and keeps it for the "
        "turn.",
        f"Click {listed(map(label, _LINE))} in turn, and roll or type a die for each.",
        lambda view, _: view.ground.cloud and view.ground.cloud.density.keys() >= set(_LINE),
        "Both sides use these dice until the turn ends. Then they are all taken away.",
        _LINE,
    )
    most = len(smoke.full.limits)
    yield LessonStep(
        "Check a line",
        with_dice(state, dict(zip(_LINE, (3, 2, 4), strict=True))),
        "sight",
        f"Add the dice along the line, both ends included. {_limits(smoke.full)} More than {most} "
        "smoky hexes always block. The next step has lines that leave the cloud.",
        f"Click {label(_LINE[0])} for the firer, then {label(_LINE[-1])} for the target.",
        lambda _, looked: set(looked) == {_LINE[0], _LINE[-1]},
        "The sum is on the right. A sum that equals the limit still sees.",
        (_LINE[0], _LINE[-1]),
    )
    firer, *_, target = _ALONG_A_SIDE
    yield LessonStep(
        "Look along a hexside",
        with_dice(state, dict(zip(_ALONG_A_SIDE, (2, 1, 6, 3), strict=True))),
        "sight",
        "A line may run between two hexes. They then count as one, with the average of their dice, "
        "rounded up.",
        f"Click {label(firer)} for the firer, then {label(target)} for the target.",
        lambda _, looked: set(looked) == {firer, target},
        "The 1 and the 6 average 3½, which counts as 4.",
        (firer, target),
    )
    ruling = course.rulings["outside-cloud"]
    yield LessonStep(
        "Look out of the cloud",
        state,
        "sight",
        "Where a line leaves the cloud, its clear hexes count 0. "
        + _FURTHER_OFF[ruling].format(most=most, last=most - 1),
        f"Click {label(_LINE[0])} for the firer, then {label(_OUTSIDE)} for the target.",
        lambda _, looked: set(looked) == {_LINE[0], _OUTSIDE},
        "The scenario leaves such lines open, so this is a ruling. "
        "Your game's Rulings page has the other ways to play it.",
        (_LINE[0], _OUTSIDE),
    )


def _thinning_step(course: Course, seed: int) -> LessonStep:
    state, label = course.table(seed, _EDGE, "thinning"), course.scenario.board.label
    smoke = state.ground.smoke
    assert smoke
    return LessonStep(
        "See through thinning smoke",
        with_dice(state, dict(zip(_LINE, (3, 4, 4), strict=True))),
        "sight",
        f"Once the smoke thins, the limits change. {_limits(smoke.thinning)} More than "
        f"{len(smoke.thinning.limits)} smoky hexes block, and the roll to drive is "
        f"{smoke.thinning.move_roll}+.",
        f"Click {label(_LINE[0])} for the firer, then {label(_LINE[-1])} for the target.",
        lambda _, looked: set(looked) == {_LINE[0], _LINE[-1]},
        "That is all of the smoke. From turn to turn, hexaid rolls to see whether it thins.",
        (_LINE[0], _LINE[-1]),
    )


def _depth_rule(smoke: Smoke) -> str:
    if tuple(smoke.edge_depths) == _HALVED:
        return "Half the die, rounded up, is how many hexes beyond the stream it reaches."
    return f"Dice of 1 to 6 carry it {listed(map(str, smoke.edge_depths))} hexes beyond the stream."


def _limits(thickness: Thickness) -> str:
    limits = list(enumerate(thickness.limits))
    sums = [f"{limit} at range {n}" for n, limit in limits if limit != "automatic"]
    sure = [str(n) for n, limit in limits if limit == "automatic"]
    sentences = (
        sums and f"You see on a sum of at most {listed(sums)}.",
        sure and f"At range {listed(sure)} you always see.",
    )
    return " ".join(str(text) for text in sentences if text)


def _driving_steps(course: Course, seed: int) -> Iterator[LessonStep]:
    state = course.in_phase(course.table(seed, _EDGE), "movement", course.attacker)
    tank, label = course.tanks(course.attacker)[0], state.board.label
    name, rules = course.scenario.cards[tank].name, course.scenario.rules
    smoke, ford = state.ground.smoke, state.ground.ford
    assert smoke and ford
    yield LessonStep(
        "Drive through smoke",
        with_unit(state, tank, _DRIVE[0]),
        "units",
        f"For each step in smoke, a vehicle rolls {smoke.full.move_roll}+ or pays "
        f"{smoke.move_penalty} more. "
        f"Its first step along a road costs {rules.road_bonus} less.",
        f"Drag the {name} down the road to {label(_DRIVE[-1])}.",
        lambda view, _: "move" in view.units[tank].this_phase,
        "The log has each roll. A vehicle that cannot pay stops short. To turn where it ends, it "
        f"needs {smoke.facing_roll}+.",
        _DRIVE[-1:],
    )
    at_bank = with_unit(state, tank, _BANK)
    yield LessonStep(
        "Ford the stream",
        _unlucky(at_bank, Move(tank, [_ACROSS])),
        "units",
        f"Away from a bridge, a vehicle pays {rules.stream_factor} times the cost, and must roll "
        f"{rules.stream_roll}+ or be mired.",
        f"Drag the {name} across to {label(_ACROSS)}.",
        lambda view, _: "travel" in view.units[tank].this_phase,
        "A vehicle that fails is mired on its own bank. Engineers in its hex would have added "
        f"{ford.surveying}.",
        (_ACROSS,),
    )
    yield LessonStep(
        "Get out of the mud",
        with_unit(state, tank, _BANK, mud=Mud(across=_ACROSS)),
        "units",
        f"In a later phase, a mired vehicle may back out on {ford.back_out}+, or push on with "
        f"{ford.push_on}+.",
        f"Click the {name}, and choose one of the two on the right.",
        lambda view, _: "move" in view.units[tank].this_phase,
        "If that roll fails it is stuck, until a winch or a recovery vehicle comes into its hex.",
        (_BANK,),
    )


def _engineering_steps(course: Course, seed: int) -> Iterator[LessonStep]:
    state = course.in_phase(course.table(seed, _EDGE), "movement", course.attacker)
    tank, cards, ford = course.tanks(course.attacker)[0], course.scenario.cards, state.ground.ford
    winch, layer = course.with_ability("winch")[-1], course.with_ability("fascine")[0]
    assert ford
    stuck = with_unit(state, tank, _BANK, mud=Mud(across=_ACROSS, stuck=True))
    yield LessonStep(
        "Winch it out",
        with_unit(stuck, winch, _BANK),
        "units",
        "With a winch in its hex, a stuck vehicle may try either roll again, once a turn. The "
        "vehicle with the winch cannot attack in that phase. A winch adds nothing to the roll, but "
        f"a helper that has Surveying adds {ford.surveying}.",
        f"The {cards[winch].name} has come up. Click the {cards[tank].name}, and choose a roll.",
        lambda view, _: "be-winched" in view.units[tank].this_turn,
        "A recovery vehicle needs no roll, but takes until the end of its side's next phase.",
        (_BANK,),
    )
    yield LessonStep(
        "Lay the fascine",
        with_unit(state, layer, _BANK),
        "units",
        f"Once a game, for {counted(ford.fascine_cost, 'point')} of speed, the {cards[layer].name} "
        "drops a bundle of logs into a ford beside it.",
        f"Click the {cards[layer].name}, and press a button that lays the fascine.",
        lambda view, _: view.ground.fascines,
        "Tracked vehicles now cross there with no roll to ford. They still pay the ford's cost.",
        (_BANK,),
    )


def _blind_fire_step(course: Course, seed: int) -> LessonStep:
    state = course.in_phase(course.table(seed, _EDGE), "assault", course.defender)
    target, firer = course.tanks(course.attacker)[0], course.tanks(course.defender)[0]
    state = with_unit(with_unit(state, target, _DRIVE[-2], this_turn=("travel",)), firer, _FIRER)
    smoke, name = state.ground.smoke, state.field.name
    assert smoke
    return LessonStep(
        "Fire blind",
        state,
        "units",
        "A vehicle that moved this turn can be heard. If it is in smoke within "
        f"{smoke.blind_fire.range} hexes, "
        f"fire with the next range band's dice, at −{smoke.blind_fire.penalty} on each.",
        f"Click the {name(firer)}, then the {name(target)}, and fire.",
        lambda view, _: "attack" in view.units[firer].this_phase,
        "Terrain on the line would still have stopped the shot. Only a vehicle can be fired at "
        "blind.",
        (_FIRER, _DRIVE[-2]),
    )


def _unlucky(state: State, move: Move) -> State:
    """With a seed whose dice mire the vehicle, since that is what there is to learn."""
    seeded = (state.replace(luck=DiceState(seed=seed)) for seed in range(_MOST_SEEDS))
    if any(move.objections(state)):
        return state
    return next((s for s in seeded if apply_or_raise(s, move).state.units[move.unit].mud), state)
