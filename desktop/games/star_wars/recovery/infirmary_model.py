"""A party's members in one tank, or in none."""

from desktop.games.star_wars.controls.line_up_model import Entry, LineUpModel
from desktop.kit.desk import Desk
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.healing.recovery import tank_checks_earned
from models.rules.star_wars.remedies import BY_TANK, patient_limits, remedies_for
from models.rules.star_wars.sheet import Sheet, Tank
from models.rules.words import counted
from models.services.star_wars import treatment


class WardModel(LineUpModel):
    def __init__(self, desk: Desk, party_id: str, tank: Tank | None) -> None:
        super().__init__(desk)
        self._party_id, self._tank = party_id, tank

    def members(self) -> list[Sheet]:
        party = self.campaign.members(self._party_id, Sheet)
        return [sheet for sheet in party if tanks.tank_of(sheet) is self._tank]

    def entry(self, sheet: Sheet) -> Entry:
        if sheet.dead:
            return Entry(faded=True)
        criticals = counted(len(sheet.criticals), "critical") if sheet.criticals else ""
        hours, is_due = tanks.hours_to_heal(sheet), tank_checks_earned(sheet) > 0
        criticals += ": check due" if is_due else ""
        if not (immersion := sheet.care.immersion):
            tank = remedies_for(sheet).tank
            needs = f"Needs {counted(hours, 'hour')} in the {tank}" if hours else "No wounds"
            return Entry(note=needs, alert=criticals, faded=not (hours or criticals))
        notes = []
        if attendant := self.campaign.listing(immersion.attendant):
            notes.append(f"Tended by {attendant.name}")
        if sheet.wounds:
            notes.append(f"Until {str(self.campaign.now.after(hours)).lower()}")
        if not is_due and (wait := tanks.hours_to_check(sheet)):
            criticals += f": check in {wait} h"
        badge = f"{counted(hours, 'hour')} left" if sheet.wounds else "No wounds left"
        return Entry(badge, " · ".join(notes), criticals)

    def objection(self, sheet: Sheet) -> str:
        if sheet.party_id != self._party_id:
            return f"{sheet.name} is not in this party. Use their own party's infirmary."
        if self._tank is None or tanks.tank_of(sheet) is self._tank:
            return ""
        return " ".join(map(str, patient_limits(sheet, BY_TANK[self._tank])))

    def receive(self, sheets: list[Sheet], *, copy: bool) -> None:
        ids = [sheet.id for sheet in sheets]
        if self._tank:
            treatment.put_in_tanks(self.campaign, ids, self._tank)
        else:
            treatment.take_out_of_tanks(self.campaign, ids)
