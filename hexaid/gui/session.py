"""The game in a window: its history, its autosave, and the real dice being asked for."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hexaid.dice.rolls import Question
from hexaid.dice.sources import DieNeeded
from hexaid.errors import InputError
from hexaid.files.corrections import Corrections, with_bundled_sheets
from hexaid.files.saves import Opened
from hexaid.files.sources import games_folder, open_source
from hexaid.game.door import Command, Done, Refusal, apply
from hexaid.game.history import History
from hexaid.game.scenario_checks import scenario_problems
from hexaid.game.state import State
from hexaid.game.words import entry_text, sentence
from hexaid.gui.autosave import Autosave, first_game, fresh_seed


@dataclass(frozen=True)
class Request:
    """A command on its way through the door."""

    command: Command
    faces: tuple[int, ...] | None
    override: bool = False
    roll_rest: bool = False
    is_prompted: bool = False
    """Its dice are given one at a time, as it asks for them."""


class Notice(NamedTuple):
    text: str
    anyway: Request | None = None
    """What was refused, if the refusal can be overruled."""


class Session(QObject):
    changed = Signal()
    opened = Signal()
    """Another game has taken this one's place."""
    typed = Signal(int)
    """A digit that began a question is also its first answer."""
    typing_wanted = Signal()
    """A tool's form should have the keyboard."""

    def __init__(self, opened: Opened | None = None) -> None:
        super().__init__()
        self.real_dice = False
        """Ask for the player's dice in place of rolling."""
        self.asking: tuple[Request, Question] | None = None
        self.notice: Notice | None = None
        self.just_answered: Request | None = None
        """What the last typed die completed, until the next gesture."""
        self._rewound: int | None = None
        self._why_not_remembered = ""
        self._begin(*((opened, None) if opened else first_game()))

    @property
    def last(self) -> Done | None:
        """The action that undo would take back."""
        return self.history.done[-1] if self.history.done else None

    @property
    def shown_actions(self) -> int:
        """How many actions lead to the view: all of them, except in a replay."""
        return len(self.history.done) if self._rewound is None else self._rewound

    @property
    def autosave_path(self) -> Path:
        return self._autosave.journal.path

    @property
    def source(self) -> Path | None:
        """The user's own file that the scenario is saved in."""
        return self._autosave.source

    @source.setter
    def source(self, path: Path) -> None:
        self._autosave.source = path
        self._keep(self._autosave.journal.rewrite)

    def rewind(self, actions: int | None) -> None:
        """Show the game as it was after so many actions; None comes back to the present."""
        if actions is None and self._rewound is None:
            return
        done = self.history.done
        self._rewound = None if actions is None else min(max(actions, 0), len(done))
        shown = self.shown_actions
        self.view = (done[shown - 1].state if shown else self.history.start).view()
        self.changed.emit()

    def open(self, source: str) -> None:
        """Go on to another game. If that raises `InputError`, this one is untouched."""
        opened = open_source(source, fresh_seed())
        self._switch(opened, Path(source) if Path(source).parent == games_folder() else None)

    def restart(self) -> None:
        """A new game of this scenario under the same rulings, on the player's usual map."""
        state = self.history.state
        with self.telling():
            scenario = state.scenario.replace(map=with_bundled_sheets(state.scenario.map, True))
            if any(scenario_problems(scenario)):  # The usual sheets do not fit this game's own.
                scenario = state.scenario
            fresh = State.new(scenario, fresh_seed()).replace(rulings=state.rulings)
            self._switch(Opened(History(fresh), source=self.source), None)

    def close(self) -> None:
        self._autosave.release()

    def tell(self, text: str | None) -> None:
        self.notice = Notice(text) if text else None
        self.changed.emit()

    @contextmanager
    def telling(self) -> Iterator[None]:
        """Bad input within ends in a notice."""
        try:
            yield
        except InputError as error:
            self.tell(sentence(str(error)))

    # Commands

    def do(self, command: Command, faces: Sequence[int] | None = None) -> Done | None:
        """With `faces`, or else with the dice that the player has chosen to use."""
        if faces is not None:
            return self._send(Request(command, tuple(faces)))
        return self.ask(command) if self.real_dice and not self.view.strict else self.roll(command)

    def ask(self, command: Command, faces: Sequence[int] = ()) -> Done | None:
        """With the player's dice, asking for each one beyond `faces`."""
        return self._send(Request(command, tuple(faces), is_prompted=True))

    def roll(self, command: Command) -> Done | None:
        """With generated dice, whatever the player usually uses."""
        return self._send(Request(command, None))

    def give_die(self, face: int) -> None:
        request = self._asked()
        self._send(replace(request, faces=(*(request.faces or ()), face)))

    def take_back_die(self) -> None:
        """Ask for the last die again, even if it was the one that completed the command."""
        request = self.just_answered or self._asked()
        if self.just_answered:
            self.undo()
        self._send(replace(request, faces=(request.faces or ())[:-1]))

    def roll_rest(self) -> None:
        self._send(replace(self._asked(), roll_rest=True))

    def overrule(self) -> None:
        if self.notice and self.notice.anyway:
            self._send(replace(self.notice.anyway, override=True))

    def begin_gesture(self) -> None:
        self.notice = self.just_answered = None

    def cancel(self) -> None:
        self.asking = self.just_answered = None
        self.tell(None)

    def undo(self) -> None:
        if self.asking:
            self.cancel()
        elif self.history.done and not self._is_replaying():
            self._step(self.history.undo, self._autosave.journal.undid)

    def redo(self) -> None:
        if self.history.undone and not self._is_replaying():
            self._step(self.history.redo, self._autosave.journal.redid)

    def _asked(self) -> Request:
        assert self.asking
        return self.asking[0]

    def _is_replaying(self) -> bool:
        if self._rewound is not None:
            self.tell("This is a replay. Press Esc to go back to the game.")
        return self._rewound is not None

    def _send(self, request: Request) -> Done | None:
        if self._is_replaying():
            return None
        try:
            outcome = apply(
                self.history.state,
                request.command,
                request.faces,
                roll_rest=request.roll_rest,
                override=request.override,
            )
        except DieNeeded as need:
            self.asking = request, need.question
            self.tell(None)
            return None
        if isinstance(outcome, Refusal):
            if not request.faces:  # A wrong die is asked for again; a refused command is not.
                self.asking = None
            self.notice = Notice(
                sentence(outcome.reason), request if outcome.can_override else None
            )
            self.changed.emit()
            return None
        self._step(lambda: self.history.record(outcome), self._autosave.journal.recorded)
        if request.is_prompted and request.faces and not request.roll_rest:
            self.just_answered = request
        if not self.notice and (news := _news(outcome)):
            self.tell(news)
        return outcome

    def _step(self, change: Callable[[], None], write: Callable[[], None]) -> None:
        before = self.history.state.scenario.map
        change()
        self.view, self.asking, self.notice = self.history.state.view(), None, None
        self.just_answered = None
        self._keep(write)
        if self.view.scenario.map is not before:
            self._remember_the_map()
        self.changed.emit()

    def _remember_the_map(self) -> None:
        try:
            self._corrections.follow(self.view.scenario)
        except InputError as error:
            if str(error) != self._why_not_remembered:  # Once is enough, and not at every stroke.
                self.notice = Notice(f"New games will not get this change of the map: {error}.")
            self._why_not_remembered = str(error)

    def _keep(self, write: Callable[[], None]) -> None:
        try:
            self._autosave.hold()
            write()
        except InputError as error:
            self.notice = Notice(f"The game goes on, but it is not being saved: {error}")

    def _switch(self, opened: Opened, autosave: Path | None) -> None:
        self.close()
        self._begin(opened, autosave)
        self._keep(self._autosave.journal.rewrite)  # So that the next start finds this game.
        self.opened.emit()
        self.changed.emit()

    def _begin(self, opened: Opened, path: Path | None) -> None:
        self.history, self.just_answered = opened.history, None
        self._rewound = None
        self.view = self.history.state.view()
        self.asking, self.notice = None, Notice(opened.notice) if opened.notice else None
        self._autosave = Autosave(self.history, path, opened.source)
        self._corrections, self._why_not_remembered = Corrections(self.history), ""


def _news(action: Done) -> str:
    """What happened by itself, and the players must not miss."""
    return " ".join(entry_text(entry) for entry in action.lines() if entry.is_news)
