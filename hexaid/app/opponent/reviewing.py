"""Review: the three decisions that cost a player most, each with a better one on the map."""

from collections.abc import Callable, Iterator
from functools import partial

from hexaid.ai import review, solo
from hexaid.ai.review import Mistake
from hexaid.app.blocks import (
    Block,
    Button,
    Buttons,
    Note,
    Palette,
    Row,
    Rows,
    Swatch,
    Text,
    Verdict,
)
from hexaid.app.counters import counter_face
from hexaid.app.opponent.thinking import Thinker, fault_text
from hexaid.app.overlay import Overlay
from hexaid.app.recap import captions
from hexaid.app.session import Session
from hexaid.app.tool import Tool
from hexaid.app.workspaces import REPLAY
from hexaid.game import words


class ReviewPage(Tool):
    spec = REPLAY.tool(
        "review", "Re&view my game", "Shift+W", table="hexes", manual_page="alone#ask-for-advice"
    )

    def __init__(self, session: Session, choose: Callable[[str], None]) -> None:
        super().__init__(session, choose)
        self._thinker = Thinker(session.desktop)
        self._side, self._at, self._drawn = "", 0, "better"
        self._found: list[Mistake] | str | None = None
        """Or what went wrong; or None, while the expert is at work."""

    @property
    def _sides(self) -> list[str]:
        """Those that people played, and whose units the viewer may see."""
        played = (k for k in self.view.scenario.sides if k not in self.session.history.computer)
        return [side for side in played if not self.view.is_veiled(side)]

    def _why_none(self) -> str | None:
        if self.session.history.state.mode != "over":
            return "A game is reviewed once it is over. Until then, press I for a suggestion."
        if reason := solo.why_not_played(self.view.scenario):
            return reason
        return None if self._sides else "No side that you can see was played by a person."

    def start(self) -> None:
        self._found = None
        if not self._why_none():
            self._ask(self._sides[0])

    def _ask(self, side: str) -> None:
        self._side, self._found = side, None
        history = self.session.history
        self._thinker.ask(
            partial(review.costliest, history.up_to(len(history.done)), side), self._take
        )
        self.session.rewind(len(history.done))
        self.refresh()

    def _take(self, answer: list[Mistake] | Exception) -> None:
        self._found = fault_text(answer) if isinstance(answer, Exception) else answer
        is_waited_for = self.session.is_replay and self.view.mode == "over"
        if is_waited_for and answer and isinstance(answer, list):
            self._show(0)
        self.refresh()

    def _show(self, at: int) -> None:
        assert isinstance(self._found, list)
        self._at, self._drawn = at, "better"
        self.session.rewind(self._found[at].decision.after)

    @property
    def _shown(self) -> Mistake | None:
        """The one that the map has gone back to."""
        found = self._found[self._at :] if isinstance(self._found, list) else []
        is_there = found and self.session.is_replay
        return (
            found[0] if is_there and found[0].decision.after == self.session.shown_actions else None
        )

    def escape(self) -> None:
        self._thinker.drop()
        super().escape()

    def overlay(self) -> Overlay:
        if not (mistake := self._shown):
            return Overlay()
        order = mistake.decision.order if self._drawn == "own" else None
        action = captions.marks(self.view, order or mistake.better.command)
        return Overlay(rings={mistake.decision.unit: "pick"}, action=action)

    def _draw(self, which: str) -> None:
        self._drawn = which
        self.refresh()

    def blocks(self) -> list[Block]:
        sides, back = self.view.scenario.sides, Button("Back to the game (Esc)", self.escape)
        if reason := self._why_none():
            return [Buttons([back]), Text(reason)]
        swatches = [Swatch(side, sides[side].name) for side in self._sides]
        people = (side for side in sides if side not in self.session.history.computer)
        veiled = [side for side in people if side not in self._sides]
        return [
            Buttons([back]),
            *[Palette(swatches, [self._side], self._ask, 2)] * (len(swatches) > 1),
            *self._findings(),
            *(Text(f"To review the {sides[k].name}, take their view.", "quiet") for k in veiled),
        ]

    def _findings(self) -> Iterator[Block]:
        if self._found is None:
            yield Verdict("Going over your game…", "pick")
        elif isinstance(self._found, str):
            yield Text(f"There is no review, because of {self._found}.", "warning")
        elif not self._found:
            yield Verdict("No decision cost you much", "good")
        else:
            yield Text("What cost you most", "heading")
            yield Rows(
                list(map(self._row, self._found)), self._show, self._at if self._shown else None
            )
            yield from self._detail()
            yield Text("The points are the expert's own reckoning, before the dice fell.", "quiet")

    def _detail(self) -> Iterator[Block]:
        if not (mistake := self._shown):
            yield Text("Click one to see it on the map.")
            return
        order, (command, why) = mistake.decision.order, mistake.better
        yield Text("This would have been better:", "quiet")
        yield Verdict(command.describe(self.view) if command.actor else "Stay put", "good")
        yield Text(words.sentence(why))
        yield Note("Your order:", f"{order.describe(self.view)}." if order else "None.")
        if order:
            swatches = [Swatch("better", "Show the better"), Swatch("own", "Show mine")]
            yield Palette(swatches, [self._drawn], self._draw, 2)

    def _row(self, mistake: Mistake) -> Row:
        view = self.session.history.states()[mistake.decision.after].view(self._side)
        unit, cost = mistake.decision.unit, words.counted(round(mistake.cost), "point")
        when = f"Turn {view.time.turn}, {view.field.phase}: about {cost}"
        return Row(view.field.name(unit), when, counter=counter_face(view, unit))
