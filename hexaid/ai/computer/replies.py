"""The enemy's best replies: what each foe could do to a hex from anywhere that it could move to."""

from collections.abc import Mapping, Sequence

import numpy as np

from hexaid.ai.computer.combat_tables import CombatTables
from hexaid.ai.computer.firefight import Foe, Threat
from hexaid.ai.computer.hex_arrays import OUT_OF_RANGE, Numbers
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.punches import SEEN
from hexaid.ai.computer.sight_chances import SightChances
from hexaid.geometry.hexes import Hex

_LEAST_CHANCE = 0.25
"""A foe is not expected to try for a hex that it is less likely to reach."""
_BEYOND_LONG = 2
"""The range past the longest band that stands for all extended ranges."""


class Replies(Threat):
    def __init__(
        self,
        tables: CombatTables,
        eyes: SightChances,
        foes: Sequence[Foe],
        moves: Mapping[str, Mapping[Hex, float]],
        crowd: float,
    ) -> None:
        """`moves` has the chance that each foe reaches each hex."""
        super().__init__(foes, crowd, 0)
        arrays, self._punches = tables.arrays, tables.punches
        bands = list(tables.bare.base.range_bands.values())
        limits = np.minimum([0, *bands, bands[-1] + _BEYOND_LONG], OUT_OF_RANGE)
        self._chances = np.zeros((len(foes), len(limits), len(arrays.hexes)))
        """Of each foe's getting a line on each hex, from within each limit of range."""
        for row, foe in enumerate(foes):
            spots = {h: p for h, p in moves[foe.id].items() if p >= _LEAST_CHANCE} | {foe.hex: 1.0}
            lines = np.array([eyes.view_from(hex_)[0] * chance for hex_, chance in spots.items()])
            ranges = np.array([arrays.ranges_from(hex_) for hex_ in spots])
            self._chances[row] = (lines * (ranges <= limits[:, None, None])).max(1)
        # From the next hex a foe can work round to the rear.
        self._cells = self._punches.cells(
            limits[:, None], self._punches.grounds, limits[:, None] <= 1
        )

    def _harm(self, kind: Kind) -> Numbers:
        punches = [
            self._punches.tables[foe.kind, kind][SEEN].take(self._cells) for foe in self.foes
        ]
        worst: Numbers = (self._chances * np.reshape(punches, self._chances.shape)).max(1)
        return worst
