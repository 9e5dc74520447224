"""What can be asked of a view, beside the sight and movement that its `ground` answers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from hexaid.errors import InputError, unknown
from hexaid.game import overstacking
from hexaid.game.pending import DefenceChoice, InitiativeChoice, VictimChoice
from hexaid.game.state import Position, View
from hexaid.geometry.hexes import Hex
from hexaid.geometry.regions import border
from hexaid.model.cards import total_cost
from hexaid.model.forces import REFEREE
from hexaid.model.rulings import Ruling
from hexaid.model.units import Unit
from hexaid.rules.hex_game.field import Field
from hexaid.rules.hex_game.mud import surveyed_hexes
from hexaid.rules.hex_game.obstacles import obstructions
from hexaid.rules.hex_game.scoring import ScoreSheet, score_sheet, survivors_sheet
from hexaid.rules.hex_game.speed import own_speed
from hexaid.rules.hex_game.steps import Mover
from hexaid.rules.parts.base import Part
from hexaid.rules.parts.panels import Figure
from hexaid.rules.parts.result import Result, ResultState
from hexaid.rules.parts.score import Score
from hexaid.rules.parts.spotting import Spotting


def mover(view: Position, unit_id: str) -> Mover:
    """A unit as it is now; or, given a card's id, a fresh unit of that kind."""
    if unit_id in view.units:
        return _mover(view, view.units[unit_id], unit_id)
    if unit_id not in view.scenario.kinds:
        raise InputError(unknown("unit", unit_id, [*view.units, *view.scenario.kinds]))
    return kind_mover(view, unit_id)


def kind_mover(view: Position, card: str, damaged: bool = False, assault: bool = False) -> Mover:
    side, layer = view.scenario.kinds[card], view.scenario.cards[card].layer
    made = _mover(view, Unit(side=side, card=card, damaged=damaged, layer=layer), None)
    relocate = view.scenario.cards[card].amount("assault-speed")
    return replace(made, speed=relocate) if assault and relocate else made


def _mover(view: Position, unit: Unit, unit_id: str | None) -> Mover:
    card = view.scenario.cards[unit.card]
    surveyed = surveyed_hexes(view.field, unit.side, unit_id)
    alone = Field(view.ground, view.scenario.cards, {"": unit.replace(hex=None)})
    speed = own_speed(alone, "")
    return Mover.of(
        card,
        name=card.name,
        side=unit.side,
        speed=speed.points,
        surveyed=surveyed,
        obstructions=obstructions(view.field, card),
        reroll="" if "reroll" in unit.this_turn else card.name_of("rerolls-moves"),
        notes=speed.notes,
    )


def phase_name(view: Position) -> str:
    """Such as `Canadian assault`; nothing if no phases are being kept."""
    side = view.scenario.sides[view.acting_side] if view.acting_side else None
    who = f"{side.adjective or side.name} " if side else ""
    if step := view.set_up_step:
        return f"{who}{'fortifications' if step.is_for_fortifications else 'set-up'}"
    if view.mode == "set-up":
        return "The smoke's edge" if view.has_smoke_edge else "Set-up"
    return f"{who * bool(view.phase.player)}{view.phase.name}" if view.phase else ""


def score(view: Position) -> ScoreSheet | None:
    if hold := view.scenario.hold:
        return survivors_sheet(view.field, hold, view.scenario.sides)
    spec = view.scenario.part(Score)
    return score_sheet(view.field, spec, view.scenario.sides) if spec else None


def winner(view: Position) -> str | None:
    """The side that has won a game which is over; None for a draw."""
    for _, part, state in view.each_part():
        if isinstance(part, Result) and not part.leaves_it_to_points(state, view.setting):
            return cast(ResultState, state).winner
    return sheet.leader if (sheet := score(view)) else None


def overstacked(view: Position) -> list[Hex]:
    """The hexes where the acting side would take a hit if the phase ended now."""
    side, phase = view.acting_side, view.phase
    return overstacking.hexes_hit(view, side, phase.kind) if side and phase else []


def points(view: Position, side: str) -> float:
    """The cost of a side's force."""
    return total_cost(view.field.card(k) for k, unit in view.units.items() if unit.side == side)


def known_kinds(view: View) -> dict[str, str]:
    """Each card that the viewer knows a side to have, and that side."""
    seen, sides = {unit.card for unit in view.units.values()}, view.scenario.sides
    kinds = view.scenario.kinds.items()
    return {k: s for k, s in kinds if k in seen or sides[s].hides == "no" or view.may_know(s)}


def strength(view: View, side: str) -> str:
    """The cost of a side's force, as far as the viewer knows it."""
    is_secret = view.scenario.sides[side].hides != "no" and not view.may_know(side)
    return f"{points(view, side)}{' that have been seen' * is_secret}"


def due(view: Position) -> list[str]:
    """What the players must do now."""
    return [text for _, part, state in view.each_part() if (text := part.due(state, view.setting))]


def coming(view: Position) -> list[str]:
    """What the next turn will bring."""
    parts = view.each_part()
    return [text for _, part, state in parts if (text := part.coming(state, view.setting))]


def shown_parts(view: Position) -> Iterator[tuple[str, Part[Any], Any]]:
    """Those that have a place on the referee's panel now."""
    for name, part, state in view.each_part():
        if part.is_shown(state, view.setting):
            yield name, part, state


def figures(view: Position) -> list[Figure]:
    return [
        figure
        for _, part, state in shown_parts(view)
        for figure in part.figures(state, view.setting)
    ]


def fog(view: Position) -> int:
    """The level of the weather that shortens spotting; 0 if there is none."""
    spotting = view.scenario.part(Spotting)
    return spotting.level(view.setting) if spotting else 0


def wanted_click(view: Position, hex_: Hex) -> tuple[str, str] | None:
    """The part that is waiting for a click on the map, and its action for a hex."""
    clicks = ((name, part.click(state)) for name, part, state in shown_parts(view))
    return next(((k, f"{act} {view.board.grid_name(hex_)}") for k, act in clicks if act), None)


def wanted_side(view: Position) -> str | None:
    """Whose the laptop should be: a side that must pick on the map, or else the acting one."""
    pickers = (part.clicked_by(state) for _, part, state in view.each_part())
    return next(filter(None, pickers), view.acting_side)


def may_look_as(view: View) -> list[str | None]:
    """The views that would give away nothing more than this one."""
    sides = view.scenario.sides
    if not view.scenario.has_secrets:
        return [None, *sides]
    sees_all = view.side == REFEREE or view.mode == "over"
    return [None, *(side for side in (*sides, REFEREE) if sees_all or side == view.side)]


def shown_rulings(view: View) -> dict[str, Ruling]:
    """The rulings that the viewer may read."""
    rulings = view.scenario.all_rulings.items()
    return {name: r.as_played(name) for name, r in rulings if view.may_know(r.secret_of)}


def briefed_parts(view: View) -> dict[str, Part[Any]]:
    """The parts whose rules the viewer may read. Sides briefed apart know only their own."""
    scenario = view.scenario
    is_shared = all(side.hides != "arrivals" for side in scenario.sides.values())
    return {k: part for k, part in scenario.parts.items() if is_shared or k in view.parts}


def changed_rulings(view: Position) -> dict[str, str]:
    rulings = view.scenario.all_rulings
    return {name: now for name, now in view.rulings.items() if now != rulings[name].default}


def edge_faces(view: Position) -> list[int]:
    """The edge dice from east to west."""
    if not view.smoke:
        return []
    _, smoke, state = view.smoke
    return [smoke.face_for(state.edge[file]) for file in sorted(state.edge, reverse=True)]


def flags(view: Position) -> dict[Hex, list[str]]:
    """Where the flags go: each smoky hex on the edge, east to west, and its sides to mark."""
    board, cloud = view.board, view.ground.cloud
    found: dict[Hex, list[str]] = {}
    for inside, outside in border(cloud.hexes, board.terrain) if cloud else []:
        found.setdefault(inside, []).append(board.grid.way(inside.compass_to(outside)))
    return {
        hex_: found[hex_] for hex_ in sorted(found, key=lambda h: (-board.file(h), board.row(h)))
    }


def to_move(view: Position) -> str | None:
    """The side that must decide something now. None if nobody must."""
    if isinstance(view.pending, InitiativeChoice):
        return view.pending.winner
    if isinstance(view.pending, VictimChoice):
        return view.pending.chooser
    if isinstance(view.pending, DefenceChoice):
        mover = view.units[view.pending.mover]
        return next(side for side in view.scenario.sides if side != mover.side)
    return view.acting_side
