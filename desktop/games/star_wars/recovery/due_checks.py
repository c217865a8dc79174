"""The strain and Resilience checks that time has earned, gathered for one dialog."""

from itertools import count

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame

from desktop.games.star_wars.dice.entry import PoolView, SymbolEntry, pool_chances
from desktop.games.star_wars.recovery.spends_panel import CriticalPicker
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    as_tip,
    button,
    column,
    em,
    holder,
    label,
    row,
    scrolling,
    tick,
)
from desktop.kit.controls.odds_chart import OddsBars, SpreadChart
from desktop.kit.desk import Desk
from desktop.kit.game_ui import ChecksPart
from models.rules.chances import Distribution
from models.rules.star_wars.checks import Check
from models.rules.star_wars.fight.turns import is_dying
from models.rules.star_wars.healing.odds import after_strain_check
from models.rules.star_wars.healing.recovery import (
    STRAIN_SKILLS,
    better_strain_skill,
    rest_checks_earned,
    tank_checks_earned,
)
from models.rules.star_wars.injuries.critical_table import END_IS_NIGH
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.sheet import Sheet
from models.rules.words import counted, listed
from models.services import clock
from models.services.star_wars import encounter, recovery
from models.services.star_wars.checks import house_rules

_TALLEST = 15.5  # lines of text
_NO_ROUNDS = "Only the tracker's rounds kill: heal the injury, or mark them dead."


class _CheckRow(QFrame):
    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.title = label(title, "strong", wrap=True)
        self.choice = Choice(title)
        self.choice.setFixedWidth(em(8))
        self.dice = PoolView(1.2)
        self.odds, self.healed = OddsBars(), SpreadChart("Strain healed")
        self.entry = SymbolEntry(desk)
        self.also = CriticalPicker()
        self.dice.setFixedWidth(em(6))
        heading = row(self.title, self.choice, self.dice)
        heading.setStretch(0, 1)
        check = column(heading, self.entry, self.also, spacing=0)
        self.setLayout(row(check, self.odds, self.healed, margin=GRID // 2 + 2))
        for chart in (self.odds, self.healed):
            chart.setFixedWidth(em(11))
        for part in (self.odds, self.healed, self.also):
            part.hide()

    def show_check(self, check: Check, healed: Distribution[int] | None = None) -> None:
        """A check for strain shows how much is `healed`, and not whether it passes."""
        self.dice.show_pool(check.pool)
        self.dice.setToolTip(as_tip(check.explain()))
        self.entry.show_pool(check.pool)
        if healed:
            self.healed.show_spread(healed)
        else:
            self.odds.show_chances(pool_chances(check.pool, check.free))
        (self.healed if healed else self.odds).show()


class DueChecks(ChecksPart):
    """A check left unrolled is skipped: strain's is then lost, and Resilience's stays due."""

    def __init__(self, desk: Desk, encounter_ended: bool) -> None:
        super().__init__()
        self._desk, self._campaign, self._encounter_ended = desk, desk.campaign, encounter_ended
        self._rows: dict[tuple[str, str, int], _CheckRow] = {}
        self.shown: list[_CheckRow] = []
        self._list = column(STRETCH, spacing=4)
        self._area = scrolling(self._list)
        self.roll_all = button("Roll all", self._roll_all)
        hint = label("Checks are due. Roll them or type the symbols; one left empty is skipped.")
        self._checks = holder(column(row(hint, STRETCH, self.roll_all), self._area))
        fights = (each.encounter.began for each in encounter.trackers(desk.campaign))
        self._copies = {fight: encounter.copies_made(desk.campaign, fight) for fight in fights}
        self.clear_copies = tick("", True)
        self.clear_copies.setToolTip(f"To keep one, first move it out of {encounter.OPPOSITION}.")
        self.dying = label(role="warning", wrap=True)
        self.setLayout(column(self.dying, self.clear_copies, self._checks))

    def perform(self) -> None:
        """Makes the checks in turn, since one result can change what the next is against."""
        self.shown, dying = [], []
        going_on = clock.fights(self._campaign)
        has_copies = self._clear_copies({fight.key for fight in going_on})
        fighting = {who for fight in going_on for who in fight.fighters}
        for sheet in (s for home in self.parties for s in self._campaign.members(home, Sheet)):
            if sheet.dead:
                continue
            if is_dying(sheet):
                dying.append(sheet.name)
            is_over = self._encounter_ended and sheet.id not in fighting
            if is_over and sheet.strain and sheet.has_strain_track:
                self._recover_strain(sheet)
            if sheet.criticals:
                self._recover_criticals(sheet.id, in_tank=False)
                self._recover_criticals(sheet.id, in_tank=True)
        shown = set(self.shown)
        for each in self._rows.values():
            each.setVisible(each in shown)
        self.clear_copies.setVisible(has_copies)
        self._checks.setVisible(bool(self.shown))
        self.dying.setText(f"{END_IS_NIGH} for {listed(dying)}. {_NO_ROUNDS}")
        self.dying.setVisible(bool(dying))
        self.setVisible(has_copies or bool(self.shown or dying))
        height = sum(each.sizeHint().height() + self._list.spacing() for each in self.shown)
        self._area.setFixedHeight(min(height, em(_TALLEST)))
        width = max((each.minimumSizeHint().width() for each in self.shown), default=0)
        self._area.setMinimumWidth(width + self._area.verticalScrollBar().sizeHint().width())

    def _clear_copies(self, going_on: set[int]) -> bool:
        """Returns whether the fights that have ended left any."""
        left = [
            each for fight, ids in self._copies.items() if fight not in going_on for each in ids
        ]
        copies = counted(len(left), "copy", "copies")
        self.clear_copies.setText(f"Delete the {copies} made for this encounter")
        if left and self.clear_copies.isChecked():
            encounter.delete_copies(self._campaign, left)
        return bool(left)

    def _recover_strain(self, sheet: Sheet) -> None:
        line = self._row((sheet.id, "strain", 0), f"{sheet.name}: {sheet.strain} strain")
        skills = dict.fromkeys((better_strain_skill(sheet), *STRAIN_SKILLS))
        line.choice.offer((skill, skill) for skill in skills)
        check = recovery.strain_check(self._campaign, sheet.id, line.choice.value)
        after = after_strain_check(sheet, check, self._campaign.now)
        line.show_check(check, after.map(lambda each: sheet.strain - each.strain))
        if roll := line.entry.symbols:
            recovery.recover_strain(self._campaign, sheet.id, roll, skill=line.choice.value)

    def _recover_criticals(self, who: str, *, in_tank: bool) -> None:
        campaign, earned_by = self._campaign, "bacta" if in_tank else "rest"
        for number in count():
            sheet = campaign.character(who, Sheet)
            if not (
                tank_checks_earned(sheet)
                if in_tank
                else rest_checks_earned(sheet, house_rules(campaign))
            ):
                return
            line = self._row(
                (who, earned_by, number), f"{sheet.name}: Resilience after {earned_by}"
            )
            line.choice.offer((name_critical(hurt), n) for n, hurt in enumerate(sheet.criticals))
            critical = line.choice.value
            line.show_check(recovery.resilience_check(campaign, who, critical, in_tank=in_tank))
            roll = line.entry.symbols
            line.also.offer(sheet, roll.triumph if roll else 0, besides=critical)
            if roll is None:
                return
            recovery.recover_from_critical(
                campaign, who, critical, roll, also=line.also.chosen, in_tank=in_tank
            )

    def _row(self, key: tuple[str, str, int], title: str) -> _CheckRow:
        if key not in self._rows:
            new = self._rows[key] = _CheckRow(self._desk, title)
            for signal in (new.choice.currentIndexChanged, new.entry.edited, new.also.edited):
                signal.connect(self.edited)
            self._list.insertWidget(
                self._list.indexOf(self.shown[-1]) + 1 if self.shown else 0, new
            )
        self.shown.append(self._rows[key])
        return self._rows[key]

    def _roll_all(self) -> None:
        # One rehearsal follows them all, and may bring up the same character's next check.
        while waiting := [each for each in self.shown if each.entry.symbols is None]:
            with QSignalBlocker(self):
                for each in waiting:
                    each.entry.roll()
            self.edited.emit()
