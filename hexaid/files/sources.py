"""Opening whatever the user names: a bundled scenario, a scenario file, a zip or a saved game."""

import re
from contextlib import suppress
from pathlib import Path

from hexaid.errors import InputError, unknown
from hexaid.files import archives, saves
from hexaid.files.archives import Archive
from hexaid.files.copies import Files, copied, written_out
from hexaid.files.disk import read_bytes
from hexaid.files.document import MOST_MEGABYTES, decode
from hexaid.files.folders import bundled_scenarios, is_bundled, user_folder
from hexaid.files.references import Read
from hexaid.files.saves import Opened
from hexaid.files.scenarios import Loaded, check_document, load_with_files
from hexaid.game.history import History
from hexaid.game.state import State

DEFAULT_SCENARIO = "tractable"
YAML_SUFFIXES = (".yaml", ".yml")


def open_source(source: str, seed: int) -> Opened:
    """`seed` starts a new game's dice; a saved game keeps its own."""
    found = _read(path := _find(source))
    if isinstance(found, Opened):
        return found
    is_own = found.path == path and not is_bundled(path)
    return Opened(
        History(State.new(found.scenario, seed)), source=path.resolve() if is_own else None
    )


def check_source(source: str) -> str:
    """Raise for any fault, or else say what kind of file it is."""
    path = _find(source)
    if not (_is_save(path) or _is_zip(path)):
        return f"a sound {check_document(path)}"
    if not isinstance(found := _read(path), Opened):
        return "a sound scenario"
    if unfinished := found.history.state.scenario.unfinished:
        raise InputError(f"{path} is a game that was left in the editor: {unfinished}")
    return f"a saved game. {found.notice}" if found.notice else "a sound saved game"


def source_files(source: str) -> Files:
    """A source's scenario, with all that it refers to."""
    found = _read(_find(source))
    return written_out(found.history.state.scenario) if isinstance(found, Opened) else copied(found)


def games_folder() -> Path:
    return user_folder() / "games"


def scenarios_folder() -> Path:
    return user_folder() / "scenarios"


def autosaves() -> list[Path]:
    """The games that the window has kept, the latest played first."""
    found = games_folder().glob(f"*{saves.SUFFIX}")
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def own_scenarios() -> list[Path]:
    """Those in the user's folder, or in a folder of their own there."""
    found = [*scenarios_folder().glob("*"), *scenarios_folder().glob("*/*")]
    return sorted(
        path
        for path in found
        if path.suffix == ".zip"
        or (path.suffix in YAML_SUFFIXES and _is_scenario(path, read_bytes))
    )


def _read(path: Path) -> Opened | Loaded:
    if not _is_zip(path):
        return saves.read_save(path) if _is_save(path) else load_with_files(path)
    archive = Archive(path)
    for game in archive.files(saves.SUFFIX):
        return saves.read_zipped_save(archive, game)
    for document in archive.files(*YAML_SUFFIXES):
        if _is_scenario(document, archive.read):
            return load_with_files(document, archive.read)
    raise InputError(f"{path} holds no scenario and no saved game")


def _find(source: str) -> Path:
    known = bundled_scenarios()
    if source.lower() in known:
        return known[source.lower()]
    path = Path(source)
    if path.suffix or len(path.parts) > 1 or path.is_file():
        return path
    raise InputError(unknown("scenario", source, known) + " (or name a file)")


def _is_scenario(path: Path, read: Read) -> bool:
    """At a glance. One that cannot be read counts, so that opening it will say why."""
    try:
        text = decode(read(path, MOST_MEGABYTES))
    except InputError:
        return True
    return re.search(r"""(?im)(^ {0,4}|[{,] ?)["']?(map|clock)["']? *:""", text) is not None


def _is_save(path: Path) -> bool:
    """By its name, or else by its first bytes: `hexaid save` takes any name."""
    return _opens_with(path, saves.OPENING) or path.suffix.lower() == saves.SUFFIX


def _is_zip(path: Path) -> bool:
    return _opens_with(path, archives.OPENING) or path.suffix.lower() == ".zip"


def _opens_with(path: Path, opening: bytes) -> bool:
    with suppress(OSError, ValueError), path.open("rb") as file:
        return file.read(len(opening)) == opening
    return False
