"""Saving a game under a name, and finding earlier ones."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hexaid.errors import InputError
from hexaid.files.document import FileError
from hexaid.files.folders import is_bundled, user_folder
from hexaid.files.saves import SUFFIX, write_save
from hexaid.files.sources import autosaves, games_folder
from hexaid.files.summaries import summary
from hexaid.game.words import counted, sentence
from hexaid.gui.dialogs import ask
from hexaid.gui.file_dialogs import OPENABLE, documents_folder, open_dialog, save_dialog
from hexaid.gui.menus.actions import Item
from hexaid.gui.widgets import plain

if TYPE_CHECKING:
    from hexaid.gui.window import Window

_MOST_RECENT = 8
_NOTED = (SUFFIX, ".yaml", ".yml", ".zip")


class GameFiles:
    def __init__(self, window: "Window") -> None:
        self._window, self._session = window, window.session
        self._named: tuple[Path, tuple[int, int] | None] | None = None
        """The game's own file, and how that was when this window last read or wrote it."""
        self._session.opened.connect(self._forget)

    def save(self) -> None:
        """Asks for a name if there is none, or if something else has changed that file."""
        if self._named and self._named[1] == _stamp(self._named[0]):
            self._write(str(self._named[0]))
        else:
            self.save_as()

    def save_as(self) -> None:
        name = f"{self._session.autosave_path.stem.rpartition('-')[0] or 'game'}{SUFFIX}"
        place = next((Path(p).parent for p in self._window.settings.recent), documents_folder())
        save_dialog("Save the game", place, name, f"Games (*{SUFFIX})", self._write)

    def browse(self) -> None:
        place = next((Path(p).parent for p in self._window.settings.recent), documents_folder())
        open_dialog("Open a game or scenario", place, OPENABLE, self.open)

    def open(self, name: str) -> None:
        """If it does not open, this game is untouched."""
        path = Path(name)
        try:
            self._session.open(name)
        except FileError as error:
            self._window.tools.faults.show_for(name, error, partial(self.open, name))
        except InputError as error:
            self._session.tell(sentence(str(error)))
        else:
            if path.suffix == SUFFIX and path.parent != games_folder():
                self._named = path, _stamp(path)
            if (
                path.suffix in _NOTED
                and not path.is_relative_to(user_folder())
                and not is_bundled(path)
            ):
                self._note(path)

    def reload(self) -> None:
        """A new game from the scenario's file, as it is now."""
        reopen = partial(self.open, str(self._session.source))
        if self._window.scenario_files.has_unsaved_edits:
            ask(
                "Read the files again, and leave your unsaved edits?",
                "They stay with this game, under Recent games.",
                {"Read them": reopen},
            )
        else:
            reopen()

    def noted(self) -> list[Path]:
        """The games and scenarios that were saved or opened by name."""
        return [path for path in map(Path, self._window.settings.recent) if path.is_file()]

    def recent(self) -> list[Item]:
        named = [path for path in self.noted() if path.suffix == SUFFIX]
        kept = [path for path in autosaves() if path != self._session.autosave_path]
        texts = {path: path.name for path in named} | {
            p: _described(p) for p in kept[:_MOST_RECENT]
        }
        return [
            Item("", plain(text), partial(self.open, str(path))) for path, text in texts.items()
        ]

    def _write(self, name: str) -> None:
        path = Path(name)
        with self._session.telling():
            if path.parent == games_folder():
                raise InputError("that folder is for hexaid's own autosaves: choose another")
            write_save(path, self._session.game)
            self._named = path, _stamp(path)
            self._note(path)
            self._session.tell(f"The game is saved as {path}.")

    def _note(self, path: Path) -> None:
        recent = dict.fromkeys((str(path.resolve()), *self._window.settings.recent))
        self._window.prefer(recent=tuple(recent)[: 3 * _MOST_RECENT])

    def _forget(self) -> None:
        self._named = None


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except OSError:
        return None


def _described(autosave: Path) -> str:
    played = datetime.fromtimestamp(autosave.stat().st_mtime)
    try:
        title, turn, actions, is_posted = summary(autosave)
    except InputError:
        return autosave.name
    when = f"{played:%a %d %b %H:%M}"
    if is_posted and not actions:
        return f"{title}, a posted position of turn {turn}, opened {when}"
    since = " since a posted position" * is_posted
    return f"{title}, turn {turn}, {counted(actions, 'action')}{since}, last played {when}"
