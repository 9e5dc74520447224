"""Which game a window has open and keeps saved, what of it is on show, and the notice over it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hexaid.dice.rolls import Question
from hexaid.errors import InputError
from hexaid.files.codes import is_posted_from
from hexaid.files.corrections import with_bundled_sheets
from hexaid.files.folders import bundled_scenarios
from hexaid.files.saves import SUFFIX, Journal, Opened
from hexaid.files.sources import games_folder, open_source
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.door import Command, Done
from hexaid.game.history import History
from hexaid.game.state import State, View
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
    is_news: bool = False
    """It tells what happened in the game, and not what came of a gesture."""


class OpenGame(QObject):
    changed = Signal()
    opened = Signal()
    """Another game has taken this one's place."""
    switched = Signal()
    """Another history is on show: another game's, or that of some practice."""

    def __init__(self, opened: Opened | None = None) -> None:
        super().__init__()
        self.asking: tuple[Request, Question] | None = None
        self.notice: Notice | None = None
        self.just_answered: Request | None = None
        """What the last typed die completed, until the next gesture."""
        self.view: View
        self._rewound: int | None = None
        self._is_new = False
        """This window began the game, from a scenario that is kept elsewhere too."""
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
    def is_replay(self) -> bool:
        return self._rewound is not None

    @property
    def is_practice(self) -> bool:
        return self.history is not self.game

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
        self._autosave.keep(Journal.rewrite)

    def rewind(self, actions: int | None) -> None:
        """Show the game as it was after so many actions; None comes back to the present."""
        if actions is None and self._rewound is None:
            return
        done = self.history.done
        self._rewound = None if actions is None else min(max(actions, 0), len(done))
        shown = self.shown_actions
        self.view = (done[shown - 1].state if shown else self.history.start).view(self.view.side)
        self.changed.emit()

    def open(self, source: str) -> None:
        """Go on to another game. If that raises `InputError`, this one is untouched."""
        opened = open_source(source, fresh_seed())
        if opened.history.is_posted and not (opened.history.done or source.endswith(SUFFIX)):
            self.open_position(opened.history.state)
        else:
            autosave = Path(source) if Path(source).parent == games_folder() else None
            self._switch(opened, autosave, is_new=source in bundled_scenarios())

    def restart(self, begin: Callable[[State], History] = History) -> None:
        """A new game of this scenario under the same rulings, on the player's usual map."""
        state = self.game.state
        with self.telling():
            scenario = state.scenario.replace(map=with_bundled_sheets(state.scenario.map, True))
            # The usual sheets may not fit with this game's others.
            if self.source or any(scenario_problems(scenario)):
                scenario = state.scenario
            fresh = State.new(scenario, fresh_seed()).replace(rulings=state.rulings)
            self._switch(Opened(begin(fresh), source=self.source), is_new=True)

    def open_position(self, state: State) -> bool:
        """False if it is the present one, which would lose its log and its undo to a copy."""
        if is_posted_from(state, self.history.state):
            self.tell("That position is already on the table.")
        elif is_posted_from(state, self.game.state):
            self.tell("That is your own game's position. “Back to my game” returns to it.")
        else:
            notice = "This is the posted position. Your own game is under Recent games."
            self._switch(Opened(History(state, is_posted=True), notice))
            return True
        return False

    def seat_computer(self, sides: frozenset[str]) -> None:
        """From now on it plays these sides, and no others."""
        self.game.computer = sides
        self.tell(self._autosave.keep(Journal.rewrite))

    def practise(self, state: State, is_frozen: bool = False, has_phases: bool = True) -> None:
        """Show a position that is never saved, and in which the rules' refusals are final."""
        self._is_frozen, self.has_phases = is_frozen, has_phases
        self._turn_to(History(state))

    def resume_game(self) -> None:
        self._is_frozen, self.has_phases = False, True
        self._turn_to(self.game)

    def look_as(self, side: str | None) -> None:
        """The tools start afresh, since what they hold may be the last viewer's secret."""
        self._show(self.history, side)
        if self.last and (news := news_of(self.last, side)):
            self.notice = Notice(news, is_news=True)
        self.switched.emit()
        self.changed.emit()

    def _turn_to(self, history: History) -> None:
        self._show(history)
        self.switched.emit()
        self.changed.emit()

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

    def _take_change(self, write: Callable[[Journal], None]) -> None:
        """Show and save what has just been done to the history."""
        before = self._shown_map
        self._show(self.history, self.view.side)
        if not self.is_practice:
            told = self._autosave.keep(write)
            if self.view.scenario.map is not before:
                told = self._autosave.remember_map(self.view.scenario) or told
            self.notice = Notice(told) if told else None
        self.changed.emit()

    def _switch(self, opened: Opened, autosave: Path | None = None, is_new: bool = False) -> None:
        left, is_untouched = self._autosave, self._is_untouched
        self.close()
        self._begin(opened, autosave)
        self._is_new = is_new
        if told := self._autosave.keep(Journal.rewrite):  # So that the next start finds this game.
            self.notice = Notice(told)
        elif is_untouched and left.journal.path != self.autosave_path:
            left.discard()
        self.opened.emit()
        self.switched.emit()
        self.changed.emit()

    @property
    def _is_untouched(self) -> bool:
        return self._is_new and not (self.game.done or self.game.undone)

    def _begin(self, opened: Opened, path: Path | None) -> None:
        self.game, self._is_frozen = opened.history, False
        self.has_phases = True
        """Whether there is a next phase to go on to. A step of the lesson has none."""
        self._show(self.game)
        self.notice = Notice(opened.notice) if opened.notice else None
        self._autosave = Autosave(self.game, path, opened.source)

    def _show(self, history: History, side: str | None = None) -> None:
        self.history, self.view = history, history.state.view(side)
        self._shown_map = history.state.scenario.map
        self.asking = self.notice = self.just_answered = self._rewound = None


def news_of(action: Done, side: str | None) -> str:
    """What happened by itself, and the players must not miss."""
    return " ".join(entry_text(entry) for entry in action.lines(side) if entry.is_news)
