"""What the printed sheets of a character and a vehicle say."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from models.rules.hand_outs import Fact
from models.rules.records import Record
from models.rules.star_wars import stats
from models.rules.star_wars.attacks import base_damage, weapon_skill
from models.rules.star_wars.character import encumbrance
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.descriptions import only_cites
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.unknowns import NO_FIGURES
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.hand_out import allowances
from models.rules.star_wars.injuries.conditions import describe_end
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.sheet import Armor, Gear, ItemDamage, Kind, Sheet, Talent, Weapon
from models.rules.star_wars.vehicle import Vehicle
from models.services._table.facts import Wording, entry, figures, names
from models.services.campaign import Campaign
from models.services.star_wars._vehicle_hand_out import VEHICLE_WORDINGS, vehicle_facts

WORDINGS = {
    "Critical injuries": Wording(added="New critical: {entry}", removed="{name} healed"),
    "Critical hits": Wording(added="New critical hit: {entry}", removed="{name} repaired"),
    "Conditions": Wording(added="In effect: add {entry}", removed="In effect: cross out {name}"),
    "Criticals to roll": Wording(counted="{topic}: now {new}"),
    "Encumbrance": Wording(changed="{topic}: now {new}"),
    "State": Wording(added="Now {entry}", removed="No longer {name}"),
    "Skills": Wording(added="{entry}", removed="{name}: no ranks"),
    "XP earned": Wording(counted="{step:+} xp"),
    "XP spent": Wording(counted="{step:+} xp spent"),
    **VEHICLE_WORDINGS,
}


def is_played(sheet: Sheet) -> bool:
    return sheet.kind is Kind.PC


def _sheet(campaign: Campaign, sheet: Sheet) -> Iterator[Fact]:
    yield from _health(campaign, sheet)
    yield from figures(
        {"Credits": sheet.credits, "XP earned": sheet.xp_earned, "XP spent": sheet.xp_spent}
    )
    yield from _training(sheet)
    yield from _belongings(sheet)
    for topic, owed in (("Obligation", sheet.obligations), ("Duty", sheet.duties)):
        yield from (entry(topic, each.name, each.size, small_print=each.note) for each in owed)
    yield from (entry("Motivations", e.name, small_print=e.note) for e in sheet.motivations)
    yield from names("Specializations", sheet.specializations)
    yield from names("Tags", sheet.tags)
    yield from figures(
        {
            "Morality": sheet.morality,
            "Conflict": sheet.conflict,
            "Type": sheet.kind.label + (", droid" if sheet.droid else ""),
            "Minions": sheet.count if sheet.kind is Kind.MINION else None,
            "Silhouette": sheet.silhouette,
            "Species": sheet.species,
            "Career": sheet.career,
            "Player": sheet.player,
            "Party": campaign.party(sheet.party_id).name if sheet.party_id else "",
        }
    )


def _health(campaign: Campaign, sheet: Sheet) -> Iterator[Fact]:
    yield from figures({"Wounds": sheet.wounds, "Wound threshold": stats.wound_threshold(sheet)})
    if sheet.has_strain_track:
        threshold = stats.strain_threshold(sheet)
        yield from figures({"Strain": sheet.strain, "Strain threshold": threshold})
    yield from figures({each.name: each.used for each in allowances(sheet, campaign.now)})
    yield from figures({"Nights of rest": sheet.care.nights_rested})
    for each in sheet.criticals:
        tried = (f"{_name(campaign, a.healer_id)} tried on day {a.day}" for a in each.attempts)
        severity, effect = difficulty_name(each.severity), "" if each.active else "effect over"
        yield entry("Critical injuries", name_critical(each), severity, effect, *tried)
    yield from figures({"Criticals to roll": sheet.criticals_due})
    yield from names("Lasting injuries", map(name_critical, sheet.lasting_injuries))
    for condition in sheet.conditions:
        effects = describe_modifiers(condition.modifiers)
        yield entry("Conditions", condition.name, effects, f"ends {describe_end(condition)}")
    if immersion := sheet.care.immersion:
        tended = immersion.attendant and f"tended by {_name(campaign, immersion.attendant)}"
        yield entry("State", f"in the {immersion.tank}", tended)
    yield from names("State", ["dead"] if sheet.dead else [])
    yield from names("State", ["of the dark side"] if sheet.dark_side else [])


def _training(sheet: Sheet) -> Iterator[Fact]:
    yield from figures({name: stats.characteristic(sheet, name) for name in CHARACTERISTICS})
    yield from figures(
        {
            "Soak": stats.soak(sheet),
            "Melee defense": stats.defense(sheet, close=True),
            "Ranged defense": stats.defense(sheet, close=False),
            "Force rating": sheet.force_rating,
        }
    )
    custom = stats.custom_skills(sheet)
    for name in stats.skill_names(sheet):
        own, rank = sheet.skill(name), stats.skill_rank(sheet, name)
        marked = own.group if sheet.kind is Kind.MINION else own.career
        if rank or marked or own.characteristic or name in custom:
            mark = "group skill" if sheet.kind is Kind.MINION else "career skill"
            yield entry("Skills", name, f"rank {rank}", mark if marked else "", own.characteristic)
    yield from (_talent("Abilities", each) for each in sheet.species_abilities)
    yield from (_talent("Talents", each) for each in sheet.talents)
    for power in sheet.powers:
        text = power.note, power.description, power.page, power.signature
        yield entry("Powers", power.name, small_print=text)
        yield from (_talent(f"{power.name} upgrades", each) for each in power.upgrades)


def _talent(topic: str, talent: Talent) -> Fact:
    """The text is taken as it is stored: its rank is pencilled in, and not worked into it."""
    has_text = talent.description and not only_cites(talent.description)
    effects = "" if has_text else describe_modifiers(talent.modifiers)
    text = talent.note, talent.description, talent.activation, talent.page, effects
    return entry(topic, talent.name, f"rank {talent.rank}", small_print=text)


def _belongings(sheet: Sheet) -> Iterator[Fact]:
    for weapon in sheet.weapons:
        yield _item(
            "Weapons",
            weapon,
            weapon_skill(weapon) if weapon.known or weapon.skill else "",
            f"damage {base_damage(sheet, weapon)}" if weapon.known else NO_FIGURES,
            f"crit {weapon.critical}" if weapon.critical else "",
            weapon.range,
            write_qualities(weapon.qualities),
        )
    for armor in sheet.armor:
        yield _item(
            "Armor",
            armor,
            f"soak +{armor.soak}" if armor.known else NO_FIGURES,
            f"defense {armor.defense}" if armor.defense else "",
            "worn" if armor.worn else "not worn",
            write_qualities(armor.qualities),
            describe_modifiers(armor.modifiers),
        )
    yield from (_item("Gear", each, describe_modifiers(each.modifiers)) for each in sheet.gear)
    load = encumbrance.load(sheet)
    if sheet.kind is Kind.PC and load.carried:
        yield from figures({"Encumbrance": f"{load.carried} of {load.threshold}"})


def _item(topic: str, item: Weapon | Armor | Gear, *details: str) -> Fact:
    does = [(each.note, *(mod.text for mod in each.mods)) for each in item.attachments]
    return entry(
        topic,
        item.name,
        f"×{item.stock}",
        *details,
        *(each.name for each in item.attachments),
        "" if item.damaged is ItemDamage.NONE else f"damage: {item.damaged}",
        "" if item.carried else "not carried",
        small_print=(item.note, item.page if isinstance(item, Gear) else "", *does),
    )


def _name(campaign: Campaign, who: str) -> str:
    listing = campaign.listing(who)
    return listing.name if listing else "someone"


FACTS: dict[type[Record], Callable[[Campaign, Any], Iterable[Fact]]] = {
    Sheet: _sheet,
    Vehicle: vehicle_facts,
}
