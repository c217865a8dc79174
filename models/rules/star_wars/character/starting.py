"""The steps of creating a PC after species and career: free ranks, and what they owe or believe."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.star_wars import stats
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import SpeciesEntry
from models.rules.star_wars.character import origins
from models.rules.star_wars.character.skills import SKILL_TYPES
from models.rules.star_wars.character.species import traits
from models.rules.star_wars.character.training import with_skill
from models.rules.star_wars.sheet import Commitment, Sheet

STARTING_MORALITY = 50
OBLIGATIONS = (
    *("Addiction", "Betrayal", "Blackmail", "Bounty", "Criminal", "Debt", "Dutybound", "Family"),
    *("Favor", "Oath", "Obsession", "Responsibility"),
)
DUTIES = (
    *("Combat Victory", "Counter-Intelligence", "Intelligence", "Internal Security", "Personnel"),
    *("Political Support", "Recruiting", "Resource Acquisition", "Sabotage", "Space Superiority"),
    *("Support", "Tech Procurement"),
)

_CAREER_RANKS = 4
_SPECIALIZATION_RANKS = 2


class FreeRanks(NamedTuple):
    """`skills` is empty where nobody knows them, and then any may be chosen."""

    source: str  # what `Training.among` may be
    title: str
    number: int
    skills: tuple[str, ...]


class Track(StrEnum):
    OBLIGATION = "Obligation"
    DUTY = "Duty"
    MORALITY = "Morality"


class Extra(NamedTuple):
    """More xp or credits, for more Obligation or less Duty."""

    points: int
    xp: int = 0
    credits: int = 0

    def __str__(self) -> str:
        return f"+{self.xp} xp" if self.xp else f"+{self.credits:,} credits"


EXTRAS = (Extra(5, xp=5), Extra(10, xp=10), Extra(5, credits=1000), Extra(10, credits=2500))


def free_ranks(sheet: Sheet, born: SpeciesEntry, catalogue: Catalogue) -> list[FreeRanks]:
    """What a sheet from `new_sheet` may still choose."""
    more: Counter[str] = Counter()
    for trait in traits(born, sheet.species_options):
        for training in trait.training:
            more[training.among] += training.count
    found = []
    if sheet.career:
        career = origins.career_of(sheet, catalogue)
        number = (career.free_ranks if career else _CAREER_RANKS) + more["career"]
        found.append(FreeRanks("career", sheet.career, number, career.skills if career else ()))
    for name in sheet.specializations[:1]:
        own = origins.specialization_of(sheet, name, catalogue)
        number = _SPECIALIZATION_RANKS + more["specialization"]
        if not own or own.skills:
            found.append(FreeRanks("specialization", name, number, own.skills if own else ()))
    others = tuple(name for name in stats.skill_names(sheet) if not sheet.skill(name).career)
    for among, skills in {"other": others, **SKILL_TYPES}.items():
        if more[among]:
            found.append(FreeRanks(among, sheet.species, more[among], skills))
    return found


def with_free_ranks(sheet: Sheet, offer: FreeRanks, chosen: Iterable[str]) -> Sheet:
    """A skill chosen for a career or specialization that nobody knows is a career skill."""
    for name in chosen:
        own = sheet.skill(name)
        career = own.career or offer.source in ("career", "specialization")
        sheet = with_skill(sheet, replace(own, rank=own.rank + 1, career=career))
    return sheet


def starting_size(players: int) -> int:
    """Of each PC's Obligation or Duty."""
    return {3: 15, 4: 10, 5: 10}.get(players, 20 if players < 3 else 5)


def with_commitment(
    sheet: Sheet, track: Track, name: str, size: int, extras: Collection[Extra] = ()
) -> Sheet:
    """`size` is the starting one, before the extras. Morality's extras cost nothing."""
    points = sum(each.points for each in extras)
    sheet = replace(
        sheet,
        xp_earned=sheet.xp_earned + sum(each.xp for each in extras),
        credits=sheet.credits + sum(each.credits for each in extras),
    )
    name = name.strip() or str(track)
    if track is Track.OBLIGATION:
        return replace(sheet, obligations=(Commitment(name, size + points),))
    if track is Track.DUTY:
        return replace(sheet, duties=(Commitment(name, max(0, size - points)),))
    return replace(sheet, morality=size)


def extras_warning(track: Track, size: int, extras: Collection[Extra]) -> str:
    points = sum(each.points for each in extras)
    if track is Track.MORALITY:
        most = max(each.points for each in EXTRAS)
        return "Morality gives one large extra, or both small ones." if points > most else ""
    return f"The extras take {points} {track}, past the starting {size}." if points > size else ""
