"""The workspaces, and how a tool is declared in one."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from hexaid.app.menus import TableName

MenuSection = Literal[
    "tools",
    "game",
    "replay",
    "rulings",
    "map",
    "edit",
    "computer",
    "practice",
    "odds",
    "help",
    "orders",
]


@dataclass(frozen=True)
class Workspace:
    """One of the things that hexaid is used for. Its tools have these traits, unless they say."""

    workspace: str
    menu: MenuSection | None
    """Where in the menus its tools are listed."""
    table: TableName | None = None
    """The only kind of table that offers them."""
    shows_roster: bool = False
    """The roster opens beside one while there are counters to place."""
    offers_matching: bool = True
    """The notice of stand-in terrain has its link to mending that."""
    needs_playable: bool = True
    """They are closed while an edit has left the scenario unfinished."""
    holds_computer: bool = False
    """The computer waits while one is open."""
    in_practice: Literal["allowed", "refused", "leaves"] = "allowed"
    """What comes of choosing one during a lesson, a drill or the sandbox."""
    manual_page: str | None = None
    """Where the manual opens, if not at the page for the game as it stands."""

    def tool(self, name: str, text: str, key: str, **traits: Any) -> "ToolSpec":
        """Declare a tool of this workspace."""
        return replace(ToolSpec(**vars(self), name=name, text=text, key=key), **traits)


@dataclass(frozen=True, kw_only=True)
class ToolSpec(Workspace):
    """All that the menus, the buttons and the other tools know of a tool."""

    name: str
    text: str
    key: str
    button: str = ""
    """The text of its button on the rail, if it has one. Its icon has the tool's name."""
    needs: Literal["smoke", "edge"] | None = None
    """It has no button in a scenario without smoke, or without a rolled edge to it."""
    button_on: TableName | None = None
    """The only kind of table on which it has that button."""
    short: str = ""
    """Its text on a button elsewhere."""
    on_open_table: str | None = None
    """The tool that takes its place there."""

    @property
    def is_editor(self) -> bool:
        return self.workspace == EDITOR.workspace


TABLE_AID = Workspace("table aid", "tools", table="hexes")
GAME = Workspace("game", "game")
REFEREEING = Workspace("referee", "tools", table="open")
REPLAY = Workspace("replay", "replay", needs_playable=False)
PRACTICE = Workspace("practice", "practice", needs_playable=False)
PAGES = Workspace("pages", None, needs_playable=False)
EDITOR = Workspace(
    "editor",
    "edit",
    offers_matching=False,
    needs_playable=False,
    holds_computer=True,
    in_practice="refused",
    manual_page="maps",
)
