"""Buying the boxes of a specialization, a Force power or a signature ability."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars.catalogue import Catalogue, key_for
from models.rules.star_wars.catalogue_entries import (
    Box,
    CareerEntry,
    PowerEntry,
    SignatureEntry,
    SpecializationEntry,
    TreeEntry,
)
from models.rules.star_wars.character import gains, trees
from models.rules.star_wars.character.features import DEDICATION
from models.rules.star_wars.character.gains import Gain
from models.rules.star_wars.character.origins import specialization_of
from models.rules.star_wars.character.ranks import is_unranked
from models.rules.star_wars.sheet import Bought, Cell, Power, Purchase, Sheet, Tree
from models.rules.words import same_name


def trees_of(sheet: Sheet, catalogue: Catalogue) -> dict[str, TreeEntry]:
    """Those of their specializations and powers that the catalogue can draw, by a title."""
    found: dict[str, TreeEntry | None] = {
        name: specialization_of(sheet, name, catalogue) for name in sheet.specializations
    }
    for own in sheet.powers:
        kind = "signature ability" if own.signature else "Force power"
        found[f"{own.name} ({kind})"] = tree_of_power(own, catalogue)
    return {title: tree for title, tree in found.items() if tree and tree.boxes}


def tree_of_power(own: Power, catalogue: Catalogue) -> TreeEntry | None:
    if own.signature:
        return catalogue.find(SignatureEntry, own.key, own.name)
    return catalogue.find(PowerEntry, own.key, own.name)


def bought(sheet: Sheet, tree: TreeEntry) -> frozenset[Cell]:
    """Having a power at all means having its first box."""
    if not (own := _holding(sheet, tree)):
        return frozenset()
    basic = [box.cell for box in tree.boxes[:1]] if isinstance(own, Power) else []
    return frozenset([*own.bought, *basic])


def is_within_reach(sheet: Sheet, tree: TreeEntry, box: Box) -> bool:
    """In the top row, or linked to one that is bought."""
    owned = bought(sheet, tree)
    return not box.cell.row or any(each.cell in owned for each in trees.neighbours(tree, box))


def cost(sheet: Sheet, tree: TreeEntry, box: Box, catalogue: Catalogue) -> int:
    return 0 if _is_had_already(sheet, tree, box, catalogue) else box.cost


def needs_characteristic(tree: TreeEntry, box: Box, catalogue: Catalogue) -> bool:
    return same_name(trees.content(tree, box, catalogue).rule_name, DEDICATION)


def limits(sheet: Sheet, tree: TreeEntry, box: Box, catalogue: Catalogue) -> list[Limit]:
    name, found = trees.content(tree, box, catalogue).name, []
    if not is_within_reach(sheet, tree, box):
        reason = f"{name} is linked to nothing that {sheet.name} has in {tree.name}."
        found.append(Limit(reason, "This lifts when a linked box is bought."))
    if sheet.force_rating < tree.least_force_rating:
        reason = f"{tree.name} needs Force rating {tree.least_force_rating}."
        found.append(Limit(reason, f"{sheet.name} has {sheet.force_rating}."))
    if isinstance(tree, SignatureEntry) and not bought(sheet, tree):
        career = catalogue.find(CareerEntry, sheet.career_key, sheet.career)
        if career and tree.careers and career.key not in tree.careers:
            reason = f"{tree.name} is no signature ability of the career {sheet.career}."
            found.append(Limit(reason, "Each belongs to its own career."))
    return found


def gain(sheet: Sheet, tree: TreeEntry, box: Box, catalogue: Catalogue, raising: str = "") -> Gain:
    """`raising` is the characteristic, where the box is Dedication."""
    content = trees.content(tree, box, catalogue)
    if box.cell in bought(sheet, tree):
        raise Refusal(f"{sheet.name} has that box of {tree.name} already.")
    after = marked(sheet, tree, box, owned=True)
    held = _holding(after, tree)
    assert held
    if isinstance(held, Power):
        if box != tree.boxes[0]:
            after = _with_power(after, held, gains.with_upgrade(held, content, 1))
        name = content.name if box != tree.boxes[0] else held.name
        return Gain(after, Purchase(Bought.POWER, name, tree=held.name, cell=box.cell))
    if _is_had_already(sheet, tree, box, catalogue):
        purchase = Purchase(Bought.TALENT, content.name, number=0)
    else:
        if needs_characteristic(tree, box, catalogue) and not raising:
            raise Refusal(f"Choose the characteristic that {content.name} raises.")
        after, purchase = gains.talent(after, content, catalogue, raising)
    return Gain(after, replace(purchase, tree=held.name, cell=box.cell))


def marked(sheet: Sheet, tree: TreeEntry, box: Box, *, owned: bool) -> Sheet:
    """Only the mark in the tree changes, and not what the box holds."""
    cells = bought(sheet, tree) - {box.cell} | ({box.cell} if owned else set())
    own, now = _holding(sheet, tree), tuple(sorted(cells))
    if isinstance(own, Power):
        return _with_power(sheet, own, replace(own, bought=now))
    if isinstance(own, Tree):
        new = replace(own, key=tree.key, bought=now)
        return replace(sheet, trees=tuple(new if each == own else each for each in sheet.trees))
    if isinstance(tree, SpecializationEntry):
        if not (name := next((n for n in sheet.specializations if is_called(tree, n)), "")):
            raise Refusal(f"{sheet.name} must first have the specialization {tree.name}.")
        return replace(sheet, trees=(*sheet.trees, Tree(name, tree.key, now)))
    if box != tree.boxes[0]:
        raise Refusal(f"{sheet.name} must first have the basic power of {tree.name}.")
    basic = Power(
        tree.name,
        bought=now,
        signature=isinstance(tree, SignatureEntry),
        key=tree.key,
        description=tree.description,
        page=tree.page,
    )
    return replace(sheet, powers=(*sheet.powers, basic))


def cut_off(sheet: Sheet, tree: TreeEntry, box: Box) -> list[Box]:
    """The bought boxes that only this one joins to the top row."""
    owned = {each for each in tree.boxes if each.cell in bought(sheet, tree)}
    lost = _joined_to_top(tree, owned) - _joined_to_top(tree, owned - {box}) - {box}
    return sorted(lost, key=lambda each: each.cell)


def _joined_to_top(tree: TreeEntry, owned: set[Box]) -> set[Box]:
    reached: set[Box] = set()
    waiting = [box for box in owned if not box.cell.row]
    while waiting:
        reached.add(box := waiting.pop())
        waiting += trees.neighbours(tree, box) & owned - reached
    return reached


def _is_had_already(sheet: Sheet, tree: TreeEntry, box: Box, catalogue: Catalogue) -> bool:
    """An unranked talent from another tree counts in this one too."""
    if not isinstance(tree, SpecializationEntry):
        return False
    talent = trees.content(tree, box, catalogue)
    return is_unranked(talent, catalogue) and gains.place_of(sheet.talents, talent) is not None


def _holding(sheet: Sheet, tree: TreeEntry) -> Tree | Power | None:
    held: list[Tree | Power] = list(sheet.trees)
    if not isinstance(tree, SpecializationEntry):
        held = [each for each in sheet.powers if each.signature == isinstance(tree, SignatureEntry)]
    return next((own for own in held if own.key == tree.key or is_called(tree, own.name)), None)


def is_called(tree: TreeEntry, name: str) -> bool:
    return key_for(name) in (key_for(tree.name), key_for(tree.standard_name))


def _with_power(sheet: Sheet, old: Power, new: Power) -> Sheet:
    return replace(sheet, powers=tuple(new if each == old else each for each in sheet.powers))
