"""Setting the Destiny pool, and awards to a whole party."""

from PySide6.QtWidgets import QLineEdit, QWidget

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
from models.services import Campaign
from models.services.star_wars import awards, destiny

_TALLEST = 10  # lines of text


class DestinyPips(QWidget):
    """The pips of a Force die for each PC, typed or rolled, beside their odds."""

    def __init__(self, campaign: Campaign, party_id: str, pool: Destiny) -> None:
        super().__init__()
        self._campaign, self._party_id = campaign, party_id
        self.dice = destiny.destiny_dice(campaign, party_id)
        self.light, self.dark = Number("Light", pool.light), Number("Dark", pool.dark)
        self.odds = {side: SpreadChart(f"{side.capitalize()} pips") for side in ("light", "dark")}
        for side, chart in self.odds.items():
            chart.show_spread(tally(self.dice, Symbols(), side).map(sum))
        points = form(("Light", self.light), ("Dark", self.dark))
        self.setLayout(row(points, *self.odds.values(), spacing=2 * GRID))

    @property
    def pool(self) -> Destiny:
        return Destiny(self.light.value(), self.dark.value())

    def roll(self) -> None:
        pool = destiny.roll_destiny(self._campaign, self._party_id)
        self.light.setValue(pool.light)
        self.dark.setValue(pool.dark)


class DestinyDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, "The Destiny pool", "Set")
        self.pips = DestinyPips(desk.campaign, party_id, destiny.destiny_pool(desk.campaign))
        roll = button("Roll a Force die for each PC", self.pips.roll)
        roll.setEnabled(self.pips.dice.force > 0)
        self.lay_out(self.pips, row(roll, STRETCH), width=30)

    def perform(self, overrule: bool) -> None:
        destiny.set_destiny(self.campaign, self.pips.pool)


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
