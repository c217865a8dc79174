"""One Markdown page, set in Medbay's look."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import (
    QBrush,
    QFont,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from desktop.features.help.pages import Page, anchor
from desktop.kit import theme
from desktop.kit.controls.basics import GRID, em

_MARKDOWN = QTextDocument.MarkdownFeature
_HEADING_SIZES = {1: 2, 2: 1}  # in steps above the text's size


class PageView(QTextBrowser):
    followed = Signal(str, str)
    """A link was clicked: the page's name, and the heading's anchor if it has one."""

    def __init__(self, names: Collection[str]) -> None:
        """Only links to the pages in `names` stay links, since the guide works offline."""
        super().__init__(openLinks=False)
        self.setAccessibleName("The page")
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        # A bar that came and went would resize the pictures, which would bring it back.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._pictures: dict[str, QImage] = {}
        self._names = names
        self._name = ""
        self.anchorClicked.connect(self._follow)

    def show_page(self, page: Page) -> None:
        self._name = page.name
        self._pictures = {}
        document = self.document()
        document.setMarkdown(
            page.markdown, _MARKDOWN.MarkdownDialectGitHub | _MARKDOWN.MarkdownNoHTML
        )
        editing = QTextCursor(document)
        editing.beginEditBlock()
        document.setDocumentMargin(3 * GRID)
        document.setIndentWidth(em(1.2))
        for block in self._blocks():
            _space(block)
            for cursor, look in _fragments(block):
                if name := look.toImageFormat().name():
                    self._pictures[name] = QImage(str(page.folder / name))
                cursor.setCharFormat(self._restyled(look, block.blockFormat().headingLevel()))
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule(frame)
        editing.endEditBlock()
        self._fit_pictures()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.scroll_to("")

    def scroll_to(self, heading: str) -> None:
        """`heading` is an anchor. Where the page has no such heading, it goes to the top."""
        headings = (block for block in self._blocks() if block.blockFormat().headingLevel())
        block = next((each for each in headings if anchor(each.text()) == heading), None)
        top = self.document().documentLayout().blockBoundingRect(block).top() if block else 0
        self.verticalScrollBar().setValue(round(top))

    def find_next(self, words: str) -> None:
        """After the last match comes the first again."""
        if words and not self.find(words):
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self.find(words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def _fit_pictures(self) -> None:
        """Qt's own scaling would leave a screenshot's text unreadable."""
        document, density = self.document(), self.devicePixelRatio()
        room = self.viewport().width() - 2 * document.documentMargin()
        for name, picture in self._pictures.items():
            pixels = round(min(room, picture.width()) * density)
            fitted = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
            fitted.setDevicePixelRatio(density)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)
        document.markContentsDirty(0, document.characterCount())

    def _follow(self, link: QUrl) -> None:
        self.followed.emit(link.path() or self._name, link.fragment())

    def _blocks(self) -> Iterator[QTextBlock]:
        document = self.document()
        return map(document.findBlockByNumber, range(document.blockCount()))

    def _restyled(self, look: QTextCharFormat, level: int) -> QTextCharFormat:
        link = QUrl(look.anchorHref())
        if look.isAnchor() and not (link.isRelative() and link.path() in ("", *self._names)):
            look.setAnchor(False)
            look.setAnchorHref("")
            look.setFontUnderline(False)
            look.clearForeground()
        if level or look.fontWeight() > QFont.Weight.Normal:
            look.setFontWeight(QFont.Weight.DemiBold)  # the heaviest that Medbay's font has
        if level:
            look.setProperty(QTextFormat.Property.FontSizeAdjustment, _HEADING_SIZES.get(level, 0))
        return look


def _fragments(block: QTextBlock) -> list[tuple[QTextCursor, QTextCharFormat]]:
    """Each run of one look, selected."""
    runs = []
    for run in block.textFormats():
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(block.position() + run.start + run.length, cursor.MoveMode.KeepAnchor)
        runs.append((cursor, QTextCharFormat(run.format)))
    return runs


def _space(block: QTextBlock) -> None:
    cursor, look = QTextCursor(block), block.blockFormat()
    if look.headingLevel():
        look.setTopMargin(2 * GRID if block.position() > 0 else 0)
        look.setBottomMargin(GRID / 2)
    elif look.hasProperty(QTextFormat.Property.BlockCodeLanguage):
        look.setBackground(theme.colours().window)
        look.setNonBreakableLines(False)
    elif block.textList():
        look.setTopMargin(GRID / 4)
        look.setBottomMargin(GRID / 4)
    cursor.setBlockFormat(look)


def _rule(table: QTextTable) -> None:
    look = table.format()
    look.setBorderBrush(QBrush(theme.colours().line))
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    look.setBorderCollapse(True)
    look.setBorder(1)
    look.setCellPadding(GRID / 2)
    look.setTopMargin(GRID)
    look.setBottomMargin(GRID)
    table.setFormat(look)
