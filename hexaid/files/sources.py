"""Opening whatever the user names: a bundled scenario, a scenario file or a saved game."""

from contextlib import suppress
from pathlib import Path

from hexaid.errors import InputError, unknown
from hexaid.files import saves
from hexaid.files.folders import user_folder
from hexaid.files.saves import Opened
from hexaid.files.scenarios import bundled_scenarios, check_document, load_scenario
from hexaid.game.history import History
from hexaid.game.state import State

DEFAULT_SCENARIO = "tractable"


def open_source(source: str, seed: int) -> Opened:
    """`seed` starts a new game's dice; a saved game keeps its own."""
    path = _find(source)
    if _is_save(path):
        return saves.read_save(path)
    return Opened(History(State.new(load_scenario(path), seed)))


def check_source(source: str) -> str:
    """Raise for any fault, or else say what kind of file it is."""
    path = _find(source)
    if not _is_save(path):
        return f"a sound {check_document(path)}"
    notice = saves.read_save(path).notice
    return f"a saved game. {notice}" if notice else "a sound saved game"


def games_folder() -> Path:
    return user_folder() / "games"


def autosaves() -> list[Path]:
    """The games that the window has kept, the latest played first."""
    found = games_folder().glob(f"*{saves.SUFFIX}")
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def _find(source: str) -> Path:
    known = bundled_scenarios()
    if source.lower() in known:
        return known[source.lower()]
    path = Path(source)
    if path.suffix or len(path.parts) > 1 or path.is_file():
        return path
    raise InputError(unknown("scenario", source, known) + " (or name a file)")


def _is_save(path: Path) -> bool:
    """By its name, or else by its first bytes: `hexaid save` takes any name."""
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(saves.OPENING)) == saves.OPENING:
            return True
    return path.suffix.lower() == saves.SUFFIX
