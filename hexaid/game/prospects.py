"""Which shots are worth taking, and what standing orders say of defensive fire."""

from fractions import Fraction
from functools import partial

from hexaid.game import orders, permissions
from hexaid.game.command import Command
from hexaid.game.commands.firing import DefensiveFire, HoldFire
from hexaid.game.commands.moving import defensive_openings
from hexaid.game.pending import DefenceChoice
from hexaid.game.state import Position, State, View
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.hits import worsening_chance
from hexaid.rules.hex_game.reactions import Opening, halt_chance
from hexaid.rules.hex_game.shots import Shot

GOOD_SHOT = Fraction(1, 4)


def worth(field: Field, shot: Shot) -> Fraction:
    """The chance that a shot sees its target and leaves it worse off than its hits already do."""
    if shot.objections:
        return Fraction()
    attack = shot.attacks[0]
    unit, card = field.units[attack.target], field.card(attack.target)
    harms = worsening_chance(attack.blow, unit, card)
    return harms * (shot.sight.chance if shot.aim == "unrolled" else 1)


def best_shots(view: View) -> dict[str, Shot]:
    """The best shot of each of the acting side's units that has one worth anything; best first."""
    merit = partial(worth, view.field)
    best = (max(shots, key=merit) for shots in orders.firers_with_targets(view).values())
    return {shot.attacker: shot for shot in sorted(best, key=merit, reverse=True) if merit(shot)}


def good_shots(view: View) -> list[str]:
    """The units that have a good shot which they have not used."""
    return [k for k, shot in best_shots(view).items() if worth(view.field, shot) >= GOOD_SHOT]


def shots_at(view: View, target: str) -> list[Shot]:
    """The shots that its enemies could take at a unit now, the best first."""
    if not view.field.is_exposed(target):
        return []
    enemies = (k for k, unit in view.units.items() if unit.side != view.units[target].side)
    shots = (orders.usual_shot(view, k, target) for k in enemies if permissions.can_attack(view, k))
    open_shots = (shot for shot in shots if not shot.objections)
    return sorted(open_shots, key=partial(worth, view.field), reverse=True)


def stopping_chance(opening: Opening) -> Fraction:
    """The chance that defensive fire sees the mover, and stops it."""
    return opening.shot.sight.chance * halt_chance(opening.shot)


def openings_by_chance(view: Position) -> list[Opening]:
    choice = view.pending
    found = defensive_openings(view, choice) if isinstance(choice, DefenceChoice) else []
    return sorted(found, key=stopping_chance, reverse=True)


def standing_answer(state: State) -> Command | None:
    """What standing orders answer to the defensive fire on offer; None if a player must say."""
    openings, must_ask = openings_by_chance(state), False
    for opening in openings:
        firer = opening.shot.attacker
        order = state.plans.standing_order(firer, state.units[firer].side)
        if isinstance(order, int) and stopping_chance(opening) * 100 >= order:
            return DefensiveFire(firer, opening.hex)
        must_ask |= order == "ask"
    return HoldFire() if openings and not must_ask else None
