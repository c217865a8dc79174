"""Giving and selling what the catalogue holds, buying the boxes of trees, and refunds."""

from models.rules.refusal import Refusal
from models.rules.star_wars import advancement
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.catalogue_entries import Box, TreeEntry
from models.rules.star_wars.character import belongings, boxes, refunds, shopping, trees
from models.rules.star_wars.sheet import Armor, Attachment, Cell, Gear, Sheet, Weapon
from models.services.campaign import Campaign
from models.services.star_wars._obligation import xp_limits
from models.services.star_wars.catalogue import catalogue_of


def acquire(
    campaign: Campaign,
    who: str,
    item: Weapon | Armor | Gear,
    number: int = 1,
    *,
    price: int | None = None,
    overrule: bool = False,
) -> Sheet:
    """Gives them `number` of an item, such as an entry's `copy()`.

    With a `price`, which is for all of them, they buy it and the ledger lists it. Paying more
    than they have is a limit; overruled, it leaves a debt.
    """
    sheet = campaign.character(who, Sheet)
    name = f"Give {item.name} to {sheet.name}" if price is None else f"Buy {item.name}"
    with campaign.action(name) as action:
        action.enforce(belongings.credit_limits(sheet, price) if price else [], overrule, [who])
        return action.apply(shopping.acquire(sheet, item, number, price))


def fit_attachment(
    campaign: Campaign,
    who: str,
    field: str,
    index: int,
    attachment: Attachment,
    *,
    price: int | None = None,
    overrule: bool = False,
) -> Sheet:
    """Fits it to the entry at `index` of their `weapons`, `armor` or `gear`, whose figures follow.

    Too few hard points are a limit, and so are too few credits for a `price`.
    """
    sheet = campaign.character(who, Sheet)
    limits = shopping.fitting_limits(belongings.item_at(sheet, field, index), attachment)
    limits += belongings.credit_limits(sheet, price) if price else []
    with campaign.action(f"Fit {attachment.name}") as action:
        action.enforce(limits, overrule, [who])
        return action.apply(shopping.fit(sheet, field, index, attachment, price))


def remove_attachment(campaign: Campaign, who: str, field: str, index: int, place: int) -> Sheet:
    """Takes the attachment at `place` off the entry at `index`, and undoes its mods."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Take an attachment from {sheet.name}") as action:
        return action.apply(shopping.take_off(sheet, field, index, place, catalogue_of(campaign)))


def grant(campaign: Campaign, who: str, advance: Advance, name: str) -> Sheet:
    """Gives them what `sheets.spend_xp` would buy, for nothing and outside the ledger."""
    sheet = campaign.character(who, Sheet)
    with campaign.action(f"Give {name} to {sheet.name}") as action:
        return action.apply(advancement.grant(sheet, advance, name, catalogue_of(campaign)))


def buy_box(
    campaign: Campaign,
    who: str,
    tree: TreeEntry,
    cell: Cell,
    *,
    raising: str = "",
    overrule: bool = False,
) -> Sheet:
    """Buys a box at its cost. `raising` is the characteristic, where the box is Dedication.

    One that is out of reach is a limit. An unranked talent that they have already is free.
    """
    sheet, catalogue, box = campaign.character(who, Sheet), catalogue_of(campaign), _box(tree, cell)
    gain = boxes.gain(sheet, tree, box, catalogue, raising)
    cost = boxes.cost(sheet, tree, box, catalogue)
    limits = boxes.limits(sheet, tree, box, catalogue) + (xp_limits(campaign, who) if cost else [])
    with campaign.action(f"Buy {gain.purchase.name} for {sheet.name}") as action:
        action.enforce(limits, overrule, [who])
        return action.apply(advancement.pay(gain, cost))


def mark_box(campaign: Campaign, who: str, tree: TreeEntry, cell: Cell, owned: bool) -> Sheet:
    """Marks a box as bought or not, and nothing else: for talents that came with no tree."""
    sheet, box = campaign.character(who, Sheet), _box(tree, cell)
    name = trees.content(tree, box, catalogue_of(campaign)).name
    with campaign.action(f"Mark {name} in {tree.name}") as action:
        if (after := boxes.marked(sheet, tree, box, owned=owned)) != sheet:
            state = "bought" if owned else "not bought"
            line = f"The GM marks {name} in {sheet.name}'s {tree.name} as {state}."
            action.log(line, about=[who], bookkeeping=True)
        return action.put(after)


def refund(campaign: Campaign, who: str, index: int, *, overrule: bool = False) -> Sheet:
    """Takes back the line at `index` of their ledger. One that later lines rest on is a limit."""
    sheet, catalogue = campaign.character(who, Sheet), catalogue_of(campaign)
    outcome = refunds.refund(sheet, index, catalogue)
    with campaign.action(f"Refund {sheet.ledger[index].name}") as action:
        action.enforce(refunds.limits(sheet, index, catalogue), overrule, [who])
        return action.apply(outcome)


def _box(tree: TreeEntry, cell: Cell) -> Box:
    if not (box := trees.box_at(tree, cell)):
        raise Refusal(f"{tree.name} has no box there.")
    return box
