"""Rolling one attack: its dice, their re-rolls, and the target's cover."""

from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from hexaid.dice.odds import enumerate_odds
from hexaid.dice.rolls import Check, Dice, Pool, Successes, Throw

ALWAYS_PASSES = 1
"""What a cover roll needs if it cannot fail."""


class Blow(NamedTuple):
    """The numbers of one attack roll against one unit."""

    dice: int
    needs: int
    defence: int
    second_hit_margin: int = 1
    success_worth: int = 1
    cover_needs: int | None = None
    killing_sixes: int | None = None
    six_worth: int = 1
    free_successes: int = 0
    """They count towards the first hit only."""
    is_piercing: bool = False
    """Two hits are three."""
    is_stunning: bool = False
    """It lays no hit face down: it disrupts at once, or does nothing."""
    ones_rerolled: int = 0
    has_reroll: bool = False
    """One failed die may be thrown again."""
    jamming_ones: int = 0
    steering: tuple[int, ...] = ()
    """What each of the dice needs that are thrown first, to reach the target at all."""
    ignites_on: int | None = None

    @property
    def can_hit(self) -> bool:
        can_kill = self.killing_sixes is not None and self.dice >= self.killing_sixes
        best = hits_for(self, self.dice * self.six_worth * self.success_worth)
        return bool(can_kill or best or self.ignites_on)


class Harm(NamedTuple):
    hits: int = 0
    in_cover: bool = False
    """The target passed its cover roll."""
    is_killed: bool = False
    """On the spot."""
    is_stunned: bool = False
    """It is disrupted at once."""


class Rolled(NamedTuple):
    """One throw of an attack, for the log."""

    kind: Literal["steering", "attack", "ones", "reroll", "cover", "ignition"]
    needs: int
    throw: Throw[Any]


class Strike(NamedTuple):
    harm: Harm
    successes: Successes
    """As they stand after any re-rolls."""
    rolls: list[Rolled]

    @property
    def has_rerolled(self) -> bool:
        return any(rolled.kind == "reroll" for rolled in self.rolls)


def strike(blow: Blow, dice: Dice, at: str = "") -> Strike:
    rolls: list[Rolled] = []

    def passes(kind: Literal["steering", "cover", "ignition"], needs: int, what: str) -> bool:
        throw = dice.throw(Check(kind, f"{what} {at}. Needs {needs}+.", needs=needs))
        rolls.append(Rolled(kind, needs, throw))
        return throw.outcome

    if not all(passes("steering", needs, "Steering towards") for needs in blow.steering):
        return Strike(Harm(), Successes(0, 0), rolls)
    successes = _throw_attack(blow, dice, at, rolls)
    harm = _harm_of(blow, successes)
    if harm.hits and blow.cover_needs is not None:
        is_sure = blow.cover_needs <= ALWAYS_PASSES
        is_covered = is_sure or passes("cover", blow.cover_needs, "Cover roll for")
        harm = harm._replace(in_cover=is_covered)
    if blow.ignites_on and not harm.is_killed and passes("ignition", blow.ignites_on, "Fire in"):
        harm = Harm(is_killed=True)
    return Strike(harm, successes, rolls)


def _throw_attack(blow: Blow, dice: Dice, at: str, rolls: list[Rolled]) -> Successes:
    """Throw the dice, then the ones that may be thrown again, then one failure if that can help."""
    are_added = blow.ones_rerolled or blow.has_reroll
    needs_each_six = blow.six_worth > 1 or (blow.killing_sixes and are_added)
    sixes_from = 1 if needs_each_six else blow.killing_sixes

    def throw(kind: Literal["attack", "ones", "reroll"], count: int, most_ones: int) -> Successes:
        lead = f"{count} dice" if kind == "attack" else f"Re-roll {count} of the dice"
        prompt = f"{lead} at {at}, succeeding on {blow.needs}+."
        pool = Pool(
            "attack", prompt, count, needs=blow.needs, sixes_from=sixes_from, most_ones=most_ones
        )
        rolls.append(Rolled(kind, blow.needs, dice.throw(pool)))
        outcome: Successes = rolls[-1].throw.outcome
        return outcome

    total, sixes, ones = throw("attack", blow.dice, blow.ones_rerolled + blow.jamming_ones)
    unrerolled = blow.dice - total
    if again := min(ones, blow.ones_rerolled):
        more = throw("ones", again, blow.jamming_ones)
        total, sixes, ones = total + more.total, sixes + more.sixes, ones - again + more.ones
        unrerolled -= again
    if blow.has_reroll and unrerolled:
        now, at_best = Successes(total, sixes), Successes(total + 1, sixes + 1)
        if _harm_of(blow, now) != _harm_of(blow, at_best):
            more = throw("reroll", 1, 0)
            total, sixes = total + more.total, sixes + more.sixes
    return Successes(total, sixes, ones)


def _harm_of(blow: Blow, successes: Successes) -> Harm:
    if blow.killing_sixes and successes.sixes >= blow.killing_sixes:
        return Harm(is_killed=True)
    hits = hits_for(blow, counted_successes(blow, successes))
    return Harm(is_stunned=hits > 0) if blow.is_stunning else Harm(hits)


def counted_successes(blow: Blow, successes: Successes) -> int:
    return (successes.total + successes.sixes * (blow.six_worth - 1)) * blow.success_worth


def hits_for(blow: Blow, successes: int) -> int:
    second = blow.defence + blow.second_hit_margin
    if successes < second or blow.is_stunning:
        return int(successes + blow.free_successes >= blow.defence)
    return 3 if blow.is_piercing or successes >= 2 * blow.defence else 2


@lru_cache(maxsize=1024)
def harm_odds(blow: Blow) -> dict[Harm, Fraction]:
    unjammed = blow._replace(jamming_ones=0)  # That is the firer's harm, and slow to count.
    return enumerate_odds(lambda dice: strike(unjammed, dice).harm)


def halts(harm: Harm) -> bool:
    """Whether defensive fire stops the mover."""
    return harm.is_killed or (harm.hits > 0 and not harm.in_cover)
