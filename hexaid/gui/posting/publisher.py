"""Posts: out through the dialog or with one key, and in by pasting or dropping."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from hexaid.app.application import Application
from hexaid.app.menus import Item, Menu
from hexaid.errors import InputError
from hexaid.files.autosaves import Headings, load_headings, store_headings
from hexaid.files.codes import has_code
from hexaid.files.sites import Site, remembered_site

if TYPE_CHECKING:
    from hexaid.gui.posting.poster import Poster


class Publisher:
    def __init__(self, app: Application) -> None:
        self._app, self._session = app, app.session
        self._forget()
        self._session.switched.connect(self._forget)
        self._session.report_wanted.connect(self._report_of_all)

    def menu(self) -> Menu:
        return Menu(
            "&Post",
            [
                Item("post", "&Picture and post…", self._open_dialog, ["Ctrl+E"], "Post…"),
                Item(
                    "copy-picture",
                    "&Copy the picture",
                    lambda: self._whole().copy_picture(),
                    ["Ctrl+C"],
                ),
                Item(
                    "copy-post",
                    "Copy the p&ost",
                    lambda: self._whole().copy_text(),
                    ["Ctrl+Shift+C"],
                ),
                Item("paste", "Paste a position's co&de", self.paste, ["Ctrl+V"]),
                None,
                Item("report", "&Report of the whole game…", self._report_of_all),
                Item("aid", "Player &aid, to print…", lambda: self._whole().save_aid(), ["Ctrl+P"]),
                Item(
                    "brief",
                    "Scenario sheet, or a side's &briefing…",
                    lambda: self._whole().save_brief(),
                ),
            ],
        )

    # Out

    def _forget(self) -> None:
        session = self._session
        self._poster: Poster | None = None
        self._headings = Headings() if session.is_practice else load_headings(session.autosave_path)

    @property
    def _site(self) -> Site:
        return remembered_site(self._session.settings.site, self._session.settings.markup)

    def _keep(self, poster: "Poster") -> None:
        self._poster, style = poster, poster.style
        if poster.site != self._site:
            self._session.prefer(site=poster.site.key, markup=poster.site.format)
        # A caption that came with the answer goes with it, too.
        is_own = style.caption != self._app.tool.pictured()[1]
        self._store(
            self._headings.replace(title=style.title, caption=style.caption if is_own else "")
        )

    def _store(self, headings: Headings) -> None:
        if headings != self._headings and not self._session.is_practice:
            with suppress(InputError):  # The autosave tells of a folder that cannot be written.
                store_headings(self._session.autosave_path, headings)
        self._headings = headings

    def _now(self) -> "Poster":
        """As the dialog was left, but of what is on the screen now."""
        from hexaid.gui.posting.poster import Poster  # Pictures and reports are slow to load.

        poster = self._poster or Poster(self._session, self._site)
        (answer, caption), own = self._app.tool.pictured(), self._headings
        style = replace(
            poster.style, answer=answer, title=own.title, caption=own.caption or caption
        )
        activity = self._app.coach.activity
        no_code = activity.invitation() if activity else ""
        return replace(poster, style=style, moment_name="", no_code=no_code)

    def _whole(self) -> "Poster":
        """With no preview, an earlier region, missing layer or lack of colour would surprise."""
        now = self._now()
        style = replace(now.style, region=None, hidden=frozenset(), black_and_white=False)
        return replace(now, style=style, side=None)

    def _open_dialog(self) -> None:
        from hexaid.gui.posting.dialog import PostDialog

        PostDialog(self._now(), self._keep, self._open_report).open()

    def _report_of_all(self) -> None:
        self._open_report(self._whole())

    def _open_report(self, poster: "Poster") -> None:
        from hexaid.gui.posting.report_dialog import ReportDialog

        def keep(paragraphs: dict[str, str]) -> None:
            self._store(self._headings.replace(paragraphs=paragraphs))

        ReportDialog(poster, self._headings.paragraphs, keep).open()

    # In

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, mime: QMimeData | None) -> None:
        app = self._app
        if mime and mime.hasUrls() and mime.urls()[0].isLocalFile():
            app.take_file(mime.urls()[0].toLocalFile())
        # A spreadsheet puts a picture of its cells on the clipboard, beside their text.
        elif (
            mime and mime.hasFormat("image/png") and not (app.session.page or has_code(mime.text()))
        ):
            app.positions.take_picture(bytes(mime.data("image/png").data()))
        else:
            app.take_text(mime.text() if mime else "")
