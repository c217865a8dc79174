"""A party's state as the paper has it, typed in and applied as one step."""

from functools import partial

from desktop.features.catch_up.grid import GridView
from desktop.features.catch_up.model import GridModel
from desktop.kit.controls.basics import Part, label
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.records import Party
from models.services import Refusal, catch_up

_HELP = (
    "Type what the paper says; +15 or -2 adds or takes away. Tab moves along, and Enter to the "
    "next row. No rule is triggered."
)


class CatchUpDialog(ActionDialog):
    def __init__(self, desk: Desk, party: Party) -> None:
        if not (tables := catch_up.tables(desk.campaign, party.id)):
            raise Refusal(f"{party.name} has nobody to catch up.")
        super().__init__(desk, f"Catch up {party.name} from paper", "Apply")
        self._party_id = party.id
        self.grids = [GridView(GridModel(table, self)) for table in tables]
        parts: list[Part] = [label(_HELP, "muted", wrap=True), *self.grids]
        self.lay_out(*parts, width=max(44, 5 * len(tables[0].columns)))
        for grid, following in zip(self.grids, [*self.grids[1:], None], strict=True):
            grid.passed.connect(partial(self._reach, following))
        self.grids[0].enter()

    def perform(self, overrule: bool) -> None:
        typed = {row: cells for grid in self.grids for row, cells in grid.cells.typed.items()}
        catch_up.record_state(self.campaign, typed)

    def waiting_for(self) -> str:
        return "" if any(grid.cells.typed for grid in self.grids) else "Nothing differs yet."

    def prepare(self) -> None:
        for grid in self.grids:
            grid.cells.show_outcome(None)

    def show_result(self) -> None:
        tables = {each.title: each for each in catch_up.tables(self.campaign, self._party_id)}
        for grid in self.grids:
            grid.cells.show_outcome(tables.get(grid.cells.table.title))

    def _reach(self, grid: GridView | None) -> None:
        """After the last grid come the buttons."""
        if grid is None:
            (self.apply if self.apply.isEnabled() else self.cancel).setFocus()
            return
        grid.enter()
        if self._body:
            self._body.ensureWidgetVisible(grid)
