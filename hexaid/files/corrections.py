"""Remembering the player's corrections, as their own copies of the bundled sheets."""

from typing import Any

import yaml

from hexaid.board.layout import Layout, Placement
from hexaid.board.sheet import Sheet
from hexaid.files.disk import write_atomically
from hexaid.files.scenarios import bundled_path, bundled_resources, corrected_sheet_path, load_sheet


def remember(before: Layout, after: Layout) -> bool:
    """Store each sheet that changed, so that new games start with it.

    A sheet is stored only if it was, before the change, the one that a new game would get. That
    keeps an old or borrowed game from overwriting the user's map. False if any was left out.
    """
    all_stored = True
    for old, new in zip(before.sheets, after.sheets, strict=True):
        if old.sheet == new.sheet:
            continue
        if old.bundled and _bundled(old, corrected=True) == old.sheet:
            write_atomically(
                corrected_sheet_path(old.bundled), _as_yaml(new.sheet), make_folder=True
            )
        else:
            all_stored = False
    return all_stored


def with_bundled_sheets(layout: Layout, corrected: bool) -> Layout:
    """The layout with its bundled sheets as a new game gets them, or as they were shipped."""
    sheets = (p.replace(sheet=_bundled(p, corrected) or p.sheet) for p in layout.sheets)
    return layout.replace(sheets=tuple(sheets))


def _bundled(placement: Placement, corrected: bool) -> Sheet | None:
    if placement.bundled not in bundled_resources("sheets"):
        return None
    return load_sheet(bundled_path("sheets", placement.bundled, corrected))


class _Dumper(yaml.SafeDumper):
    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """A run of hex names goes on one line; anything else, an item to a line."""
        is_run = all(isinstance(item, str) and item.isdigit() for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_run)


_Dumper.add_representer(list, _Dumper.represent_list)


def _as_yaml(sheet: Sheet) -> bytes:
    data = sheet.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100).encode()
