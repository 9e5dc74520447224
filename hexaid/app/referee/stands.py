"""An open table's main tool: what the scenario has due, and placing and marking the stands."""

from collections.abc import Callable, Iterator
from functools import partial

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    DiceGroup,
    DiceRow,
    Die,
    Note,
    Palette,
    Swatch,
    Text,
    Verdict,
)
from hexaid.app.cards import unit_heading
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay
from hexaid.app.referee.part_panels import PartPanels
from hexaid.app.session import Session
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import REFEREEING
from hexaid.game import deployment, questions, words
from hexaid.game.commands.open_table import Press, Reveal, SetMark, Shift, against_shifting
from hexaid.game.commands.set_up import Deploy, DeployRest
from hexaid.game.commands.turns import FinishTurn, LeaveOnTable
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex, Point
from hexaid.rules.open_table.measuring import is_in_cover
from hexaid.rules.parts.panels import Arrow, Figure, Patch, inches
from hexaid.rules.parts.spotting import Spotting


class RefereeTool(Tool):
    spec = REFEREEING.tool("referee", "R&eferee", "U", button="Referee", shows_roster=True)

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self._panels, self._figures = PartPanels(session, pinned=False), Memo(_figures)
        self._chosen: str | None = None
        self._chosen_at: object = None
        self._carried: tuple[Point, Hex | None] | None = None

    @property
    def selected(self) -> str | None:
        """It is let go of as the phase ends, so that a stray click cannot move it."""
        is_held = self._chosen_at == (self.view.mode, self.view.time)
        return self._chosen if is_held and self._chosen in self.view.units else None

    # Gestures

    def select(self, unit_id: str | None) -> None:
        self._chosen, self._carried = unit_id, None
        self._chosen_at = self.view.mode, self.view.time

    def select_next(self) -> None:
        waiting = deployment.to_set_up(self.view, self.view.acting_side)
        self.select(next(iter(waiting), None) if self.view.mode == "set-up" else None)

    def click(self, pointer: Pointer) -> None:
        if wanted := questions.wanted_click(self.view, pointer.hex):
            self.session.do(Press(*wanted))
        elif pointer.unit and not self._is_placing:
            self.select(None if pointer.unit == self.selected else pointer.unit)
        elif self.selected:
            self._put(self.selected, pointer.hex)
        elif any(hex_.distance(pointer.hex) <= 1 for hex_, _ in self.view.masks):
            self.session.tell("If this marker is found, hand over (B) for its owner to reveal it.")

    def enter(self, pointer: Pointer | None) -> None:
        here = (k for k, u in self.view.units.items() if pointer and u.hex == pointer.hex)
        super().enter(pointer and pointer._replace(unit=next(here, None)))

    def grab(self, pointer: Pointer) -> bool:
        if pointer.unit:
            self.select(pointer.unit)
        return pointer.unit is not None

    def drag(self, point: Point, pointer: Pointer | None) -> None:
        hex_ = Hex.containing(point)  # Not the pointer's, which goes by the counter under it.
        self._carried = point, hex_ if hex_ in self.view.board else None

    def drop(self) -> None:
        carried, self._carried = self._carried, None
        if self.selected and carried and carried[1]:
            self._put(self.selected, carried[1])

    def shown_blocks(self) -> list[Block]:
        return [*PartPanels(self.session, pinned=True).blocks(), *self.blocks()]

    def roll(self) -> None:
        if owed := self._panels.first_owed():
            self.session.roll(owed)
        else:
            super().roll()

    def die(self, face: int) -> None:
        if owed := self._panels.first_owed():
            if not self.session.ask(owed) and self.session.asking:
                self.session.typed.emit(face)
        else:
            super().die(face)

    def escape(self) -> None:
        self.select(None)

    @property
    def _is_placing(self) -> bool:
        unit = self.view.units.get(self.selected or "")
        return self.view.mode == "set-up" and unit is not None and unit.hex is None

    def _put(self, unit_id: str, hex_: Hex) -> None:
        was_placing = self._is_placing
        if self.session.do((Deploy if self.view.mode == "set-up" else Shift)(unit_id, hex_)):
            self.select_next() if was_placing else self.select(None)

    # What it shows

    def overlay(self) -> Overlay:
        view, unit_id = self.view, self.selected
        figures = list(self._figures.of(view, unit_id))
        if not unit_id:
            return Overlay(figures=figures)
        point, to = self._carried or (None, None)
        if to and (start := view.units[unit_id].hex) and start != to and view.mode != "set-up":
            length = inches(view.board.inches_between(start, to))
            figures.append(Arrow([start.centre, to.centre], length, "pick"))
        return Overlay(figures=figures, rings={unit_id: "pick"}, carried=point and (unit_id, point))

    def blocks(self) -> list[Block]:
        view = self.view
        return [
            *([Verdict(words.result(view), "good")] if view.mode == "over" else ()),
            *self._set_up(),
            *self._latest_roll(),
            *(self._stand(self.selected) if self.selected else ()),
            *self._next_turn(),
            *self._panels.blocks(),
        ]

    def _latest_roll(self) -> Iterator[Block]:
        last = self.session.last
        for entry in [e for e in (last.lines(self.view.side) if last else ()) if e.dice][-1:]:
            dice = DiceGroup(tuple(Die(face, sides=entry.sides) for face in entry.dice))
            yield Verdict(entry.text.removesuffix("."), "pick", DiceRow([dice]))

    def _next_turn(self) -> Iterator[Block]:
        view = self.view
        if view.mode == "play" and view.time.turn < view.last_turn and not self.selected:
            called, coming = view.scenario.clock.called, "; ".join(questions.coming(view))
            go = Button("Go to it", lambda: self.session.do(FinishTurn()))
            yield Note(f"{called} {view.time.turn + 1}:", f"{coming or 'nothing is due'}.", [go])

    def _set_up(self) -> Iterator[Block]:
        view, side_id = self.view, self.view.acting_side
        if view.mode != "set-up":
            return
        if warning := words.stand_in(view):
            yield Text(f"{warning} Edit makes it match your table.", "warning")
        if not side_id:
            return
        side = view.scenario.sides[side_id]
        leave = Buttons([Button("Keep them on the real table only", self._leave)])
        if side.hides != "no" and not view.may_know(side_id):
            hand_over = partial(self.session.handover_wanted.emit, side_id)
            yield Text(f"The {side.name} set up in secret.", "heading")
            yield Buttons([Button(f"Hand over to the {side.name} (B)", hand_over, True)])
            yield leave
            yield Text("Or press N, and hexaid hides them at random.", "quiet")
        elif deployment.to_set_up(view, side_id):
            yield Text("Drag each counter from the left onto the table.", "heading")
            yield Buttons([Button("Set up the rest for me", lambda: self.session.do(DeployRest()))])
            yield leave
        else:
            yield Text("All are placed. Drag any to move it, or press N to go on.", "heading")

    def _stand(self, unit_id: str) -> Iterator[Block]:
        view, unit, card = self.view, self.view.units[unit_id], self.view.field.card(unit_id)
        buttons = [Button("Reveal", lambda: self.session.do(Reveal(unit_id)))] * unit.hidden
        yield unit_heading(view, unit_id)
        if card.notes or buttons:
            yield Note("", card.notes, buttons)
        if view.mode == "set-up":
            yield Text(f"It sets up {deployment.zone_name(view, unit_id)}.", "quiet")
            return
        if reason := next(against_shifting(view, unit_id), None):
            yield Text(words.sentence(reason), "warning")
        elif not unit.destroyed:
            yield Text("Drag it, or click where it goes. Esc lets go.", "quiet")
        marks = [Swatch(k, words.name_of(k)) for k in (*view.scenario.marks, "destroyed")]
        yield Palette(marks, sorted(unit.conditions), partial(self._mark, unit_id), 3)

    def _leave(self) -> None:
        self.session.do(LeaveOnTable())

    def _mark(self, unit_id: str, mark: str) -> None:
        self.session.do(SetMark(unit_id, mark, mark not in self.view.units[unit_id].conditions))


def _figures(view: View, unit_id: str | None) -> list[Figure]:
    """With a chosen stand's zone; or, in play, the distances at which it is spotted."""
    found, spotting = questions.figures(view), view.scenario.part(Spotting)
    if unit_id and view.mode == "set-up":
        return [*found, Patch(frozenset(deployment.zone(view, unit_id)), "", "good")]
    if unit_id and spotting and (hex_ := view.units[unit_id].hex):
        is_covered = is_in_cover(view.board, view.scenario.tape, hex_)
        case = spotting.case_of(unit_id, is_covered, view.setting)
        found += spotting.distances(case, spotting.level(view.setting)).rings(hex_)
    return found
