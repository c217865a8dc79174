"""Rolling a skill."""

from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton

from desktop.games.star_wars.dice.entry import AdjustmentsEditor, CheckPanel
from desktop.games.star_wars.sheet.skills_view import SkillsView
from desktop.kit.controls.basics import STRETCH, form, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.dice import DIFFICULTY_NAMES, Symbols
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import skills

_AT_FIRST = "Perception"
_HINT = "For real dice, type the symbols. Count a Triumph or Despair only in its own box."


class SkillCheckDialog(ActionDialog):
    """With no `skill` it offers them all. Its button rolls whatever dice are not yet entered."""

    def __init__(self, desk: Desk, who: str, skill: str = "") -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{self.sheet.name} rolls {skill or 'a skill'}", "")
        self._skill = skill
        self.picker = None if skill else SkillsView(self.sheet, brief=True)
        self.heading = label(role="strong")
        self.difficulty = QButtonGroup(self)
        for dice, name in enumerate(DIFFICULTY_NAMES):
            self.difficulty.addButton(QRadioButton(name), dice)
        self.difficulty.button(skills.Task(who, skill).difficulty).setChecked(True)
        self.extras = AdjustmentsEditor()
        self.purpose = QLineEdit(placeholderText="What it decides, for the journal")
        self.check = CheckPanel(desk)
        difficulties = row(*self.difficulty.buttons(), STRETCH)
        parts = difficulties, self.extras, form(("For", self.purpose)), 4, self.check
        if self.picker:
            self.picker.setCurrentIndex(self.picker.skills.places()[_AT_FIRST])
            self.picker.selectionModel().currentChanged.connect(self.refresh)
            roll = panel("", self.heading, *parts, STRETCH)
            self.lay_out(row(panel("", self.picker), roll), width=60)
            self.picker.setMinimumHeight(self.picker.verticalHeader().length())
            self.picker.setFocus()
        else:
            self.lay_out(panel("", *parts), width=29)
            self.check.setFocus()

    @property
    def task(self) -> skills.Task:
        return skills.Task(
            self.sheet.id,
            self._skill,
            self.difficulty.checkedId(),
            self.extras.adjustments,
            self.purpose.text(),
        )

    def prepare(self) -> None:
        if self.picker:
            self._skill = self.picker.skill or self._skill
        self.heading.setText(self._skill)
        self.extras.offer_ease(self.sheet, self._skill)
        self.check.show_check(skills.skill_check(self.campaign, self.task))

    def perform(self, overrule: bool) -> None:
        roll = self.check.entry.symbols or Symbols()
        self._rolled = skills.roll_skill(self.campaign, self.task, roll, overrule=overrule)

    def refresh(self) -> None:
        super().refresh()
        unrolled = self.check.entry.symbols is None
        self.apply.setText("Roll and record" if unrolled else "Record")
        if unrolled:
            self.preview.setText(_HINT)

    def accept(self) -> None:
        if not self.apply.isEnabled():
            return
        if self.check.entry.symbols is None:
            self.check.entry.roll()
        super().accept()
        if self.result():
            result = "passes" if self._rolled.passed else "fails"
            self.desk.said.emit(f"{self.sheet.name} {result} {self._skill}: {self._rolled}.")
