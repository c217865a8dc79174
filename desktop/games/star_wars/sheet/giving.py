"""Handing weapons, armor, gear and credits to another character."""

from desktop.kit.controls.basics import STRETCH, Number, button, label, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.item_models.drags import Belonging
from models.rules.star_wars.character.belongings import item_at
from models.rules.star_wars.sheet import Sheet
from models.rules.values import MAX_COUNT
from models.services.star_wars import giving

_CREDITS = "credits"


def receive(desk: Desk, belonging: Belonging, receiver: str) -> None:
    """Asks how many only where there is a choice."""
    giver = desk.campaign.character(belonging.giver_id, Sheet)
    if belonging.field == _CREDITS or item_at(giver, belonging.field, belonging.row).stock > 1:
        _GiveDialog.ask(desk, belonging, receiver)
    else:
        giving.give_item(desk.campaign, giver.id, receiver, belonging.field, belonging.row)


class _GiveDialog(ActionDialog):
    def __init__(self, desk: Desk, belonging: Belonging, receiver: str) -> None:
        giver = desk.campaign.character(belonging.giver_id, Sheet)
        if belonging.field == _CREDITS:
            what, held, most = _CREDITS, giver.credits, MAX_COUNT
        else:
            item = item_at(giver, belonging.field, belonging.row)
            what, held, most = item.name, item.stock, item.stock
        super().__init__(desk, f"Give {what} to {desk.campaign.character(receiver).name}", "Give")
        self._belonging, self._receiver = belonging, receiver
        self.amount = Number("Amount", 1, 1, most)
        everything = button("All", lambda: self.amount.setValue(held), flat=True)
        self.lay_out(row(self.amount, label(f"of {held}", "muted"), everything, STRETCH))

    def perform(self, overrule: bool) -> None:
        (giver, field, place), amount = self._belonging, self.amount.value()
        if field == _CREDITS:
            giving.give_credits(self.campaign, giver, self._receiver, amount, overrule=overrule)
        else:
            giving.give_item(self.campaign, giver, self._receiver, field, place, amount)
