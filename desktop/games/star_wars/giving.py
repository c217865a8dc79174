"""Handing weapons, armor, gear and credits to another character."""

from desktop.desk import Desk
from desktop.dialogs.base import ActionDialog
from desktop.item_models.drags import Parcel
from desktop.widgets.basics import STRETCH, Number, button, label, row
from models.rules.star_wars.belongings import item_at
from models.rules.star_wars.sheet import Sheet
from models.rules.values import MAX_COUNT
from models.services.star_wars import giving

_CREDITS = "credits"


def receive(desk: Desk, parcel: Parcel, receiver: str) -> None:
    """Asks how many only where there is a choice."""
    giver = desk.campaign.character(parcel.giver_id, Sheet)
    if parcel.field == _CREDITS or item_at(giver, parcel.field, parcel.row).stock > 1:
        _GiveDialog.ask(desk, parcel, receiver)
    else:
        giving.give_item(desk.campaign, giver.id, receiver, parcel.field, parcel.row)


class _GiveDialog(ActionDialog):
    def __init__(self, desk: Desk, parcel: Parcel, receiver: str) -> None:
        giver = desk.campaign.character(parcel.giver_id, Sheet)
        if parcel.field == _CREDITS:
            what, held, most = _CREDITS, giver.credits, MAX_COUNT
        else:
            item = item_at(giver, parcel.field, parcel.row)
            what, held, most = item.name, item.stock, item.stock
        super().__init__(desk, f"Give {what} to {desk.campaign.character(receiver).name}", "Give")
        self._parcel, self._receiver = parcel, receiver
        self.amount = Number("Amount", 1, 1, most)
        everything = button("All", lambda: self.amount.setValue(held), flat=True)
        self.lay_out(row(self.amount, label(f"of {held}", "muted"), everything, STRETCH))

    def perform(self, overrule: bool) -> None:
        (giver, field, place), amount = self._parcel, self.amount.value()
        if field == _CREDITS:
            giving.give_credits(self.campaign, giver, self._receiver, amount, overrule=overrule)
        else:
            giving.give_item(self.campaign, giver, self._receiver, field, place, amount)
