"""The Computer menu."""

from functools import partial
from typing import TYPE_CHECKING

from hexaid.gui.menus.actions import Item, Menu, tool_item
from hexaid.gui.opponent.scenes import PACES

if TYPE_CHECKING:
    from hexaid.gui.window import Window


def computer_menu(window: "Window") -> Menu:
    opponent, driver = window.opponent, window.opponent.driver

    def is_due() -> bool:
        return opponent.is_showing

    def pace(name: str) -> Item:
        prefer = partial(window.prefer, pace=name)
        return Item(
            f"pace-{name}", name.capitalize(), prefer, is_on=lambda: window.settings.pace == name
        )

    return Menu(
        "&Computer",
        [
            tool_item(window, "computer", "&Play the computer, or hand over a side", "F7"),
            Item(
                "suggest",
                "&Suggest a move",
                partial(window.gesture, opponent.adviser.suggest),
                ["I"],
            ),
            None,
            Item(
                "pause", "P&ause, or play on", opponent.toggle, ["Z"], "Pause  Z", is_enabled=is_due
            ),
            Item("step", "&One step", driver.step, ["Y"], is_enabled=is_due),
            Item("skip", "S&kip to my turn", driver.skip, ["End"], is_enabled=is_due),
            Menu("Pa&ce", [pace(name) for name in PACES]),
        ],
    )
