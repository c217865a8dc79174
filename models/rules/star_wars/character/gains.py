"""What each purchase adds to a sheet, and the line of the ledger by which it can be refunded."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import (
    CareerEntry,
    PowerEntry,
    SpecializationEntry,
    TalentEntry,
)
from models.rules.star_wars.character.features import DEDICATION
from models.rules.star_wars.character.origins import career_of, origin, specialization_of
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.character.training import skill_named, with_skill
from models.rules.star_wars.sheet import Bought, Power, Purchase, Sheet, Skill, Talent, Tree
from models.rules.words import listed, same_name


class Gain(NamedTuple):
    sheet: Sheet
    purchase: Purchase


def describe(purchase: Purchase) -> str:
    """`Medicine 2`, or `Dedication, for Brawn`."""
    name, number = purchase.name, purchase.number
    if purchase.kind in (Bought.WEAPON, Bought.ARMOR, Bought.GEAR):
        return f"{number} × {name}" if number > 1 else name
    if purchase.kind is Bought.ATTACHMENT:
        return f"{name}, on {purchase.tree}"
    if purchase.raised:
        return f"{name}, for {purchase.raised}"
    if purchase.kind is Bought.POWER and purchase.tree != name:
        return f"{purchase.tree}: {name}"
    rated = number > 1 or purchase.kind in (Bought.SKILL, Bought.CHARACTERISTIC)
    return f"{name} {number}" if rated else name


def rank(sheet: Sheet, name: str) -> Gain:
    skill = sheet.skill(name := skill_named(sheet, name))
    after = with_skill(sheet, replace(skill, rank=skill.rank + 1))
    return Gain(after, Purchase(Bought.SKILL, name, number=skill.rank + 1))


def characteristic_at_creation(sheet: Sheet, name: str) -> Gain:
    after = moved_at_creation(sheet, name := characteristic_named(name), 1)
    rating = after.characteristics.rating(name)
    return Gain(after, Purchase(Bought.CHARACTERISTIC, name, number=rating))


def moved_at_creation(sheet: Sheet, name: str, step: int) -> Sheet:
    """Only then do the thresholds follow Brawn and Willpower."""
    return replace(
        moved_characteristic(sheet, name, step),
        wound_threshold=max(0, sheet.wound_threshold + (step if name == "Brawn" else 0)),
        strain_threshold=max(0, sheet.strain_threshold + (step if name == "Willpower" else 0)),
    )


def moved_characteristic(sheet: Sheet, name: str, step: int) -> Sheet:
    rating = max(0, sheet.characteristics.rating(name) + step)
    ratings = replace(sheet.characteristics, **{name.lower(): rating})
    return with_totals(sheet, replace(sheet, characteristics=ratings))


def talent(sheet: Sheet, new: Talent, catalogue: Catalogue, raising: str = "") -> Gain:
    """One more rank. `raising` is the characteristic, for Dedication."""
    talents, place = list(sheet.talents), place_of(sheet.talents, new)
    if place is None:
        talents.append(held := replace(new, rank=1))
    else:
        held = talents[place] = replace(talents[place], rank=talents[place].rank + 1)
    after = with_totals(sheet, replace(sheet, talents=tuple(talents)))
    purchase = Purchase(Bought.TALENT, held.name, number=held.rank)
    if raising and same_name(new.rule_name, DEDICATION):
        after = moved_characteristic(after, raising := characteristic_named(raising), 1)
        purchase = replace(purchase, raised=raising)
    if entry := catalogue.find(TalentEntry, new.key):
        after, made = with_career_skills(after, entry.career_skills)
        after, swapped = _with_swaps(after, entry)
        purchase = replace(purchase, career_skills=made, swapped=swapped)
    return Gain(after, purchase)


def specialization(sheet: Sheet, name: str, catalogue: Catalogue) -> Gain:
    entry = origin(SpecializationEntry, name, catalogue)
    name = entry.name if entry else name
    for own in sheet.specializations:
        if same_name(own, name) or (entry and specialization_of(sheet, own, catalogue) == entry):
            raise Refusal(f"{sheet.name} already has {own}.")
    after, made = with_career_skills(sheet, entry.skills if entry else ())
    force = max(0, entry.force_rating - sheet.force_rating) if entry else 0
    trees = (Tree(name, entry.key),) if entry and entry.boxes else ()
    after = replace(
        after,
        specializations=(*sheet.specializations, name),
        trees=(*(tree for tree in sheet.trees if not same_name(tree.name, name)), *trees),
        force_rating=sheet.force_rating + force,
    )
    purchase = Purchase(Bought.SPECIALIZATION, name, career_skills=made, force_rating=force)
    return Gain(after, purchase)


def power(sheet: Sheet, text: str, catalogue: Catalogue) -> Gain:
    """`Move`, or an upgrade as `Move: Range`."""
    name, _, upgrade = (part.strip() for part in text.partition(":"))
    entry = catalogue.find(PowerEntry, name=name)
    new = Power(name)
    if entry:
        new = Power(entry.name, key=entry.key, description=entry.description, page=entry.page)
    powers, place = list(sheet.powers), place_of(sheet.powers, new)
    if place is None:
        if upgrade or not name:
            raise Refusal(f"{sheet.name} must first have the basic power {name}.")
        after = replace(sheet, powers=(*powers, new))
        return Gain(after, Purchase(Bought.POWER, new.name, tree=new.name))
    own = powers[place]
    if not upgrade:
        raise Refusal(f"{sheet.name} already has {own.name}. Name an upgrade: {own.name}: Range.")
    powers[place] = with_upgrade(own, Talent(upgrade), 1)
    return Gain(
        replace(sheet, powers=tuple(powers)), Purchase(Bought.POWER, upgrade, tree=own.name)
    )


def with_upgrade(own: Power, upgrade: Talent, step: int) -> Power:
    """Upgrades that share a name, as Control does, are told apart by their keys."""
    upgrades = list(own.upgrades)
    same = (
        n
        for n, e in enumerate(upgrades)
        if e.key == upgrade.key and same_name(e.name, upgrade.name)
    )
    if (place := next(same, None)) is None:
        upgrades.append(replace(upgrade, rank=max(0, step)))
    else:
        upgrades[place] = replace(upgrades[place], rank=max(0, upgrades[place].rank + step))
    return replace(own, upgrades=tuple(each for each in upgrades if each.rank))


def with_career_skills(sheet: Sheet, names: Iterable[str]) -> tuple[Sheet, tuple[str, ...]]:
    """The sheet, and those of the skills that were not career skills before."""
    made = tuple(name for name in dict.fromkeys(names) if not sheet.skill(name).career)
    for name in made:
        sheet = with_skill(sheet, replace(sheet.skill(name), career=True))
    return sheet, made


def skills_after(before: Sheet, edited: Sheet, catalogue: Catalogue) -> tuple[Skill, ...]:
    """With the career skills of a career or specialization that the edit has brought."""
    new = (name for name in edited.specializations if name not in before.specializations)
    origins: list[CareerEntry | SpecializationEntry | None] = [
        career_of(edited, catalogue) if edited.career != before.career else None,
        *(specialization_of(edited, name, catalogue) for name in new),
    ]
    names = [name for each in origins if each for name in each.skills]
    return with_career_skills(edited, names)[0].skills


def place_of(held: Sequence[Talent | Power], wanted: Talent | Power) -> int | None:
    for place, own in enumerate(held):
        if same_name(own.name, wanted.name) or (own.key and own.key == wanted.key):
            return place
    return None


def characteristic_named(name: str) -> str:
    if (spelt := name.strip().capitalize()) not in CHARACTERISTICS:
        raise Refusal(f"The characteristics are {listed(CHARACTERISTICS)}.")
    return spelt


def _with_swaps(sheet: Sheet, entry: TalentEntry) -> tuple[Sheet, tuple[str, ...]]:
    """A talent only allows the other characteristic, so the skill takes it unless it is lower."""
    rating, swapped = sheet.characteristics.rating, []
    for swap in entry.swaps:
        if rating(swap.characteristic) >= rating(stats.skill_characteristic(sheet, swap.name)):
            skill = replace(sheet.skill(swap.name), characteristic=swap.characteristic)
            sheet = with_skill(sheet, skill)
            swapped.append(swap.name)
    return sheet, tuple(swapped)
