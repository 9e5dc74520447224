"""The after-action report as files: a PDF, or a text with a picture for each turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from hexaid.app.overlay import Overlay
from hexaid.app.tracks import tracks
from hexaid.draw.documents import CHART, laid_out, markup_for, picture_beside, write_pages
from hexaid.draw.exports import Drawing, as_image, as_png
from hexaid.draw.picture import Picture, Style
from hexaid.draw.score_chart import ScoreChart
from hexaid.draw.typeset import PAGE
from hexaid.files.markup import Markup
from hexaid.files.outputs import write_output
from hexaid.files.posts import invitation
from hexaid.game.history import History
from hexaid.game.story.report import Chapter, chapters
from hexaid.game.words import post_words
from hexaid.game.words.prose import Figure, Heading, Paragraph, Prose

_CHART_FINENESS = 3


class Report(Protocol):
    steps: int
    """How many pictures it draws."""

    def write(self, path: Path) -> Iterator[None]:
        """Write it, yielding as each picture is drawn. Nothing is written until they all are."""


class BattleReport:
    def __init__(
        self,
        history: History,
        side: str | None,
        style: Style,
        width: int,
        rewritten: Mapping[str, str] | None = None,
        no_code: str = "",
        in_txt: str = "text",
    ) -> None:
        """A file's suffix names its format, but a .txt file may hold any markup: `in_txt`."""
        self._chapters = chapters(history, side, rewritten or {})
        self.steps = sum(bool(chapter.moment or chapter.scores) for chapter in self._chapters)
        self._history, self._style, self._width = history, style, width
        self._last, self._no_code, self._in_txt = history.state.view(side), no_code, in_txt

    def write(self, path: Path) -> Iterator[None]:
        markup = markup_for(
            path, "a report's name must end in .pdf, .md, .bbcode, .txt or .gif", self._in_txt
        )
        return self._write_text(path, markup) if markup else self._write_pdf(path)

    def text(self, markup: Markup) -> str:
        """The report with no pictures."""
        body = (piece for chapter in self._chapters for piece in _prose(chapter))
        return markup.write([*self._opening(), *body, *self._closing()])

    def _write_text(self, path: Path, markup: Markup) -> Iterator[None]:
        prose, files = self._opening(), {}
        for chapter in self._chapters:
            prose += _prose(chapter)
            if drawing := self._drawing(chapter):
                about = chapter.moment.name if chapter.moment else "score"
                file = picture_beside(path, about.lower().replace(" ", "-"))
                files[file] = as_png(drawing, self._width)
                prose.append(Figure(file.name))
                yield
        prose += [*self._closing(), *invitation(self._last, self._no_code)]
        for file, data in (files | {path: markup.write(prose).encode()}).items():
            write_output(file, data)

    def _write_pdf(self, path: Path) -> Iterator[None]:
        yield from [None] * any(chapter.scores for chapter in self._chapters)
        yield from write_pages(path, self._pages())

    def _pages(self) -> Iterator[Drawing]:
        """A map ends its page. The chart is small, and goes in with the text."""
        prose, chart = self._opening(), None
        for chapter in self._chapters:
            prose += _prose(chapter)
            if (drawing := self._drawing(chapter)) and chapter.scores:
                chart = as_image(drawing, round(PAGE.width() * _CHART_FINENESS))
                chart.setDevicePixelRatio(_CHART_FINENESS + 0.05)  # Just within the margins.
                prose.append(Figure(CHART))
            elif drawing:
                yield from laid_out(prose, drawing)
                prose = []
        if prose:  # Each picture has the small print already.
            yield from laid_out([*prose, *self._closing()], None, chart)

    def _drawing(self, chapter: Chapter) -> Drawing | None:
        """A picture has the whole map: a region for one turn would cut the others short."""
        if not chapter.moment:
            return ScoreChart(self._last, chapter.scores) if chapter.scores else None
        view = chapter.moment.state.view(self._last.side)
        turn = tracks(view, chapter.moment.actions)
        return Picture(
            view, replace(self._style, caption="", answer=Overlay(), region=None, tracks=turn)
        )

    def _opening(self) -> list[Prose]:
        title = Heading(self._style.title or self._last.scenario.title, is_title=True)
        return [title, *[Paragraph(self._style.caption)] * bool(self._style.caption)]

    def _closing(self) -> list[Prose]:
        return [*map(Paragraph, self._history.dice_notes()), *post_words.closing(self._last)]


def _prose(chapter: Chapter) -> list[Prose]:
    own = [Paragraph(chapter.text)] if chapter.text.strip() else []
    return [Heading(chapter.heading), *own, *chapter.facts]
