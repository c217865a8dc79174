"""Talents, gear and injuries from text, under the names by which Medbay's rules know them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from models.exchange._text import squashed
from models.rules.star_wars.character import features
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.sheet import Critical, Gear, Kind, Quality, Talent
from models.rules.values import MAX_COUNT, MAX_RATING

KINDS = {
    **{kind.label: kind for kind in Kind},
    **dict.fromkeys(("Player", "Player character", "Character", "Hero"), Kind.PC),
    **dict.fromkeys(("Minions", "Minion group"), Kind.MINION),
}

_RANKED = re.compile(r"(.*?\S)(?::? [x×]?(\d\d?)| ?\((?:rank )?(\d\d?)\))( \(.*\))?", re.IGNORECASE)
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNT_FIRST = re.compile(rf"(?i)(\d{{1,9}}|{'|'.join(_NUMBERS)})(?: ?[x×])? (\D.*)")
_COUNT_LAST = re.compile(r"(?i)(.*\S)(?: [x×] ?(\d{1,9})| ?\([x×]?(\d{1,9})\))")
_MEASURE = re.compile(r"(?i)(m|km|kg|meters?|metres?|feet|foot|days?|weeks?|credits?|doses?)\b")
_REMARK = re.compile(r"([^(]*[^(\s]) ?\((.*?)\)?\.?")
_LONGEST_PARSED = 600

_TALENTS = {squashed(name): name for name in features.KNOWN_TALENTS}
_BUILT_IN = "(builtin|inbuilt|integrated|internal|onboard)?"
_HEALING_GEAR = {
    features.REPAIR_PATCH: r"(emergency)?(droid)?repairpatch(es)?|erps?",
    features.STIMPACK: r"stimpa(ck|c|k)s?|stims?",
    features.EMERGENCY_MEDPAC: r"emergencymedi?(pack?|kit)s?",
    features.PHYSICIANS_KIT: rf"{_BUILT_IN}physicians?kits?",
    features.CUSTOM_TOOL_KIT: rf"{_BUILT_IN}customtoolkits?",
    features.MEDPAC: rf"{_BUILT_IN}(medi?pack?|medkit)s?",
    features.TOOL_KIT: rf"{_BUILT_IN}(mechanics?|droid|repair)?toolkits?",
}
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
    if len(text) <= _LONGEST_PARSED and (match := _RANKED.fullmatch(text)):
        return match[1] + (match[4] or ""), int(match[2] or match[3])
    return text, None


def talent(name: str, rank: int = 1, note: str = "") -> Talent:
    key = squashed(name).replace("isation", "ization")
    return Talent(_TALENTS.get(key, name), rank, note)


def typed_talent(text: str, note: str = "") -> Talent:
    name, rank = ranked(text)
    return talent(name, 1 if rank is None else rank, note)


def force_power(name: str, note: str = "") -> Talent:
    """A sheet lists these among its talents."""
    return Talent(f"Force power: {name}", note=note)


def signature_ability(name: str, note: str = "") -> Talent:
    return Talent(f"Signature ability: {name}", note=note)


def total_ranks(talents: Iterable[Talent]) -> tuple[Talent, ...]:
    """A talent that is listed once for each rank becomes one entry."""
    totals: dict[str, Talent] = {}
    for each in talents:
        earlier = totals.get(key := each.name.casefold())
        rank = min(MAX_RATING, each.rank + earlier.rank) if earlier else each.rank
        totals[key] = replace(earlier or each, rank=rank)
    return tuple(totals.values())


def quality(text: str) -> Quality:
    name, rating = ranked(text)
    return Quality(name, rating or 0)


def counted_thing(text: str) -> tuple[str, int]:
    """`2 Frag grenades`, `Stimpack x3` and `Stimpacks (3)`."""
    if len(text) <= _LONGEST_PARSED:
        if last := _COUNT_LAST.fullmatch(text):
            return last[1], int(last[2] or last[3])
        if (first := _COUNT_FIRST.fullmatch(text)) and not _MEASURE.match(first[2]):
            number = first[1].casefold()
            return first[2], _NUMBERS.index(number) + 1 if number in _NUMBERS else int(number)
    return text, 1


def with_remark(text: str) -> tuple[str, str]:
    """`Padded armor (+2 soak)` as a name and a remark."""
    match = _REMARK.fullmatch(text) if len(text) <= _LONGEST_PARSED else None
    return (match[1], match[2]) if match else (text.removesuffix(".") or text, "")


def gear(name: str, stock: int = 1, note: str = "") -> Gear:
    """Healing gear takes its standard name; a name that says more is kept in the note."""
    standard = _healing_name(name) or _kit_in(note[:_LONGEST_PARSED])
    if not standard:
        return Gear(name, stock, note)
    plain = squashed(standard).endswith(squashed(name)[:-2]) or len(name) <= len(standard) + 2
    told = "" if plain and _healing_name(name) else name
    return Gear(standard, stock, ": ".join(filter(None, (told, note))))


def typed_gear(text: str) -> Gear:
    text, stock = counted_thing(text)
    name, remark = with_remark(text)
    healing = _healing_name(name) or _kit_in(remark)
    # A short remark, as in "Comlink (handheld)", is part of the name.
    if remark and not healing and len(remark.split()) < 3:
        return Gear(text, stock)
    return gear(name, stock, remark)


def total_stock(items: Iterable[Gear]) -> tuple[Gear, ...]:
    totals: dict[tuple[str, str], Gear] = {}
    for each in items:
        earlier = totals.get(key := (each.name, each.note))
        totals[key] = replace(
            each, stock=min(MAX_COUNT, each.stock + (earlier.stock if earlier else 0))
        )
    return tuple(totals.values())


def critical(name: str, severity: int | None = None) -> Critical:
    """An injury that is not in the table, and has no severity, is taken as Easy."""
    result = result_named(name)
    if severity is None:
        severity = result.severity if result else 1
    return Critical(result.name if result else name, severity)


@lru_cache(maxsize=2048)
def _healing_name(name: str) -> str:
    key = squashed(name)
    return next((known for known, forms in _HEALING_GEAR.items() if re.fullmatch(forms, key)), "")


def _kit_in(remark: str) -> str:
    """The kit in `counts as a medpac`. What counts as a stimpack is not a stock of them."""
    if not (match := _COUNTS_AS.search(remark)):
        return ""
    name = _healing_name(match[1]) or _healing_name(match[1].split()[0])
    return name if features.built_in(name) else ""
