"""Changing a skill, or adding one of the GM's own."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.dice.entry import PoolView
from desktop.kit.controls.basics import Choice, Number, form, label, tick
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars import stats
from models.rules.star_wars.character.creation import sheet_warnings
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.sheet import Kind, Sheet, Skill
from models.services.star_wars import sheets


class SkillDialog(ActionDialog):
    """With no `skill` it adds one."""

    def __init__(self, desk: Desk, who: str, skill: str = "") -> None:
        sheet = desk.campaign.character(who, Sheet)
        title = f"{sheet.name}'s {skill}" if skill else f"A new skill for {sheet.name}"
        super().__init__(desk, title, "Save" if skill else "Add")
        self._who, self._skill, own = who, skill, sheet.skill(skill)
        self.name = QLineEdit(skill)
        self.characteristic = Choice("", ((name, name) for name in CHARACTERISTICS))
        self.characteristic.choose(stats.skill_characteristic(sheet, skill))
        self.rank = Number("Rank", own.rank)
        self.career = tick("Career skill", own.career)
        self.group = tick("Group skill: a rank for each minion past the first", own.group)
        self.remove = tick("Remove this skill")
        self.dice = PoolView(1.2)
        self.warnings = label(role="warning", wrap=True)
        minions, custom = sheet.kind is Kind.MINION, skill not in SKILLS
        fields = form(
            ("Name", self.name),
            ("Rank", self.rank),
            ("Characteristic", self.characteristic),
            ("", self.career),
            ("", self.group),
            ("", self.remove),
            ("Dice", self.dice),
        )
        self.lay_out(fields, self.warnings)
        fields.setRowVisible(self.name, custom)
        fields.setRowVisible(self.rank, not minions or own.rank > 0)
        fields.setRowVisible(self.career, not minions)
        fields.setRowVisible(self.group, minions)
        fields.setRowVisible(self.remove, custom and bool(skill))

    def perform(self, overrule: bool) -> None:
        name, characteristic = self.name.text().strip(), self.characteristic.value
        rank, career, group = self.rank.value(), self.career.isChecked(), self.group.isChecked()
        if self.remove.isChecked():
            sheets.remove_skill(self.campaign, self._who, self._skill)
        elif self._skill:
            sheets.change_skill(
                self.campaign,
                self._who,
                self._skill,
                name=name,
                rank=rank,
                characteristic=characteristic,
                career=career,
                group=group,
            )
        else:
            skill = Skill(name, rank, characteristic, career, group)
            sheets.add_skill(self.campaign, self._who, skill)

    def show_result(self) -> None:
        sheet = self.campaign.character(self._who, Sheet)
        self.dice.show_pool(stats.skill_dice(sheet, self.name.text().strip()))
        self.warnings.setText(" ".join(sheet_warnings(sheet)))
