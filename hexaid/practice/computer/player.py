"""The computer player: which unit acts next, and the best of what that unit could do."""

from collections.abc import Iterator
from random import Random

from hexaid.game import deployment, permissions
from hexaid.game.commands.firing import HoldFire
from hexaid.game.commands.turns import GoFirst, NextPhase
from hexaid.game.pending import DefenceChoice, InitiativeChoice
from hexaid.game.state import View
from hexaid.game.words import sentence
from hexaid.practice.computer import engineering, firing, moving, reasons, riding, set_up
from hexaid.practice.computer.appraisal import Appraisal
from hexaid.practice.computer.choices import Choice
from hexaid.practice.computer.situation import Situation
from hexaid.practice.players.base import Advice


class Computer:
    """It keeps only its reading of the present phase, so a new one can take over at any point.

    After an undo, make a new one. The salt varies its set-up, and has no bearing on the dice.
    """

    def __init__(self, salt: int = 0) -> None:
        self._salt = salt
        self._read: tuple[object, Situation] | None = None
        self._waiting: list[str] = []

    def advise(self, view: View) -> Advice:
        if isinstance(view.pending, InitiativeChoice):
            enemy = next(side for side in view.scenario.sides if side != view.side)
            return Advice(GoFirst(enemy), "It goes second, to move once it has seen the enemy's.")
        situation = self._situation(view)
        if isinstance(view.pending, DefenceChoice):
            shot = _best(firing.defence(situation, view, view.pending))
            return shot.advice if shot else Advice(HoldFire(), "No shot could halt it.")
        if view.mode == "set-up":
            if unit_id := set_up.next_to_place(situation, view):
                return self._placing(view, unit_id)
            return Advice(NextPhase(), "Every unit is set up.")
        while self._waiting:
            if choice := _order(situation, view, self._waiting[0]):
                return choice.advice
            del self._waiting[0]
        return Advice(NextPhase(), "No other unit has anything better to do than to stay.")

    def advise_unit(self, view: View, unit_id: str) -> Advice | str:
        """What one unit should do now; or, if nothing, why."""
        situation, name = self._situation(view), view.field.name(unit_id)
        if view.pending:
            return self.advise(view)
        if view.mode == "set-up" and unit_id in deployment.to_set_up(view, view.side):
            return self._placing(view, unit_id)
        if view.mode == "set-up" or not view.units[unit_id].in_play:
            return f"{name} has nothing to do now."
        if choice := _order(situation, view, unit_id):
            return choice.advice
        if not (view.units[unit_id].aboard or permissions.can_move(view, unit_id)):
            bar = next(permissions.against_moving(view, unit_id), f"{name} cannot move now")
            return sentence(bar)
        return reasons.staying(Appraisal(situation, view, unit_id))

    def _placing(self, view: View, unit_id: str) -> Advice:
        chance = Random(f"{self._salt}/{unit_id}")
        return set_up.placing(self._situation(view), view, unit_id, chance)

    def _situation(self, view: View) -> Situation:
        """It is read afresh for each phase, and when the map or the forces change within one."""
        table = id(view.scenario), view.rulings, view.markers, tuple(view.units)
        key = view.mode, view.time, view.side, table
        if not self._read or self._read[0] != key:
            self._read = key, Situation(view, Random(self._salt))
            is_acting = view.mode == "play" and view.acting_side == view.side
            self._waiting = _acting_order(self._read[1]) if is_acting else []
        return self._read[1]


def _acting_order(situation: Situation) -> list[str]:
    """The front of a column first, to clear the way; a passenger after its transport has moved,
    but in the assault phase last of all; guns before their spotter can wander off.
    """
    view, stakes = situation.view, situation.stakes

    def rank(unit_id: str) -> tuple[bool, bool, float, float]:
        unit, card = view.units[unit_id], view.field.card(unit_id)
        leg = stakes.must_cross(unit_id) and stakes.to_far_bank(unit_id).get(
            view.field.hex(unit_id)
        )
        steps = len(stakes.to_far_bank(unit_id).path(view.field.hex(unit_id))) if leg else 0
        return bool(unit.aboard), unit.is_stuck, steps, -card.cost

    return sorted((k for k in situation.own if view.units[k].in_play), key=rank)


def _order(situation: Situation, view: View, unit_id: str) -> Choice | None:
    """The best thing for a unit to do; failing all else, to face the right way."""
    if not view.units[unit_id].in_play:
        return None
    can_move, can_attack = (
        permissions.can_move(view, unit_id),
        permissions.can_attack(view, unit_id),
    )
    is_moving = view.moving is not None and view.moving.unit == unit_id
    if not (can_move or can_attack or is_moving or view.units[unit_id].aboard):
        return None
    appraisal = Appraisal(situation, view, unit_id)
    choices = [*engineering.works(appraisal), *riding.changes_of_place(appraisal)]
    if can_attack:
        choices += firing.attacks(situation, view, unit_id)
    if can_move and not situation.stakes.is_doomed(unit_id):
        choices += moving.moves(appraisal)
    return _best(iter(choices)) or moving.turn(appraisal)


def _best(choices: Iterator[Choice]) -> Choice | None:
    return max((c for c in choices if c.gain > 0), key=lambda c: c.gain, default=None)
