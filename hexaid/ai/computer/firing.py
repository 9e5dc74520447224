"""What a unit should fire at, by the exact odds of the shots that the rules allow it."""

from collections.abc import Iterator
from functools import partial

from hexaid.ai.computer import guards, reasons, weights
from hexaid.ai.computer.candidates import Candidate
from hexaid.ai.computer.kinds import Kind, is_lost
from hexaid.ai.computer.situation import Situation
from hexaid.ai.players import Advice
from hexaid.game import orders, permissions
from hexaid.game.command import Command
from hexaid.game.commands.firing import DefensiveFire, Fire
from hexaid.game.commands.moving import defensive_openings
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import PickVictim
from hexaid.game.overstacking import victims
from hexaid.game.pending import DefenceChoice, VictimChoice
from hexaid.game.permissions import attacks_left
from hexaid.game.state import View
from hexaid.model.cards import Card
from hexaid.rules.hex_game.attack import Attack
from hexaid.rules.hex_game.blows import Harm
from hexaid.rules.hex_game.hits import fate, fate_odds, harmed
from hexaid.rules.hex_game.reactions import Opening, halt_chance
from hexaid.rules.hex_game.shots import Shot, plan_shot

_KEPT = 0.4
"""What an unused once-a-game attack is worth in victory points, for each later turn to use it."""
_FUTILE = 0.05
"""In victory points: a shot that is not worth picking the dice up for."""
_LAST_TURN_HARM = weights.HARM | {"disrupted": 0.08, "damaged": 0.45}
"""Disruption then counts only as a start for the next shot."""


def roll_before(view: View, order: Command) -> Advice | None:
    """If a shot waits on the density dice: those for every shot that the side might take."""
    if not (isinstance(order, Fire) and order.shot(view).aim == "unrolled"):
        return None
    hexes = orders.density_due(view)
    why = "It rolls the smoke's density, to see which shots are open."
    return Advice(RollDensity(hexes), why) if hexes else None


def attacks(situation: Situation, view: View, unit_id: str) -> Iterator[Candidate]:
    """A shot that the smoke may hide counts in full: if it is hidden, no shot is spent."""
    left, open_targets = attacks_left(view, unit_id), 0
    for target in _targets(situation, view, unit_id):
        shots = (plan_shot(view.field, unit_id, target, using) for using in left)
        possible = [shot for shot in shots if not shot.objections]
        for shot in possible:
            why = partial(reasons.fire, view, shot)
            gain = gain_in_hand(situation, view, shot)
            yield Candidate(gain, Fire.of(shot), why)
        open_targets += bool(possible)
        if open_targets == situation.level.breadth and not _is_unusual(view.field.card(unit_id)):
            return


def gain_in_hand(situation: Situation, view: View, shot: Shot) -> float:
    """A shot's gain, beside that of a move. On the last turn a move is no mere hope."""
    stakes = situation.stakes
    weight = 1 if stakes.is_last_turn else stakes.habits(shot.attacker).in_hand
    return weight * shot_gain(situation, view, shot)


def shot_gain(situation: Situation, view: View, shot: Shot) -> float:
    """The harm that it can be expected to do, less what it uses up or risks."""
    stakes, special, blow = situation.stakes, shot.fire.special, shot.attacks[0].blow
    gain = sum(_harm(situation, view, attack) for attack in shot.attacks)
    turns_left = 0 if stakes.is_doomed(shot.attacker) else view.last_turn - view.time.turn
    gain -= _FUTILE + _KEPT * turns_left * bool(special and special.once_a_game)
    if blow.jamming_ones == 1:
        gain -= weights.JAM * stakes.upkeep(shot.attacker) * (1 - (5 / 6) ** blow.dice)
    return gain


def _is_unusual(card: Card) -> bool:
    """Whether its best target may be one that its card's dice and the ground would not suggest."""
    has_other_dice = bool(card.special_attacks) and "salvo" not in card.effects
    return card.is_aircraft or has_other_dice or "sees-through" in card.effects


def defence(situation: Situation, view: View, choice: DefenceChoice) -> Iterator[Candidate]:
    for opening in defensive_openings(view, choice):
        shot = opening.shot
        chance = float(shot.sight.chance * halt_chance(shot))
        order = DefensiveFire(shot.attacker, opening.hex)
        why = partial(reasons.defence, view, opening, choice)
        friends = (a for a in shot.attacks if view.units[a.target].side == view.side)
        loss = sum(float(shot.sight.chance * halt_chance(shot, a)) for a in friends)
        gain = chance * _hold_up(situation, choice, opening) - loss
        yield Candidate(gain - _kept_shot(situation, view, choice.mover, shot.attacker), order, why)


def _kept_shot(situation: Situation, view: View, mover: str, firer: str) -> float:
    """What its one shot might do to another unit that has yet to move, in this mover's worths."""
    stakes, field, best = situation.stakes, view.field, 0.0
    if not stakes.habits(firer).patience or field.card(firer).has("tireless-defence"):
        return 0
    post, kind = field.hex(firer), Kind.of(view.units[firer])
    for other in (
        k for k in permissions.yet_to_act(view) if k != mover and view.units[k].on_ground
    ):
        path = stakes.to_far_bank(other).path(field.hex(other)) if stakes.must_cross(other) else []
        passes = [h for h in path[: field.card(other).speed + 1] if h.distance(post) <= 1]
        if len(passes) > 1 and permissions.can_move(view, other):
            chance = guards.halt_chance(stakes, kind, post, Kind.of(view.units[other]), passes[0])
            best = max(best, 2 * chance * stakes.worth[other])
    return stakes.habits(firer).patience * best / stakes.worth[mover]


def victim(situation: Situation, view: View, choice: VictimChoice) -> Advice:
    """The unit that the hit for overstacking harms the most."""

    def harm(unit_id: str) -> float:
        unit, card = view.units[unit_id], view.field.card(unit_id)
        after = fate(harmed(unit, card, Harm(hits=1)), card)
        share = weights.HARM[after] - weights.HARM[fate(unit, card)]
        return share * situation.stakes.worth[unit_id]

    chosen = max(victims(view, choice), key=harm)
    return Advice(PickVictim(chosen), reasons.victim(view, chosen))


def _targets(situation: Situation, view: View, unit_id: str) -> list[str]:
    """Those that a line could reach, roughly the best first."""
    fight, card, units = situation.now, view.field.card(unit_id), view.units
    if _is_unusual(card):
        return [k for k in view.field.targets_of(situation.side) if not is_lost(view, k)]
    off_the_ground = [
        k for k in situation.off_the_ground if units[k].in_play and not is_lost(view, k)
    ]
    values = fight.targets(Kind.of(units[unit_id]), situation.arrays.index[view.field.hex(unit_id)])
    rough = {
        foe.id: value * (1 + units[foe.id].hits)
        for foe, value in zip(fight.foes, values.tolist(), strict=True)
        if value and units[foe.id].on_ground and not is_lost(view, foe.id)
    }
    spotted = (f.id for f in fight.foes if card.has("indirect-fire") and f.id not in rough)
    soldiers = [k for k in spotted if units[k].on_ground and view.field.card(k).is_soldier]
    in_order = sorted(rough, key=rough.__getitem__, reverse=True)
    return [*off_the_ground, *in_order, *soldiers]


def _harm(situation: Situation, view: View, attack: Attack) -> float:
    """What it adds to the hits that are down already. Harm to a friend counts against it."""
    unit, card = view.units[attack.target], view.field.card(attack.target)
    habits = situation.stakes.habits(attack.target)
    lesser = {"disrupted": habits.their_disruption, "damaged": habits.their_damage}
    shares = _LAST_TURN_HARM if situation.stakes.is_last_turn else weights.HARM | lesser
    if situation.doctrine.focus and unit.side != view.side:
        # A hit that destroys nothing by itself is a start for the friends who fire later.
        start = min(0.9, situation.doctrine.focus * _support(situation, attack))
        shares = {k: share + start * (1 - share) * (share > 0) for k, share in shares.items()}
    before = shares[fate(unit, card)]
    odds = fate_odds(attack.blow, unit, card).items()
    share = sum((shares[after] - before) * float(chance) for after, chance in odds)
    return share * situation.stakes.worth[attack.target] * (-1 if unit.side == view.side else 1)


def _support(situation: Situation, attack: Attack) -> float:
    """The share of a target that the friends who have yet to fire are expected to take."""
    fight = situation.now
    aimed = zip(fight.foes, fight.others_on(attack.fire.attacker).tolist(), strict=True)
    return next((share for foe, share in aimed if foe.id == attack.target), 0.0)


def _hold_up(situation: Situation, choice: DefenceChoice, opening: Opening) -> float:
    """How much it is worth to stop the mover in that hex: more on the wrong side of the stream."""
    price = situation.stakes.price(choice.mover)
    is_kept_back = bool(price.crossing) and opening.hex not in price.far_bank
    return 1 + is_kept_back + 0.1 * (opening.hex == choice.origin)
