"""What hits do to a unit: face down, and when they turn up."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from hexaid.dice.odds import enumerate_odds
from hexaid.dice.rolls import Check, Dice
from hexaid.model.cards import Card
from hexaid.model.units import Unit
from hexaid.rules.hex_game.blows import Blow, Harm, harm_odds

Fate = Literal["unharmed", "disrupted", "damaged", "destroyed"]
CasualtyRoll = Literal["burns-on", "endures-on"]

_DAMAGE, _WRECK = 2, 3
"""Which face-down hit damages a vehicle, and which destroys it."""
_SOLDIER_LOST = 2


class _Health(NamedTuple):
    """All of a unit that bears on what hits do to it."""

    hits: int
    damaged: bool
    destroyed: bool
    is_vehicle: bool
    can_shrug: bool
    """Its Heavy Armor is still unused."""
    is_brittle: bool
    is_stunned: bool = False

    @classmethod
    def of(cls, unit: Unit, card: Card) -> "_Health":
        can_shrug = card.has("shrugs-off-damage") and "shrug-off-damage" not in unit.this_game
        state = unit.hits, unit.damaged, unit.destroyed
        return cls(*state, card.is_vehicle, can_shrug, card.has("brittle"))

    def after(self, harm: Harm) -> "_Health":
        if harm.is_killed:
            return self._replace(destroyed=True)
        if harm.is_stunned:
            return self._replace(is_stunned=True)
        if harm.in_cover:
            return self._replace(hits=max(self.hits, 1))
        hits = self.hits + harm.hits
        shrugs = self.can_shrug and not self.damaged and self.hits < _DAMAGE <= hits
        most = _WRECK if self.is_vehicle else _SOLDIER_LOST
        return self._replace(hits=min(hits - shrugs, most), can_shrug=self.can_shrug and not shrugs)

    @property
    def fate(self) -> Fate:
        lost_at = _WRECK - self.damaged if self.is_vehicle else _SOLDIER_LOST
        is_disrupted = self.hits or self.is_stunned
        if self.destroyed or self.hits >= lost_at or (is_disrupted and self.is_brittle):
            return "destroyed"
        return "damaged" if self.hits >= _DAMAGE else "disrupted" if is_disrupted else "unharmed"

    def rolled_fate(self, comes_up: Callable[[CasualtyRoll], bool]) -> Fate:
        fate = self.fate
        if fate == "damaged" and comes_up("burns-on"):
            return "destroyed"
        if fate == "destroyed" and not self.destroyed and comes_up("endures-on"):
            return "damaged" if self.is_vehicle else "disrupted"
        return fate


def harmed(unit: Unit, card: Card, harm: Harm) -> Unit:
    """The unit with the hits laid face down."""
    before = _Health.of(unit, card)
    after = before.after(harm)
    if before.can_shrug and not after.can_shrug:
        unit = unit.did("shrug-off-damage")
    is_disrupted = unit.disrupted or after.is_stunned
    return unit.replace(hits=after.hits, destroyed=after.destroyed, disrupted=is_disrupted)


def fate(unit: Unit, card: Card) -> Fate:
    """What its face-down hits will do to it, unless a roll then says otherwise."""
    return _Health.of(unit, card).fate


def rolled_fate(unit: Unit, card: Card, check: Callable[[CasualtyRoll, int], bool]) -> Fate:
    """What its face-down hits do as they turn up. `check` makes any roll that it has for that."""
    return _Health.of(unit, card).rolled_fate(
        lambda roll: bool(needs := card.amount(roll)) and check(roll, needs)
    )


def with_fate(unit: Unit, result: Fate, is_still_disrupted: bool = False) -> Unit:
    """The unit once its face-down hits have turned up."""
    is_disrupted = is_still_disrupted or result in ("disrupted", "damaged")
    return unit.replace(
        hits=0,
        disrupted=is_disrupted and result != "destroyed",
        stays_disrupted=False,
        damaged=unit.damaged or result == "damaged",
        destroyed=result == "destroyed",
    )


def fate_odds(blow: Blow, unit: Unit, card: Card) -> dict[Fate, Fraction]:
    """How the unit would stand after this blow, counting the hits that it already has."""
    rolls = card.amount("burns-on"), card.amount("endures-on")
    return _fate_odds(blow, _Health.of(unit, card), *rolls).copy()


def worsening_chance(blow: Blow, unit: Unit, card: Card) -> Fraction:
    """The chance that a blow leaves the unit worse off than its hits already do."""
    health = _Health.of(unit, card)
    return 1 - _fate_odds(blow, health, 0, 0).get(health.fate, Fraction())


@lru_cache(maxsize=4096)
def _fate_odds(blow: Blow, health: _Health, burns_on: int, endures_on: int) -> dict[Fate, Fraction]:
    needs = {"burns-on": burns_on, "endures-on": endures_on}

    def turn_up(after: _Health, dice: Dice) -> Fate:
        return after.rolled_fate(
            lambda roll: needs[roll] > 0 and dice.throw(Check(roll, "", needs=needs[roll])).outcome
        )

    odds: dict[Fate, Fraction] = defaultdict(Fraction)
    for harm, chance in harm_odds(blow).items():
        for result, share in enumerate_odds(partial(turn_up, health.after(harm))).items():
            odds[result] += chance * share
    return odds
