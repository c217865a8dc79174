"""Rolling a skill."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton

from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.games.star_wars.sheet.skills_view import SkillsView
from desktop.kit.controls.basics import STRETCH, Choice, column, em, form, panel, row
from desktop.kit.controls.flow import Flow
from desktop.kit.controls.some_of import SomeOf
from desktop.kit.desk import Desk
from desktop.kit.dialogs.fitting import is_short, room_for
from models.rules.star_wars import stats
from models.rules.star_wars.dice import DIFFICULTY_NAMES, Symbols
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import skills
from models.services.star_wars.encounter import on_the_scene

_AT_FIRST = "Perception"
_HINT = "For real dice, type the symbols. Count a Triumph or Despair only in its own box."
_OPPOSED_BY = {
    "Charm": "Cool",
    "Coercion": "Discipline",
    "Deception": "Discipline",
    "Leadership": "Discipline",
    "Perception": "Stealth",
    "Skulduggery": "Perception",
    "Stealth": "Perception",
}
_WIDTH = 29  # lines of text
_WITH_ALL_SKILLS = 62
_ROOM_TO_SPEND = 4


class SkillCheckDialog(CheckDialog):
    """With no `skill` it offers them all. Its button rolls whatever dice are not yet entered."""

    def __init__(self, desk: Desk, who: str, skill: str = "") -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{self.sheet.name} rolls {skill or 'a skill'}", "")
        self.skill = Choice("Skill", self._skills(self.sheet, skill))
        self.skill.choose(skill or _AT_FIRST)
        has_room = room_for(self).width() >= em(_WITH_ALL_SKILLS)
        self.picker = SkillsView(self.sheet, brief=True) if has_room and not skill else None
        self.difficulty = QButtonGroup(self)
        for dice, name in enumerate(DIFFICULTY_NAMES):
            self.difficulty.addButton(QRadioButton(name), dice)
        self.difficulty.button(skills.Task(who, skill).difficulty).setChecked(True)
        self.opponent, self.helper = (
            SomeOf("Opposed by", only_one=True),
            SomeOf("Helped by", only_one=True),
        )
        others = [(e.id, e.name) for e in on_the_scene(desk.campaign) if e.id != who]
        self.opposing_skill, self._opposed_for = Choice("Opposing skill"), ""
        self.opposing_skill.setMinimumContentsLength(16)
        self.purpose = QLineEdit(placeholderText="What it decides, for the journal")
        self.spends = SpendPanel()
        difficulties = row(*self.difficulty.buttons(), STRETCH)
        company = Flow(self.opponent, self.opposing_skill, self.helper)
        named = form(("Skill", self.skill), ("For", self.purpose))
        named.setRowVisible(self.skill, not skill)
        roll = panel("", named, difficulties, company, self.extras, 4, self.check, STRETCH)
        for each in (self.opponent, self.helper):
            each.offer(others)
        if picker := self.picker:
            picker.setCurrentIndex(picker.skills.places()[_AT_FIRST])
            picker.selectionModel().currentChanged.connect(self._follow_picker)
            both = row(panel("", picker), column(roll, self.spends))
            self.lay_out(both, width=_WITH_ALL_SKILLS - 2)
            picker.setMinimumHeight(picker.verticalHeader().length())
            self.resize(self.sizeHint() + QSize(0, em(_ROOM_TO_SPEND)))
        elif is_short(self):
            self.lay_out_beside(roll, self.spends)
        else:
            self.lay_out(roll, self.spends, width=_WIDTH)
            self.resize(self.sizeHint() + QSize(0, em(_ROOM_TO_SPEND)))
        (self.check if skill else self.picker or self.skill).setFocus()

    @property
    def task(self) -> skills.Task:
        opponent = next(iter(self.opponent.chosen), None)
        return skills.Task(
            self.sheet.id,
            self.skill.value,
            self.difficulty.checkedId(),
            self.extras.adjustments,
            self.purpose.text(),
            opponent=opponent,
            opposing_skill=self.opposing_skill.value if opponent else "",
            helper=next(iter(self.helper.chosen), None),
        )

    def prepare(self) -> None:
        self.sheet = self.campaign.character(self.sheet.id, Sheet)
        if self.picker and (place := self.picker.skills.places().get(self.skill.value)):
            self.picker.setCurrentIndex(place)
        self._offer_opposition()
        self.extras.offer(self.sheet, self.skill.value)
        self.check.show_check(skills.skill_check(self.campaign, self.task))
        roll = self.check.total
        self.spends.show_offers(roll, lambda _: skills.skill_offers(self.campaign, self.task))

    def waiting_for(self) -> str:
        """Nothing, so that one Enter both rolls and records."""
        return ""

    def perform(self, overrule: bool) -> None:
        roll, spends = self.check.entry.symbols or Symbols(), self.spends.picks
        self._rolled = skills.roll_skill(
            self.campaign, self.task, roll, spends=spends, overrule=overrule
        )

    def refresh(self) -> None:
        super().refresh()
        unrolled = not self.check.is_rolled
        self.apply.setText("Roll and record" if unrolled else "Record")
        if unrolled:
            self.preview.setText(_HINT)

    def accept(self) -> None:
        if not self.apply.isEnabled():
            return
        if not self.check.is_rolled:
            self.check.entry.roll()
        super().accept()
        if self.result():
            result = "passes" if self._rolled.passed else "fails"
            self.desk.said.emit(f"{self.sheet.name} {result} {self.skill.value}: {self._rolled}.")

    def _skills(self, sheet: Sheet, *also: str) -> list[tuple[str, str]]:
        names = dict.fromkeys([*stats.skill_names(sheet), *filter(None, also)])
        return [(f"{name} ({stats.skill_dice(sheet, name)})", name) for name in names]

    def _follow_picker(self) -> None:
        if self.picker and self.picker.skill:
            self.skill.choose(self.picker.skill)

    def _offer_opposition(self) -> None:
        """The opposing skill starts as the usual one against theirs, and then is the GM's."""
        opposed = bool(self.opponent.chosen)
        for each in self.difficulty.buttons():
            each.setEnabled(not opposed)
        self.opposing_skill.setVisible(opposed)
        if opposed:
            self.opposing_skill.offer(
                self._skills(self.campaign.character(self.opponent.chosen[0], Sheet))
            )
            if self._opposed_for != self.skill.value:
                self._opposed_for = self.skill.value
                self.opposing_skill.choose(_OPPOSED_BY.get(self.skill.value, self.skill.value))
