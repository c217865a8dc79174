"""An entry that is dropped on a character, or sent from a menu: it is given, or they buy it."""

from functools import partial

from PySide6.QtCore import QMimeData

from desktop.games.star_wars.catalogue.describing import price_of
from desktop.games.star_wars.catalogue.drags import entry_in
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, Choice, Number, form, label, row
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.refusal import Refusal
from models.rules.star_wars import advancement
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.catalogue_entries import AnyEntry
from models.rules.star_wars.character.shopping import LISTS
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.values import MAX_COUNT
from models.services.star_wars import catalogue_purchases, sheets
from models.services.star_wars.catalogue import catalogue_of

_ADVANCES: dict[type[AnyEntry], Advance] = {
    entries.TalentEntry: Advance.TALENT,
    entries.SpecializationEntry: Advance.SPECIALIZATION,
    entries.PowerEntry: Advance.POWER,
}
_FITS = {"weapon": "weapons", "armor": "armor", "gear": "gear"}


def can_be_given(entry: AnyEntry) -> bool:
    """To a character. A species or a career is chosen at creation, and a vehicle is a party's."""
    if isinstance(entry, entries.SignatureEntry):
        return bool(entry.boxes)
    return (
        isinstance(entry, entries.ItemEntry | entries.AttachmentEntry) or type(entry) in _ADVANCES
    )


def offer_drop(desk: Desk, mime: QMimeData, who: str) -> Command | None:
    """What a drop on this character would do, if anything."""
    entry, listing = entry_in(desk.campaign, mime), desk.campaign.listing(who)
    if not (entry and can_be_given(entry) and listing and listing.game == Sheet.game):
        return None
    return Command(
        f"Give or sell {entry.name} to {listing.name}", partial(ask_to_give, desk, entry, who)
    )


def ask_to_give(desk: Desk, entry: AnyEntry, who: str) -> None:
    if isinstance(entry, entries.ItemEntry):
        _ItemDialog.ask(desk, entry, who)
    elif isinstance(entry, entries.AttachmentEntry):
        AttachmentDialog.ask(desk, entry, who)
    else:
        _AdvanceDialog.ask(desk, entry, who)


class _GivingDialog(ActionDialog):
    """A PC buys and an NPC is given, until the GM has chosen otherwise."""

    _pcs_buy = True

    def __init__(self, desk: Desk, entry: AnyEntry, who: str) -> None:
        self.sheet = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{entry.name} for {self.sheet.name}", "Give")
        buys = self.sheet.kind is Kind.PC and _GivingDialog._pcs_buy
        self.buys = Picker({False: "A gift", True: "They buy it"}, buys)
        self.price = Number("Price", price_of(entry) or 0, high=MAX_COUNT)
        self._priced = price_of(entry) is not None
        self.accepted.connect(self._remember)

    def prepare(self) -> None:
        self.apply.setText("Buy" if self.buys.value else "Give")
        self.price.setEnabled(self.buys.value)

    def waiting_for(self) -> str:
        unknown = self.buys.value and not (self._priced or self.price.value())
        return "The catalogue has no price for it. Enter one." if unknown else ""

    def _remember(self) -> None:
        if self.sheet.kind is Kind.PC:
            _GivingDialog._pcs_buy = self.buys.value


class _ItemDialog(_GivingDialog):
    def __init__(self, desk: Desk, entry: entries.ItemEntry, who: str) -> None:
        super().__init__(desk, entry, who)
        self._item = entry.copy()
        self.number = Number("How many", 1, 1, 999)
        purse = label(f"each, of their {self.sheet.credits:,} credits", "muted")
        fields = form(("How many", self.number), ("Price", row(self.price, purse, STRETCH)))
        self.lay_out(self.buys, fields)
        self.number.setFocus()

    def perform(self, overrule: bool) -> None:
        number = self.number.value()
        price = number * self.price.value() if self.buys.value else None
        catalogue_purchases.acquire(
            self.campaign, self.sheet.id, self._item, number, price=price, overrule=overrule
        )


class AttachmentDialog(_GivingDialog):
    def __init__(self, desk: Desk, entry: entries.AttachmentEntry, who: str) -> None:
        sheet, fits = desk.campaign.character(who, Sheet), _FITS.get(entry.category.casefold())
        places = [
            (item.name, (field, index))
            for field in ([fits] if fits else LISTS.values())
            for index, item in enumerate(getattr(sheet, field))
        ]
        if not places:
            raise Refusal(f"{sheet.name} has nothing that {entry.name} fits.")
        super().__init__(desk, entry, who)
        self._attachment = entry.copy()
        self.item = Choice("Onto", places)
        purse = label(f"of their {self.sheet.credits:,} credits", "muted")
        self.lay_out(
            self.buys, form(("Onto", self.item), ("Price", row(self.price, purse, STRETCH)))
        )

    def perform(self, overrule: bool) -> None:
        field, index = self.item.value
        price = self.price.value() if self.buys.value else None
        catalogue_purchases.fit_attachment(
            self.campaign,
            self.sheet.id,
            field,
            index,
            self._attachment,
            price=price,
            overrule=overrule,
        )


class _AdvanceDialog(_GivingDialog):
    def __init__(self, desk: Desk, entry: AnyEntry, who: str) -> None:
        super().__init__(desk, entry, who)
        self._entry, self._priced = entry, True
        if isinstance(entry, entries.SignatureEntry):
            cost = entry.boxes[0].cost
            self.price.setReadOnly(True)
        else:
            advance, catalogue = _ADVANCES[type(entry)], catalogue_of(self.campaign)
            cost = advancement.usual_cost(self.sheet, advance, entry.name, catalogue)
        self.price.setValue(cost)
        self.price.setAccessibleName("Cost")
        purse = label(f"of their {advancement.xp_left(self.sheet)} xp", "muted")
        self.lay_out(self.buys, form(("Cost", row(self.price, purse, STRETCH))))

    def perform(self, overrule: bool) -> None:
        campaign, who, entry = self.campaign, self.sheet.id, self._entry
        if isinstance(entry, entries.SignatureEntry):
            if self.buys.value:
                catalogue_purchases.buy_box(
                    campaign, who, entry, entry.boxes[0].cell, overrule=overrule
                )
            else:
                catalogue_purchases.mark_box(campaign, who, entry, entry.boxes[0].cell, True)
        elif self.buys.value:
            advance, cost = _ADVANCES[type(entry)], self.price.value()
            sheets.spend_xp(campaign, who, advance, entry.name, cost, overrule=overrule)
        else:
            catalogue_purchases.grant(campaign, who, _ADVANCES[type(entry)], entry.name)
