"""The menus of the window's own affairs: how it looks, and help."""

from functools import cache, partial

from hexaid.app.application import Application
from hexaid.app.menus import Item, Menu
from hexaid.app.screen import manual_page
from hexaid.app.settings import SCHEMES, TEXT_STEPS
from hexaid.gui.help import launcher
from hexaid.gui.map_view import MapView
from hexaid.gui.screens import TableScreens


def view_menu(app: Application, map_: MapView, screens: TableScreens) -> Menu:
    session, viewers, drawer = app.session, app.viewers, app.drawer

    def turn(by: int) -> None:
        session.prefer(quarter_turns=(map_.where.quarter_turns + by) % 4, has_chosen_seat=True)

    def turn_to_fit() -> None:
        session.prefer(quarter_turns=0, has_chosen_seat=False)

    def resize_text(by: int) -> None:
        if (step := session.settings.text_step + by) in TEXT_STEPS:
            session.prefer(text_step=step)

    def switch(name: str, text: str, *keys: str, short: str = "") -> Item:
        def is_on() -> bool:
            return bool(getattr(session.settings, name))

        return Item(name, text, lambda: session.prefer(**{name: not is_on()}), keys, short, is_on)

    def has_secrets() -> bool:
        return session.view.scenario.has_secrets

    return Menu(
        "&View",
        [
            *screens.items(),
            Menu("&Whose view", [], viewers.listing),
            Item(
                "hand-over", "&Hand over the laptop", viewers.pass_on, ["B"], is_enabled=has_secrets
            ),
            None,
            Item("fit", "&Fit the map", map_.fit, ["F"]),
            Item("zoom-in", "Zoom &in", partial(map_.zoom, 1.3), ["+", "="]),
            Item("zoom-out", "Zoom &out", partial(map_.zoom, 1 / 1.3), ["-"]),
            Item("turn-left", "Turn the map &left", partial(turn, -1), ["["]),
            Item("turn-right", "Turn the map &right", partial(turn, 1), ["]"]),
            Item("turn-to-fit", "T&urn it whichever way fits", turn_to_fit),
            None,
            Item(
                "show-forces",
                "Forc&es",
                drawer.toggle_forces,
                ["Shift+F"],
                "Forces",
                lambda: drawer.shows_forces,
            ),
            switch("show_log", "Lo&g", "F2", short="Log"),
            switch("show_answer", "&Answer panel", "F3"),
            None,
            Item("larger", "Larger &text", partial(resize_text, 1), ["Ctrl++", "Ctrl+="]),
            Item("smaller", "&Smaller text", partial(resize_text, -1), ["Ctrl+-"]),
            Menu("&Colours", [session.preference(s, s.capitalize(), "scheme", s) for s in SCHEMES]),
            switch("motion", "&Motion"),
            switch("trails", "Trails a&nd shots"),
        ],
    )


def help_menu(app: Application) -> Menu:
    entry = launcher.for_this_system()
    is_listed = cache(entry.path.exists)  # The menus are refreshed at every hover.

    def open_manual() -> None:
        app.window.open_manual(manual_page(app))

    def switch() -> None:
        outcome = launcher.switch(entry, not entry.path.exists())
        is_listed.cache_clear()
        app.session.tell(outcome)

    return Menu(
        "&Help",
        [
            Item("manual", "&Manual", open_manual, ["?", "Shift+F1"]),
            *app.tools.items("help"),
            None,
            Item("launcher", f"&Show hexaid in the {entry.menu}", switch, is_on=is_listed),
        ],
    )
