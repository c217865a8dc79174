"""Setting the Destiny pool, and awards to a whole party."""

from PySide6.QtWidgets import QLineEdit

from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Number,
    button,
    column,
    em,
    form,
    label,
    row,
    scrolling,
    tick,
)
from desktop.kit.controls.odds_chart import SpreadChart
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.odds import tally
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Destiny
from models.rules.values import MAX_COUNT
from models.services.star_wars import awards, destiny

_TALLEST = 10  # lines of text


class DestinyDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, "The Destiny pool", "Set")
        self._party_id = party_id
        pool = destiny.destiny_pool(desk.campaign)
        self.light, self.dark = Number("Light", pool.light), Number("Dark", pool.dark)
        roll = button("Roll a Force die for each PC", self._roll)
        dice = destiny.destiny_dice(desk.campaign, party_id)
        roll.setEnabled(dice.force > 0)
        self.odds = {side: SpreadChart(f"{side.capitalize()} pips") for side in ("light", "dark")}
        for side, chart in self.odds.items():
            chart.show_spread(tally(dice, Symbols(), side).map(sum))
        hint = label("Each game session starts a new pool. Type the pips, or roll.", "muted")
        points = row(label("Light"), self.light, label("Dark"), self.dark, STRETCH, roll)
        self.lay_out(hint, points, row(*self.odds.values(), spacing=2 * GRID), width=26)

    def perform(self, overrule: bool) -> None:
        destiny.set_destiny(self.campaign, Destiny(self.light.value(), self.dark.value()))

    def _roll(self) -> None:
        pool = destiny.roll_destiny(self.campaign, self._party_id)
        self.light.setValue(pool.light)
        self.dark.setValue(pool.dark)


class AwardDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, f"An award for {desk.campaign.party(party_id).name}", "Award")
        self.xp = Number("Experience", high=999)
        self.credits = Number("Credits", high=MAX_COUNT)
        self.shared = tick("Shared out among them", True)
        self.reason = QLineEdit(placeholderText="For the journal")
        players = {sheet.id for sheet in awards.player_characters(desk.campaign, party_id)}
        self.members = {
            sheet.id: tick(sheet.name, sheet.id in players)
            for sheet in desk.campaign.members(party_id, Sheet)
        }
        ticks = column(*self.members.values(), STRETCH, spacing=2)
        area = scrolling(ticks)
        area.setFixedHeight(min(ticks.sizeHint().height() + GRID, em(_TALLEST)))
        options = form(
            ("Experience", row(self.xp, label("xp each", "muted"), STRETCH)),
            ("Credits", row(self.credits, self.shared, STRETCH)),
            ("Reason", self.reason),
            ("To", area),
        )
        self.lay_out(options, width=26)
        self.xp.setFocus()

    def waiting_for(self) -> str:
        return "" if self.xp.value() or self.credits.value() else "Type the xp or the credits."

    def perform(self, overrule: bool) -> None:
        awards.award(
            self.campaign,
            [who for who, box in self.members.items() if box.isChecked()],
            xp=self.xp.value(),
            credits=self.credits.value(),
            shared=self.shared.isChecked(),
            reason=self.reason.text(),
        )
