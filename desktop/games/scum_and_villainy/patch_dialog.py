"""The Patch ability."""

from desktop.desk import Desk
from desktop.games.scum_and_villainy.roll_dialog import RollDialog
from desktop.widgets.basics import Choice, form, label, panel
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import recovery
from models.services.scum_and_villainy.crew import crewmates


class PatchDialog(RollDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        patient = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"Patch {patient.name}", "Patch")
        mates = sorted(
            crewmates(self.campaign, patient),
            key=lambda mate: (not (mate.in_play and mate.has("Patch")), -mate.actions.doctor),
        )
        self.healer = Choice(
            "Healer", ((f"{m.name} (Doctor {m.actions.doctor})", m.id) for m in mates)
        )
        aim = label(
            "On 4 or better, their present harm carries no penalty today.", "muted", wrap=True
        )
        options = form(("Healer", self.healer), ("Modifier", self.modifier))
        self.lay_out(aim, options, panel("Roll", self.dice), width=25)
        self.dice.setFocus()

    def prepare(self) -> None:
        healer, modifier = self.healer.value, self.modifier.value()
        self.dice.show_check(recovery.patch_check(self.campaign, self.who, healer, modifier))

    def perform(self, overrule: bool) -> None:
        recovery.patch(
            self.campaign,
            self.who,
            self.healer.value,
            modifier=self.modifier.value(),
            dice=self.dice.faces,
            overrule=overrule,
        )
