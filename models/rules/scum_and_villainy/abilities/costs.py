"""Paying for the abilities that were used. Stress and activities are paid with the roll's own."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.abilities.offers import Applied, Company
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.downtime import pay, split_cost
from models.rules.scum_and_villainy.job.armor import spent_limits
from models.rules.scum_and_villainy.perks import Change, Cost
from models.rules.scum_and_villainy.sheet import Armor, Sheet
from models.rules.scum_and_villainy.ship.damage import damage_system
from models.rules.scum_and_villainy.ship.standing import change_status, status_with
from models.rules.values import Outcome
from models.rules.words import does


def cost_limits(
    sheet: Sheet, crew: Crew | None, applied: Applied, *, gambits: int = 0, faction: str = ""
) -> list[Limit]:
    """`gambits` are spent on the same roll, beside the abilities'."""
    limits = []
    needed, held = applied.price(Cost.GAMBIT) + gambits, crew.gambits if crew else 0
    if needed > held:
        short = (
            f"This takes {needed} gambits, of {held}." if held else "There is no gambit to spend."
        )
        limits.append(Limit(short, "This lifts when a job starts."))
    if unpaid := split_cost(sheet, crew, applied.price(Cost.CRED)).unpaid:
        limits.append(Limit(f"{sheet.name} is {unpaid} cred short.", "This lifts with more cred."))
    boxes = [Armor.SPECIAL] * applied.price(Cost.SPECIAL_ARMOR)
    limits += spent_limits(Company(sheet, crew), sheet, boxes)
    if crew and faction and applied.price(Cost.STATUS) and status_with(crew, faction).status < 1:
        limits.append(Limit(f"{faction} is no friend of the crew.", "This lifts at status +1."))
    return limits


def pay_for(
    sheet: Sheet, crew: Crew | None, applied: Applied, *, system: str = "", faction: str = ""
) -> Outcome[tuple[Sheet, Crew | None]]:
    """`system` takes any damage, and `faction` any loss of status."""
    lines = [f"{sheet.name} uses {each.label}." for each in applied.offers if not each.automatic]
    if boxes := applied.price(Cost.SPECIAL_ARMOR):
        sheet = replace(sheet, armor_used=(*sheet.armor_used, *[Armor.SPECIAL] * boxes))
        lines.append(f"{sheet.name} uses their special armor.")
    paid = pay(sheet, crew, split_cost(sheet, crew, applied.price(Cost.CRED)))
    sheet, crew = paid.value
    if crew is None:
        if applied.price(Cost.DAMAGE) or applied.price(Cost.STATUS):
            raise Refusal(f"{sheet.name} has no crew or ship to pay for that.")
        return Outcome((sheet, None), (*lines, *paid.lines))
    after = Outcome(crew, (*lines, *paid.lines)).then(spend_gambits, applied.price(Cost.GAMBIT))
    if damage := applied.price(Cost.DAMAGE):
        after = after.then(damage_system, system, damage)
    if status := applied.price(Cost.STATUS):
        after = after.then(change_status, faction, -status)
    return Outcome((sheet, set_off(after.value, applied)), after.lines)


def spend_gambits(crew: Crew, count: int) -> Outcome[Crew]:
    if not count:
        return Outcome(crew)
    after = replace(crew, gambits=max(0, crew.gambits - count))
    spent = "a gambit" if count == 1 else f"{count} gambits"
    return Outcome(after, (f"{does(crew.name, 'spends')} {spent} ({after.gambits} left).",))


def set_off(crew: Crew, applied: Applied) -> Crew:
    """Notes the abilities that last until the next job."""
    lasting = (*crew.in_effect, *applied.behind(Change.TAKES_EFFECT))
    return replace(crew, in_effect=tuple(dict.fromkeys(lasting)))
