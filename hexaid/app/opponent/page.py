"""Play the computer: a new game against it, or a side handed over in this one."""

from collections.abc import Callable, Iterator
from functools import partial

from hexaid.ai import solo
from hexaid.app.blocks import Block, Button, Buttons, Text, Toggle
from hexaid.app.desktop import Callback
from hexaid.app.opponent.seat import Opponent
from hexaid.app.opponent.watching import level_block, pace_block
from hexaid.app.playing.game_pages import option_blocks
from hexaid.app.tool import Tool
from hexaid.app.workspaces import PAGES
from hexaid.files.sources import DEFAULT_SCENARIO

_LEVELS = {
    "novice": "It plays sensibly, with a beginner's oversights.",
    "computer": "It weighs each unit's fire and danger in turn.",
    "expert": "It plans for all its units together, and expects your replies.",
}


class ComputerPage(Tool):
    spec = PAGES.tool(
        "computer",
        "&Play the computer, or hand over a side",
        "F7",
        menu="computer",
        in_practice="leaves",
        holds_computer=True,
        offers_matching=False,
        manual_page="alone#play-the-computer",
    )

    def __init__(self, opponent: Opponent, open_source: Callable[[str, Callback], None]) -> None:
        super().__init__(opponent.session, opponent.choose)
        self._opponent, self._open_source = opponent, open_source
        self._options: list[str] = []

    def start(self) -> None:
        self._options = list(self.view.options)

    def blocks(self) -> list[Block]:
        heading, back = Text("Play the computer", "heading"), Button("Back (Esc)", self.escape)
        if reason := solo.why_not_played(self.view.scenario):
            other = Button("Open Operation Tractable", self._open_playable, True)
            return [heading, Text(reason, "warning"), Buttons([other, back])]
        under_way = list(self._this_game())
        return [
            *under_way,
            heading,
            level_block(self.session),
            Text(_LEVELS[self.session.settings.level], "quiet"),
            *self._new_game(),
            Text("Its pace", "quiet"),
            pace_block(self.session),
            *option_blocks(self.view.scenario, self._options, self._take_options),
            Buttons([] if under_way else [back]),
        ]

    def _new_game(self) -> Iterator[Block]:
        sides = self.view.scenario.sides
        yield Text("A new game. This one is kept, under Game ▸ Recent games.", "quiet")
        yield Buttons(
            [
                Button(f"Play the {side.name} ({number})", partial(self.die, number), True)
                for number, side in enumerate(sides.values(), start=1)
            ]
        )
        last = len(sides) + 1
        yield Buttons([Button(f"Watch it play both sides ({last})", partial(self.die, last))])

    def die(self, face: int) -> None:
        """A side's number starts a game as that side; the next number, as neither."""
        sides = list(self.view.scenario.sides)
        if face <= len(sides) + 1 and not solo.why_not_played(self.view.scenario):
            others = [side for side in sides if side not in sides[face - 1 : face]]
            self._opponent.begin(others, self._options)

    def _this_game(self) -> Iterator[Block]:
        if self.view.mode in ("set-up", "play") and not self.session.game.by_post:
            yield Text("In this game", "heading")
            for key, side in self.view.scenario.sides.items():
                is_its, hand = key in self.session.game.computer, partial(self._hand, key)
                yield Toggle(f"The computer plays the {side.name}", is_its, hand)
            yield Buttons([Button("Back to the game (Esc)", self.escape)])

    def _hand(self, side: str, is_its: bool) -> None:
        seats = self.session.game.computer
        self.session.seat_computer(seats | {side} if is_its else seats - {side})

    def _take_options(self, options: list[str]) -> None:
        self._options = options
        self.refresh()

    def _open_playable(self) -> None:
        self._open_source(DEFAULT_SCENARIO, partial(self.choose, "computer"))
