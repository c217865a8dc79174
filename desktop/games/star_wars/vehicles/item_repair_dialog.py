"""Repairing a damaged weapon, armor or piece of gear."""

from desktop.games.star_wars.vehicles.dock_dialog import payers
from desktop.games.star_wars.vehicles.repair_dialog import RepairDialog
from desktop.games.star_wars.wording import describe_harm
from desktop.kit.controls.basics import (
    Choice,
    form,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.star_wars.checks import Adjustments, Check
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicles import items
from models.services.star_wars import vehicle_repair
from models.services.star_wars.treatment import companions
from models.services.star_wars.vehicle_repair import ItemRepair


class ItemRepairDialog(RepairDialog):
    def __init__(self, desk: Desk, who: str) -> None:
        self.owner = desk.campaign.character(who, Sheet)
        if not items.damaged_items(self.owner):
            raise Refusal(f"{self.owner.name} has nothing damaged that can be repaired.")
        super().__init__(desk, f"Repair an item of {self.owner.name}'s")
        self.tools, self.rushed = tick("Has tools"), tick("Rushed: +1 difficulty")
        self._equipped_for: str | None = None
        self.quote = label(wrap=True)
        self.payer = Choice("Paid by", payers(companions(self.campaign, who)))
        work = panel("Time and parts", self.quote, self.rushed, form(("Paid by", self.payer)))
        self.lay_out_beside(self.check_panel(row(self.mechanic, self.tools)), work)

    def targets(self) -> list[tuple[str, items.ItemPlace]]:
        damaged = items.damaged_items(self.owner).items()
        return [(f"{item.name}: {describe_harm(item.damaged)}", place) for place, item in damaged]

    def mechanics(self) -> list[Sheet]:
        return vehicle_repair.item_mechanics(self.campaign, self.owner.id, self.target.value)

    def check_of(self, mechanic: str, adjustments: Adjustments = Adjustments()) -> Check:
        return vehicle_repair.item_check(self.campaign, self._work(mechanic, adjustments))

    def prepare(self) -> None:
        super().prepare()
        if self._equipped_for != (mechanic := self.mechanic.value):
            self._equipped_for = mechanic
            self.tools.setChecked(vehicle_repair.has_tools(self.campaign, self.owner.id, mechanic))
            super().prepare()
        item = items.damaged_item(self.owner, self.target.value)
        least, most = items.repair_hours(item)
        time = f"Under {least} h." if self.rushed.isChecked() else f"{least} to {most} hours."
        cost = items.parts_cost(item, self.check.total)
        parts = f"Parts cost {cost:,} credits; each Advantage saves a tenth." if cost else ""
        unpriced = "Its price is not known, so neither is the cost." if cost is None else ""
        self.quote.setText(f"{time} {parts or unpriced}")
        self.payer.setEnabled(bool(cost))

    def perform(self, overrule: bool) -> None:
        work = self._work(self.mechanic.value, self.extras.adjustments)
        roll, payer = self.check.entry.symbols, self.payer.value
        # Until the dice are known, nobody knows whether there will be parts to pay for.
        payer = payer if roll else None
        vehicle_repair.repair_item(self.campaign, work, roll, payer=payer, overrule=overrule)

    def _work(self, mechanic: str, adjustments: Adjustments) -> ItemRepair:
        return ItemRepair(
            self.owner.id,
            self.target.value,
            mechanic,
            has_tools=self.tools.isChecked() if self._equipped_for else None,
            rushed=self.rushed.isChecked(),
            adjustments=adjustments,
        )
