"""Entries and their copies in words, for lists, the browser's page and tooltips."""

import html
from collections.abc import Iterable

from desktop.games.star_wars.catalogue.symbols import as_html
from desktop.kit import theme
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_craft import vehicle_of
from models.rules.star_wars.catalogue_entries import AnyEntry, Trait
from models.rules.star_wars.character import origins
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.descriptions import only_cites, text_of
from models.rules.star_wars.character.features import describe_feature
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.unknowns import NO_FIGURES, UNKNOWN
from models.rules.star_wars.equipment.qualities import describe_quality
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.sheet import Armor, Copy, Gear, Sheet, Talent, Weapon
from models.rules.star_wars.vehicle import Vehicle, VehicleWeapon

Facts = list[tuple[str, str]]


def price_of(entry: AnyEntry) -> int | None:
    if isinstance(entry, entries.ItemEntry | entries.VehicleEntry):
        return entry.figures.price
    return entry.price if isinstance(entry, entries.AttachmentEntry) else None


def in_brief(entry: AnyEntry) -> str:
    """One line, for a list."""
    match entry:
        case entries.WeaponEntry():
            scale = " · ship" if entry.vehicle_scale else ""
            return weapon_in_brief(entry.figures) + scale
        case entries.ArmorEntry():
            return f"Soak {figure(entry.figures.soak)} · defense {entry.figures.defense}"
        case entries.TalentEntry():
            return _joined(["Talent", entry.figures.activation, "ranked" if entry.ranked else ""])
        case entries.SpeciesEntry():
            return "Species · " + "/".join(
                str(entry.characteristics.rating(n)) for n in CHARACTERISTICS
            )
    kind = entry.section.label
    return _joined([kind[0].upper() + kind[1:], entry.category])


def weapon_in_brief(weapon: Weapon) -> str:
    if not weapon.known:
        return NO_FIGURES
    return _joined(
        [weapon.skill, f"damage {_damage(weapon)}", f"critical {weapon.critical or '–'}"]
    )


def applied(entry: Talent | Gear) -> str:
    """All that Medbay does for it."""
    told = [describe_feature(entry.rule_name, entry.modifiers)]
    if isinstance(entry, Talent):
        for bonus in entry.bonuses:
            least = f" of soak {bonus.armor_soak} or more" if bonus.armor_soak else ""
            needs = "" if bonus.armor_soak is None else f" in armor{least}"
            told.append(f"+{bonus.amount} {bonus.total}{needs}, counted in the total")
    elif entry.capacity:
        told.append(f"+{entry.capacity} encumbrance threshold")
    return "; ".join(filter(None, told))


def tip(copy: Copy, name: str, sheet: Sheet | None = None, more: Iterable[str] = ()) -> str:
    """Its text and page, for hovering. Empty where there is nothing to tell."""
    activation = copy.activation if isinstance(copy, Talent) else ""
    lines = [*filter(None, (_text(copy, sheet), *more))]
    if not (lines or copy.page):
        return ""
    source = _muted(_joined([activation, copy.page]))
    return f"<p><b>{html.escape(name)}</b> {source}</p>" + "".join(
        f"<p>{as_html(n)}</p>" for n in lines
    )


def page(entry: AnyEntry, catalogue: Catalogue) -> str:
    """Its name, source and figures. `text` has the rest."""
    rarity = (
        ""
        if entry.rarity is None
        else f"{entry.rarity}{', restricted' if entry.restricted else ''}"
    )
    price = price_of(entry)
    facts = [
        *_facts(entry, catalogue),
        ("Price", "" if price is None else f"{price:,}"),
        ("Rarity", rarity),
    ]
    rows = "".join(
        f"<tr><td style='padding-right:12px; white-space:nowrap'>{_muted(what)}</td>"
        f"<td>{as_html(value)}</td></tr>"
        for what, value in facts
        if value
    )
    source = _joined([entry.page, catalogue.source(entry)])
    heading = f"<h3 style='margin:0'>{html.escape(entry.name)}</h3>"
    heading += f"<p style='margin-top:0'>{_muted(source)}</p>"
    return heading + (f"<table>{rows}</table>" if rows else "")


def text(entry: AnyEntry) -> str:
    return as_html(_text(entry, None))


def figure(value: int | None) -> str:
    return UNKNOWN if value is None else str(value)


def _facts(entry: AnyEntry, catalogue: Catalogue) -> Facts:
    match entry:
        case entries.WeaponEntry():
            return [*_weapon_facts(entry.figures), *_bulk(entry.figures)]
        case entries.ArmorEntry(figures=armor):
            return [
                ("Soak", figure(armor.soak)),
                ("Defense", str(armor.defense)),
                ("Qualities", write_qualities(armor.qualities)),
                ("Medbay applies", describe_modifiers(armor.modifiers)),
                *_bulk(armor),
            ]
        case entries.GearEntry():
            return [
                ("Type", entry.category),
                ("Medbay applies", applied(entry.copy())),
                *_bulk(entry.figures),
            ]
        case entries.AttachmentEntry(figures=attachment):
            mods = "\n".join(mod.text or mod.key for mod in attachment.mods)
            return [
                ("Fits", entry.category),
                ("Hard points", figure(attachment.hard_points)),
                ("Does", mods),
            ]
        case entries.TalentEntry():
            return [
                ("Activation", entry.figures.activation),
                ("Ranked", "yes" if entry.ranked else "no"),
                ("Career skills", ", ".join(entry.career_skills)),
                ("Medbay applies", applied(entry.copy())),
            ]
        case entries.SpeciesEntry():
            return _species_facts(entry)
        case entries.CareerEntry():
            names = (each.name for each in origins.specializations_in(entry, catalogue))
            return [
                ("Career skills", ", ".join(entry.skills)),
                ("Free ranks", str(entry.free_ranks)),
                ("Force rating", str(entry.force_rating or "")),
                ("Specializations", ", ".join(names)),
            ]
        case entries.SpecializationEntry():
            careers = catalogue.all(entries.CareerEntry)
            names = (each.name for each in careers if entry.key in each.specializations)
            return [
                ("Careers", "any" if entry.universal else ", ".join(names)),
                ("Career skills", ", ".join(entry.skills)),
                ("Force rating", str(entry.force_rating or "")),
            ]
        case entries.PowerEntry():
            return [("Needs Force rating", str(entry.least_force_rating or ""))]
        case entries.VehicleEntry():
            return _vehicle_facts(vehicle_of(entry, catalogue))
    return []


def _weapon_facts(weapon: Weapon) -> Facts:
    qualities = (
        _joined([write_qualities((q,)), describe_quality(q)], ": ") for q in weapon.qualities
    )
    return [
        ("Skill", weapon.skill),
        ("Damage", _damage(weapon)),
        ("Critical", str(weapon.critical or "none") if weapon.known else UNKNOWN),
        ("Range", weapon.range),
        ("Qualities", "\n".join(qualities)),
    ]


def _bulk(item: Weapon | Armor | Gear) -> Facts:
    return [("Encumbrance", figure(item.encumbrance)), ("Hard points", str(item.hard_points or ""))]


def _species_facts(species: entries.SpeciesEntry) -> Facts:
    ratings = (f"{name} {species.characteristics.rating(name)}" for name in CHARACTERISTICS)
    facts = [
        ("Characteristics", ", ".join(ratings)),
        ("Wound threshold", f"{species.wound_base} + Brawn"),
        ("Strain threshold", f"{species.strain_base} + Willpower"),
        ("Starting xp", str(species.xp)),
        ("Starts with", _gifts(species.traits)),
    ]
    for choice in species.traits.choices:
        if len(choice.options) > 1:
            facts.append(
                (choice.name, "One of: " + "; ".join(each.name for each in choice.options))
            )
        else:
            facts += [(choice.name, each.description or each.name) for each in choice.options]
    return facts


def _gifts(trait: Trait) -> str:
    skills = (f"{each.name} {each.rank}" for each in trait.skills if each.rank)
    return ", ".join([*skills, *(t.name for t in trait.talents), *(w.name for w in trait.weapons)])


def _vehicle_facts(vehicle: Vehicle) -> Facts:
    handling = UNKNOWN if vehicle.handling is None else f"{vehicle.handling:+}"
    zones = vehicle.defense
    return [
        ("Type", vehicle.category),
        ("Silhouette", figure(vehicle.silhouette)),
        ("Speed, handling", f"{figure(vehicle.speed)}, {handling}"),
        ("Armor", figure(vehicle.armor)),
        ("Hull, strain", f"{figure(vehicle.hull_threshold)}, {figure(vehicle.strain_threshold)}"),
        (
            "Defense",
            f"fore {zones.fore}, port {zones.port}, starboard {zones.starboard}, aft {zones.aft}",
        ),
        ("Weapons", "\n".join(map(_mount, vehicle.weapons))),
        ("Hyperdrive", vehicle.hyperdrive),
        ("Sensors", vehicle.sensors),
        ("Crew", vehicle.complement),
        ("Passengers", vehicle.passengers),
    ]


def _mount(weapon: VehicleWeapon) -> str:
    name = f"{weapon.count} × {weapon.name}" if weapon.count > 1 else weapon.name
    figures = [f"damage {figure(weapon.damage)}", weapon.range, write_qualities(weapon.qualities)]
    return f"{name}: {_joined(figures, ', ')}"


def _damage(weapon: Weapon) -> str:
    return f"Brawn {weapon.damage:+}" if weapon.adds_brawn else figure(weapon.damage)


def _text(copy: Copy, sheet: Sheet | None) -> str:
    return "" if copy.page and only_cites(copy.description) else text_of(copy, sheet)


def _muted(words: str) -> str:
    return f"<span style='color:{theme.colours().muted.name()}'>{html.escape(words)}</span>"


def _joined(parts: Iterable[str], between: str = " · ") -> str:
    return between.join(filter(None, parts))
