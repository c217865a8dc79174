"""Defining or correcting an entry once, and offering the change to the campaign's copies."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QPlainTextEdit

from desktop.games.star_wars.catalogue.entry_forms import form_for
from desktop.kit.controls.basics import captioned, em, form, holder
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.catalogue_entries import AnyEntry
from models.services.star_wars import catalogue

_Check = Qt.CheckState


class EntryDialog(ActionDialog):
    def __init__(self, desk: Desk, entry: AnyEntry) -> None:
        title = f"Edit {entry.name}" if entry.name else f"New {entry.section}"
        super().__init__(desk, title, "Save")
        self._entry, self._form = entry, form_for(entry)
        self.saved: AnyEntry | None = None
        self.name, self.page = QLineEdit(entry.name), QLineEdit(entry.page)
        self.text = QPlainTextEdit(entry.description, tabChangesFocus=True)
        self.text.setPlaceholderText("Write dice and symbols as [BOOST], [SETBACK], [ADVANTAGE]…")
        self.text.setAccessibleName("Description")
        self.text.setFixedHeight(em(4))
        self.text.textChanged.connect(self.refresh)
        self.copies = QListWidget()
        self.copies.setAccessibleName("Update the copies of")
        self.copies.setFixedHeight(em(3.6))
        self.copies.setFlow(QListWidget.Flow.LeftToRight)
        self.copies.setWrapping(True)
        self.copies.itemChanged.connect(self.refresh)
        self._offer = holder(captioned(self.copies))
        self._offered: list[str] = []
        self._declined: set[str] = set()
        heading = form(("Name", self.name), ("Book and page", self.page))
        self.lay_out(heading, *self._form.parts, captioned(self.text), self._offer, width=40)
        self.name.setFocus()

    @property
    def entry(self) -> AnyEntry:
        return replace(
            self._entry,
            name=" ".join(self.name.text().split()),
            page=self.page.text().strip(),
            description=self.text.toPlainText().strip(),
            **self._form.read(),
        )

    def prepare(self) -> None:
        ticks = zip(self._offered, self._items(), strict=True)
        self._declined -= set(self._offered)
        self._declined |= {who for who, item in ticks if item.checkState() != _Check.Checked}
        sheets = catalogue.outdated_by(self.campaign, self.entry) if self.entry.name else []
        if [sheet.id for sheet in sheets] != self._offered:
            self._offered = [sheet.id for sheet in sheets]
            self.copies.clear()
            for sheet in sheets:
                item = QListWidgetItem(f"{sheet.name}   ")
                item.setCheckState(
                    _Check.Unchecked if sheet.id in self._declined else _Check.Checked
                )
                self.copies.addItem(item)
        self._offer.setVisible(bool(sheets))

    def perform(self, overrule: bool) -> None:
        self.saved = catalogue.define(
            self.campaign, self.entry, update=set(self._offered) - self._declined
        )

    def _items(self) -> list[QListWidgetItem]:
        return [self.copies.item(row) for row in range(self.copies.count())]
