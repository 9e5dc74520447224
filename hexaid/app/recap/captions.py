"""A command in a few words, and as marks on the map."""

from hexaid.app.overlay import ActionMarks
from hexaid.game.command import Command
from hexaid.game.commands.engineering import Demolish, LayFascine
from hexaid.game.commands.firing import DefensiveFire, Fire, HoldFire
from hexaid.game.commands.moving import Move, Turn
from hexaid.game.commands.open_table import Reveal
from hexaid.game.commands.set_up import Deploy
from hexaid.game.commands.smoke import RollDensity
from hexaid.game.commands.turns import PickVictim
from hexaid.game.pending import DefenceChoice
from hexaid.game.state import View
from hexaid.geometry.hexes import Hexside


def title(view: View, command: Command) -> str:
    """Such as `Tiger: fire at Sherman 2`. The view is the one before it."""
    if isinstance(command, Reveal):
        return "A hidden unit shows itself"
    unit, what = command.actor, command.describe(view)
    return f"{view.field.name(unit)}: {what[:1].lower()}{what[1:]}" if unit else what


def marks(view: View, command: Command) -> ActionMarks:
    unit, place = command.actor, view.field.hex
    rings = {unit: "pick"} if unit and unit in view.units else {}
    match command:
        case Move():
            return ActionMarks(rings, (place(command.unit), *command.path))
        case Fire():
            line = place(command.unit), place(command.target)
            return ActionMarks(rings | {command.target: "bad"}, line, is_shot=True)
        case DefensiveFire() if isinstance(choice := view.pending, DefenceChoice):
            line = place(command.firer), command.hex
            return ActionMarks(rings | {choice.mover: "bad"}, line, is_shot=True)
        case HoldFire() if isinstance(choice := view.pending, DefenceChoice):
            return ActionMarks({choice.mover: "pick"}, (place(choice.mover), *choice.rest))
        case PickVictim():
            return ActionMarks({command.unit: "bad"})
        case Deploy():
            return ActionMarks(rings, hexes=[command.hex])
        case RollDensity():
            return ActionMarks(hexes=command.hexes)
        case LayFascine() | Demolish():
            return ActionMarks(rings, sides=[command.hexside])
        case Turn():
            return ActionMarks(
                rings,
                sides=[Hexside.between(here := place(command.unit), here.towards(command.facing))],
            )
    return ActionMarks(rings)
