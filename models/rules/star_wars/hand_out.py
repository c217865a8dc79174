"""What a printed sheet has boxes for, so that a player can mark it off."""

from collections.abc import Iterator
from typing import NamedTuple

from models.rules.game_time import GameTime
from models.rules.star_wars.character.features import DESPERATE_REPAIRS, SECOND_WIND
from models.rules.star_wars.healing.doses import doses_today
from models.rules.star_wars.remedies import FOR_DROIDS, remedies_for
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.treatment import wound_check_limits


class Allowance(NamedTuple):
    name: str
    used: int
    allowed: int


def allowances(sheet: Sheet, now: GameTime) -> Iterator[Allowance]:
    """What is rationed. A sheet with no name is blank, and may become a droid's or anyone's."""
    remedies, care = remedies_for(sheet), sheet.care
    doses, check = remedies.dose_plural.split()[-1].capitalize(), remedies.skill
    if not sheet.name:
        doses, check = "Patches or stimpacks", "Repair or Medicine"
    elif remedies is FOR_DROIDS:
        check = "Repair"
    yield Allowance(f"{doses} today", doses_today(sheet, now), len(remedies.dose_wounds))
    yield Allowance(f"{check} this encounter", len(wound_check_limits(sheet, now)), 1)
    if sheet.talent_rank(SECOND_WIND):
        used = care.second_wind_in_encounter == now.encounter
        yield Allowance(f"{SECOND_WIND} this encounter", int(used), 1)
    if sheet.talent_rank(DESPERATE_REPAIRS):
        used = care.desperate_repairs_in_session == now.session
        yield Allowance(DESPERATE_REPAIRS, int(used), 1)
