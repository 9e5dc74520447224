"""Pointy and flat tops. A flat-topped grid is the lattice with its two axes exchanged."""

from enum import Enum

from hexaid.geometry.hexes import Compass, Hex, Point

_FLAT_WAYS: dict[Compass, str] = {
    "west": "north",
    "east": "south",
    "south-west": "north-east",
    "north-east": "south-west",
}


class Grid(Enum):
    """How the lattice lies on the table, where files count eastwards and rows southwards."""

    POINTY = "pointy"
    FLAT = "flat"

    def at(self, file: int, row: int) -> Hex:
        return Hex.at(row, file) if self is Grid.FLAT else Hex.at(file, row)

    def place(self, hex_: Hex) -> tuple[int, int]:
        """A hex's file and row."""
        return (hex_.row, hex_.file) if self is Grid.FLAT else (hex_.file, hex_.row)

    def upright(self, point: Point) -> Point:
        """Convert to, or back from, coordinates in which x runs east and y south."""
        return (point[1], point[0]) if self is Grid.FLAT else point

    @property
    def north_and_south(self) -> tuple[Compass, Compass]:
        """The lattice's directions that are nearest to north and to south on the table."""
        return ("west", "east") if self is Grid.FLAT else ("north-west", "south-east")

    @property
    def west_and_east(self) -> tuple[Compass, Compass]:
        """Likewise."""
        return ("north-west", "south-east") if self is Grid.FLAT else ("west", "east")

    def way(self, compass: Compass) -> str:
        """What a direction on the lattice is called on the table."""
        return _FLAT_WAYS.get(compass, compass) if self is Grid.FLAT else compass
