"""Taking back a line of the ledger: what it bought goes, and what it cost returns."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import (
    Box,
    SpecializationEntry,
    TalentEntry,
    TreeEntry,
)
from models.rules.star_wars.character import boxes, gains, origins, shopping, trees
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.character.training import with_skill
from models.rules.star_wars.sheet import Bought, Purchase, Sheet, Talent
from models.rules.values import Outcome
from models.rules.words import counted, listed, same_name


def limits(sheet: Sheet, index: int, catalogue: Catalogue) -> list[Limit]:
    """Later purchases may rest on it."""
    purchase = _line(sheet, index)
    resting = [
        gains.describe(each) for each in sheet.ledger[index + 1 :] if _rests_on(each, purchase)
    ]
    for tree in boxes.trees_of(sheet, catalogue).values():
        if purchase.cell and _is_in(purchase, tree):
            box = trees.box_at(tree, purchase.cell)
            cut = boxes.cut_off(sheet, tree, box) if box and not resting else []
            resting += [trees.content(tree, each, catalogue).name for each in cut]
    if not resting:
        return []
    reason = f"{gains.describe(purchase)} is needed for {listed(dict.fromkeys(resting))}."
    return [Limit(reason, "Refund the later purchases first.")]


def refund(sheet: Sheet, index: int, catalogue: Catalogue) -> Outcome[Sheet]:
    purchase = _line(sheet, index)
    after = replace(
        sheet,
        xp_spent=sheet.xp_spent - purchase.xp,
        credits=sheet.credits + purchase.credits,
        ledger=sheet.ledger[:index] + sheet.ledger[index + 1 :],
    )
    after = _without_career_skills(_without(after, purchase, catalogue), purchase, catalogue)
    back = counted(purchase.credits, "credit") if purchase.credits else f"{purchase.xp} xp"
    return Outcome(after, (f"{sheet.name} gives up {gains.describe(purchase)}, for {back} back.",))


def line_of(sheet: Sheet, tree: TreeEntry, box: Box) -> int | None:
    """Where the ledger lists this box, if it does."""
    found = (
        n for n, each in enumerate(sheet.ledger) if _is_in(each, tree) and each.cell == box.cell
    )
    return next(found, None)


def _is_in(purchase: Purchase, tree: TreeEntry) -> bool:
    of_kind = isinstance(tree, SpecializationEntry) == (purchase.kind is Bought.TALENT)
    return of_kind and boxes.is_called(tree, purchase.tree)


def _line(sheet: Sheet, index: int) -> Purchase:
    if not 0 <= index < len(sheet.ledger):
        raise Refusal(f"{sheet.name}'s ledger has no such line.")
    return sheet.ledger[index]


def _rests_on(later: Purchase, purchase: Purchase) -> bool:
    again = later.kind is purchase.kind and same_name(later.name, purchase.name)
    match purchase.kind:
        case Bought.SKILL | Bought.CHARACTERISTIC:
            return again
        case Bought.TALENT:
            return again and not later.number
        case Bought.SPECIALIZATION if purchase.force_rating and later.kind is Bought.POWER:
            return True
        case Bought.SPECIALIZATION:
            return later.kind is Bought.TALENT and same_name(later.tree, purchase.name)
        case Bought.POWER:
            return later.kind is Bought.POWER and same_name(later.tree, purchase.name)
    return later.kind is Bought.ATTACHMENT and same_name(later.tree, purchase.name)


def _without(sheet: Sheet, purchase: Purchase, catalogue: Catalogue) -> Sheet:
    name = purchase.name
    match purchase.kind:
        case Bought.CHARACTERISTIC:
            return gains.moved_at_creation(sheet, gains.characteristic_named(name), -1)
        case Bought.SKILL:
            if not (skill := sheet.skill(name)).rank:
                raise _gone(sheet, purchase)
            return with_skill(sheet, replace(skill, rank=skill.rank - 1))
        case Bought.TALENT:
            return _without_talent(sheet, purchase)
        case Bought.SPECIALIZATION:
            if not any(same_name(each, name) for each in sheet.specializations):
                raise _gone(sheet, purchase)
            return replace(
                sheet,
                specializations=tuple(n for n in sheet.specializations if not same_name(n, name)),
                trees=tuple(tree for tree in sheet.trees if not same_name(tree.name, name)),
                force_rating=max(0, sheet.force_rating - purchase.force_rating),
            )
        case Bought.POWER:
            return _without_power(sheet, purchase, catalogue)
        case Bought.ATTACHMENT:
            return _without_attachment(sheet, purchase, catalogue)
    return _without_items(sheet, purchase)


def _without_talent(sheet: Sheet, purchase: Purchase) -> Sheet:
    after = replace(
        sheet,
        trees=tuple(
            replace(tree, bought=tuple(cell for cell in tree.bought if cell != purchase.cell))
            if same_name(tree.name, purchase.tree)
            else tree
            for tree in sheet.trees
        ),
    )
    if not purchase.number:  # the box was free, since they had the talent
        return after
    if (place := gains.place_of(sheet.talents, Talent(purchase.name))) is None:
        raise _gone(sheet, purchase)
    own = sheet.talents[place]
    kept = [replace(own, rank=own.rank - 1)] if own.rank > 1 else []
    talents = (*sheet.talents[:place], *kept, *sheet.talents[place + 1 :])
    after = with_totals(sheet, replace(after, talents=talents))
    for name in purchase.swapped:
        after = with_skill(after, replace(after.skill(name), characteristic=""))
    if purchase.raised:
        after = gains.moved_characteristic(after, gains.characteristic_named(purchase.raised), -1)
    return after


def _without_power(sheet: Sheet, purchase: Purchase, catalogue: Catalogue) -> Sheet:
    powers = list(sheet.powers)
    if not (own := next((each for each in powers if same_name(each.name, purchase.tree)), None)):
        raise _gone(sheet, purchase)
    if same_name(purchase.name, purchase.tree) and not (purchase.cell and purchase.cell.row):
        powers.remove(own)
        return replace(sheet, powers=tuple(powers))
    tree = boxes.tree_of_power(own, catalogue)
    box = trees.box_at(tree, purchase.cell) if tree and purchase.cell else None
    namesakes = [each for each in own.upgrades if same_name(each.name, purchase.name)]
    if not namesakes:
        raise _gone(sheet, purchase)
    upgrade = next((each for each in namesakes if box and each.key == box.key), namesakes[-1])
    cells = tuple(cell for cell in own.bought if cell != purchase.cell)
    powers[powers.index(own)] = replace(gains.with_upgrade(own, upgrade, -1), bought=cells)
    return replace(sheet, powers=tuple(powers))


def _without_attachment(sheet: Sheet, purchase: Purchase, catalogue: Catalogue) -> Sheet:
    for field in shopping.LISTS.values():
        for index, item in enumerate(getattr(sheet, field)):
            names = [each.name for each in item.attachments]
            if same_name(item.name, purchase.tree) and purchase.name in names:
                place = names.index(purchase.name)
                return shopping.take_off(sheet, field, index, place, catalogue).value
    raise _gone(sheet, purchase)


def _without_items(sheet: Sheet, purchase: Purchase) -> Sheet:
    field, owed, kept = shopping.LISTS[purchase.kind], purchase.number, []
    for item in reversed(getattr(sheet, field)):
        taken = min(owed, item.stock) if same_name(item.name, purchase.name) else 0
        owed -= taken
        if item.stock > taken or not taken:
            kept.append(replace(item, stock=item.stock - taken))
    if owed:
        raise _gone(sheet, purchase)
    return with_totals(sheet, replace(sheet, **{field: tuple(reversed(kept))}))


def _without_career_skills(sheet: Sheet, purchase: Purchase, catalogue: Catalogue) -> Sheet:
    """One that a later purchase gives too stays, and is from then on that purchase's."""
    for name in purchase.career_skills:
        ledger = list(sheet.ledger)
        heirs = (n for n, each in enumerate(ledger) if name in _gives(sheet, each, catalogue))
        if (heir := next(heirs, None)) is None:
            sheet = with_skill(sheet, replace(sheet.skill(name), career=False))
        else:
            ledger[heir] = replace(ledger[heir], career_skills=(*ledger[heir].career_skills, name))
            sheet = replace(sheet, ledger=tuple(ledger))
    return sheet


def _gives(sheet: Sheet, purchase: Purchase, catalogue: Catalogue) -> tuple[str, ...]:
    if purchase.kind is Bought.SPECIALIZATION:
        specialization = origins.specialization_of(sheet, purchase.name, catalogue)
        return specialization.skills if specialization else ()
    talent = catalogue.find(TalentEntry, name=purchase.name)
    return talent.career_skills if talent and purchase.kind is Bought.TALENT else ()


def _gone(sheet: Sheet, purchase: Purchase) -> Refusal:
    return Refusal(f"{sheet.name} no longer has {gains.describe(purchase)}, so cannot give it up.")
