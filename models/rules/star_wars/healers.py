"""Who in a party can treat a patient, and with what dice."""

from collections.abc import Iterable, Iterator

from models.rules.game_time import GameTime
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Check
from models.rules.star_wars.expiry import after_encounter
from models.rules.star_wars.remedies import Remedies, healer_limits
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import HouseRules
from models.rules.star_wars.treatment import carries_kit, treatment_check

MOST_HEALERS = 8


class Healers:
    """The healers for one kind of patient. Their own health is taken to stay as it is now."""

    def __init__(
        self, party: Iterable[Sheet], remedies: Remedies, house_rules: HouseRules, share_kits: bool
    ) -> None:
        def skill(sheet: Sheet) -> tuple[int, int]:
            dice = stats.skill_dice(sheet, remedies.skill)
            return -dice.proficiency - dice.ability, -dice.proficiency

        self.house_rules = house_rules
        self._share_kits = share_kits
        self._now = {sheet.id: sheet for sheet in sorted(party, key=skill)}
        able = (sheet for sheet in self._now.values() if not healer_limits(sheet))
        self.able = [sheet for _, sheet in zip(range(MOST_HEALERS), able, strict=False)]

    def sheet(self, who: str, *, rested: bool) -> Sheet:
        """After a night, what lasts an encounter has ended."""
        return after_encounter(self._now[who]).value if rested else self._now[who]

    def has_kit(self, patient: Sheet, healer: Sheet) -> bool:
        return self._share_kits or carries_kit(patient, healer)

    def open_to(self, patient: Sheet, *, rested: bool) -> list[Sheet]:
        """The patient comes last, as given, if they are up and may be used."""
        others = [self.sheet(each.id, rested=rested) for each in self.able if each.id != patient.id]
        return others + [patient] * (patient.id in self._now and not healer_limits(patient))

    def check(self, patient: Sheet, healer: Sheet, now: GameTime, critical: int | None) -> Check:
        kit, rules = self.has_kit(patient, healer), self.house_rules
        return treatment_check(
            patient, healer, critical=critical, has_kit=kit, now=now, house_rules=rules
        )

    def checks(
        self, patient: Sheet, now: GameTime, *, rested: bool
    ) -> Iterator[tuple[Sheet, Check]]:
        """Each healer's check for wounds."""
        for healer in self.open_to(patient, rested=rested):
            yield healer, self.check(patient, healer, now, None)
