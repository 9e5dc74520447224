"""Sight and movement on an open table, straight from centre to centre."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from hexaid.board.board import Board
from hexaid.board.landscape import Landscape, landscape
from hexaid.geometry.hexes import Hex
from hexaid.rules.parts.hazes import Haze
from hexaid.rules.parts.panels import inches
from hexaid.rules.parts.tape import Tape, TapeEffect

_TOUCH = 1.2
"""A stand touches what is this many hexes from its centre, or less."""
_GRAZE = 0.25


class Seen(NamedTuple):
    inches: float
    obstacles: tuple[str, ...]
    cover: tuple[str, ...]
    """The target's."""


@dataclass(frozen=True)
class MoveCost:
    easy: float
    rough: float
    cost: float
    """Inches of movement."""
    obstacles: tuple[tuple[str, int], ...]
    """Each with the slow moves that it takes."""
    barred: tuple[str, ...]

    @property
    def slow_moves(self) -> int:
        return sum(moves for _, moves in self.obstacles)

    def fits(self, full_move: float) -> bool:
        """The obstacles come off first, at half a move each."""
        return not self.barred and self.cost <= full_move * (1 - self.slow_moves / 2) + 1e-6


def sight_across(
    board: Board,
    tape: Tape,
    firer: Hex,
    target: Hex,
    typed: float | None = None,
    banks: Sequence[Haze] = (),
) -> Seen:
    """`typed` is the distance by the real tape, if that was measured."""
    length = board.inches_between(firer, target) if typed is None else typed
    own = tape.ground.get(board.terrain[target], TapeEffect())
    cover = [f"{own.name or board.terrain[target]}: {own.cover}"] if own.cover else []
    found = [f"it is beyond {inches(tape.most_sight or 0)}"] if _is_too_far(tape, length) else []
    if firer != target:
        line = _Sightline(landscape(board), tape, firer, target)
        found += [
            *line.features_in_the_way(),
            *line.ground_in_the_way(),
            *line.mist_in_the_way(banks),
        ]
        cover += line.cover()
    return Seen(length, tuple(dict.fromkeys(found)), tuple(cover))


def is_in_sight(
    board: Board, tape: Tape, firer: Hex, target: Hex, banks: Sequence[Haze] = ()
) -> bool:
    """Whether `sight_across` would find no obstacle. It stops at the first, to be quick."""
    if firer == target:
        return True
    if _is_too_far(tape, board.inches_between(firer, target)):
        return False
    line = _Sightline(landscape(board), tape, firer, target)
    return not any(
        chain(line.features_in_the_way(), line.ground_in_the_way(), line.mist_in_the_way(banks))
    )


def _is_too_far(tape: Tape, length: float) -> bool:
    return tape.most_sight is not None and length > tape.most_sight + 1e-6


def is_in_cover(board: Board, tape: Tape, hex_: Hex) -> bool:
    land, spot = landscape(board), shapely.Point(board.inches(hex_.centre))
    lines = (lines for _, effect, lines in _features(land, tape) if effect.cover)
    touch = _TOUCH * (board.scale or 1)
    return bool(tape.ground.get(board.terrain[hex_], TapeEffect()).cover) or any(
        spot.distance(s) <= touch for s in lines
    )


def going_along(
    board: Board, tape: Tape, path: Sequence[Hex], typed: float | None = None
) -> MoveCost:
    land = landscape(board)
    easy_ground = _easy_ground(land, tuple(k for k, effect in tape.ground.items() if effect.easy))
    legs = [
        shapely.LineString([board.inches(h.centre) for h in leg])
        for leg in pairwise(path)
        if leg[0] != leg[1]
    ]
    length = sum(leg.length for leg in legs)
    easy = sum(leg.intersection(easy_ground).length for leg in legs)
    if typed is not None:
        easy, length = easy * typed / length if length else 0, typed
    crossed = [found for leg in legs for found in _crossed(land, tape, leg)]
    return MoveCost(
        easy,
        length - easy,
        easy + (length - easy) * tape.cross_country,
        tuple((name, effect.moves) for name, effect in crossed if effect.moves),
        tuple(dict.fromkeys(name for name, effect in crossed if effect.barred)),
    )


@lru_cache(maxsize=4)
def _easy_ground(land: Landscape, terrains: tuple[str, ...]) -> BaseGeometry:
    return shapely.union_all([land.roadway, *(land.ground(k).buffer(_GRAZE) for k in terrains)])


def _crossed(land: Landscape, tape: Tape, leg: BaseGeometry) -> Iterator[tuple[str, TapeEffect]]:
    """A bridge carries a road over a stream, and over the banks of sunken ground."""
    touch = _TOUCH * (land.board.scale or 1)
    for kind, effect in tape.features.items():
        for spot in _crossings(leg, land.lines(kind), touch / 2):
            if not spot.distance(land.lines("bridge")) <= touch:
                yield effect.name or kind, effect
    for terrain, effect in tape.ground.items():
        for spot in _banks(leg, land.ground(terrain), touch / 2) if effect.sunken else ():
            # Nor is there a bank where a railway runs into its cutting.
            ramps = (land.ground(k) for k, e in tape.ground.items() if e.easy and not e.sunken)
            if not land.roadway.intersects(spot) and not any(
                spot.distance(ramp) <= _GRAZE for ramp in ramps
            ):
                yield f"{effect.name or terrain} bank", effect


def _crossings(leg: BaseGeometry, lines: BaseGeometry, fringe: float) -> list[shapely.Point]:
    """A stand that follows a winding stream does not cross it, and back, at every bend."""
    spots: list[shapely.Point] = []
    for spot in _meetings(leg, lines, 0):
        if spots and _hugs(leg, leg.project(spots[-1]), leg.project(spot), lines, fringe):
            spots.pop()
        else:
            spots.append(spot)
    return spots


def _banks(leg: BaseGeometry, shape: BaseGeometry, fringe: float) -> list[shapely.Point]:
    """Where a leg goes down into sunken ground, or comes up out of it.

    The hexes give the ground a toothed edge. Neither to clip a tooth nor to cross the notch between
    two is to climb a bank.
    """
    spans: list[list[float]] = []
    pieces = (p for p in shapely.get_parts(leg.intersection(shape)) if p.length)
    for start, end in sorted(sorted(map(leg.project, p.boundary.geoms)) for p in pieces):
        if spans and _hugs(leg, spans[-1][1], start, shape, fringe):
            spans[-1][1] = end
        else:
            spans.append([start, end])
    marks = (mark for span in spans if span[1] - span[0] > _GRAZE for mark in span)
    return [leg.interpolate(mark) for mark in marks if 1e-6 < mark < leg.length - 1e-6]


def _hugs(line: BaseGeometry, start: float, end: float, other: BaseGeometry, gap: float) -> bool:
    """Whether a stretch of a line keeps that close to something all the way."""
    steps = int(abs(end - start) / _GRAZE) + 1
    marks = (start + (end - start) * step / steps for step in range(steps + 1))
    return all(line.interpolate(mark).distance(other) <= gap for mark in marks)


def _meetings(line: BaseGeometry, other: BaseGeometry, apart: float) -> list[shapely.Point]:
    """Where two lines cross, in order. Crossings that lie closer than `apart` count as one."""
    if not other.intersects(line):
        return []
    met = line.intersection(other)
    spots = sorted(
        (part.centroid for part in shapely.get_parts(met) if not part.is_empty), key=line.project
    )
    return [
        spot
        for index, spot in enumerate(spots)
        if not index or spot.distance(spots[index - 1]) > apart / 2
    ]


def _features(land: Landscape, tape: Tape) -> Iterator[tuple[str, TapeEffect, BaseGeometry]]:
    for kind, effect in tape.features.items():
        yield kind, effect, land.lines(kind)
        if kind == "hedge" and tape.hedged_roads and not land.roadway.is_empty:
            yield "roadside hedge", effect.replace(name=""), land.roadsides


class _Sightline:
    def __init__(self, land: Landscape, tape: Tape, firer: Hex, target: Hex) -> None:
        board = land.board
        self._land, self._tape, self._touch = land, tape, _TOUCH * (board.scale or 1)
        self._terrains = [board.terrain[firer], board.terrain[target]]
        ends = [board.inches(hex_.centre) for hex_ in (firer, target)]
        self._ends, self._line = [shapely.Point(end) for end in ends], shapely.LineString(ends)

    def features_in_the_way(self) -> Iterator[str]:
        here, there = (self._tape.ground.get(name, TapeEffect()) for name in self._terrains)
        looks_down = (here.high and there.enclosed) or (there.high and here.enclosed)
        for kind, effect, lines in _features(self._land, self._tape):
            spots = _meetings(self._line, lines, self._touch) if effect.blocks else []
            if kind == "wall" and self._passes_through_a_yard(spots):
                yield f"the far side of the {effect.name or kind}"
            elif not (kind == "wall" and looks_down and len(spots) == 1) and self._any_untouched(
                spots, lines
            ):
                yield f"the {effect.name or kind}"

    def _any_untouched(self, spots: list[shapely.Point], lines: BaseGeometry) -> bool:
        return any(
            not (self._touches(0, spot, spots, lines) or self._touches(-1, spot, spots, lines))
            for spot in spots
        )

    def _touches(
        self, end: int, spot: shapely.Point, spots: list[shapely.Point], lines: BaseGeometry
    ) -> bool:
        """A stand that is up against a hedge sees across it at a slant too."""
        if spot.distance(self._ends[end]) <= self._touch:
            return True
        start, stop = self._line.project(self._ends[end]), self._line.project(spot)
        return spot is spots[end] and _hugs(self._line, start, stop, lines, self._touch)

    def _passes_through_a_yard(self, spots: list[shapely.Point]) -> bool:
        return len(spots) > 1 and any(effect.enclosed for effect in self._tape.ground.values())

    @cached_property
    def _beyond_touch(self) -> BaseGeometry:
        return self._line.difference(shapely.MultiPoint(self._ends).buffer(self._touch))

    def ground_in_the_way(self) -> Iterator[str]:
        for terrain, effect in self._tape.ground.items():
            shape, name = self._land.ground(terrain), effect.name or terrain
            stands_on_it = effect.high and terrain in self._terrains
            if (
                effect.blocks
                and not stands_on_it
                and shape.intersects(self._line)
                and self._beyond_touch.intersection(shape).length > _GRAZE
            ):
                yield f"the {name}"
            if (
                effect.sunken
                and terrain in self._terrains
                and any(e.distance(shape) > self._touch / 2 for e in self._ends)
            ):
                yield f"one stand is in the {name}, and the other is not at its edge"

    def mist_in_the_way(self, banks: Sequence[Haze]) -> Iterator[str]:
        for bank in banks:
            line = self._line
            inside = line if bank.hexes is None else line & _shape(self._land, bank.hexes)
            if (depth := inside.length) > bank.depth + 1e-6:
                yield f"{inches(depth)} of {bank.name}, where {inches(bank.depth)} is the most"

    def cover(self) -> Iterator[str]:
        for kind, effect, lines in _features(self._land, self._tape):
            spots = _meetings(self._line, lines, 0) if effect.cover else []
            if any(self._touches(-1, spot, spots, lines) for spot in spots):
                yield f"{effect.name or kind}: {effect.cover}"


@lru_cache(maxsize=16)
def _shape(land: Landscape, hexes: frozenset[Hex]) -> BaseGeometry:
    return land.shape_of(sorted(hexes))
