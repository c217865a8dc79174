"""Weapons, armor, gear and credits."""

from functools import partial

from msgspec.structs import replace

from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.sheet.modifiers_editor import ModifiersDialog
from desktop.games.star_wars.sheet.tab_base import Tab
from desktop.games.star_wars.sheet.talents_tab import APPLIED, describe_applied
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, em, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.naming import TextDialog
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.editors.giving import GiveButton
from desktop.kit.item_models.drags import Belonging
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.character.belongings import read_qualities, write_qualities
from models.rules.star_wars.character.features import GEAR
from models.rules.star_wars.character.skills import COMBAT_SKILLS
from models.rules.star_wars.sheet import Armor, Gear, Weapon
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
        define = partial(ModifiersDialog.ask, desk, who, "gear")
        self.weapons = EntriesEditor(
            self.sheet,
            lambda s: s.weapons,
            _WEAPON_COLUMNS,
            _new_weapon,
            noun="a weapon",
            givable=True,
            commands=self._weapon_commands,
        )
        self.armor = EntriesEditor(
            self.sheet, lambda s: s.armor, _ARMOR_COLUMNS, Armor, noun="armor", givable=True
        )
        self.gear = EntriesEditor(
            self.sheet,
            lambda s: s.gear,
            _GEAR_COLUMNS,
            Gear,
            noun="gear",
            givable=True,
            suggestions=sorted(GEAR),
            commands=lambda place: [Command("Modifiers…", partial(define, place))],
        )
        self.open_from(self.weapons, _QUALITIES, self._ask_for_qualities)
        self.open_from(self.gear, APPLIED, define)
        credits = self.sheet.number(lambda s: s.credits, -MAX_COUNT, MAX_COUNT)
        credits.setFixedWidth(em(5.5))
        hint = label("To give something, drag its row to a name or use its menu.", "caption")
        purse = row(
            label("CREDITS", "heading"),
            credits,
            GiveButton(desk, Belonging(who, "credits")),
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
            self.sheet.write(lambda s: s.weapons, tuple(weapons))

        title, text = f"Qualities of {weapon.name}", write_qualities(weapon.qualities)
        dialog = TextDialog.ask(self.desk, title, text, save)
        dialog.text.setPlaceholderText("Pierce 2, Vicious 1, Stun setting")


def _new_weapon(name: str) -> Weapon:
    return Weapon(name, "Ranged (Light)", damage=5, critical=4, range=Range.MEDIUM.label)
