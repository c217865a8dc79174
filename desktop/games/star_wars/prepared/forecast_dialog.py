"""How dangerous a prepared encounter is to a party, and the party to it."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton

from desktop.games.star_wars.prepared.forecast_grid import KEY_TO_CELLS, ForecastGrid
from desktop.kit.controls.basics import GRID, Choice, button, column, em, label, row, tick
from desktop.kit.controls.flow import Flow
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.dialogs.fitting import room_for
from models.rules.star_wars import KEY
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.danger import Ground
from models.rules.star_wars.prepared import PreparedEncounter
from models.services import CampaignError, Refusal
from models.services.star_wars import encounter, prepared

_WIDTH = 43  # lines of text


class ForecastDialog(Dialog):
    def __init__(self, desk: Desk, plan_id: str, party_id: str | None) -> None:
        plan = desk.campaign.record(plan_id, PreparedEncounter)
        super().__init__(desk, f"Danger forecast: {plan.name}")
        self._plan_id = plan_id
        ours = (each for each in self.campaign.parties() if each.game == KEY and not each.library)
        parties = ((each.name, each.id) for each in ours if each.name != encounter.OPPOSITION)
        self.party = Choice("Party", parties)
        self.party.choose(party_id)
        self.party.setMinimumContentsLength(14)
        self.range = Choice("Range", ((f"{band.label} range", band) for band in Range))
        self.range.choose(Ground().range)
        self.range.setMinimumContentsLength(11)
        self.cover, self.further_hits = tick("In cover"), tick("Auto-fire and Linked")
        self.on_party, self.on_foes = QRadioButton("Their attacks"), QRadioButton("The party's")
        sides = QButtonGroup(self)
        for each in (self.on_party, self.on_foes):
            sides.addButton(each)
        self.on_party.setChecked(True)
        self.verdict = label(role="strong", wrap=True)
        self.unknowns = label(role="warning", wrap=True)
        self.grid = ForecastGrid()
        self.assumptions = label(role="caption", wrap=True)
        inputs = self.on_party, self.on_foes, self.party, self.range, self.cover, self.further_hits
        foot = row(label(KEY_TO_CELLS, "muted", wrap=True), button("Close", self.reject))
        foot.setStretch(0, 1)
        parts = Flow(*inputs), self.verdict, self.unknowns, self.grid, self.assumptions, foot
        self.setLayout(column(*parts, margin=2 * GRID))
        for choice in (self.party, self.range):
            choice.currentIndexChanged.connect(self._show)
        for box in (self.cover, self.further_hits, self.on_party):
            box.toggled.connect(self._show)
        self._show()
        wanted = max(em(_WIDTH), self.grid.sizeHint().width() + 4 * GRID)
        self.resize(min(wanted, room_for(self).width()), self.sizeHint().height())

    def _show(self) -> None:
        ground = Ground(self.range.value, self.cover.isChecked(), self.further_hits.isChecked())
        try:
            found = prepared.forecast(self.campaign, self._plan_id, self.party.value, ground)
        except (Refusal, CampaignError) as refusal:
            self.verdict.setText(str(refusal))
            self.grid.show_grid(None)
            self.unknowns.hide()
            return
        grid = found.on_the_party if self.on_party.isChecked() else found.on_the_foes
        self.verdict.setText(grid.verdict)
        self.grid.show_grid(grid)
        self.unknowns.setText(" ".join(found.unknowns))
        self.unknowns.setVisible(bool(found.unknowns))
        self.assumptions.setText(" ".join(found.assumptions))
