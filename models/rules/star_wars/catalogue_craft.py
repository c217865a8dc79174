"""Vehicles from the catalogue. Their weapons may be defined by another data set."""

from msgspec.structs import replace

from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import VehicleEntry, WeaponEntry
from models.rules.star_wars.character.filling import filled_attachment, filled_gear
from models.rules.star_wars.vehicle import Vehicle, VehicleWeapon

_FIGURES = ("silhouette", "speed", "handling", "armor", "hull_threshold", "strain_threshold")
_DETAILS = (
    *("model", "category", "hyperdrive", "sensors", "complement", "passengers", "capacity"),
    *("consumables", "hard_points", "price"),
)
_WITH_THE_FIGURES = ("starship", "defense", "massive")


def vehicle_of(entry: VehicleEntry, catalogue: Catalogue) -> Vehicle:
    """A new one of that model, in no party."""
    bare = replace(entry.figures, name=entry.name, key=entry.key)
    return _with_parts(replace(bare, model=bare.model or entry.name), catalogue)


def filled_vehicle(vehicle: Vehicle, catalogue: Catalogue) -> Vehicle:
    """Its blanks, from the entry of its key or model."""
    entry = catalogue.find(VehicleEntry, vehicle.key, vehicle.model or vehicle.name)
    if entry is None:
        return _with_parts(vehicle, catalogue)
    model = vehicle_of(entry, catalogue)
    blank = [f for f in (*_FIGURES, *_DETAILS) if getattr(vehicle, f) in (None, "", entry.key)]
    if all(getattr(vehicle, field) is None for field in _FIGURES):
        blank += [
            *_WITH_THE_FIGURES,
            *(f for f in ("weapons", "attachments") if not getattr(vehicle, f)),
        ]
    if vehicle.name == entry.key:
        blank.append("name")
    figures = {field: getattr(model, field) for field in blank}
    return _with_parts(replace(vehicle, key=vehicle.key or entry.key, **figures), catalogue)


def _with_parts(vehicle: Vehicle, catalogue: Catalogue) -> Vehicle:
    return replace(
        vehicle,
        weapons=tuple(_mounted(each, catalogue) for each in vehicle.weapons),
        attachments=tuple(filled_attachment(each, catalogue) for each in vehicle.attachments),
        cargo=tuple(filled_gear(each, catalogue) for each in vehicle.cargo),
    )


def _mounted(mount: VehicleWeapon, catalogue: Catalogue) -> VehicleWeapon:
    """A mount's own qualities add to the weapon's, and replace their namesakes."""
    entry = catalogue.find(WeaponEntry, mount.key)
    if entry is None or mount.damage is not None or mount.range:
        return mount
    weapon = entry.figures
    qualities = {each.name: each for each in (*weapon.qualities, *mount.qualities)}
    return replace(
        mount,
        name=entry.name if mount.name == mount.key else mount.name,
        damage=None if weapon.adds_brawn else weapon.damage,
        critical=weapon.critical,
        range=weapon.range,
        qualities=tuple(qualities.values()),
        personal_scale=not entry.vehicle_scale,
    )
