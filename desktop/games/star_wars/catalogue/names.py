"""What name fields complete from: the catalogue, and what Medbay knows without it."""

from collections.abc import Iterable

from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars import stats
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.character.features import GEAR, KNOWN_TALENTS
from models.rules.star_wars.character.origins import names_of
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.starting import DUTIES, OBLIGATIONS
from models.rules.star_wars.sheet import Sheet

_THEMES = {"Obligation": OBLIGATIONS, "Duty": DUTIES}


def weapon_names(catalogue: Catalogue) -> list[str]:
    return _merged(
        each.name for each in catalogue.all(entries.WeaponEntry) if not each.vehicle_scale
    )


def armor_names(catalogue: Catalogue) -> list[str]:
    return _merged(each.name for each in catalogue.all(entries.ArmorEntry))


def gear_names(catalogue: Catalogue) -> list[str]:
    return _merged([*GEAR, *(each.name for each in catalogue.all(entries.GearEntry))])


def talent_names(catalogue: Catalogue, more: Iterable[str] = ()) -> list[str]:
    return _merged(
        [*KNOWN_TALENTS, *more, *(each.name for each in catalogue.all(entries.TalentEntry))]
    )


def theme_names(theme: str, catalogue: Catalogue) -> list[str]:
    """Of an Obligation, a Duty or a Motivation."""
    terms = (each.name for each in catalogue.all(entries.TermEntry) if each.category == theme)
    return _merged([*_THEMES.get(theme, ()), *terms])


def advance_names(advance: Advance, sheet: Sheet, catalogue: Catalogue) -> list[str]:
    """What this kind of advance could buy them."""
    if advance is Advance.SKILL:
        return stats.skill_names(sheet)
    if advance is Advance.TALENT:
        return talent_names(catalogue, (talent.name for talent in sheet.talents))
    if advance is Advance.SPECIALIZATION:
        names = names_of(entries.SpecializationEntry, catalogue)
        return [name for name in names if name not in sheet.specializations]
    if advance is Advance.POWER:
        return [entry.name for entry in catalogue.all(entries.PowerEntry)]
    return list(CHARACTERISTICS)


def _merged(names: Iterable[str]) -> list[str]:
    """Of two spellings, the later."""
    return [name for _, name in sorted({name.casefold(): name for name in names}.items())]
