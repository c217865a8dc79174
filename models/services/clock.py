"""Moving game time. The clock moves for all, and time never reaches a library."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from models.rules.game import Fight, Game
from models.rules.game_time import HOURS_A_DAY, GameTime
from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.values import Outcome
from models.rules.words import counted, listed
from models.services import _possessions
from models.services._reviewing import review
from models.services.campaign import Campaign
from models.store.errors import UnreadableRecord

MOST_NIGHTS = 3650
MOST_HOURS = MOST_NIGHTS * HOURS_A_DAY

_Rule = Callable[[Game[Any], Character], Outcome[Character]]


def week_length(campaign: Campaign) -> int:
    """The nights in a week, which a house rule may change."""
    weeks = (game.week_length(campaign.state(game.state)) for game in GAMES.values())
    return next(filter(None, weeks), 7)


def parties_in_play(campaign: Campaign) -> list[str | None]:
    """The ids of all parties but the libraries, and None for the unassigned."""
    return [*(party.id for party in campaign.parties() if not party.library), None]


def fights(campaign: Campaign) -> list[Fight]:
    """Those of every game that are under way."""
    games = GAMES.values()
    return [each for g in games for each in g.fighting(campaign.state(g.state), campaign.now)]


def parties_fighting(campaign: Campaign, fight: int | None = None) -> set[str | None]:
    """The ids of the parties that have someone in the fight with this key, or in any."""
    chosen = (each for each in fights(campaign) if fight in (None, each.key))
    return {home for each in chosen for home in _homes(campaign, each)}


def end_encounter(
    campaign: Campaign, *, parties: Iterable[str | None] | None = None, fight: int | None = None
) -> None:
    """Ends what lasts an encounter for these parties, by default all in play.

    A fight ends for everyone in it, and goes on if none of the parties is in it. Given the key of
    a `fight`, only that one ends, and the parties are by default those in it.
    """
    if fight is not None and fight not in (each.key for each in fights(campaign)):
        raise Refusal("That fight is not under way.")
    if fight is not None and parties is None:
        parties = parties_fighting(campaign, fight)
    now = campaign.now
    with campaign.action("End encounter") as action:
        action.log(f"Encounter {fight or now.encounter} ends.")
        end = now.next_encounter()
        _advance(campaign, end, parties, lambda game, sheet: game.end_encounter(sheet), fight)


def pass_time(campaign: Campaign, hours: int) -> None:
    """Time without rest: tanks work, and what lasts a day ends at midnight."""
    if not 1 <= hours <= MOST_HOURS:
        raise Refusal(f"Time passes by 1 to {MOST_HOURS} hours, not {hours}.")
    span = counted(hours, "hour")
    with campaign.action(f"Pass {span}") as action:
        action.log(f"Time passes: {span}.")
        _advance(campaign, campaign.now.after(hours))


def rest(
    campaign: Campaign, nights: int = 1, *, parties: Iterable[str | None] | None = None
) -> None:
    """These parties rest, by default all in play. For the others, the time only passes."""
    if not 1 <= nights <= MOST_NIGHTS:
        raise Refusal(f"A rest lasts 1 to {MOST_NIGHTS} nights, not {nights}.")
    start, span, resting = campaign.now, counted(nights, "night"), _taking_part(campaign, parties)
    names = [campaign.party(each).name if each else "those in no party" for each in resting]
    told = f"{span.capitalize()} of rest for {listed(names) or 'nobody'}."
    with campaign.action(f"Rest {span}") as action:
        action.log(f"Everyone rests for {span}." if parties is None else told)
        end = start.after_nights(nights)
        _advance(campaign, end, resting, lambda game, sheet: game.rest(sheet, start, nights))


def begin_game_session(campaign: Campaign) -> None:
    """Counts the next evening at the table, which ends what lasts a game session."""
    end = replace(campaign.now, session=campaign.now.session + 1)
    with campaign.action(f"Begin game session {end.session}") as action:
        action.log(f"Game session {end.session} begins.")
        _advance(campaign, end, parties=None)


def set_time(campaign: Campaign, day: int, hour: int) -> None:
    """Corrects the clock. No time passes, so nobody heals, and no limit lasts longer for it."""
    if day < 1 or not 0 <= hour < HOURS_A_DAY:
        raise Refusal(f"Days count from 1 and hours from 0 to 23, not day {day}, hour {hour}.")
    was = campaign.now
    if (time := replace(was, day=day, hour=hour)) == was:
        return
    with campaign.action("Set the clock") as action:
        action.put(replace(campaign.chronicle, time=time))
        action.log(f"The GM sets the clock to {str(time).lower()}.", bookkeeping=True)
        for sheet in campaign.characters() if day < was.day else ():
            if (corrected := GAMES[sheet.game].correct_clock(sheet, was, time)) is not sheet:
                action.put(corrected)


def _taking_part(campaign: Campaign, parties: Iterable[str | None] | None) -> list[str | None]:
    if parties is None:
        return parties_in_play(campaign)
    chosen = {campaign.party(each).id if each else None for each in parties}
    return [each for each in parties_in_play(campaign) if each in chosen]


def _homes(campaign: Campaign, fight: Fight) -> set[str | None]:
    return {listing.party_id for listing in map(campaign.listing, fight.fighters) if listing}


def _sheets(campaign: Campaign, ids: Iterable[str]) -> Iterator[Character]:
    for who in ids:
        with suppress(Refusal, UnreadableRecord):
            yield campaign.character(who)


def _part_fights(
    campaign: Campaign, end: GameTime, taking_part: Collection[str | None], only: int | None
) -> tuple[list[Fight], list[Fight]]:
    """The fights that end as the encounter is counted on, and those that are saved to go on."""
    start, ending, lasting = campaign.now, list[Fight](), list[Fight]()
    with campaign.action("Carry fights on") as action:
        for game in GAMES.values() if end.encounter != start.encounter else ():
            state, going_on = campaign.state(game.state), list[Fight]()
            for fight in game.fighting(state, start):
                if only is None:
                    homes = _homes(campaign, fight)
                    ends = not homes or not homes.isdisjoint(taking_part)
                else:
                    ends = fight.key == only
                (ending if ends else going_on).append(fight)
            fighters = _sheets(campaign, (who for each in going_on for who in each.fighters))
            keys = [each.key for each in going_on]
            for record in game.fight_on(state, keys, list(fighters), start, end) if keys else ():
                action.put(record)
            lasting += going_on
    return ending, lasting


def _advance(
    campaign: Campaign,
    end: GameTime,
    parties: Iterable[str | None] | None = (),
    rule: _Rule | None = None,
    only_fight: int | None = None,
) -> None:
    """Moves the clock. `rule` acts on the parties' members, and for the others time passes."""
    start, taking_part = campaign.now, _taking_part(campaign, parties)
    with campaign.action("Move the clock") as action:
        ending, lasting = _part_fights(campaign, end, taking_part, only_fight)
        done_fighting = {who: None for fight in ending for who in fight.fighters}
        still_fighting = {who for fight in lasting for who in fight.fighters}
        action.put(replace(campaign.chronicle, time=end))
        members = {s.id: s for home in taking_part for s in campaign.members(home)}
        in_play = set(parties_in_play(campaign))
        others = (*_sheets(campaign, done_fighting), *campaign.feeling_time())
        affected = members | {sheet.id: sheet for sheet in others if sheet.party_id in in_play}
        for sheet in review(campaign, action, list(affected.values())):
            game = GAMES[sheet.game]
            if rule and sheet.id in members and sheet.id not in still_fighting:
                outcome = rule(game, sheet)
            else:
                ends = sheet.id in done_fighting
                outcome = game.end_encounter(sheet) if ends else Outcome(sheet)
                outcome = outcome.then(game.pass_time, start, end)
            if outcome.value is not sheet or outcome.lines:
                action.apply(outcome)
        flying_on = {each for fight in lasting for each in fight.possessions}
        _possessions.advance(campaign, start, end, fighting=flying_on)
