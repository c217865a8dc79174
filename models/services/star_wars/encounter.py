"""Who is in each fight, and their initiative. `turns` runs it.

Several fights can run at once. `fight` is the `began` of one of them, and None is the first.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import KEY, stats
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import initiative
from models.rules.star_wars.healing import stamps
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Encounter, Seen, Side
from models.rules.values import MAX_RATING
from models.rules.words import listed
from models.services import clock, possessions, roster
from models.services._names import name_some
from models.services.campaign import Campaign
from models.services.star_wars import _enlisting, _fights, _opposition, _vehicle_fights
from models.services.star_wars._costs import pay_for_check
from models.services.star_wars.checks import roll_pool
from models.store.documents import Listing

OPPOSITION = _opposition.NAME
"""The party that holds the copies made for encounters."""


class Tracker(NamedTuple):
    """The encounter as it stands, and the sheet of everyone in it."""

    encounter: Encounter
    sheets: dict[str, Sheet]

    def combatant(self, who: str) -> Combatant:
        if not (found := self.encounter.combatant(who)):
            raise Refusal("That character is not in the encounter.")
        return found


class Initiative(NamedTuple):
    """One character's check. Medbay rolls unless it has a `roll`."""

    who: str
    roll: Symbols | None = None
    skill: str = "Vigilance"
    adjustments: Adjustments = Adjustments()


def tracker(campaign: Campaign, fight: int | None = None) -> Tracker:
    """Empty while no fight is under way. The deleted and the unreadable are left out."""
    if not (stored := _fights.find(campaign, fight)):
        return Tracker(Encounter(campaign.now.encounter), {})
    sheets = _fights.sheets_of(campaign, stored)
    return Tracker(initiative.among(stored, sheets), sheets)


def trackers(campaign: Campaign) -> list[Tracker]:
    """Every fight that is under way, oldest first."""
    return [tracker(campaign, each.began) for each in _fights.running(campaign)]


def fight_of(campaign: Campaign, who: str) -> int | None:
    """The fight that this character or vehicle is in, if any."""
    return found.began if (found := _fights.holding(campaign, who)) else None


def side_of(campaign: Campaign, who: str) -> Side:
    """The side that they fight on, or outside the tracker the usual one for their kind."""
    return _fights.side_of(campaign, who)


def is_template(campaign: Campaign, sheet: Sheet) -> bool:
    """Whether they are in a library, and so fight only as copies."""
    return sheet.party_id is not None and campaign.party(sheet.party_id).library


def on_the_scene(campaign: Campaign) -> list[Listing]:
    """Every Star Wars character but those of a library."""
    homes = [*(party.id for party in campaign.parties() if not party.library), None]
    return [each for home in homes for each in campaign.listings(home) if each.game == KEY]


def start_fight(campaign: Campaign) -> int:
    """Starts an empty fight beside any that are under way, and returns its name as a `fight`."""
    return _fights.start(campaign).began


def end_fight(campaign: Campaign, fight: int | None = None, *, keep_copies: bool = False) -> None:
    """Ends this fight alone, and deletes its `spent_copies` unless they are kept."""
    if not (ending := _fights.find(campaign, fight)):
        raise Refusal("No fight is under way.")
    copies = [] if keep_copies else copies_made(campaign, ending.began)
    with campaign.action("End encounter"):
        clock.end_encounter(campaign, fight=ending.began)
        delete_copies(campaign, copies)


def join(
    campaign: Campaign,
    ids: Sequence[str],
    side: Side | None = None,
    *,
    fight: int | None = None,
    hidden: bool = False,
) -> list[Sheet]:
    """Each joins `side`, or their usual one. Those already in the fight change sides.

    The first to join starts a fight, which is an encounter of its own. They leave any tank, and
    any other fight. Newcomers who are `hidden` are kept from the players.
    """
    with campaign.action("Add to the encounter"):
        joining, copies = [], set()
        for sheet in (campaign.character(who, Sheet) for who in dict.fromkeys(ids)):
            if is_template(campaign, sheet) and fight_of(campaign, sheet.id) is None:
                (sheet,) = _opposition.copy(campaign, sheet)
                copies.add(sheet.id)
            joining.append(sheet)
        return _enlisting.enlist(campaign, joining, side, fight, copies=copies, hidden=hidden)


def join_copies(
    campaign: Campaign,
    who: str,
    copies: int = 1,
    *,
    group_size: int | None = None,
    side: Side | None = None,
    fight: int | None = None,
    hidden: bool = False,
) -> list[Sheet]:
    """Adds copies to the fight. `group_size` is the number of minions in each."""
    sheet = campaign.character(who, Sheet)
    if group_size is not None and sheet.kind is not Kind.MINION:
        raise Refusal(f"Only minions fight as a group, and {sheet.name} is not one.")
    if not all(1 <= n <= MAX_RATING for n in (copies, 1 if group_size is None else group_size)):
        raise Refusal(f"Copies and groups number 1 to {MAX_RATING}.")
    with campaign.action(f"Add {sheet.name} to the encounter"):
        made = _opposition.copy(campaign, sheet, copies, group_size)
        return _enlisting.enlist(
            campaign, made, side, fight, copies={s.id for s in made}, hidden=hidden
        )


def leave(campaign: Campaign, ids: Sequence[str]) -> None:
    """Takes them out of their fights. They stay in the campaign."""
    asked = set(ids)
    leaving = [s for now in trackers(campaign) for s in now.sheets.values() if s.id in asked]
    if not leaving:
        return
    names = listed(sheet.name for sheet in leaving)
    with campaign.action(f"Take {names} out of the encounter") as action:
        _enlisting.withdraw(campaign, asked)
        line = f"The encounter goes on without {names}."
        action.log(line, about=[sheet.id for sheet in leaving])


def set_seen(campaign: Campaign, ids: Sequence[str], seen: Seen) -> None:
    """Changes what the players are shown of these combatants, or vehicles with their crews."""
    with campaign.action("Change what the players see") as action:
        for encounter, sheets in trackers(campaign):
            craft = [v for v in _vehicle_fights.vehicles_of(campaign, encounter) if v.id in ids]
            asked = {*ids, *(seat.who for vehicle in craft for seat in vehicle.crew)}
            names = {each.id: each.name for each in craft}
            names |= {who: sheet.name for who, sheet in sheets.items() if who in asked}
            people, vehicles = (
                [replace(e, seen=seen) for e in entries if e.id in names and e.seen is not seen]
                for entries in (encounter.combatants, encounter.vehicles)
            )
            if changed := [each.id for each in (*vehicles, *people)]:
                after = initiative.with_combatants(encounter, people).with_vehicles(vehicles)
                _fights.save(campaign, after)
                whom = name_some([names[each] for each in changed], "combatant")
                line = f"Of {whom}, the players see {seen.label.lower()}."
                action.log(line, about=changed, bookkeeping=True)


def spent_copies(campaign: Campaign, fight: int | None = None) -> list[Sheet]:
    """The fight's copies, but for those that the GM has kept by moving them elsewhere."""
    now, home = tracker(campaign, fight), _opposition.find(campaign)
    copies = (now.sheets[each.id] for each in now.encounter.combatants if each.is_copy)
    return [sheet for sheet in copies if home and sheet.party_id == home]


def copies_made(campaign: Campaign, fight: int | None = None) -> list[str]:
    """The ids of the fight's `spent_copies`, and of the vehicles that were copied for it."""
    encounter, home = tracker(campaign, fight).encounter, _opposition.find(campaign)
    copies = {each.id for each in encounter.vehicles if each.is_copy}
    craft = (v for v in _vehicle_fights.vehicles_of(campaign, encounter) if v.id in copies)
    spent = [vehicle.id for vehicle in craft if home and vehicle.party_id == home]
    return [*(sheet.id for sheet in spent_copies(campaign, fight)), *spent]


def delete_copies(campaign: Campaign, ids: Sequence[str]) -> None:
    """Deletes the characters and vehicles that `copies_made` listed while their fight ran.

    The Opposition party goes too, if nothing is left in it or written on it.
    """
    craft = [each for each in ids if not campaign.listing(each)]
    with campaign.action("Delete the copies"):
        roster.delete_characters(campaign, [each for each in ids if campaign.listing(each)])
        possessions.delete(campaign, craft)
        _opposition.drop_if_empty(campaign)


def initiative_check(
    campaign: Campaign, who: str, skill: str = "Vigilance", adjustments: Adjustments = Adjustments()
) -> Check:
    """The pool of their initiative, with Vigilance or Cool."""
    return initiative.initiative_check(campaign.character(who, Sheet), skill, adjustments)


def roll_initiative(
    campaign: Campaign,
    who: str,
    roll: Symbols | None = None,
    *,
    skill: str = "Vigilance",
    adjustments: Adjustments = Adjustments(),
) -> None:
    """Medbay rolls unless given `roll`. It replaces any slot that they rolled before."""
    with campaign.action(f"Initiative for {campaign.character(who, Sheet).name}"):
        roll_initiatives(campaign, [Initiative(who, roll, skill, adjustments)])


def roll_initiatives(campaign: Campaign, checks: Sequence[Initiative]) -> None:
    """As `roll_initiative`, for any number in one fight, in a time that grows with their number."""
    if not checks:
        return
    now = tracker(campaign, fight_of(campaign, checks[0].who))
    encounter, combatants = now.encounter, {each.id: each for each in now.encounter.combatants}
    with campaign.action("Roll initiative") as action:
        # They were lined up beforehand, and care was given while they waited.
        if not (encounter.slots or encounter.round) and any(
            stamps.has_used_encounter(each, campaign.now) for each in now.sheets.values()
        ):
            encounter = _fights.start(campaign, again=encounter)
        results = []
        for who, given, skill, adjustments in checks:
            check = initiative_check(campaign, who, skill, adjustments)
            combatant = combatants.get(who) or now.combatant(who)
            roll = roll_pool(campaign, check.pool, given)
            line = f"{stats.does(now.sheets[who], 'rolls initiative')} ({check.describe(roll)})."
            action.log(line, about=[who])
            pay_for_check(campaign, who, check, roll)
            results.append((combatant, check.total(roll)))
        _fights.save(campaign, initiative.with_initiative(encounter, results))
