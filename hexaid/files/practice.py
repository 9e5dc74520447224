"""What practice needs from the disk: its board, and the player's progress."""

from collections.abc import Callable
from pathlib import Path

from hexaid.bundle import bundled
from hexaid.files.folders import user_folder
from hexaid.files.records import load_record, update_record
from hexaid.files.scenarios import load_sheet
from hexaid.files.sources import default_scenario
from hexaid.game.state import Position
from hexaid.practice.course import Course, practice_course
from hexaid.practice.progress import Progress


def course_for(game: Position) -> Course:
    usual = default_scenario()
    return practice_course(game, usual, load_sheet(bundled("resources") / "practice.yaml"))


def load_progress() -> Progress:
    return load_record(Progress, _path())


def update_progress(change: Callable[[Progress], Progress]) -> Progress:
    return update_record(Progress, _path(), change)


def _path() -> Path:
    return user_folder() / "progress.json"
