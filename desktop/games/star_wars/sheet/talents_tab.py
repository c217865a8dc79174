"""Talents, Force powers and species abilities, and the trees that they are bought from."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton

from desktop.games.star_wars.catalogue import describing
from desktop.games.star_wars.catalogue.entry_dialog import EntryDialog
from desktop.games.star_wars.catalogue.names import talent_names
from desktop.games.star_wars.catalogue.symbols import as_html
from desktop.games.star_wars.sheet.advance_dialog import AdvanceDialog
from desktop.games.star_wars.sheet.modifiers_dialog import ModifiersDialog
from desktop.games.star_wars.sheet.tab_base import GAP, Tab
from desktop.games.star_wars.sheet.trees_panel import TreesPanel
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, as_tip, button, column, em, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.menus import trigger
from models.rules.star_wars.advancement import Advance, xp_left
from models.rules.star_wars.catalogue_entries import PowerEntry, TalentEntry
from models.rules.star_wars.character.corrections import entry_like
from models.rules.star_wars.character.descriptions import text_and_page
from models.rules.star_wars.character.features import (
    DESPERATE_REPAIRS,
    SECOND_WIND,
    describe_feature,
)
from models.rules.star_wars.character.filling import filled_power, filled_talent
from models.rules.star_wars.sheet import Gear, Power, Sheet, Talent
from models.rules.words import same_name

APPLIED = "Medbay applies"
_WIDE = 60  # lines of text


class TalentsTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        party = desk.campaign.members(self.sheet.value.party_id, Sheet)
        self._defined = [talent for sheet in party for talent in sheet.talents if talent.modifiers]
        names = talent_names(self.catalogue)
        define = partial(ModifiersDialog.ask, desk, who, "talents")
        self.talents = EntriesEditor(
            self.sheet,
            lambda s: s.talents,
            [
                Column("Talent", "name", names, tip=self._tip),
                Column("Rank", "rank"),
                Column(APPLIED, stretch=True, show=describe_applied, tip=self._tip),
                Column("Note", "note", stretch=True),
            ],
            self._talent_named,
            noun="a talent",
            commands=lambda place: [
                Command("Modifiers…", partial(define, place)),
                Command("Edit in the catalogue…", partial(self._edit_entry, place)),
            ],
            renamed=lambda talent: filled_talent(talent, self.catalogue),
        )
        self.suggest(
            self.talents.adder, lambda now: talent_names(now, (t.name for t in self._defined))
        )
        self.trees = TreesPanel(self)
        self.powers = EntriesEditor(
            self.sheet,
            lambda s: s.powers,
            [
                Column("Power", "name", tip=self._power_tip),
                Column("Upgrades", stretch=True, show=_describe_upgrades, tip=self._power_tip),
                Column("Note", "note", stretch=True),
            ],
            lambda name: filled_power(Power(name), self.catalogue),
            noun="a Force power",
        )
        self.suggest(self.powers.adder, lambda now: (each.name for each in now.all(PowerEntry)))
        self.abilities = label(wrap=True)
        self.abilities.setTextFormat(Qt.TextFormat.RichText)
        self.open_from(self.talents, APPLIED, define)
        buy = partial(self.run, AdvanceDialog.ask, desk, who, Advance.TALENT)
        xp = label(role="muted")
        self.sheet.watch(lambda sheet: xp.setText(f"{xp_left(sheet)} xp to spend"))
        uses = map(self._use_button, (SECOND_WIND, DESPERATE_REPAIRS))
        hint = f"Hover for a talent's text. Click under “{APPLIED}” to add modifiers of your own."
        buy_power = partial(self.run, AdvanceDialog.ask, desk, who, Advance.POWER)
        powers = panel(
            "Force powers and signature abilities",
            self.powers,
            row(STRETCH, button("Buy a power or upgrade…", buy_power)),
        )
        species = panel("Species", self.abilities, self.remark(_describe_species))
        listed = panel(
            "Talents",
            self.talents,
            label(hint, "caption", wrap=True),
            row(*uses, STRETCH, xp, button("Buy a talent…", buy)),
        )
        self._halves = column(
            column(listed, STRETCH),
            column(self.trees, powers, species, STRETCH, spacing=GAP),
            spacing=GAP,
        )
        self.lay_out(self._halves)

        def show(sheet: Sheet) -> None:
            powers.setVisible(bool(sheet.force_rating or sheet.powers))
            species.setVisible(bool(sheet.species_abilities or _describe_species(sheet)))
            self.abilities.setText("<br>".join(map(_describe_ability, sheet.species_abilities)))
            self.abilities.setVisible(bool(sheet.species_abilities))

        self.sheet.watch(show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A wide page has the trees beside the talents."""
        wide, directions = self.width() >= em(_WIDE), QBoxLayout.Direction
        self._halves.setDirection(directions.LeftToRight if wide else directions.TopToBottom)
        for half in (0, 1):
            self._halves.setStretch(half, 1 if wide else 0)
        super().resizeEvent(event)

    def _tip(self, talent: Talent) -> str:
        return describing.tip(talent, talent.name, self.sheet.value)

    def _power_tip(self, power: Power) -> str:
        sheet = self.sheet.value
        upgrades = (
            f"{each.name}: {text}"
            for each in power.upgrades
            if (text := text_and_page(each, sheet))
        )
        return describing.tip(power, power.name, sheet, upgrades)

    def _edit_entry(self, place: int) -> None:
        EntryDialog.ask(self.desk, entry_like(self.sheet.value.talents[place], self.catalogue))

    def _talent_named(self, name: str) -> Talent:
        """One that the GM has defined for someone in the party comes with its modifiers."""
        known = (replace(each, rank=1) for each in self._defined if same_name(each.name, name))
        entry = self.catalogue.find(TalentEntry, name=name)
        return next(known, entry.copy() if entry else Talent(name))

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
    return describing.applied(entry) or "nothing"


def _describe_upgrades(power: Power) -> str:
    named = (f"{each.name} {each.rank}" if each.rank > 1 else each.name for each in power.upgrades)
    return ", ".join(named) or "none"


def _describe_ability(ability: Talent) -> str:
    applied = describing.applied(ability)
    told = [ability.description, f"Medbay applies: {applied}." if applied else ""]
    return f"<b>{as_html(ability.name)}</b> {as_html(' '.join(filter(None, told)))}"


def _describe_species(sheet: Sheet) -> str:
    applied = describe_feature(sheet.species)
    return f"{sheet.species}: {applied}." if applied else ""
