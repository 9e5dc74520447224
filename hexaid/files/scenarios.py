"""Loading a scenario with the rules, cards and sheets that it names."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from hexaid.board.sheet import Sheet
from hexaid.errors import InputError, unknown
from hexaid.files.document import Fault, FileError, Node, read_document
from hexaid.files.folders import bundled, user_folder
from hexaid.files.validation import R, sound_part, validate
from hexaid.game.scenario import Scenario
from hexaid.game.scenario_checks import scenario_problems
from hexaid.model.base_rules import BaseRules
from hexaid.model.cards import Deck
from hexaid.rules.parts.combat import Combat
from hexaid.schema import Problem


def bundled_scenarios() -> dict[str, Path]:
    return _by_name(bundled("scenarios"))


def bundled_resources(folder: str) -> dict[str, Path]:
    return _by_name(bundled("resources") / folder)


def corrected_sheet_path(name: str) -> Path:
    """Where the user's corrected copy of a bundled sheet is, if there is one."""
    return user_folder() / "sheets" / f"{name}.yaml"


def bundled_path(folder: str, name: str, corrected: bool) -> Path:
    known = bundled_resources(folder)
    if name not in known:
        raise InputError(unknown(f"bundled {folder} file", name, known))
    if corrected and folder == "sheets" and corrected_sheet_path(name).is_file():
        return corrected_sheet_path(name)
    return known[name]


def load_scenario(path: Path, corrected: bool = True) -> Scenario:
    """Raises `FileError` with every fault. Bundled sheets come as the user has corrected them."""
    return _scenario(path, *read_document(path), corrected)


def load_sheet(path: Path) -> Sheet:
    return _checked(Sheet, *read_document(path), lambda _: ())


def check_document(path: Path) -> str:
    """Check a scenario, sheet, deck or rules file, and say which it is."""
    root, faults = read_document(path)
    if not root.child("map"):
        if root.child("rows") or root.child("letter"):
            tables = [_rules(rules).terrain for rules in bundled_resources("rules").values()]
            symbols = [terrain.symbol for table in tables for terrain in table.values()]
            _checked(Sheet, root, faults, lambda sheet: sheet.problems(symbols))
            return "sheet"
        if root.child("cards"):
            _checked(Deck, root, faults, lambda _: ())
            return "deck of cards"
        if root.child("soldier-cover"):
            _checked(Combat, root, faults, lambda _: ())
            return "set of combat numbers"
        if root.child("terrain"):
            _checked(BaseRules, root, faults, BaseRules.problems)
            return "set of base rules"
    _scenario(path, root, faults, corrected=True)
    return "scenario"


def _rules(path: Path) -> BaseRules:
    return _checked(BaseRules, *read_document(path), BaseRules.problems)


def _scenario(path: Path, root: Node, faults: list[Fault], corrected: bool) -> Scenario:
    unread = set()
    for holder, key, folder in _references(root):
        assert isinstance(holder.value, dict)
        name = holder.value[key]
        try:
            named = _resolve(str(name.value), folder, path.parent, corrected)
            holder.value[key], more = read_document(named)
            faults += more
            if folder == "sheets" and not _is_file_name(str(name.value)):
                holder.value["bundled"] = name
        except InputError as error:
            unread.add(name.spot)
            own = error.faults if isinstance(error, FileError) else [Fault(name.spot, str(error))]
            faults += own
    scenario, invalid = validate(Scenario, root)
    faults += [fault for fault in invalid if fault.spot not in unread]
    # Sections that are sound can still be checked against each other.
    checkable, unsound = (scenario, set()) if scenario else sound_part(Scenario, root)
    faults += _located(root, scenario_problems(checkable, unsound))
    if faults or not scenario:
        raise FileError(faults)
    return scenario


def _references(root: Node) -> Iterator[tuple[Node, str, str]]:
    """Each place where a name stands for a file: the mapping, its key, and the bundled folder."""
    placements = root.follow(("map", "sheets")).value
    slots = [(root, "rules", "rules"), (root, "deck", "cards")]
    if isinstance(placements, list):
        slots += [(placement, "sheet", "sheets") for placement in placements]
    if (parts := root.child("parts")) and isinstance(parts.value, dict):
        slots += [(parts, name, "parts") for name in parts.value]
    for holder, key, folder in slots:
        if (node := holder.child(key)) and isinstance(node.value, str):
            yield holder, key, folder


def _resolve(name: str, folder: str, beside: Path, corrected: bool) -> Path:
    """A file name is looked for beside the scenario; any other name, among the bundled files."""
    if _is_file_name(name):
        return beside / name.replace("\\", "/")
    return bundled_path(folder, name.lower(), corrected)


def _is_file_name(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _checked(
    kind: type[R], root: Node, faults: list[Fault], problems: Callable[[R], Iterable[Problem]]
) -> R:
    record, invalid = validate(kind, root)
    found = _located(root, problems(record)) if record else []
    if not record or faults or invalid or found:
        raise FileError([*faults, *invalid, *found])
    return record


def _located(root: Node, problems: Iterable[Problem]) -> list[Fault]:
    return [Fault(root.locate(problem.path), problem.cause) for problem in problems]


def _by_name(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}
