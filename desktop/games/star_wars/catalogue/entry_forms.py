"""The inputs for each kind of entry's own figures."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from desktop.games.star_wars.catalogue.skill_ticks import SkillTicks
from desktop.games.star_wars.catalogue.weapon_figures import WeaponFigures
from desktop.games.star_wars.controls.modifiers_editor import ModifiersEditor
from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    Part,
    captioned,
    column,
    em,
    label,
    row,
    suggesting,
    tick,
)
from desktop.kit.controls.maybe_number import MaybeNumber
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue_entries import AnyEntry, Section
from models.rules.star_wars.character.belongings import read_qualities, write_qualities
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.modifiers import Modifier
from models.rules.star_wars.sheet import (
    Armor,
    Attachment,
    Characteristics,
    Gear,
    Sheet,
    Talent,
    Weapon,
)
from models.rules.star_wars.vehicle import Vehicle
from models.rules.values import MAX_COUNT, MAX_RATING

_NEW = "New entry"  # a stored name cannot be empty
_ACTIVATIONS = ("", "Passive", "Action", "Maneuver", "Incidental", "Incidental, out of turn")
_BULK = {"encumbrance": "Encumbrance", "hard_points": "Hard points", "price": "Price"}
_CRAFT = {
    "silhouette": "Silhouette",
    "speed": "Speed",
    "handling": "Handling",
    "armor": "Armor",
    "hull_threshold": "Hull",
    "strain_threshold": "Strain",
    "price": "Price",
}
_HIGHEST = {"price": MAX_COUNT, "encumbrance": 999, "hull_threshold": 999, "strain_threshold": 999}

BLANKS: dict[Section, AnyEntry] = {
    entry.section: entry
    for entry in (
        entries.WeaponEntry(name="", figures=Weapon(_NEW)),
        entries.ArmorEntry(name="", figures=Armor(_NEW)),
        entries.GearEntry(name="", figures=Gear(_NEW)),
        entries.AttachmentEntry(name="", figures=Attachment(_NEW)),
        entries.TalentEntry(name="", figures=Talent(_NEW)),
        entries.SpeciesEntry(name=""),
        entries.CareerEntry(name=""),
        entries.SpecializationEntry(name=""),
        entries.PowerEntry(name="", least_force_rating=1),
        entries.VehicleEntry(name="", figures=Vehicle(name=_NEW)),
    )
}


class Form(NamedTuple):
    parts: list[Part]
    read: Callable[[], dict[str, Any]]
    """The entry's fields, as entered."""


class Numbers:
    """Inputs for figures of a value that may be unknown, by their fields."""

    def __init__(self, value: object, titles: dict[str, str]) -> None:
        self.inputs = {
            field: MaybeNumber(
                title,
                getattr(value, field),
                low=-MAX_RATING if field == "handling" else 0,
                high=_HIGHEST.get(field, MAX_RATING),
            )
            for field, title in titles.items()
        }

    def row(self, *more: QWidget) -> QLayout:
        return _captioned([*more, *self.inputs.values()])

    def read(self) -> dict[str, int | None]:
        return {field: each.figure for field, each in self.inputs.items()}


def bulk_of(item: Weapon | Armor | Gear) -> Numbers:
    return Numbers(item, _BULK)


def form_for(entry: AnyEntry) -> Form:
    match entry:
        case entries.WeaponEntry():
            return _weapon(entry)
        case entries.ArmorEntry():
            return _armor(entry)
        case entries.GearEntry():
            return _gear(entry)
        case entries.AttachmentEntry():
            return _attachment(entry)
        case entries.TalentEntry():
            return _talent(entry)
        case entries.SpeciesEntry():
            return species_form(entry)
        case entries.CareerEntry() | entries.SpecializationEntry():
            return _calling(entry)
        case entries.VehicleEntry():
            numbers = Numbers(entry.figures, _CRAFT)
            return Form(
                [numbers.row()], lambda: {"figures": replace(entry.figures, **numbers.read())}
            )
    return Form([], dict)


def species_form(entry: entries.SpeciesEntry) -> Form:
    ratings = [Number(f"Starting {n}", entry.characteristics.rating(n)) for n in CHARACTERISTICS]
    wounds, strain = (
        Number("Wound base", entry.wound_base),
        Number("Strain base", entry.strain_base),
    )
    xp = Number("Starting xp", entry.xp, high=999)
    tiles = (
        column(label(n, "caption"), r, spacing=0)
        for n, r in zip(CHARACTERISTICS, ratings, strict=True)
    )

    def read() -> dict[str, Any]:
        return {
            "characteristics": Characteristics(*(each.value() for each in ratings)),
            "wound_base": wounds.value(),
            "strain_base": strain.value(),
            "xp": xp.value(),
        }

    return Form([row(*tiles, STRETCH), _captioned([wounds, strain, xp])], read)


def _weapon(entry: entries.WeaponEntry) -> Form:
    figures, bulk = WeaponFigures(entry.figures), bulk_of(entry.figures)
    ship = tick("Mounted on vehicles", entry.vehicle_scale)

    def read() -> dict[str, Any]:
        return {
            "figures": replace(figures.weapon, **bulk.read()),
            "vehicle_scale": ship.isChecked(),
        }

    return Form([figures, bulk.row(), ship], read)


def _armor(entry: entries.ArmorEntry) -> Form:
    armor = entry.figures
    soak, defense, bulk = (
        MaybeNumber("Soak", armor.soak),
        Number("Defense", armor.defense),
        bulk_of(armor),
    )
    qualities = QLineEdit(write_qualities(armor.qualities), placeholderText="Cortosis, Superior")
    qualities.setAccessibleName("Qualities")
    modifiers = _modifiers(armor.modifiers)

    def read() -> dict[str, Any]:
        figures = replace(
            armor,
            soak=soak.figure,
            defense=defense.value(),
            qualities=read_qualities(qualities.text()),
            modifiers=modifiers.modifiers,
            **bulk.read(),
        )
        return {"figures": figures}

    return Form([bulk.row(soak, defense), captioned(qualities), modifiers], read)


def _gear(entry: entries.GearEntry) -> Form:
    gear = entry.figures
    bulk, modifiers = bulk_of(gear), _modifiers(gear.modifiers)
    capacity = Number("Lets them carry", gear.capacity)

    def read() -> dict[str, Any]:
        changes = {"modifiers": modifiers.modifiers, "capacity": capacity.value()}
        return {"figures": replace(gear, **changes, **bulk.read())}

    return Form([bulk.row(capacity), modifiers], read)


def _attachment(entry: entries.AttachmentEntry) -> Form:
    fits = suggesting("Fits", ("Weapon", "Armor", "Gear", "Vehicle"))
    fits.setCurrentText(entry.category or "Weapon")
    points, price = (
        Numbers(entry.figures, {"hard_points": "Hard points"}),
        Numbers(entry, {"price": "Price"}),
    )

    def read() -> dict[str, Any]:
        figures = replace(entry.figures, **points.read())
        return {"figures": figures, "category": fits.currentText().strip(), **price.read()}

    return Form([price.row(fits, *points.inputs.values())], read)


def _talent(entry: entries.TalentEntry) -> Form:
    activation, ranked = suggesting("Activation", _ACTIVATIONS), tick("It has ranks", entry.ranked)
    activation.setCurrentText(entry.figures.activation)
    activation.setMinimumWidth(em(10))
    modifiers = _modifiers(entry.figures.modifiers)

    def read() -> dict[str, Any]:
        changes = {"modifiers": modifiers.modifiers, "activation": activation.currentText().strip()}
        return {"figures": replace(entry.figures, **changes), "ranked": ranked.isChecked()}

    return Form([row(label("Activation", "muted"), activation, ranked, STRETCH), modifiers], read)


def _calling(entry: entries.CareerEntry | entries.SpecializationEntry) -> Form:
    skills = SkillTicks("Career skills", dict.fromkeys([*SKILLS, *entry.skills]), entry.skills)
    force = Number("Force rating", entry.force_rating)
    if isinstance(entry, entries.CareerEntry):
        ranks = Number("Free ranks", entry.free_ranks)
        return Form(
            [skills, _captioned([ranks, force])],
            lambda: {
                "skills": skills.chosen,
                "force_rating": force.value(),
                "free_ranks": ranks.value(),
            },
        )
    universal = tick("In every career", entry.universal)
    return Form(
        [skills, _captioned([force]), universal],
        lambda: {
            "skills": skills.chosen,
            "force_rating": force.value(),
            "universal": universal.isChecked(),
        },
    )


def _modifiers(modifiers: Iterable[Modifier]) -> ModifiersEditor:
    return ModifiersEditor(Sheet(name=_NEW), modifiers)


def _captioned(inputs: Iterable[QWidget]) -> QLayout:
    return row(*map(captioned, inputs), STRETCH)
