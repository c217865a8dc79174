"""A new character, and what is irregular about any. A build is warned of and never refused."""

from collections.abc import Collection

from msgspec.structs import replace

from models.rules.star_wars import stats
from models.rules.star_wars.advancement import characteristic_cost, xp_left
from models.rules.star_wars.catalogue import EMPTY, Catalogue
from models.rules.star_wars.catalogue_entries import CareerEntry, SpeciesEntry
from models.rules.star_wars.character import gains
from models.rules.star_wars.character.filling import filled_talent
from models.rules.star_wars.character.origins import origin
from models.rules.star_wars.character.ranks import is_unranked
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.species import abilities, traits
from models.rules.star_wars.character.training import with_skill
from models.rules.star_wars.sheet import Bought, Characteristics, Kind, Purchase, Sheet
from models.rules.words import listed

HIGHEST_RANK = 5
USUAL_GROUP = 4  # of minions

_HIGHEST_CHARACTERISTIC = 6
_HIGHEST_AT_CREATION = 5
_HIGHEST_RANK_AT_CREATION = 2
_HIGHEST_MORALITY = 100
_STARTING_CREDITS = 500
_MINION_WOUND_BASE = 3


def new_sheet(
    name: str,
    *,
    kind: Kind = Kind.PC,
    species: str | SpeciesEntry = "Human",
    options: Collection[str] = (),
    droid: bool = False,
    career: str = "",
    specialization: str = "",
    characteristics: Characteristics | None = None,
    count: int = 1,
    catalogue: Catalogue = EMPTY,
) -> Sheet:
    """The one time that thresholds follow from Brawn and Willpower. A PC pays xp for them.

    `options` are the keys of the subspecies and options chosen.
    """
    born = species if isinstance(species, SpeciesEntry) else species_named(species, catalogue)
    calling = origin(CareerEntry, career, catalogue)
    ratings = characteristics or born.characteristics
    wound_base = _MINION_WOUND_BASE if kind is Kind.MINION else born.wound_base
    sheet = Sheet(
        name=name,
        kind=kind,
        droid=droid,
        count=count if kind is Kind.MINION else 1,
        species=born.name,
        species_key=born.key if catalogue.find(SpeciesEntry, born.key) else "",
        species_options=tuple(options),
        species_abilities=abilities(born, options, born.name),
        career=calling.name if calling else career.strip(),
        career_key=calling.key if calling and catalogue.find(CareerEntry, calling.key) else "",
        characteristics=ratings,
        wound_threshold=wound_base + ratings.brawn,
        strain_threshold=born.strain_base + ratings.willpower,
        soak=ratings.brawn,
    )
    sheet = _with_traits(sheet, born, catalogue)
    if kind is not Kind.PC:
        return replace(sheet, specializations=tuple(filter(None, [specialization.strip()])))
    if calling:
        sheet = gains.with_career_skills(sheet, calling.skills)[0]
        sheet = replace(sheet, force_rating=max(sheet.force_rating, calling.force_rating))
    if specialization.strip():
        sheet = gains.specialization(sheet, specialization.strip(), catalogue).sheet
    ledger = tuple(
        Purchase(Bought.CHARACTERISTIC, each, xp=characteristic_cost(rating), number=rating)
        for each in CHARACTERISTICS
        for rating in range(born.characteristics.rating(each) + 1, ratings.rating(each) + 1)
    )
    return replace(
        sheet,
        credits=_STARTING_CREDITS,
        xp_earned=born.xp + sum(trait.xp for trait in traits(born, options)),
        xp_spent=sum(each.xp for each in ledger),
        ledger=ledger,
    )


def species_named(name: str, catalogue: Catalogue = EMPTY) -> SpeciesEntry:
    """One that nobody knows has no key, and a human's figures for the GM to correct."""
    return origin(SpeciesEntry, name, catalogue) or SpeciesEntry(name=name.strip())


def _with_traits(sheet: Sheet, born: SpeciesEntry, catalogue: Catalogue) -> Sheet:
    for trait in traits(born, sheet.species_options):
        for talent in trait.talents:
            for _ in range(talent.rank):
                sheet = gains.talent(sheet, filled_talent(talent, catalogue), catalogue).sheet
        for given in trait.skills if sheet.kind is not Kind.MINION else ():
            own = sheet.skill(given.name)
            skill = replace(own, rank=own.rank + given.rank, career=own.career or given.career)
            sheet = with_skill(sheet, skill)
        sheet = replace(sheet, weapons=(*sheet.weapons, *trait.weapons))
    return sheet


def creation_warnings(sheet: Sheet, born: SpeciesEntry | None = None) -> list[str]:
    """`sheet_warnings`, with the tighter bounds of a PC who has not yet played."""
    found, born = sheet_warnings(sheet), born or species_named(sheet.species)
    if sheet.species and not born.key:
        found.append(f"Medbay does not know the species {sheet.species}: check its figures.")
    if sheet.kind is not Kind.PC:
        return found
    for name in CHARACTERISTICS:
        rating, start = sheet.characteristics.rating(name), born.characteristics.rating(name)
        if rating < start:
            found.append(f"{name} is below the {start} that the species starts with.")
        elif _HIGHEST_AT_CREATION < rating <= _HIGHEST_CHARACTERISTIC:
            found.append(f"{name} is past {_HIGHEST_AT_CREATION}, the most at creation.")
    if high := [s.name for s in sheet.skills if _HIGHEST_RANK_AT_CREATION < s.rank <= HIGHEST_RANK]:
        found.append(f"A skill starts at rank {_HIGHEST_RANK_AT_CREATION} at most: {listed(high)}.")
    if sheet.credits < 0:
        found.append(f"{-sheet.credits} more credits are spent than they have.")
    return found


def sheet_warnings(sheet: Sheet) -> list[str]:
    found = [
        f"{name} is past {_HIGHEST_CHARACTERISTIC}."
        for name in CHARACTERISTICS
        if sheet.characteristics.rating(name) > _HIGHEST_CHARACTERISTIC
    ]
    if sheet.kind is not Kind.MINION:
        high = (skill.name for skill in sheet.skills if skill.rank > HIGHEST_RANK)
        found += [f"{name} is past rank {HIGHEST_RANK}." for name in high]
    elif ranked := [skill.name for skill in sheet.skills if skill.rank and not skill.group]:
        found.append(f"Minions have group skills only, so ranks in {listed(ranked)} do nothing.")
    if xp_left(sheet) < 0:
        found.append(f"{-xp_left(sheet)} more xp is spent than was earned.")
    if sum(armor.worn for armor in sheet.armor if armor.stock) > 1:
        found.append("More than one suit of armor is worn; only the best counts.")
    for armor in sheet.armor:
        if armor.counted and not (armor.known or armor.worn):
            found.append(f"{armor.name} is off, but stays in the soak until it has figures.")
    if sheet.kind is Kind.PC:
        twice = (each.name for each in sheet.talents if each.rank > 1 and is_unranked(each))
        found += [f"{name} has no ranks, so a second does nothing." for name in twice]
    if sheet.droid and sheet.force_rating:
        found.append("A droid cannot have a Force rating.")
    if (sheet.morality or 0) > _HIGHEST_MORALITY:
        found.append(f"Morality is past {_HIGHEST_MORALITY}.")
    skills = stats.skill_names(sheet)
    for weapon in sheet.weapons:
        if weapon.skill and stats.skill_spelling(sheet, weapon.skill) not in skills:
            found.append(f"{weapon.name} uses {weapon.skill}, which is not a skill on the sheet.")
    return found
