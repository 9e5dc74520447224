"""The right-click menu that corrects a hex or a hexside."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from hexaid.board.sheet import FEATURES
from hexaid.board.streams import stream_round
from hexaid.game.commands.corrections import SetSides, SetTerrain
from hexaid.game.door import Command
from hexaid.geometry.hexes import Hex, Hexside, nearest_side
from hexaid.gui.session import Session
from hexaid.gui.tools.base import Pointer
from hexaid.gui.widgets import plain


class CorrectionMenu(QMenu):
    def __init__(self, parent: QWidget, session: Session, pointer: Pointer) -> None:
        super().__init__(parent)
        self._session, board, hex_ = session, session.view.board, pointer.hex
        self.side = nearest_side(board.sides_of(hex_), pointer.point)
        """The hexside nearest to the click, which the map marks while the menu is open."""

        self._title(f"{board.label(hex_)} is")
        for terrain in board.table:
            command = SetTerrain(hex_, terrain)
            self._offer(self, terrain.capitalize(), command, board.terrain[hex_] == terrain)
        if board.has_banks and not board.sides["stream"].isdisjoint(board.sides_of(hex_)):
            bank = "south" if hex_ in board.north_bank else "north"
            self._offer(
                self, f"On the {bank} bank", SetSides("stream", stream_round(board, hex_)), False
            )
        self.addSeparator()
        self._title(f"Its {_way(hex_, self.side)} side has")
        self._offer_features(self, self.side)
        others = self.addMenu("Its other sides")
        for side in board.sides_of(hex_):
            if side != self.side:
                self._offer_features(others.addMenu(_way(hex_, side).capitalize()), side)

    def _title(self, text: str) -> None:
        self.addAction(plain(text)).setEnabled(False)

    def _offer_features(self, menu: QMenu, side: Hexside) -> None:
        sides = self._session.view.board.sides
        for feature in FEATURES:
            if feature != "bridge" or side in sides["stream"]:
                command = SetSides(feature, sides[feature] ^ {side})
                self._offer(menu, feature.capitalize(), command, side in sides[feature])

    def _offer(self, menu: QMenu, text: str, command: Command, is_so: bool) -> None:
        action = menu.addAction(plain(text))
        action.setCheckable(True)
        action.setChecked(is_so)
        action.triggered.connect(partial(self._do, command))

    def _do(self, command: Command) -> None:
        self._session.do(command)


def _way(hex_: Hex, side: Hexside) -> str:
    return hex_.compass_to(side.b if side.a == hex_ else side.a)
