"""Loading a scenario, or one of the files that a scenario names, with every fault located."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hexaid.board.board import Board
from hexaid.board.layout import Placement
from hexaid.board.sheet import Sheet
from hexaid.bundle import bundled
from hexaid.errors import InputError
from hexaid.files.disk import read_bytes
from hexaid.files.document import Fault, FileError, Node, decode
from hexaid.files.folders import bundled_files
from hexaid.files.references import Gatherer, Named, Read
from hexaid.files.validation import R, sound_part, validate
from hexaid.game.checks.scenario import scenario_problems
from hexaid.game.editing.sheets import with_placements
from hexaid.game.scenario import Scenario
from hexaid.game.words import listed
from hexaid.model.base_rules import BaseRules
from hexaid.model.cards import Deck
from hexaid.rules.parts.combat import Combat
from hexaid.schema import Problem

_FIRST_ROWS = re.compile(r"(?im)^[ -]*rows:.*\n( *- +['\"]? *)\S.*\n( *- +['\"]? *)\S")
"""The lead-ins of a sheet's first two rows."""
_NUMBERED_LABEL = re.compile(r"[A-Z]+([0-9]{4})")


class Loaded(NamedTuple):
    """A scenario, and the files that it came from."""

    scenario: Scenario
    path: Path
    data: bytes
    named: list[Named]


def load_scenario(path: Path, corrected: bool = True) -> Scenario:
    """Load a scenario, or raise `FileError` with every fault.

    Bundled sheets come as the user has corrected them.
    """
    return load_with_files(path, corrected=corrected).scenario


def load_with_files(path: Path, read: Read = read_bytes, corrected: bool = True) -> Loaded:
    gatherer = Gatherer(read, corrected)
    root, data = gatherer.document(path)
    return Loaded(_scenario(gatherer, root, path), path, data, gatherer.named)


@cache
def as_shipped(path: Path) -> Scenario:
    """A bundled scenario, without the user's corrections."""
    return load_scenario(path, corrected=False)


def blank_scenario() -> Scenario:
    """What a new scenario starts from."""
    return as_shipped(blank_scenario_path())


def blank_open_table() -> Scenario:
    return as_shipped(bundled("resources") / "new-open-table.yaml")


def blank_scenario_path() -> Path:
    return bundled("resources") / "new-scenario.yaml"


def load_deck(path: Path) -> Deck:
    gatherer = Gatherer()
    return _checked(Deck, gatherer, gatherer.document(path)[0])


def load_sheet(path: Path) -> Sheet:
    gatherer = Gatherer()
    return _sheet(gatherer, gatherer.document(path)[0], path)


def on_sheet(sheet: Sheet, title: str) -> Scenario:
    """A new scenario whose whole table is one sheet."""
    return with_placements(blank_scenario().replace(title=title), [Placement(sheet=sheet)])


def scenario_of_sheet(path: Path) -> Scenario | None:
    """A new scenario on the sheet in a file; None if the file is no sheet."""
    gatherer = Gatherer()
    if not _is_sheet(root := gatherer.document(path)[0]):
        return None
    symbols = [terrain.symbol for terrain in blank_scenario().rules.terrain.values()]
    scenario = on_sheet(_sheet(gatherer, root, path, lambda s: s.problems(symbols)), path.stem)
    for problem in scenario.map.problems(scenario.rules.terrain):
        raise InputError(f"{path} needs a scenario of its own: {problem.cause}")
    return scenario


def _is_sheet(root: Node) -> bool:
    is_scenario = root.child("map") or root.child("clock")
    return not is_scenario and bool(root.child("rows") or root.child("letter"))


def check_document(path: Path) -> str:
    """Check a scenario, sheet, deck or rules file, and say which it is."""
    gatherer = Gatherer()
    root, _ = gatherer.document(path)
    if not (root.child("map") or root.child("clock")):
        if _is_sheet(root):
            tables = [_rules(rules).terrain for rules in bundled_files("rules").values()]
            symbols = [terrain.symbol for table in tables for terrain in table.values()]
            _sheet(gatherer, root, path, lambda sheet: sheet.problems(symbols))
            return "sheet"
        if root.child("cards"):
            _checked(Deck, gatherer, root)
            return "deck of cards"
        if root.child("soldier-cover"):
            _checked(Combat, gatherer, root)
            return "set of combat numbers"
        if root.child("terrain"):
            _checked(BaseRules, gatherer, root, BaseRules.problems)
            return "set of base rules"
    _scenario(gatherer, root, path)
    return "scenario"


def cautions(loaded: Loaded) -> Iterator[str]:
    """Yield a sentence for each thing that hexaid may not take as the author meant it."""
    cards = loaded.scenario.cards.values()
    if unplayed := sorted({name for card in cards for name in card.unplayed_abilities}):
        yield f"hexaid does nothing with {listed(unplayed)}: the players apply that themselves."
    own = [
        named.data for named in loaded.named if not named.is_bundled and named.slot[-1] == "sheet"
    ]
    rows = (pair for data in (loaded.data, *own) for pair in _FIRST_ROWS.findall(decode(data)))
    shifted = sum(placement.sheet.shifted == "odd" for placement in loaded.scenario.map.sheets)
    if sum(len(first) > len(second) for first, second in rows) > shifted:
        yield (
            "A sheet's first row is indented, but spaces do not count, and so it is the second "
            "that is shifted. For the stagger that you typed, add 'shifted: odd'."
        )
    board = loaded.scenario.board
    if not board.arrangement.own_labels and (label := _misleading_label(board)):
        yield (
            f"A bare {label[-4:]} could mean either of two hexes here. A file counts it across the "
            f"whole table; for the hex that is printed so, give its sheet's letter too: {label}."
        )


def _misleading_label(board: Board) -> str | None:
    """A printed label whose digits alone are another hex's grid name."""
    for label, hex_ in board.arrangement.by_label.items():
        if (found := _NUMBERED_LABEL.fullmatch(label)) and board.lookup(found[1]) not in (
            None,
            hex_,
        ):
            return label
    return None


def _rules(path: Path) -> BaseRules:
    gatherer = Gatherer()
    return _checked(BaseRules, gatherer, gatherer.document(path)[0], BaseRules.problems)


def _none(_: object) -> Iterable[Problem]:
    return ()


def _sheet(
    gatherer: Gatherer,
    root: Node,
    path: Path,
    problems: Callable[[Sheet], Iterable[Problem]] = _none,
) -> Sheet:
    gatherer.gather_sheet(root, (), path)
    return _checked(Sheet, gatherer, root, problems)


def _scenario(gatherer: Gatherer, root: Node, path: Path) -> Scenario:
    gatherer.gather_scenario(root, path)
    scenario, faults = _validated(Scenario, gatherer, root)
    # Sections that are sound can still be checked against each other.
    checkable, unsound = (
        (scenario, set()) if scenario else sound_part(Scenario, root, gatherer.images.get)
    )
    # Where a hexside could not be read, a gap in the stream is no news.
    is_patched = any("hex" in fault.cause for fault in faults)
    faults += _located(root, scenario_problems(checkable, unsound, may_be_unfinished=is_patched))
    if faults or not scenario:
        raise FileError(faults)
    return scenario


def _checked(
    kind: type[R],
    gatherer: Gatherer,
    root: Node,
    problems: Callable[[R], Iterable[Problem]] = _none,
) -> R:
    record, faults = _validated(kind, gatherer, root)
    faults += _located(root, problems(record)) if record else []
    if faults or not record:
        raise FileError(faults)
    return record


def _validated(kind: type[R], gatherer: Gatherer, root: Node) -> tuple[R | None, list[Fault]]:
    record, invalid = validate(kind, root, gatherer.images.get)
    return record, gatherer.faults + [f for f in invalid if f.spot not in gatherer.unread]


def _located(root: Node, problems: Iterable[Problem]) -> list[Fault]:
    return [Fault(root.locate(problem.path), problem.cause) for problem in problems]
