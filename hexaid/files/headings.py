"""The title and caption that a game's posts have, kept beside its autosave."""

from pathlib import Path

from hexaid.files.records import load_record, store_record
from hexaid.schema import Format, Frozen


class Headings(Frozen):
    format: Format = 1
    title: str = ""
    caption: str = ""


def load_headings(autosave: Path) -> Headings:
    return load_record(Headings, _path(autosave))


def store_headings(autosave: Path, headings: Headings) -> None:
    store_record(headings, _path(autosave))


def _path(autosave: Path) -> Path:
    return autosave.with_suffix(".post")
