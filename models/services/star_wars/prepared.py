"""Encounters that are prepared beforehand: saving them, forecasting them and starting them."""

from collections.abc import Sequence
from uuid import uuid4

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars import KEY, stats
from models.rules.star_wars.character.creation import USUAL_GROUP
from models.rules.star_wars.danger import Forecast, Ground
from models.rules.star_wars.fight import forecast as forecasting
from models.rules.star_wars.fight.initiative import usual_side
from models.rules.star_wars.prepared import PreparedEncounter, Squad
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Encounter, Group, Side
from models.rules.words import same_name
from models.services import editing
from models.services._names import free_name
from models.services.campaign import Campaign
from models.services.star_wars import _fights, encounter
from models.services.star_wars.checks import house_rules
from models.store.documents import as_stored

MOST_MATCHUPS = 900
"""In each direction of a forecast."""


def prepared_encounters(campaign: Campaign) -> list[PreparedEncounter]:
    """All of them, in the order in which they were made."""
    return campaign.records(PreparedEncounter)


def prepare(campaign: Campaign, plan: PreparedEncounter) -> PreparedEncounter:
    """Saves it as a new one, under a name that no other has. Returns it with its id."""
    others = prepared_encounters(campaign)
    plan = replace(
        plan,
        id=uuid4().hex,
        name=free_name(plan.name, {each.name for each in others}),
        position=max((each.position for each in others), default=0.0) + 1,
    )
    _verify(campaign, as_stored(plan).squads)
    with campaign.action(f"Prepare {plan.name}") as action:
        action.log(f"The GM prepares {plan.name}.", bookkeeping=True)
        return action.put(plan)


def edit_prepared(campaign: Campaign, plan_id: str, /, **fields: object) -> None:
    """Sets its `name`, `notes` or `squads`. Refuses a new squad that could not join a fight."""
    before = campaign.record(plan_id, PreparedEncounter)
    with campaign.action(f"Edit {before.name}"):
        editing.edit_record(campaign, PreparedEncounter, plan_id, **fields)
        after = campaign.record(plan_id, PreparedEncounter)
        _verify(campaign, [each for each in after.squads if each not in before.squads])


def delete_prepared(campaign: Campaign, plan_id: str) -> None:
    """A fight that was started from it goes on, with no further waves."""
    plan = campaign.record(plan_id, PreparedEncounter)
    with campaign.action(f"Delete {plan.name}") as action:
        action.delete(plan)
        action.log(f"The GM deletes {plan.name}.", bookkeeping=True)


def squad_of(campaign: Campaign, who: str) -> Squad:
    """One of this character, on their usual side. Minions come as a group."""
    sheet = campaign.character(who, Sheet)
    group = sheet.count if sheet.count > 1 else USUAL_GROUP
    size = group if sheet.kind is Kind.MINION else 1
    return Squad(who, sheet.name, group_size=size, side=usual_side(sheet))


def add_squads(campaign: Campaign, plan_id: str, ids: Sequence[str]) -> None:
    """Each joins the last wave. One from a library who is in it already gains a copy."""
    plan = campaign.record(plan_id, PreparedEncounter)
    squads, wave = list(plan.squads), max(plan.waves, default=1)
    for who in ids:
        there = (n for n, each in enumerate(squads) if (each.who, each.wave) == (who, wave))
        if (place := next(there, None)) is None:
            squads.append(replace(squad_of(campaign, who), wave=wave))
        else:
            squads[place] = replace(squads[place], copies=squads[place].copies + 1)
    edit_prepared(campaign, plan_id, squads=tuple(squads))


def sheet_of(campaign: Campaign, squad: Squad) -> Sheet:
    """One of the squad as it would arrive. If its sheet is gone, a library's namesake stands in."""
    who = squad.who
    if not campaign.listing(who):
        libraries = (each for each in campaign.parties() if each.library and each.game == KEY)
        shelved = (each for library in libraries for each in campaign.listings(library.id))
        who = next((each.id for each in shelved if same_name(each.name, squad.name)), "")
    if not who:
        raise Refusal(f"No library has {squad.name}. Add them, or take them out of the encounter.")
    sheet = campaign.character(who, Sheet)
    if sheet.kind is Kind.MINION and sheet.count != squad.group_size:
        return replace(sheet, count=squad.group_size, wounds=0)
    return sheet


def start(campaign: Campaign, plan_id: str, party_id: str | None = None) -> int:
    """Starts a fight with its first wave, beside any that are under way, and returns that fight.

    The party's living members join, but for those in another fight. If they are lined up in one
    that has no opponents yet, that is the one that starts.
    """
    plan = campaign.record(plan_id, PreparedEncounter)
    if not plan.squads:
        raise Refusal(f"Nobody is in {plan.name} yet.")
    members = [sheet.id for sheet in _party(campaign, party_id, plan)]
    with campaign.action(f"Start {plan.name}") as action:
        lined_up = (each for each in _fights.running(campaign) if _is_waiting(each, members))
        fight = next(lined_up, None) or _fights.start(campaign)
        _fights.save(campaign, replace(fight, prepared_id=plan.id))
        action.log(f"The GM starts {plan.name}.", bookkeeping=True)
        free = [who for who in members if encounter.fight_of(campaign, who) is None]
        encounter.join(campaign, free, Side.PC, fight=fight.began)
        send_wave(campaign, fight.began)
        return fight.began


def plan_of(campaign: Campaign, fight: int | None = None) -> PreparedEncounter | None:
    """The one from which this fight was started, if it still exists."""
    running = _fights.find(campaign, fight)
    plans = prepared_encounters(campaign) if running and running.prepared_id else []
    return next((each for each in plans if running and each.id == running.prepared_id), None)


def next_wave(campaign: Campaign, fight: int | None = None) -> int | None:
    """The number of the wave that `send_wave` would bring, if one is left."""
    running, plan = _fights.find(campaign, fight), plan_of(campaign, fight)
    return next((n for n in plan.waves if n > running.wave), None) if running and plan else None


def send_wave(campaign: Campaign, fight: int | None = None) -> list[Sheet]:
    """Brings in the next wave. A lone NPC from outside a library comes in person."""
    running, plan = _fights.find(campaign, fight), plan_of(campaign, fight)
    if not (running and plan and (wave := next_wave(campaign, fight))):
        raise Refusal("No wave is left to come.")
    arrived = []
    with campaign.action(f"Send in wave {wave}"):
        _fights.save(campaign, replace(running, wave=wave))
        for squad in (each for each in plan.squads if each.wave == wave):
            arrived += _arrive(campaign, squad, running.began)
        return arrived


def forecast(
    campaign: Campaign, plan_id: str, party_id: str, ground: Ground = Ground()
) -> Forecast:
    """What every wave's attacks would do to the party, and theirs to it. Nothing is saved.

    The party is its members who are up, with any squads on the PCs' side.
    """
    plan = campaign.record(plan_id, PreparedEncounter)
    sides: dict[Side, dict[tuple[str, int], Sheet]] = {side: {} for side in Side}
    sides[Side.PC] = {(s.id, s.count): s for s in _party(campaign, party_id, plan)}
    for squad in plan.squads:
        sheet = sheet_of(campaign, squad)
        name = f"{sheet.name} ({sheet.count})" if sheet.kind is Kind.MINION else sheet.name
        sides[squad.side][sheet.id, sheet.count] = replace(sheet, name=name)
    party, foes = (
        [each for each in sides[side].values() if not stats.is_incapacitated(each)] for side in Side
    )
    if not (party and foes):
        lacking = f"{plan.name} has no foe" if party else "The party has nobody"
        raise Refusal(f"{lacking} who can fight.")
    if len(party) * len(foes) > MOST_MATCHUPS:
        raise Refusal(
            f"A forecast takes {MOST_MATCHUPS} pairs, not {len(party)} against {len(foes)}."
        )
    return forecasting.forecast(party, foes, ground, house_rules(campaign))


def _verify(campaign: Campaign, squads: Sequence[Squad]) -> None:
    for squad in squads:
        if sheet_of(campaign, squad).kind is not Kind.MINION and squad.group_size > 1:
            raise Refusal(f"Only minions fight as a group, and {squad.name} is not one.")


def _party(campaign: Campaign, party_id: str | None, plan: PreparedEncounter) -> list[Sheet]:
    """A library is no party, and nor are the copies of other fights."""
    party = campaign.party(party_id, Group) if party_id else None
    if not party or party.library or party.name == encounter.OPPOSITION:
        return []
    cast = {squad.who for squad in plan.squads}
    return [s for s in campaign.members(party.id, Sheet) if not (s.dead or s.id in cast)]


def _is_waiting(fight: Encounter, members: Sequence[str]) -> bool:
    is_theirs = not fight.combatants or any(each.id in members for each in fight.combatants)
    is_opposed = any(each.side is Side.NPC for each in (*fight.combatants, *fight.vehicles))
    return is_theirs and not (is_opposed or fight.round or fight.prepared_id)


def _arrive(campaign: Campaign, squad: Squad, fight: int) -> list[Sheet]:
    sheet = sheet_of(campaign, squad)
    is_unique = squad.copies == 1 and sheet.kind is not Kind.MINION
    if is_unique and encounter.fight_of(campaign, sheet.id) is None:
        return encounter.join(campaign, [sheet.id], squad.side, fight=fight, hidden=squad.hidden)
    return encounter.join_copies(
        campaign,
        sheet.id,
        squad.copies,
        group_size=squad.group_size if sheet.kind is Kind.MINION else None,
        side=squad.side,
        fight=fight,
        hidden=squad.hidden,
    )
