"""The ground: which tiles of it are kept, which come next, and what stands in for them."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from hexaid.app.overlay import Overlay
from hexaid.draw.field_art import ground_colour
from hexaid.draw.ground import MOST_DETAILED_HEXES, hexes_on_show, is_drawn_whole, paint_ground
from hexaid.draw.projection import RADIUS, Projection
from hexaid.draw.theme import colour
from hexaid.game import questions
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex
from hexaid.gui.camera import Camera
from hexaid.gui.map_tiles import Tiles
from hexaid.rules.parts.tape import Tape


class Scenery(NamedTuple):
    where: Projection
    view: View
    is_editing: bool
    pixel_ratio: float

    @property
    def looks(self) -> object:
        """It is equal for sceneries that are painted alike, but for their density dice."""
        view, cloud = self.view, self.view.ground.cloud
        weather = cloud and (cloud.stage, cloud.hexes, cloud.undecided), questions.fog(view)
        hazes = [haze for haze in view.ground.hazes if not (haze.hexes and view.board.scale)]
        tape = view.scenario.part(Tape)
        return self.where, weather, hazes, self.is_editing, self.pixel_ratio, tape

    @property
    def density(self) -> Mapping[Hex, int]:
        return self.view.ground.cloud.density if self.view.ground.cloud else {}


class Backdrop(QObject):
    """A small board is painted at once. On a large one, what a pan or a zoom needs is painted a
    tile at a time, between events, so that no gesture waits for all of it.
    """

    sharpened = Signal(QRectF)
    """A tile has taken its stand-in's place."""

    def __init__(self, parent: QObject, camera: Camera, scenery: Scenery) -> None:
        super().__init__(parent)
        self._camera, self._scenery = camera, scenery
        self._tiles = self._new_tiles()
        self._whole: Tiles | None = None
        """The whole map, as it was when it was last fitted."""
        self._is_whole_fresh = False
        self._former: Tiles | None = None
        """The tiles of the scale before this one."""
        self._may_wait = False
        self._idle = QTimer(self, singleShot=True, interval=0)
        self._idle.timeout.connect(self._make_next)

    @property
    def is_sharp(self) -> bool:
        tiles, camera = self._tiles, self._camera
        return tiles.scale == camera.scale and not tiles.missing(camera.visible)

    def roam(self) -> None:
        """The player is moving the camera. The frame goes before any more tiles."""
        self._may_wait = True
        self._idle.stop()

    def prepare(self, scenery: Scenery) -> None:
        """Get ready for a frame."""
        before, self._scenery = self._scenery, scenery
        if any(now is not was for now, was in zip(scenery[:3], before[:3], strict=True)) or (
            scenery.pixel_ratio != before.pixel_ratio
        ):
            self._follow(before)
        if len(scenery.where.board.terrain) > MOST_DETAILED_HEXES and self._tiles:
            self._may_wait |= not is_drawn_whole(scenery.where)
        if self._tiles.scale != self._camera.scale:
            self._rescale()
        if not self._may_wait:
            self._tiles.make(self._tiles.missing(self._camera.visible))
            self._take_stock()
        self._idle.start()

    def paint(self, painter: QPainter, part: QRectF) -> None:
        """The painter is in the drawing's units, and does not smooth edges."""
        for place in self._tiles.missing(part):
            gap = self._tiles.box(place).intersected(part)
            self.paint_roughly(painter, gap)
            if self._former:
                self._former.stretch(painter, gap)
        self._tiles.paint(painter, part)

    def paint_roughly(self, painter: QPainter, part: QRectF) -> None:
        if self._whole:
            self._whole.stretch(painter, part)
        else:
            painter.fillRect(part, colour(ground_colour(self._scenery.where.board)))

    def _new_tiles(self) -> Tiles:
        where, scale = self._scenery.where, self._camera.scale
        crowd = hexes_on_show(where, scale)

        def ground(painter: QPainter, part: QRectF) -> None:
            _, view, is_editing, _ = self._scenery
            painter.fillRect(part, colour("paper"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_ground(painter, where, view, part, Overlay(is_editing=is_editing), crowd)

        return Tiles([ground], scale, self._scenery.pixel_ratio, where.paper)

    def _follow(self, before: Scenery) -> None:
        """Forget what no longer looks as it did."""
        now = self._scenery
        if now.looks != before.looks:
            self._whole = self._whole if now.where is before.where else None
            self._tiles, self._former = self._new_tiles(), None
            self._may_wait = self._is_whole_fresh = False
        elif changed := now.density.items() ^ before.density.items():
            for hex_, _ in changed:
                box = now.where.outlines[hex_].boundingRect()
                self._tiles.forget(box.adjusted(-RADIUS / 3, -RADIUS / 3, RADIUS / 3, RADIUS / 3))
            self._may_wait = self._is_whole_fresh = False

    def _rescale(self) -> None:
        whole = self._whole
        if len(self._tiles) >= len(self._former or ()):
            self._former = self._tiles
        is_back = whole and self._is_whole_fresh and whole.scale == self._camera.scale
        self._tiles = whole if whole and is_back else self._new_tiles()
        self._may_wait &= not is_drawn_whole(self._scenery.where)

    def _make_next(self) -> None:
        """Paint the nearest to the middle; once all that shows is sharp, those just out of view."""
        tiles, visible = self._tiles, self._camera.visible
        if tiles.scale != self._camera.scale:
            return
        if not (wanted := tiles.missing(visible)):
            self._take_stock()
            wanted = tiles.missing(tiles.around(visible, 0.5))
        if wanted:
            middle = visible.center()
            place = min(wanted, key=lambda p: (tiles.box(p).center() - middle).manhattanLength())
            tiles.make([place])
            self.sharpened.emit(tiles.box(place))
            self._idle.start()
        if tiles is not self._whole:
            tiles.keep_near(visible)

    def _take_stock(self) -> None:
        """All that shows is sharp."""
        self._former, self._may_wait = None, False
        if self._camera.is_fitted:
            self._whole, self._is_whole_fresh = self._tiles, True
