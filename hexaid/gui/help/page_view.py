"""One page of the manual, set for reading."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, QRegularExpression, Qt, QUrl, Signal
from PySide6.QtGui import (
    QDesktopServices,
    QFontDatabase,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFragment,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from hexaid.gui.help.manual import anchor

# Pixels.
_MARGIN, _CELL_PADDING, _PARAGRAPH_GAP, _HEADING_GAP = 20, 5, 9, 20


class PageView(QTextBrowser):
    followed = Signal(Path, str)
    """A link to a file of the manual, and the heading that it names."""

    def __init__(self) -> None:
        super().__init__()
        self.path: Path | None = None
        self.setOpenLinks(False)
        self.setAccessibleName("Page")
        self.anchorClicked.connect(self._follow)

    def open(self, path: Path, heading: str = "") -> None:
        self.path, text = path, path.read_text("utf-8")
        self.setCurrentCharFormat(QTextCharFormat())
        self.setMarkdown(text if path.suffix == ".md" else f"# {path.name}\n```\n{text}```")
        self.document().setDocumentMargin(_MARGIN)
        whole = QTextCursor(self.document())
        whole.beginEditBlock()  # Or a table is laid out again for each of its cells.
        for block in self._blocks():
            self._set_block(block)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                self._set_table(table)
        whole.endEditBlock()
        self.document().pageCount()  # It finishes the layout, which Qt would do bit by bit.
        self._fit_pictures()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        if heading:
            self.scrollToAnchor(heading)

    def go_to_next(self, wanted: QRegularExpression) -> bool:
        """Select the next match, if there is one, with room below it for what follows."""
        # Without this flag Qt ignores case, whatever the pattern says.
        if is_found := self.find(wanted, QTextDocument.FindFlag.FindCaseSensitively):
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect().top() - self.height() // 4)
        return is_found

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.path:  # New colours, or text size.
            self.open(self.path)

    def _follow(self, link: QUrl) -> None:
        if link.scheme():
            QDesktopServices.openUrl(link)
        elif self.path:
            target = (self.path.parent / link.path()).resolve() if link.path() else self.path
            self.followed.emit(target, link.fragment())

    def _set_block(self, block: QTextBlock) -> None:
        cursor, layout = QTextCursor(block), block.blockFormat()
        if layout.headingLevel():
            layout.setTopMargin(_HEADING_GAP * bool(block.position()))
        if is_code := layout.nonBreakableLines():
            layout.setNonBreakableLines(False)
            layout.setBackground(self.palette().alternateBase())
        if not cursor.currentTable():
            is_tight = is_code and block.next().blockFormat().nonBreakableLines()
            layout.setBottomMargin(0 if is_tight else _PARAGRAPH_GAP)
        cursor.setBlockFormat(layout)
        for cursor, style in [(_selecting(block, f), f.charFormat()) for f in _fragments(block)]:
            if style.anchorHref():
                style.setForeground(self.palette().highlight())
            if layout.headingLevel():
                style.setAnchor(True)
                style.setAnchorNames([anchor(block.text())])
            if is_code or style.fontFixedPitch():
                fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
                style.setFontFamilies([fixed.family()])
                style.setFontPointSize(self.font().pointSizeF())
                style.setBackground(self.palette().alternateBase())
            cursor.setCharFormat(style)

    def _set_table(self, table: QTextTable) -> None:
        layout = table.format()
        layout.setBorder(1)
        layout.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        layout.setBorderBrush(self.palette().mid())
        layout.setBorderCollapse(True)
        layout.setCellPadding(_CELL_PADDING)
        # Qt rounds each column up, so a table that is given all the room overflows it.
        layout.setWidth(QTextLength(QTextLength.Type.PercentageLength, 98))
        layout.setTopMargin(_PARAGRAPH_GAP)
        layout.setBottomMargin(_PARAGRAPH_GAP)
        table.setFormat(layout)

    def _fit_pictures(self) -> None:
        """Qt would show them at full size, and its own scaling is coarse."""
        width, ratio = self.viewport().width() - 3 * _MARGIN, self.devicePixelRatioF()
        styles = (fragment.charFormat() for b in self._blocks() for fragment in _fragments(b))
        for name in (style.toImageFormat().name() for style in styles if style.isImageFormat()):
            assert self.path
            picture = QImage(str(self.path.parent / name)).scaledToWidth(
                round(max(1, width) * ratio), Qt.TransformationMode.SmoothTransformation
            )
            picture.setDevicePixelRatio(ratio)
            self.document().addResource(QTextDocument.ResourceType.ImageResource, name, picture)
            self.document().markContentsDirty(0, self.document().characterCount())

    def _blocks(self) -> Iterator[QTextBlock]:
        document = self.document()
        return map(document.findBlockByNumber, range(document.blockCount()))


def _fragments(block: QTextBlock) -> list[QTextFragment]:
    found, each = [], block.begin()
    while not each.atEnd():
        found.append(each.fragment())
        each += 1
    return found


def _selecting(block: QTextBlock, fragment: QTextFragment) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(fragment.position())
    cursor.setPosition(fragment.position() + fragment.length(), QTextCursor.MoveMode.KeepAnchor)
    return cursor
