"""The planner's terms and steps for a crew."""

from desktop.games.scum_and_villainy.recovery.recover_dialog import RecoverDialog
from desktop.games.scum_and_villainy.ship.downtime_dialogs import BeginDowntimeDialog
from desktop.kit.controls.basics import Number, holder, row, tick
from desktop.kit.desk import Desk
from desktop.kit.plan_terms import HealerPicker, Supply, TermsPanel
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.plan_steps import BeginDowntime, Recover
from models.rules.scum_and_villainy.plan_terms import DOWNTIMES
from models.rules.scum_and_villainy.recovery import Bonuses, physicker_among
from models.rules.scum_and_villainy.sheet import Sheet


class CrewTerms(TermsPanel):
    def __init__(self, desk: Desk, party_id: str | None) -> None:
        super().__init__(desk, party_id)
        self.cred = Supply("Cred to spend")
        self.cred.setToolTip("In all, from the patients' own cred and then the ship's")
        self.within = Number("Downtimes to be clear in", 1, 1, DOWNTIMES)
        self.modifier = Number("Modifier", 0, -6, 6)
        mates = sorted(self._mates(), key=lambda mate: -mate.actions.doctor)
        able = [(mate.name, mate.id) for mate in mates if mate.in_play]
        self.healers = HealerPicker([("A hired doctor", None), *able])
        crew = self._crew()
        self.contact = tick("A contact helps")
        self.medical_bay = tick("Medical Bay", True)
        self.medical_bay.setHidden(crew is None or not crew.has("Medical Bay"))
        self.physicker = tick("Physicker", True)
        self.physicker.setHidden(physicker_among(mates) is None)

        numbers = self.cred, self.within, self.modifier
        ticks = self.contact, self.medical_bay, self.physicker
        bonuses = holder(row(*ticks))
        bonuses.setAccessibleName("+1d each")
        self.lay_out(*numbers, self.healers, bonuses)
        for signal in (*(n.valueChanged for n in numbers), *(t.toggled for t in ticks)):
            signal.connect(self.edited)
        self.healers.edited.connect(self.edited)

    def catch_up(self, who: str | None) -> None:
        crew = self._crew()
        patients = (mate for mate in self._mates() if who in (None, mate.id))
        purses = sum(each.cred for each in patients if each.harm and each.in_play)
        self.cred.follow(purses + (crew.cred if crew else 0))

    def terms(self) -> dict[str, object]:
        ticks = self.contact.isChecked(), self.medical_bay.isChecked(), self.physicker.isChecked()
        return {
            "cred": self.cred.amount,
            "within": self.within.value(),
            "bonuses": Bonuses(*ticks, self.modifier.value()),
            "without": self.healers.without,
        }

    def caption(self, task: object) -> str:
        return "Recover…" if isinstance(task, Recover) else "Begin…"

    def open_task(self, task: object) -> None:
        match task:
            case BeginDowntime(crew):
                BeginDowntimeDialog.ask(self.desk, crew)
            case Recover(who, healer, terms):
                RecoverDialog.ask(self.desk, who).fill_in(healer, terms)

    def _crew(self) -> Crew | None:
        return self.desk.campaign.party(self.party_id, Crew) if self.party_id else None

    def _mates(self) -> list[Sheet]:
        """Someone with no crew is alone."""
        if self.party_id:
            return self.desk.campaign.members(self.party_id, Sheet)
        return [alone] if isinstance(alone := self.desk.character, Sheet) else []
