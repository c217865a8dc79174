"""A new character, and what is irregular about any. A build is warned of and never refused."""

from msgspec.structs import astuple, replace

from models.rules.star_wars import stats
from models.rules.star_wars.advancement import characteristic_cost, xp_left
from models.rules.star_wars.character.origins import career_named, species_named
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.sheet import Characteristics, Kind, Sheet, Skill, Talent
from models.rules.words import listed

HIGHEST_RANK = 5
USUAL_GROUP = 4  # of minions

_HIGHEST_CHARACTERISTIC = 6
_HIGHEST_AT_CREATION = 5
_HIGHEST_MORALITY = 100
_STARTING_CREDITS = 500
_MINION_WOUND_BASE = 3


def new_sheet(
    name: str,
    *,
    kind: Kind = Kind.PC,
    species: str = "Human",
    droid: bool = False,
    career: str = "",
    specialization: str = "",
    characteristics: Characteristics | None = None,
    count: int = 1,
) -> Sheet:
    """The one time that thresholds follow from Brawn and Willpower. A PC pays xp for them."""
    born, calling = species_named(species), career_named(career)
    ratings = characteristics or born.characteristics
    wound_base = _MINION_WOUND_BASE if kind is Kind.MINION else born.wound_base
    bare = Sheet(
        name=name,
        kind=kind,
        droid=droid,
        count=count if kind is Kind.MINION else 1,
        species=born.name,
        career=calling.name,
        specializations=(specialization.strip(),) if specialization.strip() else (),
        characteristics=ratings,
        wound_threshold=wound_base + ratings.brawn,
        strain_threshold=born.strain_base + ratings.willpower,
        soak=ratings.brawn,
    )
    sheet = with_totals(bare, replace(bare, talents=tuple(map(Talent, born.talents))))
    if kind is not Kind.PC:
        return sheet
    bought = zip(astuple(born.characteristics), astuple(ratings), strict=True)
    return replace(
        sheet,
        skills=tuple(Skill(skill, career=True) for skill in calling.skills),
        credits=_STARTING_CREDITS,
        xp_earned=born.xp,
        xp_spent=sum(characteristic_cost(n + 1) for low, high in bought for n in range(low, high)),
    )


def creation_warnings(sheet: Sheet) -> list[str]:
    """`sheet_warnings`, with the tighter bounds of a PC who has not yet played."""
    found = sheet_warnings(sheet)
    if sheet.kind is Kind.PC:
        born = species_named(sheet.species)
        for name in CHARACTERISTICS:
            rating, start = sheet.characteristics.rating(name), born.characteristics.rating(name)
            if rating < start:
                found.append(f"{name} is below the {start} that the species starts with.")
            elif _HIGHEST_AT_CREATION < rating <= _HIGHEST_CHARACTERISTIC:
                found.append(f"{name} is past {_HIGHEST_AT_CREATION}, the most at creation.")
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
    if sheet.droid and sheet.force_rating:
        found.append("A droid cannot have a Force rating.")
    if (sheet.morality or 0) > _HIGHEST_MORALITY:
        found.append(f"Morality is past {_HIGHEST_MORALITY}.")
    skills = stats.skill_names(sheet)
    for weapon in sheet.weapons:
        if weapon.skill and stats.skill_spelling(sheet, weapon.skill) not in skills:
            found.append(f"{weapon.name} uses {weapon.skill}, which is not a skill on the sheet.")
    return found
