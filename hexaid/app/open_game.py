"""Which game a window has open and keeps saved, what of it is on show, and the notice over it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hexaid.ai import solo
from hexaid.app.autosave import Autosave, first_game
from hexaid.app.desktop import Callback, Desktop
from hexaid.app.listeners import Listeners
from hexaid.app.menus import TableName
from hexaid.dice.rolls import Question
from hexaid.dice.sources import fresh_seed
from hexaid.errors import InputError
from hexaid.files.autosaves import continuations, games_folder
from hexaid.files.codes import is_posted_from
from hexaid.files.corrections import bundled_original, unusual_sheets, with_bundled_sheets
from hexaid.files.outputs import replaced_folder
from hexaid.files.saves import SUFFIX, Journal, Opened
from hexaid.files.sources import open_source
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.command import Command
from hexaid.game.engine import Done
from hexaid.game.history import SEEN_DICE, Correspondence, History
from hexaid.game.questions import changed_rulings
from hexaid.game.state import State, View
from hexaid.game.words import entry_text, sentence


@dataclass(frozen=True)
class Request:
    """A command on its way through the door."""

    command: Command
    faces: tuple[int, ...] | None
    override: bool = False
    roll_rest: bool = False
    is_prompted: bool = False
    """Its dice are given one at a time, as it asks for them."""
    is_follow_up: bool = False


class Notice(NamedTuple):
    text: str
    anyway: Request | None = None
    """What was refused, if the refusal can be overruled."""
    is_news: bool = False
    """It tells what happened in the game, and not what came of a gesture."""
    offer: tuple[str, Callable[[], object]] | None = None
    """A button's text, and what it does."""


def _nothing() -> None: ...


class OpenGame:
    def __init__(self, desktop: Desktop, opened: Opened | None = None) -> None:
        self.desktop = desktop
        self.changed = Listeners[[]]()
        self.opened = Listeners[[]]()
        """Another game has taken this one's place."""
        self.switched = Listeners[[]]()
        """Another history is on show: another game's, or that of some practice."""
        self.unsaved = Listeners[[Callback]]()
        """The game cannot be saved, and is about to be left. It carries what goes on with that."""
        self.asking: tuple[Request, Question] | None = None
        self.notice: Notice | None = None
        self.just_answered: Request | None = None
        """What the last typed die completed, until the next gesture."""
        self.view: View
        self._rewound: int | None = None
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
    def shown_state(self) -> State:
        """The present, or the moment that a replay has reached."""
        shown = self.shown_actions
        return self.history.done[shown - 1].state if shown else self.history.start

    @property
    def table(self) -> TableName:
        return self.view.table.name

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
        done, first = self.history.done, self.history.first_shown(self.view.side)
        self._rewound = None if actions is None else min(max(actions, first), len(done))
        self.view = self.shown_state.view(self.view.side)
        self.changed.emit()

    def open(self, source: str, then: Callable[[], object] = _nothing) -> None:
        """Go on to another game, and `then`. If that raises `InputError`, this one is untouched."""
        opened = open_source(source, fresh_seed())
        if opened.history.is_posted and not (opened.history.done or source.endswith(SUFFIX)):
            self.open_position(opened.history.state, opened.notice)
        else:
            self._switch(
                opened, Path(source) if Path(source).parent == games_folder() else None, then
            )

    def open_game(self, opened: Opened, then: Callable[[], object]) -> None:
        self._switch(opened, then=then)

    def restart(
        self, begin: Callable[[State], History] = History, then: Callable[[], object] = _nothing
    ) -> None:
        """A new game of this scenario, with the rulings that were switched, on the usual map."""
        state = self.game.state
        with self.telling():
            original = None if self.source else bundled_original(state.scenario)
            scenario = (original or state.scenario).replace(map=state.scenario.map)
            if any(side.withheld for side in scenario.sides.values()):
                raise InputError(
                    "a post leaves out the secret forces: open the scenario's own file"
                )
            usual = scenario.replace(map=with_bundled_sheets(scenario.map, True))
            # The usual sheets may not fit with this game's others.
            if not (self.source or any(scenario_problems(usual))):
                scenario = usual
            fresh = State.new(scenario, fresh_seed())
            fresh = fresh.replace(rulings=fresh.rulings | changed_rulings(state))
            opened = Opened(begin(fresh), source=self.source, is_on_usual_map=bool(original))
            self._switch(opened, then=then)

    def open_position(self, state: State, remark: str | None = None) -> None:
        """Open a posted position. The present one is not opened: a copy has no log and no undo."""
        if is_posted_from(state, self.history.state):
            self.tell("That position is already on the table.")
        elif is_posted_from(state, self.game.state):
            self.tell("That is your own game's position. “Back to my game” returns to it.")
        else:
            notice = (
                f"{remark or 'This is the posted position.'} Your own game is under Recent games."
            )
            self._switch(Opened(History(state, is_posted=True), notice))

    def is_safe_to_leave(self) -> bool:
        """Whether all that has been played is on the disk. A failed write is tried again."""
        if not self._autosave.is_behind or self._progress in (self._opened_at, self._secured_at):
            return True
        return self._autosave.keep(Journal.rewrite) is None

    def leave(self, go: Callable[[], object]) -> None:
        """Do what drops this game: at once if it is saved, and otherwise if the player says so."""

        def go_anyway() -> None:
            self.mark_secured()
            go()

        if self.is_safe_to_leave():
            go()
        else:
            self.unsaved.emit(go_anyway)

    def mark_secured(self) -> None:
        """The game as it stands is saved under a name, or the player has said to let it go."""
        self._secured_at = self._progress

    @property
    def sets_usual_map(self) -> bool:
        """Whether new games get this one's changes to the map."""
        return self._autosave.sets_usual_map(self.game.state.scenario)

    @property
    def has_changed_usual_map(self) -> bool:
        """Whether new games no longer get the map that this one began on, because of this one."""
        return self._autosave.has_stored_map and bool(unusual_sheets(self.game.start.scenario.map))

    def restore_usual_map(self) -> None:
        with self.telling():
            self._autosave.make_usual_map(self.game.start.scenario)
            self.tell("New games start on the map that they had before this one.")

    def make_usual_map(self) -> None:
        with self.telling():
            self._autosave.make_usual_map(self.game.state.scenario)
            self._show(self.history, self.view.side)
            self.tell(
                f"New games now start on this map. Your earlier sheets are in {replaced_folder()}."
            )

    def seat_computer(self, sides: frozenset[str]) -> None:
        """From now on it plays these sides, and no others."""
        self.game.computer = sides
        if self.view.scenario.has_secrets:
            self._show(self.history)
        self.tell(self._autosave.keep(Journal.rewrite))

    def correspond(self, by_post: Correspondence) -> None:
        """Take up what has been done to a game by post, and save it."""
        self.game.by_post = by_post
        self._take_change(Journal.rewrite)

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

    def tell(self, text: str | None, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        self.notice = Notice(text, offer=offer) if text else None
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
            self.notice = Notice(told) if told else None
            is_changed = self.view.scenario.map is not before
            if is_changed and (why := self._autosave.remember_map(self.view.scenario)):
                self.notice = Notice(why, offer=("Make this my usual map", self.make_usual_map))
        self.changed.emit()

    def _switch(
        self, opened: Opened, autosave: Path | None = None, then: Callable[[], object] = _nothing
    ) -> None:
        def switch() -> None:
            left, is_spare = self._autosave, self._is_copy and self._progress == self._opened_at
            self.close()
            self._begin(opened, autosave)
            if told := self._autosave.keep(Journal.rewrite):  # So that the next start finds it.
                self.notice = Notice(told)
            elif is_spare and left.journal.path != self.autosave_path:
                left.discard()
            self.opened.emit()
            self.switched.emit()
            self.changed.emit()
            then()

        self.leave(switch)

    @property
    def _progress(self) -> tuple[object, ...]:
        """A value that changes with anything that is done to the game."""
        game = self.game
        return len(game.done), len(game.undone), *(id(action) for action in game.done[-1:])

    def _begin(self, opened: Opened, path: Path | None) -> None:
        self.game, self._is_frozen = opened.history, False
        self.has_phases = True
        """Whether there is a next phase to go on to. A step of the lesson has none."""
        self._autosave = Autosave(opened, path, self.desktop.lock)
        later = continuations(self.game, self.autosave_path)
        if later.is_open_elsewhere and path != self.autosave_path:
            self.game.reseed(fresh_seed())
        elif later.has_seen_dice:
            self.game.note(SEEN_DICE)
        self._is_copy = not (path or self.game.is_posted)
        """Until something is done, it holds nothing that its scenario or its save does not."""
        self._opened_at = self._secured_at = self._progress
        self._show(self.game)
        self.notice = Notice(opened.notice) if opened.notice else None
        if opened.is_damaged and path:
            self.notice = Notice(
                f"{opened.notice} The damaged file is kept in {replaced_folder()}."
            )
        elif later.path and not opened.notice:
            offer = "Go on from there", partial(self._open_later, later.path)
            self.notice = Notice(f"This game was played on to turn {later.turn}.", offer=offer)

    def _open_later(self, path: Path) -> None:
        with self.telling():
            self.open(str(path))

    def _show(self, history: History, side: str | None = None) -> None:
        self.history, self.view = history, history.state.view(side or solo.persons_side(history))
        self._shown_map = history.state.scenario.map
        self.asking = self.notice = self.just_answered = self._rewound = None


def news_of(action: Done, side: str | None) -> str:
    """What happened by itself, and the players must not miss."""
    return " ".join(entry_text(entry) for entry in action.lines(side) if entry.is_news)
