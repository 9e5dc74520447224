"""What a standard game is made from: its template, and the stand-in maps."""

from hexaid.board.layout import Layout, Placement
from hexaid.bundle import bundled
from hexaid.files.corrections import bundled_sheet
from hexaid.files.folders import bundled_files
from hexaid.files.scenarios import as_shipped
from hexaid.game.scenario import Scenario

STAND_IN = "standard-"


def standard_template() -> Scenario:
    """A standard game with no armies."""
    return as_shipped(bundled("resources") / "standard-game.yaml")


def stand_in_maps() -> list[str]:
    """The names of the sheets that stand in for the standard game's own maps."""
    return [name for name in bundled_files("sheets") if name.startswith(STAND_IN)]


def on_stand_in(name: str, corrected: bool = False) -> Scenario:
    """The template on one of those, perhaps as the user has corrected it."""
    placement = Placement(sheet=bundled_sheet(name, corrected), bundled=name)
    return standard_template().replace(map=Layout(sheets=(placement,)))
