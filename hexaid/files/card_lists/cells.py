"""The cells of a card list, as a spreadsheet saves or copies them."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hexaid.errors import InputError, OverLimit
from hexaid.files.card_lists.columns import IGNORED, column_for
from hexaid.files.disk import MEGABYTE, read_bytes
from hexaid.files.document import MOST_MEGABYTES, text_of
from hexaid.files.kinds import kind_of
from hexaid.files.library import MOST_CARDS, TOO_MANY_CARDS

_SEPARATORS = "\t;,|"
_LINES_TO_HEADINGS, _LEAST_HEADINGS, _MOST_COLUMNS = 12, 3, 100
_MOST_IN_A_CELL = 5
"""Separators, on a later line of a cell that has several."""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Line(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""


class CardSheet(NamedTuple):
    headings: list[str]
    """They are empty if the list has no row of headings."""
    lines: list[Line]

    def guessed_columns(self) -> list[str | None]:
        """What each column holds. One with nothing in it is left out, and None is not known."""
        filled = {at for line in self.lines for at, cell in enumerate(line.cells) if cell}
        return [
            column_for(heading) or (None if at in filled else IGNORED)
            for at, heading in enumerate(self.headings)
        ]

    def example(self, column: int) -> str:
        cells = (line.cells[column] for line in self.lines if column < len(line.cells))
        return next((cell for cell in cells if cell.strip("-")), "")


def read_sheet(path: Path) -> CardSheet:
    data = read_bytes(path, MOST_MEGABYTES)
    if kind := "a workbook" if data.startswith(_WORKBOOKS) else kind_of(data):
        raise InputError(
            f"{path} is {kind}: save the list as CSV, or copy its cells and paste them"
        )
    return sheet_of(text_of(data))


def sheet_of(text: str) -> CardSheet:
    """Split a list into cells, by whichever separator makes the best row of headings."""
    if len(text) > MOST_MEGABYTES * MEGABYTE:
        raise OverLimit(f"that is over the limit of {MOST_MEGABYTES} MB")
    openings = {mark: list(islice(_lines(text, mark), _LINES_TO_HEADINGS)) for mark in _SEPARATORS}
    tried = [(line, mark) for mark, lines in openings.items() for line in lines]
    top, mark = max(tried, key=lambda pair: _merit(pair[0]), default=(Line(0, []), ""))
    if len(top.cells) < _LEAST_HEADINGS:
        raise InputError("that is not a list of cards: it needs a row for each, with its columns")
    if len(top.cells) > _MOST_COLUMNS:
        raise OverLimit(f"that is over the limit of {_MOST_COLUMNS} columns")
    if _merit(top)[0] < _LEAST_HEADINGS:
        top = next(line for line in openings[mark] if len(line.cells) >= _LEAST_HEADINGS)
        if any(cell.isdigit() for cell in top.cells):  # It is the first card.
            top = Line(top.number - 1, [""] * max(len(line.cells) for line in openings[mark]))
    lines = (line for line in _lines(text, mark) if line.number > top.number)
    rows = list(islice((line for line in lines if line.cells != top.cells), MOST_CARDS + 1))
    if len(rows) > MOST_CARDS:
        raise OverLimit(TOO_MANY_CARDS)
    return CardSheet(top.cells, rows)


def _merit(line: Line) -> tuple[int, int]:
    """How many known headings a line has, if it has enough to be the headings; and its cells."""
    known = len(set(filter(None, map(column_for, line.cells[:_MOST_COLUMNS]))))
    return known if known >= _LEAST_HEADINGS else 0, len(line.cells)


def _lines(text: str, separator: str) -> Iterator[Line]:
    """Yield each row that has anything in it. One with an open quote takes no other with it."""
    rows, at = io.StringIO(text.replace("\0", ""), newline=None).readlines(), 0
    while at < len(rows):
        start, (cells, count) = at, _record(rows, at, separator)
        at += count or 1
        if not count:
            yield Line(start + 1, [], "a quotation mark in it is not closed")
        elif any(cells):
            yield Line(start + 1, cells)


def _record(rows: list[str], start: int, separator: str) -> tuple[list[str], int]:
    """The cells that begin at a line, and how many lines they take: 0 if they never end."""
    lines = rows[start : start + _LINES_TO_HEADINGS]
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        return [], 0
    # A cell may run over several lines, but not take in what are plainly other rows.
    later = (line for cell in cells for line in cell.split("\n")[1:])
    if reader.line_num > len(lines) or any(
        line.count(separator) > _MOST_IN_A_CELL for line in later
    ):
        return [], 0
    return [cell.strip() for cell in cells], reader.line_num
