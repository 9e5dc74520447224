"""Remembering the player's corrections, as their own copies of the bundled sheets."""

from typing import Any

import yaml

from hexaid.board.layout import Layout
from hexaid.board.sheet import Sheet
from hexaid.files.disk import write_atomically
from hexaid.files.scenarios import bundled_resources, corrected_sheet_path, load_sheet


def remember(before: Layout, after: Layout) -> bool:
    """Store each sheet that changed, so that new games start with it.

    A sheet is stored only if it was, before the change, the one that a new game would get. That
    keeps an old or borrowed game from overwriting the user's map. False if any was left out.
    """
    in_use = {name: _in_use(name) for name in bundled_resources("sheets")}
    all_stored = True
    for old, new in zip(before.sheets, after.sheets, strict=True):
        if old.sheet != new.sheet:
            name = next((name for name, sheet in in_use.items() if sheet == old.sheet), None)
            if name:
                write_atomically(corrected_sheet_path(name), _as_yaml(new.sheet), make_folder=True)
            all_stored &= name is not None
    return all_stored


def uncorrected(layout: Layout) -> Layout:
    """The layout with each sheet that has a bundled original put back to that."""
    originals = map(load_sheet, bundled_resources("sheets").values())
    by_shape = {_shape(sheet): sheet for sheet in originals}
    sheets = (p.replace(sheet=by_shape.get(_shape(p.sheet), p.sheet)) for p in layout.sheets)
    return layout.replace(sheets=tuple(sheets))


def _shape(sheet: Sheet) -> tuple[str, int, int]:
    return sheet.letter, sheet.last_file, sheet.last_row


def _in_use(name: str) -> Sheet:
    corrected = corrected_sheet_path(name)
    return load_sheet(corrected if corrected.is_file() else bundled_resources("sheets")[name])


class _Dumper(yaml.SafeDumper):
    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """A run of hex names goes on one line; anything else, an item to a line."""
        is_run = all(isinstance(item, str) and item.isdigit() for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_run)


_Dumper.add_representer(list, _Dumper.represent_list)


def _as_yaml(sheet: Sheet) -> bytes:
    data = sheet.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100).encode()
