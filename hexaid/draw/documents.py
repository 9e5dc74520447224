"""A text with pictures as files: the pages of a PDF, or markup with PNGs beside it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, QUrl
from PySide6.QtGui import QImage, QPainter, QTextDocument

from hexaid.draw.exports import Drawing, paint_in, paper
from hexaid.draw.typeset import PAGE, paint_document, typeset
from hexaid.errors import InputError
from hexaid.files.disk import is_file
from hexaid.files.markup import FORUM_MARKUPS, Markup
from hexaid.files.outputs import unused_name, write_output
from hexaid.game.state import View
from hexaid.game.words.prose import Prose

CHART = "chart"
"""The name of the figure that stands for a small picture among the text."""
_TYPE_SIZE = 12
_MOST_TEXT_OVER_A_PICTURE = PAGE.height() / 2
_GAP = 10


def markup_for(path: Path, rule: str, in_txt: str = "text") -> Markup | None:
    """The markup that a file's suffix names; None for a PDF. `rule` says what else is refused."""
    markups = {m.suffix: m for m in FORUM_MARKUPS.values()} | {".txt": FORUM_MARKUPS[in_txt]}
    if path.suffix.lower() not in (*markups, ".pdf"):
        raise InputError(f"cannot write {path}: {rule}")
    return markups.get(path.suffix.lower())


def picture_beside(path: Path, about: str) -> Path:
    """If the text is new, a picture that already has the name is not its own, and is spared."""
    file = path.with_name(f"{path.stem}-{about}.png")
    return file if is_file(path) else unused_name(file)


def write_pages(path: Path, pages: Iterable[Drawing]) -> Iterator[None]:
    """Write a PDF, yielding as each picture is drawn. Nothing is written until they all are."""
    buffer, writer = paper()
    sheet = QRectF(0, 0, writer.width(), writer.height())
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            painter.save()
            paint_in(painter, page, sheet)
            painter.restore()
            if not isinstance(page, _Page) or page.picture:
                yield
    write_output(path, bytes(buffer.data().data()))


class _Page:
    """A page of a text, with perhaps a picture in what the text leaves of it."""

    size: QSizeF = PAGE
    position: View | None = None

    def __init__(self, document: QTextDocument, number: int) -> None:
        self._document, self._part = document, QRectF(QPointF(0, number * PAGE.height()), PAGE)
        self.picture: Drawing | None = None
        end = document.documentLayout().blockBoundingRect(document.lastBlock()).bottom()
        self.filled = min(end - self._part.top(), PAGE.height())

    def paint(self, painter: QPainter) -> None:
        paint_document(painter, self._document, QPointF(), self._part)
        if self.picture:
            room = QRectF(QPointF(), PAGE).adjusted(0, self.filled + _GAP, 0, 0)
            paint_in(painter, self.picture, room)


def laid_out(
    prose: list[Prose], picture: Drawing | None, chart: QImage | None = None
) -> list[Drawing]:
    """Lay out a text and a picture, which shares the last page if that is half empty."""
    document = typeset(prose, _TYPE_SIZE, PAGE.width())
    if chart:
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(CHART), chart)
    document.setPageSize(PAGE)
    pages = [_Page(document, number) for number in range(document.pageCount())]
    if picture and pages[-1].filled > _MOST_TEXT_OVER_A_PICTURE:
        return [*pages, picture]
    pages[-1].picture = picture
    return [*pages]
