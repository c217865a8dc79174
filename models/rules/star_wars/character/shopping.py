"""Taking weapons, armor, gear and attachments from the catalogue, as gifts or for credits."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.character import gains
from models.rules.star_wars.character.attachments import refitted, replaces_a_figure
from models.rules.star_wars.character.belongings import Item, item_at, stacked
from models.rules.star_wars.character.totals import with_totals
from models.rules.star_wars.sheet import Armor, Attachment, Bought, Gear, Purchase, Sheet, Weapon
from models.rules.values import Outcome
from models.rules.words import counted

LISTS = {Bought.WEAPON: "weapons", Bought.ARMOR: "armor", Bought.GEAR: "gear"}

_KINDS: dict[type[Item], Bought] = {Weapon: Bought.WEAPON, Armor: Bought.ARMOR, Gear: Bought.GEAR}


def item_named(kind: Bought, name: str, catalogue: Catalogue) -> Item:
    """The catalogue's, or else one whose figures are unknown."""
    found: entries.ItemEntry | None
    if kind is Bought.WEAPON:
        found = catalogue.find(entries.WeaponEntry, name=name)
        return found.copy() if found else Weapon(name)
    if kind is Bought.ARMOR:
        found = catalogue.find(entries.ArmorEntry, name=name)
        return found.copy() if found else Armor(name)
    found = catalogue.find(entries.GearEntry, name=name)
    return found.copy() if found else Gear(name)


def acquire(sheet: Sheet, item: Item, number: int = 1, price: int | None = None) -> Outcome[Sheet]:
    """`price` is for all of them; None makes it a gift. Armor is put on if they wear none."""
    if number < 1 or (price or 0) < 0:
        raise Refusal("Take at least one, and at no less than nothing.")
    kind = _KINDS[type(item)]
    new = replace(item, stock=number)
    if isinstance(new, Armor):
        new = replace(new, worn=not any(each.worn and each.stock for each in sheet.armor))
    held = stacked(getattr(sheet, LISTS[kind]), new)
    after = with_totals(sheet, replace(sheet, **{LISTS[kind]: held}))
    purchase = Purchase(kind, item.name, credits=price or 0, number=number)
    if price is None:
        return Outcome(after, (f"{sheet.name} gets {gains.describe(purchase)}.",))
    return _paid(after, purchase, f"{sheet.name} buys {gains.describe(purchase)}")


def fitting_limits(item: Item, attachment: Attachment) -> list[Limit]:
    used = sum(each.hard_points or 0 for each in item.attachments)
    if item.hard_points is None or used + (attachment.hard_points or 0) <= item.hard_points:
        return []
    free = counted(max(0, item.hard_points - used), "hard point")
    reason = f"{item.name} has {free} free, and {attachment.name} takes {attachment.hard_points}."
    return [Limit(reason, "This lifts when another attachment comes off.")]


def fit(
    sheet: Sheet, field: str, index: int, attachment: Attachment, price: int | None = None
) -> Outcome[Sheet]:
    """Onto one of the items at `index`, whose figures take its mods."""
    item = item_at(sheet, field, index)
    if (price or 0) < 0:
        raise Refusal("A price cannot be negative.")
    fitted = refitted(replace(item, stock=min(1, item.stock)), (*item.attachments, attachment))
    rest = [replace(item, stock=item.stock - 1)] if item.stock > 1 else []
    if rest and isinstance(rest[0], Armor):
        rest = [replace(rest[0], worn=False)]
    after = _with_items(sheet, field, index, [fitted, *rest])
    if price is None:
        return Outcome(after, (f"{sheet.name} fits {attachment.name} to {item.name}.",))
    purchase = Purchase(Bought.ATTACHMENT, attachment.name, credits=price, tree=item.name)
    return _paid(after, purchase, f"{sheet.name} fits {attachment.name} to {item.name},")


def take_off(
    sheet: Sheet, field: str, index: int, place: int, catalogue: Catalogue
) -> Outcome[Sheet]:
    """The figures that it moved go back."""
    item = item_at(sheet, field, index)
    if not 0 <= place < len(item.attachments):
        raise Refusal(f"{item.name} has no such attachment.")
    gone = item.attachments[place]
    kept = item.attachments[:place] + item.attachments[place + 1 :]
    entry = catalogue.at(entries.Section(field), item.key)
    plain = entry.figures if isinstance(entry, entries.ItemEntry) else None
    line = f"{sheet.name} takes {gone.name} off {item.name}."
    if not plain and any(map(replaces_a_figure, gone.mods)):
        line += " The catalogue lacks the item, so what that replaced is for the GM to correct."
    return Outcome(_with_items(sheet, field, index, [refitted(item, kept, plain)]), (line,))


def _paid(sheet: Sheet, purchase: Purchase, deed: str) -> Outcome[Sheet]:
    left = sheet.credits - purchase.credits
    after = replace(sheet, credits=left, ledger=(*sheet.ledger, purchase))
    return Outcome(after, (f"{deed} for {counted(purchase.credits, 'credit')} ({left} left).",))


def _with_items(sheet: Sheet, field: str, index: int, items: list[Item]) -> Sheet:
    held = getattr(sheet, field)
    return with_totals(
        sheet, replace(sheet, **{field: (*held[:index], *items, *held[index + 1 :])})
    )
