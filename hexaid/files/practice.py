"""What practice needs from the disk: its board, and the player's progress."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from hexaid.errors import InputError
from hexaid.files.disk import read_bytes, write_atomically
from hexaid.files.folders import bundled, bundled_scenarios, user_folder
from hexaid.files.scenarios import as_shipped, load_sheet
from hexaid.files.sources import DEFAULT_SCENARIO
from hexaid.game.state import Position
from hexaid.practice.course import Course, practice_course
from hexaid.practice.progress import Progress


def course_for(game: Position) -> Course:
    usual = as_shipped(bundled_scenarios()[DEFAULT_SCENARIO])
    return practice_course(game, usual, load_sheet(bundled("resources") / "practice.yaml"))


def load_progress() -> Progress:
    return _stored() or Progress()


def store_progress(progress: Progress) -> None:
    """A file that could not be read is set aside, not lost."""
    if _path().exists() and not _stored():
        with suppress(OSError):
            _path().replace(_path().with_suffix(".json.bak"))
    write_atomically(_path(), progress.model_dump_json(by_alias=True).encode(), make_folder=True)


def _stored() -> Progress | None:
    try:
        return Progress.model_validate_json(read_bytes(_path(), 1))
    except (InputError, ValidationError):
        return None


def _path() -> Path:
    return user_folder() / "progress.json"
