"""A scenario with all that it refers to, as a set of files: in a folder, or in a zip to pass on."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from unicodedata import normalize

from hexaid.board.layout import Layout
from hexaid.board.photo import Image
from hexaid.board.sheet import Sheet
from hexaid.errors import InputError
from hexaid.files.disk import cause_of, folded, is_taken
from hexaid.files.document import Spot, decode
from hexaid.files.scenarios import Loaded
from hexaid.files.yaml_writer import as_yaml, staggered, typed
from hexaid.game.scenario import Scenario

Files = dict[str, bytes]
"""Files' contents by name. The scenario's own comes last, and so is written last."""


_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def slug(title: str) -> str:
    """A title as a name that a file can have on any system, since files are passed on."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFC", title).lower()))
    name = "-".join(words)[:40].strip("-") or "scenario"
    return f"{name}-1" if _WINDOWS_DEVICE.fullmatch(name) else name


def sheet_data(sheet: Sheet) -> dict[str, Any]:
    data = typed(sheet)
    first_is_indented = sheet.shifted == "odd" if sheet.tops == "pointy" else None
    # Half edges set the odd rows in, and whole ones the even; but those count from 1.
    return data | {"rows": staggered(data["rows"], first_is_indented)}


def scenario_data(scenario: Scenario) -> dict[str, Any]:
    """A scenario as a file's data, with its sheets, cards and rules written in place."""
    if scenario.unfinished:
        raise InputError(f"{scenario.unfinished}: mend that first")
    data = typed(scenario)
    for placement, placed in zip(scenario.map.sheets, data["map"]["sheets"], strict=True):
        placed["sheet"] = sheet_data(placement.sheet)
        placed.pop("bundled", None)
    for name, part in scenario.parts.items():
        data["parts"][name] = {"kind": part.kind} | data["parts"][name]
    return data


def images_of(layout: Layout) -> list[Image]:
    return list({p.sheet.photo.file: None for p in layout.sheets if p.sheet.photo})


def written_out(scenario: Scenario) -> Files:
    """A scenario as new files, with one each for its sheets, its cards and its rules."""
    stem, data = slug(scenario.title), scenario_data(scenario)
    files = {image.name: contents(image) for image in images_of(scenario.map)}
    slots = [(p, "sheet", f"sheet-{p['sheet']['letter'].lower()}") for p in data["map"]["sheets"]]
    for holder, key, name in [*slots, (data, "deck", "cards"), (data, "rules", "rules")]:
        if key in holder:
            files[f"{stem}-{name}.yaml"] = as_yaml(holder[key])
            holder[key] = f"{stem}-{name}.yaml"
    return files | {f"{stem}.yaml": as_yaml(data)}


def contents(image: Image) -> bytes:
    if not image.data:
        raise InputError("its photo is missing from this computer: remove the photo first")
    return image.data


def copied(loaded: Loaded) -> Files:
    """The files as they were typed, comments and all. Only the names of files change."""
    main = f"{slug(loaded.path.stem)}.yaml"
    names: dict[Path, str] = {}
    renames: dict[str, dict[Spot, tuple[str, str]]] = defaultdict(dict)
    for named in loaded.named:
        stem, suffix = slug(named.path.stem), named.path.suffix.lower()
        if named.is_bundled and named.slot[0] in ("deck", "rules"):
            stem += "-cards" if named.slot[0] == "deck" else "-rules"
        name = names.setdefault(named.path, _unused(stem, suffix, {main, *names.values()}))
        renames[named.spot.file][named.spot] = named.name, name
    sources = {named.path: named.data for named in loaded.named} | {loaded.path: loaded.data}
    return {
        names.get(path, main): _renamed(data, renames[str(path)]) if str(path) in renames else data
        for path, data in sources.items()
    }


def write_new(folder: Path, files: Files) -> Path:
    """Write a scenario's files and return its path.

    Nothing is overwritten, and a failure leaves nothing behind.
    """
    for path in (folder / name for name in reversed(files)):
        if is_taken(path):
            raise InputError(f"{path} is already there, and hexaid will not overwrite it")
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(data)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise InputError(f"cannot write in {folder}: {cause_of(error)}") from None
    return written[-1]


def unused_folder(parent: Path, title: str) -> Path:
    return parent / _unused(slug(title), "", [path.name for path in parent.glob("*")])


def _unused(stem: str, suffix: str, taken: Collection[str]) -> str:
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    clashing = set(map(folded, taken))
    return next(name for name in names if folded(name) not in clashing)


_SCALAR = r"""(?:[&!]\S+\s+)*(?P<name>"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[|>]\S*\s+\S.*|{})"""


def _renamed(data: bytes, renames: Mapping[Spot, tuple[str, str]]) -> bytes:
    lines = decode(data).split("\n")
    text = "\n".join(lines)
    for spot, (old, new) in sorted(renames.items(), reverse=True):
        start = sum(len(line) + 1 for line in lines[: spot.line - 1]) + spot.column - 1
        plain = r"\s+".join(map(re.escape, old.split()))
        written = re.compile(_SCALAR.replace("{}", plain)).match(text, start)
        assert written  # The parser found the name here.
        text = text[: written.start("name")] + new + text[written.end("name") :]
    return text.encode()
