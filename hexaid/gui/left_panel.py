"""The column on the left: the log, under the roster, the editor's status or the coach."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hexaid.game.state import View
from hexaid.gui.log_panel import LogPanel
from hexaid.gui.roster import Roster, scrolling

_TOOLS_WITH_ROSTER = ("units", "referee", "whole-game", "score")


class LeftPanel(QWidget):
    def __init__(self, roster: Roster, log: LogPanel, *guides: QWidget) -> None:
        super().__init__()
        self._roster, self._roster_pane = roster, scrolling(roster)
        self.setMinimumWidth(170)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._roster_pane, 100)
        for guide in guides:
            column.addWidget(guide, 2)
        column.addWidget(log, 1)

    def display(self, view: View, tool: str, selected: str | None, is_guiding: bool) -> None:
        has_units = view.mode != "aid" or any(unit.hex for unit in view.units.values())
        self._roster_pane.setVisible(not is_guiding and (has_units or tool in _TOOLS_WITH_ROSTER))
        # An open table's forces are long, and its log matters more.
        self._column.setStretchFactor(self._roster_pane, 1 if view.board.scale else 100)
        self._roster.display(view, selected)
