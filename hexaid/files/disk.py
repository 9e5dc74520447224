"""Reading within a limit, and writing without risk to what is there."""

import os
from contextlib import suppress
from pathlib import Path

from hexaid.errors import InputError, OverLimit

MEGABYTE = 1024 * 1024


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    try:
        # A scenario could name a pipe or a device, which would never finish.
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise OSError("it is not an ordinary file")
        with path.open("rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, most_megabytes * MEGABYTE) + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from None
    except ValueError:
        raise InputError(f"cannot read {str(path)!r}: no file can have that name") from None
    return within_limit(data, path, most_megabytes)


def within_limit(data: bytes, path: Path, most_megabytes: int) -> bytes:
    if len(data) > most_megabytes * MEGABYTE:
        raise OverLimit(f"{path} is over the limit of {most_megabytes} MB")
    return data


def write_atomically(path: Path, data: bytes, make_folder: bool = False) -> None:
    """Replace the file whole, or leave it as it was."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"cannot write {path}: {cause_of(error)}") from None


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
