"""Scum and Villainy, as the rest of Medbay sees it."""

from models.rules.game import Game, Health, Urgency
from models.rules.game_time import GameTime
from models.rules.scum_and_villainy import KEY
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.values import Outcome
from models.rules.words import dotted


def _describe(sheet: Sheet) -> str:
    return dotted(sheet.playbook, sheet.heritage)


def _health(sheet: Sheet) -> Health:
    if not sheet.in_play:
        return Health("Dead" if sheet.dead else "Lost", Urgency.AWAY)
    if sheet.catastrophe is not None:
        return Health("Catastrophe", Urgency.GRAVE)
    if not sheet.harm:
        return Health("Unharmed", Urgency.WELL)
    worst = max(injury.level for injury in sheet.harm)
    return Health(f"Level {worst} harm", Urgency.GRAVE if worst == 3 else Urgency.HURT)


def _summary(sheet: Sheet) -> dict[str, object]:
    return {
        "harm": [{"level": hurt.level, "description": hurt.description} for hurt in sheet.harm],
        "clock": sheet.healing.filled,
        "stress": sheet.stress,
    }


# These two import their rules on use, so that opening a campaign does not load every ability.


def _settle(sheet: Sheet) -> Sheet:
    from models.rules.scum_and_villainy.harm import settle

    return settle(sheet)


def _pass_time(sheet: Sheet, start: GameTime, end: GameTime) -> Outcome[Sheet]:
    from models.rules.scum_and_villainy.recovery import pass_time

    return pass_time(sheet, start, end)


SCUM_AND_VILLAINY = Game(
    key=KEY,
    title="Scum and Villainy",
    sheet=Sheet,
    party=Crew,
    state=State,
    describe=_describe,
    health=_health,
    summary=_summary,
    settle=_settle,
    keywords=lambda sheet: (sheet.alias, *(friend.name for friend in sheet.friends)),
    feels_time=lambda sheet: any(injury.patched for injury in sheet.harm),
    pass_time=_pass_time,
    rest=lambda sheet, start, nights: _pass_time(sheet, start, start.after_nights(nights)),
)
