"""Repairing vehicles, by a check or at a dock, and repairing damaged items."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from models.rules.star_wars.character.belongings import credit_limits
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.odds import chance_to_pass
from models.rules.star_wars.remedies import FOR_DROIDS
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.treatment import best_kit
from models.rules.star_wars.vehicle import Station, Vehicle
from models.rules.star_wars.vehicles import dock, items
from models.rules.star_wars.vehicles import repair as rules
from models.rules.star_wars.vehicles.items import ItemPlace
from models.rules.star_wars.vehicles.repair import Fault, Job
from models.rules.values import Value
from models.services.campaign import Campaign
from models.services.star_wars import _spending
from models.services.star_wars._vehicle_fights import is_template
from models.services.star_wars.checks import house_rules, make_check
from models.services.star_wars.treatment import companions
from models.services.star_wars.vehicles import crew_of, crew_offers


class Repair(Value, frozen=True):
    """Who repairs what of a vehicle: a `Job`, or the critical at an index."""

    vehicle: str
    mechanic: str
    fault: Fault = Job.HULL
    adjustments: Adjustments = Adjustments()


class ItemRepair(Value, frozen=True):
    """Who repairs whose item. `has_tools` None goes by whether the party carries a tool kit."""

    owner: str
    item: ItemPlace
    mechanic: str
    has_tools: bool | None = None
    rushed: bool = False
    adjustments: Adjustments = Adjustments()


def hands(campaign: Campaign, vehicle_id: str) -> list[Sheet]:
    """Those who could work on it: its engineers, the rest of its crew, then its party."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    party = [] if is_template(campaign, vehicle) else campaign.members(vehicle.party_id, Sheet)
    found = (*crew_of(campaign, vehicle, Station.ENGINEER), *crew_of(campaign, vehicle), *party)
    return list({sheet.id: sheet for sheet in found}.values())


def mechanics(campaign: Campaign, vehicle_id: str, fault: Fault = Job.HULL) -> list[Sheet]:
    """The `hands`, best first: those whom no limit stops, by their chance to pass."""
    return _best_first(
        hands(campaign, vehicle_id),
        lambda who: repair_check(campaign, Repair(vehicle_id, who, fault)),
    )


def repair_check(campaign: Campaign, work: Repair) -> Check:
    """The pool, the reason for each die, and the limits in the way."""
    return rules.repair_check(
        campaign.record(work.vehicle, Vehicle),
        campaign.character(work.mechanic, Sheet),
        work.fault,
        adjustments=work.adjustments,
        house_rules=house_rules(campaign),
    )


def repair(
    campaign: Campaign,
    work: Repair,
    roll: Symbols | None = None,
    *,
    spends: Sequence[Pick] = (),
    overrule: bool = False,
) -> Vehicle:
    """Rolls the check, unless given `roll`, and returns the vehicle.

    A check for the hull uses up the encounter's attempt, even if it fails. `spends` are among
    `vehicles.crew_offers`.
    """
    vehicle = campaign.record(work.vehicle, Vehicle)
    mechanic, check = campaign.character(work.mechanic, Sheet), repair_check(campaign, work)
    verb = "jury-rig" if work.fault is Job.JURY_RIG else "repair"
    doing = f"tries to {verb} {vehicle.name}'s {rules.name_fault(vehicle, work.fault)}"
    with campaign.action(f"Repair {vehicle.name}") as action:
        roll = make_check(
            campaign, mechanic.id, check, doing, roll=roll, about=[vehicle.id], overrule=overrule
        )
        after = action.apply(rules.repair(vehicle, mechanic, work.fault, roll))
        offers = crew_offers(campaign, vehicle.id, mechanic.id)
        _spending.spend(campaign, mechanic.id, roll, offers, spends)
        return after


def enter_dock(
    campaign: Campaign,
    vehicle_id: str,
    *,
    hull: int | None = None,
    price: int | None = None,
    days: int | None = None,
    payer: str | None = None,
    overrule: bool = False,
) -> Vehicle:
    """Orders work on `hull` points, by default all. It is done once the days have passed.

    `price` is for one point, and by default the house rule's. The `payer` pays at once; with
    none, the journal only notes the cost.
    """
    vehicle = campaign.record(vehicle_id, Vehicle)
    hull = vehicle.hull if hull is None else hull
    cost = hull * (house_rules(campaign).dock_price if price is None else price)
    days = dock.usual_days(vehicle, hull) if days is None else days
    with campaign.action(f"Dock {vehicle.name}") as action:
        action.enforce(rules.wreck_limits(vehicle), overrule, [vehicle_id])
        docked = action.apply(dock.enter_dock(vehicle, hull, days, cost))
        if payer:
            _charge(campaign, payer, cost, f"the work on {vehicle.name}", overrule=overrule)
        return docked


def leave_dock(campaign: Campaign, vehicle_id: str) -> Vehicle:
    """Leaves before the work is done. Nothing is repaired, and nothing is paid back."""
    vehicle = campaign.record(vehicle_id, Vehicle)
    with campaign.action(f"Take {vehicle.name} out of dock") as action:
        return action.apply(dock.leave_dock(vehicle))


def has_tools(campaign: Campaign, owner: str, mechanic: str) -> bool:
    """Whether the mechanic or one of the owner's party carries a tool kit, or needs none."""
    hand = campaign.character(mechanic, Sheet)
    return items.has_own_tools(hand) or bool(best_kit(companions(campaign, owner), FOR_DROIDS))


def item_mechanics(campaign: Campaign, owner: str, item: ItemPlace) -> list[Sheet]:
    """The owner's party, best first: those whom no limit stops, by their chance to pass."""
    return _best_first(
        companions(campaign, owner), lambda who: item_check(campaign, ItemRepair(owner, item, who))
    )


def item_check(campaign: Campaign, work: ItemRepair) -> Check:
    """The pool, the reason for each die, and the limits in the way."""
    tools = work.has_tools
    return items.item_check(
        items.damaged_item(campaign.character(work.owner, Sheet), work.item),
        campaign.character(work.mechanic, Sheet),
        has_tools=has_tools(campaign, work.owner, work.mechanic) if tools is None else tools,
        rushed=work.rushed,
        adjustments=work.adjustments,
        house_rules=house_rules(campaign),
    )


def repair_item(
    campaign: Campaign,
    work: ItemRepair,
    roll: Symbols | None = None,
    *,
    payer: str | None = None,
    overrule: bool = False,
) -> Sheet:
    """Rolls Mechanics, unless given `roll`, and returns the owner. A pass removes all damage.

    The `payer` then pays for parts, if the item's price is known; with none, the journal only
    notes the cost. The clock does not move.
    """
    owner, check = campaign.character(work.owner, Sheet), item_check(campaign, work)
    item = items.damaged_item(owner, work.item)
    whose = "their own" if work.mechanic == owner.id else f"{owner.name}'s"
    with campaign.action(f"Repair {item.name}") as action:
        doing, about = f"tries to repair {whose} {item.name}", [owner.id]
        roll = make_check(
            campaign, work.mechanic, check, doing, roll=roll, about=about, overrule=overrule
        )
        if roll.passed:
            action.apply(items.restore(campaign.character(owner.id, Sheet), work.item))
            if (cost := items.parts_cost(item, roll)) and payer:
                _charge(campaign, payer, cost, "parts", overrule=overrule)
            elif cost:
                action.log(f"The parts cost {cost:,} credits.", about=about)
        return campaign.character(owner.id, Sheet)


def _charge(campaign: Campaign, payer: str, cost: int, bought: str, *, overrule: bool) -> None:
    sheet = campaign.character(payer, Sheet)
    with campaign.action("Pay") as action:
        action.enforce(credit_limits(sheet, cost), overrule, [payer])
        action.apply(items.pay(sheet, cost, bought))


def _best_first(sheets: Iterable[Sheet], check_of: Callable[[str], Check]) -> list[Sheet]:
    def merit(sheet: Sheet) -> tuple[int, Fraction]:
        check = check_of(sheet.id)
        return len(check.limits), -chance_to_pass(check.pool, check.free)

    return sorted(sheets, key=merit)
