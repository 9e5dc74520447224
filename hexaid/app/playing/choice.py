"""A choice that the game is waiting for: defensive fire, who goes first, or who is hit."""

from collections.abc import Iterator
from functools import partial

from hexaid.app.blocks import Block, Button, Buttons, Form, Note, Text, Verdict, log_rows
from hexaid.app.overlay import Overlay
from hexaid.app.playing.advice import suggest_buttons
from hexaid.app.playing.standing_orders import order_field
from hexaid.app.recap.episodes import is_plan_secret, way_so_far
from hexaid.app.recap.recap import recap
from hexaid.app.tool import Pointer, Tool
from hexaid.game import prospects
from hexaid.game.commands.firing import DefensiveFire, HoldFire
from hexaid.game.commands.turns import GoFirst, PickVictim
from hexaid.game.history import reason_for
from hexaid.game.overstacking import victims
from hexaid.game.pending import DefenceChoice, InitiativeChoice, VictimChoice
from hexaid.game.questions import to_move
from hexaid.game.words import fire_words, listed, percent
from hexaid.rules.hex_game.reactions import Opening

_LINES_OF_LOG = 4


class ChoiceTool(Tool):
    def click(self, pointer: Pointer) -> None:
        if own := [o for o in self._openings() if o.shot.attacker == pointer.unit]:
            self._fire(own[0])
        elif pointer.unit and pointer.unit in self._victims():
            self.session.do(PickVictim(pointer.unit))
        else:
            self.session.tell("The game is waiting for the choice in the panel.")

    def roll(self) -> None:
        if openings := self._openings():
            self.session.roll(DefensiveFire(openings[0].shot.attacker, openings[0].hex))
        else:
            super().roll()

    def die(self, face: int) -> None:
        if isinstance(self.view.pending, InitiativeChoice):
            for side in list(self.view.scenario.sides)[face - 1 : face]:
                self.session.do(GoFirst(side))
            return
        if isinstance(self.view.pending, VictimChoice):
            for unit_id in self._victims()[face - 1 : face]:
                self.session.do(PickVictim(unit_id))
            return
        for best in self._openings()[:1]:
            self.session.ask(DefensiveFire(best.shot.attacker, best.hex))
        if self.session.asking:
            self.session.typed.emit(face)

    def escape(self) -> None: ...

    def overlay(self) -> Overlay:
        if not isinstance(choice := self.view.pending, DefenceChoice):
            return Overlay(rings=dict.fromkeys(self._victims(), "bad"))
        rings = {opening.shot.attacker: "bad" for opening in self._openings()}
        path = (choice.origin, self.view.field.hex(choice.mover), *choice.rest)
        if self._is_plan_secret:
            path = tuple(way_so_far(self.session.history, choice))
        is_flying = self.view.units[choice.mover].is_aloft
        return Overlay(path=() if is_flying else path, rings=rings | {choice.mover: "pick"})

    def blocks(self) -> list[Block]:
        choice, last = self.view.pending, self.session.last
        lines = [e for e in (last.lines() if last else ()) if not e.is_heading][-_LINES_OF_LOG:]
        so_far = log_rows(lines)
        why = reason_for(last) if last and not self._is_plan_secret else ""
        if isinstance(choice, InitiativeChoice):
            history = self.session.history
            did = recap(history, "What the computer did") if history.is_solo else ()
            return [*self._initiative(choice), so_far, *did]
        if isinstance(choice, VictimChoice):
            return list(self._victim(choice))
        assert isinstance(choice, DefenceChoice)
        return [*self._defence(choice), so_far, *([Note("Computer:", why)] if why else [])]

    @property
    def _is_plan_secret(self) -> bool:
        return is_plan_secret(self.view, self.session.history.computer)

    def _initiative(self, choice: InitiativeChoice) -> Iterator[Block]:
        sides = self.view.scenario.sides
        is_toss = self.view.mode == "set-up"
        prize, verb = ("toss", "sets up") if is_toss else ("initiative", "goes")
        yield Text(f"The {sides[choice.winner].name} win the {prize}", "heading")
        yield Verdict(f"Who {verb} first?", "pick")
        numbered = enumerate(sides.items(), start=1)
        yield Buttons(
            [
                Button(f"{s.name} ({n})", partial(self.session.do, GoFirst(k)), True)
                for n, (k, s) in numbered
            ]
        )
        yield Buttons(suggest_buttons(self.session))

    def _victim(self, choice: VictimChoice) -> Iterator[Block]:
        view = self.view
        yield Text(f"{view.board.label(choice.hex)} is overstacked", "heading")
        yield Verdict("Who takes the hit?", "pick")
        yield Text(f"The {view.scenario.sides[choice.chooser].name} choose.")
        for number, unit_id in enumerate(self._victims(), start=1):
            pick = partial(self.session.do, PickVictim(unit_id))
            yield Buttons([Button(f"{view.field.name(unit_id)} ({number})", pick)])
        yield Buttons(suggest_buttons(self.session))

    def _victims(self) -> list[str]:
        choice = self.view.pending
        return victims(self.view, choice) if isinstance(choice, VictimChoice) else []

    def _defence(self, choice: DefenceChoice) -> Iterator[Block]:
        field, label = self.view.field, self.view.board.label
        is_flying, here = field.card(choice.mover).is_aircraft, label(field.hex(choice.mover))
        did = f"flies over {here}" if is_flying else f"steps from {label(choice.origin)} to {here}"
        yield Text(f"{field.name(choice.mover)} {did}", "heading")
        yield Verdict("Defensive fire?", "maybe")
        for index, opening in enumerate(self._openings()):
            firer = field.name(opening.shot.attacker)
            chance = percent(prospects.stopping_chance(opening))
            text = f"{firer}, at {label(opening.hex)}: {chance}"
            yield Buttons(
                [Button(text if index else f"{text} (R)", partial(self._fire, opening), not index)]
            )
            if caught := [field.name(attack.target) for attack in opening.shot.attacks[1:]]:
                yield Text(f"Its Blast also rolls at {listed(caught)}.", "quiet")
            if names := fire_words.abilities_in(opening.shot.attacks[0], opening.by):
                yield Text(f"With {listed(names)}.", "quiet")
            if caution := fire_words.by_hand_near(field, opening.shot.attacker, choice.mover):
                yield Text(caution, "warning")
        yield Buttons(
            [
                Button("Hold fire (H)", partial(self.session.do, HoldFire())),
                *suggest_buttons(self.session),
            ]
        )
        aim = "disrupting it" if is_flying else "seeing it and stopping it in that hex"
        yield Text(f"Each chance is of {aim}.", "quiet")
        if side := to_move(self.view):
            yield Text("Standing order, from now on", "quiet")
            yield Form([order_field(self.session, side)])

    def _openings(self) -> list[Opening]:
        return prospects.openings_by_chance(self.view)

    def _fire(self, opening: Opening) -> None:
        self.session.do(DefensiveFire(opening.shot.attacker, opening.hex))
