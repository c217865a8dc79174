"""Giving a talent or an item the GM's own modifiers."""

from msgspec.structs import replace

from desktop.games.star_wars.controls.modifiers_editor import ModifiersEditor
from desktop.kit.controls.basics import label, panel
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.character.features import describe_feature
from models.rules.star_wars.sheet import Gear, Sheet, Talent
from models.services.star_wars import sheets


class ModifiersDialog(ActionDialog):
    """For the entry at `place` in the sheet's `talents` or `gear`."""

    def __init__(self, desk: Desk, who: str, field: str, place: int) -> None:
        sheet = desk.campaign.character(who, Sheet)
        self._entries: tuple[Talent | Gear, ...] = getattr(sheet, field)
        self._who, self._field, self._place = who, field, place
        entry = self._entries[place]
        super().__init__(desk, f"What {entry.name} does", "Save")
        self.editor = ModifiersEditor(sheet, entry.modifiers)
        counts = "once for each rank" if isinstance(entry, Talent) else "while there is stock"
        known = describe_feature(entry.rule_name)
        hint = (f"Medbay already applies: {known}. " if known else "") + f"Yours count {counts}."
        self.lay_out(label(hint, "muted", wrap=True), panel("Modifiers", self.editor), width=30)

    def perform(self, overrule: bool) -> None:
        entries = list(self._entries)
        entries[self._place] = replace(entries[self._place], modifiers=self.editor.modifiers)
        sheets.edit_sheet(self.campaign, self._who, **{self._field: tuple(entries)})
