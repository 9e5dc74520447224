"""Opening whatever the user names: a bundled scenario, a scenario file, a zip or a saved game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hexaid.errors import InputError, unknown
from hexaid.files import archives, saves
from hexaid.files.archives import Archive
from hexaid.files.codes import has_code, read_code
from hexaid.files.copies import Files, copied, written_out
from hexaid.files.disk import is_file, is_taken, read_bytes
from hexaid.files.document import MOST_MEGABYTES, decode
from hexaid.files.folders import bundled_scenarios, is_bundled, user_folder
from hexaid.files.images import PHOTO_SUFFIXES, PNG_OPENING
from hexaid.files.positions import read_picture
from hexaid.files.references import Read
from hexaid.files.saves import Opened
from hexaid.files.scenarios import Loaded, as_shipped, check_document, load_with_files
from hexaid.game.history import History
from hexaid.game.scenario import Scenario
from hexaid.game.state import State

DEFAULT_SCENARIO = "tractable"
YAML_SUFFIXES = (".yaml", ".yml")

_SHOWN = "[!.]*"
"""On some drives macOS puts a hidden `._name` beside each file."""
_POST_SUFFIXES = (".txt", ".md", ".bbcode")
_PRINTS = {".svg": ("an SVG", b"<?xml"), ".pdf": ("a PDF", b"%PDF-")}


def open_source(source: str, seed: int, scenario: str | None = None) -> Opened:
    """`seed` starts a new game's dice; a saved game keeps its own.

    A position code is looked for among the scenarios on this computer, or else in `scenario`.
    """
    if text := _post(source):
        named = [open_source(scenario, 0).history.state.scenario] if scenario else known_scenarios()
        return Opened(History(read_code(text).among(named, seed), is_posted=True))
    found = _read(path := _find(source), seed)
    if isinstance(found, Opened):
        return found
    is_own = found.path == path and not is_bundled(path)
    return Opened(
        History(State.new(found.scenario, seed)), source=path.resolve() if is_own else None
    )


def check_source(source: str) -> str:
    """Raise for any fault, or else say what kind of file it is."""
    if _post(source) or _is_picture(path := _find(source)) or _print_kind(path):
        open_source(source, 0)
        return "a sound position"
    if not (_is_save(path) or _is_zip(path)):
        return f"a sound {check_document(path)}"
    if not isinstance(found := _read(path), Opened):
        return "a sound scenario"
    if unfinished := found.history.state.scenario.unfinished:
        raise InputError(f"{path} is a game that was left in the editor: {unfinished}")
    return f"a saved game. {found.notice}" if found.notice else "a sound saved game"


def source_files(source: str) -> Files:
    """A source's scenario, with all that it refers to."""
    found = open_source(source, 0) if _post(source) else _read(_find(source))
    return written_out(found.history.state.scenario) if isinstance(found, Opened) else copied(found)


def games_folder() -> Path:
    return user_folder() / "games"


def scenarios_folder() -> Path:
    return user_folder() / "scenarios"


def autosaves() -> list[Path]:
    """The games that the window has kept, the latest played first."""
    found = games_folder().glob(f"{_SHOWN}{saves.SUFFIX}")
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def own_scenarios() -> list[Path]:
    """Those in the user's folder, or in a folder of their own there."""
    found = [*scenarios_folder().glob(_SHOWN), *scenarios_folder().glob(f"*/{_SHOWN}")]
    return sorted(
        path
        for path in found
        if path.suffix.lower() == ".zip"
        or (path.suffix.lower() in YAML_SUFFIXES and _is_scenario(path, read_bytes))
    )


def _read(path: Path, seed: int = 0) -> Opened | Loaded:
    if kind := _print_kind(path):
        raise InputError(
            f"{path} is {kind}, and only a PNG carries a position: use that, or the post's code"
        )
    if _is_picture(path):
        return Opened(History(read_picture(path, seed), is_posted=True))
    if not _is_zip(path):
        return saves.read_save(path) if _is_save(path) else load_with_files(path)
    archive = Archive(path)
    for game in archive.files(saves.SUFFIX):
        return saves.read_zipped_save(archive, game)
    for document in archive.files(*YAML_SUFFIXES):
        if _is_scenario(document, archive.read):
            return load_with_files(document, archive.read)
    raise InputError(f"{path} holds no scenario and no saved game")


def known_scenarios() -> Iterator[Scenario]:
    """Those that open: the bundled ones, with the user's corrections and without, and their own."""
    yield from map(as_shipped, bundled_scenarios().values())
    for path in (*bundled_scenarios().values(), *own_scenarios()):
        with suppress(InputError):
            yield open_source(str(path), 0).history.state.scenario


def _post(source: str) -> str | None:
    """The text, if the source is a position code or a file of a post."""
    if source.lower().endswith(_POST_SUFFIXES):
        text = decode(read_bytes(Path(source), MOST_MEGABYTES))
        return text if has_code(text) else None
    return source if has_code(source) and not is_taken(source) else None


def _find(source: str) -> Path:
    known = bundled_scenarios()
    if source.lower() in known:
        return known[source.lower()]
    path = Path(source)
    if path.suffix or len(path.parts) > 1 or is_file(path):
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


def _is_picture(path: Path) -> bool:
    return _opens_with(path, PNG_OPENING) or path.suffix.lower() in PHOTO_SUFFIXES


def _print_kind(path: Path) -> str | None:
    """What it is, if it is one of the exports that hold no position."""
    for suffix, (kind, opening) in _PRINTS.items():
        if _opens_with(path, opening) or (path.suffix.lower() == suffix and is_file(path)):
            return kind
    return None


def _is_zip(path: Path) -> bool:
    return _opens_with(path, archives.OPENING) or path.suffix.lower() == ".zip"


def _opens_with(path: Path, opening: bytes) -> bool:
    with suppress(OSError, ValueError), path.open("rb") as file:
        return file.read(len(opening)) == opening
    return False
