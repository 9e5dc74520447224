"""The right-click menu of a stand on an open table."""

from PySide6.QtWidgets import QWidget

from hexaid.game.commands.open_table import Reveal, SetMark
from hexaid.game.words import mark_name
from hexaid.gui.menus.command_menu import CommandMenu
from hexaid.gui.session import Session


class StandMenu(CommandMenu):
    def __init__(self, parent: QWidget, session: Session, unit_id: str) -> None:
        super().__init__(parent, session)
        view = session.view
        unit = view.units[unit_id]
        self.title_line(view.field.name(unit_id))
        if unit.hidden:
            self.offer(self, "Revealed", Reveal(unit_id), False)
        for mark in (*view.scenario.marks, "destroyed"):
            is_so = mark in unit.conditions
            self.offer(self, mark_name(mark), SetMark(unit_id, mark, not is_so), is_so)
