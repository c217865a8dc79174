"""The Patch ability."""

from desktop.games.scum_and_villainy.dice.roll_dialog import RollDialog
from desktop.games.scum_and_villainy.job.attempt_inputs import AttemptInputs
from desktop.kit.controls.basics import STRETCH, Choice, column, form, label, panel
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.recovery import can_patch
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy import recovery
from models.services.scum_and_villainy.crew import crew_of, crewmates


class PatchDialog(RollDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        patient = desk.campaign.character(who, Sheet)
        super().__init__(desk, who, f"Patch {patient.name}", "Patch")
        mates = sorted(
            crewmates(self.campaign, patient),
            key=lambda mate: (not (mate.in_play and can_patch(mate)), -mate.actions.doctor),
        )
        self.healer = Choice(
            "Healer", ((f"{m.name} (Doctor {m.actions.doctor})", m.id) for m in mates)
        )
        aim = "A Doctor action. On 4 or better, their present harm carries no penalty for now."
        self.inputs = AttemptInputs(self.modifier, crew_of(self.campaign, patient), effect=False)
        healer = panel("", form(("Healer", self.healer)), label(aim, "muted", wrap=True))
        self.lay_out_halves(
            column(healer, panel("Roll", self.dice, STRETCH)), self.inputs, 40, (4, 5)
        )
        self.dice.setFocus()

    def prepare(self) -> None:
        healer = self.campaign.character(self.healer.value, Sheet)
        self.inputs.show_roller(self.campaign, healer, "Doctor")
        attempt, helper = self.inputs.attempt("Doctor"), self.inputs.helper.value
        self.dice.show_check(
            recovery.patch_check(self.campaign, self.who, healer.id, attempt=attempt, helper=helper)
        )

    def perform(self, overrule: bool) -> None:
        recovery.patch(
            self.campaign,
            self.who,
            self.healer.value,
            attempt=self.inputs.attempt("Doctor"),
            helper=self.inputs.helper.value,
            dice=self.dice.faces,
            overrule=overrule,
        )
