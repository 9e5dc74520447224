"""The commands that deal in files: `check`, `save`, `copy` and `share`."""

from argparse import Namespace
from pathlib import Path

from hexaid.cli.position import settled_position
from hexaid.files.archives import zipped
from hexaid.files.copies import write_new
from hexaid.files.disk import write_atomically
from hexaid.files.saves import write_save
from hexaid.files.sources import check_source, source_files


def check(arguments: Namespace) -> None:
    print(f"{arguments.file} is {check_source(arguments.file)}.")


def save(arguments: Namespace) -> None:
    history, report = settled_position(arguments)
    write_save(Path(arguments.output), history)
    print(f"Wrote {arguments.output}.", *report, sep="\n")


def copy(arguments: Namespace) -> None:
    folder = Path(arguments.folder)
    print(write_new(folder, source_files(arguments.source)))


def share(arguments: Namespace) -> None:
    write_atomically(Path(arguments.output), zipped(source_files(arguments.source)))
    print(f"Wrote {arguments.output}.")
