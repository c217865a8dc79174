"""Moving game time. The clock moves for all, and time never reaches a library."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from models.rules.game import Game
from models.rules.game_time import HOURS_A_DAY, GameTime
from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.values import Outcome
from models.rules.words import counted, listed
from models.services._reviewing import review
from models.services.campaign import Campaign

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


def parties_fighting(campaign: Campaign) -> set[str | None]:
    """The ids of the parties that have someone in a fight that is under way."""
    fighters = (who for game in GAMES.values() for who in _fighters(campaign, game))
    return {listing.party_id for listing in map(campaign.listing, fighters) if listing}


def end_encounter(campaign: Campaign, *, parties: Iterable[str | None] | None = None) -> None:
    """Ends what lasts an encounter for these parties, by default all in play.

    A fight ends for everyone in it, and goes on if none of the parties is in it.
    """
    now = campaign.now
    with campaign.action("End encounter") as action:
        action.log(f"Encounter {now.encounter} ends.")
        _advance(campaign, now.next_encounter(), parties, lambda g, sheet: g.end_encounter(sheet))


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
        _advance(campaign, end)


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


def _fighters(campaign: Campaign, game: Game[Any]) -> set[str]:
    return set(game.fighting(campaign.state(game.state), campaign.now))


def _advance(
    campaign: Campaign,
    end: GameTime,
    parties: Iterable[str | None] | None = (),
    rule: _Rule | None = None,
) -> None:
    """Moves the clock. `rule` acts on the parties' members, and for the others time passes."""
    start, taking_part = campaign.now, _taking_part(campaign, parties)
    with campaign.action("Move the clock") as action:
        ending, lasting = set[str](), set[str]()
        for game in GAMES.values() if end.encounter != start.encounter else ():
            fighters = _fighters(campaign, game)
            if any(e and e.party_id in taking_part for e in map(campaign.listing, fighters)):
                ending |= fighters
            elif fighters:
                lasting |= fighters
                action.put(game.fight_on(campaign.state(game.state), start, end))
        action.put(replace(campaign.chronicle, time=end))
        in_play = [sheet for home in parties_in_play(campaign) for sheet in campaign.members(home)]
        for sheet in review(campaign, action, in_play):
            game = GAMES[sheet.game]
            if rule and sheet.party_id in taking_part:
                outcome = rule(game, sheet)
            else:
                outcome = game.end_encounter(sheet) if sheet.id in ending else Outcome(sheet)
                outcome = outcome.then(game.pass_time, start, end)
            if sheet.id in lasting:
                outcome = replace(outcome, value=game.fight_on(outcome.value, start, end))
            if outcome.value is not sheet or outcome.lines:
                action.apply(outcome)
