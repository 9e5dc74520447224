"""One key of a scenario as the text of a form's field. It is read just as a file's would be."""

import re
from typing import Any

from pydantic import ValidationError

from hexaid.errors import InputError
from hexaid.files.validation import R, cause_of_detail
from hexaid.files.yaml_writer import as_text, typed
from hexaid.schema import KeyPath, value_at


def text_at(record: R, path: KeyPath) -> str:
    holder = value_at(typed(record, whole=True), path[:-1])
    value = _held(holder, path[-1])
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return "" if value is None else as_text(value)


def with_text(record: R, path: KeyPath, text: str, label: str) -> R:
    """A record with one key set from a field. Commas part a list, and no text drops the key."""
    data = typed(record, whole=True)
    holder, key, text = value_at(data, path[:-1]), path[-1], text.strip()
    if isinstance(_held(holder, key), list):
        holder[key] = [item for item in re.split(r"\s*,\s*", text) if item]
    elif text:
        holder[key] = text
    elif _held(holder, key) is not None:
        del holder[key]
    try:
        return type(record).model_validate(data)
    except ValidationError as error:
        detail = error.errors()[0]
        cause = (
            cause_of_detail(detail, label.lower()) if text else f"{label.lower()} cannot be empty"
        )
        raise InputError(cause) from None


def _held(holder: Any, key: str | int) -> Any:
    """A record may leave out a key that is not set."""
    return holder.get(key) if isinstance(holder, dict) else holder[key]
