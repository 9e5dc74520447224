"""What each kind of unit's fire does to each other kind, asked of the rules once and kept."""

from typing import NamedTuple

import numpy as np

from hexaid.ai.computer import weights
from hexaid.ai.computer.hex_arrays import OUT_OF_RANGE, Flags, HexArrays, Indices, Numbers
from hexaid.ai.computer.kinds import Kind
from hexaid.geometry.hexes import Hex
from hexaid.lazy import LazyDict
from hexaid.model.cards import Cards
from hexaid.rules.hex_game.attack import band, plan_attack
from hexaid.rules.hex_game.blows import Blow, halts, harm_odds
from hexaid.rules.hex_game.engagement import LONG, Engagement
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.ground import Ground
from hexaid.rules.hex_game.hits import fate_odds

SEEN, BLIND, HALT = range(3)


class Punch(NamedTuple):
    """What one unit's fire does to another."""

    seen: float = 0
    """The share of the target's worth that a phase's fire takes, on average."""
    blind: float = 0
    halt: float = 0
    """The chance that defensive fire stops it."""


class Punches:
    """A pair's table has a row for each field of a `Punch`, and a column for each `cell`."""

    def __init__(self, bare: Ground, cards: Cards, arrays: HexArrays) -> None:
        self._bare, self._cards, self._index = bare, cards, arrays.index
        board = bare.board
        is_picky = any(word.startswith("in-") or "thick" in word for word in cards.conditions)
        alike = {h: k if is_picky else board.table[k].cover for h, k in board.terrain.items()}
        self._examples = list({kind: hex_ for hex_, kind in alike.items()}.values())
        numbers = {alike[hex_]: number for number, hex_ in enumerate(self._examples)}
        self.grounds: Indices = np.array([numbers[kind] for kind in alike.values()], np.intp)
        """For each hex, the number of the terrains that are alike to a target there."""
        self.tables = LazyDict[tuple[Kind, Kind], Numbers](lambda pair: self._table(*pair))
        """By firer and target."""
        self._bands = LazyDict[tuple[Kind, Kind], list[int | None]](self._bands_of)
        self._outcomes = LazyDict[tuple[Blow, Kind], tuple[float, float]](self._outcome)

    def cells(self, ranges: Indices, grounds: Indices, is_rear: Flags) -> Indices:
        return (ranges * len(self._examples) + grounds) * 2 + is_rear

    def at(self, firer: Kind, target: Kind, range_: int, hex_: Hex, is_rear: bool) -> Punch:
        """At a target in that hex."""
        ground = self.grounds.item(self._index[hex_])
        cell = (min(range_, OUT_OF_RANGE) * len(self._examples) + ground) * 2 + is_rear
        return Punch(*self.tables[firer, target][:, cell].tolist())

    def _table(self, firer: Kind, target: Kind) -> Numbers:
        """Within a band, only a shot in the same hex differs from the others."""
        bands = self._bands[Kind(firer.side, firer.card), Kind(target.side, target.card)]
        table = np.zeros((OUT_OF_RANGE + 1, len(self._examples), 2, len(Punch._fields)))
        aspects = (False, True) if self._cards[target.card].is_vehicle else (False,)
        for range_, in_band in enumerate(bands):
            if range_ > 1 and in_band == bands[range_ - 1]:
                table[range_] = table[range_ - 1]
            elif in_band is not None:
                table[range_] = [
                    [
                        self._punch(self._duel(firer, target, range_, at, rear), in_band)
                        for rear in aspects
                    ]
                    for at in self._examples
                ]
        return np.ascontiguousarray(table.reshape(-1, len(Punch._fields)).T)

    def _bands_of(self, pair: tuple[Kind, Kind]) -> list[int | None]:
        duels = (
            self._duel(*pair, range_, self._examples[0], False) for range_ in range(OUT_OF_RANGE)
        )
        return list(map(band, duels))

    def _duel(self, firer: Kind, target: Kind, range_: int, there: Hex, rear: bool) -> Engagement:
        units = {
            "firer": firer.at(Hex(there.q + range_, there.r)),
            "target": target.at(there, facing="west" if rear else "east"),
        }
        return Engagement(Field(self._bare, self._cards, units), "firer", "target")

    def _punch(self, fire: Engagement, in_band: int) -> Punch:
        fire, target = fire._replace(band=in_band), Kind.of(fire.field.units["target"])
        is_barred = fire.victim.is_aircraft and (
            fire.given("cannot-fire") or fire.given("cannot-be-fired-at")
        )
        if is_barred or not (attack := plan_attack(fire)):
            return Punch()
        can_be_heard = self._bare.smoke and fire.victim.is_vehicle and in_band < LONG
        blind = plan_attack(fire._replace(blind=True)) if can_be_heard else None
        seen, halt = self._outcomes[attack.blow, target]
        unseen = self._outcomes[blind.blow, target][0] if blind else 0
        return Punch(*(1 - (1 - share) ** fire.firer.shots for share in (seen, unseen, halt)))

    def _outcome(self, key: tuple[Blow, Kind]) -> tuple[float, float]:
        """The share of its worth that one blow takes from a unit, and the chance of halting it."""
        blow, target = key
        fates = fate_odds(blow, target.at(None), self._cards[target.card])
        harm = sum(weights.HARM[fate] * float(chance) for fate, chance in fates.items())
        return harm, float(sum(chance for harm, chance in harm_odds(blow).items() if halts(harm)))
