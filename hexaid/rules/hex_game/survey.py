"""Sight from one hex to many: every verdict and chance at once, and the working on request."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from hexaid.geometry.hexes import ORIGIN, Hex
from hexaid.geometry.lines import Step, trace
from hexaid.geometry.windows import CELLS, RADIUS, cell_of, disc, mask_of, mask_where, picked
from hexaid.rules.hex_game.density import ALWAYS, NEVER, chance_through
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.shadows import hexes_around, shadow
from hexaid.rules.hex_game.sight import Sight, Verdict, dice_needed, hazes_on, look, verdict_of


class Survey(Mapping[Hex, Sight]):
    """As a mapping it looks along each line afresh, so ask it for no more than is needed."""

    def __init__(self, ground: Ground, firer: Hex, chances: dict[Hex, Fraction | None]) -> None:
        self.ground, self._firer = ground, firer
        self.verdicts: dict[Hex, Verdict] = {
            hex_: "terrain" if chance is None else verdict_of(chance)
            for hex_, chance in chances.items()
        }
        self._chances = chances

    def chance(self, target: Hex) -> Fraction:
        return self._chances[target] or NEVER

    def having(self, verdict: Verdict) -> list[Hex]:
        return [hex_ for hex_, found in self.verdicts.items() if found == verdict]

    def dice_needed(self) -> list[Hex]:
        return dice_needed([self[hex_] for hex_ in self.having("unrolled")])

    def __getitem__(self, target: Hex) -> Sight:
        if target not in self.verdicts:
            raise KeyError(target)
        return look(self.ground, self._firer, target)

    def __iter__(self) -> Iterator[Hex]:
        return iter(self.verdicts)

    def __len__(self) -> int:
        return len(self.verdicts)


def survey(ground: Ground, firer: Hex, reach: int | None = None) -> Survey:
    """Sight from one hex to every hex, its own included; or to those within a reach."""
    if reach is not None and reach <= RADIUS and not ground.smoke_screens:
        return Survey(ground, firer, chances_from(ground, firer, reach))

    def far_off(target: Hex) -> Fraction | None:
        sight = look(ground, firer, target)
        return None if sight.obstacles else sight.chance

    near = {} if ground.smoke_screens else chances_from(ground, firer, RADIUS)
    targets = ground.board.terrain if reach is None else ground.board.near(firer, reach)
    return Survey(ground, firer, {h: near[h] if h in near else far_off(h) for h in targets})


def chances_from(ground: Ground, firer: Hex, reach: int) -> dict[Hex, Fraction | None]:
    """Of seeing each hex through the smoke; None where terrain, darkness or mist blocks."""
    chances = _chances_in_daylight(ground, firer, reach)
    if not ground.hazes:
        return chances
    return {h: None if p is None or hazes_on(ground, firer, h) else p for h, p in chances.items()}


def _chances_in_daylight(ground: Ground, firer: Hex, reach: int) -> dict[Hex, Fraction | None]:
    cells, cloud = hexes_around(ground.board, firer), ground.cloud
    chances: dict[Hex, Fraction | None] = dict.fromkeys(filter(None, picked(cells, disc(reach))))
    lit = disc(reach) & ~shadow(ground, firer)
    if not cloud:
        return chances | dict.fromkeys(filter(None, picked(cells, lit)), ALWAYS)
    smoke = mask_where(map(cloud.hexes.__contains__, cells))
    for target, ray in zip(picked(cells, lit), picked(_rays(), lit), strict=True):
        if not (target and ray):
            continue
        if not ray.mask & smoke:
            chances[target] = ALWAYS
        elif (ray.spine & smoke).bit_count() > cloud.deepest:
            chances[target] = NEVER
        else:
            smoky = [
                tuple([cloud.density_in(hex_) for cell in step if (hex_ := cells[cell])])
                for mask, step in ray.steps
                if mask & smoke
            ]
            chances[target] = chance_through(ground, cloud, tuple(smoky), ray.range)
    return chances


class _Ray(NamedTuple):
    """A line from the middle of a window."""

    range: int
    steps: tuple[tuple[int, tuple[int, ...]], ...]
    """Each as a mask and as cells."""
    mask: int
    spine: int
    """One hex of each step."""


@cache
def _rays() -> list[_Ray | None]:
    """To each cell that is within range."""

    @cache
    def as_cells(step: Step) -> tuple[int, tuple[int, ...]]:
        return mask_of(step), tuple(map(cell_of, step))

    rays: list[_Ray | None] = [None] * CELLS
    for target in ORIGIN.within(RADIUS):
        steps = tuple(map(as_cells, trace(ORIGIN, target).steps))
        mask, spine = sum(mask for mask, _ in steps), sum(1 << cells[0] for _, cells in steps)
        rays[cell_of(target)] = _Ray(ORIGIN.distance(target), steps, mask, spine)
    return rays
