"""The joined board, as the rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from hexaid.board.sheet import Feature
from hexaid.board.terrain import Terrain
from hexaid.errors import InputError
from hexaid.geometry.hexes import Hex, Hexside, flood
from hexaid.geometry.names import grid_name, is_grid_name, parse_hex


@dataclass(frozen=True, eq=False)
class Board:
    table: Mapping[str, Terrain]
    terrain: Mapping[Hex, str]
    """Every hex, in reading order, and the name of its row in `table`."""
    labels: Mapping[Hex, tuple[str, ...]]
    """Printed labels, the one to show first."""
    folded_labels: frozenset[str]
    """Labels on the halves of sheets that are folded under."""
    sides: Mapping[Feature, frozenset[Hexside]]
    places: Mapping[Hex, str]
    joins: tuple[int, ...]
    """The rows where one sheet meets the next."""
    stand_in: bool
    """The player has not yet confirmed that this is the map on the table."""
    guessed: frozenset[Hex]
    """Hexes whose terrain is a stand-in that the player has not corrected."""

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.terrain

    @cached_property
    def last_file(self) -> int:
        return max(hex_.file for hex_ in self.terrain)

    @cached_property
    def last_row(self) -> int:
        return max(hex_.row for hex_ in self.terrain)

    def is_half(self, hex_: Hex) -> bool:
        """Whether the board's edge cuts through the hex."""
        return hex_.row in (0, self.last_row) or hex_.centre[0] in (0, 2 * self.last_file)

    def sides_of(self, hex_: Hex) -> list[Hexside]:
        """The hex's sides that have board on both sides."""
        return [Hexside.between(hex_, other) for other in hex_.neighbours() if other in self]

    # Names

    def label(self, hex_: Hex) -> str:
        """The name that people see."""
        return self.labels[hex_][0] if hex_ in self.labels else self.grid_name(hex_)

    def side_label(self, side: Hexside) -> str:
        return "/".join(self.label(hex_) for hex_ in sorted(side, key=lambda hex_: hex_.row))

    def grid_name(self, hex_: Hex) -> str:
        return grid_name(hex_, 3 if max(self.last_file, self.last_row) > 99 else 2)

    def find(self, name: str) -> Hex:
        """The hex with this printed label or grid name, in any letter case."""
        name = name.strip().upper()
        if name in self._by_label:
            return self._by_label[name]
        if is_grid_name(name) and (hex_ := parse_hex(name)) in self:
            return hex_
        if name in self.folded_labels:
            raise InputError(
                f"unknown hex '{name}': it is on the half of a sheet that is folded under"
            )
        if near := [label for label in (f"{name}A", f"{name}X") if label in self._by_label]:
            raise InputError(f"unknown hex '{name}'; did you mean {' or '.join(near)}?")
        example = Hex.at((self.last_file + 1) // 2, self.last_row // 2)
        raise InputError(
            f"unknown hex '{name}': no hex on this table has that label or grid name "
            f"(such as {self.label(example)} or {self.grid_name(example)})"
        )

    @cached_property
    def _by_label(self) -> dict[str, Hex]:
        return {label: hex_ for hex_, labels in self.labels.items() for label in labels}

    # Terrain

    @cached_property
    def blockers(self) -> frozenset[Hex]:
        """Hexes that block sight through them."""
        return frozenset(h for h, name in self.terrain.items() if self.table[name].blocks_sight)

    @cached_property
    def fords(self) -> frozenset[Hexside]:
        """Stream with no bridge."""
        return self.sides["stream"] - self.sides["bridge"]

    @cached_property
    def road_links(self) -> frozenset[Hexside]:
        """Where a road joins two hexes. A bridge is road, and a ford breaks one."""
        return (self.sides["road"] - self.fords) | self.sides["bridge"]

    @cached_property
    def north_bank(self) -> frozenset[Hex]:
        """All that can be reached from the northern edge without crossing a stream."""
        stream = self.sides["stream"]
        return flood(
            (hex_ for hex_ in self.terrain if hex_.row == 0),
            lambda here, there: there in self and Hexside.between(here, there) not in stream,
        )

    @cached_property
    def has_banks(self) -> bool:
        """Whether a stream parts the northern edge from the southern one."""
        return all(hex_.row < self.last_row for hex_ in self.north_bank)

    @cached_property
    def bank_rows(self) -> dict[int, int]:
        """The north bank's last row in each file."""
        last: dict[int, int] = {}
        for hex_ in self.north_bank:
            last[hex_.file] = max(last.get(hex_.file, 0), hex_.row)
        return last


@lru_cache(maxsize=4)
def without_bridges(board: Board, blown: frozenset[Hexside]) -> Board:
    """The board as it is in play. It is the same object each time, so its tables stay warm."""
    return replace(board, sides={**board.sides, "bridge": board.sides["bridge"] - blown})
