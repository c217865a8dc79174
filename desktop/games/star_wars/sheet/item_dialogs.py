"""What the Gear tab's tables have no room for: unknown figures, qualities and attachments."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit

from desktop.games.star_wars.catalogue import describing
from desktop.games.star_wars.catalogue.entry_forms import bulk_of
from desktop.games.star_wars.catalogue.weapon_figures import WeaponFigures
from desktop.games.star_wars.wording import describe_harm
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Part,
    em,
    form,
    label,
    panel,
    row,
    suggesting,
    tick,
)
from desktop.kit.controls.completing import completing
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.catalogue_entries import AttachmentEntry
from models.rules.star_wars.character.belongings import item_at, read_qualities, write_qualities
from models.rules.star_wars.character.filling import filled_weapon
from models.rules.star_wars.sheet import Attachment, Gear, ItemDamage, Sheet
from models.services.star_wars import catalogue_purchases, sheets
from models.services.star_wars.catalogue import catalogue_of, give_figures

_FITS = {"weapons": "weapon", "armor": "armor", "gear": "gear"}
_EXAMPLES = {"weapons": "Pierce 2, Vicious 1, Stun Setting", "armor": "Cortosis, Superior"}


class FiguresDialog(ActionDialog):
    """For the unknown weapon at `place`, and every other of its name."""

    def __init__(self, desk: Desk, who: str, place: int) -> None:
        weapon = desk.campaign.character(who, Sheet).weapons[place]
        super().__init__(desk, f"Figures of {weapon.name}", "Save")
        self.figures = WeaponFigures(filled_weapon(weapon, catalogue_of(self.campaign)))
        hint = label(
            f"Every {weapon.name} in the campaign that has no figures takes these.",
            "muted",
            wrap=True,
        )
        self.lay_out(hint, self.figures, width=28)

    def waiting_for(self) -> str:
        return self.figures.waiting_for()

    def perform(self, overrule: bool) -> None:
        if not self.waiting_for():
            give_figures(self.campaign, self.figures.weapon)


class DetailsDialog(ActionDialog):
    """For the entry at `place` of the sheet's `weapons`, `armor` or `gear`."""

    def __init__(self, desk: Desk, who: str, field: str, place: int) -> None:
        sheet = desk.campaign.character(who, Sheet)
        item = self._item = item_at(sheet, field, place)
        super().__init__(desk, item.name, "Save")
        self._who, self._field, self._place = who, field, place
        self._catalogue = catalogue_of(self.campaign)
        self.bulk = bulk_of(item)
        levels = ((describe_harm(level) or str(level), level) for level in ItemDamage)
        self.damaged = Choice("Condition", levels)
        self.damaged.setMinimumWidth(em(8))
        self.damaged.choose(item.damaged)
        self.carried = tick("Carried, and so counted in encumbrance", item.carried)
        self.note = QLineEdit(item.note)
        self.qualities = QLineEdit(placeholderText=_EXAMPLES.get(field, ""))
        fields = form(
            ("Qualities", self.qualities),
            ("Condition", row(self.damaged, self.carried, STRETCH)),
            ("Note", self.note),
        )
        if not isinstance(item, Gear):
            self.qualities.setText(write_qualities(item.qualities))
        self.kept = [self._tick_for(each, sheet) for each in item.attachments]
        fitting = (
            e for e in self._catalogue.all(AttachmentEntry) if e.category.casefold() == _FITS[field]
        )
        self.attachment = completing(suggesting("Fit another", ("", *(e.name for e in fitting))))
        text = label(describing.tip(item, "", sheet), wrap=True)
        text.setTextFormat(Qt.TextFormat.RichText)
        parts: list[Part] = [text] if text.text() else []
        self.lay_out(
            *parts,
            fields,
            self.bulk.row(),
            panel("Attachments", *self.kept, form(("Fit another", self.attachment))),
            width=30,
        )
        fields.setRowVisible(self.qualities, not isinstance(item, Gear))

    def perform(self, overrule: bool) -> None:
        campaign, item = self.campaign, self._item
        at = campaign, self._who, self._field, self._place
        items = list(getattr(campaign.character(self._who, Sheet), self._field))
        if not isinstance(item, Gear):
            item = replace(item, qualities=read_qualities(self.qualities.text()))
        # A line edit would flatten a note of several lines.
        note = self.note.text() if self.note.isModified() else item.note
        items[self._place] = replace(
            item,
            damaged=self.damaged.value,
            carried=self.carried.isChecked(),
            note=note,
            **self.bulk.read(),
        )
        with campaign.action(f"Edit {item.name}"):
            sheets.edit_sheet(campaign, self._who, **{self._field: tuple(items)})
            for number in reversed(range(len(self.kept))):
                if not self.kept[number].isChecked():
                    catalogue_purchases.remove_attachment(*at, number)
            if name := self.attachment.currentText().strip():
                entry = self._catalogue.find(AttachmentEntry, name=name)
                new = entry.copy() if entry else Attachment(name)
                catalogue_purchases.fit_attachment(*at, new, overrule=overrule)

    def _tick_for(self, attachment: Attachment, sheet: Sheet) -> QCheckBox:
        box = tick(attachment.name, True)
        mods = (mod.text or mod.key for mod in attachment.mods)
        box.setToolTip(
            describing.tip(attachment, attachment.name, sheet, [*mods, "Untick it to take it off."])
        )
        return box
