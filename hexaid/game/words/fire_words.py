"""A shot, spelled out."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from hexaid.dice.rolls import Successes
from hexaid.game.words import BY_HAND, counted, listed, percent, sentence
from hexaid.model.cards import Card
from hexaid.model.units import Unit
from hexaid.rules.hex_game.attack import Attack
from hexaid.rules.hex_game.blows import (
    ALWAYS_PASSES,
    Blow,
    Harm,
    Strike,
    counted_successes,
    hits_for,
)
from hexaid.rules.hex_game.effects import Modifier
from hexaid.rules.hex_game.engagement import ShotMechanism
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.hits import fate, fate_odds
from hexaid.rules.hex_game.shots import Shot
from hexaid.rules.parts.panels import signed

_AURA_REACH = 2
_THROWS: dict[str, tuple[ShotMechanism | None, str]] = {
    "steering": ("guided", "Steering roll"),
    "attack": (None, ""),
    "ones": ("reroll-ones", "Re-rolling 1s"),
    "reroll": ("reroll-a-die", "Re-rolling one die"),
    "cover": (None, "Cover roll"),
    "ignition": ("ignites", "Fire on"),
}
"""For each kind of throw: the mechanism whose ability it is made by, and what it is called."""


def standing(shot: Shot) -> str:
    """How the target shows to the attacker."""
    return {
        "direct": "in sight",
        "indirect": "spotted",
        "unrolled": f"{percent(shot.sight.chance)} to see",
        "blind": "blind fire only",
        "hidden": "hidden",
    }[shot.aim]


def chances(field: Field, attack: Attack) -> dict[str, Fraction]:
    """The chance of each result or worse, counting the hits that the target already has."""
    card = field.card(attack.target)
    odds = fate_odds(attack.blow, field.units[attack.target], card)
    found = {
        "disrupt": 1 - odds["unharmed"],
        "damage": odds["damaged"] + odds["destroyed"],
        "destroy": odds["destroyed"],
    }
    return {name: chance for name, chance in found.items() if card.is_vehicle or name != "damage"}


def chances_text(field: Field, attack: Attack) -> str:
    return ", ".join(f"{name} {percent(chance)}" for name, chance in chances(field, attack).items())


def working(attack: Attack) -> list[tuple[str, str]]:
    """The dice, what each needs, and the defence, with the reasons for each."""
    blow = attack.blow
    modifiers = ", ".join(f"{term.reason} {signed(term.value)}" for term in attack.on_each_die)
    return [
        ("Dice", _sum(attack.dice, blow.dice)),
        ("Each needs", f"{blow.needs}+{f' ({modifiers})' if modifiers else ''}"),
        ("Defence", _sum(attack.defence, blow.defence)),
    ]


def thresholds(attack: Attack) -> str:
    """How many successes score each number of hits that matters, as far as the dice can reach."""
    blow, most = attack.blow, 3 if attack.fire.victim.is_vehicle else 2
    successes = range(not blow.free_successes, blow.dice * blow.six_worth + 1)
    scores = {min(most, hits_for(blow, n * blow.success_worth)): n for n in reversed(successes)}
    steps = [(scores[hits], hits) for hits in (1, 2, 3) if hits in scores]
    if not steps:
        return "Too few dice to score a hit."
    (least, hits), *rest = steps
    if blow.is_stunning:
        return f"{counted(least, 'success', 'successes')} to disrupt it at once."
    first = f"{counted(least, 'success', 'successes')} for {counted(hits, 'hit')}"
    cover = f" Cover roll {blow.cover_needs}+." if blow.cover_needs else ""
    cover = " It always passes its cover roll." if blow.cover_needs == ALWAYS_PASSES else cover
    return f"{', '.join([first, *(f'{n} for {hits}' for n, hits in rest)])}.{cover}"


def abilities_in(attack: Attack, *others: str) -> list[str]:
    """The names of the abilities that change an attack's three sums, and of some others."""
    reasons = (term.reason for term in (*attack.dice, *attack.on_each_die, *attack.defence))
    return list(dict.fromkeys(name for name in (*others, *reasons) if name[:1].isupper()))


def by_hand(cards: Iterable[Card]) -> str:
    """A caution for an answer about these cards, if hexaid does not know all their abilities."""
    names = dict.fromkeys(f"{k} ({card.name})" for card in cards for k in card.unplayed_abilities)
    return f"{BY_HAND}: {listed(names)}." if names else ""


def by_hand_near(field: Field, *unit_ids: str) -> str:
    """That caution for some units, and for those near enough that an aura might reach them."""
    hexes = [field.hex(k) for k in unit_ids if field.units[k].hex]
    others = (k for k, u in field.units.items() if u.in_play and field.card(k).unplayed_abilities)
    near = (k for k in others if any(field.hex(k).distance(h) <= _AURA_REACH for h in hexes))
    return by_hand(map(field.card, (*unit_ids, *near)))


def opening_line(shot: Shot) -> str:
    how, name = (
        {"blind": " blind", "indirect": " indirectly"}.get(shot.aim, ""),
        shot.fire.field.name,
    )
    what = f" its {shot.using}" if shot.using else ""
    return f"{name(shot.attacker)} fires{what}{how} at {name(shot.target)}."


def throw_line(blow: Blow, rolled: Strike, index: int, attack: Attack | None) -> str:
    """Word one throw of an attack. The last throw of the attack's own dice tells their result."""
    kind, needs, throw = rolled.rolls[index]
    mechanism, lead = _THROWS[kind]
    effect = attack.fire.strongest(mechanism) if attack and mechanism else None
    lead = f"{effect.name}, {lead[:1].lower()}{lead[1:]}" if effect else lead
    if kind in ("steering", "cover"):
        return f"{lead} {needs}+: {'passed' if throw.outcome else 'failed'}."
    if kind == "ignition":
        return f"{lead} {needs}+: {'it burns' if throw.outcome else 'no'}."
    lead = f"{blow.dice} dice on {needs}+" if kind == "attack" else lead
    scored = counted(throw.outcome.total, "success", "successes")
    if any(later.kind in ("ones", "reroll") for later in rolled.rolls[index + 1 :]):
        return f"{lead}: {scored}."
    if kind != "attack":
        scored += f", making {rolled.successes.total}"
    return f"{lead}: {scored}{_result(blow, rolled.successes)}."


def _result(blow: Blow, successes: Successes) -> str:
    sixes = blow.six_worth > 1 and successes.sixes
    extra = f" + {successes.sixes * (blow.six_worth - 1)} for sixes" if sixes else ""
    extra += f" × {blow.success_worth}" if blow.success_worth > 1 else ""
    extra += f" + {blow.free_successes} free" if blow.free_successes else ""
    is_killed = blow.killing_sixes and successes.sixes >= blow.killing_sixes
    hits = counted(hits_for(blow, counted_successes(blow, successes)), "hit")
    outcome = f"{successes.sixes} sixes" if is_killed else hits
    return f"{extra} against defence {blow.defence}, {outcome}"


def harm_line(attack: Attack, harm: Harm, before: Unit, after: Unit) -> str:
    name, card = attack.fire.field.name(attack.target), attack.fire.victim
    if harm.is_killed:
        return f"{name} is destroyed on the spot."
    if harm.is_stunned:
        return f"{name} is disrupted at once."
    if not harm.hits:
        return f"{name} is not hit."
    shrugged = after.this_game != before.this_game
    armor = f"{card.name_of('shrugs-off-damage')} discards the damage; " if shrugged else ""
    if attack.fire.given("at-once"):
        return sentence(f"{armor}{name} is hit, and that takes effect at once")
    if card.has("fanatic") and fate(after, card) == "disrupted":
        return f"{name} takes a hit. Only a second in this turn would harm it."
    return sentence(f"{armor}{name} will be {fate(after, card)} in the casualty phase")


def _sum(terms: Sequence[Modifier], total: int) -> str:
    first, *others = terms
    if not others:
        return str(total) if first.reason == "card" else f"{total} ({first.reason})"
    rest = ", ".join(f"{term.reason} {signed(term.value)}" for term in others)
    return f"{total} ({first.reason} {first.value}, {rest})"
