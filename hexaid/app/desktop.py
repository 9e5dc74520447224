"""What the application needs of the computer that it runs on, and of its window.

`gui` does all this with Qt. The tests do it with a few lists.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal, Protocol

from hexaid.app.photo_subjects import Subject
from hexaid.board.photo import Photo
from hexaid.game.scenario import Scenario
from hexaid.geometry.hexes import Hex
from hexaid.tracing.progress import Report

Callback = Callable[[], object]
Folder = Path | Literal["documents", "pictures"]


class Timer(Protocol):
    def start(self, milliseconds: int, /) -> None:
        """Tick at this interval from now on."""

    def stop(self) -> None: ...


class Desktop(Protocol):
    """Dialogs, timers, locks and the clipboard. A dialog returns at once, and answers later."""

    def ask(self, question: str, detail: str, answers: Mapping[str, Callback]) -> None:
        """Ask before something is lost. The first answer is the safe one; Cancel is added."""

    def choose_file(
        self, title: str, folder: Folder, kinds: str, use: Callable[[str], None]
    ) -> None: ...

    def name_file(
        self, title: str, folder: Folder, name: str, kinds: str, use: Callable[[str], None]
    ) -> None: ...

    def align_photo(
        self, scenario: Scenario, photo: Photo, of: Subject, use: Callable[[Photo, Subject], None]
    ) -> None: ...

    def is_game_covered(self) -> bool:
        """Whether a dialog or another page stands in front of the game."""

    def pick(self, question: str, names: Sequence[str], use: Callable[[str], None]) -> None:
        """Ask for one of any number of things."""

    def work(self, title: str, job: Callable[[Report], Callback]) -> None:
        """Do a long job off the window's thread, with progress and Cancel; then call its result."""

    def copy_text(self, text: str) -> None: ...

    def show_folder(self, folder: Path) -> None: ...

    def timer(self, tick: Callback) -> Timer: ...

    def lock(self, path: Path) -> Callback | None:
        """Keep other windows off a file. Returns what unlocks it; None if another window has it."""


class MapControls(Protocol):
    hex_cursor: Hex | None
    """Where the arrow keys have got to."""
    hovered: Hex | None

    def fit(self) -> None: ...

    def go_to(self, hex_: Hex) -> None:
        """Put the cursor there, and bring it into view."""

    def close_in_on(self, hex_: Hex) -> None: ...

    def bring_into_view(self, hexes: Sequence[Hex]) -> None: ...


class WindowControls(Protocol):
    """What a menu entry or a tool can ask of the window, beyond showing the next `Screen`."""

    @property
    def map(self) -> MapControls: ...

    def show_new_tool(self) -> None:
        """Scroll the answer to its top, and give the map the keyboard."""

    def open_chooser(self) -> None:
        """Open the first list in the answer."""

    def start_search(self) -> None: ...

    def open_context_menu(self) -> None:
        """Open the selected unit's menu, or else that of the hex at the cursor."""

    def escape(self) -> None: ...

    def open_start_screen(self) -> None: ...

    def open_manual(self, page: str) -> None: ...

    def open_playtests(self) -> None: ...

    def quit(self) -> None: ...
