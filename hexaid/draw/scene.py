"""A view with an overlay, as the layers that lie over the ground.

From the bottom up they are: `paint_under`, `paint_lines`, `paint_over` and `paint_passing`. The
first and the third stay the same while the mouse moves or an action plays, so the window keeps
them.
"""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from hexaid.app.overlay import ActionMarks, Overlay
from hexaid.draw.action_art import paint_action_over, paint_action_under
from hexaid.draw.counters import paint_whole, paint_wreck
from hexaid.draw.drafts import paint_drafts, paint_sheet_frames
from hexaid.draw.figures import paint_figures
from hexaid.draw.inch_scale import paint_inch_scale
from hexaid.draw.labels import Words, hex_labels, paint_labels, paint_names, place_names
from hexaid.draw.layout import PieceLayout
from hexaid.draw.marks import paint_handle, paint_pointing, paint_route, paint_veil
from hexaid.draw.pieces import paint_pieces
from hexaid.draw.projection import Projection
from hexaid.draw.sketches import paint_sketches
from hexaid.draw.theme import colour, pen
from hexaid.draw.track_art import paint_tracks
from hexaid.game.state import View
from hexaid.geometry.hexes import Hex


def settled(overlay: Overlay) -> Overlay:
    """Strip an overlay of the marks that follow the mouse, the cursor or the clock."""
    action = overlay.action
    if action:
        slide = action.slide and action.slide._replace(share=0)
        action = ActionMarks(action.rings, slide=slide)
    return replace(
        overlay,
        target=None,
        crossed=(),
        obstacles=(),
        path=(),
        path_tone="pick",
        cursor=None,
        carried=None,
        box=None,
        action=action,
    )


class MapScene:
    def __init__(
        self, where: Projection, view: View, overlay: Overlay, last: "MapScene | None" = None
    ) -> None:
        """The `last` scene's layout is taken over, if that would come out the same."""
        self.where, self.view, self.overlay = where, view, settled(overlay)
        self.magnified = where.magnified
        self.layout: PieceLayout
        self.names: list[Words]
        if last and last.view is view and last._laid_out_for == self._laid_out_for:
            self.layout, self.names = last.layout, last.names
        else:
            self.layout, has_words = (
                PieceLayout(where, view, overlay),
                "labels" not in overlay.hidden,
            )
            self.names = place_names(where, self.layout.crowding) if has_words else []
        self.rings = {**overlay.rings, **(overlay.action.rings if overlay.action else {})}

    def paint_under(self, painter: QPainter) -> None:
        """Paint the wrecks, the veil over what is ruled out, and the editor's drafts."""
        painter.save()
        painter.setClipRect(self.where.frame, Qt.ClipOperation.IntersectClip)
        for wreck in self.layout.wrecks:
            paint_wreck(painter, wreck.box, wreck.face.silhouette, wreck.angle)
        paint_veil(painter, self.where, self.overlay.shades)
        paint_tracks(painter, self.where, self.overlay.tracks)
        for route in self.overlay.routes:
            paint_route(painter, self.layout, route, "pick")
        paint_drafts(painter, self.where, self.overlay)
        painter.restore()

    def paint_lines(self, painter: QPainter, overlay: Overlay) -> None:
        painter.save()
        painter.setClipRect(self.where.frame.adjusted(-4, -4, 4, 4), Qt.ClipOperation.IntersectClip)
        paint_pointing(painter, self.layout, overlay)
        if overlay.action:
            paint_action_under(painter, self.layout, overlay.action)
        painter.restore()

    def paint_over(
        self,
        painter: QPainter,
        part: QRectF,
        crowd: int = 0,
        lifted: Collection[str | Hex] = (),
        room: QRectF | None = None,
    ) -> None:
        """Paint the words and the pieces. Labels and notes are kept within `room`."""
        where, overlay, layout = self.where, self.overlay, self.layout
        if "labels" not in overlay.hidden:
            labels = hex_labels(where, layout.crowding, part, crowd)
            paint_labels(painter, where, (w for w in labels if not room or room.contains(w.box)))
        if where.board.scale:
            paint_inch_scale(painter, where)
        paint_figures(painter, where, overlay.figures, layout.crowding)
        paint_names(painter, [w for w in self.names if not room or room.contains(w.box)])
        paint_pieces(painter, layout, self.rings, {*lifted, *self._sliding})
        for handle in overlay.handles:
            paint_handle(painter, where.point(handle.side.middle), handle)
        paint_sheet_frames(painter, where, overlay)
        paint_sketches(painter, where, self.view.sketches_now, room or where.paper)

    def paint_passing(self, painter: QPainter, overlay: Overlay) -> None:
        """Paint an action under way, and the counter in the player's hand."""
        if overlay.action:
            paint_action_over(painter, self.layout, overlay.action)
        if overlay.box:
            painter.setPen(pen("pick", 2, dashes=(3, 2.5)))
            painter.setBrush(colour("pick", 0.12))
            painter.drawRect(QRectF(*map(self.where.point, overlay.box)).normalized())
        if overlay.carried:
            unit_id, point = overlay.carried
            held = self.where.point(point) - QPointF(0, 16 * self.where.magnified)
            paint_whole(painter, self.layout.whole(unit_id, held), "pick")

    @property
    def _laid_out_for(self) -> tuple[object, ...]:
        marks = self.overlay
        facts = marks.badges, marks.spent, marks.wanted_die, marks.is_editing, marks.hidden
        return self.where, self.magnified, facts, marks.tracks

    @property
    def _sliding(self) -> list[str]:
        slide = self.overlay.action.slide if self.overlay.action else None
        return [slide.unit, *self.view.field.passengers(slide.unit)] if slide else []
