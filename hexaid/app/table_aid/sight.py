"""Sight: one click for the firer, and one for the target."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    DiceGroup,
    DiceRow,
    Die,
    Faces,
    Legend,
    Text,
    Verdict,
    Working,
)
from hexaid.app.doubts import with_working
from hexaid.app.memo import Memo
from hexaid.app.overlay import OVERLAY_RANGE, SIGHT_TONES, Overlay, line_overlay, sight_overlay
from hexaid.app.session import Session
from hexaid.app.table_aid.attack import Duel, duel_blocks
from hexaid.app.table_aid.edge import edge_reminder, give_to_edge
from hexaid.app.tool import Pointer, Tool
from hexaid.app.workspaces import TABLE_AID
from hexaid.board.board import Board
from hexaid.game import words
from hexaid.game.commands.smoke import RemoveDensity, RollDensity
from hexaid.game.engine import Done
from hexaid.game.state import View
from hexaid.game.words import sight_words
from hexaid.geometry.hexes import Hex
from hexaid.rules.hex_game.density import Reading, Term
from hexaid.rules.hex_game.sight import Sight, look
from hexaid.rules.hex_game.survey import Survey, survey


def _survey(view: View, firer: Hex) -> tuple[Survey, Overlay]:
    sights = survey(view.ground, firer, OVERLAY_RANGE)
    return sights, sight_overlay(firer, sights)


class SightTool(Tool):
    spec = TABLE_AID.tool("sight", "&Sight", "S", button="Sight", on_open_table="ruler")

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self.firer: Hex | None = None
        self.target: Hex | None = None
        self._hovered: Hex | None = None
        self._typed: list[tuple[Hex, Done]] = []
        self._surveyed = Memo(_survey)
        self._duel = Duel.first_of(self.view)
        self._shows_duel = False

    # Gestures

    def hover(self, pointer: Pointer | None) -> None:
        self._hovered = pointer.hex if pointer else None

    def click(self, pointer: Pointer) -> None:
        if self.firer and (self.target is None or pointer.shifted):
            self.target = pointer.hex
        else:
            self.firer, self.target = pointer.hex, None
        self._hovered = None

    def die(self, face: int) -> None:
        if not self.firer and give_to_edge(self, face):
            return
        if not (sight := self._line()):
            self.session.tell("Click a firer and a target first; digits then fill the line's dice.")
        elif not (missing := self._missing(sight)):
            self.session.tell("This line is not missing a die. Backspace takes the last one away.")
        else:
            self.target = sight.target
            if done := self.session.do(RollDensity(missing[:1]), [face]):
                self._typed.append((missing[0], done))

    def back(self) -> None:
        sight = self._line()
        terms = sight.smoke.terms if sight and sight.smoke else ()
        down = [h for term in terms for h, d in zip(term.hexes, term.densities, strict=True) if d]
        self._typed = [(hex_, done) for hex_, done in self._typed if hex_ in down]
        if not self._typed:
            if down:
                self.session.do(RemoveDensity(down[-1]))
            return
        hex_, done = self._typed.pop()
        if done is self.session.last:
            self.session.undo()  # A slip of the finger leaves no trace in the log.
        else:
            self.session.do(RemoveDensity(hex_))

    def roll(self) -> None:
        if (sight := self._line()) and self._shows_duel and not self._missing(sight):
            super().roll()
        elif sight:
            self.target = sight.target
            self.session.roll(RollDensity(self._missing(sight)))
        elif self.firer:
            self._roll_all()
        elif not give_to_edge(self):
            super().roll()

    def escape(self) -> None:
        self.firer, self.target = (self.firer if self.target else None), None
        self._hovered = None

    def _roll_all(self) -> None:
        self.session.roll(RollDensity(self._needed()))

    # Questions

    def _survey(self) -> tuple[Survey, Overlay]:
        return self._surveyed.of(self.view, self.firer)

    def _line(self) -> Sight | None:
        target = self.target or (self._hovered if self._hovered != self.firer else None)
        return look(self.view.ground, self.firer, target) if self.firer and target else None

    def _needed(self) -> list[Hex]:
        return self._survey()[0].dice_needed()

    @staticmethod
    def _missing(sight: Sight) -> list[Hex]:
        return sight.smoke.missing if sight.smoke else []

    # What is shown

    def overlay(self) -> Overlay:
        if not self.firer:
            return Overlay()
        if not (sight := self._line()):
            return self._survey()[1]
        is_open = self.target and sight.verdict == "unrolled"
        wanted = self._missing(sight)[0] if is_open else None
        # Once there is a target, the other hexes are no longer the question.
        under = Overlay(origin=self.firer) if self.target else self._survey()[1]
        return replace(line_overlay(under, sight), wanted_die=wanted)

    def pictured(self) -> tuple[Overlay, str]:
        if not self.firer:
            return super().pictured()
        ground, label = self.view.ground, self.view.board.label
        if not self.target:
            return self._survey()[1], f"Sight from {label(self.firer)}."
        sight = look(self.view.ground, self.firer, self.target)
        verdict = f"{sight_words.headline(ground, sight)}. {sight_words.reason(ground, sight)}"
        caption = f"{label(self.firer)} to {label(self.target)}: {verdict}"
        return replace(self.overlay(), wanted_die=None), caption

    def blocks(self) -> list[Block]:
        if sight := self._line():
            return list(self._line_blocks(sight))
        if self.firer:
            return [*self._firer_blocks(self.firer), *edge_reminder(self)]
        return [
            Text("Line of sight", "heading"),
            Verdict("Click the firer", "pick"),
            Text("Every hex then shows whether it can be seen. Click a target for the working."),
            *edge_reminder(self),
        ]

    def _firer_blocks(self, firer: Hex) -> Iterator[Block]:
        sights, overlay = self._survey()
        seen, open_ = len(sights.having("seen")), len(sights.having("unrolled"))
        yield Text(f"From {self.view.board.label(firer)}", "heading")
        yield Verdict("Click a target", "pick")
        summary = f"In sight: {words.counted(seen, 'hex', 'hexes')}."
        yield Text(f"{summary} Waiting on the dice: {open_}." if open_ else summary)
        if needed := self._needed():
            text = f"Roll the {words.counted(len(needed), 'die', 'dice')} that this firer needs (R)"
            yield Buttons([Button(text, self._roll_all, primary=True)])
        yield Legend(overlay.keys)

    def _line_blocks(self, sight: Sight) -> Iterator[Block]:
        ground, label = self.view.ground, self.view.board.label
        yield Text(f"{label(sight.firer)} → {label(sight.target)} · range {sight.range}", "heading")
        # Stand-in terrain may not be there on the table, so the smoke's sum is still wanted.
        has_sum = not sight.obstacles or sight_words.rests_on_stand_in(ground, sight)
        wanted = next(iter(self._missing(sight)), None) if self.target else None
        dice = sum_of_dice(ground.board, sight.smoke, wanted) if has_sum else None
        headline, tone = sight_words.headline(ground, sight), SIGHT_TONES[sight.verdict]
        yield Verdict(headline, tone, None if sight.obstacles else dice)
        reason = Text(sight_words.reason(ground, sight))
        is_told = dice is not None and not sight.obstacles and sight.chance.denominator > 1
        is_told |= bool(dice and dice.limit and not sight.obstacles and not self._missing(sight))
        if not is_told:
            yield reason
        if dice and sight.obstacles:
            yield Text("If that is not on your table, the smoke decides:", "quiet")
            yield dice
        if has_sum and self.target and self._missing(sight):
            yield from self._dice_controls(sight)
        blind_fire = [Text(text) for text in filter(None, [sight_words.blind_fire(ground, sight)])]
        yield from blind_fire if sight.verdict == "smoke" else ()
        working: list[Block] = [
            Text(sight_words.course(ground, sight)),
            *([reason] if is_told else []),
            *(blind_fire if sight.verdict != "smoke" else []),
            *(Text(text, "quiet") for text in sight_words.ruling_notes(self.view, sight)),
        ]
        duel = list(self._duel_blocks(sight)) if self.target else []
        working += [block for more in duel if isinstance(more, Working) for block in more.blocks]
        yield from (block for block in duel if not isinstance(block, Working))
        yield from with_working(working, sight_words.warnings(ground, sight))
        if self.target:
            yield Text("Click the next firer, or Shift+click another target.", "quiet")

    def _duel_blocks(self, sight: Sight) -> Iterator[Block]:
        def switch() -> None:
            self._shows_duel = not self._shows_duel
            self.refresh()

        if self._duel and sight.verdict != "terrain":
            text = "Hide the shot" if self._shows_duel else "Odds of a shot ›"
            yield Buttons([Button(text, switch, is_link=True)])
            yield from duel_blocks(self.session, self._duel, sight) if self._shows_duel else ()

    def _dice_controls(self, sight: Sight) -> Iterator[Block]:
        if self.session.real_dice and not self.view.strict:
            yield Faces(self.die)
        buttons = [Button("Roll this line (R)", self.roll, primary=not self.session.real_dice)]
        if set(self._needed()) - set(self._missing(sight)):
            buttons.append(Button("Roll all the firer needs", self._roll_all))
        yield Buttons(buttons)
        if not self.view.strict:
            yield Text("Or type your dice in order. Backspace corrects.", "quiet")


def sum_of_dice(board: Board, reading: Reading | None, wanted: Hex | None = None) -> DiceRow | None:
    """The density dice of a line, if they have a limit to keep within."""
    if not reading or reading.limit is None:
        return None
    total = "" if reading.total is None else f"= {reading.total}"
    groups = [_group(board, term, wanted) for term in reading.terms]
    return DiceRow(groups, "+", total, f"limit {reading.limit}")


def _group(board: Board, term: Term, wanted: Hex | None) -> DiceGroup:
    pairs = zip(term.hexes, term.densities, strict=True)
    dice = tuple(Die(face, board.label(hex_), hex_ == wanted) for hex_, face in pairs)
    if len(dice) == 1:
        return DiceGroup(dice)
    return DiceGroup(dice, "average" + ("" if term.value is None else f" {term.value}"))
