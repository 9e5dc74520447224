"""Hand-typed YAML, read as plain text values that remember where they stood.

Nothing is retyped here: `0304`, `12:30` and `no` stay text until the schema says what they are.
"""

import gc
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hexaid.errors import InputError, OverLimit
from hexaid.files.disk import MEGABYTE, read_bytes
from hexaid.schema import SAFE_LOADER, KeyPath

MOST_MEGABYTES = 8
MOST_DEPTH = 50
MOST_NODES = 200_000

_TOO_DEEP = f"the nesting is over the limit of {MOST_DEPTH} deep"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


class Spot(NamedTuple):
    file: str
    line: int = 1
    column: int = 1


class Fault(NamedTuple):
    spot: Spot
    cause: str

    def __str__(self) -> str:
        return f"{self.spot.file}:{self.spot.line}:{self.spot.column}: {self.cause}"


class FileError(InputError):
    """Every fault that was found in a file and the files that it names."""

    names_its_file = True

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


class _FileOverLimit(FileError, OverLimit):
    pass


@dataclass
class Budget:
    """What is left for a scenario and all the files that it names, with aliases expanded."""

    nodes: int = MOST_NODES
    letters: int = MOST_MEGABYTES * MEGABYTE


@dataclass(slots=True)
class Node:
    """Text, a list or a mapping. A key with nothing after it is left out of its mapping."""

    spot: Spot
    value: "str | list[Node] | dict[str, Node]"
    key_spots: dict[str, Spot] = field(default_factory=dict)
    size: int = 1
    """How many nodes it stands for once aliases are expanded."""
    height: int = 0
    letters: int = 0

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [n.plain() for n in self.value] if isinstance(self.value, list) else self.value

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(key)) or self.value.get(str(key).replace("-", "_"))
        if isinstance(self.value, list) and isinstance(key, int) and key < len(self.value):
            return self.value[key]
        return None

    def follow(self, path: KeyPath) -> "Node":
        """The node at the end of as much of `path` as exists."""
        node = self
        for key in path:
            node = node.child(key) or node
        return node

    def locate(self, path: KeyPath, at_key: bool = False) -> Spot:
        """Where a fault at `path` is best shown: at a text itself, or at a collection's key."""
        node, parent = self.follow(path), self.follow(path[:-1])
        key_spot = parent.key_spots.get(str(path[-1])) if path else None
        if key_spot and (at_key or not isinstance(node.value, str)):
            return key_spot
        return node.spot


def read_document(path: Path) -> tuple[Node, list[Fault]]:
    return parse_document(read_bytes(path, MOST_MEGABYTES), str(path), Budget())


def parse_document(data: bytes, file: str, budget: Budget) -> tuple[Node, list[Fault]]:
    """The file's tree, and the faults that did not stop it being read."""
    text, builder = decode(data), _Builder(file, budget)
    gc.disable()  # It would look through the growing tree again and again, for a third of the time.
    try:
        for event in yaml.parse(text, SAFE_LOADER):
            builder.take(event)
    except FileError:
        raise
    except (yaml.YAMLError, ValueError) as error:  # Without libyaml, a bad escape is the latter.
        raise FileError([*builder.faults, *_syntax_faults(file, text, error)]) from None
    finally:
        gc.enable()
    if builder.root is None or builder.root.value == "":
        raise FileError([Fault(Spot(file), "the file is empty")])
    return builder.root, builder.faults


def text_of(data: bytes) -> str:
    """Some bytes as text, in whichever encoding they were saved."""
    import chardet  # A start on a saved game reads no typed file.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", errors="replace").replace("\ufeff", "")


def decode(data: bytes) -> str:
    """A typed file's text, without what editors and web pages add to it."""
    text = text_of(data).replace("\xa0", " ")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = ["" if line.startswith("```") else _spaced(line) for line in lines]
    return "\n".join(line.rstrip(" \t\x1a") for line in lines)


def _spaced(line: str) -> str:
    """Turn a line's tabs, after its indent, into spaces: without libyaml, PyYAML refuses them."""
    words = line.lstrip(" \t")
    return line.removesuffix(words) + words.replace("\t", " ")


def has_comments(data: bytes) -> bool:
    """Whether it has a `#` that is not part of a key or a value."""
    text = decode(data)
    try:
        values = [t.value for t in yaml.scan(text, SAFE_LOADER) if isinstance(t, yaml.ScalarToken)]
    except (yaml.YAMLError, ValueError):
        values = []
    return text.count("#") > sum(value.count("#") for value in values)


def _syntax_faults(file: str, text: str, error: Exception) -> list[Fault]:
    if isinstance(error, yaml.reader.ReaderError):
        return [Fault(Spot(file), "this is not a text file: it holds control characters")]
    tabs = [
        Fault(
            Spot(file, number, line.index("\t") + 1), "this line is indented with a tab: use spaces"
        )
        for number, line in enumerate(text.split("\n"), start=1)
        if line.lstrip(" ").startswith("\t")
    ]
    if tabs:
        return tabs
    if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
        cause = f"this is not valid YAML: {error.problem}"
        if "nesting" in str(error.problem):  # The scanner reads ahead, and met its own limit first.
            return [Fault(Spot(file, mark.line + 1, mark.column + 1), _TOO_DEEP)]
        if "mapping values are not allowed" in cause:
            cause += "; if a text has a colon in it, put it in quotes, or else check the indent"
        if "but got '?'" in cause:  # libyaml lets that pass.
            cause += "; put a text with a question mark in quotes"
        if error.context and error.context_mark:
            cause += f", {error.context} from line {error.context_mark.line + 1}"
        return [Fault(Spot(file, mark.line + 1, mark.column + 1), cause)]
    return [Fault(Spot(file), "this is not valid YAML")]


class _Builder:
    """Builds the tree from parser events, so that limits hold before anything recurses."""

    def __init__(self, file: str, budget: Budget) -> None:
        self.root: Node | None = None
        self.faults: list[Fault] = []
        self._file = file
        self._anchors: dict[str, Node] = {}
        self._open: list[tuple[Any, list[Node]]] = []
        self._budget = budget

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self._spot(event), event.value, letters=len(event.value))
            self._grow(event, node)
            if not (event.value or event.style):
                self._check_left_out_value()
            self._add(node, event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._grow(event, Node(self._spot(event), "", height=1))
            self._open.append((event, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            start, items = self._open.pop()
            self._add(self._collection(start, items), start.anchor)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"no finished anchor is called '{event.anchor}'"
                raise FileError([*self.faults, Fault(self._spot(event), cause)])
            node = self._anchors[str(event.anchor)]
            self._grow(event, node)
            self._add(node, None)

    def _check_left_out_value(self) -> None:
        """Report a key with no value, as YAML reads `{speed:5}` or `{name: Hill, north}`."""
        start, items = self._open[-1] if self._open else (None, [])
        if isinstance(start, yaml.MappingStartEvent) and start.flow_style and len(items) % 2:
            key = items[-1]
            is_run_on = ":" in key.value
            mend = (
                "put a space after the colon" if is_run_on else "put a text with a comma in quotes"
            )
            self.faults.append(Fault(key.spot, f"'{key.value}' has no value: {mend}"))

    def _grow(self, event: Any, node: Node) -> None:
        self._budget.nodes -= node.size
        self._budget.letters -= node.letters
        if self._budget.nodes < 0:
            self._stop(event, f"this is over the limit of {MOST_NODES:,} YAML nodes")
        if self._budget.letters < 0:
            self._stop(event, f"this is over the limit of {MOST_MEGABYTES} MB of text in all")
        if len(self._open) + node.height > MOST_DEPTH:
            self._stop(event, _TOO_DEEP)

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        if self._open:
            self._open[-1][1].append(node)
        elif self.root is None:
            self.root = node
        elif node.value:
            self.faults.append(Fault(node.spot, "a second YAML document starts here; keep one"))

    def _collection(self, start: Any, items: list[Node]) -> Node:
        size = 1 + sum(item.size for item in items)
        height = 1 + max((item.height for item in items), default=0)
        letters = sum(item.letters for item in items)
        node = Node(self._spot(start), items, size=size, height=height, letters=letters)
        if isinstance(start, yaml.MappingStartEvent):
            self._pair_up(node, items)
        return node

    def _pair_up(self, node: Node, items: list[Node]) -> None:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key_node, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key_node.value, str):
                self.faults.append(Fault(key_node.spot, "a key must be plain text"))
            elif (key := key_node.value.strip().lower()) == "<<":
                merged = self._merged(value) | merged
            elif first := node.key_spots.get(key):
                cause = f"duplicate key '{key}': it is also on line {first.line}"
                self.faults.append(Fault(key_node.spot, cause))
            else:
                node.key_spots[key] = key_node.spot
                if value.value != "":
                    own[key] = value
        node.value = merged | own

    def _merged(self, source: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for node in source.value if isinstance(source.value, list) else [source]:
            if isinstance(node.value, dict):
                merged = node.value | merged
            else:
                self.faults.append(Fault(node.spot, "only a mapping can be merged with <<"))
        return merged

    def _spot(self, event: Any) -> Spot:
        return Spot(self._file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _stop(self, event: Any, cause: str) -> None:
        raise _FileOverLimit([*self.faults, Fault(self._spot(event), cause)])
