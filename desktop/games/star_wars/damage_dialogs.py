"""Damage, and healing by the GM's word."""

from desktop.desk import Desk
from desktop.dialogs.base import ActionDialog
from desktop.games.star_wars.critical_dialog import ask_critical_if_due
from desktop.games.star_wars.health import BeforeAndAfter
from desktop.widgets.basics import STRETCH, Choice, Number, form, label, panel, row, tick
from models.rules.star_wars import stats
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.sheet import Sheet
from models.services.star_wars import damage


class _TrackDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str, verb: str) -> None:
        self.before = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{verb} {self.before.name}", verb)
        self.tracks = BeforeAndAfter()

    def show_result(self) -> None:
        self.tracks.show_sheets(self.before, self.campaign.character(self.before.id, Sheet))


class DamageDialog(_TrackDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who, "Damage")
        self.amount = Number("Amount", high=999)
        self.pierce = Number("Pierce")
        self.breach = Number("Breach")
        self.stun = tick("As strain (ion)" if self.before.droid else "As strain (stun)")
        self.soaked = tick(f"Soak {stats.soak(self.before)} applies", True)
        options = form(
            ("Amount", row(self.amount, self.soaked, self.stun, STRETCH)),
            ("Pierce", row(self.pierce, label("Breach", "muted"), self.breach, STRETCH)),
        )
        self.lay_out(options, panel("", self.tracks), width=25)
        self.amount.setFocus()
        self.amount.selectAll()
        self.accepted.connect(lambda: ask_critical_if_due(desk, who))

    def prepare(self) -> None:
        for quality in (self.pierce, self.breach):
            quality.setEnabled(self.soaked.isChecked())
        self.tracks.show_sheets(self.before)

    def waiting_for(self) -> str:
        return "" if self.amount.value() else "Type the damage."

    def perform(self, overrule: bool) -> None:
        who, amount, stun = self.before.id, self.amount.value(), self.stun.isChecked()
        if self.soaked.isChecked():
            hit = Hit(amount, self.pierce.value(), self.breach.value(), stun)
            damage.deal_damage(self.campaign, who, hit)
        else:
            (damage.inflict_strain if stun else damage.inflict_wounds)(self.campaign, who, amount)


class HealDialog(_TrackDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who, "Heal")
        self.wounds = Number("Wounds", high=self.before.wounds)
        self.strain = Number("Strain", high=self.before.strain)
        injuries = ((critical.name, n) for n, critical in enumerate(self.before.criticals))
        self.critical = Choice("Critical", [("None", None), *injuries])
        hint = label("By your word: no check, and no limit is used up.", "muted")
        options = form(
            ("Wounds", self.wounds), ("Strain", self.strain), ("Critical", self.critical)
        )
        self.lay_out(hint, options, panel("", self.tracks), width=25)
        self.wounds.selectAll()

    def perform(self, overrule: bool) -> None:
        who = self.before.id
        with self.campaign.action(self.windowTitle()):
            damage.heal(self.campaign, who, wounds=self.wounds.value(), strain=self.strain.value())
            if self.critical.value is not None:
                damage.heal_critical(self.campaign, who, self.critical.value)
