"""Named parts of the table. Those that go by a road, a bank or a terrain follow its edits."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from statistics import fmean
from typing import Annotated, Literal

import shapely
from pydantic import Field

from hexaid.board.board import Board
from hexaid.board.edges import Edge, edge_hexes
from hexaid.geometry.hexes import Hex, Hexside, flood
from hexaid.schema import AnyCase, Frozen, Id, KeyPath

_ROUNDING = 1e-6


class Area(Frozen):
    """A named part of the table: the hexes that meet every limit that is given."""

    name: str
    corners: tuple[str, ...] = ()
    """The corners of a polygon; or two, of a box."""
    near: tuple[str, ...] = ()
    """A spot, or a line through several."""
    road: Annotated[tuple[str, ...], Field(max_length=2)] = ()
    """The way by road between two spots."""
    within: Annotated[float, Field(ge=0, le=999)] = 0.5
    """The greatest distance from `near` or `road`, in inches."""
    side_with: str | None = None
    """A spot on one side of the line. The area is then that whole side, not what is near."""
    hexes: tuple[str, ...] = ()
    """Painted one by one."""
    edge: Edge | None = None
    deep: Annotated[int, Field(ge=1, le=999)] = 1
    """How many hexes in from that edge."""
    terrain: tuple[Id, ...] = ()
    bank: Annotated[Literal["north", "south"], AnyCase] | None = None

    def spots(self) -> Iterator[tuple[KeyPath, str]]:
        for key in ("corners", "near", "road", "hexes"):
            yield from (((key, index), name) for index, name in enumerate(getattr(self, key)))
        if self.side_with:
            yield ("side-with",), self.side_with


def hexes_of(area: Area, board: Board) -> frozenset[Hex]:
    return _areas_on(board)(area)


@lru_cache(maxsize=4)
def _areas_on(board: Board) -> Callable[[Area], frozenset[Hex]]:
    """A cached lookup of one board's areas, which is dropped along with the board."""
    return lru_cache(maxsize=256)(lambda area: _hexes_of(area, board))


def _hexes_of(area: Area, board: Board) -> frozenset[Hex]:
    if not all(board.lookup(name) for _, name in area.spots()):
        return frozenset()  # The editor has just taken its sheet away.
    hexes = set(map(board.find, area.hexes) if area.hexes else board.terrain)
    if area.edge:
        hexes &= edge_hexes(board, area.edge, area.deep)
    if area.corners:
        points = [board.inches(board.find(name).centre) for name in area.corners]
        shape = shapely.Polygon(points) if len(points) > 2 else shapely.MultiPoint(points).envelope
        hexes &= _within(board, shape, board.scale or 1, share=0.5)
    if line := (_by_road(board, area.road) if area.road else list(map(board.find, area.near))):
        points = [board.inches(hex_.centre) for hex_ in line]
        close = _within(
            board,
            shapely.LineString(points) if len(line) > 1 else shapely.Point(points[0]),
            area.within,
        )
        if area.side_with:
            close = set(
                flood([board.find(area.side_with)], lambda _, to: to in board and to not in close)
            )
        hexes &= close
    if area.terrain:
        hexes = {hex_ for hex_ in hexes if board.terrain[hex_] in area.terrain}
    if area.bank:
        hexes = {hex_ for hex_ in hexes if (hex_ in board.north_bank) == (area.bank == "north")}
    return frozenset(hexes)


@lru_cache(maxsize=256)
def middle_of(hexes: frozenset[Hex]) -> Hex:
    """The hex that is nearest to the hexes' centre of gravity."""
    x, y = map(fmean, zip(*(hex_.centre for hex_ in hexes), strict=True))
    mean = Hex.containing((x, y))
    return min(sorted(hexes), key=mean.distance)


def _within(board: Board, shape: shapely.Geometry, inches: float, share: float = 1) -> set[Hex]:
    near = shapely.distance(shape, _centres(board)) <= inches * share + _ROUNDING
    return {hex_ for hex_, is_near in zip(board.terrain, near, strict=True) if is_near}


@lru_cache(maxsize=4)
def _centres(board: Board) -> list[shapely.Point]:
    return shapely.points([board.inches(hex_.centre) for hex_ in board.terrain])  # type: ignore[return-value]


def _by_road(board: Board, ends: tuple[str, ...]) -> list[Hex]:
    """The hexes by road between two spots; with no such way, just the spots."""
    spots = list(map(board.find, ends))
    paved = sorted(board.paved) or spots
    start, end = (min(paved, key=spot.distance) for spot in (spots[0], spots[-1]))
    ways, frontier = {start: [start]}, [start]
    for here in frontier:
        for there in here.neighbours():
            if there not in ways and Hexside.between(here, there) in board.road_links:
                ways[there] = [*ways[here], there]
                frontier.append(there)
    return ways.get(end, spots)
