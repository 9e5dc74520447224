"""Keeping a window's game, and its corrections to the map, on the disk."""

import os
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from hexaid.app.desktop import Callback
from hexaid.dice.sources import fresh_seed
from hexaid.errors import InputError
from hexaid.files import saves
from hexaid.files.autosaves import Headings, autosaves, games_folder, load_headings
from hexaid.files.corrections import Corrections, bundled_original, unusual_sheets
from hexaid.files.disk import is_file, read_bytes, write_atomically
from hexaid.files.outputs import keep_copy
from hexaid.files.saves import Journal, Opened
from hexaid.files.sources import DEFAULT_SCENARIO, default_scenario, open_source
from hexaid.game.history import History
from hexaid.game.scenario import Scenario
from hexaid.game.state import State


class Autosave:
    """A game's journal, held so that no other window writes to it."""

    def __init__(
        self, opened: Opened, continuing: Path | None, lock: Callable[[Path], Callback | None]
    ) -> None:
        history, self._lock = opened.history, lock
        self._unlock: Callback | None = None
        self.source = opened.source or (continuing and _noted_source(continuing))
        self.is_behind = False
        """The last write failed."""
        self._is_on_usual_map = opened.is_on_usual_map or bool(
            continuing and is_file(_usual_map_note(continuing))
        )
        self._is_adopted = False
        """The player has made this game's map the usual one, even if it is a variant's."""
        self._damaged = continuing if opened.is_damaged else None
        """The file that must be copied before it is written again."""
        self._noted: Path | None = None
        if not (continuing and self._claim(continuing)):
            continuing = None
        title = "-".join(re.findall(r"[a-z0-9]+", history.state.scenario.title.lower()))[:40]
        name = (
            f"{title or 'game'}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}{saves.SUFFIX}"
        )
        self.journal = Journal(continuing or games_folder() / name, history)
        self._corrections, self._why_not_remembered = Corrections(history), ""
        with suppress(InputError):  # The first write will try again, and say why.
            self._keep_damaged()

    def keep(self, write: Callable[[Journal], None]) -> str | None:
        """Returns what the player must be told."""
        try:
            self._hold()
            write(self.journal)
        except InputError as error:
            self.is_behind = True
            return f"The game goes on, but it is not being saved: {error}"
        self.is_behind = False
        return None

    def sets_usual_map(self, scenario: Scenario) -> bool:
        """Whether new games get this one's changes to the map.

        A variant, a scenario of the user's own and a game from elsewhere keep theirs to themselves.
        """
        is_original = self._is_adopted or bool(bundled_original(scenario))
        return self._is_on_usual_map and not self.source and is_original

    @property
    def has_stored_map(self) -> bool:
        return self._corrections.has_stored

    def make_usual_map(self, scenario: Scenario) -> None:
        self._corrections.adopt(scenario)
        self._is_on_usual_map = self._is_adopted = True
        self._why_not_remembered = ""
        self._hold()

    def remember_map(self, scenario: Scenario) -> str | None:
        """Store a change of the map for new games. Returns what the player must be told."""
        try:
            if self.sets_usual_map(scenario):
                self._corrections.follow(scenario)
            elif not (self.source or scenario.unfinished) and unusual_sheets(scenario.map):
                raise InputError("this game was not begun on the map that they start with")
        except InputError as error:
            told, self._why_not_remembered = self._why_not_remembered, str(error)
            if told != str(error):  # Once is enough, and not at every stroke.
                return f"New games will not get this change of the map: {error}."
        return None

    def _hold(self) -> None:
        """Before each write: a new game's folder may not have been there to lock in."""
        if not self._unlock:
            self._claim(self.journal.path)
        if self.source and self.source != self._noted:
            write_atomically(_source_note(self.journal.path), os.fsencode(self.source))
            self._noted = self.source
        if self._is_on_usual_map and not is_file(note := _usual_map_note(self.journal.path)):
            write_atomically(note, b"", make_folder=True)
        self._keep_damaged()

    def _keep_damaged(self) -> None:
        if self._damaged:
            keep_copy(self._damaged)
            self._damaged = None

    def discard(self) -> None:
        """Remove a game in which nothing was done, unless its posts were given a title."""
        path = self.journal.path
        if load_headings(path) == Headings():
            with suppress(OSError):
                path.unlink()
                _source_note(path).unlink(missing_ok=True)
                _usual_map_note(path).unlink(missing_ok=True)

    def release(self) -> None:
        if self._unlock:
            self._unlock()
            self._unlock = None

    def _claim(self, path: Path) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return False  # The write that follows will say why.
        self._unlock = self._lock(Path(f"{path}.lock"))
        return self._unlock is not None


def first_game() -> tuple[Opened, Path | None]:
    """The latest autosave that opens and its path, or else a new game."""
    notice = None
    for path in autosaves():
        try:
            opened = saves.read_save(path)
            return opened._replace(notice=notice or opened.notice), path
        except InputError as error:
            notice = notice or f"The last game could not be opened, and is left as it is. {error}"
    try:
        return open_source(DEFAULT_SCENARIO, fresh_seed())._replace(notice=notice), None
    except InputError as error:
        state = State.new(default_scenario(), fresh_seed())
        return Opened(History(state), f"Your corrected sheets do not open.\n{error}"), None


def _source_note(autosave: Path) -> Path:
    """Beside the game and not in it, since a game may be passed on."""
    return autosave.with_suffix(".source")


def _usual_map_note(autosave: Path) -> Path:
    """An empty file beside a game whose changes to the map are for new games too."""
    return autosave.with_suffix(".usual-map")


def _noted_source(autosave: Path) -> Path | None:
    try:
        return Path(os.fsdecode(read_bytes(_source_note(autosave), 1)))
    except InputError:
        return None
