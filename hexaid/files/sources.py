"""Opening whatever the user names: a bundled scenario, a scenario file, a zip or a saved game."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from hexaid.errors import InputError, unknown
from hexaid.files import archives, saves
from hexaid.files.archives import Archive
from hexaid.files.codes import has_code, read_code
from hexaid.files.copies import Files, copied, written_out
from hexaid.files.disk import NOT_HIDDEN, is_file, is_taken, read_bytes
from hexaid.files.document import MOST_MEGABYTES, Fault, FileError, Spot, decode
from hexaid.files.folders import bundled_scenarios, is_bundled, user_folder
from hexaid.files.images import BOARD_SUFFIXES, PHOTO_SUFFIXES
from hexaid.files.kinds import JPEG, PDF, PNG, SVG, kind_of, opening_of
from hexaid.files.outputs import YAML_SUFFIXES
from hexaid.files.positions import read_picture
from hexaid.files.references import Read
from hexaid.files.saves import Opened
from hexaid.files.scenarios import (
    Loaded,
    as_shipped,
    cautions,
    check_document,
    load_with_files,
    scenario_of_sheet,
)
from hexaid.game.checks.zones import cramped_zones
from hexaid.game.history import History
from hexaid.game.scenario import Scenario
from hexaid.game.state import State

DEFAULT_SCENARIO = "tractable"

_POST_SUFFIXES = (".txt", ".md", ".bbcode")


class SeveralInZip(InputError):
    """Raised for a zip with several games or scenarios. Each of `choices` opens one."""

    def __init__(self, archive: Path, choices: list[Path]) -> None:
        lines = "".join(f"\n  {choice}" for choice in choices)
        super().__init__(f"{archive} holds more than one game or scenario. Name one of:{lines}")
        self.archive, self.choices = archive, choices


def default_scenario() -> Scenario:
    """Tractable as it is shipped, without the user's corrections."""
    return as_shipped(bundled_scenarios()[DEFAULT_SCENARIO])


def open_source(source: str, seed: int, scenario: str | None = None) -> Opened:
    """Open a source. `seed` starts a new game's dice; a saved game keeps its own.

    A position code is looked for among the scenarios on this computer, or else in `scenario`.
    """
    if text := _post(source):
        named = [open_source(scenario, 0).history.state.scenario] if scenario else known_scenarios()
        posted = read_code(text)
        return Opened(History(posted.among(named, seed), is_posted=True), posted.notice)
    found = _read(path := _find(source), seed)
    if isinstance(found, Opened):
        return found
    is_own = found.path == path and not is_bundled(path)
    return Opened(
        History(State.new(found.scenario, seed)),
        notice=None if is_bundled(path) else " ".join(cautions(found)) or None,
        source=path.resolve() if is_own and is_file(path) else None,
        is_on_usual_map=is_bundled(path),
    )


def check_source(source: str) -> str:
    """Raise for any fault, or else say what kind of file it is."""
    if _post(source) or _is_picture(path := _find(source)) or kind_of(opening_of(path)):
        open_source(source, 0)
        return "a sound position"
    if not (_is_save(path) or _zip_of(path)) and (kind := check_document(path)) != "scenario":
        return f"a sound {kind}"
    if not isinstance(found := _read(path), Opened):
        fresh = State.new(found.scenario, 0)
        if cramped := list(cramped_zones(fresh.scenario, fresh.units, fresh.rulings)):
            raise FileError(Fault(Spot(str(path)), cause) for cause in cramped)
        told = " ".join(cautions(found)).removesuffix(".")
        return f"a scenario. {told}" if told else "a sound scenario"
    if unfinished := found.history.state.scenario.unfinished:
        raise InputError(f"{path} is a game that was left in the editor: {unfinished}")
    told = (found.notice or "").removesuffix(".")
    return f"a saved game. {told}" if told else "a sound saved game"


def source_files(source: str) -> Files:
    """A source's scenario, with all that it refers to."""
    found = open_source(source, 0) if _post(source) else _read(_find(source))
    return written_out(found.history.state.scenario) if isinstance(found, Opened) else copied(found)


def refuse_own_input(source: str, output: Path) -> None:
    """Raise if a file that is about to be written is the source, or one that it refers to."""
    if not is_file(output):
        return
    is_source = is_file(source) and output.samefile(source)
    if is_source or _is_among(output, source_files(source).values()):
        raise InputError(f"{output} is read by this command, and is left as it is: write elsewhere")


def holds_game(path: Path) -> bool:
    with suppress(InputError):
        return (_is_save(path) or bool(_zip_of(path))) and isinstance(_read(path), Opened)
    return False


def _is_among(path: Path, contents: Iterable[bytes]) -> bool:
    size = path.stat().st_size
    return any(
        len(data) == size and data == read_bytes(path, saves.MOST_MEGABYTES) for data in contents
    )


def scenarios_folder() -> Path:
    return user_folder() / "scenarios"


def own_scenarios() -> list[Path]:
    """The scenarios in the user's folder, or in a folder of their own there."""
    found: list[Path] = []
    with suppress(OSError):
        found += [*scenarios_folder().glob(NOT_HIDDEN), *scenarios_folder().glob(f"*/{NOT_HIDDEN}")]
    return sorted(
        path
        for path in filter(is_file, found)
        if path.suffix.lower() == ".zip"
        or (path.suffix.lower() in YAML_SUFFIXES and _is_scenario(path, read_bytes))
    )


def _read(path: Path, seed: int = 0) -> Opened | Loaded:
    kind = kind_of(opening_of(path))
    if kind in (SVG, PDF):
        raise InputError(
            f"{path} is {kind}, and only a PNG carries a position: use that, or the post's code"
        )
    if path.suffix.lower() in BOARD_SUFFIXES:
        raise InputError(
            f"{path} is another program's map: drop it on the window, or use 'hexaid trace'"
        )
    if kind not in (None, PNG, JPEG):
        raise InputError(f"{path} is {kind}, which hexaid cannot read")
    if _is_picture(path):
        return Opened(History(read_picture(path, seed), is_posted=True))
    if archive := _zip_of(path):
        return _read_zipped(Archive(archive), path)
    if _is_save(path):
        return saves.read_save(path)
    try:
        return load_with_files(path)
    except FileError:
        if scenario := scenario_of_sheet(path):
            return Opened(History(State.new(scenario, seed)))
        raise


def _read_zipped(archive: Archive, path: Path) -> Opened | Loaded:
    """The one game or scenario in a zip; or the one that `path` names, as if it were a folder."""
    scenarios = (file for file in archive.files(*YAML_SUFFIXES) if _is_scenario(file, archive.read))
    found = [*scenarios, *archive.files(saves.SUFFIX)] if path == archive.path else [path]
    if not found:
        raise InputError(f"{path} holds no scenario and no saved game")
    if len(found) > 1:
        raise SeveralInZip(path, found)
    if found[0].suffix.lower() == saves.SUFFIX:
        return saves.read_zipped_save(archive, found[0])
    return load_with_files(found[0], archive.read)


def known_scenarios() -> Iterator[Scenario]:
    """Yield the bundled scenarios, with and without corrections, and the user's that open."""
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
    """Whether a file looks like a scenario. An unreadable one does, so that opening says why."""
    try:
        text = decode(read(path, MOST_MEGABYTES))
    except InputError:
        return True
    return re.search(r"""(?im)(^ {0,4}|[{,] ?)["']?(map|clock)["']? *:""", text) is not None


def _is_save(path: Path) -> bool:
    """Whether a file is a save, by its name or its first bytes: `hexaid save` takes any name."""
    return opening_of(path).startswith(saves.OPENING) or path.suffix.lower() == saves.SUFFIX


def _is_picture(path: Path) -> bool:
    return kind_of(opening_of(path)) in (PNG, JPEG) or path.suffix.lower() in PHOTO_SUFFIXES


def _zip_of(path: Path) -> Path | None:
    """The zip file that the path is, or that it leads into."""
    if path.suffix.lower() == ".zip" and not any(map(is_file, path.parents)):
        return path
    return next(
        (p for p in (path, *path.parents) if opening_of(p).startswith(archives.OPENING)), None
    )
