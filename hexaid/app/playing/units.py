"""Units: select one, then click or drag to place it, move it or aim it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hexaid.app.blocks import Block, Button, Buttons, Note, Text
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay
from hexaid.app.playing import phase_panel, unit_panel
from hexaid.app.playing.errands import Errands, bound_units
from hexaid.app.playing.group import Group
from hexaid.app.playing.selection import CounterTool, Selection
from hexaid.app.referee.part_panels import PartPanels
from hexaid.app.session import Session
from hexaid.app.tool import Pointer
from hexaid.app.workspaces import TABLE_AID
from hexaid.game import by_post, deployment, marching, questions
from hexaid.game.command import Command
from hexaid.game.commands.arriving import Arrive
from hexaid.game.commands.by_hand import PlaceUnit
from hexaid.game.commands.firing import Fire
from hexaid.game.commands.moving import Move
from hexaid.game.commands.open_table import Press
from hexaid.game.commands.set_up import Deploy
from hexaid.game.pending import DefenceChoice
from hexaid.game.words import overstacking
from hexaid.geometry.boxes import Box
from hexaid.geometry.hexes import Hex, Point, nearest_side
from hexaid.geometry.lines import trace
from hexaid.rules.hex_game.obstacles import lies_on_hexside
from hexaid.rules.parts.result import Result


class UnitsTool(CounterTool):
    spec = TABLE_AID.tool(
        "units", "&Play", "U", button="Play", on_open_table="referee", shows_roster=True
    )

    draws_boxes = True

    def __init__(self, session: Session, choose: Callable[[str], None], errands: Errands) -> None:
        super().__init__(session, choose)
        self.assault = Memo(phase_panel.assault_prospects)
        self.bound = Memo(lambda view: bound_units(view, session.shown_state.plans)[0])
        self._errands, self._rules = errands, PartPanels(session, pinned=False)
        self._figures = Memo(questions.figures)
        self._drop_on: Pointer | None = None
        self._group: Group | None = None
        self._box: tuple[Point, Point] | None = None

    # Several units at once

    @property
    def group(self) -> Group | None:
        """It lasts until anything is done in the game."""
        return self._group if self._group and self._group.view is self.view else None

    def select(self, unit_id: str | None) -> None:
        super().select(unit_id)
        self._group = None

    def select_all(self) -> None:
        self._gather([k for k in self._own_units() if marching.can_march(self.view, k)])

    def select_formation(self) -> None:
        if unit_id := self.selected or (self.group and next(iter(self.group.units), None)):
            name, members = marching.formation_of(self.view, unit_id)
            self._gather([k for k in members if k in self._own_units(unit_id)], name)
        else:
            self.session.tell("Select one of its units first.")

    def carry_on(self) -> None:
        self.select(None)
        self._errands.carry_on()

    def move_the_rest(self) -> None:
        self.select(None)
        self._errands.leave_to_computer(is_firing=False)

    def fire_the_rest(self) -> None:
        self.select(None)
        self._errands.leave_to_computer(is_firing=True)

    def _own_units(self, like: str | None = None) -> list[str]:
        """Those that may be given a destination. With no phases, they are one unit's friends."""
        view, like = self.view, like or self.selected
        side = view.acting_side or (view.units[like].side if like and view.mode == "aid" else None)
        is_playing = view.mode != "set-up" and not self.by_hand
        return [k for k, u in view.units.items() if is_playing and u.side == side and u.on_ground]

    def _gather(self, units: Sequence[str], name: str = "") -> None:
        self.select(None)
        self._group = Group(self.view, units, name) if units else None
        self.session.tell(None if units else "There are no units there that could move now.")

    def _toggle(self, unit_id: str) -> None:
        members = self.group.units if self.group else [*filter(None, [self.selected])]
        friends = self._own_units(unit_id)
        units = [k for k in friends if (k in members) != (k == unit_id)]
        self._gather(units) if units else self.select(None)

    def _gather_box(self, box: Box) -> None:
        units = self.view.units.items()
        inside = [k for k, unit in units if unit.hex and box.holds(unit.hex.centre)]
        self._gather([k for k in self._own_units(next(iter(inside), None)) if k in inside])

    def _send_group(self, group: Group, hex_: Hex) -> None:
        if hex_ == group.goal:
            self._go(group)
        else:
            group.send_to(hex_)

    def _go(self, group: Group) -> None:
        if group.goal:
            self._errands.march(group.units, group.goal)

    # Gestures

    def hover(self, pointer: Pointer | None) -> None:
        if chosen := self.selection:
            chosen.hovered = pointer

    def click(self, pointer: Pointer) -> None:
        chosen, view, group = self.selection, self.view, self.group
        clicked = None if pointer.ignores_counters else pointer.unit
        threats = {shot.attacker: shot for shot in (chosen and chosen.threats) or ()}
        if wanted := questions.wanted_click(view, pointer.hex):
            self.session.do(Press(*wanted))
        elif clicked and pointer.shifted and clicked in self._own_units(clicked):
            self._toggle(clicked)
        elif group and not (
            clicked and view.units[clicked].side == view.units[group.units[0]].side
        ):
            self._send_group(group, pointer.hex)
        elif clicked and clicked in threats:
            self.aim(threats[clicked])
        elif chosen and chosen.is_unplaced and (self.by_hand or not chosen.has_left):
            self._put(chosen.unit, pointer)
        elif chosen and clicked and clicked in chosen.shots and not self.by_hand:
            chosen.aim_at(clicked)
        elif clicked and not (chosen and chosen.can_enter_with(clicked)):
            self.select(clicked)
        elif chosen and (self.by_hand or view.mode == "set-up"):
            self._put(chosen.unit, pointer)
        elif chosen and chosen.path and chosen.path[-1] == pointer.hex:
            self.roll_or_ask()
        elif chosen and chosen.is_far_from(pointer.hex):
            self._gather([chosen.unit])
            self.click(pointer._replace(ignores_counters=True))
        elif chosen and (reason := chosen.lead_to(pointer.hex)):
            self.session.tell(reason)

    def enter(self, pointer: Pointer | None) -> None:
        """Each press goes on to the next counter in the cursor's hex."""
        if pointer:
            stack = [k for k, u in self.view.units.items() if u.hex == pointer.hex and u.in_play]
            now = self.selection and (self.selection.target or self.selection.unit)
            later = stack[stack.index(now) + 1 :] if now in stack else []
            self.click(pointer._replace(unit=next(iter(later or stack), None)))

    def grab(self, pointer: Pointer) -> bool:
        if pointer.shifted:
            self._box = pointer.point, pointer.point
        elif pointer.unit and not (self.group and pointer.unit in self.group.units):
            self.select(pointer.unit)
        return pointer.shifted or pointer.unit is not None

    def drag(self, point: Point, pointer: Pointer | None) -> None:
        if self._box:
            self._box = self._box[0], point
        elif group := self.group:
            group.goal, group.routes = pointer.hex if pointer else None, {}
        elif (chosen := self.selection) and not self.view.units[chosen.unit].destroyed:
            chosen.carried_at, self._drop_on = point, pointer
            if pointer and not self._is_placing(chosen):
                chosen.drag_to(pointer.hex)

    def drop(self) -> None:
        chosen, pointer, self._drop_on = self.selection, self._drop_on, None
        box, self._box = self._box, None
        if box:
            self._gather_box(Box.around(box))
        elif group := self.group:
            self._go(group)
        elif chosen:
            self._drop_counter(chosen, pointer)

    def _drop_counter(self, chosen: Selection, pointer: Pointer | None) -> None:
        path, chosen.path, chosen.carried_at = chosen.path, [], None
        start = self.view.units[chosen.unit].hex
        if pointer and self._is_placing(chosen):
            self._put(chosen.unit, pointer)
        elif pointer and start and pointer.hex != start:
            # With no legal way there, the straight one brings the refusal and its reason.
            is_legal = path and path[-1] == pointer.hex
            self.session.do(
                Move(chosen.unit, path if is_legal else self._straight(start, pointer.hex))
            )

    def roll(self) -> None:
        if self.group and self.group.goal:
            self._go(self.group)
        elif command := self._planned():
            self.session.roll(command)
        else:
            super().roll()

    def roll_or_ask(self) -> None:
        if command := self._planned():
            self.session.do(command)

    def ask(self) -> None:
        if command := self._planned():
            self.session.ask(command)
        else:
            self.session.tell("No move or shot is planned, so no die is wanted.")

    def die(self, face: int) -> None:
        self.ask()
        if self.session.asking:
            self.session.typed.emit(face)

    def back(self) -> None:
        if chosen := self.selection:
            chosen.path = chosen.path[:-1]

    def escape(self) -> None:
        chosen = self.selection
        self.select(chosen.unit if chosen and (chosen.path or chosen.target) else None)

    def _planned(self) -> Command | None:
        chosen = self.selection
        if chosen and chosen.target and (shot := chosen.shot):
            return Fire.of(shot)
        if chosen and chosen.path:
            return Move(chosen.unit, chosen.path)
        return None

    def _is_placing(self, chosen: Selection) -> bool:
        return self.by_hand or chosen.is_unplaced or self.view.mode == "set-up"

    def _put(self, unit_id: str, pointer: Pointer) -> None:
        view = self.view
        is_wire = lies_on_hexside(view.field.card(unit_id)) and not pointer.is_cursor
        side = nearest_side(view.board.sides_of(pointer.hex), pointer.point) if is_wire else None
        if not self.by_hand and view.units[unit_id].has_left:
            return
        if not self.by_hand and self.selection and self.selection.is_arriving:
            self.deploy(Arrive(unit_id, pointer.hex))
            return
        if self.by_hand or view.mode != "set-up":
            self.session.do(PlaceUnit(unit_id, pointer.hex, side))
            return
        lifts = deployment.transports_for(view, unit_id, pointer.hex)
        aboard = pointer.unit if pointer.unit in lifts else None
        self.deploy(Deploy(unit_id, pointer.hex, aboard, side))

    def _straight(self, start: Hex, end: Hex) -> list[Hex]:
        steps = trace(start, end).steps[1:]
        return [next(hex_ for hex_ in step if hex_ in self.view.board) for step in steps]

    # What is shown

    def overlay(self) -> Overlay:
        if isinstance(choice := self.view.pending, DefenceChoice):  # The opponent's, by post.
            return Overlay(rings={choice.mover: "pick"})
        marks = unit_panel.overlay(self.view, self.selection, self.by_hand)
        marks = replace(marks, box=self._box, figures=self._figures.of(self.view))
        return self.group.overlay(marks) if self.group else marks

    def pictured(self) -> tuple[Overlay, str]:
        chosen = self.selection
        if not (chosen and (chosen.target or chosen.path)):
            return Overlay(), ""
        name = self.view.field.name
        if chosen.target:
            return self.overlay(), f"{name(chosen.unit)} aims at {name(chosen.target)}."
        return (
            self.overlay(),
            f"{name(chosen.unit)} heads for {self.view.board.label(chosen.path[-1])}.",
        )

    def blocks(self) -> list[Block]:
        warning = overstacking(self.view)
        shown: list[Block] = [Text(warning, "warning")] if warning else []
        if by_post.is_opponents_move(self.session.history) and (
            self.view.pending or not self.selection
        ):
            return list(phase_panel.waiting_blocks(self))
        if group := self.group:
            return [*shown, *group.blocks(partial(self._go, group))]
        if chosen := self.selection:
            return [*shown, *unit_panel.blocks(self, chosen), *phase_panel.by_hand_switch(self)]
        rules = [] if self.view.mode == "over" else self._rules.blocks()
        if rules and self.view.scenario.part(Result):
            link = Button("How to win (V)", partial(self.choose, "score"), is_link=True)
            rules = [*rules, Buttons([link])]
        if any(isinstance(block, Note) and block.is_urgent and block.buttons for block in rules):
            return [*shown, *rules, *phase_panel.blocks(self, [])]
        return [*shown, *phase_panel.blocks(self, rules)]
