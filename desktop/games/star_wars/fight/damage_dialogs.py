"""Damage, and healing by the GM's word."""

from collections.abc import Sequence

from desktop.games.star_wars.controls.health import BeforeAndAfter
from desktop.games.star_wars.fight.critical_dialog import CriticalDialog
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    Number,
    as_label,
    form,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.controls.some_of import SomeOf
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars import stats
from models.rules.star_wars.damage import Hit, damage_past_soak, wounds_while_down
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.sheet import Kind, Sheet
from models.services.star_wars import damage, encounter
from models.services.star_wars.checks import house_rules


class _TrackDialog(ActionDialog):
    def __init__(self, desk: Desk, who: str, verb: str) -> None:
        self.before = desk.campaign.character(who, Sheet)
        super().__init__(desk, f"{verb} {self.before.name}", verb)
        self.tracks = BeforeAndAfter()

    def show_result(self) -> None:
        self.tracks.show_sheets(self.before, self.campaign.character(self.before.id, Sheet))


class DamageDialog(_TrackDialog):
    """The same hit for one or several. It starts with any others who are selected beside them."""

    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who, "Damage")
        self.others = SomeOf("Also hits")
        self.others.offer(near := self._near())
        for other, _ in near:
            if who in desk.selection and other in desk.selection:
                self.others.flip(other)
        self.amount = Number("Amount", high=999)
        self.pierce = Number("Pierce")
        self.breach = Number("Breach")
        self.stun = tick("As strain (ion)" if self.before.droid else "As strain (stun)")
        self.soaked = tick("", True)
        self.vicious = Number("Vicious")
        self.vicious.setToolTip("Ranks of Vicious and Lethal Blows: +10 each on a critical")
        self.critical = tick("")
        qualities = label("Breach", "muted"), self.breach, label("Vicious", "muted"), self.vicious
        options = form(
            ("Amount", row(self.amount, self.soaked, self.stun, STRETCH)),
            ("Pierce", row(self.pierce, *qualities, STRETCH)),
        )
        options.addRow("", row(self.critical, STRETCH, self.others))
        self.lay_out(options, panel("", self.tracks), width=25)
        self.amount.setFocus()
        self.accepted.connect(lambda: ask_due_criticals(desk, self.victims, self.vicious.value()))

    @property
    def victims(self) -> list[str]:
        return [self.before.id, *self.others.chosen]

    @property
    def hit(self) -> Hit:
        amount, stun = self.amount.value(), self.stun.isChecked()
        if self.soaked.isChecked():
            return Hit(amount, self.pierce.value(), self.breach.value(), stun)
        return Hit(amount + stats.soak(self.before), stun=stun)

    def prepare(self) -> None:
        soak = "Soak" if self.others.chosen else f"Soak {stats.soak(self.before)}"
        self.soaked.setText(f"{soak} applies")
        for quality in (self.pierce, self.breach):
            quality.setEnabled(self.soaked.isChecked())
        self.critical.setEnabled(damage_past_soak(self.before, self.hit) > 0)
        only = f" ({self.before.name})" if self.others.chosen else ""
        self.critical.setText(as_label(self._critical_offer() + only))
        self.tracks.show_sheets(self.before)

    def waiting_for(self) -> str:
        return "" if self.amount.value() else "Type the damage."

    def perform(self, overrule: bool) -> None:
        campaign, amount = self.campaign, self.amount.value()
        with campaign.action(self.windowTitle()):
            for who in self.victims:
                if self.soaked.isChecked():
                    damage.deal_damage(campaign, who, self.hit)
                elif self.stun.isChecked():
                    damage.inflict_strain(campaign, who, amount)
                else:
                    damage.inflict_wounds(campaign, who, amount)
            if self.critical.isEnabled() and self.critical.isChecked():
                damage.critical_hit(campaign, self.before.id)

    def _near(self) -> list[tuple[str, str]]:
        """The others in their fight, or else in their party."""
        campaign, sheet = self.campaign, self.before
        if (fight := encounter.fight_of(campaign, sheet.id)) is not None:
            near = [(s.id, s.name) for s in encounter.tracker(campaign, fight).sheets.values()]
        elif encounter.is_template(campaign, sheet):
            near = []
        else:
            near = [
                (e.id, e.name) for e in campaign.listings(sheet.party_id) if e.game == sheet.game
            ]
        return [(who, name) for who, name in near if who != sheet.id]

    def _critical_offer(self) -> str:
        if self.before.kind is Kind.MINION:
            return "A critical hit: one more drops"
        if not wounds_while_down(self.before, self.hit):
            return "A critical hit"
        if house_rules(self.campaign).critical_on_every_hit_while_down and self.soaked.isChecked():
            return "A critical hit, beside the house rule's"
        return "Already down: inflict a critical"


class HealDialog(_TrackDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who, "Heal")
        self.wounds = Number("Wounds", high=self.before.wounds)
        self.strain = Number("Strain", high=self.before.strain)
        injuries = (
            (name_critical(critical), n) for n, critical in enumerate(self.before.criticals)
        )
        self.critical = Choice("Critical", [("None", None), *injuries])
        hint = label("By your word: no check, and no limit is used up.", "muted")
        options = form(
            ("Wounds", self.wounds), ("Strain", self.strain), ("Critical", self.critical)
        )
        self.lay_out(hint, options, panel("", self.tracks), width=25)

    def prepare(self) -> None:
        self.tracks.show_sheets(self.before)

    def waiting_for(self) -> str:
        chosen = self.wounds.value() or self.strain.value() or self.critical.value is not None
        return "" if chosen else "Type the wounds or strain to heal, or choose a critical."

    def perform(self, overrule: bool) -> None:
        who = self.before.id
        with self.campaign.action(self.windowTitle()):
            damage.heal(self.campaign, who, wounds=self.wounds.value(), strain=self.strain.value())
            if self.critical.value is not None:
                damage.heal_critical(self.campaign, who, self.critical.value)


def ask_due_criticals(desk: Desk, ids: Sequence[str], vicious: int = 0) -> None:
    """One after another, until none is due or the GM leaves one for later."""
    sheets = (desk.campaign.character(who, Sheet) for who in ids)
    if due := next((sheet for sheet in sheets if sheet.criticals_due and not sheet.dead), None):
        dialog = CriticalDialog.ask(desk, due.id, vicious)
        dialog.accepted.connect(lambda: ask_due_criticals(desk, ids, vicious))
