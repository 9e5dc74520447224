"""Line of sight, through terrain and smoke."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from hexaid.geometry.hexes import Hex, Hexside
from hexaid.geometry.lines import Line, Step, trace
from hexaid.rules.hex_game.density import ALWAYS, NEVER, Reading, read_smoke
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.parts.hazes import Haze

Verdict = Literal["terrain", "smoke", "seen", "unrolled"]


class Obstacle(NamedTuple):
    hexes: Step
    """The hexes that block, or the two on either side of a hedge."""
    screen: str | None = None
    """What stands on the hexside, such as `hedge`."""
    is_smoke_screen: bool = False
    haze: Haze | None = None
    """Darkness or mist that the line is too long in. The hexes are then those that it covers."""


class Sight(NamedTuple):
    firer: Hex
    target: Hex
    range: int
    line: Line
    obstacles: tuple[Obstacle, ...]
    smoke: Reading | None
    """What the smoke alone would do, even where terrain blocks."""
    flank_ruling: bool
    """The line follows a hexside with one blocking flank, so a ruling decides."""

    @property
    def smoke_chance(self) -> Fraction:
        return self.smoke.chance if self.smoke else ALWAYS

    @property
    def chance(self) -> Fraction:
        return NEVER if self.obstacles else self.smoke_chance

    @property
    def verdict(self) -> Verdict:
        return "terrain" if self.obstacles else verdict_of(self.smoke_chance)

    @property
    def between(self) -> list[Hex]:
        """The hexes crossed or flanked, less the two ends."""
        return [hex_ for step in self.line.steps[1:-1] for hex_ in step]


@dataclass(frozen=True)
class BlindShot:
    """What firing blind would allow at a hex that smoke hides."""

    band: str
    dice_band: str | None
    """The band whose dice are used; None if there is no longer one."""
    needs: int
    target_in_smoke: bool

    @property
    def is_allowed(self) -> bool:
        return self.target_in_smoke and self.dice_band is not None


def look(ground: Ground, firer: Hex, target: Hex) -> Sight:
    line, range_ = trace(firer, target), firer.distance(target)
    obstacles, flank_ruling = _obstacles(ground, line.steps, ground.board.blockers)
    obstacles += hazes_on(ground, firer, target) if ground.hazes else ()
    smoke = read_smoke(ground, line.steps, range_)
    return Sight(firer, target, range_, line, obstacles, smoke, flank_ruling)


def from_the_air(ground: Ground, sight: Sight) -> Sight:
    """The same line to or from an aircraft, which terrain never blocks."""
    steps = sight.line.steps if sight.range else ()
    screened = (step for step in steps if _is_blocked(ground, step, ground.smoke_screens))
    hexes = (hex_ for step in screened for hex_ in step if hex_ in ground.smoke_screens)
    hazes = hazes_on(ground, sight.firer, sight.target)
    return sight._replace(obstacles=(*map(_smoke_screen, hexes), *hazes), flank_ruling=False)


def hazes_on(ground: Ground, firer: Hex, target: Hex) -> tuple[Obstacle, ...]:
    """The darkness and the mists that hide one hex from another.

    The line runs from centre to centre, so each of its two end hexes counts as a half.
    """
    found, range_ = [], firer.distance(target)

    def is_in(step: Step, hexes: frozenset[Hex]) -> bool:
        """Along a hexside, the other flank may be anything else that gets in the way."""
        others = (ground.board.blockers, ground.smoke_screens, *(h.hexes for h in ground.hazes))
        flanks = (any(hex_ in (other or ()) for other in others) for hex_ in step)
        return not hexes.isdisjoint(step) and (one_flank_blocks(ground) or all(flanks))

    for haze in (haze for haze in ground.hazes if range_ > haze.depth):
        if haze.hexes is None:
            found.append(Obstacle((), haze=haze))
            continue
        steps = [s for s in trace(firer, target).steps if is_in(s, haze.hexes)]
        if len(steps) - len(haze.hexes & {firer, target}) / 2 > haze.depth:
            hexes = tuple(hex_ for step in steps for hex_ in step if hex_ in haze.hexes)
            found.append(Obstacle(hexes, haze=haze))
    return tuple(found)


def through_one_hex(ground: Ground, sight: Sight) -> Sight:
    """The same line with the terrain of any one hex left out, if that opens it."""
    for hex_ in (hex_ for obstacle in sight.obstacles for hex_ in obstacle.hexes):
        if not _obstacles(ground, sight.line.steps, ground.board.blockers - {hex_})[0]:
            return sight._replace(obstacles=hazes_on(ground, sight.firer, sight.target))
    return sight


def dice_needed(sights: list[Sight]) -> list[Hex]:
    """The hexes whose dice could still decide one of these lines, nearest first."""
    open_lines = sorted((s for s in sights if s.verdict == "unrolled"), key=lambda s: s.range)
    return list(dict.fromkeys(h for s in open_lines if s.smoke for h in s.smoke.missing))


def blind_shot(ground: Ground, sight: Sight) -> BlindShot | None:
    """None unless the smoke does or may hide the target, and it is near enough."""
    smoke, cloud, bands = ground.smoke, ground.cloud, list(ground.base.range_bands.items())
    if not (smoke and cloud) or sight.verdict not in ("smoke", "unrolled"):
        return None
    reaching = [name for name, longest in bands if sight.range <= longest]
    if sight.range > smoke.blind_fire.range or not reaching:
        return None
    return BlindShot(
        band=reaching[0],
        dice_band=reaching[1] if len(reaching) > 1 else None,
        needs=min(6, ground.base.attack_roll + smoke.blind_fire.penalty),
        target_in_smoke=sight.target in cloud.hexes,
    )


def verdict_of(smoke_chance: Fraction) -> Verdict:
    """On a line that terrain leaves open."""
    if smoke_chance.denominator > 1:
        return "unrolled"
    return "seen" if smoke_chance.numerator else "smoke"


def one_flank_blocks(ground: Ground) -> bool:
    """Where a line follows a hexside."""
    return ground.rulings["hexside-terrain"] != "both"


def hedges_that_count(steps: tuple[Step, ...], index: int, hex_: Hex) -> list[Hexside]:
    """The sides by which a hedge would block a line in one hex of a step: the ways in and out.

    Those of the line's two end hexes never do. A hedge next to a hexside step counts for that
    step's flank, and not for the hex beyond.
    """
    beside = (steps[other] for other in (index - 1, index + 1) if 0 < other < len(steps) - 1)
    return [Hexside.between(hex_, step[0]) for step in beside if len(step) == 1]


def _is_blocked(ground: Ground, step: Step, blockers: frozenset[Hex]) -> bool:
    return (any if one_flank_blocks(ground) else all)(hex_ in blockers for hex_ in step)


def _smoke_screen(hex_: Hex) -> Obstacle:
    return Obstacle((hex_,), is_smoke_screen=True)


def _obstacles(
    ground: Ground, steps: tuple[Step, ...], blockers: frozenset[Hex]
) -> tuple[tuple[Obstacle, ...], bool]:
    """What blocks the line, and whether a lone blocking flank came into it."""
    hedges, screens = ground.board.screens, ground.smoke_screens
    found: list[Obstacle] = []
    if screens and len(steps) > 1:
        blockers |= screens
        found += (_smoke_screen(end) for end in (*steps[0], *steps[-1]) if end in screens)
    lone_flank = False
    for index in range(1, len(steps) - 1):
        step = steps[index]
        if not hedges and blockers.isdisjoint(step):
            continue
        flanks = (_obstacle_at(ground, steps, index, hex_, blockers) for hex_ in step)
        blocking = list(filter(None, flanks))
        if len(blocking) < len(step) and blocking:
            lone_flank = True
            if not one_flank_blocks(ground):
                continue
        found += [obstacle for obstacle in blocking if obstacle not in found]
    return tuple(found), lone_flank


def _obstacle_at(
    ground: Ground, steps: tuple[Step, ...], index: int, hex_: Hex, blockers: frozenset[Hex]
) -> Obstacle | None:
    """What blocks the line in one hex of a step: its terrain, or a hedge on the way in or out."""
    if hex_ in blockers:
        return Obstacle((hex_,), is_smoke_screen=hex_ in ground.smoke_screens)
    hedges = ground.board.screens
    sides = hedges_that_count(steps, index, hex_) if hedges else ()
    return next((Obstacle(side, hedges[side]) for side in sides if side in hedges), None)
