"""Rolling a planned attack in the game: its dice in the log, and what it does to the firer."""

from functools import lru_cache

from hexaid.game.act import Act, change
from hexaid.game.words import fire_words
from hexaid.model.events import Aside, Trial
from hexaid.model.log import Entry
from hexaid.rules.hex_game.attack import Attack
from hexaid.rules.hex_game.blows import Blow, Harm, Rolled, Strike, harm_odds, strike

_ASK_FOR_TARGETS = ("other-arc", "beside-first-target", "givers-target")


def roll_attack(act: Act, attack: Attack) -> Harm:
    """Roll it, and settle all that comes of it but the harm to its target."""
    fire, field, blow = attack.fire, act.state.field, attack.blow
    firer, target = field.units[fire.attacker], field.units[fire.target]
    if "reroll" in firer.this_turn:  # On an earlier roll of the same shot.
        blow = blow._replace(has_reroll=False)
    rolled = roll_blow(act, blow, field.name(fire.target), firer.side, target.side, attack)
    if rolled.has_rerolled:
        change(act, fire.attacker, "reroll")
    if "has-attacked-ground" in field.cards.conditions and target.layer == "ground":
        change(act, fire.attacker, "attack-ground")
    if (cover := fire.strongest("suppresses")) and "be-suppressed" not in target.this_turn:
        _tell(act, f"{cover.name}: {field.name(fire.target)} has no defensive fire this turn.")
        change(act, fire.target, "be-suppressed")
    if (jam := fire.strongest("jams")) and rolled.successes.ones >= blow.jamming_ones:
        _tell(act, f"{jam.name}: {field.name(fire.attacker)} is disrupted, through the next turn.")
        change(act, fire.attacker, disrupted=True, stays_disrupted=True)
    return rolled.harm


def note_target(act: Act, firer: str, target: str) -> None:
    if not act.state.scenario.cards.conditions.isdisjoint(_ASK_FOR_TARGETS):
        change(act, firer, targets=(*act.state.units[firer].targets, target))


def roll_blow(
    act: Act, blow: Blow, at: str, side: str, target_side: str, attack: Attack | None = None
) -> Strike:
    """Roll an attack and any cover roll, and log their dice."""
    rolled = strike(blow, act.dice, at)
    for index, throw in enumerate(rolled.rolls):
        text = fire_words.throw_line(blow, rolled, index, attack)
        trial = _trial(blow, rolled.harm, throw, target_side if throw.kind == "cover" else side)
        act.log(Entry.of(text, throw.throw, gist="", trials=[trial] if trial else []))
    return rolled


def _tell(act: Act, text: str) -> None:
    act.log(Entry(text=text, event=Aside()))


def _trial(blow: Blow, harm: Harm, rolled: Rolled, side: str) -> Trial | None:
    """What a throw adds to the count of a side's luck. Re-rolls are left out of that."""
    if rolled.kind in ("ones", "reroll") or (rolled.kind == "attack" and not blow.dice):
        return None
    if rolled.kind != "attack":
        return Trial(side=side, needs=rolled.needs, successes=int(rolled.throw.outcome))
    return Trial(
        side=side,
        dice=blow.dice,
        needs=blow.needs,
        successes=rolled.throw.outcome.total,
        hit_chances=_hit_chances(blow),
        hits=_hits(harm),
    )


def _hits(harm: Harm) -> int:
    """Count a blow's hits before any cover roll, and a kill on the spot as three."""
    return 3 if harm.is_killed else harm.hits + harm.is_stunned


@lru_cache(maxsize=1024)
def _hit_chances(blow: Blow) -> tuple[float, ...]:
    odds = harm_odds(blow).items()
    return tuple(round(float(sum(p for h, p in odds if _hits(h) == n)), 6) for n in range(4))
