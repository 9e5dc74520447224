"""What the Help menu holds."""

from functools import cache
from typing import TYPE_CHECKING

from hexaid.gui.help import launcher
from hexaid.gui.menus.actions import Item, Menu, tool_item

if TYPE_CHECKING:
    from hexaid.gui.help.guide import Guide
    from hexaid.gui.window import Window


def help_menu(window: "Window") -> Menu:
    entry = launcher.for_this_system()
    is_listed = cache(entry.path.exists)  # The menus are refreshed at every hover.

    @cache
    def guide() -> "Guide":
        from hexaid.gui.help.guide import Guide

        made = Guide(window)
        made.addActions([window.menu_actions[name] for name in ("larger", "smaller")])
        return made

    def switch() -> None:
        outcome = launcher.switch(entry, not entry.path.exists())
        is_listed.cache_clear()
        window.session.tell(outcome)

    return Menu(
        "&Help",
        [
            Item("guide", "&Guide", lambda: guide().open_at(_page_for(window)), ["?", "Shift+F1"]),
            tool_item(window, "help", "&Keys and credits", "F1"),
            None,
            Item("launcher", f"&Show hexaid in the {entry.menu}", switch, is_on=is_listed),
        ],
    )


def _page_for(window: "Window") -> str:
    """The one about what the player is doing."""
    session = window.session
    doings = {
        "editing": window.tool.is_editor,
        "practice": window.coach.activity or window.tools.name == "practice",
        "rulings": window.tools.name == "rulings",
        "computer": session.history.computer or window.tools.name == "computer",
        "refereeing": session.view.board.scale,
        "playing": session.view.mode != "aid",
    }
    return next((page for page, is_so in doings.items() if is_so), "guide")
