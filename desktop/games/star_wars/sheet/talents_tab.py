"""Talents, and what Medbay does for each."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton

from desktop.games.star_wars.sheet.advance_dialog import AdvanceDialog
from desktop.games.star_wars.sheet.modifiers_editor import ModifiersDialog
from desktop.games.star_wars.sheet.tab_base import Tab
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, as_tip, button, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.menus import trigger
from models.rules.star_wars.advancement import Advance, xp_left
from models.rules.star_wars.character.features import (
    DESPERATE_REPAIRS,
    KNOWN_TALENTS,
    SECOND_WIND,
    describe_feature,
)
from models.rules.star_wars.sheet import Gear, Sheet, Talent
from models.rules.words import same_name

APPLIED = "Medbay applies"


class TalentsTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        party = desk.campaign.members(self.sheet.value.party_id, Sheet)
        self._defined = [talent for sheet in party for talent in sheet.talents if talent.modifiers]
        define = partial(ModifiersDialog.ask, desk, who, "talents")
        self.talents = EntriesEditor(
            self.sheet,
            lambda s: s.talents,
            [
                Column("Talent", "name"),
                Column("Rank", "rank"),
                Column(APPLIED, stretch=True, show=describe_applied),
                Column("Note", "note", stretch=True),
            ],
            self._talent_named,
            noun="a talent",
            suggestions=sorted({*KNOWN_TALENTS, *(talent.name for talent in self._defined)}),
            commands=lambda place: [Command("Modifiers…", partial(define, place))],
        )
        self.open_from(self.talents, APPLIED, define)
        buy = partial(self.run, AdvanceDialog.ask, desk, who, Advance.TALENT)
        xp = label(role="muted")
        self.sheet.watch(lambda sheet: xp.setText(f"{xp_left(sheet)} xp to spend"))
        uses = map(self._use_button, (SECOND_WIND, DESPERATE_REPAIRS))
        hint = f"Modifiers count once for each rank. Click under “{APPLIED}” to add your own."
        self.lay_out(
            panel(
                "Talents",
                self.talents,
                label(hint, "caption", wrap=True),
                self.remark(_describe_species),
                row(*uses, STRETCH, xp, button("Buy a talent…", buy)),
            )
        )

    def _talent_named(self, name: str) -> Talent:
        """One that the GM has defined for someone in the party comes with its modifiers."""
        known = (replace(each, rank=1) for each in self._defined if same_name(each.name, name))
        return next(known, Talent(name))

    def _use_button(self, talent: str) -> QPushButton:
        def command() -> Command | None:
            commands = self.desk.host.commands_for(self.sheet.value)
            return next((each for each in commands if each.caption == talent), None)

        def show(_: Sheet) -> None:
            use.setVisible((now := command()) is not None)
            use.setEnabled(not (now and now.blocked))
            use.setToolTip(as_tip(now.hint if now else ""))

        def run() -> None:
            if now := command():
                trigger(self.desk, now)

        use = button(f"Use {talent}", run)
        use.setParent(self)
        self.sheet.watch(show)
        return use


def describe_applied(entry: Talent | Gear) -> str:
    return describe_feature(entry.name, entry.modifiers) or "nothing"


def _describe_species(sheet: Sheet) -> str:
    applied = describe_feature(sheet.species)
    return f"{sheet.species}: {applied}." if applied else ""
