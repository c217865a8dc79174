"""Talents, gear and injuries from text, under the names by which Medbay's rules know them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from models.exchange._spelling import Spellings
from models.exchange._text import quoted, squashed
from models.exchange.limits import LONGEST_PARSED
from models.exchange.star_wars import _names
from models.rules.star_wars.character import features
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.sheet import Critical, Gear, Kind, Quality, Talent
from models.rules.values import MAX_COUNT, MAX_RATING

KINDS = {
    **{kind.label: kind for kind in Kind},
    **dict.fromkeys(("Player", "Player character", "Character", "Hero"), Kind.PC),
    **dict.fromkeys(("Minions", "Minion group"), Kind.MINION),
}

_RANKED = re.compile(
    r"(?i)(.*?\S)(?::? (?:[x×] ?|ranks? )?(\d\d?)| ?[(\[](?:ranks? )?(\d\d?)(?: ranks?)?[)\]])"
    r"( \(.*\))?\.?"
)
_TIGHT_RANK = re.compile(r"(\D+?)(?:(\d\d?)| (I{1,3}|IV|V))")
_ROMAN = ("I", "II", "III", "IV", "V")
_GRADE_FIRST = re.compile(r"(?i)(improved|supreme) (.+)")
_EXPLAINED = re.compile(r"([^(:]+?)(?:: | [-–—] | \()(\S+ \S+ .+?)\)?\.?")
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNT_FIRST = re.compile(rf"(?i)(\d{{1,9}}|{'|'.join(_NUMBERS)})(?: ?[x×])? (\D.*)")
_COUNT_LAST = re.compile(r"(?i)(.*\S)(?: [x×] ?(\d{1,9})| ?\([x×]?(\d{1,9})\))")
_MEASURE = re.compile(r"(?i)(m|km|kg|meters?|metres?|feet|foot|days?|weeks?|credits?|doses?)\b")
_REMARK = re.compile(r"([^(]*[^(\s]) ?\((.*?)\)?\.?")

_BUILT_IN = "(builtin|inbuilt|integrated|internal|onboard)?"
_HEALING_GEAR = {
    features.REPAIR_PATCH: r"(emergency)?(droid)?repairpatch(es)?|erps?|emergencyrepairkits?",
    features.STIMPACK: r"stimpa(ck|c|k)s?|stims?",
    features.EMERGENCY_MEDPAC: r"emergencymed(i|ical)?(pack?|kit)s?",
    features.PHYSICIANS_KIT: rf"{_BUILT_IN}physicians?kits?",
    features.CUSTOM_TOOL_KIT: rf"{_BUILT_IN}customtoolkits?",
    features.MEDPAC: rf"{_BUILT_IN}med(i|ical)?(pack?|kit)s?",
    features.TOOL_KIT: rf"{_BUILT_IN}((mechanics?|droid|repair)?tool(kit|box)(e?s)?|repairtools)",
}
_MISSPELT_GEAR = Spellings("item", _HEALING_GEAR)
_COUNTS_AS = re.compile(r"(?i)(?:counts?|acts?|functions?) as (?:an? )?((?:\w+ ){0,1}\w+)")


def kind_named(text: str) -> Kind | None:
    return next((kind for word, kind in KINDS.items() if squashed(word) == squashed(text)), None)


def stand_in_name(species: str, career: str, warnings: list[str]) -> str:
    warnings.append("The file gives no name.")
    return " ".join(filter(None, ("Unnamed", species, career)))


def is_droid(species: str) -> bool:
    return bool(re.search(r"(?i)\bdroids?\b", species))


def ranked(text: str) -> tuple[str, int | None]:
    """`Adversary 3`, `Durable (2)` and `Smooth Talker 1 (Charm)`."""
    if len(text) <= LONGEST_PARSED and (match := _RANKED.fullmatch(text)):
        return match[1] + (match[4] or ""), int(match[2] or match[3])
    return text, None


def talent(
    name: str, rank: int = 1, note: str = "", *, key: str = "", description: str = ""
) -> Talent:
    """For a name that a program wrote, in which only the case and spelling may be another."""
    name = _names.APPLIED_TALENTS.exact(name) or name
    return Talent(name, rank, note, key=key, description=description)


def typed_talent(text: str, warnings: list[str], description: str = "") -> Talent:
    """For a talent or an ability as a person typed it, with its rank."""
    note = ""
    explained = _EXPLAINED.fullmatch(text) if len(text) <= LONGEST_PARSED else None
    if explained and _applied(_ranked_as(explained[1], _names.APPLIED_TALENTS)[0]):
        text, note = explained.groups()
    name, rank = _ranked_as(text, _names.APPLIED_TALENTS)
    if squashed(name) == "silhouette":  # a size, which may be 0, and not a number of ranks
        name, rank = text, None
    if _applied(name):
        name = _names.APPLIED_TALENTS.standard(_grade_last(name), warnings)
    elif _grade_last(name) != name:
        name = _names.COMMON_TALENTS.exact(_grade_last(name)) or name
    return Talent(name, 1 if rank is None else rank, note, description=description)


def _applied(name: str) -> bool:
    """A talent that exists under this very name is no slip for another."""
    name, applied = _grade_last(name), _names.APPLIED_TALENTS
    return bool(
        applied.exact(name) or (applied.find(name) and not _names.COMMON_TALENTS.exact(name))
    )


def _grade_last(name: str) -> str:
    graded = _GRADE_FIRST.fullmatch(name)
    return f"{graded[2]} ({graded[1].title()})" if graded else name


def _ranked_as(text: str, known: Spellings) -> tuple[str, int | None]:
    """`Pierce2` and `Adversary II` have a rank only because the name is known."""
    tight = _TIGHT_RANK.fullmatch(text) if len(text) <= LONGEST_PARSED else None
    if tight and ranked(text)[1] is None and known.find(tight[1]):
        return tight[1], int(tight[2]) if tight[2] else _ROMAN.index(tight[3]) + 1
    return ranked(text)


def total_ranks(talents: Iterable[Talent]) -> tuple[Talent, ...]:
    """A talent that is listed once for each rank becomes one entry."""
    totals: dict[str, Talent] = {}
    for each in talents:
        earlier = totals.get(key := each.name.casefold())
        rank = min(MAX_RATING, each.rank + earlier.rank) if earlier else each.rank
        notes = dict.fromkeys(filter(None, (earlier.note if earlier else "", each.note)))
        totals[key] = replace(earlier or each, rank=rank, note=", ".join(notes))
    return tuple(totals.values())


def quality(text: str, warnings: list[str] | None = None) -> Quality:
    name, rating = _ranked_as(text, _names.QUALITIES)
    name = name.removesuffix(" Quality") or name
    return Quality(
        _names.QUALITIES.standard(name, [] if warnings is None else warnings), rating or 0
    )


def counted_thing(text: str) -> tuple[str, int]:
    """`2 Frag grenades`, `Stimpack x3` and `Stimpacks (3)`."""
    if len(text) <= LONGEST_PARSED:
        if last := _COUNT_LAST.fullmatch(text):
            return last[1], int(last[2] or last[3])
        if (first := _COUNT_FIRST.fullmatch(text)) and not _MEASURE.match(first[2]):
            number = first[1].casefold()
            return first[2], _NUMBERS.index(number) + 1 if number in _NUMBERS else int(number)
    return text, 1


def with_remark(text: str) -> tuple[str, str]:
    """`Padded armor (+2 soak)` as a name and a remark."""
    match = _REMARK.fullmatch(text) if len(text) <= LONGEST_PARSED else None
    return (match[1], match[2]) if match else (text.removesuffix(".") or text, "")


def gear(name: str, stock: int = 1, note: str = "", warnings: list[str] | None = None) -> Gear:
    """Healing gear takes its standard name; a name that says more is kept in the note."""
    named = healing_name(name)
    if not (standard := named or kit_in(note)):
        return Gear(name, stock, note)
    plain = squashed(standard).endswith(squashed(name)[:-2]) or len(name) <= len(standard) + 2
    if named and warnings is not None and squashed(standard) not in squashed(name):
        warnings.append(f"The item {quoted(name)} is read as {standard}.")
    told = "" if plain and named else name
    return Gear(standard, stock, ": ".join(filter(None, (told, note))))


def typed_gear(text: str, warnings: list[str]) -> Gear:
    text, stock = counted_thing(text)
    name, remark = with_remark(text)
    healing = healing_name(name) or kit_in(remark)
    # A short remark, as in "Comlink (handheld)", is part of the name.
    if remark and not healing and len(remark.split()) < 3:
        return Gear(text, stock)
    return gear(name, stock, remark, warnings)


def total_stock(items: Iterable[Gear]) -> tuple[Gear, ...]:
    """Entries that differ only in their stock become one."""
    totals: dict[Gear, int] = {}
    for each in items:
        kind = replace(each, stock=0)
        totals[kind] = min(MAX_COUNT, totals.get(kind, 0) + each.stock)
    return tuple(replace(kind, stock=stock) for kind, stock in totals.items())


def critical(name: str, severity: int | None, warnings: list[str]) -> Critical:
    result = result_named(_names.CRITICALS.standard(name, warnings))
    if severity is None and not result:
        warnings.append(f"The critical injury {quoted(name)} has no severity; Easy is assumed.")
    if severity is None:
        severity = result.severity if result else 1
    return Critical(result.name if result else name, severity)


@lru_cache(maxsize=2048)
def healing_name(name: str) -> str:
    key = squashed(name)
    spelt = (known for known, forms in _HEALING_GEAR.items() if re.fullmatch(forms, key))
    return next(spelt, "") or _MISSPELT_GEAR.find(name)


def kit_in(remark: str) -> str:
    """The kit in `counts as a medpac`. What counts as a stimpack is not a stock of them."""
    if not (match := _COUNTS_AS.search(remark[:LONGEST_PARSED])):
        return ""
    name = healing_name(match[1]) or healing_name(match[1].split()[0])
    return name if features.built_in(name) else ""
