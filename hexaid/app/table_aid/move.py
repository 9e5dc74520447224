"""Movement: pick a kind of unit and a hex, then a path; roll it, or enter real dice."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Chooser,
    Legend,
    Row,
    Rows,
    Text,
    Toggle,
    Verdict,
    log_rows,
)
from hexaid.app.doubts import with_working
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay, Tone, reach_overlay
from hexaid.app.session import Session
from hexaid.app.table_aid.edge import edge_reminder
from hexaid.app.table_aid.mud_panel import fascine_switches, mud_blocks
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import TABLE_AID
from hexaid.errors import InputError
from hexaid.game import questions, words
from hexaid.game.commands.miniatures import RollBackOut, RollMove, RollToTurn
from hexaid.game.pending import FacingChoice
from hexaid.game.questions import known_kinds
from hexaid.game.words import move_words
from hexaid.geometry.hexes import Hex, Hexside
from hexaid.model.units import MudMarker
from hexaid.rules.hex_game.movement import Journey, Route, plan_route
from hexaid.rules.hex_game.reach import Reach, reach
from hexaid.rules.hex_game.steps import Mover


class MoveTool(Tool):
    spec = TABLE_AID.tool("move", "&Move", "M", button="Move")

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self.kind = next(iter(known_kinds(self.view)), "")
        self.damaged = self.surveyed = self.relocating = self.winched = False
        self._path: list[Hex] = []
        self._turn = self.view.time.turn
        self._hovered: Hex | None = None
        self._rolled: RollMove | None = None
        self._reached = Memo(lambda view, mover, start: reach(view.ground, mover, start))

    @property
    def path(self) -> list[Hex]:
        """The starting hex, and then the steps that have been clicked. It goes with its turn."""
        if self._turn != self.view.time.turn:
            self.path = []
        return self._path

    @path.setter
    def path(self, hexes: list[Hex]) -> None:
        self._path, self._turn = hexes, self.view.time.turn

    # Gestures

    def hover(self, pointer: Pointer | None) -> None:
        self._hovered = pointer.hex if pointer else None

    def click(self, pointer: Pointer) -> None:
        hex_, self._hovered = pointer.hex, None
        if not self.kind:
            return
        if not self.path or self._journey():
            self._start_in(hex_)
        elif hex_ in self.path:
            self._plan(self.path[: self.path.index(hex_) + 1])
        elif hex_.distance(self.path[-1]) == 1:
            self._plan([*self.path, hex_])
        elif there := self._reach().get(hex_):
            self._plan(list(there.route.hexes))
        else:
            self._start_in(hex_)

    def _start_in(self, hex_: Hex) -> None:
        """Begin a path. If a miniature is in the mud there, it is the one that is meant."""
        self.kind = next((m.card for m in self.view.mud_markers if m.hex == hex_), self.kind)
        self.path, self.winched = [hex_], False
        self._plan([hex_])

    def back(self) -> None:
        if self._journey():
            self.session.tell("This move has been rolled. Undo takes it back.")
        else:
            self._plan(self.path[:-1])

    def escape(self) -> None:
        self._plan(self.path[:1] if len(self.path) > 1 and not self._journey() else [])

    def roll(self) -> None:
        if self._journey() and self.view.pending:
            self.session.roll(RollToTurn())
        elif backing_out := self._backing_out():
            self.session.roll(backing_out)
        elif command := self._command():
            self.session.roll(command)

    def die(self, face: int) -> None:
        self._enter([face])

    def _enter(self, faces: list[int]) -> None:
        if self._journey() and self.view.pending:
            self.session.ask(RollToTurn(), faces)
        elif backing_out := self._backing_out():
            self.session.ask(backing_out, faces)
        elif command := self._command():
            self.session.ask(command, faces)

    def _backing_out(self) -> RollBackOut | None:
        """The roll that is meant in the mud, until a path has been laid."""
        is_meant = len(self.path) == 1 and not self._is_held_fast
        return RollBackOut(self._marker, self.surveyed) if is_meant and self._marker else None

    def _push_on(self, marker: MudMarker) -> None:
        self._plan([marker.hex, marker.across])
        if command := self._command():
            self.session.do(command)

    def _command(self) -> RollMove | None:
        route = self._route()
        if self._journey():
            self.session.tell("This move needs no more dice. Click where the next unit starts.")
        elif self._is_held_fast:
            self.session.tell("It is stuck, and has no try with a winch.")
        elif not route:
            self.session.tell("Click a starting hex and a path first.")
        elif not _has_rolls(route):
            self.session.tell("This path has no roll to make.")
        else:
            self.path, self._rolled = (
                list(route.hexes),
                RollMove(route.mover, route.hexes, card=self.kind),
            )
            return self._rolled
        return None

    def _plan(self, path: list[Hex]) -> None:
        try:
            if path:
                plan_route(self.view.ground, self._mover(), path)
        except InputError as error:
            self.session.tell(words.sentence(str(error)))
        else:
            self.path, self._rolled = path, None
            self.session.tell(None)

    def _set(self, **changes: object) -> None:
        vars(self).update(changes, _rolled=None)
        self.refresh()

    # Questions

    @property
    def _marker(self) -> MudMarker | None:
        """That of the miniature that is to move, if it is in the mud."""
        start = self.kind, next(iter(self.path), None)
        return next((m for m in self.view.mud_markers if (m.card, m.hex) == start), None)

    @property
    def _is_held_fast(self) -> bool:
        marker = self._marker
        has_winch = self.winched and marker and marker.winched_on != self.view.time.turn
        return bool(marker and marker.stuck and not has_winch)

    def _mover(self) -> Mover:
        mover = questions.kind_mover(self.view, self.kind, self.damaged, self.relocating)
        last = self.session.last and self.session.last.command
        left = last.marker if isinstance(last, RollBackOut) and not self._marker else None
        return replace(
            mover,
            speed=0 if self._is_held_fast else mover.speed,
            surveyed=frozenset(self.view.board.terrain) if self.surveyed else mover.surveyed,
            mired_towards=self._marker.across if self._marker else None,
            barred=Hexside.between(left.hex, left.across)
            if left and self.path[:1] == [left.hex]
            else None,
        )

    def _reach(self) -> dict[Hex, Reach]:
        return self._reached.of(self.view, self._mover(), self.path[0])

    def _route(self) -> Route | None:
        """The clicked path; or else the best one to the hex under the mouse."""
        if len(self.path) > 1:
            try:
                return plan_route(self.view.ground, self._mover(), self.path)
            except InputError:  # The map or the unit has changed under the path.
                del self.path[1:]
        there = self._reach().get(self._hovered) if self.path and self._hovered else None
        return there.route if there else None

    def _journey(self) -> Journey | None:
        """How the path went, for as long as rolling it is the latest thing done."""
        recent = [
            d for d in self.session.history.done[-2:] if not isinstance(d.command, RollToTurn)
        ]
        result = recent[-1].result if recent and recent[-1].command is self._rolled else None
        return result if isinstance(result, Journey) else None

    # What is shown

    def overlay(self) -> Overlay:
        if not self.path:
            return Overlay()
        if journey := self._journey():
            made = self.path[: 1 + sum(not attempt.stopped_by for attempt in journey.attempts)]
            return Overlay(origin=made[0], target=made[-1], path=made, path_tone=_ending(journey))
        overlay = reach_overlay(self.path[0], self._reach(), self.view.board)
        if route := self._route():
            return replace(overlay, path=route.hexes, target=route.hexes[-1])
        return overlay

    def pictured(self) -> tuple[Overlay, str]:
        if not self.path:
            return super().pictured()
        ground, self._hovered = self.view.ground, None
        caption = f"{self._mover().name} from {ground.board.label(self.path[0])}"
        if journey := self._journey():
            caption += f": {move_words.journey_text(ground, journey)}"
        elif route := self._route():
            caption += f" to {ground.board.label(route.hexes[-1])}. {move_words.headline(route)}"
        return self.overlay(), f"{caption}."

    def blocks(self) -> list[Block]:
        if not self.kind:
            return [Text("Movement", "heading"), Text("This scenario has no unit cards.")]
        shown = list(self._unit_blocks())
        if not self.path:
            hint = Text("The hexes that it can reach then light up. Point at one for the cost.")
            return [*shown, Verdict("Click where it starts", "pick"), hint, *edge_reminder(self)]
        if journey := self._journey():
            return [*shown, *self._journey_blocks(journey)]
        route = self._route()
        if (marker := self._marker) and len(self.path) == 1:
            return [*shown, *self._mud_blocks(marker)]
        return [*shown, *(self._route_blocks(route) if route else self._reach_blocks())]

    def _mud_blocks(self, marker: MudMarker) -> Iterator[Block]:
        if marker.stuck:
            yield Toggle("A winch is in its hex", self.winched, lambda on: self._set(winched=on))
        backing_out = self._backing_out()
        push_on = partial(self._push_on, marker) if backing_out else None
        back_out = partial(self.session.do, backing_out) if backing_out else None
        yield from self._last_try()
        yield from mud_blocks(self.session, marker, self._mover(), push_on, back_out)

    def _last_try(self) -> Iterator[Block]:
        if (last := self.session.last) and isinstance(last.command, RollBackOut):
            yield log_rows(last.lines())

    def _unit_blocks(self) -> Iterator[Block]:
        scenario, known, options = self.view.scenario, known_kinds(self.view), []
        for side in scenario.sides.values():
            options.append(("", side.name))
            cards = ((kind, scenario.cards[kind]) for kind in side.units if kind in known)
            options += [(kind, f"{card.name}, speed {card.speed}") for kind, card in cards]
        yield Chooser("Kind of unit", options, self.kind, lambda kind: self._set(kind=kind))
        if speed := scenario.cards[self.kind].amount("assault-speed"):
            text = f"In the assault phase (Relocate {speed})"
            yield Toggle(text, self.relocating, lambda on: self._set(relocating=on))
        if scenario.cards[self.kind].is_vehicle:
            yield Toggle("Damaged", self.damaged, lambda on: self._set(damaged=on))
            if (ford := self.view.ground.ford) and ford.surveying:
                text = f"A surveyor is at its ford (+{ford.surveying})"
                yield Toggle(text, self.surveyed, lambda on: self._set(surveyed=on))

    def _reach_blocks(self) -> Iterator[Block]:
        reached, start = self._reach(), self.view.board.label(self.path[0])
        yield from self._last_try()
        if not reached:
            yield Verdict("Cannot move", "bad")
            yield Text(f"{self._mover().name} reaches nothing from {start} in a movement phase.")
        else:
            yield Verdict(f"{words.counted(len(reached), 'hex', 'hexes')} in reach", "pick")
            yield Text(f"Hover for the best path from {start}, or click out your own, hex by hex.")
            yield Legend(self.overlay().keys)
        yield Buttons([Button("Start somewhere else (Esc)", self.escape)])

    def _route_blocks(self, route: Route) -> Iterator[Block]:
        ground, end = self.view.ground, route.hexes[-1]
        tone: Tone = "good" if route.chance == 1 else "maybe" if route.chance else "bad"
        yield Verdict(move_words.headline(route), tone)
        yield Rows(
            [Row(ground.board.label(s.target), move_words.step_text(s)) for s in route.steps]
        )
        if len(self.path) > 1:
            if _has_rolls(route):
                yield self._dice_buttons("Roll the move (R)")
            if (best := self._reach().get(end)) and best.chance > route.chance:
                text = f"Take the best path there ({words.percent(best.chance)})"
                yield Buttons([Button(text, lambda: self._plan(list(best.route.hexes)))])
            yield from fascine_switches(self.session, route.mover, route.hexes)
            yield Text("Click to add a step; Backspace removes one.", "quiet")
        yield from with_working(
            [Text(move_words.budget(route))], move_words.warnings(ground, route)
        )

    def _journey_blocks(self, journey: Journey) -> Iterator[Block]:
        ground, last = self.view.ground, self.session.last
        yield Verdict(
            words.sentence(move_words.journey_text(ground, journey))[:-1], _ending(journey)
        )
        yield Rows(
            [
                Row(
                    ground.board.label(attempt.step.target),
                    move_words.attempt_working(attempt),
                    tuple(face for _, throw in attempt.rolls for face in throw.faces),
                )
                for attempt in journey.attempts
            ]
        )
        if journey.status == "mired":
            yield Text(f"{move_words.mired_note(ground)} Click its marker then.")
        elif note := move_words.stop_note(ground, self._mover(), journey):
            yield Text(note)
        if isinstance(choice := self.view.pending, FacingChoice):
            yield Text(
                f"In the smoke it must face {self.view.board.grid.way(choice.facing)}, "
                "unless it passes a roll to turn."
            )
            yield self._dice_buttons("Roll to turn (R)")
        elif last and isinstance(last.command, RollToTurn):
            yield log_rows(last.lines(), "Facing")
        yield Text("Click where the next unit starts.", "quiet")
        if route := self._route():
            yield from with_working([], move_words.warnings(ground, route))

    def _dice_buttons(self, text: str) -> Buttons:
        real = self.session.real_dice
        enter = Button("Enter real dice", lambda: self._enter([]), primary=real)
        return Buttons([Button(text, self.roll, primary=not real), enter])


def _has_rolls(route: Route) -> bool:
    return any((s.smoke or s.hazards) and s.pace.cost <= s.allowance for s in route.steps)


def _ending(journey: Journey) -> Tone:
    return "good" if journey.arrived else "bad"
