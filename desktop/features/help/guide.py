"""The manual, in a window that can stay open beside the campaign's."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from desktop.features.help.page_view import PageView
from desktop.features.help.pages import read_pages
from desktop.kit.controls.basics import GRID, column, em, holder, label, row
from desktop.kit.controls.search_box import SearchBox


class GuideWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Medbay guide")
        self._pages = read_pages()
        self.search = SearchBox("Search the guide", "Search the guide")
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.setAccessibleName("Pages")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([page.title for page in self._pages])
        self._found = label(role="caption", wrap=True)
        self.view = PageView({page.name for page in self._pages})

        side = holder(column(self.search, self._found, self.contents, margin=GRID))
        side.setProperty("role", "side")
        side.setFixedWidth(em(12))
        self.setLayout(row(side, self.view, spacing=1))
        self.resize(self.screen().availableSize().boundedTo(QSize(em(58), em(32))))

        self.contents.currentRowChanged.connect(self._turn_to)
        self.view.followed.connect(self._follow)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(lambda: self.view.find_next(self.search.text().strip()))
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.contents.setCurrentRow(0)
        self._filter()

    def bring_up(self, name: str = "", heading: str = "") -> None:
        """With no page's name, it stays where the GM was reading."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        if name:
            self._follow(name, heading)
        self.raise_()
        self.activateWindow()
        self.view.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        """A page's colours are fixed when it is laid out."""
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._turn_to(self.contents.currentRow())
        super().changeEvent(event)

    def _turn_to(self, index: int) -> None:
        if index >= 0:
            self.view.show_page(self._pages[index])
            self.view.find_next(self.search.text().strip())

    def _follow(self, name: str, heading: str = "") -> None:
        self.search.clear()
        self.contents.setCurrentRow([page.name for page in self._pages].index(name))
        self.view.scroll_to(heading)

    def _filter(self) -> None:
        words = self.search.text().strip()
        found = [index for index, page in enumerate(self._pages) if page.mentions(words)]
        with QSignalBlocker(self.contents):
            for index in range(len(self._pages)):
                self.contents.setRowHidden(index, index not in found)
            if found and self.contents.currentRow() not in found:
                self.contents.setCurrentRow(found[0])
        self._found.setText("Enter goes to the next match." if found else "No page has that.")
        self._found.setVisible(bool(words))
        if words and found:
            self._turn_to(self.contents.currentRow())
