"""Choosing what to export, and as what."""

from functools import partial
from pathlib import Path

from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    button,
    column,
    em,
    form,
    label,
    row,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.file_dialogs import ask_to_save
from desktop.kit.messages import show_problem
from desktop.kit.saving import save_file
from models.rules.words import counted
from models.services import Refusal, exporting
from models.services.exporting import FileType, Selection

_ROSTER = "One character a row. Portraits, ships and the details of gear are left out."
_ARCHIVE = (
    "The GM's archive. It keeps everything, private notes, secret clocks and the journal too."
)
_FOR_THE_GM = "It is for your eyes only."
_FOR_PLAYERS = "It holds nothing that the players may not see."
_TYPES = {
    FileType.JSON: ("Medbay JSON", "Whole sheets, with their portraits."),
    FileType.XLSX: ("Excel workbook", _ROSTER),
    FileType.CSV: ("CSV", _ROSTER),
}


class ExportDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Export")
        campaign = self.campaign
        scopes: list[tuple[str, object]] = []
        if ids := desk.selection:
            one, people = desk.character or desk.possession, all(map(campaign.listing, ids))
            who = one.name if one else counted(len(ids), "character" if people else "card")
            scopes.append((f"Selected: {who}", partial(exporting.some_characters, campaign, ids)))
        if party := desk.party:
            scopes.append(
                (f"Party: {party.name}", partial(exporting.one_party, campaign, party.id))
            )
        scopes.append(("The whole campaign", partial(exporting.whole_campaign, campaign)))
        self.scope = Choice("What", scopes)
        self.file_type = Choice("As", ((f"{t[0]} ({each})", each) for each, t in _TYPES.items()))
        self.about = label(role="muted", wrap=True)
        self.about.setMinimumHeight(em(3))
        self.secrets = tick("With private notes and secret clocks")
        for signal in (
            self.scope.currentIndexChanged,
            self.file_type.currentIndexChanged,
            self.secrets.toggled,
        ):
            signal.connect(self._explain)
        save = button("Export…", lambda: desk.run(self._ask_where), primary=True)
        save.setDefault(True)
        choices = form(("What", self.scope), ("As", self.file_type), ("", self.secrets))
        buttons = row(STRETCH, button("Cancel", self.reject), save)
        self.setLayout(
            column(label("Export", "title"), choices, self.about, buttons, margin=2 * GRID)
        )
        self.setMinimumWidth(em(22))
        self._explain()

    def _explain(self) -> None:
        whole = self.scope.currentIndex() == self.scope.count() - 1
        archive = whole and self.file_type.value is FileType.JSON
        self.secrets.setVisible(not archive)
        audience = _FOR_THE_GM if self.secrets.isChecked() else _FOR_PLAYERS
        self.about.setText(_ARCHIVE if archive else f"{_TYPES[self.file_type.value][1]} {audience}")

    def _ask_where(self) -> None:
        selection: Selection = self.scope.value()
        file_type: FileType = self.file_type.value
        kinds, name = f"{_TYPES[file_type][0]} (*{file_type})", f"{selection.name}{file_type}"
        ask_to_save(self, "Export", kinds, name, partial(self._save, selection))

    def _save(self, selection: Selection, path: Path) -> None:
        def write() -> None:
            file_type, secrets = FileType.of(path.suffix), self.secrets.isChecked()
            if exporting.is_archive(selection, file_type) and file_type is not self.file_type.value:
                raise Refusal(f"For the GM's archive, choose {_TYPES[file_type][0]} first.")
            data = exporting.export(self.campaign, selection, file_type, private_notes=secrets)
            save_file(path, data)

        if self.desk.run(write):
            self.desk.said.emit(
                f"Wrote {counted(len(selection.characters), 'character')} to {path}"
            )
            self.accept()
            if selection.unreadable:
                show_problem(self.desk.window, "\n".join(["Left out:", *selection.unreadable[:10]]))
