"""The small JSON files that hexaid keeps for itself, such as the settings.

None is worth stopping for, so one that cannot be read counts as empty. It is never written over.
"""

import json
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from hexaid.errors import InputError, too_new
from hexaid.files.disk import is_file, read_bytes, set_aside, within_limit, write_atomically
from hexaid.files.validation import R
from hexaid.schema import FORMAT, Frozen

_MOST_MEGABYTES = 16


def load_record(kind: type[R], path: Path) -> R:
    with suppress(InputError):
        return read_record(kind, path)
    return kind()


def read_record(kind: type[R], path: Path) -> R:
    """Read a record whose loss the user must be told of: raise `InputError` if it is damaged."""
    if not is_file(path):
        return kind()
    if record := _parsed(kind, data := read_bytes(path, _MOST_MEGABYTES)):
        return record
    if (version := _version(data)) > FORMAT:
        raise too_new(str(path), version)
    raise InputError(f"{path} is damaged, and cannot be read: mend it, or move it away")


def update_record(kind: type[R], path: Path, change: Callable[[R], R]) -> R:
    """Change the record as it is stored now, since another window may have changed it too."""
    store_record(record := change(load_record(kind, path)), path)
    return record


def store_record(record: Frozen, path: Path, is_compact: bool = False) -> None:
    """Write a record. A damaged file is set aside, and one from a newer hexaid is refused."""
    if is_file(path) and not _parsed(type(record), data := read_bytes(path, _MOST_MEGABYTES)):
        if (version := _version(data)) > FORMAT:
            raise too_new(str(path), version)
        set_aside(path)
    if is_compact:
        brief = record.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        text = json.dumps({"format": FORMAT} | brief, separators=(",", ":"))
    else:
        text = record.model_dump_json(by_alias=True, indent=2)
    write_atomically(path, within_limit(text.encode(), path, _MOST_MEGABYTES), make_folder=True)


def _parsed(kind: type[R], data: bytes) -> R | None:
    with suppress(ValidationError):
        return kind.model_validate_json(data.removeprefix(BOM_UTF8))
    return None


def _version(data: bytes) -> int:
    with suppress(ValueError, LookupError, TypeError, RecursionError, OverflowError):
        return int(json.loads(data)["format"])
    return FORMAT
