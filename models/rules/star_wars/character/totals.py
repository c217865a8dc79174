"""Soak, defense and thresholds are stored, and move by the difference when a part of them does.

They are never rebuilt, since a total may hold things that Medbay knows nothing of.
"""

from collections import Counter

from msgspec.structs import replace

from models.rules.star_wars import morality, stats
from models.rules.star_wars.character.features import IN_TOTALS
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.equipment.damaged_items import is_usable
from models.rules.star_wars.injuries.criticals import care_after_critical
from models.rules.star_wars.modifiers import Effect
from models.rules.star_wars.sheet import ItemDamage, Kind, Sheet, Weapon
from models.rules.values import MAX_RATING
from models.rules.words import same_name

_ALL_PARTS_KNOWN = ("soak", "melee_defense", "ranged_defense")


def follow_edit(before: Sheet, after: Sheet) -> dict[str, object]:
    """The fields that an edit by hand changes in its wake."""
    following: dict[str, object] = dict(_moved_totals(before, after))
    if before.has_strain_track and not after.has_strain_track:
        following["strain"] = 0
    if len(after.criticals) > len(before.criticals):
        following["care"] = care_after_critical(before)
    if not same_name(before.species, after.species) and before.species_key == after.species_key:
        following |= {"species_key": "", "species_options": (), "species_abilities": ()}
    if not same_name(before.career, after.career) and before.career_key == after.career_key:
        following["career_key"] = ""
    return following | morality.follow(before, replace(after, **following))


def with_totals(before: Sheet, after: Sheet) -> Sheet:
    return replace(after, **_moved_totals(before, after))


def with_learnt_parts(before: Sheet, after: Sheet) -> Sheet:
    """Soak and defense may have been typed with armor or a talent that only now has figures.

    So they move only towards the sum of their known parts, and never past it.
    """
    if after == before:
        return before
    moved, known = _moved_totals(before, after), _known_parts(after)
    for field in moved.keys() & _ALL_PARTS_KNOWN:
        low, high = sorted([getattr(before, field), moved[field]])
        moved[field] = max(low, min(known[field], high))
    return replace(after, **moved)


def with_learnt_weapons(sheet: Sheet, weapons: tuple[Weapon, ...]) -> Sheet:
    """A stated defense may already hold what a weapon in hand turns out to give.

    The rules add that by themselves, so it leaves the stored total if nothing else explains it.
    """
    after = replace(sheet, weapons=weapons)
    if weapons == sheet.weapons or not (sheet.melee_defense or sheet.ranged_defense):
        return after
    for effect in (Effect.MELEE_DEFENSE, Effect.RANGED_DEFENSE):
        was, now = (_from_weapons(each, effect) for each in (sheet, after))
        stored = getattr(sheet, effect.value)
        if 0 < now - was <= stored - _known_parts(sheet)[effect.value]:
            after = replace(after, **{effect.value: stored - (now - was)})
    return after


def _moved_totals(before: Sheet, after: Sheet) -> dict[str, int]:
    """The new value of each total that the change moves, by its field."""
    old, new = _known_parts(_as_counted(before, after)), _known_parts(after)
    moved = {}
    for field in {*old, *new}:
        if step := new[field] - old[field]:
            total = getattr(before, field)
            moved[field] = max(0, min(total + step, max(total, MAX_RATING)))
    return moved


def _from_weapons(sheet: Sheet, effect: Effect) -> int:
    """A stat block counts all of an NPC's weapons, even one that was stowed since."""
    weapons = stats.wielded(sheet) if sheet.kind is Kind.PC else sheet.weapons
    return max((qualities.total(each.qualities, effect) for each in weapons), default=0)


def _known_parts(sheet: Sheet) -> Counter[str]:
    """Suits of armor do not add up: the best that is worn counts."""
    worn = [armor for armor in sheet.armor if armor.worn and is_usable(armor)]
    figures = list(map(qualities.armor_figures, worn))
    defense = max((defense for _, defense, _ in figures), default=0)
    soak = sheet.characteristics.brawn + max((soak for soak, _, _ in figures), default=0)
    parts = Counter(soak=soak, melee_defense=defense, ranged_defense=defense)
    for talent, (field, amount) in IN_TOTALS.items():
        parts[field] += amount * sheet.talent_rank(talent)
    for each in sheet.talents:
        for bonus in each.bonuses:
            least = bonus.armor_soak
            if least is None or any((armor.soak or 0) >= least for armor in worn):
                parts[bonus.total.value] += bonus.amount * each.rank
    return parts


def _as_counted(before: Sheet, after: Sheet) -> Sheet:
    """Stated totals include such armor as worn, even if it has come off since."""
    if len(before.armor) != len(after.armor):
        return before
    armor = (
        replace(new, worn=True, stock=1, damaged=ItemDamage.NONE)
        if old.counted and new.known and not old.known
        else old
        for old, new in zip(before.armor, after.armor, strict=True)
    )
    return replace(before, armor=tuple(armor))
