"""Choosing the file that a window's game is kept in."""

import re
import secrets
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from hexaid.errors import InputError
from hexaid.files import saves
from hexaid.files.saves import Journal, Opened
from hexaid.files.sources import autosaves, games_folder
from hexaid.game.history import History


class Autosave:
    """A game's journal, held so that no other window writes to it."""

    def __init__(self, history: History, continuing: Path | None = None) -> None:
        self._lock: QLockFile | None = None
        if not (continuing and self._claim(continuing)):
            continuing = None
        title = "-".join(re.findall(r"[a-z0-9]+", history.state.scenario.title.lower()))[:40]
        name = (
            f"{title or 'game'}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}{saves.SUFFIX}"
        )
        self.journal = Journal(continuing or games_folder() / name, history)

    def hold(self) -> None:
        """Call before each write: a new game's folder may not have been there to lock in."""
        if not self._lock:
            self._claim(self.journal.path)

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
            self._lock = None

    def _claim(self, path: Path) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return False  # The write that follows will say why.
        lock = QLockFile(f"{path}.lock")
        lock.setStaleLockTime(0)  # Stale only once its program has ended, however long a game is.
        self._lock = lock if lock.tryLock(0) else None
        return self._lock is not None


def last_game() -> tuple[Opened | None, Path | None, list[str]]:
    """The latest autosave that opens, its path, and why any later ones did not."""
    faults: list[str] = []
    for path in autosaves():
        try:
            return saves.read_save(path), path, faults
        except InputError as error:
            faults.append(str(error))
    return None, None, faults
