"""The backups, with their dates and contents. One is restored to a new file, and opened."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    Choice,
    as_tip,
    button,
    column,
    em,
    label,
    row,
)
from desktop.kit.dialogs.fitting import room_for
from desktop.kit.file_dialogs import CAMPAIGN_FILES, ask_to_save
from desktop.kit.messages import show_problem
from models.rules.words import counted, listed
from models.services import CampaignError
from models.services.backups import Backup, Occasion, list_backups, restore

_NAMED_AT_MOST = 3
_ABOUT = "Restoring writes a new file, and leaves the campaign and its backups as they are."
_NONE_YET = "There is no backup yet. Medbay makes them by itself while a campaign is open."


class RestoreDialog(QDialog):
    """It needs no open campaign, since a campaign that will not open is when it is needed most."""

    def __init__(
        self, parent: QWidget | None, source: Path | None, restored: Callable[[Path], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Restore a backup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._restored = restored
        self._all, self._shown = list_backups(), list[Backup]()
        sources = [*([source.resolve()] if source else []), *(each.source for each in self._all)]
        self.source = Choice(
            "Campaign",
            ((f"{path.stem}, in {path.parent}", path) for path in dict.fromkeys(sources)),
        )
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName("Backups")
        self.table.setHeaderLabels(["Made", "Played up to", "Last step", "Contents"])
        self._about = label(role="muted", wrap=True)
        self._folder = button("Show the folder", self._show_folder)
        self._restore = button("Restore to a new file…", self._ask_where, primary=True)
        self._restore.setDefault(True)
        chooser = row(label("Campaign", "muted"), self.source)
        chooser.setStretch(1, 1)
        buttons = row(self._folder, STRETCH, button("Cancel", self.reject), self._restore)
        title = label(self.windowTitle(), "title")
        self.setLayout(column(title, chooser, self.table, self._about, buttons, margin=2 * GRID))
        self.resize(QSize(em(54), em(26)).boundedTo(room_for(self).size()))
        self.source.currentIndexChanged.connect(self._fill)
        self.table.itemDoubleClicked.connect(self._ask_where)
        self._fill()
        self.table.setFocus()

    @property
    def _chosen(self) -> Backup:
        return self._shown[self.table.currentIndex().row()]

    def _fill(self) -> None:
        self._shown = [each for each in self._all if each.source == self.source.value]
        self.table.clear()
        for backup in self._shown:
            texts = _describe(backup)
            item = QTreeWidgetItem(self.table, texts)
            for number, text in enumerate(texts):
                item.setToolTip(number, as_tip(text))
        for number in range(self.table.columnCount() - 1):
            self.table.resizeColumnToContents(number)
            self.table.setColumnWidth(number, min(self.table.columnWidth(number) + GRID, em(15)))
        sound = (n for n, backup in enumerate(self._shown) if not backup.contents.unreadable)
        self.table.setCurrentIndex(self.table.model().index(next(sound, 0), 0))
        self._about.setText(_ABOUT if self._shown else _NONE_YET)
        for each in (self._folder, self._restore):
            each.setEnabled(bool(self._shown))

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._chosen.file.parent))

    def _ask_where(self) -> None:
        def restored(path: Path) -> None:
            self.accept()
            self._restored(path)

        ask_where_to_restore(self, self._chosen, restored)


def ask_where_to_restore(parent: QWidget, backup: Backup, then: Callable[[Path], object]) -> None:
    def write(path: Path) -> None:
        try:
            restore(backup, path)
        except CampaignError as error:
            show_problem(parent, str(error))
        else:
            then(path)

    name = f"{backup.source.stem} as of {backup.taken.astimezone():%Y-%m-%d %H%M}.medbay"
    ask_to_save(parent, "Name the restored campaign", CAMPAIGN_FILES, name, write, replace=False)


def when(backup: Backup) -> str:
    taken = backup.taken.astimezone()
    return f"{taken.day} {QLocale.c().monthName(taken.month)} {taken:%Y, %H:%M}"


def _describe(backup: Backup) -> list[str]:
    held = backup.contents
    made = when(backup) + (
        f", {backup.occasion}" if backup.occasion is not Occasion.ROUTINE else ""
    )
    characters = counted(held.characters, "character")
    if held.unreadable:
        characters = f"{counted(held.unreadable, 'unreadable record')}; {characters}"
    many = len(held.parties) > _NAMED_AT_MOST
    parties = counted(len(held.parties), "party", "parties") if many else listed(held.parties)
    return [made, held.last_played, held.last_step, "; ".join(filter(None, (characters, parties)))]
