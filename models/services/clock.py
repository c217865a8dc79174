"""Moving game time. Each of these acts on everyone, in one undoable step."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from models.rules.game import Game
from models.rules.game_time import HOURS_A_DAY, GameTime
from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.rules.values import Outcome
from models.rules.words import counted
from models.services._reviewing import review
from models.services.campaign import Campaign

MOST_NIGHTS = 3650
MOST_HOURS = MOST_NIGHTS * HOURS_A_DAY

_Rule = Callable[[Game[Any], Character], Outcome[Character]]


def week_length(campaign: Campaign) -> int:
    """The nights in a week, which a house rule may change."""
    weeks = (game.week_length(campaign.state(game.state)) for game in GAMES.values())
    return next(filter(None, weeks), 7)


def end_encounter(campaign: Campaign) -> None:
    now = campaign.now
    line = f"Encounter {now.encounter} ends."
    _advance(campaign, "End encounter", line, now.next_encounter(), lambda g, s: g.end_encounter(s))


def pass_time(campaign: Campaign, hours: int) -> None:
    """Time without rest: tanks work, and what lasts a day ends at midnight."""
    if not 1 <= hours <= MOST_HOURS:
        raise Refusal(f"Time passes by 1 to {MOST_HOURS} hours, not {hours}.")
    span = counted(hours, "hour")
    _move_to(campaign, f"Pass {span}", f"Time passes: {span}.", campaign.now.after(hours))


def rest(campaign: Campaign, nights: int = 1) -> None:
    if not 1 <= nights <= MOST_NIGHTS:
        raise Refusal(f"A rest lasts 1 to {MOST_NIGHTS} nights, not {nights}.")
    start, span = campaign.now, counted(nights, "night")
    _advance(
        campaign,
        f"Rest {span}",
        f"Everyone rests for {span}.",
        start.after_nights(nights),
        lambda game, sheet: game.rest(sheet, start, nights),
    )


def begin_game_session(campaign: Campaign) -> None:
    end = replace(campaign.now, session=campaign.now.session + 1)
    _move_to(
        campaign, f"Begin game session {end.session}", f"Game session {end.session} begins.", end
    )


def set_time(campaign: Campaign, day: int, hour: int) -> None:
    """Corrects the clock. No time passes, so nobody heals."""
    if day < 1 or not 0 <= hour < HOURS_A_DAY:
        raise Refusal(f"Days count from 1 and hours from 0 to 23, not day {day}, hour {hour}.")
    time = replace(campaign.now, day=day, hour=hour)
    if time != campaign.now:
        line = f"The GM sets the clock to {str(time).lower()}."
        _advance(campaign, "Set the clock", line, time, lambda _, sheet: Outcome(sheet))


def _move_to(campaign: Campaign, name: str, line: str, end: GameTime) -> None:
    start = campaign.now
    _advance(campaign, name, line, end, lambda game, sheet: game.pass_time(sheet, start, end))


def _advance(campaign: Campaign, name: str, line: str, end: GameTime, rule: _Rule) -> None:
    with campaign.action(name) as action:
        action.put(replace(campaign.chronicle, time=end))
        action.log(line)
        for sheet in review(campaign, action, campaign.characters()):
            outcome = rule(GAMES[sheet.game], sheet)
            if outcome.value is not sheet or outcome.lines:
                action.apply(outcome)
