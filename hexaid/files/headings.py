"""The title and caption that a game's posts have, kept beside its autosave."""

from pathlib import Path

from pydantic import ValidationError

from hexaid.errors import InputError
from hexaid.files.disk import read_bytes, write_atomically
from hexaid.schema import Frozen


class Headings(Frozen):
    title: str = ""
    caption: str = ""


def load_headings(autosave: Path) -> Headings:
    try:
        return Headings.model_validate_json(read_bytes(_path(autosave), 1))
    except (InputError, ValidationError):
        return Headings()


def store_headings(autosave: Path, headings: Headings) -> None:
    write_atomically(_path(autosave), headings.model_dump_json().encode(), make_folder=True)


def _path(autosave: Path) -> Path:
    return autosave.with_suffix(".post")
