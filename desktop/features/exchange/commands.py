"""Asking for files to import, and the clipboard."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from desktop.features.exchange.import_dialog import ImportDialog
from desktop.features.exchange.pictures import fit_portrait
from desktop.kit.desk import Desk
from desktop.kit.file_dialogs import ask_to_open_many
from desktop.kit.item_models.drags import paths_in
from models.rules.words import counted
from models.services import exporting, pasting
from models.services.importing import SUFFIXES, Batch

_CHARACTERS = "application/x-medbay-characters"


def ask_for_files(desk: Desk) -> None:
    kinds = f"Characters and data sets (*{' *'.join(SUFFIXES)} *.zip);;All files (*)"
    ask_to_open_many(desk.window, "Import", kinds, partial(_preview, desk))


def ask_for_folder(desk: Desk) -> None:
    ask_to_open_many(desk.window, "Import a folder", "", partial(_preview, desk))


def _preview(desk: Desk, paths: list[Path]) -> None:
    """As after a drop, the party on show takes those whom their files put in none."""
    ImportDialog.ask(desk, paths, desk.party_id)


def copy(desk: Desk) -> None:
    """Medbay's windows get everything. The plain text may go to a chat, so it has no secrets."""
    if not desk.selection:
        desk.said.emit("Select a character to copy.")
        return
    selection = exporting.some_characters(desk.campaign, desk.selection)
    copied = QMimeData()
    copied.setText(exporting.export(desk.campaign, selection).decode())
    copied.setData(_CHARACTERS, exporting.export(desk.campaign, selection, private_notes=True))
    QApplication.clipboard().setMimeData(copied)
    desk.said.emit(
        f"Copied {counted(len(desk.selection), 'card' if selection.possessions else 'character')}."
    )


def paste(desk: Desk) -> None:
    """Medbay's own characters join the party on show. Files and cells get the preview."""
    clipboard = QApplication.clipboard()
    if paths := paths_in(clipboard.mimeData()):
        ImportDialog.ask(desk, paths, desk.party_id)
        return
    batch = Batch(fit_portrait)
    own = bytes(held.data(_CHARACTERS).data()) if (held := clipboard.mimeData()) else b""
    batch.read_bytes(own or clipboard.text().encode(errors="replace"), "The clipboard")
    if batch.is_copy:
        pasted = pasting.paste(desk.campaign, batch, desk.party_id)
        desk.show_party(desk.party_id)
        desk.select(sheet.id for sheet in pasted)
        desk.said.emit(
            f"Pasted {counted(len(pasted), 'card' if batch.possessions else 'character')}."
        )
    elif batch:
        ImportDialog.ask(desk, [], desk.party_id, batch=batch)
    else:
        desk.said.emit(f"There is nothing to paste. {' '.join(map(str, batch.skipped[:1]))}")
