"""A player who knows only what the views and the rules' questions say, and picks at random.

It is a fuzzer, and so tries what the product's own random player never does: turning, salvos, a
move in several parts, overstacking, and ending a phase early.
"""

from typing import get_args

from hexaid.game import deployment, orders, permissions
from hexaid.game.commands.firing import DefensiveFire, Fire, HoldFire
from hexaid.game.commands.miniatures import RollToTurn
from hexaid.game.commands.moving import Move, Turn, defensive_openings
from hexaid.game.commands.set_up import BeginSetUp, Deploy, DeployRest
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import GoFirst, NextPhase, PickVictim
from hexaid.game.overstacking import victims
from hexaid.geometry.hexes import Compass
from hexaid.rules.hex_game.stacking import excess_with
from tests.game.hex_game.games import density_for_assault


def random_command(view, chance, haste=0.04):
    """A legal command, or None once the game is over.

    `chance` is a `random.Random`. `haste` is how often a phase is ended with units still to act.
    """
    if view.pending:
        return _answer(view, chance)
    if view.mode in ("aid", "over"):
        return BeginSetUp() if view.mode == "aid" else None
    waiting = permissions.yet_to_act(view)
    if view.mode == "set-up":
        return _set_up(view, chance, chance.choice(waiting)) if waiting else NextPhase()
    if chance.random() < haste:
        return NextPhase()
    is_assault = view.phase.kind == "assault"
    if is_assault and chance.random() < 0.05 and (dice := density_for_assault(view)):
        return RollDensity(dice)
    chance.shuffle(waiting)
    if view.moving and chance.random() < 0.3:
        waiting.insert(0, view.moving.unit)
    riders = [k for k, u in view.units.items() if u.aboard and u.side == view.acting_side]
    if riders and chance.random() < 0.05:
        waiting.insert(0, chance.choice(riders))
    return next(filter(None, (_order(view, chance, unit) for unit in waiting)), NextPhase())


def _answer(view, chance):
    if view.pending.kind == "initiative":
        return GoFirst(chance.choice(list(view.scenario.sides)))
    if view.pending.kind == "victim":
        return PickVictim(chance.choice(victims(view, view.pending)))
    if view.pending.kind == "facing":
        return RollToTurn()
    shots = [DefensiveFire(o.shot.attacker, o.hex) for o in defensive_openings(view, view.pending)]
    return chance.choice([HoldFire(), *shots])


def _set_up(view, chance, unit):
    if chance.random() < 0.2:
        return DeployRest()
    if (lifts := deployment.transports_for(view, unit)) and chance.random() < 0.5:
        lift = chance.choice(lifts)
        return Deploy(unit, view.field.hex(lift), lift)
    free = [h for h in deployment.zone(view, unit) if not excess_with(view.field, unit, h)]
    return Deploy(unit, chance.choice(free))


def _order(view, chance, unit):
    if (special := orders.special_orders(view, unit)) and chance.random() < 0.5:
        return chance.choice(special)
    if permissions.can_attack(view, unit) and chance.random() < 0.8:
        targets = [shot.target for shot in orders.shots(view, unit) if not shot.objections]
        if targets:
            salvo = Fire(unit, chance.choice(targets), "Rocket Salvo")
            return Fire(unit, salvo.target) if any(salvo.objections(view)) else salvo
    if not view.units[unit].in_play:
        return None
    if view.field.card(unit).is_vehicle and chance.random() < 0.1:
        turn = Turn(unit, chance.choice(get_args(Compass)))
        if not any(turn.objections(view)):
            return turn
    if permissions.can_move(view, unit) and (reached := orders.destinations(view, unit)):
        return Move(unit, reached[_towards_the_fight(view, chance, unit, reached)].route.hexes[1:])
    return None


def _towards_the_fight(view, chance, unit, reached):
    """A random walk would never bring the sides together."""
    field = view.field
    enemies = [field.hex(k) for k in field.enemies_of(view.units[unit].side)]
    if not enemies or chance.random() < 0.15:
        return chance.choice(list(reached))
    quarry = min(enemies, key=field.hex(unit).distance)
    return min(reached, key=lambda hex_: hex_.distance(quarry) + chance.random())
