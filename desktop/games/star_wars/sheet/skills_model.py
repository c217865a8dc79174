"""A sheet's skills in three columns: two of general skills, and one of combat and knowledge."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from desktop.kit.controls.basics import as_tip
from desktop.kit.item_models import Index
from models.rules.star_wars import stats
from models.rules.star_wars.character.skills import COMBAT_SKILLS, GENERAL_SKILLS, KNOWLEDGE_SKILLS
from models.rules.star_wars.checks import build_check
from models.rules.star_wars.sheet import Sheet

_Role = Qt.ItemDataRole


class SkillsModel(QAbstractTableModel):
    def __init__(self, sheet: Sheet, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sheet, self._columns = sheet, _arrange(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        if (columns := _arrange(sheet)) != self._columns:
            self.beginResetModel()
            self.sheet, self._columns = sheet, columns
            self.endResetModel()
        elif sheet != self.sheet:
            self.sheet = sheet
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def skill_at(self, index: Index) -> str:
        """Empty below the end of a column."""
        skills = self._columns[index.column()] if index.isValid() else ()
        return skills[index.row()] if 0 <= index.row() < len(skills) else ""

    def places(self) -> dict[str, QModelIndex]:
        return {
            skill: self.index(row, column)
            for column, skills in enumerate(self._columns)
            for row, skill in enumerate(skills)
        }

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else max(map(len, self._columns))

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) if self.skill_at(index) else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not (skill := self.skill_at(index)):
            return None
        if role == _Role.DisplayRole:
            return skill.removeprefix("Knowledge (")[:-1] if skill in KNOWLEDGE_SKILLS else skill
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            explained = build_check(self.sheet, skill).explain()
            return as_tip(explained) if role == _Role.ToolTipRole else f"{skill}: {explained}"
        return None


def _arrange(sheet: Sheet) -> tuple[tuple[str, ...], ...]:
    general = (*GENERAL_SKILLS, *stats.custom_skills(sheet))
    half = (len(general) + 1) // 2
    return general[:half], general[half:], COMBAT_SKILLS + KNOWLEDGE_SKILLS
