"""The installed data sets: listing, installing, replacing and removing them."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QTreeWidget, QTreeWidgetItem

from desktop.features.exchange.import_dialog import ImportDialog
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    as_tip,
    button,
    column,
    em,
    give_menu,
    label,
    row,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.file_dialogs import ask_to_open_many
from models.services import Changes
from models.services.star_wars import catalogue_sets

_ABOUT = (
    "OggDude's data folder, or that of the Star Wars Adversaries site, gives characters their "
    "names, figures and text. A set serves all your campaigns. Where two define the same key, "
    "the one lower in this list wins. Sheets keep what they have taken, even if you remove it."
)
_ZIPS = "Data sets (*.zip);;All files (*)"


class DataSetsDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Data sets")
        self.sets = QTreeWidget()
        self.sets.setRootIsDecorated(False)
        self.sets.setAccessibleName("Installed data sets")
        self.sets.setHeaderLabels(["Name", "Entries", "From"])
        self.sets.setMinimumSize(em(32), em(7))
        self.install = self._source_button("Install", replacing=False)
        self.replace = self._source_button("Replace with", replacing=True)
        self.remove = button("Remove", self._remove)
        buttons = row(
            self.install, self.replace, self.remove, STRETCH, button("Close", self.accept)
        )
        about = label(_ABOUT, "muted", wrap=True)
        self.setLayout(
            column(label("Data sets", "title"), about, self.sets, buttons, margin=2 * GRID)
        )
        self._show_sets()

    def _source_button(self, text: str, *, replacing: bool) -> QPushButton:
        menu = give_menu(new := button(text, lambda: None))
        for caption, kinds in (("A folder…", ""), ("A zip…", _ZIPS)):
            chosen = partial(self._read, replacing=replacing)
            menu.addAction(caption, partial(ask_to_open_many, self, "Data set", kinds, chosen))
        return new

    def _read(self, paths: list[Path], *, replacing: bool) -> None:
        dialog = ImportDialog(self.desk, paths, instead_of=self._chosen() if replacing else "")
        dialog.setParent(self, dialog.windowFlags())
        dialog.accepted.connect(self._show_sets)
        dialog.open()

    def _chosen(self) -> str:
        return self._names[self.sets.currentIndex().row()]

    def _remove(self) -> None:
        if self.desk.run(partial(catalogue_sets.remove, name := self._chosen())):
            self.desk.said.emit(f"{name} is removed. Sheets keep what they took from it.")
            self.desk.changed.emit(Changes())
        self._show_sets()

    def _show_sets(self) -> None:
        installed = catalogue_sets.installed()
        self._names = [each.data_set.name for each in installed]
        self.sets.clear()
        for data_set, _, problem in installed:
            where = problem or data_set.source
            item = QTreeWidgetItem(self.sets, [data_set.name, f"{len(data_set.entries):,}", where])
            item.setToolTip(2, as_tip(where))
            self.sets.setCurrentItem(item)
        for part in (0, 1):
            self.sets.resizeColumnToContents(part)
        for each in (self.replace, self.remove):
            each.setEnabled(bool(installed))
