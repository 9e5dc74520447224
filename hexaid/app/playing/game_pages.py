"""Pages about the whole game: the forces, the score, and the replay."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Note,
    Row,
    Rows,
    Table,
    Text,
    Toggle,
    Verdict,
    log_rows,
)
from hexaid.app.memo import Memo
from hexaid.app.overlay import Overlay, Tone
from hexaid.app.recap.episodes import for_the_log
from hexaid.app.session import Session
from hexaid.app.settings import PACES
from hexaid.app.tool import Tool
from hexaid.app.tracks import tracks
from hexaid.app.workspaces import GAME, REPLAY
from hexaid.game import questions, words
from hexaid.game.commands.set_up import BeginSetUp, ChooseOptions
from hexaid.game.commands.turns import SetStrict
from hexaid.game.history import reason_for
from hexaid.game.scenario import Scenario
from hexaid.game.sentences import brief
from hexaid.game.state import View
from hexaid.game.story.lines import lines_of
from hexaid.game.story.luck import luck_prose, luck_summary
from hexaid.game.words.prose import Items, ProseTable
from hexaid.rules.parts.countdown import Countdown
from hexaid.rules.parts.exit import Exit
from hexaid.rules.parts.panels import PanelLine
from hexaid.rules.parts.result import Result
from hexaid.rules.parts.tally import Tally

_STEP_MS = 1100


def score_blocks(view: View) -> Iterator[Block]:
    sheet, result = questions.score(view), words.result(view).removesuffix(".")
    tone: Tone = "good" if view.mode == "over" else "pick"
    yield Verdict(result, tone) if result else Text("This scenario has no victory points.")
    for _, part, state in view.each_part():
        if isinstance(part, Exit | Tally | Countdown):
            lines = (x for x in part.lines(state, view.setting) if isinstance(x, PanelLine))
            yield from (Note(x.lead, x.text) for x in lines)
    if not sheet:
        return
    for side, total in sheet.totals.items():
        yield Text(f"{view.scenario.sides[side].name}: {words.points(total)}", "heading")
        yield Rows([Row(*line) for line in words.score_lines(sheet, side)])
    if hold := view.scenario.hold:
        yield from (Text(str(rule), "quiet") for rule in hold.summary(view.setting))
    elif view.mode != "over":
        yield Text("As if the game ended now. Face-down hits do not count yet.", "quiet")


def option_blocks(
    scenario: Scenario, chosen: Sequence[str], take: Callable[[list[str]], object]
) -> Iterator[Block]:
    known = scenario.options

    def switch(name: str, is_on: bool) -> None:
        """An option takes the place of any that changes the same units."""
        kept = [k for k in chosen if k != name and not known[k].clashes_with(known[name])]
        take([*kept, name] if is_on else kept)

    for key, side in scenario.sides.items():
        if names := [name for name, option in known.items() if option.favours == key]:
            yield Text(f"To help the {side.name}", "heading")
        yield from (Toggle(known[k].text, k in chosen, partial(switch, k)) for k in names)


class GamePage(Tool):
    def escape(self) -> None:
        self.choose("units")


class ScorePage(GamePage):
    spec = GAME.tool("score", "&Score", "V", table="hexes", on_open_table="referee")

    def blocks(self) -> list[Block]:
        rules = brief.how_to_win(self.view) if self.view.scenario.part(Result) else []
        return [
            Buttons([Button("Back (Esc)", self.escape)]),
            *score_blocks(self.view),
            *[Text("How to win", "heading")] * bool(rules),
            *map(Text, rules),
        ]


class WholeGamePage(GamePage):
    spec = GAME.tool("whole-game", "&Whole game and balance options", "G", holds_computer=True)

    def blocks(self) -> list[Block]:
        view, sides = self.view, self.view.scenario.sides
        totals = ", ".join(
            f"{side.name} {questions.strength(view, k)}" for k, side in sides.items()
        )
        begin = "Begin the set-up" if view.time.turn == 1 else "Begin a new game"
        go = Button(begin if view.mode == "aid" else "Back to the game", self._go, True)
        strict = "Strict: no real dice, and no overruling"
        return [
            Text("The whole game", "heading"),
            *([Text(f"Points: {totals}.")] if view.table.has_unit_rules else ()),
            Buttons([go, Button("Rulings…", partial(self.choose, "rulings"))]),
            Buttons([Button("Play the computer…", partial(self.choose, "computer"))]),
            Toggle(strict, view.strict, lambda is_on: self.session.do(SetStrict(is_on))),
            *option_blocks(
                view.scenario, view.options, lambda k: self.session.do(ChooseOptions(k))
            ),
        ]

    def _go(self) -> None:
        view = self.view
        if view.mode == "aid" and view.time.turn > 1:
            self.session.restart()
            self.session.do(ChooseOptions(view.options))
            if view.strict:
                self.session.do(SetStrict(True))
        self.choose("units")
        if view.mode == "aid":
            self.session.do(BeginSetUp())


class LuckPage(GamePage):
    spec = GAME.tool(
        "luck", "How were the d&ice?", "Shift+V", table="hexes", manual_page="window#dice"
    )

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self._found = Memo(lambda view: list(self._luck(view)))

    def blocks(self) -> list[Block]:
        back = Buttons([Button("Back (Esc)", self.escape)])
        return [back, Text("How were the dice?", "heading"), *self._found.of(self.view)]

    def _luck(self, view: View) -> Iterator[Block]:
        done = self.session.history.done
        yield Verdict(luck_summary(done, view).removesuffix(".") or "No roll is recorded", "pick")
        for piece in luck_prose(done, view):
            if isinstance(piece, ProseTable):
                yield Table(piece.rows)
            elif isinstance(piece, Items):
                yield from (Text(text) for text in piece.items)
        yield Text("“Usual” is where the count falls in 19 games out of 20.", "quiet")


class ReplayPage(GamePage):
    """Looks back through the history without changing it."""

    spec = REPLAY.tool("replay", "&Replay", "P")

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self._timer = session.desktop.timer(self._play_a_step)
        self._playing_at: int | None = None
        """Where it has played to by itself. Any other change of place stops it."""

    def start(self) -> None:
        self.session.rewind(0)

    def step(self, by: int) -> None:
        self.session.rewind(self._at + by)

    def play_from(self, actions: int) -> None:
        """Step on by itself from there, and go back to the game at the end."""
        self._playing_at = actions
        self.session.rewind(actions)
        self._timer.start(round(_STEP_MS * PACES[self.session.settings.pace]))

    def _pause(self) -> None:
        self._playing_at = None
        self.refresh()

    @property
    def _is_playing(self) -> bool:
        return self.session.is_replay and self._playing_at == self._at

    def _play_a_step(self) -> None:
        if not self._is_playing:
            self._timer.stop()
        elif self._at < len(self.session.history.done):
            self._playing_at = self._at + 1
            self.step(1)
        else:
            notice = self.session.notice
            self.escape()
            self.session.tell(notice.text if notice else None)

    def overlay(self) -> Overlay:
        return Overlay(tracks=tracks(self.view, self.session.history.done[: self._at][-1:]))

    def blocks(self) -> list[Block]:
        done = for_the_log(self.session.history)
        entries = done[self._at - 1].lines(self.view.side) if self._at else []
        why = reason_for(done[self._at - 1]) if self._at else ""
        told = lines_of(done[: self._at][-1:], self.view.side)
        play = (
            Button("Pause", self._pause)
            if self._is_playing
            else Button("Play", lambda: self.play_from(self._at))
        )
        steps = [
            Button("‹ Back (,)", partial(self.step, -1)),
            Button("On (.) ›", partial(self.step, 1), True),
        ]
        turns = [
            Button("« Turn", partial(self._turn, -1)),
            Button("Turn »", partial(self._turn, 1)),
        ]
        return [
            Text(words.status(self.view), "heading"),
            Verdict(f"Replay: {self._at} of {len(done)}", "maybe"),
            Buttons([turns[0], *steps, turns[1]]),
            Buttons([play, Button("Back to the game (Esc)", self.escape)]),
            *(Text(line.text, "headline") for line in told if line.unit),
            log_rows(entries),
            *([Note("Computer:", why)] if why else []),
        ]

    @property
    def _at(self) -> int:
        return self.session.shown_actions

    def _turn(self, by: int) -> None:
        """To the first action of the next turn, or of the one before."""
        done, wanted = self.session.history.done, self.view.time.turn + by
        starts = (n for n, action in enumerate(done, start=1) if action.state.time.turn >= wanted)
        self.session.rewind(next(starts, len(done)) if wanted > 1 else 0)
