"""What the table adds to a check. Destiny and the Force show only while they can be used."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from desktop.games.star_wars.parts import is_on
from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    as_label,
    captioned,
    column,
    label,
    row,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.menus import menu_button
from models.rules.star_wars import stats
from models.rules.star_wars.checks import EASE_STRAIN, Adjustments, ease_source
from models.rules.star_wars.fight import destiny, force
from models.rules.star_wars.sheet import Sheet
from models.rules.words import counted
from models.services.star_wars.destiny import destiny_pool
from models.services.star_wars.encounter import side_of
from models.services.star_wars.skills import commit_force_dice


class AdjustmentsEditor(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._campaign = desk.campaign
        self.boost, self.setback = Number("Boost", high=9), Number("Setback", high=9)
        self.difficulty = Number("Difficulty", low=-5, high=9)
        self.upgrades = Number("Upgrade skill", low=-9, high=9)
        self.upgrades.setToolTip("Turn green dice yellow. Below 0, yellow dice green.")
        self.difficulty_upgrades = Number("Upgrade difficulty", low=-9, high=9)
        self.difficulty_upgrades.setToolTip("Turn purple dice red. Below 0, red purple.")
        self.own_destiny, self.opposing_destiny = tick(""), tick("")
        self.own_destiny.setToolTip("A Destiny Point upgrades the skill")
        self.opposing_destiny.setToolTip("A Destiny Point upgrades the difficulty")
        self.ease = tick("")
        self.force = _ForceDice(desk)
        numbers = self.boost, self.setback, self.difficulty, self.upgrades, self.difficulty_upgrades
        points = column(STRETCH, self.own_destiny, self.opposing_destiny, spacing=2)
        top = row(*map(captioned, numbers), STRETCH, points)
        self.setLayout(column(top, self.ease, self.force, spacing=4))
        for each in (self.own_destiny, self.opposing_destiny, self.ease, self.force):
            each.hide()

    @property
    def adjustments(self) -> Adjustments:
        return Adjustments(
            boost=self.boost.value(),
            setback=self.setback.value(),
            difficulty=self.difficulty.value(),
            upgrades=self.upgrades.value(),
            difficulty_upgrades=self.difficulty_upgrades.value(),
            ease=is_on(self.ease),
            destiny=is_on(self.own_destiny),
            opposing_destiny=is_on(self.opposing_destiny),
            force=self.force.dice.value(),
            other_pips=self.force.pips.value(),
        )

    def offer(self, roller: Sheet, skill: str) -> None:
        """Shows what this roller can pay for: an easier check by a talent, Destiny, the Force."""
        talent = ease_source(roller, skill)
        self.ease.setVisible(talent is not None)
        self.ease.setText(as_label(f"{talent}: {EASE_STRAIN} strain for one less difficulty"))
        pool, own = destiny_pool(self._campaign), side_of(self._campaign, roller.id)
        for box, side in ((self.own_destiny, own), (self.opposing_destiny, own.other)):
            box.setText(f"Spend {destiny.COLOURS[side]}")
            box.setVisible(destiny.points(pool, side) > 0)
        self.force.offer(roller)


class _ForceDice(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._roller: Sheet | None = None
        self.dice, self.pips = Number("Force dice"), Number("Other pips used", high=18)
        self.commit = menu_button("", self._fill_commitments, flat=True)
        self._pips_caption = label(role="muted")
        dice = label("Force dice", "muted"), self.dice, self._pips_caption, self.pips
        self.setLayout(row(*dice, self.commit, STRETCH))

    def offer(self, roller: Sheet) -> None:
        self._roller = roller
        self.dice.setMaximum(stats.force_dice(roller))
        self.pips.setMaximum(2 * self.dice.value())
        conflict = " and 1 Conflict" if force.gains_conflict(roller) else ""
        self.pips.setToolTip(f"Using any flips a Destiny Point. Each costs 1 strain{conflict}.")
        self._pips_caption.setText(f"{force.other_side(roller).capitalize()} pips used")
        for part in (self._pips_caption, self.pips):
            part.setVisible(self.dice.value() > 0)
        self.commit.setText(f"{force.committed(roller)} committed")
        self.setVisible(bool(roller.force_rating or stats.force_dice(roller)))

    def _fill_commitments(self, menu: QMenu) -> None:
        if not (roller := self._roller):
            return
        for dice in range(roller.force_rating + 1):
            commit = partial(commit_force_dice, self._desk.campaign, roller.id, dice)
            text = f"Commit {counted(dice, 'die', 'dice')}" if dice else "Commit none"
            menu.addAction(text, partial(self._desk.run, commit))
