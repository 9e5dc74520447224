"""The list of keys, and the credits."""

from hexaid import __version__
from hexaid.app.blocks import Block, Button, Buttons, Row, Rows, Text
from hexaid.app.menus import as_printed
from hexaid.app.tool import Tool
from hexaid.app.workspaces import PAGES

_KEYS = {
    "At the table": (
        ("S M D E U", "Sight, Move, Dice, Edge and Play"),
        ("1 to 6", "a real die, wherever one is wanted"),
        ("R", "let hexaid roll it"),
        ("Backspace", "take back the last die or step"),
        ("N", "next turn or phase"),
        ("Esc", "let go of the target, path or question"),
        ("K", "pick the kind of unit in Move"),
        ("A", "do it anyway, after a refusal"),
        ("Ctrl+Z", "undo; with Shift, redo"),
    ),
    "With no mouse": (
        ("Arrows", "move the cursor; Enter clicks"),
        ("/ or Ctrl+F", "type a hex's label; Enter clicks it"),
        ("Tab", "go to the buttons and lists; Enter presses, and Esc comes back"),
        ("C", "as a right-click: correct a hex, or mark a unit"),
    ),
    "The whole game": (
        ("G", "set it up"),
        ("J, H", "the next unit to act; hold fire"),
        ("Shift+click", "select several units; or Shift+drag a box"),
        ("Shift+G", "select a formation"),
        ("Ctrl+A", "select all that can move"),
        ("Q", "carry on to the destinations"),
        ("Shift+M", "move the rest for me"),
        ("Shift+R", "fire the rest for me"),
        ("Shift+D", "standing orders for defensive fire"),
        ("Ctrl+T", "play by post"),
        ("V, P", "the score; the replay, stepped with , and ."),
        ("F7 or Shift+C", "play the computer"),
        ("I", "suggest a move"),
        ("Z, Y", "pause the computer; one step"),
        ("End or Shift+Z", "skip to your turn"),
        ("Shift+V", "how were the dice?"),
        ("Shift+W", "review a finished game"),
    ),
    "On an open table": (
        ("U, S", "Referee and Ruler"),
        ("B", "hand over the laptop"),
        ("Shift+N", "a whole turn"),
    ),
    "Elsewhere": (
        ("?", "the manual, at the page for what you are doing"),
        ("L, O", "the rulings; the odds"),
        ("T, W", "Match my table; the editor"),
        ("F4 or Shift+P", "practice"),
        ("F6 or Shift+B", "computer playtests"),
        ("Ctrl+G, Ctrl+L", "a standard game; the card library"),
        ("Home or Shift+S", "the start page"),
        ("Ctrl+C, Ctrl+E", "copy the picture; post it"),
        ("Ctrl+V", "open a posted position"),
        ("Ctrl+S, Ctrl+O", "save the game, open one"),
    ),
    "The view": (
        ("+, -, F", "zoom, or use the wheel; fit the map"),
        ("[ or Ctrl+Left", "turn the map to your seat"),
        ("] or Ctrl+Right", "turn it the other way"),
        ("F11 or Shift+T", "the table view, to be read from afar"),
        ("Shift+O", "a second screen, for the opponent"),
        ("Shift+F", "show both sides' forces"),
        ("F2 or Shift+L", "show the log"),
        ("F3 or Shift+A", "fold the answer"),
    ),
}


class KeysPage(Tool):
    spec = PAGES.tool("help", "&Keys and credits", "F1", menu="help")

    def blocks(self) -> list[Block]:
        scenario, found = self.view.scenario, list[Block]()
        credits_ = (scenario.credit, scenario.rules.credit, scenario.deck and scenario.deck.credit)
        for heading, keys in _KEYS.items():
            found += [
                Text(heading, "heading"),
                Rows([Row(as_printed(k), does) for k, does in keys]),
            ]
        return [
            Buttons([Button("Back (Esc)", self.escape)]),
            *found,
            Text(f"About {scenario.title}", "heading"),
            *(Text(credit) for credit in credits_ if credit),
            Text(f"hexaid {__version__} is a fan's tool, with no tie to any publisher.", "quiet"),
        ]
