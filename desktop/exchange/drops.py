"""Files and folders dropped on the window, or on a party."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QDropEvent

from desktop.main_window import MainWindow


def paths_in(mime: QMimeData | None) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()] if mime else []


class FileDrops(QObject):
    """The tree and the board turn files down, and Qt then offers them to the window."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and (paths := paths_in(event.mimeData()))):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        desk = self._window.desk
        party_id, on_its_name = self._party_at(event.position().toPoint())
        if event.type() == QEvent.Type.Drop:
            # The program that the files came from waits until this event has been answered.
            take = partial(self._take, paths, party_id, on_its_name)
            QTimer.singleShot(0, self, lambda: desk.run(take))
        elif not _is_campaign(paths):
            into = f" into {desk.campaign.party(party_id).name}" if party_id else ""
            desk.said.emit(f"Drop to import{into}.")
        return True

    def _party_at(self, point: QPoint) -> tuple[str | None, bool]:
        """The party there, and whether it is pointed at in the tree or merely on show."""
        window = self._window
        tree, stage = window.roster.tree, window.stage
        in_tree = tree.viewport().mapFrom(window, point)
        if tree.viewport().rect().contains(in_tree) and (index := tree.indexAt(in_tree)).isValid():
            return tree.rows.party_at(index), True
        on_stage = stage.rect().contains(stage.mapFrom(window, point))
        return window.desk.party_id if on_stage else None, False

    def _take(self, paths: list[Path], party_id: str | None, on_its_name: bool) -> None:
        from desktop.exchange.import_dialog import ImportDialog

        if _is_campaign(paths):
            self._window.launcher.open(paths[0])
        else:
            self._window.activateWindow()
            ImportDialog.ask(self._window.desk, paths, party_id, everyone=on_its_name)


def _is_campaign(paths: list[Path]) -> bool:
    return len(paths) == 1 and paths[0].suffix.lower() == ".medbay"
