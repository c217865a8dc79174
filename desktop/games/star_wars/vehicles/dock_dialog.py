"""Paying a dock to repair a hull."""

from collections.abc import Iterable

from desktop.games.star_wars.vehicles.controls import VehicleTracks
from desktop.kit.controls.basics import STRETCH, Choice, Number, form, label, panel, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles import damage, dock
from models.rules.values import MAX_COUNT
from models.services.clock import MOST_NIGHTS
from models.services.star_wars import vehicle_repair
from models.services.star_wars.checks import house_rules


def payers(sheets: Iterable[Sheet]) -> list[tuple[str, str | None]]:
    """Whose credits are spent is a player's choice, so nobody comes first."""
    purses = ((f"{sheet.name}: {sheet.credits:,} credits", sheet.id) for sheet in sheets)
    return [("Nobody: only note the cost", None), *purses]


class DockDialog(ActionDialog):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        vehicle = self.vehicle = desk.campaign.record(vehicle_id, Vehicle)
        super().__init__(desk, f"Dock {vehicle.name}", "Dock")
        self.hull = Number("Hull trauma to repair", vehicle.hull, high=vehicle.hull)
        self.price = Number("Credits a point", house_rules(self.campaign).dock_price, 0, MAX_COUNT)
        self.price.setToolTip("The usual price is among the house rules.")
        self.days = Number("Days", high=MOST_NIGHTS)
        self._timed_for: int | None = None
        self.payer = Choice("Paid by", payers(vehicle_repair.hands(self.campaign, vehicle_id)))
        self.total = label(role="strong")
        self.tracks = VehicleTracks()
        options = form(
            ("Hull trauma to repair", self.hull),
            ("Credits a point", row(self.price, self.total, STRETCH)),
            ("Days", row(self.days, label("It is repaired as they pass.", "muted"), STRETCH)),
            ("Paid by", self.payer),
        )
        self.lay_out(options, panel("", self.tracks), width=27)

    def prepare(self) -> None:
        hull = self.hull.value()
        if hull != self._timed_for:
            self._timed_for = hull
            self.days.setValue(dock.usual_days(self.vehicle, hull))
        self.total.setText(f"{hull * self.price.value():,} in all")
        self.tracks.show_vehicles(self.vehicle, damage.mend(self.vehicle, hull).value)

    def perform(self, overrule: bool) -> None:
        vehicle_repair.enter_dock(
            self.campaign,
            self.vehicle.id,
            hull=self.hull.value(),
            price=self.price.value(),
            days=self.days.value(),
            payer=self.payer.value,
            overrule=overrule,
        )
