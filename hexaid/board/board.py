"""The joined board, as the rules see it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import dist, sqrt
from typing import get_args

import shapely

from hexaid.board.arrangement import Arrangement
from hexaid.board.art import ARTS, PLAIN, Look, OwnColour, Pattern
from hexaid.board.photo import Underlay
from hexaid.board.shape import Shape
from hexaid.board.sheet import FEATURES, Feature
from hexaid.board.terrain import Barrier, Terrain
from hexaid.errors import InputError
from hexaid.geometry.grids import Grid
from hexaid.geometry.hexes import Hex, Hexside, Point, flood, gap
from hexaid.geometry.names import grid_name, is_grid_name, parse_hex

_IN_INCHES = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?) ?E,? *([0-9]{1,4}(?:\.[0-9]+)?) ?S")


@dataclass(frozen=True, eq=False)
class Board:
    arrangement: Arrangement
    scale: float | None
    """The inches in a hex, on an open table."""
    table: Mapping[str, Terrain]
    terrain: Mapping[Hex, str]
    """Every hex, from north to south, and the name of its row in `table`."""
    barriers: Mapping[str, Barrier]
    sides: Mapping[Feature, frozenset[Hexside]]
    places: Mapping[Hex, str]
    stand_in: bool
    """Whether the player has yet to confirm that this is the map on the table."""
    guessed: frozenset[Hex]
    """Hexes whose terrain is a stand-in that the player has not corrected."""
    underlays: tuple[Underlay, ...]

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.terrain

    # Files and rows as the table has them, which on a flat-topped board are not the lattice's.

    @cached_property
    def grid(self) -> Grid:
        return self.arrangement.grid

    def file(self, hex_: Hex) -> int:
        return self.grid.place(hex_)[0]

    def row(self, hex_: Hex) -> int:
        return self.grid.place(hex_)[1]

    @property
    def last_file(self) -> int:
        return self.arrangement.last_file

    @cached_property
    def first_row(self) -> int:
        return self.row(self.arrangement.hexes[0])

    @cached_property
    def last_row(self) -> int:
        return self.row(self.arrangement.hexes[-1])

    def is_half(self, hex_: Hex) -> bool:
        """Whether the board's edge cuts through the hex."""
        return not shapely.contains_xy(self.arrangement.outline, *hex_.centre)

    @cached_property
    def rim(self) -> frozenset[Hex]:
        """The hexes along the board's edge."""
        return frozenset(h for h in self.terrain if not all(n in self for n in h.neighbours()))

    @cached_property
    def halves(self) -> frozenset[Hex]:
        return frozenset(filter(self.is_half, self.rim))

    def sides_of(self, hex_: Hex) -> list[Hexside]:
        """The hex's sides that have board on both sides."""
        return [Hexside.between(hex_, other) for other in hex_.neighbours() if other in self]

    def near(self, hex_: Hex, reach: int) -> list[Hex]:
        return [other for other in hex_.within(reach) if other in self.terrain]

    def nearest(self, point: Point) -> Hex | None:
        """The hex at a lattice point, or the nearest one if the point is just off the board."""
        near = self.near(Hex.containing(point), 1)
        return min(near, key=lambda hex_: gap(hex_.centre, point), default=None)

    @property
    def features(self) -> tuple[Feature, ...]:
        """The kinds of hexside that mean something here: hex rules know no walls."""
        return FEATURES if self.scale else tuple(name for name in self.sides if name != "wall")

    # Inches

    @cached_property
    def inch_factors(self) -> Point:
        """What a step along each axis of the lattice measures."""
        return (self.scale or 1) / 2, (self.scale or 1) * sqrt(3) / 6

    def inches(self, point: Point) -> Point:
        return point[0] * self.inch_factors[0], point[1] * self.inch_factors[1]

    def inches_between(self, one: Hex, other: Hex) -> float:
        return dist(self.inches(one.centre), self.inches(other.centre))

    # Names

    @cached_property
    def labels(self) -> Mapping[Hex, tuple[str, ...]]:
        """Printed labels, the one to show first."""
        usual = {} if self.arrangement.is_bare else self.arrangement.labels
        own = {hex_: (label,) for hex_, label in self.arrangement.own_labels.items()}
        return usual | own if own else usual

    def label(self, hex_: Hex) -> str:
        """The name that people see. On an open table, that is how far it is from two edges."""
        if self.scale:
            east, south = self.grid.upright(self.inches(hex_.centre))
            return f"{round(east * 2) / 2:g}E {round(south * 2) / 2:g}S"
        return self.labels[hex_][0] if hex_ in self.labels else self.grid_name(hex_)

    def lasting_name(self, hex_: Hex) -> str:
        """A name that stays with the hex when its sheet is moved, if it has one."""
        return self.arrangement.labels.get(hex_, [self.grid_name(hex_)])[0]

    def side_label(self, side: Hexside) -> str:
        hexes = sorted(side, key=self.row)
        return "/".join(map(self.label, hexes[:1] if self.scale else hexes))

    def grid_name(self, hex_: Hex) -> str:
        is_long = self._has_confusing_labels or max(self.last_file, self.last_row) > 99
        return grid_name(self._naming.named(hex_), 3 if is_long else 2)

    @cached_property
    def _naming(self) -> Shape:
        """What gives the grid names. A bare sheet's are its own, whichever rows it shifts."""
        shape = self.arrangement.lies[0].slot.shape
        return shape if self.arrangement.is_bare else replace(shape, shifts_odd=False)

    @cached_property
    def _has_confusing_labels(self) -> bool:
        """Whether a label's digits spell another hex's grid name. Grid names then have six."""
        labels = self.arrangement.by_own_label or self.arrangement.by_digits
        return any(
            is_grid_name(label) and self._by_grid_name(label) not in (None, hex_)
            for label, hex_ in labels.items()
        )

    def lookup(self, name: str) -> Hex | None:
        """The hex with this printed label or grid name, in any letter case."""
        name = name.strip().upper()
        if self.scale and (match := _IN_INCHES.fullmatch(name)):
            x, y = self.grid.upright((float(match[1]), float(match[2])))
            return self.nearest((x / self.inch_factors[0], y / self.inch_factors[1]))
        if own := self.arrangement.by_own_label.get(name):
            return own
        if not is_grid_name(name):
            return self.arrangement.by_label.get(name)
        is_label = len(name) == 4 and self.arrangement.own_labels and self._has_confusing_labels
        return None if is_label else self._by_grid_name(name)

    def _by_grid_name(self, name: str) -> Hex | None:
        hex_ = self._naming.meant_by(parse_hex(name))
        return hex_ if hex_ in self else None

    def meant_by(self, name: str) -> Hex | None:
        """The hex that a player means. Unlike in a file, printed digits come before a grid name."""
        printed, name = self.arrangement.by_digits, name.strip()
        is_digits = printed and len(name) == 4 and is_grid_name(name)
        return printed.get(name) or (None if is_digits else self.lookup(name))

    def find(self, name: str) -> Hex:
        if not (hex_ := self.lookup(name)):
            raise InputError(self.why_unknown(name))
        return hex_

    def why_unknown(self, name: str) -> str:
        name = name.strip().upper()
        if name in self.arrangement.folded_labels:
            return f"unknown hex '{name}': it is on the half of a sheet that is folded under"
        if near := [label for label in (f"{name}A", f"{name}X") if self.lookup(label)]:
            return f"unknown hex '{name}'; did you mean {' or '.join(near)}?"
        example = self.arrangement.hexes[len(self.terrain) // 2]
        names = " or ".join(dict.fromkeys((self.label(example), self.grid_name(example))))
        return (
            f"unknown hex '{name}': no hex on this table has that label or grid name "
            f"(such as {names})"
        )

    # Art

    def art(self, terrain: str) -> str:
        """The name of a terrain's art: the one in its row, or else the one with its own name."""
        return self.table[terrain].art or (terrain if terrain in ARTS else PLAIN)

    def look(self, terrain: str) -> Look:
        """How a terrain is drawn. Those with no art take the colours and patterns in turn."""
        (bare, *others), row, art = self.table, self.table[terrain], self.art(terrain)
        plain = [name for name in others if self.art(name) == PLAIN]
        place = plain.index(terrain) if terrain in plain else 0
        colours, patterns = get_args(OwnColour), get_args(Pattern)
        usual = ARTS[art].colour or ("grass" if terrain == bare else None)
        colour = usual or row.colour or colours[place % len(colours)]
        return Look(art, colour, row.pattern or patterns[place % len(patterns)])

    @property
    def is_winter(self) -> bool:
        """Whether its bare ground is snow."""
        return self.art(next(iter(self.table))) == "snow"

    # Terrain

    @cached_property
    def blockers(self) -> frozenset[Hex]:
        """Hexes that block sight through them."""
        return frozenset(h for h, name in self.terrain.items() if self.table[name].blocks_sight)

    @cached_property
    def screens(self) -> dict[Hexside, Feature]:
        """The hexsides that block sight across them, and what each has on it."""
        own = (name for name, barrier in self.barriers.items() if barrier.blocks_sight)
        return {side: name for name in (*own, "hedge") for side in self.sides[name]}

    @cached_property
    def shelters(self) -> frozenset[Hexside]:
        """The hexsides that give cover to a unit behind them."""
        own = (self.sides[name] for name, barrier in self.barriers.items() if barrier.cover)
        return self.sides["hedge"].union(*own)

    @cached_property
    def fords(self) -> frozenset[Hexside]:
        """The hexsides that have a stream and no bridge."""
        return self.sides["stream"] - self.sides["bridge"]

    @cached_property
    def road_links(self) -> frozenset[Hexside]:
        """The hexsides where a road joins two hexes. A bridge is road, and a ford breaks one."""
        return (self.sides["road"] - self.fords) | self.sides["bridge"]

    @cached_property
    def paved(self) -> frozenset[Hex]:
        """The hexes that a road runs through."""
        return frozenset(hex_ for link in self.road_links for hex_ in link)

    @cached_property
    def north_bank(self) -> frozenset[Hex]:
        """All that can be reached from the northern edge without crossing a stream."""
        stream = self.sides["stream"]
        return flood(
            (hex_ for hex_ in self.terrain if self.row(hex_) == self.first_row),
            lambda here, there: there in self and Hexside.between(here, there) not in stream,
        )

    @cached_property
    def has_banks(self) -> bool:
        """Whether a stream parts the northern edge from the southern one."""
        return bool(self.sides["stream"]) and max(self.bank_rows.values()) < self.last_row

    @cached_property
    def bank_rows(self) -> dict[int, int]:
        """The north bank's last row in each file."""
        last = dict.fromkeys(range(self.last_file + 1), 0)
        for file, row in map(self.grid.place, self.north_bank):
            last[file] = max(last[file], row)
        return last


@lru_cache(maxsize=4)
def without_bridges(board: Board, blown: frozenset[Hexside]) -> Board:
    """The board less its blown bridges. It is cached, so that its own caches last."""
    return replace(board, sides={**board.sides, "bridge": board.sides["bridge"] - blown})
