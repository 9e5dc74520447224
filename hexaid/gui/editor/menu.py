"""The editor's menu."""

from typing import TYPE_CHECKING

from hexaid.gui.menus.actions import Item, Menu, tool_item
from hexaid.gui.tools.base import usual_tool

if TYPE_CHECKING:
    from hexaid.gui.window import Window

_PAGES = {
    "photo": "P&hoto",
    "paint": "&Paint",
    "places": "P&laces",
    "zones": "&Zones",
    "sheets": "&Sheets",
    "forces": "&Forces",
    "numbers": "&Numbers",
}


def editor_menu(window: "Window") -> Menu:
    files = window.scenario_files

    def leave() -> None:
        window.choose(usual_tool(window.session.view))

    def next_problem() -> None:
        if not window.tool.is_editor:
            window.choose("paint")
        window.editor_status.visit_next()

    def has_file() -> bool:
        return window.session.source is not None

    pages = [
        tool_item(window, name, text, f"Ctrl+{number}", text.replace("&", ""))
        for number, (name, text) in enumerate(_PAGES.items(), start=1)
    ]
    return Menu(
        "&Edit",
        [
            Item("edit", "&Edit the scenario", lambda: window.choose("paint"), ["W"], "Edit"),
            *pages,
            Item("problem", "Ne&xt problem", next_problem, ["F8"]),
            Item(
                "done",
                "&Done editing",
                leave,
                ["Ctrl+W"],
                "Done editing",
                is_enabled=lambda: window.tool.is_editor,
            ),
            None,
            Item("save-scenario", "Sa&ve the scenario", files.save),
            Item("copy-scenario", "Save a &copy of it", files.save_copy),
            Item("share", "Sh&are it as one file…", files.share),
            Item("folder", "Sh&ow its files", files.show_folder, is_enabled=has_file),
            Item(
                "reload", "&Read its files again", window.files.reload, ["F5"], is_enabled=has_file
            ),
        ],
    )
