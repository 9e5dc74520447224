"""The right-click menus: of a hex and its sides, of a unit, and of a stand on an open table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, get_args

from hexaid.app.menus import Item, Menu, plain
from hexaid.app.session import Session
from hexaid.app.tool import Pointer
from hexaid.board.streams import stream_round
from hexaid.game.command import Command
from hexaid.game.commands.by_hand import (
    MarkUnit,
    PlaceUnit,
    SetFacing,
    SetHits,
    SetMarker,
    SetMoved,
    SetMud,
)
from hexaid.game.commands.corrections import SetSides, SetTerrain
from hexaid.game.commands.open_table import Reveal, SetMark
from hexaid.game.words import name_of
from hexaid.geometry.hexes import Compass, Hex, Hexside, nearest_side
from hexaid.model.units import Condition, Marker

Entries = Iterator[Item | Menu | None]


class ContextMenu(NamedTuple):
    menu: Menu
    side: Hexside | None = None
    """A hexside for the map to mark while the menu is open."""


def for_unit(session: Session, unit_id: str) -> ContextMenu:
    entries = _stand_entries if session.table == "open" else _unit_entries
    return ContextMenu(Menu("", list(entries(session, unit_id))))


def for_hex(session: Session, pointer: Pointer) -> ContextMenu:
    nearest = nearest_side(session.view.scenario.board.sides_of(pointer.hex), pointer.point)
    return ContextMenu(Menu("", list(_hex_entries(session, pointer.hex, nearest))), nearest)


def _title(text: str) -> Item:
    return Item("", plain(text), lambda: None, is_enabled=lambda: False)


def _offer(session: Session, text: str, command: Command, is_so: bool = False) -> Item:
    return Item("", plain(text), partial(session.do, command), is_on=lambda: is_so)


def _hex_entries(session: Session, hex_: Hex, nearest: Hexside) -> Entries:
    board, offer = session.view.scenario.board, partial(_offer, session)

    def way(side: Hexside) -> str:
        return board.grid.way(hex_.compass_to(side.across_from(hex_)))

    yield _title(f"{board.label(hex_)} is")
    for terrain in board.table:
        yield offer(name_of(terrain), SetTerrain(hex_, terrain), board.terrain[hex_] == terrain)
    if board.has_banks and not board.sides["stream"].isdisjoint(board.sides_of(hex_)):
        bank = "south" if hex_ in board.north_bank else "north"
        yield offer(f"On the {bank} bank", SetSides("stream", stream_round(board, hex_)))
    yield None
    yield _title(f"Its {way(nearest)} side has")
    yield from _side_entries(session, nearest)
    others = (side for side in board.sides_of(hex_) if side != nearest)
    menus = [Menu(way(side).capitalize(), list(_side_entries(session, side))) for side in others]
    yield Menu("Its other sides", menus)


def _side_entries(session: Session, side: Hexside) -> Entries:
    view, offer = session.view, partial(_offer, session)
    sides, owner = view.scenario.board.sides, next(iter(view.scenario.sides), None)
    for feature in view.board.features:
        if feature != "bridge" or side in sides["stream"]:
            command = SetSides(feature, sides[feature] ^ {side})
            yield offer(name_of(feature), command, side in sides[feature])
    markers = [marker for marker in view.markers if marker.hexside == side]
    if owner and side in sides["stream"] and not markers and session.table == "hexes":
        is_bridged = side in sides["bridge"]
        markers = [
            Marker(kind="blown-bridge" if is_bridged else "fascine", hexside=side, side=owner)
        ]
    for marker in markers:
        text, is_there = name_of(marker.kind), marker in view.markers
        yield offer(f"{text} (this game only)", SetMarker(marker, not is_there), is_there)


def _stand_entries(session: Session, unit_id: str) -> Entries:
    view, unit = session.view, session.view.units[unit_id]
    yield _title(view.field.name(unit_id))
    if unit.hidden:
        yield _offer(session, "Revealed", Reveal(unit_id))
    for mark in (*view.scenario.marks, "destroyed"):
        is_so = mark in unit.conditions
        yield _offer(session, name_of(mark), SetMark(unit_id, mark, not is_so), is_so)


def _unit_entries(session: Session, unit_id: str) -> Entries:
    view, offer = session.view, partial(_offer, session)
    unit, is_vehicle = view.units[unit_id], view.field.card(unit_id).is_vehicle
    yield _title(f"{view.field.name(unit_id)}, by hand")
    for condition in get_args(Condition):
        if is_vehicle or condition != "damaged":
            is_so = getattr(unit, condition)
            yield offer(condition.capitalize(), MarkUnit(unit_id, condition, not is_so), is_so)
    if not unit.in_play:
        return
    hits = range(4 if is_vehicle else 3)
    yield Menu("Face-down hits", [offer(str(n), SetHits(unit_id, n), unit.hits == n) for n in hits])
    if is_vehicle:
        is_mired, has_moved = bool(unit.mud) and not unit.is_stuck, "travel" in unit.this_turn
        yield offer("Mired", SetMud(unit_id, "free" if is_mired else "mired"), is_mired)
        yield offer("Stuck", SetMud(unit_id, "free" if unit.is_stuck else "stuck"), unit.is_stuck)
        yield offer("Moved this turn", SetMoved(unit_id, not has_moved), has_moved)
        facings = [
            offer(
                view.board.grid.way(way).capitalize(), SetFacing(unit_id, way), unit.facing == way
            )
            for way in get_args(Compass)
        ]
        yield Menu("Facing", facings)
    yield None
    yield offer("Off the map", PlaceUnit(unit_id, None))
