"""Prose, set on paper: the player aid, and the pages of a report."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPalette, QTextDocument

from hexaid.draw.lettering import font
from hexaid.draw.theme import colour
from hexaid.files.markup import HTML
from hexaid.game.sentences import brief
from hexaid.game.state import View
from hexaid.game.words.aid_words import aid_sections
from hexaid.game.words.prose import Heading, Paragraph, Prose

PAGE = QSizeF(760, 1040)
"""The printed part of a sheet, which fits A4 and Letter alike."""

_GUTTER = 22
_SIZES = range(14, 4, -1)
_STYLE = """
    p.title {{ font-weight: bold; font-size: {title}px; margin: 0; }}
    p.heading {{ font-weight: bold; font-size: {heading}px; margin: 9px 0 2px 0; color: {accent}; }}
    p, ul {{ margin: 2px 0 3px 0; }}
    li {{ margin-bottom: 1px; }}
    table {{ border-collapse: collapse; border-color: {line}; margin: 2px 0 3px 0; }}
    td, th {{ border: 1px solid {line}; }}
    th {{ background: {paper}; }}
"""


def typeset(prose: Iterable[Prose], size: int, width: float) -> QTextDocument:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setIndentWidth(size * 1.2)
    document.setDefaultFont(font(size))
    document.setUseDesignMetrics(True)
    colours = {
        key: colour(name).name()
        for key, name in (("accent", "pick"), ("line", "smoke-shade"), ("paper", "paper"))
    }
    document.setDefaultStyleSheet(_STYLE.format(title=size * 2, heading=size + 3, **colours))
    document.setHtml(HTML.write(prose))
    document.setTextWidth(width)
    return document


def paint_document(
    painter: QPainter, document: QTextDocument, at: QPointF, part: QRectF | None = None
) -> None:
    """Paint a document in ink, although the window's own text may be pale."""
    context = QAbstractTextDocumentLayout.PaintContext()
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Text, colour("ink"))
    context.palette = palette
    painter.save()
    painter.translate(at)
    if part:
        painter.translate(-part.topLeft())
        painter.setClipRect(part)
        context.clip = part
    document.documentLayout().draw(painter, context)
    painter.restore()


class PlayerAid:
    """The player aid: two columns, in the largest type that fits on one page."""

    size = PAGE
    position: View | None = None

    def __init__(self, view: View) -> None:
        scenario = view.scenario
        credits_ = " ".join(
            filter(None, (scenario.credit, scenario.rules.credit, "Made with hexaid."))
        )
        width, sections = PAGE.width() - 2 * _GUTTER, aid_sections(view)
        if view.table.has_unit_rules and (own := brief.own_rules(view)):
            sections.insert(1, own)
        head = typeset([Heading(f"{scenario.title}: player aid", is_title=True)], 13, width)
        foot = typeset([Paragraph(credits_, is_small=True)], 9, width)
        top, bottom = (
            _GUTTER / 2 + head.size().height(),
            PAGE.height() - _GUTTER / 2 - foot.size().height(),
        )
        for size in _SIZES:
            columns = _columns(sections, size, (width - _GUTTER) / 2)
            if top + max(column.size().height() for column in columns) <= bottom:
                break
        self.type_size = size
        self._placed = [
            (head, QPointF(_GUTTER, _GUTTER / 2)),
            (columns[0], QPointF(_GUTTER, top + 8)),
            (columns[1], QPointF((PAGE.width() + _GUTTER) / 2, top + 8)),
            (foot, QPointF(_GUTTER, bottom)),
        ]

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(QRectF(QPointF(), PAGE), colour("white"))
        for document, at in self._placed:
            paint_document(painter, document, at)


def _columns(sections: Sequence[Sequence[Prose]], size: int, width: float) -> list[QTextDocument]:
    heights = [typeset(section, size, width).size().height() for section in sections]
    split = min(range(len(sections) + 1), key=lambda n: max(sum(heights[:n]), sum(heights[n:])))
    halves = (sections[:split], sections[split:])
    return [
        typeset((piece for section in half for piece in section), size, width) for half in halves
    ]
