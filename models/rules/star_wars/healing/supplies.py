"""The doses and tanks that a party has, and who gives a dose best."""

from collections.abc import Sequence

from models.rules.star_wars import stats
from models.rules.star_wars.healing import doses
from models.rules.star_wars.remedies import Remedies
from models.rules.star_wars.sheet import Sheet


def doses_listed(party: Sequence[Sheet], remedies: Remedies) -> int:
    return sum(sheet.stock(remedies.dose_gear) or 0 for sheet in party if not sheet.dead)


def tanks_in_use(party: Sequence[Sheet], remedies: Remedies) -> int:
    immersions = (sheet.care.immersion for sheet in party if not sheet.dead)
    return sum(each is not None and each.tank is remedies.tank for each in immersions)


def ranked_givers(party: Sequence[Sheet], remedies: Remedies) -> list[Sheet]:
    """Those who are up, by what their dose heals, then by their stock. Any can use another's."""

    def merit(sheet: Sheet) -> tuple[bool, int, int]:
        stock = sheet.stock(remedies.dose_gear) or 0
        return stats.is_incapacitated(sheet), -doses.dose_bonus(sheet, remedies), -stock

    return sorted(party, key=merit)
