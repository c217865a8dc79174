"""Weapons, armor, gear and credits."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.catalogue import describing, names
from desktop.games.star_wars.catalogue.entry_dialog import EntryDialog
from desktop.games.star_wars.catalogue.menu import browse
from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.sheet.item_dialogs import DetailsDialog, FiguresDialog
from desktop.games.star_wars.sheet.modifiers_dialog import ModifiersDialog
from desktop.games.star_wars.sheet.tab_base import Tab
from desktop.games.star_wars.sheet.talents_tab import APPLIED
from desktop.games.star_wars.vehicles.opening import repair_item
from desktop.games.star_wars.wording import describe_harm, describe_qualities
from desktop.kit.commands import Command
from desktop.kit.controls.basics import as_tip, button, em, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.editors.giving import GiveButton
from desktop.kit.item_models.drags import Belonging
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.catalogue_entries import Section
from models.rules.star_wars.character import encumbrance, filling, unknowns
from models.rules.star_wars.character.belongings import (
    Item,
    item_at,
    write_qualities,
)
from models.rules.star_wars.character.corrections import entry_like
from models.rules.star_wars.character.shopping import item_named
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.sheet import Armor, Bought, Gear, ItemDamage, Kind, Sheet, Weapon
from models.rules.star_wars.vehicles.items import damaged_items
from models.rules.values import MAX_COUNT
from models.rules.words import listed
from models.services.star_wars import catalogue

_QUALITIES = "Qualities"
_STOCK = Column("Stock", "stock", maximum=MAX_COUNT)
_ENCUMBRANCE = Column("Enc.", "encumbrance", tip=lambda _: "Encumbrance, of one")
_HINT = "To give something, drag its row to a name. Its menu has its condition and attachments."


class GearTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.weapons, self.armor, self.gear = self._weapons(), self._armor(), self._gear()
        for field, editor, offered in (
            ("weapons", self.weapons, names.weapon_names),
            ("armor", self.armor, names.armor_names),
            ("gear", self.gear, names.gear_names),
        ):
            self.suggest(editor.adder, offered)
            self.open_from(editor, _QUALITIES, partial(DetailsDialog.ask, desk, who, field))
        self.open_from(self.gear, APPLIED, partial(ModifiersDialog.ask, desk, who, "gear"))
        self.lay_out(
            self._purse(),
            self._unknown_figures(),
            panel("", self.weapons),
            panel("", self.armor),
            panel("", self.gear),
            label(_HINT, "caption", wrap=True),
        )

    def _purse(self) -> QWidget:
        desk, who = self.desk, self.who
        credits = self.sheet.number(lambda s: s.credits, -MAX_COUNT, MAX_COUNT)
        credits.setFixedWidth(em(5.5))
        self.load = label(wrap=True)
        repair = button("Repair…", partial(self.run, repair_item, desk, who))
        shop = button(
            "Catalogue…", partial(self.run, partial(browse, desk, section=Section.WEAPONS))
        )
        give = GiveButton(desk, Belonging(who, "credits"))
        parts = row(label("CREDITS", "heading"), credits, give, self.load, repair, shop)
        parts.setStretchFactor(self.load, 1)
        frame = panel("", parts)

        def show(sheet: Sheet) -> None:
            self.load.setText(str(encumbrance.load(sheet)) if sheet.kind is Kind.PC else "")
            self.load.setProperty("role", "warning" if encumbrance.setback(sheet) else "muted")
            self.load.style().polish(self.load)
            repair.setVisible(bool(damaged_items(sheet)))

        self.sheet.watch(show)
        return frame

    def _unknown_figures(self) -> QWidget:
        self.unknown = label(role="warning", wrap=True)
        enter = button("Enter figures…", self._ask_for_figures)
        fill = button(
            "Fill from the catalogue", partial(self.run, catalogue.fill_blanks, self.desk.campaign)
        )
        parts = row(self.unknown, fill, enter)
        parts.setStretch(0, 1)
        frame = panel("", parts)
        frame.setParent(self)

        def show(sheet: Sheet) -> None:
            lacking = unknowns.without_figures(sheet)
            self.unknown.setText(
                f"No figures for {listed(dict.fromkeys(e.name for e in lacking))}."
            )
            frame.setVisible(bool(lacking))
            if lacking:
                enter.setVisible(any(isinstance(each, Weapon) for each in lacking))
                fill.setVisible(
                    unknowns.without_figures(filling.filled(sheet, self.catalogue)) != lacking
                )

        self.sheet.watch(show)
        return frame

    def _weapons(self) -> EntriesEditor:
        columns = (
            Column(
                "Weapon", "name", names.weapon_names(self.catalogue), stretch=True, tip=self._tip
            ),
            Column("Skill", "skill", COMBAT_SKILLS, unknown=_is_unknown),
            Column("Damage", "damage", unknown=_is_unknown),
            Column("+ Br", "adds_brawn", tip=lambda _: "The damage is added to Brawn"),
            Column("Crit", "critical", unknown=_is_unknown),
            Column("Range", "range", [band.label for band in Range], unknown=_is_unknown),
            Column(_QUALITIES, stretch=True, show=_describe_details, tip=_explain_qualities),
            Column("In hand", "wielded", tip=lambda _: "Defensive, Deflection and Parry need it"),
            _STOCK,
        )
        return EntriesEditor(
            self.sheet,
            lambda s: s.weapons,
            columns,
            lambda name: item_named(Bought.WEAPON, name, self.catalogue),
            noun="a weapon",
            givable=True,
            commands=self._weapon_commands,
            renamed=lambda weapon: filling.filled_weapon(weapon, self.catalogue),
        )

    def _armor(self) -> EntriesEditor:
        columns = (
            Column("Armor", "name", names.armor_names(self.catalogue), stretch=True, tip=self._tip),
            Column("Worn", "worn"),
            Column("Soak", "soak", unknown=_is_unknown),
            Column("Defense", "defense", unknown=_is_unknown),
            Column(_QUALITIES, stretch=True, show=_describe_details, tip=_explain_qualities),
            _STOCK,
        )
        return EntriesEditor(
            self.sheet,
            lambda s: s.armor,
            columns,
            lambda name: item_named(Bought.ARMOR, name, self.catalogue),
            noun="armor",
            givable=True,
            commands=partial(self._commands, "armor"),
            renamed=lambda armor: filling.filled_armor(armor, self.catalogue),
        )

    def _gear(self) -> EntriesEditor:
        columns = (
            Column("Item", "name", names.gear_names(self.catalogue), stretch=True, tip=self._tip),
            _STOCK,
            _ENCUMBRANCE,
            Column("Carried", "carried"),
            Column(APPLIED, stretch=True, show=_describe_gear),
            Column("Note", "note", stretch=True),
        )
        define = partial(ModifiersDialog.ask, self.desk, self.who, "gear")
        return EntriesEditor(
            self.sheet,
            lambda s: s.gear,
            columns,
            lambda name: item_named(Bought.GEAR, name, self.catalogue),
            noun="gear",
            givable=True,
            commands=lambda at: [
                Command("Modifiers…", partial(define, at)),
                *self._commands("gear", at),
            ],
            renamed=lambda gear: filling.filled_gear(gear, self.catalogue),
        )

    def _weapon_commands(self, place: int) -> list[Command]:
        desk, who = self.desk, self.who
        commands = [Command("Attack…", partial(AttackDialog.ask, desk, who, place))]
        if not self.sheet.value.weapons[place].known:
            commands.append(Command("Enter figures…", partial(FiguresDialog.ask, desk, who, place)))
        return [*commands, *self._commands("weapons", place)]

    def _commands(self, field: str, place: int) -> Sequence[Command]:
        desk, who, item = self.desk, self.who, item_at(self.sheet.value, field, place)
        commands = [
            Command(
                "Details and attachments…", partial(DetailsDialog.ask, desk, who, field, place)
            ),
            Command(
                "Edit in the catalogue…",
                lambda: EntryDialog.ask(desk, entry_like(item, self.catalogue)),
            ),
        ]
        if item.damaged not in (ItemDamage.NONE, ItemDamage.DESTROYED):
            commands.append(Command("Repair…", partial(repair_item, desk, who, (field, place))))
        return commands

    def _tip(self, item: Item) -> str:
        fitted = (
            f"{a.name}: {'; '.join(m.text or m.key for m in a.mods)}".rstrip(": ")
            for a in item.attachments
        )
        return describing.tip(item, item.name, self.sheet.value, fitted)

    def _ask_for_figures(self) -> None:
        place = next(n for n, each in enumerate(self.sheet.value.weapons) if not each.known)
        self.run(FiguresDialog.ask, self.desk, self.who, place)


def _is_unknown(item: Weapon | Armor) -> bool:
    return not item.known


def _explain_qualities(item: Weapon | Armor) -> str:
    bulk = f"Encumbrance {describing.figure(item.encumbrance)}. Click for its condition and more."
    return as_tip(f"{describe_qualities(item)}\n{bulk}".lstrip())


def _describe_gear(gear: Gear) -> str:
    return (
        "; ".join(filter(None, (describe_harm(gear.damaged), describing.applied(gear))))
        or "nothing"
    )


def _describe_details(item: Weapon | Armor) -> str:
    told = [
        write_qualities(item.qualities),
        describe_harm(item.damaged),
        "" if item.carried else "not carried",
        *(each.name for each in item.attachments),
        item.note,
    ]
    return "; ".join(filter(None, told)) or ("none" if item.known else unknowns.UNKNOWN)
