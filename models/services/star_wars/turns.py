"""Running the encounter's turns and rounds."""

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.fight import initiative, turns
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.sheet import Sheet
from models.services.campaign import Campaign
from models.services.star_wars._state import save_encounter
from models.services.star_wars.encounter import tracker


def next_up(campaign: Campaign) -> Sheet | None:
    """Whose turn `advance` would begin. None where it would begin a round."""
    now = tracker(campaign)
    return initiative.next_up(*now) if now.encounter.round else None


def advance(campaign: Campaign, *, took_action: bool = True) -> None:
    """Begins the next turn, or with none left the next round."""
    if sheet := next_up(campaign):
        take_turn(campaign, sheet.id, took_action=took_action)
    else:
        next_round(campaign, took_action=took_action)


def take_turn(
    campaign: Campaign, who: str, *, took_action: bool = True, overrule: bool = False
) -> None:
    """Ends the turn under way, and gives `who` a slot. `took_action` is about the ending turn."""
    name = campaign.character(who, Sheet).name
    with campaign.action(f"Begin {name}'s turn") as action:
        if not tracker(campaign).encounter.round:
            next_round(campaign)
        _end_turn(campaign, took_action)
        now = tracker(campaign)
        combatant, sheet = now.combatant(who), now.sheets[who]
        action.enforce(initiative.turn_limits(*now, combatant), overrule, [who])
        claimed = initiative.claim_slot(now.encounter, combatant)
        save_encounter(campaign, replace(claimed, turn=turns.turn_of(sheet)))
        if sheet.care.immersion:
            sheet = action.apply(tanks.leave_tank(sheet))
        action.log(f"{name} takes a turn.", about=[who])
        action.apply(turns.begin_turn(sheet))


def next_round(campaign: Campaign, *, took_action: bool = True) -> None:
    """Time passes for those who took no turn, too: they bleed, and their effects run down."""
    before = tracker(campaign).encounter
    if not before.slots:
        raise Refusal("Roll initiative first.")
    with campaign.action(f"Begin round {before.round + 1}") as action:
        _end_turn(campaign, took_action)
        encounter, sheets = tracker(campaign)
        for combatant in before.combatants:
            sheet = sheets[combatant.id]
            if before.round and not combatant.has_acted:
                idle = turns.begin_turn(sheet)
                sheet = action.apply(
                    idle.then(turns.end_turn, turns.turn_of(sheet), took_action=False)
                )
            sheet = action.apply(turns.end_round(sheet, doomed=combatant.doomed))
            marked = replace(combatant, doomed=turns.is_dying(sheet))
            encounter = initiative.with_combatant(encounter, marked)
        save_encounter(campaign, initiative.new_round(encounter))
        action.log(f"Round {before.round + 1} begins.")


def _end_turn(campaign: Campaign, took_action: bool) -> None:
    encounter, sheets = tracker(campaign)
    if turn := encounter.turn:
        with campaign.action("End the turn") as action:
            action.apply(turns.end_turn(sheets[turn.who], turn, took_action=took_action))
            save_encounter(campaign, replace(encounter, turn=None))
