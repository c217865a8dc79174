"""Filling a sheet's blanks from the catalogue. Nothing that was typed or stated is overwritten."""

from typing import Any, TypeVar

from msgspec.structs import replace

from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue import Catalogue, key_for
from models.rules.star_wars.catalogue_entries import Entry
from models.rules.star_wars.character import species, trees
from models.rules.star_wars.character.attachments import mods_of, with_mods, without_mods
from models.rules.star_wars.character.descriptions import best_text
from models.rules.star_wars.character.totals import with_learnt_parts, with_learnt_weapons
from models.rules.star_wars.sheet import Armor, Attachment, Gear, Mod, Power, Sheet, Talent, Weapon
from models.rules.words import same_name

_E = TypeVar("_E", bound=Entry)
_C = TypeVar("_C", Weapon, Armor, Gear, Attachment, Talent, Power)
_I = TypeVar("_I", Weapon, Armor, Gear)

WEAPON_FIGURES = ("skill", "damage", "adds_brawn", "critical", "range", "qualities")
ARMOR_FIGURES = ("soak", "defense", "qualities", "modifiers", "capacity")
BULK = ("encumbrance", "price", "hard_points")

_POWER_PREFIX = "force power: "


def filled(sheet: Sheet, catalogue: Catalogue) -> Sheet:
    """The totals are taken to hold each talent already, unless the ledger lists its purchase."""
    if not catalogue:
        return sheet
    armor = tuple(filled_armor(each, catalogue) for each in sheet.armor)
    talents = tuple(filled_talent(each, catalogue) for each in sheet.talents)
    bought = {each.name for each in sheet.ledger}
    pairs = zip(sheet.talents, talents, strict=True)
    sheet = replace(sheet, talents=tuple(old if old.name in bought else new for old, new in pairs))
    sheet = with_learnt_parts(sheet, replace(sheet, armor=armor, talents=talents))
    sheet = with_learnt_weapons(sheet, tuple(filled_weapon(w, catalogue) for w in sheet.weapons))
    return replace(
        _with_specializations(_with_career(_with_species(sheet, catalogue), catalogue), catalogue),
        gear=tuple(filled_gear(each, catalogue) for each in sheet.gear),
        powers=tuple(filled_power(each, catalogue) for each in sheet.powers),
    )


def filled_weapon(weapon: Weapon, catalogue: Catalogue) -> Weapon:
    found = entry_for(weapon, entries.WeaponEntry, catalogue)
    return _filled_item(weapon, found, () if weapon.known else WEAPON_FIGURES, catalogue)


def filled_armor(armor: Armor, catalogue: Catalogue) -> Armor:
    found = entry_for(armor, entries.ArmorEntry, catalogue)
    return _filled_item(armor, found, () if armor.known else ARMOR_FIGURES, catalogue)


def filled_gear(gear: Gear, catalogue: Catalogue) -> Gear:
    found = entry_for(gear, entries.GearEntry, catalogue)
    unfilled = gear.encumbrance is None or (found and _first_meets(gear, found))
    effects = ("modifiers", "capacity") if unfilled else ()
    return _filled_item(gear, found, ("counts_as", *effects), catalogue)


def filled_talent(talent: Talent, catalogue: Catalogue) -> Talent:
    if found := entry_for(talent, entries.TalentEntry, catalogue):
        unfilled = not talent.activation or _first_meets(talent, found)
        effects = ("modifiers", "bonuses", "activation") if unfilled else ()
        return _without_blanks(_described(talent, found), found.figures, ("counts_as", *effects))
    if talent.name.casefold().startswith(_POWER_PREFIX):
        power = catalogue.find(entries.PowerEntry, name=talent.name[len(_POWER_PREFIX) :])
        return replace(_described(talent, power), key=talent.key) if power else talent
    return talent


def filled_power(power: Power, catalogue: Catalogue) -> Power:
    kind = entries.SignatureEntry if power.signature else entries.PowerEntry
    upgrades = power.upgrades
    if found := entry_for(power, kind, catalogue):
        power = _described(power, found)
        upgrades = upgrades or trees.upgrades(found, power.bought, catalogue)
    return replace(power, upgrades=tuple(_filled_upgrade(each, catalogue) for each in upgrades))


def _filled_upgrade(upgrade: Talent, catalogue: Catalogue) -> Talent:
    """A set may name the boxes of a power whose tree it lacks."""
    found = catalogue.find(entries.UpgradeEntry, upgrade.key)
    return _described(upgrade, found) if found else upgrade


def filled_attachment(attachment: Attachment, catalogue: Catalogue) -> Attachment:
    if found := entry_for(attachment, entries.AttachmentEntry, catalogue):
        attachment = _described(attachment, found)
        attachment = _without_blanks(attachment, found.figures, ("hard_points", "mods"))
    return replace(attachment, mods=tuple(_worded(mod, catalogue) for mod in attachment.mods))


def entry_for(copy: _C, kind: type[_E], catalogue: Catalogue) -> _E | None:
    """Format 1 kept an unknown key as the name, and a stat block may say `Frag grenades`."""
    name = copy.name
    return (
        catalogue.find(kind, copy.key or (name if name.isupper() else ""), name)
        or catalogue.find(kind, name=name.removesuffix("s"))
        or catalogue.find(kind, name=getattr(copy, "counts_as", ""))
    )


def with_figures(sheet: Sheet, weapon: Weapon) -> Sheet:
    """Gives this weapon's figures to each unknown one of its name, allowing for attachments."""
    weapons = list(sheet.weapons)
    for place, own in enumerate(weapons):
        if not own.known and _namesakes(own, weapon):
            alike = mods_of(own) == mods_of(weapon)
            fitted = weapon if alike else with_mods(without_mods(weapon), mods_of(own))
            weapons[place] = replace(own, **figures_of(fitted))
    return with_learnt_weapons(sheet, tuple(weapons))


def figures_of(weapon: Weapon) -> dict[str, Any]:
    return {field: getattr(weapon, field) for field in WEAPON_FIGURES}


def _filled_item(
    item: _I, entry: entries.ItemEntry | None, figures: tuple[str, ...], catalogue: Catalogue
) -> _I:
    if item.attachments:
        fitted = tuple(filled_attachment(each, catalogue) for each in item.attachments)
        item = replace(item, attachments=fitted)
    if entry is None:
        return item
    assert isinstance(entry.figures, type(item))
    modded = with_mods(entry.figures, mods_of(item))
    return _without_blanks(_described(item, entry), modded, (*figures, *BULK))


def _without_blanks(copy: _C, source: object, fields: tuple[str, ...]) -> _C:
    """Where a figure may be unknown, 0 is no blank."""
    may_be_unknown = (*BULK, "damage", "soak")
    blank = [
        field
        for field in fields
        if (getattr(copy, field) is None if field in may_be_unknown else not getattr(copy, field))
    ]
    return replace(copy, **{field: getattr(source, field) for field in blank})


def _described(copy: _C, entry: Entry) -> _C:
    fresh = same_name(copy.key, entry.key) and not (copy.description or copy.page)
    unnamed = copy.name == entry.key or (fresh and _stands_in(copy.name, entry))
    text = "" if entry.description == copy.note else entry.description
    return replace(
        copy,
        name=entry.name if unnamed else copy.name,
        key=copy.key or entry.key,
        description=best_text(copy.description, text),
        page=copy.page or entry.page,
    )


def _first_meets(copy: Gear | Talent, entry: Entry) -> bool:
    """Once a copy has been filled, a blank among its effects is the GM's doing."""
    lacks_text = entry.description and not (copy.description or copy.note)
    return bool(not copy.key or (entry.page and not copy.page) or lacks_text)


def _stands_in(name: str, entry: Entry) -> bool:
    """Whether a reader gave this name for want of the catalogue's."""
    return same_name(name, entry.key) or same_name(name, entry.standard_name)


def _worded(mod: Mod, catalogue: Catalogue) -> Mod:
    if mod.text or not mod.key:
        return mod
    if term := catalogue.find(entries.TermEntry, mod.key):
        return replace(mod, text=term.name.replace("{0}", str(mod.count)))
    talent = catalogue.find(entries.TalentEntry, mod.key)
    return replace(mod, text=f"{talent.name} {mod.count}") if talent else mod


def _origin(
    sheet: Sheet, kind: type[_E], key: str, name: str, catalogue: Catalogue
) -> tuple[_E | None, str]:
    """A species, career or specialization, and the name that the sheet is to have for it."""
    if not key and (found := catalogue.find(kind, name=name)):
        return found, name
    # Format 1 imported a key in place of the name.
    if found := catalogue.find(kind, key or (name if sheet.origin else "")):
        return found, found.name if not name or _stands_in(name, found) else name
    return None, name


def _with_species(sheet: Sheet, catalogue: Catalogue) -> Sheet:
    found, name = _origin(sheet, entries.SpeciesEntry, sheet.species_key, sheet.species, catalogue)
    if not found or not (sheet.species_key or name != sheet.species):
        return sheet
    abilities = sheet.species_abilities or species.abilities(found, sheet.species_options, name)
    return replace(sheet, species=name, species_key=found.key, species_abilities=abilities)


def _with_career(sheet: Sheet, catalogue: Catalogue) -> Sheet:
    found, name = _origin(sheet, entries.CareerEntry, sheet.career_key, sheet.career, catalogue)
    return (
        replace(sheet, career=name, career_key=found.key)
        if found and name != sheet.career
        else sheet
    )


def _with_specializations(sheet: Sheet, catalogue: Catalogue) -> Sheet:
    keys = {tree.name: tree.key for tree in sheet.trees}
    names = {
        name: _origin(sheet, entries.SpecializationEntry, keys.get(name, ""), name, catalogue)[1]
        for name in (*sheet.specializations, *keys)
    }
    return replace(
        sheet,
        specializations=tuple(names[name] for name in sheet.specializations),
        trees=tuple(replace(tree, name=names[tree.name]) for tree in sheet.trees),
    )


def _namesakes(one: Weapon, other: Weapon) -> bool:
    return key_for(one.name.removesuffix("s")) == key_for(other.name.removesuffix("s"))
