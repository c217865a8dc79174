"""Weapons, armor, gear and credits."""

from functools import partial

from msgspec.structs import replace

from desktop.commands import Command
from desktop.desk import Desk
from desktop.dialogs.naming import TextDialog
from desktop.games.star_wars.attack_dialog import AttackDialog
from desktop.games.star_wars.modifiers_editor import ModifiersDialog
from desktop.games.star_wars.sheet_tab import Tab
from desktop.games.star_wars.talents_tab import APPLIED, describe_applied
from desktop.item_models.drags import Parcel
from desktop.item_models.entries import Column
from desktop.widgets.basics import STRETCH, em, label, panel, row
from desktop.widgets.entries import EntriesEditor
from desktop.widgets.parcels import ParcelButton
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.belongings import read_qualities, write_qualities
from models.rules.star_wars.features import GEAR
from models.rules.star_wars.sheet import Armor, Gear, Weapon
from models.rules.star_wars.skills import COMBAT_SKILLS
from models.rules.values import MAX_COUNT

_STOCK = Column("Stock", "stock", maximum=MAX_COUNT)
_NOTE = Column("Note", "note", stretch=True)
_QUALITIES = "Qualities"
_WEAPON_COLUMNS = (
    Column("Weapon", "name", stretch=True),
    Column("Skill", "skill", COMBAT_SKILLS),
    Column("Damage", "damage"),
    Column("+ Brawn", "adds_brawn"),
    Column("Critical", "critical"),
    Column("Range", "range", [band.label for band in Range]),
    Column(_QUALITIES, stretch=True, show=lambda each: write_qualities(each.qualities) or "none"),
    _STOCK,
    _NOTE,
)
_ARMOR_COLUMNS = (
    Column("Armor", "name", stretch=True),
    Column("Worn", "worn"),
    Column("Soak", "soak"),
    Column("Defense", "defense"),
    _STOCK,
    _NOTE,
)
_GEAR_COLUMNS = (
    Column("Item", "name"),
    _STOCK,
    Column(APPLIED, stretch=True, show=describe_applied),
    _NOTE,
)


class GearTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        entries = partial(EntriesEditor, self.sheet, givable=True)
        define = partial(ModifiersDialog.ask, desk, who, "gear")
        self.weapons = entries(
            "weapons", _WEAPON_COLUMNS, _new_weapon, noun="a weapon", commands=self._weapon_commands
        )
        self.armor = entries("armor", _ARMOR_COLUMNS, Armor, noun="armor")
        self.gear = entries(
            "gear",
            _GEAR_COLUMNS,
            Gear,
            noun="gear",
            suggestions=sorted(GEAR),
            commands=lambda place: [Command("Modifiers…", partial(define, place))],
        )
        self.open_from(self.weapons, _QUALITIES, self._ask_for_qualities)
        self.open_from(self.gear, APPLIED, define)
        credits = self.sheet.number("credits", -MAX_COUNT, MAX_COUNT)
        credits.setFixedWidth(em(5.5))
        hint = label("To give something, drag its row to a name or use its menu.", "caption")
        purse = row(
            label("CREDITS", "heading"),
            credits,
            ParcelButton(desk, Parcel(who, "credits")),
            STRETCH,
            hint,
        )
        self.lay_out(
            panel("", purse),
            panel("", self.weapons),
            panel("", self.armor),
            panel("", self.gear),
        )

    def _weapon_commands(self, place: int) -> list[Command]:
        return [
            Command("Attack…", partial(AttackDialog.ask, self.desk, self.who, place)),
            Command("Qualities…", partial(self._ask_for_qualities, place)),
        ]

    def _ask_for_qualities(self, place: int) -> None:
        weapons = list(self.sheet.value.weapons)
        weapon = weapons[place]

        def save(text: str) -> None:
            weapons[place] = replace(weapon, qualities=read_qualities(text))
            self.sheet.write("weapons", tuple(weapons))

        title, text = f"Qualities of {weapon.name}", write_qualities(weapon.qualities)
        dialog = TextDialog.ask(self.desk, title, text, save)
        dialog.text.setPlaceholderText("Pierce 2, Vicious 1, Stun setting")


def _new_weapon(name: str) -> Weapon:
    return Weapon(name, "Ranged (Light)", damage=5, critical=4, range=Range.MEDIUM.label)
