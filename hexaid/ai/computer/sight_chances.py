"""The chance that one hex sees another, before any density die is down."""

from dataclasses import replace
from functools import lru_cache, partial

from hexaid.ai.computer.combat_tables import CombatTables
from hexaid.geometry.hexes import Hex
from hexaid.geometry.windows import RADIUS
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.survey import survey
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.smoke import Cloud, Stage

Glimpse = tuple[float, float, int]
"""The chance of sight, the chance that only blind fire is possible, and the range."""


class SightChances:
    def __init__(self, ground: Ground) -> None:
        self.smoky = ground.cloud.hexes if ground.cloud else frozenset()
        self.view_from = lru_cache(maxsize=200)(partial(_view_from, ground))


def _view_from(ground: Ground, firer: Hex) -> dict[Hex, Glimpse]:
    """It leaves out the hexes that no fire can reach."""
    lines, found = survey(ground, firer, RADIUS), {}
    blind_range = ground.smoke.blind_fire.range if ground.smoke else 0
    for target, verdict in lines.verdicts.items():
        if verdict != "terrain":
            range_ = firer.distance(target)
            if verdict != "smoke" or range_ <= blind_range:
                seen = 1.0 if verdict == "seen" else float(lines.chance(target))
                found[target] = seen, (1 - seen) * (range_ <= blind_range), range_
    return found


def eyes(tables: CombatTables, cloud: Cloud | None, hazes: tuple[Haze, ...]) -> SightChances:
    if cloud:
        return _smoky_eyes(tables, cloud.stage, cloud.hexes, hazes)
    return _clear_eyes(tables, hazes)


@lru_cache(maxsize=6)
def _clear_eyes(tables: CombatTables, hazes: tuple[Haze, ...]) -> SightChances:
    return SightChances(replace(tables.bare, hazes=hazes))


@lru_cache(maxsize=3)
def _smoky_eyes(
    tables: CombatTables, stage: Stage, hexes: frozenset[Hex], hazes: tuple[Haze, ...]
) -> SightChances:
    return SightChances(replace(tables.bare, cloud=tables.cloud(stage, hexes), hazes=hazes))
