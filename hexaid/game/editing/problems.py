"""What is wrong with a scenario that is being edited, and where to look."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hexaid.board.board import Board
from hexaid.board.streams import loose_ends
from hexaid.game.editing.zones import without_lost_hexes
from hexaid.game.scenario import Scenario
from hexaid.game.words import counted
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.forces import Side
from hexaid.model.units import words_for
from hexaid.rules.zones import zone_hexes

_NAMED_AT_MOST = 4


class EditProblem(NamedTuple):
    text: str
    stops_play: bool = False
    hex: Hex | None = None
    side: Hexside | None = None
    mend: Callable[[Scenario], Scenario] | None = None
    """Takes the faulty things away."""


def edit_problems(scenario: Scenario) -> list[EditProblem]:
    """Those that stop play come first."""
    board = scenario.board
    found = [*_streams(scenario), *_lost(scenario), *road_problems(board), *_joins(scenario)]
    for side_id, side in scenario.sides.items():
        found += _zones(scenario, side_id, side)
    for objective in scenario.objectives:
        hex_ = board.lookup(objective.hex)
        if hex_ and board.table[board.terrain[hex_]].soldier.entry == "barred":
            found.append(
                EditProblem(f"No soldier can enter the objective {objective.name}.", hex=hex_)
            )
    return sorted(found, key=lambda problem: not problem.stops_play)


def _streams(scenario: Scenario) -> Iterator[EditProblem]:
    board, is_gap = scenario.board, scenario.has_stream_gap
    ends = loose_ends(board) if scenario.needs_banks else []
    for side in ends:
        what = "The stream has a gap" if is_gap else "A branch of the stream ends"
        yield EditProblem(f"{what} at {board.side_label(side)}.", is_gap, side.a, side)
    if is_gap and not ends:
        yield EditProblem("This scenario needs a stream from the west edge to the east.", True)


def _lost(scenario: Scenario) -> Iterator[EditProblem]:
    if names := list(dict.fromkeys(name for _, name in scenario.lost_hexes)):
        some = ", ".join(names[:_NAMED_AT_MOST]) + ("…" if len(names) > _NAMED_AT_MOST else ".")
        text = (
            f"Objectives or zones name {counted(len(names), 'hex', 'hexes')} off the table: {some}"
        )
        yield EditProblem(text, True, mend=without_lost_hexes)


def road_problems(board: Board) -> Iterator[EditProblem]:
    """Fords on a road, and two loose ends that face each other."""
    for side in sorted(board.sides["road"] & board.fords):
        text = f"The road meets the stream at {board.side_label(side)} with no bridge."
        yield EditProblem(text, hex=side.a, side=side)
    links = Counter(hex_ for side in board.sides["road"] for hex_ in side)
    ends = {hex_ for hex_, count in links.items() if count == 1} - board.rim
    between = {side for hex_ in ends for side in board.sides_of(hex_) if ends.issuperset(side)}
    for side in sorted(between - board.sides["road"]):
        yield EditProblem(f"The road has a gap at {board.side_label(side)}.", hex=side.a, side=side)


def _joins(scenario: Scenario) -> Iterator[EditProblem]:
    board = scenario.board
    for sheet, lie in scenario.map.laid() if len(scenario.map.sheets) > 1 else ():
        for spot, symbol in zip(lie.spots, sheet.symbols, strict=True):
            if spot and symbol != board.table[name := board.terrain[spot]].symbol:
                yield EditProblem(
                    f"The halves of {board.label(spot)} differ; it counts as {name}.", hex=spot
                )


def _zones(scenario: Scenario, side_id: str, side: Side) -> Iterator[EditProblem]:
    if scenario.has_stream_gap:
        return
    used = {
        side.zone_of(k, words_for(k, u, scenario.cards[u.card])) for k, u in side.muster(side_id)
    }
    if any(zone.road for zone in used) and not scenario.board.sides["road"]:
        yield EditProblem(
            f"The {side.name} set up by the road, but there is none; the table's middle counts."
        )
    for zone in side.zones:
        if zone in used and not zone_hexes(scenario.board, side, zone, scenario.areas):
            yield EditProblem(f"The {side.name} have no hex to set up in “{zone.name}”.")
