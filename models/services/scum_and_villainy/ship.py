"""The ship's damage and modules, its skipped upkeep and its debt."""

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, Check, Dice, band_of, describe_roll
from models.rules.scum_and_villainy.ship import damage, fittings, money
from models.services.campaign import Campaign
from models.services.scum_and_villainy._rolling import rolled
from models.services.scum_and_villainy.crew import maxima


def damage_ship(
    campaign: Campaign,
    crew_id: str,
    system: str,
    levels: int = 1,
    *,
    shields: bool = False,
    overrule: bool = False,
) -> None:
    """Damages a system. `shields` take off one level, once a job."""
    crew = campaign.party(crew_id, Crew)
    damage.ship_system(crew, system)
    if levels < 1:
        raise Refusal("Damage is taken one level or more at a time.")
    with campaign.action(f"Damage {crew.name}'s {system}") as action:
        if shields:
            action.enforce(damage.shield_limits(crew), overrule)
            crew, levels = action.apply(damage.use_shields(crew)), levels - 1
        if levels:
            action.apply(damage.damage_system(crew, system, levels))


def buy_module(campaign: Campaign, crew_id: str, module: str, *, overrule: bool = False) -> None:
    """Pays 3 cred for each point of the module's system, or 6 for an auxiliary one."""
    crew = campaign.party(crew_id, Crew)
    known = next((name for name in ships.MODULES if name.lower() == module.strip().lower()), None)
    name = known or module.strip()
    price, fitted = fittings.module_price(crew, name), fittings.fit(crew, name, module=True)
    with campaign.action(f"Buy {name}") as action:
        limits = (*money.price_limits(crew, price), *fittings.room_limits(crew, name))
        action.enforce(limits, overrule)
        action.apply(fitted.then(money.pay_from_hold, price))


def skipping_check(campaign: Campaign, crew_id: str) -> Check:
    """The roll for skipping upkeep: a die for each skip in a row, this one included."""
    return money.skipping_check(campaign.party(crew_id, Crew))


def skip_upkeep(
    campaign: Campaign,
    crew_id: str,
    system: str = "hull",
    *,
    dice: Dice | None = None,
    overrule: bool = False,
) -> Band:
    """Rolls in place of paying, once a downtime. On a 6 or better, `system` takes damage."""
    crew, check = campaign.party(crew_id, Crew), skipping_check(campaign, crew_id)
    damage.ship_system(crew, system)
    with campaign.action(f"Skip {crew.name}'s upkeep") as action:
        action.enforce(check.limits, overrule)
        faces = rolled(campaign, check.pool, dice)
        band = band_of(check.pool, faces)
        action.apply(money.skip_upkeep(crew, band, describe_roll(check.pool, faces), system))
        return band


def roll_debt(campaign: Campaign, crew_id: str, *, dice: Dice | None = None) -> Band:
    """Each downtime's fortune roll of the debt, which marks its clock. Refused with no debt."""
    crew = campaign.party(crew_id, Crew)
    pool = money.debt_check(crew).pool
    faces = rolled(campaign, pool, dice)
    band = band_of(pool, faces)
    with campaign.action(f"Roll {crew.name}'s debt") as action:
        action.apply(money.tick_debt(crew, band, describe_roll(pool, faces), maxima(campaign)))
    return band


def repay_debt(campaign: Campaign, crew_id: str, debt: int, *, overrule: bool = False) -> None:
    """Clears this much debt, for 2 cred each from the hold."""
    crew = campaign.party(crew_id, Crew)
    repaid = money.repay(crew, debt)
    with campaign.action(f"Repay {crew.name}'s debt") as action:
        action.enforce(money.price_limits(crew, money.CRED_A_DEBT * debt), overrule)
        action.apply(repaid)
