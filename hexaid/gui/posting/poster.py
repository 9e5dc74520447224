"""What is to be posted, and sending it to the clipboard or to a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from hexaid.app.overlay import Overlay
from hexaid.app.session import Session
from hexaid.app.tracks import tracks
from hexaid.draw.briefs import write_brief
from hexaid.draw.compression import Packed, TooLarge
from hexaid.draw.exports import DEFAULT_WIDTH, PIXEL_SUFFIXES, packed, write_drawing
from hexaid.draw.picture import Picture, Style
from hexaid.draw.typeset import PlayerAid
from hexaid.files import posts
from hexaid.files.copies import slug
from hexaid.files.shortening import Written
from hexaid.files.sites import Site
from hexaid.game.questions import may_look_as
from hexaid.game.state import View
from hexaid.game.story.moments import Moment, moments
from hexaid.game.words import sentence, viewer
from hexaid.gui.file_dialogs import documents_folder, picture_kinds, pictures_folder, save_dialog
from hexaid.model.forces import REFEREE

MARKUP_NAMES = {"bbcode": "BBCode", "markdown": "Markdown", "text": "plain text"}


@dataclass(frozen=True)
class Poster:
    session: Session
    site: Site
    style: Style = field(default_factory=Style)
    side: str | None = None
    own_width: int | None = None
    """A width that the player has typed, in place of the site's."""
    moment_name: str = ""
    """With none, the position on the screen."""
    has_log: bool = False
    no_code: str = ""
    """What ends the post, if no code would open its position."""

    @property
    def width(self) -> int:
        return self.own_width or self.site.width

    @property
    def moment(self) -> Moment:
        history = self.session.history
        if named := [moment for moment in moments(history) if moment.name == self.moment_name]:
            return named[0]
        shown = moments(history.up_to(self.session.shown_actions))[-1]
        return shown._replace(state=shown.state.replace(sketches=history.state.sketches))

    @property
    def view(self) -> View:
        return self.moment.state.view(self.side)

    def picture(self) -> Picture:
        """The answer on the screen belongs only to the position on the screen."""
        style = replace(self.style, answer=Overlay()) if self.moment_name else self.style
        view, done = self.view, self.session.history.done[: self.session.shown_actions]
        recent = tracks(view, self.moment.actions if self.moment_name else done)
        return Picture(
            view, replace(style, tracks=recent) if self.session.settings.trails else style
        )

    def post(self) -> Written:
        return posts.post_for(
            self.site,
            self.picture().view,
            self.style.title,
            self.style.caption,
            self.moment.actions if self.has_log else [],
            self.no_code,
            self.session.history.dice_notes(),
        )

    def copy_picture(self) -> None:
        with self.session.telling(), _waiting():
            (kind, picture), mime = self._for_clipboard(), QMimeData()
            mime.setData(kind, QByteArray(picture.data))
            mime.setImageData(QImage.fromData(picture.data))
            QApplication.clipboard().setMimeData(mime)
            advice = ""
            if picture.loss and self.site.picture_suffix != ".png":
                advice = f" A saved {self.site.picture_kind} may look better."
            self.session.tell(
                f"The picture is on the clipboard, ready to paste{self._fitted(picture)}.{advice}"
            )

    def copy_text(self) -> None:
        text, cuts = self.post()
        QApplication.clipboard().setText(text)
        self.session.tell(f"The post is on the clipboard, ready to paste. {cuts}".strip())

    def save_picture(self) -> None:
        suffix = self.site.picture_suffix
        name = f"{self.stem}-{slug(self.moment.name)}{suffix}"
        write = partial(self._write_picture, self.picture())
        save_dialog("Save the picture", pictures_folder(), name, picture_kinds(suffix), write)

    def save_aid(self) -> None:
        name, write = f"{self.stem}-aid.pdf", partial(self._write_aid, PlayerAid(self.view))
        save_dialog("Save the player aid", documents_folder(), name, picture_kinds(".pdf"), write)

    @property
    def stem(self) -> str:
        return slug(self.style.title or self.session.view.scenario.title)

    def _for_clipboard(self) -> tuple[str, Packed]:
        """A picture and its MIME type. It is a PNG if one fits, since browsers paste no other."""
        pack = partial(packed, self.picture(), width=self.width, most_bytes=self.site.most_bytes)
        try:
            return "image/png", pack(".png")
        except TooLarge:
            return "image/jpeg", pack(".jpg")

    def _fitted(self, picture: Packed) -> str:
        return picture.loss and f", {picture.loss} to fit in {self.site.size_limit}"

    def _write_picture(self, picture: Picture, name: str) -> None:
        """Write a picture. An SVG or a PDF is not meant for the site, and has no limit."""
        path = Path(name)
        most_bytes = self.site.most_bytes if path.suffix.lower() in PIXEL_SUFFIXES else None
        with self.session.telling(), _waiting():
            written = write_drawing(path, picture, self.width, most_bytes)
            self.session.tell(f"It is saved as {name}{self._fitted(written)}.")

    def save_brief(self) -> None:
        """It is for whoever's view is on show. The referee is asked whom it is for."""
        view = self.session.view
        if view.side != REFEREE:
            self._save_brief(view.side)
            return
        readers = {sentence(viewer(view.replace(side=k)))[:-1]: k for k in may_look_as(view)}
        self.session.desktop.pick(
            "Who is it for?", list(readers), lambda k: self._save_brief(readers[k])
        )

    def _save_brief(self, side: str | None) -> None:
        kinds = "PDF (*.pdf);;BBCode (*.bbcode);;Markdown (*.md);;Text (*.txt)"

        def write(name: str) -> None:
            with self.session.telling():
                write_brief(
                    Path(name), self.session.history.state, side, self.own_width or DEFAULT_WIDTH
                )
                self.session.tell(f"It is saved as {name}.")

        title, ending = (
            ("Save the briefing", slug(side)) if side else ("Save the scenario sheet", "sheet")
        )
        save_dialog(title, documents_folder(), f"{self.stem}-{ending}.pdf", kinds, write)

    def _write_aid(self, aid: PlayerAid, name: str) -> None:
        with self.session.telling():
            write_drawing(Path(name), aid, self.own_width or DEFAULT_WIDTH)
            self.session.tell(f"It is saved as {name}.")


@contextmanager
def _waiting() -> Iterator[None]:
    """Show the busy cursor, since fitting a picture can take a second or two."""
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
