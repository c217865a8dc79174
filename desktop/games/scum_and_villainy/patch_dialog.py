"""The Patch ability."""

from desktop.desk import Desk
from desktop.dialogs.base import ActionDialog
from desktop.games.scum_and_villainy.dice_entry import DiceEntry
from desktop.widgets.basics import Choice, Number, form, label, panel
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import recovery
from models.services.scum_and_villainy.crew import crewmates


class PatchDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        patient = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"Patch {patient.name}", "Patch")
        self._who = who
        mates = sorted(
            crewmates(self.campaign, patient),
            key=lambda mate: (not (mate.in_play and mate.has("Patch")), -mate.actions.doctor),
        )
        self.healer = Choice(
            "Healer", ((f"{m.name} (Doctor {m.actions.doctor})", m.id) for m in mates)
        )
        self.modifier = Number("Modifier", 0, -6, 6)
        self.dice = DiceEntry(desk)
        aim = label(
            "On 4 or better, their present harm carries no penalty today.", "muted", wrap=True
        )
        options = form(("Healer", self.healer), ("Modifier", self.modifier))
        self.lay_out(aim, options, panel("Roll", self.dice), width=25)
        self.dice.setFocus()

    def prepare(self) -> None:
        healer, modifier = self.healer.value, self.modifier.value()
        self.dice.show_check(recovery.patch_check(self.campaign, self._who, healer, modifier))

    def waiting_for(self) -> str:
        return self.dice.waiting_for()

    def perform(self, overrule: bool) -> None:
        recovery.patch(
            self.campaign,
            self._who,
            self.healer.value,
            modifier=self.modifier.value(),
            dice=self.dice.faces,
            overrule=overrule,
        )
