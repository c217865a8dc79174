"""Gear and cred, dragged or sent by menu to someone else."""

from desktop.kit.controls.basics import Choice, Number, form, label
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.item_models.drags import Belonging
from models.rules.scum_and_villainy.character.giving import STASH_A_CRED, Belongings
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import giving


def receive(desk: Desk, belonging: Belonging, receiver_id: str) -> None:
    if belonging.field == "cred":
        CredDialog.ask(desk, belonging.giver_id, receiver_id)
    else:
        kind: Belongings = "assets" if belonging.field == "assets" else "items"
        giving.give_item(desk.campaign, belonging.giver_id, receiver_id, kind, belonging.row)


class CredDialog(ActionDialog):
    """The giver is a character or a crew. A character who gives to themself stashes it."""

    def __init__(self, desk: Desk, giver_id: str, receiver_id: str = "") -> None:
        giver = giving.cred_holder(desk.campaign, giver_id)
        super().__init__(desk, f"{giver.name}'s cred", "Give")
        self._giver_id = giver_id
        self.amount = Number("Cred", 1, 1, max(1, giver.cred))
        self.receiver = Choice("To", self._receivers(giver, receiver_id))
        self.receiver.choose(receiver_id)
        held = label(f"{giver.name} has {giver.cred} cred.", "muted", wrap=True)
        self.lay_out(held, form(("Cred", self.amount), ("To", self.receiver)))

    def prepare(self) -> None:
        self.apply.setText("Stash" if self.receiver.value == self._giver_id else "Give")

    def waiting_for(self) -> str:
        return "" if self.receiver.value else "There is nobody to give it to."

    def perform(self, overrule: bool) -> None:
        receiver, amount = self.receiver.value, self.amount.value()
        if receiver == self._giver_id:
            giving.stash_cred(self.campaign, receiver, amount, overrule=overrule)
        elif receiver:
            giving.give_cred(self.campaign, self._giver_id, receiver, amount, overrule=overrule)

    def _receivers(self, giver: Sheet | Crew, chosen: str) -> list[tuple[str, str]]:
        home = giver.id if isinstance(giver, Crew) else giver.party_id
        others = (*self.campaign.listings(home), self.campaign.listing(chosen))
        names = {
            each.id: each.name
            for each in others
            if each and each.game == giver.game and each.id != giver.id
        }
        if isinstance(giver, Sheet):
            names |= {home: "The ship"} if home else {}
            names[giver.id] = "Their stash"
        return [(name, holder_id) for holder_id, name in names.items()]


class WithdrawDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{sheet.name}'s stash", "Withdraw")
        self._who = who
        self.amount = Number("Cred", 1, 1, max(1, sheet.stash // STASH_A_CRED))
        terms = f"Each cred takes {STASH_A_CRED} of the {sheet.stash} in the stash."
        self.lay_out(label(terms, "muted", wrap=True), form(("Cred", self.amount)))

    def perform(self, overrule: bool) -> None:
        giving.withdraw_stash(self.campaign, self._who, self.amount.value(), overrule=overrule)
