"""Spending xp. Spending more than was earned draws a warning, not a refusal."""

from enum import StrEnum

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars.catalogue import EMPTY, Catalogue
from models.rules.star_wars.catalogue_entries import (
    Box,
    CareerEntry,
    PowerEntry,
    SpecializationEntry,
    TalentEntry,
    TreeEntry,
)
from models.rules.star_wars.character import boxes, gains, origins, trees
from models.rules.star_wars.character.features import DEDICATION
from models.rules.star_wars.character.gains import Gain
from models.rules.star_wars.character.ranks import is_unranked
from models.rules.star_wars.sheet import Sheet, Talent
from models.rules.values import Outcome
from models.rules.words import same_name

_A_RANK = 5
_OUTSIDE_CAREER_SKILL = 5
_A_SPECIALIZATION = 10
_OUTSIDE_CAREER_SPECIALIZATION = 10
_FIRST_ROW_TALENT = 5
_LAST_ROW_TALENT = 25
_BASIC_POWER = 10


class Advance(StrEnum):
    SKILL = "A skill rank"
    TALENT = "A talent"
    SPECIALIZATION = "A specialization"
    DEDICATION = "A characteristic, by Dedication"
    CREATION = "A characteristic, at creation"
    POWER = "A Force power, or an upgrade"


def xp_left(sheet: Sheet) -> int:
    return sheet.xp_earned - sheet.xp_spent


def characteristic_cost(new_rating: int) -> int:
    return 10 * new_rating


def usual_cost(sheet: Sheet, advance: Advance, name: str, catalogue: Catalogue = EMPTY) -> int:
    """A talent or upgrade costs what its cheapest box within reach does, where it has one."""
    if found := _box_for(sheet, advance, name, catalogue):
        return boxes.cost(sheet, *found, catalogue)
    match advance:
        case Advance.SKILL:
            skill = sheet.skill(name)
            return _A_RANK * (skill.rank + 1) + (0 if skill.career else _OUTSIDE_CAREER_SKILL)
        case Advance.TALENT:
            return _FIRST_ROW_TALENT
        case Advance.SPECIALIZATION:
            return _specialization_cost(sheet, name, catalogue)
        case Advance.DEDICATION:
            return _LAST_ROW_TALENT
        case Advance.CREATION:
            rating = sheet.characteristics.rating(gains.characteristic_named(name))
            return characteristic_cost(rating + 1)
        case Advance.POWER:
            return _FIRST_ROW_TALENT if ":" in name else _BASIC_POWER


def limits(sheet: Sheet, advance: Advance, name: str, catalogue: Catalogue = EMPTY) -> list[Limit]:
    if found := _box_for(sheet, advance, name, catalogue):
        return boxes.limits(sheet, *found, catalogue)
    if advance is Advance.TALENT and name.strip():
        talent = _talent_named(name, catalogue)
        if is_unranked(talent, catalogue) and gains.place_of(sheet.talents, talent) is not None:
            reason = f"{sheet.name} has {talent.name} already, and it has no ranks."
            return [Limit(reason, "In a second tree it is free.")]
    if advance in (Advance.TALENT, Advance.DEDICATION) and _has_only_drawn_trees(sheet, catalogue):
        wanted = DEDICATION if advance is Advance.DEDICATION else name.strip()
        reason = f"{wanted} is in no unbought box of {sheet.name}'s trees."
        return [Limit(reason, "This lifts with a specialization that has it.")] if wanted else []
    return []


def buy(
    sheet: Sheet, advance: Advance, name: str, cost: int, catalogue: Catalogue = EMPTY
) -> Outcome[Sheet]:
    if not (name := name.strip()):
        raise Refusal("Say what the xp buys.")
    return pay(_gain(sheet, advance, name, catalogue), cost)


def grant(
    sheet: Sheet, advance: Advance, name: str, catalogue: Catalogue = EMPTY
) -> Outcome[Sheet]:
    if not (name := name.strip()):
        raise Refusal("Say what they gain.")
    after, purchase = _gain(sheet, advance, name, catalogue)
    return Outcome(after, (f"{sheet.name} gains {gains.describe(purchase)}.",))


def pay(gain: Gain, cost: int) -> Outcome[Sheet]:
    """Spends the xp, and writes the ledger's line."""
    if cost < 0:
        raise Refusal("A cost cannot be negative.")
    sheet, purchase = gain.sheet, replace(gain.purchase, xp=cost)
    after = replace(sheet, xp_spent=sheet.xp_spent + cost, ledger=(*sheet.ledger, purchase))
    left = xp_left(after)
    balance = f"{left} left" if left >= 0 else f"{-left} overspent"
    bought = gains.describe(purchase)
    if purchase.raised:
        bought += f" {after.characteristics.rating(purchase.raised)}"
    return Outcome(after, (f"{sheet.name} spends {cost} xp on {bought} ({balance}).",))


def _gain(sheet: Sheet, advance: Advance, name: str, catalogue: Catalogue) -> Gain:
    raising = gains.characteristic_named(name) if advance is Advance.DEDICATION else ""
    if found := _box_for(sheet, advance, name, catalogue):
        return boxes.gain(sheet, *found, catalogue, raising)
    match advance:
        case Advance.SKILL:
            return gains.rank(sheet, name)
        case Advance.TALENT:
            return gains.talent(sheet, _talent_named(name, catalogue), catalogue)
        case Advance.SPECIALIZATION:
            return gains.specialization(sheet, name, catalogue)
        case Advance.DEDICATION:
            return gains.talent(sheet, _talent_named(DEDICATION, catalogue), catalogue, raising)
        case Advance.CREATION:
            return gains.characteristic_at_creation(sheet, name)
        case Advance.POWER:
            return gains.power(sheet, name, catalogue)


def _has_only_drawn_trees(sheet: Sheet, catalogue: Catalogue) -> bool:
    drawn = boxes.trees_of(sheet, catalogue).keys()
    return bool(sheet.specializations) and drawn >= set(sheet.specializations)


def _talent_named(name: str, catalogue: Catalogue) -> Talent:
    entry = catalogue.find(TalentEntry, name=name)
    return entry.copy() if entry else Talent(name.strip())


def _box_for(
    sheet: Sheet, advance: Advance, name: str, catalogue: Catalogue
) -> tuple[TreeEntry, Box] | None:
    """The unbought box that holds what is named: the cheapest within reach, if any is."""
    searched: list[TreeEntry] = []
    if advance in (Advance.TALENT, Advance.DEDICATION):
        name = _talent_named(DEDICATION if advance is Advance.DEDICATION else name, catalogue).name
        own = boxes.trees_of(sheet, catalogue).values()
        searched = [tree for tree in own if isinstance(tree, SpecializationEntry)]
    elif advance is Advance.POWER:
        power, _, name = name.partition(":")
        if (tree := catalogue.find(PowerEntry, name=power)) and tree.boxes:
            if not name.strip():
                return None if boxes.bought(sheet, tree) else (tree, tree.boxes[0])
            searched = [tree]
    found = [
        (tree, box)
        for tree in searched
        for box in tree.boxes
        if box.cell not in boxes.bought(sheet, tree)
        and same_name(trees.content(tree, box, catalogue).name, name)
    ]
    return min(
        found, key=lambda at: (not boxes.is_within_reach(sheet, *at), at[1].cost), default=None
    )


def _specialization_cost(sheet: Sheet, name: str, catalogue: Catalogue) -> int:
    """One that nobody knows is taken to be in the career."""
    if not sheet.specializations:
        return 0
    career = origins.career_of(sheet, catalogue)
    wanted = origins.origin(SpecializationEntry, name, catalogue)
    own = origins.specializations_in(career, catalogue) if career else []
    # Beside a translated set, Medbay's own specializations are still offered in English.
    if career and (english := origins.origin(CareerEntry, career.standard_name)):
        own += origins.specializations_in(english)
    outside = own and wanted and not wanted.universal and wanted not in own
    held = len(sheet.specializations) + 1
    return _A_SPECIALIZATION * held + (_OUTSIDE_CAREER_SPECIALIZATION if outside else 0)
