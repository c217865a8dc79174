"""A vehicle's attachments, cargo and particulars."""

from desktop.games.star_wars.parts import bind_figure
from desktop.games.star_wars.vehicles.tab_base import VehicleSheetTab
from desktop.kit.controls.basics import GRID, column, form, label, panel, row
from desktop.kit.controls.maybe_number import MaybeNumber
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from models.rules.star_wars.sheet import Attachment, Gear
from models.rules.values import MAX_COUNT

_NOTE = Column("Note", "note", stretch=True)
_ATTACHMENT_COLUMNS = (Column("Attachment", "name"), Column("Hard points", "hard_points"), _NOTE)
_CARGO_COLUMNS = (Column("Cargo", "name"), Column("Stock", "stock", maximum=MAX_COUNT), _NOTE)


class FittingsTab(VehicleSheetTab):
    def __init__(self, desk: Desk, vehicle_id: str) -> None:
        super().__init__(desk, vehicle_id)
        vehicle = self.vehicle
        self.attachments = EntriesEditor(
            vehicle,
            lambda v: v.attachments,
            _ATTACHMENT_COLUMNS,
            lambda name: Attachment(name, hard_points=1),
            noun="an attachment",
        )
        self.cargo = EntriesEditor(vehicle, lambda v: v.cargo, _CARGO_COLUMNS, Gear, noun="cargo")
        hard_points = bind_figure(self.vehicle, MaybeNumber("Hard points"), lambda v: v.hard_points)
        price = bind_figure(self.vehicle, MaybeNumber("Price", high=MAX_COUNT), lambda v: v.price)
        words = form(
            ("Model", vehicle.text(lambda v: v.model)),
            ("Category", vehicle.text(lambda v: v.category)),
            ("Hyperdrive", vehicle.text(lambda v: v.hyperdrive)),
            ("Sensors", vehicle.text(lambda v: v.sensors)),
            ("Complement", vehicle.text(lambda v: v.complement)),
            ("Passengers", vehicle.text(lambda v: v.passengers)),
            ("Encumbrance", vehicle.text(lambda v: v.capacity)),
            ("Consumables", vehicle.text(lambda v: v.consumables)),
        )
        numbers = form(
            ("Price", price),
            ("Hard points", hard_points),
            ("Massive", vehicle.number(lambda v: v.massive)),
            ("Craft in a squadron", vehicle.number(lambda v: v.count, low=1)),
        )
        flags = column(
            numbers,
            vehicle.flag(lambda v: v.starship, "A starship"),
            vehicle.flag(lambda v: v.expendable, "Explodes when disabled"),
            vehicle.flag(lambda v: v.jury_rigged, "Jury-rigged"),
            vehicle.flag(lambda v: v.destroyed, "Destroyed"),
            spacing=GRID // 2,
        )
        hint = label("Enter what an attachment changes among the figures on the sheet.", "caption")
        self.lay_out(
            panel("", self.attachments, hint),
            panel("", self.cargo),
            panel("Particulars", row(words, flags, spacing=2 * GRID)),
        )
