"""The boxes and links of specializations, Force powers and signature abilities."""

from collections import Counter
from collections.abc import Collection

from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import (
    Box,
    SpecializationEntry,
    TalentEntry,
    TreeEntry,
    UpgradeEntry,
)
from models.rules.star_wars.sheet import Cell, Talent


def box_at(tree: TreeEntry, cell: Cell) -> Box | None:
    """The box that covers this cell."""
    row = (box for box in tree.boxes if box.cell.row == cell.row)
    return next((box for box in row if 0 <= cell.column - box.cell.column < box.span), None)


def neighbours(tree: TreeEntry, box: Box) -> set[Box]:
    """Those that a link joins to it."""
    joined = ({box_at(tree, one), box_at(tree, other)} for one, other in tree.links)
    return {each for pair in joined if box in pair for each in pair if each and each != box}


def content(tree: TreeEntry, box: Box, catalogue: Catalogue) -> Talent:
    """One rank of what the box holds. Where no data set defines it, its key is its name."""
    if isinstance(tree, SpecializationEntry):
        talent = catalogue.find(TalentEntry, box.key)
        return talent.copy() if talent else Talent(box.key, key=box.key)
    if upgrade := catalogue.find(UpgradeEntry, box.key):
        return Talent(upgrade.name, key=box.key, description=upgrade.description, page=upgrade.page)
    return Talent(box.key, key=box.key)


def upgrades(
    power: TreeEntry, bought: Collection[Cell], catalogue: Catalogue
) -> tuple[Talent, ...]:
    """The bought boxes below the basic power, with like ones as ranks."""
    owned = [box for box in power.boxes if box.cell.row and box.cell in bought]
    ranks = Counter(content(power, box, catalogue) for box in owned)
    return tuple(
        Talent(each.name, rank, key=each.key, description=each.description, page=each.page)
        for each, rank in ranks.items()
    )
