"""The chance that one hex sees each other, before any density die is down."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from hexaid.ai.computer.combat_tables import CombatTables
from hexaid.ai.computer.hex_arrays import HexArrays, Numbers
from hexaid.geometry.hexes import Hex
from hexaid.geometry.windows import RADIUS
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.survey import chances_from
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.smoke import Cloud, Stage


class SightChances:
    def __init__(self, ground: Ground, arrays: HexArrays) -> None:
        self._ground, self._arrays = ground, arrays
        self.smoky = arrays.mask(ground.cloud.hexes if ground.cloud else frozenset())
        self.has_smoke = ground.cloud is not None
        self.view_from = lru_cache(arrays.rows_kept)(self._view_from)

    def _view_from(self, firer: Hex) -> Numbers:
        """Two rows: the chance of sight, and the chance that only blind fire is possible."""
        ground, arrays = self._ground, self._arrays
        lines = {h: p for h, p in chances_from(ground, firer, RADIUS).items() if p is not None}
        rows, at = np.zeros((2, len(arrays.hexes))), arrays.indices(lines)
        rows[0, at] = seen = np.array([p.numerator / p.denominator for p in lines.values()])
        if ground.smoke and ground.cloud:
            rows[1, at] = (1 - seen) * (
                arrays.ranges_from(firer)[at] <= ground.smoke.blind_fire.range
            )
        return rows


def eyes(tables: CombatTables, cloud: Cloud | None, hazes: tuple[Haze, ...]) -> SightChances:
    if cloud:
        return _smoky_eyes(tables, cloud.stage, cloud.hexes, hazes)
    return _clear_eyes(tables, hazes)


@lru_cache(maxsize=6)
def _clear_eyes(tables: CombatTables, hazes: tuple[Haze, ...]) -> SightChances:
    return SightChances(replace(tables.bare, hazes=hazes), tables.arrays)


@lru_cache(maxsize=3)
def _smoky_eyes(
    tables: CombatTables, stage: Stage, hexes: frozenset[Hex], hazes: tuple[Haze, ...]
) -> SightChances:
    ground = replace(tables.bare, cloud=tables.cloud(stage, hexes), hazes=hazes)
    return SightChances(ground, tables.arrays)
