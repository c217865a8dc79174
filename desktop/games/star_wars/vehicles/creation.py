"""A new vehicle, by hand or from the catalogue, and catalogue entries dropped on one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.catalogue import giving
from desktop.games.star_wars.catalogue.drags import entry_in
from desktop.kit.commands import Command
from desktop.kit.controls.basics import STRETCH, captioned, form, label, row, suggesting, tick
from desktop.kit.controls.completing import completing
from desktop.kit.controls.maybe_number import MaybeNumber
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars.catalogue_craft import filled_vehicle, vehicle_of
from models.rules.star_wars.catalogue_entries import (
    AnyEntry,
    AttachmentEntry,
    GearEntry,
    VehicleEntry,
    WeaponEntry,
)
from models.rules.star_wars.vehicle import Vehicle, VehicleWeapon
from models.rules.values import MAX_RATING
from models.services import Campaign, possessions
from models.services.star_wars.catalogue import catalogue_of

FIGURES = {
    "silhouette": ("Silhouette", 0, MAX_RATING),
    "speed": ("Top speed", 0, MAX_RATING),
    "handling": ("Handling", -9, MAX_RATING),
    "armor": ("Armor", 0, MAX_RATING),
    "hull_threshold": ("Hull threshold", 0, 999),
    "strain_threshold": ("Strain threshold", 0, 999),
}
"""By field: its name, and its lowest and highest values."""

_A_LIGHT_FREIGHTER = Vehicle(
    name="New vehicle",
    silhouette=4,
    speed=3,
    handling=0,
    armor=3,
    hull_threshold=20,
    strain_threshold=15,
)


def figure_input(field: str) -> MaybeNumber:
    name, low, high = FIGURES[field]
    return MaybeNumber(name, low=low, high=high)


class NewVehicleDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, "New vehicle", "Create")
        self._party_id, self._catalogue = party_id, catalogue_of(desk.campaign)
        self._entries = {entry.name: entry for entry in self._catalogue.all(VehicleEntry)}
        self._base, self._entry = _A_LIGHT_FREIGHTER, self._entries.get("")
        self.name = QLineEdit(placeholderText="Its own name, or else its model's")
        self.model = suggesting("Model", self._entries)
        self.model.setCurrentIndex(-1)
        completing(self.model)
        self.figures = {field: figure_input(field) for field in FIGURES}
        self.starship = tick("A starship, flown with Piloting (Space)")
        self._show_figures()
        hint = (
            "A model from the catalogue brings its figures and weapons. " if self._entries else ""
        )
        self.lay_out(
            form(("Name", self.name), ("Model", self.model)),
            row(*map(captioned, self.figures.values()), STRETCH),
            self.starship,
            label(f"{hint}Shields, weapons and crew are on its sheet.", "muted", wrap=True),
            width=28,
        )
        self.accepted.connect(lambda: desk.show_sheet(self._added))

    def prepare(self) -> None:
        if (entry := self._entries.get(self.model.currentText())) is not self._entry:
            self._entry = entry
            self._base = vehicle_of(entry, self._catalogue) if entry else _A_LIGHT_FREIGHTER
            if entry:
                self._show_figures()

    def waiting_for(self) -> str:
        return "" if self._name() else "Type a name, or choose a model."

    def perform(self, overrule: bool) -> None:
        vehicle = replace(
            self._base,
            name=self._name() or self._base.name,
            model=self._base.model or self.model.currentText().strip(),
            starship=self.starship.isChecked(),
            **{field: box.figure for field, box in self.figures.items()},
        )
        self._added = possessions.add_copies(self.campaign, [vehicle], self._party_id)[0].id

    def _name(self) -> str:
        return self.name.text().strip() or self.model.currentText().strip()

    def _show_figures(self) -> None:
        for field, box in self.figures.items():
            box.figure = getattr(self._base, field)
        self.starship.setChecked(self._base.starship)


def offer_entry(desk: Desk, mime: QMimeData, party_id: str | None, target: str) -> Command | None:
    """A vehicle joins the party. Anything else goes to the `target`, a vehicle or a character."""
    campaign = desk.campaign
    entry, aboard = entry_in(campaign, mime), possessions.find(campaign, target)
    if isinstance(entry, VehicleEntry):
        return Command("Add", partial(add_from_catalogue, campaign, entry, party_id))
    if entry and isinstance(aboard, Vehicle) and (fields := _fitted(campaign, aboard, entry)):
        return Command("Fit", partial(possessions.edit, campaign, aboard.id, **fields))
    return giving.offer_drop(desk, mime, target)


def add_from_catalogue(campaign: Campaign, entry: VehicleEntry, party_id: str | None) -> Vehicle:
    [added] = possessions.add_copies(
        campaign, [vehicle_of(entry, catalogue_of(campaign))], party_id
    )
    return added


def weapon_named(campaign: Campaign, name: str) -> VehicleWeapon:
    """With its figures, if the catalogue has them."""
    entry = catalogue_of(campaign).find(WeaponEntry, name=name)
    return _mount(campaign, entry) if entry else VehicleWeapon(name)


def _mount(campaign: Campaign, entry: WeaponEntry) -> VehicleWeapon:
    bare = Vehicle(name=" - ", weapons=(VehicleWeapon(entry.name, key=entry.key),))
    return filled_vehicle(bare, catalogue_of(campaign)).weapons[0]


def _fitted(campaign: Campaign, vehicle: Vehicle, entry: AnyEntry) -> dict[str, object]:
    if isinstance(entry, WeaponEntry):
        return {"weapons": (*vehicle.weapons, _mount(campaign, entry))}
    if isinstance(entry, AttachmentEntry):
        return {"attachments": (*vehicle.attachments, entry.copy())}
    return {"cargo": (*vehicle.cargo, entry.copy())} if isinstance(entry, GearEntry) else {}
