"""Remembering the player's corrections, as their own copies of the bundled sheets."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from hexaid.board.layout import Layout
from hexaid.board.sheet import Sheet
from hexaid.errors import InputError
from hexaid.files.copies import contents, sheet_data
from hexaid.files.disk import read_bytes, set_aside, write_atomically
from hexaid.files.document import MOST_MEGABYTES, has_comments
from hexaid.files.folders import bundled_files, bundled_scenarios, corrected_sheet_path
from hexaid.files.outputs import keep_copy
from hexaid.files.references import bundled_path
from hexaid.files.scenarios import as_shipped, load_sheet
from hexaid.files.yaml_writer import as_yaml
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.history import History
from hexaid.game.scenario import Scenario
from hexaid.game.withholding import briefed_together, without_forces


class Corrections:
    """Stores a game's changes to the bundled sheets, so that new games start with them."""

    def __init__(self, history: History) -> None:
        self._copied: set[str] = set()
        """The sheets of which the user's earlier file has been kept."""
        states = reversed([history.start, *(action.state for action in history.done)])
        finished = (state.scenario for state in states if not state.scenario.unfinished)
        self._stored = _linked(next(finished, history.start.scenario).map)

    def follow(self, scenario: Scenario) -> None:
        """Store the game's changed sheets; raise `InputError` if they cannot be stored.

        A sheet is stored only if it was, before the change, the one that a new game would get. That
        keeps an old or borrowed game from overwriting the user's map.
        """
        if scenario.has_stream_gap:
            return
        old, new = self._stored, _linked(scenario.map)
        if changed := {name: sheet for name, sheet in new.items() if old.get(name, sheet) != sheet}:
            if any(old[name] != bundled_sheet(name, corrected=True) for name in changed):
                raise InputError("this map is not your usual one")
            _check_still_playable(changed)
            _check_no_comments(changed)
            self._store(changed)
        self._stored = old | new

    @property
    def has_stored(self) -> bool:
        """Whether this game has changed the sheets that new games get."""
        return bool(self._copied)

    def adopt(self, scenario: Scenario) -> None:
        """Make this game's sheets the ones that new games get, whatever those were."""
        if scenario.unfinished:
            raise InputError(f"this map is not finished: {scenario.unfinished}")
        _check_still_playable(changed := unusual_sheets(scenario.map))
        self._copied -= changed.keys()
        self._store(changed)
        self._stored = _linked(scenario.map)

    def _store(self, sheets: Mapping[str, Sheet]) -> None:
        for name, sheet in sheets.items():
            if name not in self._copied:
                keep_copy(corrected_sheet_path(name))
                self._copied.add(name)
            _write_sheet(name, sheet)


def unusual_sheets(layout: Layout) -> dict[str, Sheet]:
    """The layout's bundled sheets that differ from those that a new game would get."""
    found = {}
    for name, sheet in _linked(layout).items():
        with suppress(InputError):
            if sheet == bundled_sheet(name, corrected=True):
                continue
        found[name] = sheet
    return found


def bundled_original(scenario: Scenario) -> Scenario | None:
    """The bundled scenario that this one is, but for its map and rulings. A variant has none.

    The bundled one may have gained cards and terrain, or renamed counters, since this was stored.
    """
    withheld = [name for name, side in scenario.sides.items() if side.withheld]

    def essence(one: Scenario) -> Scenario:
        if withheld and one.sides.keys() >= set(withheld):
            one = without_forces(one, withheld)
        terrain = {k: row for k, row in one.rules.terrain.items() if k in scenario.rules.terrain}
        sides = {k: row for k, row in one.rules.hexsides.items() if k in scenario.rules.hexsides}
        rules = one.rules.replace(rulings={}, abilities=(), terrain=terrain, hexsides=sides)
        if one.deck:
            kept = {k: card for k, card in one.cards.items() if k in scenario.cards}
            cards = {k: c.replace(short="", printed="", nation="", year=0) for k, c in kept.items()}
            one = one.replace(deck=one.deck.replace(cards=cards))
        return briefed_together(one).replace(map=scenario.map, rules=rules, rulings={})

    bundled = map(as_shipped, bundled_scenarios().values())
    alike = (one for one in bundled if one.title == scenario.title)
    return next((one for one in alike if essence(one) == essence(scenario)), None)


def _check_no_comments(sheets: Mapping[str, Sheet]) -> None:
    for path in map(corrected_sheet_path, sheets):
        if path.is_file() and has_comments(read_bytes(path, MOST_MEGABYTES)):
            raise InputError(f"{path} has your comments in it, and writing it would lose them")


def _write_sheet(name: str, sheet: Sheet) -> None:
    path = corrected_sheet_path(name)
    if sheet.photo and not (photo := path.with_name(sheet.photo.file.name)).is_file():
        write_atomically(photo, contents(sheet.photo.file), make_folder=True)
    write_atomically(path, as_yaml(sheet_data(sheet)), make_folder=True)
    if sheet == bundled_sheet(name, corrected=False):
        with suppress(OSError):
            path.unlink()


def corrected_sheets() -> list[Path]:
    return [path for path in map(corrected_sheet_path, bundled_files("sheets")) if path.is_file()]


def forget_corrections() -> None:
    """Set every corrected sheet aside as `.bak`, even one that no longer opens."""
    for path in corrected_sheets():
        set_aside(path)


def with_bundled_sheets(layout: Layout, corrected: bool) -> Layout:
    """The layout with its bundled sheets as a new game gets them, or as they were shipped."""
    return _with_sheets(layout, {name: bundled_sheet(name, corrected) for name in _linked(layout)})


def bundled_sheet(name: str, corrected: bool) -> Sheet:
    return load_sheet(bundled_path("sheets", name, corrected))


def _linked(layout: Layout) -> dict[str, Sheet]:
    known = bundled_files("sheets")
    return {p.bundled: p.sheet for p in layout.sheets if p.bundled and p.bundled in known}


def _with_sheets(layout: Layout, sheets: Mapping[str, Sheet]) -> Layout:
    return layout.replace(
        sheets=tuple(p.replace(sheet=sheets.get(p.bundled or "", p.sheet)) for p in layout.sheets)
    )


def _check_still_playable(sheets: Mapping[str, Sheet]) -> None:
    """Raise if the sheets would spoil a bundled scenario, which may lay them otherwise."""
    for scenario in map(as_shipped, bundled_scenarios().values()):
        if _linked(scenario.map).keys() & sheets.keys():
            layout = _with_sheets(with_bundled_sheets(scenario.map, corrected=True), sheets)
            for problem in scenario_problems(scenario.replace(map=layout)):
                raise InputError(f"in {scenario.title}, {problem.cause}")
