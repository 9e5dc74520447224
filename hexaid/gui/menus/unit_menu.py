"""The right-click menu that marks a unit by hand."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from hexaid.game.commands.by_hand import MarkUnit, PlaceUnit, SetFacing, SetHits, SetMoved, SetMud
from hexaid.geometry.hexes import Compass
from hexaid.gui.menus.command_menu import CommandMenu
from hexaid.gui.session import Session


class UnitMenu(CommandMenu):
    def __init__(self, parent: QWidget, session: Session, unit_id: str) -> None:
        super().__init__(parent, session)
        view = session.view
        unit, is_vehicle = view.units[unit_id], view.field.card(unit_id).is_vehicle
        self.title_line(f"{view.field.name(unit_id)}, by hand")
        self.offer(
            self, "Disrupted", MarkUnit(unit_id, "disrupted", not unit.disrupted), unit.disrupted
        )
        if is_vehicle:
            self.offer(
                self, "Damaged", MarkUnit(unit_id, "damaged", not unit.damaged), unit.damaged
            )
        self.offer(
            self, "Destroyed", MarkUnit(unit_id, "destroyed", not unit.destroyed), unit.destroyed
        )
        if not unit.in_play:
            return
        hits = self.addMenu("Face-down hits")
        for number in range(4 if is_vehicle else 3):
            self.offer(hits, str(number), SetHits(unit_id, number), unit.hits == number)
        if is_vehicle:
            is_mired, has_moved = bool(unit.mud) and not unit.is_stuck, "travel" in unit.this_turn
            self.offer(self, "Mired", SetMud(unit_id, "free" if is_mired else "mired"), is_mired)
            self.offer(
                self, "Stuck", SetMud(unit_id, "free" if unit.is_stuck else "stuck"), unit.is_stuck
            )
            self.offer(self, "Moved this turn", SetMoved(unit_id, not has_moved), has_moved)
            facing = self.addMenu("Facing")
            for way in get_args(Compass):
                text = session.view.board.grid.way(way).capitalize()
                self.offer(facing, text, SetFacing(unit_id, way), unit.facing == way)
        self.addSeparator()
        self.offer(self, "Off the map", PlaceUnit(unit_id, None), False)
