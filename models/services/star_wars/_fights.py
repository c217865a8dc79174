"""Finding, starting and saving the fights that are under way."""

from contextlib import suppress

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.fight.initiative import usual_side
from models.rules.star_wars.healing import stamps
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Encounter, Side, State, Turn
from models.services import _possessions
from models.services.campaign import Campaign
from models.store.errors import UnreadableRecord


def running(campaign: Campaign) -> list[Encounter]:
    return campaign.state(State).fights(campaign.now)


def find(campaign: Campaign, fight: int | None) -> Encounter | None:
    """With None, the first if there is any. Refuses a fight that is not under way."""
    found = next((each for each in running(campaign) if fight in (None, each.began)), None)
    if fight is not None and not found:
        raise Refusal("That fight is not under way.")
    return found


def holding(campaign: Campaign, who: str) -> Encounter | None:
    """The fight that this character or vehicle is in."""
    return next((f for f in running(campaign) if f.combatant(who) or f.vehicle(who)), None)


def sheets_of(campaign: Campaign, encounter: Encounter) -> dict[str, Sheet]:
    """The deleted and the unreadable are left out."""
    sheets = {}
    for combatant in encounter.combatants:
        with suppress(Refusal, UnreadableRecord):
            sheets[combatant.id] = campaign.character(combatant.id, Sheet)
    return sheets


def side_of(campaign: Campaign, who: str) -> Side:
    combatant = encounter.combatant(who) if (encounter := holding(campaign, who)) else None
    return combatant.side if combatant else usual_side(campaign.character(who, Sheet))


def save(campaign: Campaign, encounter: Encounter) -> None:
    fights = {each.began: each for each in (*running(campaign), encounter)}
    with campaign.action("Change the encounter") as action:
        action.put(campaign.state(State).with_fights(list(fights.values())))


def turn_of(campaign: Campaign, who: str) -> Turn | None:
    """The turn that they are taking."""
    fight = holding(campaign, who)
    return fight.turn if fight and fight.turn and fight.turn.who == who else None


def save_turn(campaign: Campaign, turn: Turn) -> None:
    if fight := holding(campaign, turn.who):
        save(campaign, replace(fight, turn=turn))


def start(campaign: Campaign, again: Encounter | None = None) -> Encounter:
    """Counts a new encounter, which lifts the limits of all but those in another fight.

    `again` is a fight that was lined up earlier, and only now begins.
    """
    was, now, fights = campaign.now, campaign.now.next_encounter(), running(campaign)
    others = [each for each in fights if not again or each.began != again.began]
    fighters = [sheet for each in others for sheet in sheets_of(campaign, each).values()]
    keys = [each.began for each in fights]
    with campaign.action("Start a fight") as action:
        for record in stamps.fight_on(campaign.state(State), keys, fighters, was, now):
            action.put(record)
        action.put(replace(campaign.chronicle, time=now))
        flying_on = {vehicle.id for each in others for vehicle in each.vehicles}
        _possessions.advance(campaign, was, now, fighting=flying_on)
        action.log(f"A fight begins: encounter {now.encounter}.")
        started = replace(again or Encounter(began=now.encounter), number=now.encounter)
        save(campaign, started)
    return started
