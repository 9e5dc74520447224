"""Sight through smoke: the sum of the density dice along a line, against its limit."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from hexaid.dice.odds import Ways, chance_of_sum_within
from hexaid.geometry.hexes import Hex
from hexaid.geometry.lines import Step, trace
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.parts.smoke import Cloud, Limit

Densities = tuple[int | None, ...]
"""One for each hex of a step; None where the die is not down yet."""

_FACES = range(1, 7)
NEVER, ALWAYS = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Term:
    """A smoky step's share of the sum."""

    hexes: Step
    densities: Densities

    @property
    def value(self) -> int | None:
        known = [density for density in self.densities if density is not None]
        return _worth(known) if len(known) == len(self.densities) else None


@dataclass(frozen=True)
class Reading:
    """What the smoke does to one line."""

    depth: int
    """How many of the line's steps are smoky."""
    chance: Fraction
    terms: tuple[Term, ...] = ()
    """Empty where the line is blocked whatever the dice."""
    limit: int | None = None
    """None where no sum is needed: sight is automatic, or out of the question."""
    limit_range: int | None = None
    """The range whose limit applies."""
    ruling: str | None = None
    """The ruling that chose the limit, if the text does not."""

    @property
    def total(self) -> int | None:
        values = [term.value for term in self.terms]
        return None if None in values or not values else sum(filter(None, values))

    @property
    def missing(self) -> list[Hex]:
        """Hexes whose dice belong in the sum and are not down, in order from the firer."""
        if self.limit is None:
            return []
        pairs = (pair for t in self.terms for pair in zip(t.hexes, t.densities, strict=True))
        return [hex_ for hex_, density in pairs if density is None]


def read_smoke(ground: Ground, steps: tuple[Step, ...], range_: int) -> Reading | None:
    """None if the line has no smoky step."""
    if (cloud := ground.cloud) is None:
        return None
    smoky = [step for step in steps if not cloud.hexes.isdisjoint(step)]
    if not smoky:
        return None
    depth = len(smoky)
    ruling = "outside-cloud" if depth < len(steps) and depth <= cloud.deepest else None
    if (limit_range := _limit_range(ground, cloud, range_, depth)) is None:
        return Reading(depth, NEVER, ruling=ruling)
    terms = tuple([_term(ground, cloud, step) for step in smoky])
    limit = cloud.thickness.limits[limit_range]
    chance = _chance(limit, tuple([term.densities for term in terms]))
    return Reading(
        depth, chance, terms, None if limit == "automatic" else limit, limit_range, ruling
    )


def waits_on_dice(ground: Ground, one: Hex, other: Hex) -> bool:
    """Whether density dice that are not down could decide a line, whatever its terrain."""
    if not (cloud := ground.cloud):
        return False
    steps, depth = trace(one, other).steps, 0
    for step in steps:
        depth += not cloud.hexes.isdisjoint(step)
        if depth > cloud.deepest:
            return False
    reading = read_smoke(ground, steps, one.distance(other)) if depth else None
    return reading is not None and reading.chance.denominator > 1


def chance_through(
    ground: Ground, cloud: Cloud, smoky: tuple[Densities, ...], range_: int
) -> Fraction:
    """A reading's chance without its working, from the densities in a line's smoky steps."""
    limit_range = _limit_range(ground, cloud, range_, len(smoky))
    return NEVER if limit_range is None else _chance(cloud.thickness.limits[limit_range], smoky)


def _limit_range(ground: Ground, cloud: Cloud, range_: int, depth: int) -> int | None:
    """The range whose limit applies; None if the line is blocked whatever the dice."""
    option = ground.rulings["outside-cloud"]
    if depth > cloud.deepest:
        return None
    if option != "by-depth" and range_ < cloud.deepest:
        return range_
    if option == "last-limit":
        return cloud.deepest - 1
    return None if option == "table-only" else depth - 1


def _term(ground: Ground, cloud: Cloud, step: Step) -> Term:
    hexes = step if len(step) == 1 else tuple(hex_ for hex_ in step if hex_ in ground.board)
    return Term(hexes, tuple(map(cloud.density_in, hexes)))


def _worth(densities: list[int] | tuple[int, ...]) -> int:
    """A step's one density, or the mean of its two, rounded up."""
    return -(-sum(densities) // len(densities))


@cache
def _ways(densities: Densities) -> Ways:
    possible = [_FACES if density is None else [density] for density in densities]
    return Counter(map(_worth, product(*possible)))


@lru_cache(maxsize=4096)
def _chance(limit: Limit, terms: tuple[Densities, ...]) -> Fraction:
    return ALWAYS if limit == "automatic" else chance_of_sum_within(limit, map(_ways, terms))
