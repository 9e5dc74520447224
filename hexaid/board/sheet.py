"""One printed sheet of the map."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, get_args

from pydantic import Field

from hexaid.errors import unknown
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.geometry.names import NamedHex, NamedSide, grid_name
from hexaid.schema import AnyCase, Frozen, KeyPath, Problem

Feature = Literal["stream", "bridge", "road", "hedge"]
"""What a hexside can hold. A road crosses its hexside; the others lie on it."""
FEATURES: tuple[Feature, ...] = get_args(Feature)


class Place(Frozen):
    name: str
    hex: NamedHex


class Sheet(Frozen):
    """A sheet as it lies with its A labels upright.

    Its edges run through the middles of hexes, so that the halves on two sheets make one hex.
    Even rows hold files 0 to n, and odd rows files 1 to n.
    """

    format: Annotated[int, Field(ge=1, le=1)]
    letter: Annotated[str, Field(pattern=r"^[A-Za-z]{1,2}$")]
    stand_in: bool = False
    """The terrain is a guess at the real sheet's, apart from the `checked` hexes."""
    rows: Annotated[tuple[Annotated[str, AnyCase], ...], Field(min_length=3, max_length=999)]
    roads: tuple[tuple[NamedHex, ...], ...] = ()
    streams: tuple[NamedSide, ...] = ()
    bridges: tuple[NamedSide, ...] = ()
    hedges: tuple[NamedSide, ...] = ()
    places: tuple[Place, ...] = ()
    checked: tuple[NamedHex, ...] = ()

    @cached_property
    def symbols(self) -> dict[Hex, str]:
        """The terrain symbol of every hex."""
        return {
            Hex.at(file, row): symbol
            for row, text in enumerate(self.rows)
            for file, symbol in enumerate("".join(text.split()), start=row % 2)
        }

    @cached_property
    def last_file(self) -> int:
        return len("".join(self.rows[0].split())) - 1

    @property
    def last_row(self) -> int:
        return len(self.rows) - 1

    def turned(self, hex_: Hex) -> Hex:
        """Where a hex lies once the sheet is turned half round."""
        corner = Hex.at(self.last_file, self.last_row)
        return Hex(corner.q - hex_.q, corner.r - hex_.r)

    def labels(self, hex_: Hex) -> dict[str, str]:
        """A hex's printed labels by their last letter. Some on the rim have one, or none."""
        return {
            way: f"{self.letter.upper()}{self.last_row * (place.file - 1) + place.row}{way}"
            for way, place in (("A", hex_), ("X", self.turned(hex_)))
            if place.file >= 1 and place.row >= 1
        }

    def sides(self, feature: Feature) -> frozenset[Hexside]:
        if feature == "road":
            return frozenset(Hexside.between(*s) for road in self.roads for s in pairwise(road))
        return frozenset(getattr(self, f"{feature}s"))

    def with_sides(self, feature: Feature, sides: frozenset[Hexside]) -> "Sheet":
        if sides == self.sides(feature):
            return self
        if feature == "road":
            return self.replace(roads=_as_roads(sides))
        return self.replace(**{f"{feature}s": tuple(sorted(sides, key=lambda side: side.middle))})

    def with_symbol(self, hex_: Hex, symbol: str) -> "Sheet":
        """The sheet with one hex's terrain set, and so no longer a guess."""
        symbols = list("".join(self.rows[hex_.row].split()))
        symbols[hex_.file - hex_.row % 2] = symbol
        rows = list(self.rows)
        rows[hex_.row] = " ".join(symbols)
        checked = {*self.checked, hex_} if self.stand_in else set()
        return self.replace(rows=tuple(rows), checked=tuple(sorted(checked)))

    def problems(self, known_symbols: Collection[str]) -> Iterator[Problem]:
        yield from self._row_problems(known_symbols)
        for path, hex_ in self._named_hexes():
            if hex_ not in self.symbols:
                corner = grid_name(Hex.at(self.last_file, self.last_row))
                cause = f"unknown hex '{grid_name(hex_)}': this sheet runs from 0000 to {corner}"
                yield Problem(path, cause)
        for number, road in enumerate(self.roads):
            for index, (here, there) in enumerate(pairwise(road), start=1):
                if here.distance(there) != 1:
                    gap = f"{grid_name(here)} is not next to {grid_name(there)}"
                    yield Problem(("roads", number, index), f"the road has a gap: {gap}")
        for index, bridge in enumerate(self.bridges):
            if bridge not in self.streams:
                yield Problem(("bridges", index), "this bridge has no stream under it")

    def _row_problems(self, known_symbols: Collection[str]) -> Iterator[Problem]:
        if self.last_row % 2:
            yield Problem(("rows",), f"a sheet has an odd number of rows, not {len(self.rows)}")
        if self.last_file < 1:
            yield Problem(("rows", 0), "the first row needs two hexes or more")
        for row, text in enumerate(self.rows):
            symbols = "".join(text.split())
            if len(symbols) != (wanted := self.last_file + 1 - row % 2):
                yield Problem(("rows", row), f"row {row} has {len(symbols)} hexes, not {wanted}")
            for symbol in sorted(set(symbols) - set(known_symbols)):
                yield Problem(("rows", row), unknown("terrain", symbol, known_symbols))

    def _named_hexes(self) -> Iterator[tuple[KeyPath, Hex]]:
        for number, road in enumerate(self.roads):
            yield from ((("roads", number, index), hex_) for index, hex_ in enumerate(road))
        for key in ("streams", "bridges", "hedges"):
            for index, side in enumerate(getattr(self, key)):
                yield from (((key, index), hex_) for hex_ in side)
        yield from ((("places", index, "hex"), p.hex) for index, p in enumerate(self.places))
        yield from ((("checked", index), hex_) for index, hex_ in enumerate(self.checked))


def _as_roads(links: frozenset[Hexside]) -> tuple[tuple[Hex, ...], ...]:
    """Single steps of road, strung into runs that a person can read."""
    left = set(links)
    roads = []
    while left:
        road = list(min(left))
        left.remove(min(left))
        for _ in ("one end", "the other"):
            while onward := [
                there for there in road[-1].neighbours() if Hexside.between(road[-1], there) in left
            ]:
                left.remove(Hexside.between(road[-1], onward[0]))
                road.append(onward[0])
            road.reverse()
        roads.append(tuple(road))
    return tuple(roads)
