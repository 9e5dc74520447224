"""The scratch copy of the game that a command works on, and the common changes to it."""

from typing import Any

from hexaid.dice.rolls import Check, Dice
from hexaid.errors import InputError, unknown
from hexaid.game.state import State
from hexaid.geometry.hexes import Hex
from hexaid.model.cards import Card
from hexaid.model.events import Aside, Trial
from hexaid.model.log import Entry
from hexaid.model.units import Deed, Unit
from hexaid.rules.hex_game.obstacles import occupants
from hexaid.schema import Frozen


class Objection(InputError):
    """A refusal that the players at the table may overrule."""


class Act:
    """A command's scratch copy of the game. It is thrown away unless the command completes."""

    def __init__(
        self, state: State, dice: Dice, override: bool, has_own_dice: bool = False
    ) -> None:
        self.before = state
        self.state = state
        self.dice = dice
        self.has_own_dice = has_own_dice
        """The players throw their own dice, so a roll that can wait is left for them to ask for."""
        self.entries: list[Entry] = []
        self.is_ending = False
        self.skips_to = 0
        """What a part has asked for, to be done once all the parts have had their say."""
        self.is_overruled = False
        """The rules have objected, and the players have said to do it anyway."""
        self._override = override and not state.strict

    def set(self, **changes: Any) -> None:
        self.state = self.state.replace(**changes)

    def set_part(self, name: str, state: Frozen) -> None:
        if state != self.state.parts[name]:
            self.set(parts=self.state.parts | {name: state})

    def log(self, entry: Entry | str) -> None:
        turn = self.state.time.turn
        self.entries.append(
            Entry(text=entry, turn=turn) if isinstance(entry, str) else entry.replace(turn=turn)
        )

    def check(
        self,
        side: str | None,
        purpose: str,
        question: str,
        needs: int,
        yes: str = "yes",
        no: str = "no",
    ) -> bool:
        """Settle a question with one d6, and log it. The side is the one that wants a yes."""
        asked = f"{question} Needs {needs}+"
        throw = self.dice.throw(Check(purpose, f"{asked}.", needs=needs))
        trials = [Trial(side=side, needs=needs, successes=int(throw.outcome))] if side else []
        self.log(Entry.of(f"{asked}: {yes if throw.outcome else no}.", throw, trials=trials))
        return throw.outcome

    def object_that(self, reason: str, secret_of: str | None = None) -> None:
        """Refuse, unless the players have said to do it anyway."""
        if not self._override:
            raise Objection(reason)
        self.is_overruled = True
        self.log(Entry(text=f"Done anyway, although {reason}.", secret_of=secret_of))


def known_unit(act: Act, unit_id: str) -> Unit:
    if unit_id not in act.state.units:
        raise InputError(unknown("unit", unit_id, act.state.view().units))
    return act.state.units[unit_id]


def require_in_play(act: Act, unit_id: str) -> None:
    unit = known_unit(act, unit_id)
    if not unit.in_play:
        where = "destroyed" if unit.destroyed else "not on the map"
        raise InputError(f"{act.state.field.name(unit_id)} is {where}")


def require_on_map(act: Act, *hexes: Hex) -> None:
    if any(hex_ not in act.state.board for hex_ in hexes):
        raise InputError("that is off the map")


def put(act: Act, unit_id: str, unit: Unit) -> None:
    """Store a changed unit. Its passenger goes, and dies, with it; work that it leaves is lost."""
    if unit.hidden and unit.hex and act.state.scenario.sides[unit.side].hides == "arrivals":
        unit = unit.replace(hidden=False)
    before, cards = act.state.units[unit_id], act.state.scenario.cards
    if unit.disrupted and not unit.destroyed:
        unit = _met_with_disruption(act, unit_id, unit, cards[unit.card])
    if unit.destroyed and not before.destroyed and "enemy-lost-a-unit" in cards.conditions:
        unit = unit.replace(lost_on=act.state.time.turn if unit.layer != "obstacle" else 0)
    changed = {unit_id: unit}
    has_left = unit.hex != before.hex or (unit.destroyed and not before.destroyed)
    for other_id, other in act.state.units.items() if has_left else ():
        if other.aboard == unit_id and not other.destroyed:
            changed[other_id] = other.replace(hex=unit.hex, destroyed=unit.destroyed)
            if unit.destroyed:
                text = f"{act.state.field.name(other_id)} is lost with its transport."
                act.log(Entry(text=text, event=Aside()))
            if unit.destroyed or not unit.hex:
                changed[other_id] = changed[other_id].replace(aboard=None)
        elif other.mud and other.mud.helper == unit_id:
            changed[other_id] = other.replace(mud=other.mud.replace(helper=None))
    act.set(units=act.state.units | changed)
    if cards.having("obstacle"):
        _fill_pillboxes(act)


def _met_with_disruption(act: Act, unit_id: str, unit: Unit, card: Card) -> Unit:
    """A face-up disruption does nothing to some units, and destroys others."""
    if not (card.has("fanatic") or card.has("brittle")):
        return unit
    name, is_lost = act.state.field.name(unit_id), not card.has("fanatic")
    text = f"{card.name_of('brittle' if is_lost else 'fanatic')}: the disruption "
    text += f"destroys {name}." if is_lost else f"does nothing to {name}."
    act.log(Entry(text=text, event=Aside(), secret_of=unit.secret_of))
    return unit.replace(disrupted=False, stays_disrupted=False, destroyed=is_lost)


def _fill_pillboxes(act: Act) -> None:
    units = act.state.units
    held = {k: who for k, who in occupants(act.state.field) if who != units[k].occupant}
    if held:
        act.set(units=units | {k: units[k].replace(occupant=who) for k, who in held.items()})


def change(act: Act, unit_id: str, *deeds: Deed, **changes: Any) -> None:
    put(act, unit_id, act.state.units[unit_id].did(*deeds, **changes))
