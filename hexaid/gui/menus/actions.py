"""Every action with its menu entry and its keys, as data."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

if TYPE_CHECKING:
    from hexaid.gui.window import Window


_ROLES = QAction.MenuRole
_SECOND_KEYS = {
    "F1": "Shift+K", "F2": "Shift+L", "F3": "Shift+A", "F4": "Shift+P",
    "F5": "Ctrl+R", "F6": "Shift+B", "F7": "Shift+C", "F8": "Shift+J",
    "Home": "Shift+S", "End": "Shift+Z", "[": "Ctrl+Left", "]": "Ctrl+Right", "/": "Ctrl+F",
}  # fmt: skip
"""For the keys that many laptops put behind Fn, and many countries behind AltGr."""


class Item(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: Sequence[str] = ()
    short: str = ""
    """Its text on a button."""
    is_on: Callable[[], bool] | None = None
    """Makes it an entry with a tick."""
    is_enabled: Callable[[], bool] | None = None
    tables: Literal["any", "hexed", "open"] = "any"
    """Where it is on the menu at all."""


class Menu(NamedTuple):
    title: str
    entries: Sequence["Item | Menu | None"]
    """None is a separator."""
    listing: Callable[[], Sequence[Item]] | None = None
    """Gives the entries afresh each time that the menu opens."""


def tool_item(window: "Window", name: str, text: str, key: str, short: str = "") -> Item:
    choose = partial(window.choose, name)
    return Item(name, text, choose, [key], short, lambda: window.tools.name == name)


def with_second_keys(*keys: str) -> list[QKeySequence]:
    return [QKeySequence(key) for key in (*keys, *filter(None, map(_SECOND_KEYS.get, keys)))]


def as_printed(keys: str) -> str:
    """As they are on this computer's keyboard. A Mac laptop has no Home and no End."""
    if sys.platform != "darwin":
        return keys
    keys = re.sub(r"\b(Home|End)\b( or \S+)?", lambda found: _SECOND_KEYS[found[1]], keys)
    return keys.replace("Ctrl+", "⌘").replace("Backspace", "Delete")


def only(tables: Literal["hexed", "open"], *items: Item) -> list[Item]:
    return [item._replace(tables=tables) for item in items]


class Actions(dict[str, QAction]):
    """The actions of a menu bar, by name."""

    def __init__(self, bar: QMenuBar, menus: Sequence[Menu]) -> None:
        super().__init__()
        self._items: list[Item] = []
        for menu in menus:
            self._fill(bar.addMenu(menu.title), menu)

    def refresh(self, is_open_table: bool) -> None:
        for item in self._items:
            if item.tables != "any":
                self[item.name].setVisible((item.tables == "open") == is_open_table)
            if item.is_on:
                self[item.name].setChecked(item.is_on())
            if item.is_enabled:
                self[item.name].setEnabled(item.is_enabled())

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        if listing := menu.listing:
            widget.aboutToShow.connect(lambda: relist(widget, listing()))
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.title), entry)
            else:
                self._add(widget, entry)

    def _add(self, widget: QMenu, item: Item) -> None:
        action = self[item.name] = widget.addAction(item.text)
        action.setShortcuts(with_second_keys(*item.keys))
        # Left to guess, macOS would move entries to its own menu for the way that they begin.
        action.setMenuRole(_ROLES.QuitRole if item.name == "quit" else _ROLES.NoRole)
        action.setCheckable(item.is_on is not None)
        action.setAutoRepeat(False)  # A key held a moment too long must not fill in two dice.
        action.triggered.connect(lambda: item.run())
        if item.short:
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setIconText(item.short)
            action.setToolTip(f"{item.text.replace('&', '')} ({key})")
        self._items.append(item)


def relist(widget: QMenu, items: Sequence[Item]) -> None:
    widget.clear()
    for item in items:
        action = widget.addAction(item.text)
        action.setMenuRole(_ROLES.NoRole)
        action.triggered.connect(lambda _=False, run=item.run: run())
    if not items:
        widget.addAction("None yet").setEnabled(False)
