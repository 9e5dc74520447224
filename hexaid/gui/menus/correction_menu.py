"""The right-click menu that corrects a hex or a hexside."""

from PySide6.QtWidgets import QMenu, QWidget

from hexaid.board.board import Board
from hexaid.board.streams import stream_round
from hexaid.game.commands.by_hand import SetMarker
from hexaid.game.commands.corrections import SetSides, SetTerrain
from hexaid.geometry.hexes import Hex, Hexside, nearest_side
from hexaid.gui.menus.command_menu import CommandMenu
from hexaid.gui.session import Session
from hexaid.gui.tools.base import Pointer
from hexaid.model.units import Marker


class CorrectionMenu(CommandMenu):
    def __init__(self, parent: QWidget, session: Session, pointer: Pointer) -> None:
        super().__init__(parent, session)
        board, hex_ = session.view.scenario.board, pointer.hex
        self.side = nearest = nearest_side(board.sides_of(hex_), pointer.point)

        self.title_line(f"{board.label(hex_)} is")
        for terrain in board.table:
            is_so = board.terrain[hex_] == terrain
            self.offer(self, terrain.capitalize(), SetTerrain(hex_, terrain), is_so)
        if board.has_banks and not board.sides["stream"].isdisjoint(board.sides_of(hex_)):
            bank = "south" if hex_ in board.north_bank else "north"
            reroute = SetSides("stream", stream_round(board, hex_))
            self.offer(self, f"On the {bank} bank", reroute, False)
        self.addSeparator()
        self.title_line(f"Its {_way(board, hex_, nearest)} side has")
        self._offer_features(self, nearest)
        others = self.addMenu("Its other sides")
        for side in board.sides_of(hex_):
            if side != nearest:
                self._offer_features(others.addMenu(_way(board, hex_, side).capitalize()), side)

    def _offer_features(self, menu: QMenu, side: Hexside) -> None:
        view = self.session.view
        sides, owner = view.scenario.board.sides, next(iter(view.scenario.sides), None)
        for feature in view.board.features:
            if feature != "bridge" or side in sides["stream"]:
                command = SetSides(feature, sides[feature] ^ {side})
                self.offer(menu, feature.capitalize(), command, side in sides[feature])
        markers = [marker for marker in view.markers if marker.hexside == side]
        if owner and side in sides["stream"] and not (markers or view.board.scale):
            is_bridged = side in sides["bridge"]
            markers = [
                Marker(kind="blown-bridge" if is_bridged else "fascine", hexside=side, side=owner)
            ]
        for marker in markers:
            text, is_there = marker.kind.replace("-", " ").capitalize(), marker in view.markers
            self.offer(menu, f"{text} (this game only)", SetMarker(marker, not is_there), is_there)


def _way(board: Board, hex_: Hex, side: Hexside) -> str:
    return board.grid.way(hex_.compass_to(side.across_from(hex_)))
