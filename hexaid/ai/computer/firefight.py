"""What a unit could do to the enemy from a hex, and what they could do to it there."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from hexaid.ai.computer import weights
from hexaid.ai.computer.combat_tables import Angle, CombatTables, Punch
from hexaid.ai.computer.kinds import Kind
from hexaid.ai.computer.sight_chances import SightChances
from hexaid.geometry.hexes import Compass, Hex
from hexaid.lazy import LazyDict


class Foe(NamedTuple):
    id: str
    kind: Kind
    hex: Hex
    worth: float
    facing: Compass | None
    """None if it has none, or can still turn before it is fired at."""
    is_heard: bool
    """It has moved, or is expected to, and so can be fired at blind."""


class Contact(NamedTuple):
    """A foe that fire could pass to or from."""

    foe: int
    seen: float
    blind_out: float
    blind_in: float
    """The chance that it can fire only blind, if the unit has moved."""
    out: Angle
    back: Angle


class Exchange(NamedTuple):
    gain: float = 0
    """The victory points that the unit's fire is worth."""
    loss: float = 0
    """The share of its own worth that it can expect to lose."""
    target: str | None = None
    threat: str | None = None


class Firefight:
    """Some foes where they stand, or are expected."""

    def __init__(
        self, tables: CombatTables, eyes: SightChances, foes: Sequence[Foe], decoys: float = 0
    ) -> None:
        """`decoys` is the worth of the other targets that each foe is taken to have."""
        self.foes, self._tables, self._eyes = foes, tables, eyes
        self._rows = [eyes.view_from(foe.hex) for foe in foes]
        self.contacts = LazyDict(self._contacts)
        self._punches: LazyDict[
            Kind, list[tuple[LazyDict[Angle, Punch], LazyDict[Angle, Punch]]]
        ] = LazyDict(
            lambda kind: [
                (tables.punches[kind, f.kind], tables.punches[f.kind, kind]) for f in foes
            ]
        )
        self._drawn = [weights.CROWD * decoys] * len(foes)

    def add_target(self, hex_: Hex, worth: float) -> None:
        """A friend, who draws off some of the fire of those that see it."""
        for contact in self.contacts[hex_]:
            self._drawn[contact.foe] += weights.CROWD * contact.seen * worth

    def exchange(self, kind: Kind, hex_: Hex, worth: float, has_moved: bool) -> Exchange:
        if not (contacts := self.contacts[hex_]):
            return Exchange()
        foes, punches, drawn = self.foes, self._punches[kind], self._drawn
        shots, danger, worst, threat = [], 0.0, 0.0, None
        for index, seen, blind_out, blind_in, out, back in contacts:
            foe, (mine, theirs) = foes[index], punches[index]
            punch = mine[out]
            if seen:
                shots.append((punch.seen * foe.worth, seen, foe.id))
            if blind_out:
                shots.append((punch.blind * foe.worth, 1, foe.id))
            punch = theirs[back]
            harm = seen * punch.seen + has_moved * blind_in * punch.blind
            danger += harm * worth / (worth + drawn[index])
            if harm > worst:
                worst, threat = harm, foe.id
        gain, target = _best_open(shots)
        return Exchange(gain, 1 - exp(-danger), target, threat)

    def _contacts(self, hex_: Hex) -> list[Contact]:
        lines = [(index, row[hex_]) for index, row in enumerate(self._rows) if hex_ in row]
        if not lines:
            return []
        foes, smoky, terrain = self.foes, self._eyes.smoky, self._tables.board.terrain
        facing = _towards(hex_, [foes[index] for index, _ in lines])
        found = []
        for index, (seen, unseen, range_) in lines:
            _, _, there, _, its_facing, is_heard = foes[index]
            shows_rear = there.ahead(its_facing, hex_) <= 0 if its_facing else not range_
            found.append(
                Contact(
                    index,
                    seen,
                    unseen if is_heard and there in smoky else 0,
                    unseen if hex_ in smoky else 0,
                    (range_, terrain[there], shows_rear),
                    (range_, terrain[hex_], hex_.ahead(facing, there) <= 0),
                )
            )
        return found


def _best_open(shots: list[tuple[float, float, str]]) -> tuple[float, str | None]:
    """The mean worth of the best shot that the smoke leaves open, and the likeliest target."""
    total, closed, most, target = 0.0, 1.0, 0.0, None
    for value, chance, foe in sorted(shots, reverse=True):
        share = closed * chance * value
        total, closed = total + share, closed * (1 - chance)
        if share > most:
            most, target = share, foe
        if not closed:
            break
    return total, target


def _towards(hex_: Hex, foes: list[Foe]) -> Compass:
    """The way that a vehicle there is taken to face: to the middle of them, by their worth."""
    q = r = 0.0
    for foe in foes:
        q += (foe.hex.q - hex_.q) * foe.worth
        r += (foe.hex.r - hex_.r) * foe.worth
    leans: dict[Compass, float] = {
        "east": 2 * q + r,
        "south-east": q + 2 * r,
        "south-west": r - q,
        "west": -2 * q - r,
        "north-west": -q - 2 * r,
        "north-east": q - r,
    }
    return max(leans, key=leans.__getitem__)
