"""What every roll shares, and what an action roll shares with a group's."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.abilities.costs import spend_gambits
from models.rules.scum_and_villainy.action_roll import HELP_STRESS, Attempt
from models.rules.scum_and_villainy.character.advancement import mark_xp
from models.rules.scum_and_villainy.character.stress import clear_stress, take_stress
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.dice import Band, Dice, dice_to_roll
from models.rules.scum_and_villainy.job import stakes as action_rules
from models.rules.scum_and_villainy.job.clocks import place_of, tick_clock
from models.rules.scum_and_villainy.job.stakes import Stakes
from models.rules.scum_and_villainy.perks import Change, Moment
from models.rules.scum_and_villainy.sheet import Sheet, attribute_of
from models.rules.scum_and_villainy.ship.damage import boost_system
from models.rules.values import Outcome
from models.services.action import Action
from models.services.campaign import Campaign
from models.services.scum_and_villainy._paying import pay_abilities, remind
from models.services.scum_and_villainy.crew import company_of, crew_of, maxima


def rolled(campaign: Campaign, pool: int, given: Dice | None) -> Dice:
    """What the table gave, as it is; otherwise Medbay's own roll."""
    return throw(campaign, pool) if given is None else given


def throw(campaign: Campaign, pool: int) -> tuple[int, ...]:
    return tuple(campaign.dice.randint(1, 6) for _ in range(dice_to_roll(pool)))


def stakes_of(
    campaign: Campaign,
    who: str,
    attempt: Attempt,
    helper: str | None = None,
    *,
    in_a_group: bool = False,
) -> Stakes:
    sheet = campaign.character(who, Sheet)
    mate = campaign.character(helper, Sheet) if helper else None
    return action_rules.weigh(
        company_of(campaign, sheet), sheet, mate, attempt, in_a_group=in_a_group
    )


def pay_for_action(
    campaign: Campaign, action: Action, who: str, stakes: Stakes, band: Band, helper: str | None
) -> None:
    """One roller's stress, xp, gambit and abilities, and their helper's stress."""
    attempt, applied = stakes.attempt, stakes.applied
    sheet = pay_abilities(campaign, action, who, applied, system=attempt.system)
    after = take_stress(sheet, crew_of(campaign, sheet), stakes.stress)
    after = after.then(clear_stress, applied.total(Change.RELIEF))
    action.apply(after.then(mark_xp, attribute_of(stakes.action), stakes.xp, maxima(campaign)))
    if helper:
        mate = campaign.character(helper, Sheet)
        action.log(f"{mate.name} helps.", about=[helper])
        mate = pay_abilities(campaign, action, helper, stakes.helping)
        action.apply(take_stress(mate, crew_of(campaign, mate), stakes.helping.stress(HELP_STRESS)))
    if crew := crew_of(campaign, sheet):
        crew = action.apply(spend_gambits(crew, int(attempt.gambit)))
        if boost := applied.total(Change.BOOST):
            action.apply(boost_system(crew, attempt.system, boost))
    remind(campaign, action, who, Moment.ACTION, action_rules.facts_of(attempt), band)


def reap_action(campaign: Campaign, action: Action, who: str, stakes: Stakes, band: Band) -> None:
    """What the result brings the crew: a gambit, a set-up, and segments on a clock."""
    sheet = campaign.character(who, Sheet)
    if not (crew := crew_of(campaign, sheet)):
        if stakes.attempt.clock:
            raise Refusal(f"{sheet.name} has no crew, and so no clocks of a job.")
        return
    crew = action_rules.note_action(crew, stakes.attempt, band)
    crew = action.apply(action_rules.gain_gambits(crew, int(stakes.earns_a_gambit(band))))
    if stakes.attempt.clock:
        tick_obstacle(action, crew, stakes.attempt.clock, stakes.segments(band))


def tick_obstacle(action: Action, crew: Crew, name: str, segments: int) -> None:
    place = place_of(crew.obstacles, name)
    ticked = tick_clock(crew.obstacles, place, segments)
    after = Outcome(replace(crew, obstacles=ticked.value), ticked.lines)
    action.apply(after, secret=crew.obstacles[place].secret)
