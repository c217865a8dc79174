"""What the tabs of a sheet share."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLabel, QWidget

from desktop.kit.commands import Command
from desktop.kit.controls.basics import GRID, STRETCH, Choice, Part, column, label, scrolling
from desktop.kit.controls.completing import suggest
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.menus import trigger
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import sheets
from models.services.star_wars.catalogue import catalogue_of

GAP = GRID - 2


class Tab(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        self.desk, self.who = desk, who
        self.sheet = self.bind(sheets.edit_sheet)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.desk.campaign)

    def suggest(self, box: Choice, names: Callable[[Catalogue], Iterable[str]]) -> None:
        """Keeps the box's list in step with the catalogue."""
        offered: Catalogue | None = None

        def follow(_: Sheet) -> None:
            nonlocal offered
            if offered is not (now := self.catalogue):
                offered = now
                suggest(box, names(now))

        self.sheet.watch(follow)

    def bind(self, service: Callable[..., object]) -> Binding[Sheet]:
        """Its editors write through `service(campaign, who, field=value)`."""
        campaign, who = self.desk.campaign, self.who

        def write(**fields: object) -> None:
            service(campaign, who, **fields)

        return Binding(self.desk, self, lambda: campaign.character(who, Sheet), write)

    def lay_out(self, *parts: Part) -> None:
        self.setLayout(column(scrolling(column(*parts, STRETCH, spacing=GAP))))

    def run(self, action: Callable[..., object], *arguments: object) -> None:
        """As a command: what is being typed is saved first, and a refusal is shown."""
        trigger(self.desk, Command("", partial(action, *arguments)))

    def remark(self, describe: Callable[[Sheet], str], role: str = "muted") -> QLabel:
        """Words that follow the sheet, and take no room while there are none."""
        words = label(role=role, wrap=True)

        def show(sheet: Sheet) -> None:
            words.setText(text := describe(sheet))
            # Showing a widget that has no parent yet would open a window.
            if words.parent() or not text:
                words.setVisible(bool(text))

        self.sheet.watch(show)
        return words

    def open_from(self, editor: EntriesEditor, title: str, ask: Callable[[int], object]) -> None:
        """A click or Enter in the column of this title opens a dialog for the row."""

        def opened(index: QModelIndex) -> None:
            # Some desktops send both signals for one click.
            alone = self.desk.front is self.desk.window
            if alone and editor.model.columns[index.column()].title == title:
                self.run(ask, index.row())

        editor.table.clicked.connect(opened)
        editor.table.activated.connect(opened)
