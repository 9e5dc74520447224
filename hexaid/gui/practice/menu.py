"""The practice menu."""

from functools import partial
from typing import TYPE_CHECKING

from hexaid.gui.menus.actions import Item, Menu, tool_item
from hexaid.gui.practice.activities import Lesson, Sandbox
from hexaid.gui.practice.drilling import Drills
from hexaid.gui.widgets import plain
from hexaid.practice.drills import TOPICS

if TYPE_CHECKING:
    from hexaid.gui.window import Window


def practice_menu(window: "Window") -> Menu:
    coach = window.coach

    def is_practising() -> bool:
        return coach.activity is not None

    topics = [
        Item(f"drill-{name}", plain(topic.title), partial(coach.begin, partial(Drills, topic=name)))
        for name, topic in TOPICS.items()
    ]
    return Menu(
        "P&ractice",
        [
            tool_item(window, "practice", "&Practice and progress", "F4", "Practice"),
            Item("lesson", "The &lesson", partial(coach.begin, Lesson)),
            Item("drills", "&Mixed drills", partial(coach.begin, Drills)),
            Menu("&Drills in", topics),
            Item("sandbox", "&Sandbox", partial(coach.begin, Sandbox)),
            None,
            Item("again", "Set it up &again", coach.again, ["X"], is_enabled=is_practising),
            Item("leave", "&Back to my game", coach.leave, is_enabled=is_practising),
            None,
            tool_item(window, "odds", "The &odds", "O", "Odds"),
            Item("playtests", "Computer play&tests", coach.lab.enter, ["F6"]),
        ],
    )
