"""Bringing a sheet's copies of an entry in line with it, once the GM has corrected it."""

from typing import Any

from msgspec.structs import replace

from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import AnyEntry, Section
from models.rules.star_wars.character import filling
from models.rules.star_wars.character.attachments import mods_of, with_mods, without_mods
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.sheet import Armor, Gear, Sheet, Talent, Weapon
from models.rules.words import same_name

_DEFINED = {  # the sheet's list, and the fields of a copy that its entry defines
    Section.WEAPONS: ("weapons", (*filling.WEAPON_FIGURES, *filling.BULK)),
    Section.ARMOR: ("armor", (*filling.ARMOR_FIGURES, *filling.BULK)),
    Section.GEAR: ("gear", ("modifiers", "capacity", "counts_as", *filling.BULK)),
    Section.TALENTS: ("talents", ("modifiers", "bonuses", "activation", "counts_as")),
    Section.FORCE_POWERS: ("powers", ()),
    Section.SIGNATURE_ABILITIES: ("powers", ()),
}
_KINDS: dict[type, Any] = {
    Weapon: entries.WeaponEntry,
    Armor: entries.ArmorEntry,
    Gear: entries.GearEntry,
    Talent: entries.TalentEntry,
}


def corrected(sheet: Sheet, entry: AnyEntry, was_called: str) -> Sheet:
    """A copy keeps its stock, rank, note and attachments, and a name of its own."""
    if entry.section not in _DEFINED:
        return sheet
    field, _ = _DEFINED[entry.section]
    copies = tuple(_corrected(each, entry, was_called) for each in getattr(sheet, field))
    after = replace(sheet, **{field: copies})
    return sheet if after == sheet else with_totals(sheet, after)


def entry_like(copy: Weapon | Armor | Gear | Talent, catalogue: Catalogue) -> AnyEntry:
    """The entry for the GM to correct. Where the catalogue has none, one made from this copy."""
    kind = _KINDS[type(copy)]
    entry: AnyEntry | None = catalogue.find(kind, copy.key, copy.name)
    plain = copy if isinstance(copy, Talent) else without_mods(copy)
    figures = type(copy)(copy.name, **{f: getattr(plain, f) for f in _DEFINED[kind.section][1]})
    heading = {f: getattr(copy, f) for f in ("name", "key", "description", "page")}
    made: AnyEntry = kind(**heading, figures=figures)
    return entry or made


def _corrected(copy: Any, entry: AnyEntry, was_called: str) -> Any:
    named = same_name(copy.name, was_called) or same_name(copy.name, entry.name)
    if not (named or same_name(copy.key, entry.key)):
        return copy
    figures: Any = getattr(entry, "figures", None)
    if isinstance(copy, Weapon | Armor | Gear):
        figures = with_mods(figures, mods_of(copy))
    return replace(
        copy,
        name=entry.name if named and not same_name(copy.name, entry.name) else copy.name,
        key=entry.key,
        description=entry.description,
        page=entry.page,
        **{field: getattr(figures, field) for field in _DEFINED[entry.section][1]},
    )
