"""The one door into the game: a state and a command give a new state, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexaid.dice.rolls import Dice
from hexaid.dice.sources import Generator, RealDice
from hexaid.errors import InputError
from hexaid.game import hiding, refereeing, timekeeping
from hexaid.game.act import Act, Objection
from hexaid.game.command import Command, command_kinds
from hexaid.game.pending import FacingChoice
from hexaid.game.results import Result
from hexaid.game.state import State
from hexaid.model.forces import REFEREE
from hexaid.model.log import Entry

__all__ = ["Command", "Done", "Refusal", "apply", "apply_or_raise"]

command_kinds()  # So that an incomplete command is an error at start.


@dataclass(frozen=True)
class Done:
    state: State
    log: tuple[Entry, ...]
    label: str
    """What undo calls it."""
    command: Command | None = None
    """A save keeps neither this nor the result."""
    result: Result = None
    """The command's own account of what happened, for whoever gave it."""
    is_follow_up: bool = False
    """It was carried out on orders already given, so undo takes it back with the action before."""

    @property
    def is_note(self) -> bool:
        """Whether it only adds lines to the log that no undo takes away."""
        return any(entry.is_permanent for entry in self.log)

    def lines(self, side: str | None = None) -> list[Entry]:
        """The lines of its log that a side may read; by default, those that everybody may."""
        return [entry for entry in self.log if side == REFEREE or entry.secret_of in (None, side)]


@dataclass(frozen=True)
class Refusal:
    reason: str
    can_override: bool = False


def apply(
    state: State,
    command: Command,
    real_dice: Sequence[int] | None = None,
    *,
    roll_rest: bool = False,
    override: bool = False,
    own_dice: bool = False,
) -> Done | Refusal:
    """Run a command, with generated dice unless `real_dice` are given.

    If the real dice run out, `DieNeeded` is raised: ask for one more and apply again. With
    `roll_rest`, generated dice take over instead. With `own_dice` the players are throwing their
    own dice elsewhere in the game, so the density is offered to them and not rolled unasked.
    """
    generator = Generator(state.luck)
    dice: Dice = generator
    if real_dice is not None:
        dice = RealDice(real_dice, then=generator if roll_rest else None)
    act = Act(state, dice, override, (own_dice and not state.strict) or real_dice is not None)
    try:
        _admit(act, command, real_dice is not None)
        result = command.run(act)
        refereeing.settle(act)
        timekeeping.skip_ahead(act)
        if hiding.reveal_all_found(act):
            refereeing.settle(act)
    except InputError as error:
        return Refusal(str(error), isinstance(error, Objection) and not state.strict)
    act.set(luck=generator.luck)
    return Done(act.state, tuple(act.entries), command.label, command, result)


def apply_or_raise(
    state: State, command: Command, real_dice: Sequence[int] | None = None, override: bool = False
) -> Done:
    """As `apply`, for a caller to whom a refusal is bad input."""
    outcome = apply(state, command, real_dice, override=override)
    if isinstance(outcome, Refusal):
        raise InputError(outcome.reason)
    return outcome


def _admit(act: Act, command: Command, has_real_dice: bool) -> None:
    pending, unfinished = act.state.pending, act.state.scenario.unfinished
    if unfinished and not command.is_edit:
        raise InputError(f"{unfinished}: mend that in the editor first")
    if act.state.strict and has_real_dice:
        raise InputError("in strict play hexaid rolls every die")
    if act.state.strict and command.is_by_hand_in(act.state):
        raise InputError("in strict play nothing is set by hand")
    if pending and command.timing == "action" and not isinstance(pending, FacingChoice):
        act.object_that(f"the {pending.kind} choice is still to be made")
    if pending and (command.timing != "any" or isinstance(pending, FacingChoice)):
        act.set(pending=None)
