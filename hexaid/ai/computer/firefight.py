"""What a unit could do to the enemy from each hex, and what they could do to it there.

Most arrays have a row for each foe and a column for each hex.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hexaid.ai.computer.combat_tables import CombatTables
from hexaid.ai.computer.hex_arrays import Flags, HexArrays, Indices, Numbers
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.levels import Doctrine
from hexaid.ai.computer.punches import BLIND, SEEN
from hexaid.ai.computer.sight_chances import SightChances
from hexaid.geometry.hexes import Compass, Hex
from hexaid.lazy import LazyDict

_TINY = 1e-9


class Foe(NamedTuple):
    id: str
    kind: Kind
    hex: Hex
    worth: float
    facing: Compass | None
    """None if it has none, or can still turn before it is fired at."""
    is_heard: bool
    """It has moved, or is expected to, and so can be fired at blind."""


class Post(NamedTuple):
    """Where a friend is, or means to be."""

    kind: Kind
    hex: Hex
    worth: float


class Threat:
    """The fire that some foes could aim at each hex, and how the friends' posts draw it off.

    Each foe has one shot. So a hex costs little if those that see it have as good a target anyway.
    """

    def __init__(self, foes: Sequence[Foe], crowd: float, decoys: float) -> None:
        """`decoys` is the harm, in points, that each foe is taken to be able to do elsewhere."""
        self.foes, self._crowd = foes, crowd
        self.harm = LazyDict(self._harm)
        """By kind: the share of its worth that each foe's fire would take in each hex."""
        self._draws: dict[str, Numbers] = {}
        self._drawn = np.full(len(foes), decoys**2)

    def draw(self, unit_id: str, post: Post | None, at: int) -> None:
        self._drawn = self._drawn - self._draws.pop(unit_id, 0)
        if post:
            self._draws[unit_id] = (self.harm[post.kind][:, at] * post.worth) ** 2
            self._drawn = self._drawn + self._draws[unit_id]

    def loss(self, unit_id: str, kind: Kind, worth: Numbers | float) -> Numbers:
        """What its being in each hex adds to its side's losses, as a share of its own worth."""
        others = self._crowd * np.maximum(self._drawn - self._draws.get(unit_id, 0), 0)
        both = np.sqrt(others[:, None] + np.square(self.harm[kind] * worth))
        added: Numbers = (both.sum(0) - np.sqrt(others).sum()) / worth
        return -np.expm1(-np.maximum(added, 0))

    def worst(self, kind: Kind, at: int) -> str | None:
        return self._greatest(self.harm[kind][:, at])

    def _greatest(self, by_foe: Numbers) -> str | None:
        return self.foes[int(by_foe.argmax())].id if by_foe.any() else None

    def _harm(self, kind: Kind) -> Numbers:
        raise NotImplementedError


class Firefight(Threat):
    """Some foes where they stand, or are expected, with the fire that could go either way."""

    def __init__(
        self,
        tables: CombatTables,
        eyes: SightChances,
        foes: Sequence[Foe],
        doctrine: Doctrine,
        decoys: float = 0,
    ) -> None:
        super().__init__(foes, doctrine.crowd, decoys)
        arrays, punches = tables.arrays, tables.punches
        self._punches, self._has_smoke, self._overkill = punches, eyes.has_smoke, doctrine.overkill
        shape, at = (len(foes), len(arrays.hexes)), arrays.indices(foe.hex for foe in foes)
        views = np.array([eyes.view_from(foe.hex) for foe in foes]).reshape(shape[0], 2, shape[1])
        ranges = np.array([arrays.ranges_from(foe.hex) for foe in foes], np.intp).reshape(shape)
        self.seen, self.worths = views[:, 0], np.array([foe.worth for foe in foes], float)
        is_heard = np.array([foe.is_heard for foe in foes], bool) & eyes.smoky[at]
        self._blind_out, self._blind_in = views[:, 1] * is_heard[:, None], views[:, 1] * eyes.smoky
        self.contact = self.seen + self._blind_in / 2
        shows_rear = ranges == 0
        for row, foe in enumerate(foes):
            if foe.facing:
                shows_rear[row] = arrays.not_ahead_of(foe.hex, foe.facing)
        self._out = punches.cells(ranges, punches.grounds[at, None], shows_rear)
        self._back = punches.cells(ranges, punches.grounds, self._behind(arrays, at))
        self.shots = LazyDict(self._shots)
        """By kind: the share of each foe that it would take if it saw, and on average."""
        self._aims: dict[str, tuple[int, float]] = {}
        self._aimed = np.zeros(len(foes))

    def aim(self, unit_id: str, post: Post | None, at: int) -> None:
        """Set a friend's fire against its best target, which is then worth less to the others."""
        if old := self._aims.pop(unit_id, None):
            self._aimed[old[0]] -= old[1]
        if post and (shares := self.shots[post.kind][1][:, at]).any():
            best = int((shares * self.left_for(unit_id)).argmax())
            self._aims[unit_id] = best, float(shares[best])
            self._aimed[best] += shares[best]

    def others_on(self, unit_id: str) -> Numbers:
        """The share of each foe that the other friends' fire is expected to take."""
        aimed = self._aimed.copy()
        if own := self._aims.get(unit_id):
            aimed[own[0]] -= own[1]
        return aimed

    def left_for(self, unit_id: str) -> Numbers:
        left: Numbers = self.worths * np.exp(-self._overkill * self.others_on(unit_id))
        return left

    def gain(self, unit_id: str, kind: Kind) -> Numbers:
        """The points that its best shot from each hex is worth."""
        (if_seen, expected), left = self.shots[kind], self.left_for(unit_id)
        best: Numbers = (if_seen * left[:, None]).max(0, initial=0)
        # Smoke may hide the best shot, and leave another open.
        return np.minimum(best, left @ expected) if self._has_smoke else best

    def targets(self, kind: Kind, at: int) -> Numbers:
        """What a shot at each foe is worth from a hex."""
        values: Numbers = self.shots[kind][1][:, at] * self.worths
        return values

    def best_target(self, kind: Kind, at: int) -> str | None:
        return self._greatest(self.targets(kind, at))

    def _shots(self, kind: Kind) -> tuple[Numbers, Numbers]:
        seen, blind = self._looked_up([(kind, foe.kind) for foe in self.foes], self._out)
        expected = self.seen * seen
        if not self._has_smoke:
            return expected, expected
        expected += self._blind_out * blind
        return np.maximum(seen * (self.seen > 0), expected), expected

    def _harm(self, kind: Kind) -> Numbers:
        seen, blind = self._looked_up([(foe.kind, kind) for foe in self.foes], self._back)
        return self.seen * seen + self._blind_in * blind if self._has_smoke else self.seen * seen

    def _looked_up(self, pairs: list[tuple[Kind, Kind]], cells: Indices) -> tuple[Numbers, Numbers]:
        if not pairs:
            return self.seen, self.seen
        table = np.concatenate([self._punches.tables[pair] for pair in pairs], axis=1)
        cells = cells + np.arange(0, table.shape[1], table.shape[1] // len(pairs))[:, None]
        seen = table[SEEN].take(cells)
        return seen, table[BLIND].take(cells) if self._has_smoke else seen

    def _behind(self, arrays: HexArrays, at: Indices) -> Flags:
        """Which foes a vehicle would show its rear to, if it faced the middle of those in view."""
        east, south = arrays.x[at, None] - arrays.x, arrays.y[at, None] - arrays.y
        pull = self.contact * self.worths[:, None] / (np.hypot(east, south) + _TINY)
        lean: Numbers = (pull * east).sum(0) * east + (pull * south).sum(0) * south
        return lean <= _TINY
