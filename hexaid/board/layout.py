"""How sheets lie on the table: folded, turned and joined from north to south."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from hexaid.board.board import Board
from hexaid.board.sheet import FEATURES, Feature, Sheet
from hexaid.board.terrain import Terrain
from hexaid.errors import unknown
from hexaid.geometry.hexes import Hex, Hexside, reading_order
from hexaid.schema import AnyCase, Frozen, Id, Problem, within

MOST_HEXES = 60_000

Spots = dict[Hex, Hex]
"""Where on the table each face-up hex of a sheet lies."""


class Placement(Frozen):
    sheet: Sheet
    upright: Annotated[Literal["a", "x"], AnyCase] = "a"
    """Which labels read upright from the south; `x` turns the sheet half round."""
    show: Annotated[Literal["whole", "north", "south"], AnyCase] = "whole"
    """The half that is face up, as the sheet lies once turned."""
    bundled: Id | None = None
    """The bundled sheet that this one began as, if any. The loader fills it in."""

    @property
    def shown_rows(self) -> range:
        last = self.sheet.last_row
        first = last // 2 if self.show == "south" else 0
        return range(first, (last // 2 if self.show == "north" else last) + 1)

    def spots(self, top_row: int) -> Spots:
        rows = self.shown_rows
        lying = {h: self.sheet.turned(h) if self.upright == "x" else h for h in self.sheet.symbols}
        return {
            hex_: Hex.at(place.file, place.row - rows.start + top_row)
            for hex_, place in lying.items()
            if place.row in rows
        }


class Layout(Frozen):
    sheets: Annotated[tuple[Placement, ...], Field(min_length=1)]
    """From north to south. The half rows on each side of a join make one row."""
    main_sheet: Id | None = None
    """The letter of the sheet whose labels are shown on a join."""

    @cached_property
    def _placed(self) -> list[tuple[Placement, Spots]]:
        placed, top_row = [], 0
        for placement in self.sheets:
            placed.append((placement, placement.spots(top_row)))
            top_row += len(placement.shown_rows) - 1
        return placed

    def join(self, table: Mapping[str, Terrain]) -> Board:
        """The sheets as one board."""
        guessed = {
            spot
            for placement, spots in self._placed
            for hex_, spot in spots.items()
            if placement.sheet.stand_in and hex_ not in placement.sheet.checked
        }
        return Board(
            table=table,
            terrain=self._terrain(table),
            labels=self._labels(),
            folded_labels=frozenset(
                label
                for placement, spots in self._placed
                for hex_ in placement.sheet.symbols.keys() - spots.keys()
                for label in placement.sheet.labels(hex_).values()
            ),
            sides={feature: self._sides(feature) for feature in FEATURES},
            places={
                spots[place.hex]: place.name
                for placement, spots in self._placed
                for place in placement.sheet.places
                if place.hex in spots
            },
            joins=tuple(min(spot.row for spot in s.values()) for _, s in self._placed[1:]),
            stand_in=any(placement.sheet.stand_in for placement in self.sheets),
            guessed=frozenset(guessed),
        )

    def _terrain(self, table: Mapping[str, Terrain]) -> dict[Hex, str]:
        """Where two halves of a hex differ, the terrain further down the table wins."""
        names = list(table)
        rank = {terrain.symbol: index for index, terrain in enumerate(table.values())}
        ranks: dict[Hex, int] = defaultdict(int)
        for placement, spots in self._placed:
            for hex_, spot in spots.items():
                ranks[spot] = max(ranks[spot], rank[placement.sheet.symbols[hex_]])
        return {hex_: names[ranks[hex_]] for hex_ in sorted(ranks, key=reading_order)}

    def _labels(self) -> dict[Hex, tuple[str, ...]]:
        """Each hex's labels: the main sheet's first, and upright before upside down."""
        ranked = defaultdict(list)
        for placement, spots in self._placed:
            minor = placement.sheet.letter.lower() != self.main_sheet
            for hex_, spot in spots.items():
                for way, label in placement.sheet.labels(hex_).items():
                    ranked[spot].append((minor, way.lower() != placement.upright, label))
        return {hex_: tuple(label for *_, label in sorted(found)) for hex_, found in ranked.items()}

    def _sides(self, feature: Feature) -> frozenset[Hexside]:
        return frozenset(
            shown
            for index, placement in enumerate(self.sheets)
            for side in placement.sheet.sides(feature)
            if (shown := self.on_table(index, side))
        )

    def on_table(self, sheet_index: int, side: Hexside) -> Hexside | None:
        """Where a sheet's hexside lies on the table; None if it is folded under."""
        _, spots = self._placed[sheet_index]
        if side.a in spots and side.b in spots:
            return Hexside.between(spots[side.a], spots[side.b])
        return None

    def with_symbol(self, spot: Hex, symbol: str) -> "Layout":
        """Set a table hex's terrain on every sheet that holds a part of it."""

        def paint(sheet: Sheet, spots: Spots) -> Sheet:
            on_sheet = [hex_ for hex_, there in spots.items() if there == spot]
            return sheet.with_symbol(on_sheet[0], symbol) if on_sheet else sheet

        return self._edited(paint)

    def with_sides(self, feature: Feature, sides: frozenset[Hexside]) -> "Layout":
        """Make `sides` the table's only hexsides with this feature. Folded-under ones stay."""

        def draw(sheet: Sheet, spots: Spots) -> Sheet:
            home = {spot: hex_ for hex_, spot in spots.items()}
            hidden = {s for s in sheet.sides(feature) if s.a not in spots or s.b not in spots}
            shown = {Hexside.between(home[a], home[b]) for a, b in sides if {a, b} <= home.keys()}
            return sheet.with_sides(feature, frozenset(hidden | shown))

        return self._edited(draw)

    def with_stand_in(self, stand_in: bool) -> "Layout":
        return self._edited(lambda sheet, _: sheet.replace(stand_in=stand_in, checked=()))

    def _edited(self, edit: Callable[[Sheet, Spots], Sheet]) -> "Layout":
        sheets = (place.replace(sheet=edit(place.sheet, spots)) for place, spots in self._placed)
        return self.replace(sheets=tuple(sheets))

    def problems(self, table: Mapping[str, Terrain]) -> Iterator[Problem]:
        if sum(len("".join(row.split())) for p in self.sheets for row in p.sheet.rows) > MOST_HEXES:
            yield Problem(("sheets",), f"the board is over the limit of {MOST_HEXES:,} hexes")
            return
        letters = [placement.sheet.letter.lower() for placement in self.sheets]
        if self.main_sheet and self.main_sheet not in letters:
            yield Problem(("main-sheet",), unknown("sheet", self.main_sheet, letters))
        symbols = [terrain.symbol for terrain in table.values()]
        for index, placement in enumerate(self.sheets):
            sheet, here = placement.sheet, ("sheets", index)
            yield from within((*here, "sheet"), sheet.problems(symbols))
            if letters.index(letters[index]) < index:
                yield Problem(here, f"two sheets have the letter {sheet.letter}")
            if sheet.last_file != self.sheets[0].sheet.last_file:
                yield Problem(here, f"sheet {sheet.letter} is not as wide as the first")
            if placement.show != "whole" and sheet.last_row % 4:
                yield Problem((*here, "show"), "only a sheet of 5, 9, 13… rows can be folded")
