"""Who is in the encounter, and their initiative. `turns` runs it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import KEY
from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import initiative
from models.rules.star_wars.healing import stamps, tanks
from models.rules.star_wars.injuries.expiry import after_check
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Encounter, Group, Side, State
from models.rules.values import MAX_RATING
from models.rules.words import counted, listed
from models.services import roster
from models.services.campaign import Campaign
from models.services.star_wars._state import save_encounter
from models.services.star_wars.checks import roll_pool
from models.store.documents import Listing
from models.store.errors import UnreadableRecord

OPPOSITION = "Opposition"
"""The party that holds the copies made for encounters."""


class Tracker(NamedTuple):
    """The encounter as it stands, and the sheet of everyone in it."""

    encounter: Encounter
    sheets: dict[str, Sheet]

    def combatant(self, who: str) -> Combatant:
        if not (found := self.encounter.combatant(who)):
            raise Refusal("That character is not in the encounter.")
        return found


def tracker(campaign: Campaign) -> Tracker:
    """Empty once End encounter or a rest has ended it. The deleted and unreadable are left out."""
    stored, number = campaign.state(State).encounter, campaign.now.encounter
    if stored.number != number:
        return Tracker(Encounter(number), {})
    sheets = {}
    for combatant in stored.combatants:
        with suppress(Refusal, UnreadableRecord):
            sheets[combatant.id] = campaign.character(combatant.id, Sheet)
    return Tracker(initiative.among(stored, sheets), sheets)


def side_of(campaign: Campaign, who: str) -> Side:
    """The side that they fight on, or outside the tracker the usual one for their kind."""
    combatant = tracker(campaign).encounter.combatant(who)
    return combatant.side if combatant else initiative.usual_side(campaign.character(who, Sheet))


def is_template(campaign: Campaign, sheet: Sheet) -> bool:
    """Whether they are in a library, and so fight only as copies."""
    return sheet.party_id is not None and campaign.party(sheet.party_id).library


def on_the_scene(campaign: Campaign) -> list[Listing]:
    """Every Star Wars character but those of a library."""
    homes = [*(party.id for party in campaign.parties() if not party.library), None]
    return [each for home in homes for each in campaign.listings(home) if each.game == KEY]


def join(campaign: Campaign, ids: Sequence[str], side: Side | None = None) -> list[Sheet]:
    """Each joins `side`, or their usual one. Those already in the encounter change sides.

    The first to join starts a fight, which is an encounter of its own. Anyone in a tank leaves it.
    """
    joined = []
    with campaign.action("Add to the encounter"):
        for who in dict.fromkeys(ids):
            sheet = campaign.character(who, Sheet)
            if is_template(campaign, sheet) and who not in tracker(campaign).sheets:
                joined += join_copies(campaign, who, side=side)
            else:
                _enlist(campaign, sheet, side)
                joined.append(campaign.character(who, Sheet))
    return joined


def join_copies(
    campaign: Campaign,
    who: str,
    copies: int = 1,
    *,
    group_size: int | None = None,
    side: Side | None = None,
) -> list[Sheet]:
    """Adds copies to the fight. `group_size` is the number of minions in each."""
    sheet = campaign.character(who, Sheet)
    if group_size is not None and sheet.kind is not Kind.MINION:
        raise Refusal(f"Only minions fight as a group, and {sheet.name} is not one.")
    if not all(1 <= n <= MAX_RATING for n in (copies, 1 if group_size is None else group_size)):
        raise Refusal(f"Copies and groups number 1 to {MAX_RATING}.")
    with campaign.action(f"Add {sheet.name} to the encounter") as action:
        made = []
        for new in roster.copy_characters(campaign, [who] * copies, _opposition(campaign)):
            copy = campaign.character(new.id, Sheet)
            if group_size not in (None, copy.count):
                copy = action.put(replace(copy, count=group_size, wounds=0))
            _enlist(campaign, copy, side, is_copy=True)
            made.append(campaign.character(copy.id, Sheet))
        return made


def leave(campaign: Campaign, ids: Sequence[str]) -> None:
    """Takes them out of the fight. They stay in the campaign."""
    now = tracker(campaign)
    if not (leaving := [who for who in now.sheets if who in ids]):
        return
    names = listed(now.sheets[who].name for who in leaving)
    staying = {who: sheet for who, sheet in now.sheets.items() if who not in ids}
    with campaign.action(f"Take {names} out of the encounter") as action:
        save_encounter(campaign, initiative.among(now.encounter, staying))
        action.log(f"The encounter goes on without {names}.", about=leaving)


def spent_copies(campaign: Campaign) -> list[Sheet]:
    """This encounter's copies, but for those that the GM has kept by moving them elsewhere."""
    now, home = tracker(campaign), _find_opposition(campaign)
    copies = (now.sheets[each.id] for each in now.encounter.combatants if each.is_copy)
    return [sheet for sheet in copies if home and sheet.party_id == home]


def initiative_check(campaign: Campaign, who: str, skill: str = "Vigilance") -> Check:
    """The pool of their initiative, with Vigilance or Cool."""
    return initiative.initiative_check(campaign.character(who, Sheet), skill)


def roll_initiative(
    campaign: Campaign, who: str, roll: Symbols | None = None, *, skill: str = "Vigilance"
) -> None:
    """Medbay rolls unless given `roll`. It replaces any slot that they rolled before."""
    now, check = tracker(campaign), initiative_check(campaign, who, skill)
    combatant, sheet = now.combatant(who), now.sheets[who]
    roll = roll_pool(campaign, check.pool, roll)
    with campaign.action(f"Initiative for {sheet.name}") as action:
        encounter = now.encounter
        # They were lined up beforehand, and care was given while they waited.
        if not (encounter.slots or encounter.round) and any(
            stamps.has_used_encounter(each, campaign.now) for each in now.sheets.values()
        ):
            encounter = _start_fight(campaign, encounter)
        save_encounter(
            campaign, initiative.with_initiative(encounter, combatant, check.total(roll))
        )
        action.log(f"{sheet.name} rolls initiative ({check.describe(roll)}).", about=[who])
        action.apply(after_check(sheet))


def _enlist(campaign: Campaign, sheet: Sheet, side: Side | None, *, is_copy: bool = False) -> None:
    encounter = tracker(campaign).encounter
    known = encounter.combatant(sheet.id)
    new = known or Combatant(sheet.id, initiative.usual_side(sheet), is_copy)
    if (new := replace(new, side=side or new.side)) == known:
        return
    group = f" ({counted(sheet.count, 'minion')})" if sheet.kind is Kind.MINION else ""
    with campaign.action(f"Add {sheet.name} to the encounter") as action:
        if campaign.state(State).encounter.number != campaign.now.encounter:
            encounter = _start_fight(campaign, encounter)
        save_encounter(campaign, initiative.with_combatant(encounter, new))
        if sheet.care.immersion:
            action.apply(tanks.leave_tank(sheet))
        action.log(f"{sheet.name}{group} fights on the {new.side} side.", about=[sheet.id])


def _start_fight(campaign: Campaign, encounter: Encounter) -> Encounter:
    """Counts a new encounter, which lifts the limits used since the last fight."""
    time = campaign.now.next_encounter()
    with campaign.action("Start a fight") as action:
        action.put(replace(campaign.chronicle, time=time))
        action.log(f"A fight begins: encounter {time.encounter}.")
    return replace(encounter, number=time.encounter)


def _find_opposition(campaign: Campaign) -> str | None:
    ours = (party for party in campaign.parties() if party.game == KEY and not party.library)
    return next((party.id for party in ours if party.name == OPPOSITION), None)


def _opposition(campaign: Campaign) -> str:
    return _find_opposition(campaign) or roster.add_party(campaign, Group(name=OPPOSITION)).id
