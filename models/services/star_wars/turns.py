"""Running a fight's turns and rounds. `fight` names one of several; None is the first."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.fight import initiative, turns
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.injuries.conditions import stack_condition
from models.rules.star_wars.sheet import Sheet
from models.services.campaign import Campaign
from models.services.star_wars import _fights, _vehicle_fights
from models.services.star_wars.encounter import fight_of, tracker


def next_up(campaign: Campaign, *, fight: int | None = None) -> Sheet | None:
    """Whose turn `advance` would begin. None where it would begin a round."""
    now = tracker(campaign, fight)
    return initiative.next_up(*now) if now.encounter.round else None


def advance(campaign: Campaign, *, took_action: bool = True, fight: int | None = None) -> None:
    """Begins the next turn, or with none left the next round."""
    if sheet := next_up(campaign, fight=fight):
        take_turn(campaign, sheet.id, took_action=took_action)
    else:
        next_round(campaign, took_action=took_action, fight=fight)


def take_turn(
    campaign: Campaign, who: str, *, took_action: bool = True, overrule: bool = False
) -> None:
    """Ends the turn under way, and gives `who` a slot. `took_action` is about the ending turn."""
    name, fight = campaign.character(who, Sheet).name, fight_of(campaign, who)
    with campaign.action(f"Begin {name}'s turn") as action:
        if not tracker(campaign, fight).encounter.round:
            next_round(campaign, fight=fight)
        _end_turn(campaign, fight, took_action)
        now = tracker(campaign, fight)
        combatant, sheet = now.combatant(who), now.sheets[who]
        action.enforce(initiative.turn_limits(*now, combatant), overrule, [who])
        claimed = initiative.claim_slot(now.encounter, combatant)
        waiting = tuple(each for each in claimed.handoffs if each.side is not combatant.side)
        _fights.save(campaign, replace(claimed, turn=turns.turn_of(sheet), handoffs=waiting))
        if sheet.care.immersion:
            sheet = action.apply(tanks.leave_tank(sheet))
        action.log(f"{stats.does(sheet, 'takes a turn')}.", about=[who])
        begun = turns.begin_turn(sheet)
        for handoff in (each for each in claimed.handoffs if each.side is combatant.side):
            begun = begun.then(stack_condition, handoff.condition)
        action.apply(begun)


def next_round(campaign: Campaign, *, took_action: bool = True, fight: int | None = None) -> None:
    """Time passes for those who took no turn, too: they bleed, and their effects run down."""
    before = tracker(campaign, fight).encounter
    if not before.slots:
        raise Refusal("Roll initiative first.")
    with campaign.action(f"Begin round {before.round + 1}") as action:
        _end_turn(campaign, fight, took_action)
        encounter, sheets = tracker(campaign, fight)
        marked = []
        for combatant in before.combatants:
            sheet = sheets[combatant.id]
            if before.round and not combatant.has_acted:
                idle = turns.begin_turn(sheet)
                idle = idle.then(turns.end_turn, turns.turn_of(sheet), took_action=False)
                sheet = action.apply(idle)
                _vehicle_fights.end_turn(campaign, sheet.id)
            ended = turns.end_round(sheet, doomed=combatant.doomed)
            sheet = action.apply(ended)
            marked.append(replace(combatant, doomed=turns.is_dying(sheet)))
        if before.round:
            _vehicle_fights.end_round(campaign, encounter)
        _fights.save(campaign, initiative.new_round(initiative.with_combatants(encounter, marked)))
        action.log(f"Round {before.round + 1} begins.")


def _end_turn(campaign: Campaign, fight: int | None, took_action: bool) -> None:
    now = tracker(campaign, fight)
    if turn := now.encounter.turn:
        with campaign.action("End the turn") as action:
            ended = turns.end_turn(now.sheets[turn.who], turn, took_action=took_action)
            action.apply(ended)
            _vehicle_fights.end_turn(campaign, turn.who)
            _fights.save(campaign, replace(now.encounter, turn=None))
