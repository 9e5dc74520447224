"""The pages beside the map that offer practice, and that chart the odds."""

from functools import partial

from hexaid.app.blocks import Bar, Bars, Block, Button, Buttons, Form, FormField, Text
from hexaid.app.practice.activities import Lesson, Sandbox
from hexaid.app.practice.coach import Coach
from hexaid.app.practice.drilling import Drills
from hexaid.app.tool import Tool
from hexaid.app.workspaces import PRACTICE
from hexaid.game.odds import MUD_TITLE, mud_note, mud_rows, odds_tables
from hexaid.game.questions import briefed_parts
from hexaid.game.words import odds
from hexaid.practice.drills import TOPICS, Seed


class PracticePage(Tool):
    spec = PRACTICE.tool(
        "practice",
        "&Practice and progress",
        "F4",
        in_practice="leaves",
        holds_computer=True,
        offers_matching=False,
        manual_page="alone",
    )

    def __init__(self, coach: Coach) -> None:
        super().__init__(coach.session, coach.choose)
        self._coach = coach

    def blocks(self) -> list[Block]:
        begin, progress = self._coach.begin, self._coach.progress
        is_new = not progress.has_taken_lesson
        return [
            Text("Practice", "heading"),
            Text("On a small board of its own. Your game is kept as it is.", "quiet"),
            Buttons([Button("The lesson: the smoke and the ford", partial(begin, Lesson), is_new)]),
            Buttons(
                [
                    Button("Mixed drills", partial(begin, Drills), not is_new),
                    Button("Sandbox", partial(begin, Sandbox)),
                    Button("The odds", partial(self.choose, "odds")),
                ]
            ),
            Buttons([Button("Play the computer…", partial(self.choose, "computer"))]),
            Buttons(
                [Button("Computer playtests: is it balanced?", self._coach.window.open_playtests)]
            ),
            Text("Or click a topic. The bars are your last ten answers.", "quiet"),
            Bars(
                list(map(self._bar, TOPICS)),
                lambda index: begin(partial(Drills, topic=list(TOPICS)[index])),
            ),
            Form([FormField("A friend's drill", "", self._from_seed, hint="such as hexside-4711")]),
        ]

    def _bar(self, topic: str) -> Bar:
        recent = self._coach.progress.of(topic).recent
        if not recent:
            return Bar(TOPICS[topic].title, 0, "not tried")
        return Bar(
            TOPICS[topic].title, sum(recent) / len(recent), f"{sum(recent)} of {len(recent)}"
        )

    def _from_seed(self, text: str) -> None:
        with self.session.telling():
            seed = Seed.read(text)
            self._coach.begin(partial(Drills, topic=seed.topic, first=seed))


class OddsPage(Tool):
    spec = PRACTICE.tool(
        "odds", "The &odds", "O", button="Odds", button_on="open", menu="odds", needs_playable=True
    )

    def blocks(self) -> list[Block]:
        found: list[Block] = []
        for table in odds_tables(self.view, briefed_parts(self.view)):
            bars = [Bar(row.text, float(row.chance), odds(row.chance)) for row in table.rows]
            found += [Text(table.title, "heading"), Bars(bars)]
        if rows := mud_rows(self.view.scenario):
            bars = [Bar(text, float(chance), odds(chance)) for text, chance in rows]
            found += [Text(MUD_TITLE, "heading"), Bars(bars), Text(mud_note(self.view.scenario))]
        note = (
            "Exact, as they stand before turn 1." if found else "This scenario has no timed rolls."
        )
        return [*found, Text(note, "quiet"), Buttons([Button("Back (Esc)", self.escape)])]
