"""Destiny and the Force on a check. Each shows only while it can be used."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from desktop.kit.controls.basics import STRETCH, Number, column, holder, label, row, tick
from desktop.kit.controls.flow import Flow
from desktop.kit.desk import Desk
from desktop.kit.menus import refill_on_opening
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Adjustments
from models.rules.star_wars.fight import destiny, force
from models.rules.star_wars.sheet import Sheet
from models.rules.words import counted
from models.services.star_wars.destiny import destiny_pool
from models.services.star_wars.encounter import side_of
from models.services.star_wars.skills import commit_force_dice


class Powers(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._roller: Sheet | None = None
        self.own, self.opposing = tick(""), tick("")
        self.dice, self.pips = Number("Force dice"), Number("Other pips used", high=18)
        self.commit = QPushButton(flat=True, autoDefault=False)
        menu = QMenu(self.commit)
        refill_on_opening(menu, self._fill_commitments)
        self.commit.setMenu(menu)
        self._pips_caption = label(role="muted")
        dice = label("Force dice", "muted"), self.dice, self._pips_caption, self.pips
        self._force = holder(row(*dice, self.commit, STRETCH))
        self.setLayout(column(Flow(self.own, self.opposing), self._force, spacing=2))
        self.hide()

    @property
    def adjustments(self) -> Adjustments:
        return Adjustments(
            destiny=self.own.isChecked(),
            opposing_destiny=self.opposing.isChecked(),
            force=self.dice.value(),
            other_pips=self.pips.value(),
        )

    def offer(self, roller: Sheet) -> None:
        self._roller, campaign = roller, self._desk.campaign
        pool, own = destiny_pool(campaign), side_of(campaign, roller.id)
        for box, side, what in ((self.own, own, "skill"), (self.opposing, own.other, "difficulty")):
            has_point = destiny.points(pool, side) > 0
            box.setText(f"Spend {destiny.COLOURS[side]}: upgrade the {what}")
            box.setChecked(box.isChecked() and has_point)
            box.setVisible(has_point)
        self.dice.setMaximum(stats.force_dice(roller))
        self.pips.setMaximum(2 * self.dice.value())
        conflict = " and 1 Conflict" if force.gains_conflict(roller) else ""
        self.pips.setToolTip(f"Using any flips a Destiny Point. Each costs 1 strain{conflict}.")
        self._pips_caption.setText(f"{force.other_side(roller).capitalize()} pips used")
        for part in (self._pips_caption, self.pips):
            part.setVisible(self.dice.value() > 0)
        self.commit.setText(f"{force.committed(roller)} committed   ")
        is_sensitive = bool(roller.force_rating or stats.force_dice(roller))
        self._force.setVisible(is_sensitive)
        self.setVisible(is_sensitive or bool(pool.light or pool.dark))

    def _fill_commitments(self, menu: QMenu) -> None:
        if not (roller := self._roller):
            return
        for dice in range(roller.force_rating + 1):
            commit = partial(commit_force_dice, self._desk.campaign, roller.id, dice)
            text = f"Commit {counted(dice, 'die', 'dice')}" if dice else "Commit none"
            menu.addAction(text, partial(self._desk.run, commit))
