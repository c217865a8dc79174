"""A flashback, and its cost."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from desktop.games.scum_and_villainy.controls.choices import buttons
from desktop.games.scum_and_villainy.controls.offers import OfferTicks
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.kit.controls.basics import Choice, form
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.scum_and_villainy.job.teamwork import FLASHBACK_CRED
from models.rules.scum_and_villainy.perks import Moment
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import teamwork
from models.services.scum_and_villainy.crew import company_of, crewmates

_COSTS: dict[int | None, str] = {
    **{stress: f"{stress} stress" for stress in range(5)},
    None: f"{FLASHBACK_CRED} cred",
}


class FlashbackDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, "A flashback", "Apply")
        mates = crewmates(self.campaign, self.campaign.character(who, Sheet))
        self.who = Choice("Whose", ((m.name, m.id) for m in mates if m.in_play or m.id == who))
        self.who.choose(who)
        self.what = QLineEdit(placeholderText="Bribed the dockmaster…")
        self.cost = buttons("Cost", _COSTS, 1)
        self.cost.buttons[None].setToolTip("For a downtime activity")
        self.abilities = OfferTicks()
        fields = form(("Whose", self.who), ("What", self.what), ("Cost", self.cost))
        self.lay_out(fields, self.abilities, width=26)
        self.what.setFocus()
        self.accepted.connect(partial(follow_up, desk, mates))

    def prepare(self) -> None:
        company = company_of(self.campaign, self.campaign.character(self.who.value, Sheet))
        self.abilities.show_offers(company.offers(Moment.FLASHBACK), company.own)

    def perform(self, overrule: bool) -> None:
        teamwork.flashback(
            self.campaign,
            self.who.value,
            self.cost.value or 0,
            self.what.text(),
            downtime_activity=self.cost.value is None,
            using=self.abilities.using,
            overrule=overrule,
        )
