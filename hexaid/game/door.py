"""The one door into the game: a state and a command give a new state, or a refusal."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from hexaid.dice.rolls import Check, Dice
from hexaid.dice.sources import Generator, RealDice
from hexaid.errors import InputError
from hexaid.game import refereeing
from hexaid.game.pending import FacingChoice
from hexaid.game.state import State
from hexaid.model.forces import REFEREE
from hexaid.model.log import Entry
from hexaid.schema import Frozen


@dataclass(frozen=True)
class Done:
    state: State
    log: tuple[Entry, ...]
    label: str
    """What undo calls it."""
    command: "Command | None" = None
    """A save keeps neither this nor the result."""
    result: object = None
    """The command's own account of what happened, for whoever gave it."""

    def lines(self, side: str | None = None) -> list[Entry]:
        """The lines of its log that a side may read; by default, those that everybody may."""
        return [entry for entry in self.log if side == REFEREE or entry.secret_of in (None, side)]


@dataclass(frozen=True)
class Refusal:
    reason: str
    can_override: bool = False


class Command(ABC):
    """Something that a player does. Subclasses are frozen dataclasses."""

    timing: ClassVar[Literal["action", "answer", "any"]] = "action"
    """An action must wait for a pending choice; an answer settles one; the rest leave it open."""
    is_by_hand: ClassVar[bool] = False
    """It goes round the rules, so strict play refuses it."""
    is_edit: ClassVar[bool] = False
    """It changes the scenario, and so may be given while that is unfinished."""

    @property
    @abstractmethod
    def label(self) -> str: ...

    @abstractmethod
    def run(self, act: "Act") -> object:
        """Change `act`, or raise `InputError` to refuse. What it returns is `Done.result`."""


class _Objection(InputError):
    """A refusal that the players at the table may overrule."""


class Act:
    """A command's scratch copy of the game. It is thrown away unless the command completes."""

    def __init__(self, state: State, dice: Dice, override: bool) -> None:
        self.before = state
        self.state = state
        self.dice = dice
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
        self, purpose: str, question: str, needs: int, yes: str = "yes", no: str = "no"
    ) -> bool:
        """Settle a question with one d6, and log it."""
        asked = f"{question} Needs {needs}+"
        throw = self.dice.throw(Check(purpose, f"{asked}.", needs=needs))
        self.log(Entry.of(f"{asked}: {yes if throw.outcome else no}.", throw))
        return throw.outcome

    def object_that(self, reason: str, secret_of: str | None = None) -> None:
        """Refuse, unless the players have said to do it anyway."""
        if not self._override:
            raise _Objection(reason)
        self.is_overruled = True
        self.log(Entry(text=f"Done anyway, although {reason}.", secret_of=secret_of))


def apply(
    state: State,
    command: Command,
    real_dice: Sequence[int] | None = None,
    *,
    roll_rest: bool = False,
    override: bool = False,
) -> Done | Refusal:
    """Run a command, with generated dice unless `real_dice` are given.

    If the real dice run out, `DieNeeded` is raised: ask for one more and apply again. With
    `roll_rest`, generated dice take over instead.
    """
    generator = Generator(state.luck)
    dice: Dice = generator
    if real_dice is not None:
        dice = RealDice(real_dice, then=generator if roll_rest else None)
    act = Act(state, dice, override)
    try:
        _admit(act, command, real_dice is not None)
        result = command.run(act)
        _settle(act)
    except InputError as error:
        return Refusal(str(error), isinstance(error, _Objection) and not state.strict)
    act.set(luck=generator.luck)
    return Done(act.state, tuple(act.entries), command.label, command, result)


def _settle(act: Act) -> None:
    refereeing.settle(act)
    if act.skips_to:
        from hexaid.game.timekeeping import skip_ahead  # It imports this module.

        skip_ahead(act)


def _admit(act: Act, command: Command, has_real_dice: bool) -> None:
    pending, unfinished = act.state.pending, act.state.scenario.unfinished
    if unfinished and not command.is_edit:
        raise InputError(f"{unfinished}: mend that in the editor first")
    if act.state.strict and has_real_dice:
        raise InputError("in strict play hexaid rolls every die")
    if act.state.strict and command.is_by_hand:
        raise InputError("in strict play nothing is set by hand")
    if pending and command.timing == "action" and not isinstance(pending, FacingChoice):
        act.object_that(f"the {pending.kind} choice is still to be made")
    if pending and (command.timing != "any" or isinstance(pending, FacingChoice)):
        act.set(pending=None)
