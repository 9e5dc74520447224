"""The dice, modifiers and defence of one unit's fire at another, each with its reason."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from hexaid.model.abilities import Effect
from hexaid.model.cards import Card
from hexaid.model.mechanisms import CardMechanism, Trait
from hexaid.rules.hex_game.blows import ALWAYS_PASSES, Blow, harm_odds
from hexaid.rules.hex_game.effects import Modifier, effects_on, total
from hexaid.rules.hex_game.engagement import LONG, Engagement, ShotMechanism, in_cover
from hexaid.rules.hex_game.field import Field
from hexaid.rules.parts.combat import Combat

_BEST_NEEDS, _WORST_NEEDS = 2, 6

_RANGES: tuple[ShotMechanism, ...] = (
    "short-range", "medium-range", "improved-accuracy", "long-range", "most-range",
)  # fmt: skip
_TOLD_IN_THEIR_OWN_WORDS: tuple[ShotMechanism, ...] = (
    "six-worth", "free-success", "reroll-ones", "jams", "piercing", "stuns", "at-once", "guided",
    "ignites", "suppresses",
)  # fmt: skip
_OF_ITS_HITS: tuple[Trait | CardMechanism, ...] = (
    "shrugs-off-damage", "fanatic", "brittle", "never-recovers",
    "recovers-on", "burns-on", "endures-on",
)  # fmt: skip


@dataclass(frozen=True)
class Attack:
    fire: Engagement
    blow: Blow
    dice: tuple[Modifier, ...]
    on_each_die: tuple[Modifier, ...]
    defence: tuple[Modifier, ...]
    cover_note: str

    @property
    def target(self) -> str:
        return self.fire.target

    @property
    def notes(self) -> list[str]:
        """A sentence for each thing that bears on it, beside the terms of its three sums."""
        return list(dict.fromkeys(filter(None, (self.cover_note, *_notes(self.fire, self.blow)))))


def combat_of(field: Field) -> Combat:
    assert field.ground.combat, "The scenario has no combat"
    return field.ground.combat


def band(fire: Engagement) -> int | None:
    """The range band, or None if the target is out of range."""
    short, medium, long = fire.field.ground.base.range_bands.values()
    range_, limits = fire.range, fire.effects("most-range")
    limits = [limit for limit in limits if limit.is_for_special_attack] or limits
    if any(range_ > limit.amount for limit in limits):
        return None
    if range_ <= short or _reaches(fire, "short-range", range_):
        return 0
    if range_ <= medium or _reaches(fire, "medium-range", range_):
        return 1
    if range_ <= combat_of(fire.field).improved_medium_range and fire.given("improved-accuracy"):
        return 1
    return LONG if range_ <= long or _reaches(fire, "long-range", range_) else None


def _reaches(fire: Engagement, mechanism: ShotMechanism, range_: int) -> bool:
    return any(range_ <= effect.amount for effect, _ in fire.given(mechanism))


def plan_attack(fire: Engagement) -> Attack | None:
    """Work out an attack in a known band; None if the attacker has no dice against that target."""
    assert fire.band is not None
    attacks = [_attack(fire, b) for b in _choices_of_dice(fire, fire.band + fire.blind) if b.value]
    return max(attacks, key=_merit) if len(attacks) > 1 else next(iter(attacks), None)


def _merit(attack: Attack) -> tuple[Fraction, int]:
    """The chance of two hits that cover does not save; and for a tie, the dice."""
    odds = harm_odds(attack.blow).items()
    return sum((p for h, p in odds if h.hits > 1 and not h.in_cover), Fraction()), attack.blow.dice


def _attack(fire: Engagement, base: Modifier) -> Attack:
    dice = (base, *fire.modifiers("dice"))
    on_each_die, defence = tuple(_die_modifiers(fire)), tuple(_defence(fire))
    cover_needs, cover_note = _cover(fire, base)
    needs = fire.field.ground.base.attack_roll - total(on_each_die)
    blow = Blow(
        dice=max(0, total(dice)),
        needs=min(max(needs, _BEST_NEEDS), _WORST_NEEDS),
        defence=max(1, total(defence)),
        cover_needs=cover_needs,
    )
    if fire.firer.effects or fire.victim.effects or fire.field.gifts:
        blow = _with_abilities(blow, fire)
    return Attack(fire, blow, dice, on_each_die, defence, cover_note)


def _with_abilities(blow: Blow, fire: Engagement) -> Blow:
    """Set the numbers of a blow that only abilities change."""
    field, changes = fire.field, dict[str, Any]()
    for mechanism in _BLOW_NUMBERS.keys() & {
        *fire.firer.effects,
        *fire.victim.effects,
        *field.gifts,
    }:
        if effect := fire.strongest(mechanism):
            name, value = _BLOW_NUMBERS[mechanism]
            changes[name] = value(fire, max(1, effect.amount))
    return blow._replace(**changes) if changes else blow


_BLOW_NUMBERS: dict[ShotMechanism, tuple[str, Callable[[Engagement, int], object]]] = {
    "second-hit": ("second_hit_margin", lambda _, n: n),
    "success-worth": ("success_worth", lambda _, n: n),
    "six-worth": ("six_worth", lambda _, n: n),
    "free-success": ("free_successes", lambda _, n: n),
    "jams": ("jamming_ones", lambda fire, _: min(e.amount for e in fire.effects("jams"))),
    "ignites": ("ignites_on", lambda _, n: n),
    "piercing": ("is_piercing", lambda *_: True),
    "stuns": ("is_stunning", lambda *_: True),
    "flames": ("killing_sixes", lambda fire, _: combat_of(fire.field).flame_sixes),
    "guided": ("steering", lambda fire, n: (fire.range + 1,) * n),
    "reroll-ones": ("ones_rerolled", lambda fire, _: max(0, total(fire.modifiers("reroll-ones")))),
    "reroll-a-die": (
        "has_reroll",
        lambda fire, _: "reroll" not in fire.field.units[fire.attacker].this_turn,
    ),
}
"""The field of a blow that each mechanism sets, and its value, given the strongest amount."""


def _choices_of_dice(fire: Engagement, in_band: int) -> Iterator[Modifier]:
    """Yield its usual dice, and then any that an ability lets it take instead."""
    own = fire.strongest("own-dice")
    if own and not (fire.has_special_dice and own.name != fire.using):
        yield Modifier(own.name, own.amount)
    else:
        yield _printed_dice(fire, in_band, fire.victim.is_vehicle)
    if soft := fire.strongest("soft"):
        yield Modifier(soft.name, _printed_dice(fire, in_band, at_vehicle=False).value)
    if borrowing := fire.strongest("borrows-dice"):
        yield from (Modifier(borrowing.name, dice) for dice in _dice_of_wrecks(fire, in_band))


def _printed_dice(fire: Engagement, in_band: int, at_vehicle: bool) -> Modifier:
    special, combat = fire.special if fire.has_special_dice else None, combat_of(fire.field)
    if special and not any((*special.at_soldiers, *special.at_vehicles)):
        salvo = combat.salvo_at_vehicles if at_vehicle else combat.salvo_at_soldiers
        return Modifier(str(fire.using), salvo if fire.given("salvo") else 0)
    if in_band > LONG:
        return Modifier("beyond long range", 0)
    source, name = special or fire.firer, list(fire.field.ground.base.range_bands)[in_band]
    dice = source.at_vehicles if at_vehicle else source.at_soldiers
    return Modifier(str(fire.using) if special else f"{name} range", dice[in_band])


def _dice_of_wrecks(fire: Engagement, in_band: int) -> Iterator[int]:
    field, here = fire.field, fire.field.hex(fire.attacker)
    for unit_id, unit in field.units.items() if in_band <= LONG else ():
        if unit.destroyed and unit.hex == here and unit.layer == "ground":
            card = field.card(unit_id)
            yield (card.at_vehicles if fire.victim.is_vehicle else card.at_soldiers)[in_band]


def _impairment(field: Field, unit_id: str) -> Iterator[Modifier]:
    if (unit := field.units[unit_id]).is_impaired:
        penalty = combat_of(field).impaired_penalty
        yield Modifier("disrupted" if unit.disrupted else "damaged", -penalty)


def _die_modifiers(fire: Engagement) -> Iterator[Modifier]:
    unit = fire.field.units[fire.attacker]
    for penalty in _impairment(fire.field, fire.attacker):
        yield penalty
        if not unit.damaged and (steady := fire.strongest("steady")):
            yield Modifier(steady.name, -penalty.value)
    yield from fire.modifiers("each-die")
    yield from fire.modifiers("enemy-die")
    if unit.charge and not fire.defensive:
        yield Modifier(*unit.charge)
    if fire.blind and (smoke := fire.field.ground.smoke):
        yield Modifier("firing blind", -smoke.blind_fire.penalty)


def _defence(fire: Engagement) -> Iterator[Modifier]:
    if stun := fire.strongest("stuns"):
        yield Modifier(stun.name, stun.amount)
        return
    card, is_rear = fire.victim, fire.is_at_rear
    side = ("rear" if is_rear else "front") if card.is_vehicle else "card"
    yield Modifier(side, card.defence[is_rear])
    yield from _impairment(fire.field, fire.target)
    yield from fire.modifiers("defence")


def _cover(fire: Engagement, base: Modifier) -> tuple[int | None, str]:
    """What the target's cover roll needs, if it gets one, and that in words."""
    field, combat = fire.field, combat_of(fire.field)
    needs, lead = combat.vehicle_cover if fire.victim.is_vehicle else combat.soldier_cover, ""
    if not in_cover(field, fire.attacker, fire.target):
        if not (low := fire.strongest("open-cover")):
            return None, ""
        needs, lead = low.amount, f"{low.name}: "
    # An ability that has dice of its own denies cover only if those are the dice in use.
    unused = {effect.name for effect in fire.effects("own-dice") if effect.name != base.reason}
    for denial in (effect for effect in fire.effects("no-cover") if effect.name not in unused):
        return None, f"No cover roll against {denial.name}."
    if failing := fire.strongest("fails-cover"):
        return None, f"{failing.name}: it fails its cover roll."
    if sure := fire.strongest("sure-cover"):
        return ALWAYS_PASSES, f"{sure.name}: it passes its cover roll."
    modifiers = [Modifier("attacker in its hex", -fire.is_same_hex), *fire.modifiers("cover")]
    modifiers += fire.modifiers("enemy-cover")
    if pillbox := field.shelter_of(fire.target):
        card = field.card(pillbox)
        modifiers.append(Modifier(card.name_of("shelter"), card.amount("shelter")))
    needs = max(ALWAYS_PASSES, needs - total(modifiers))
    why = ", ".join(f"{term.reason} {term.value:+}" for term in modifiers if term.value)
    return needs, f"{lead}Cover roll {needs}+{f' ({why})' if why else ''}."


def _notes(fire: Engagement, blow: Blow) -> Iterator[str]:
    second_hit = blow.defence + blow.second_hit_margin
    spelt_out: dict[ShotMechanism, str] = {
        "second-hit": f"a second hit needs {second_hit} successes.",
        "success-worth": f"each success counts {blow.success_worth}.",
        "flames": f"{blow.killing_sixes} sixes destroy it on the spot.",
    }
    if blow.is_stunning:
        del spelt_out["second-hit"]
    for mechanism, text in spelt_out.items():
        if effect := fire.strongest(mechanism):
            yield f"{effect.name}: {text}"
    told = [effect for name in _TOLD_IN_THEIR_OWN_WORDS for effect in fire.effects(name)]
    told += fire.effects("reroll-a-die") if blow.has_reroll else ()
    told += effects_on(fire.field, fire.attacker, "antiair") if fire.victim.is_aircraft else ()
    yield from (f"{effect.name}: {effect.says}" for effect in (*told, *_range_effects(fire)))
    yield from _explained(
        fire.victim, *(("fanatic", "brittle") if blow.is_stunning else _OF_ITS_HITS)
    )
    yield from _explained(fire.firer, "extra-shots", "blast")
    if fire.using and (ability := fire.firer.ability(fire.using)):
        rating = next(n for a, n in fire.firer.played_abilities if a is ability)
        yield f"{ability.name}: {ability.explained(rating)}"


def _range_effects(fire: Engagement) -> list[Effect]:
    """Those without which the target would be in another band."""
    ends = fire.field.ground.base.range_bands.values()
    usual = next((index for index, most in enumerate(ends) if fire.range <= most), None)
    return [e for name in _RANGES[:-1] for e in fire.effects(name)] if usual != fire.band else []


def _explained(card: Card, *words: Trait | CardMechanism) -> Iterator[str]:
    names = set(map(card.name_of, words))
    return (f"{a.name}: {a.explained(n)}" for a, n in card.played_abilities if a.name in names)
