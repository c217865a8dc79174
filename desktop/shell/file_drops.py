"""Files and folders dropped on the window or on a party, and pictures on a character."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QDropEvent

from desktop.kit.item_models.drags import paths_in
from desktop.kit.portraits import PICTURE_SUFFIXES, as_portrait, read_image
from desktop.shell.main_window import MainWindow
from desktop.shell.pages import PartyPage
from models.services import Listing, editing

_NO_SITTER = "To make it a portrait, drop it on a character."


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
        point = event.position().toPoint()
        if _is_picture(paths):
            sitter = self._character_at(point)
            take = partial(self._set_portrait, sitter.id, paths[0]) if sitter else None
            hint = f"Drop to make it {sitter.name}'s portrait." if sitter else _NO_SITTER
        else:
            party_id, on_its_name = self._party_at(point)
            take = partial(self._take, paths, party_id, on_its_name)
            into = f" into {desk.campaign.party(party_id).name}" if party_id else ""
            hint = "Drop to open it." if _is_campaign(paths) else f"Drop to import{into}."
        if event.type() == QEvent.Type.Drop and take:
            # The program that the files came from waits until this event has been answered.
            QTimer.singleShot(0, self, partial(desk.run, take))
            hint = ""
        desk.said.emit(hint)
        return True

    def _character_at(self, point: QPoint) -> Listing | None:
        """Whose name, card or sheet is there."""
        window, tree, page = self._window, self._window.roster.tree, self._window.page_area.page
        under, found = window.childAt(point), window.desk.sheet_id
        if under is tree.viewport():
            found = tree.rows.character_at(tree.indexAt(under.mapFrom(window, point)))
        elif isinstance(page, PartyPage) and under is page.board.viewport():
            card = page.board.indexAt(under.mapFrom(window, point))
            found = page.board.members.ids[card.row()] if card.isValid() else None
        return window.desk.campaign.listing(found) if found else None

    def _set_portrait(self, character_id: str, path: Path) -> None:
        picture = as_portrait(read_image(path.read_bytes()))
        editing.set_portrait(self._window.desk.campaign, character_id, picture)

    def _party_at(self, point: QPoint) -> tuple[str | None, bool]:
        """The party there, and whether it is pointed at in the tree or merely on show."""
        window = self._window
        tree, stage = window.roster.tree, window.page_area
        in_tree = tree.viewport().mapFrom(window, point)
        if tree.viewport().rect().contains(in_tree) and (index := tree.indexAt(in_tree)).isValid():
            return tree.rows.party_at(index), True
        on_stage = stage.rect().contains(stage.mapFrom(window, point))
        return window.desk.party_id if on_stage else None, False

    def _take(self, paths: list[Path], party_id: str | None, on_its_name: bool) -> None:
        from desktop.features.exchange.import_dialog import ImportDialog

        if _is_campaign(paths):
            self._window.launcher.open(paths[0])
        else:
            self._window.activateWindow()
            ImportDialog.ask(self._window.desk, paths, party_id, everyone=on_its_name)


def _is_campaign(paths: list[Path]) -> bool:
    return len(paths) == 1 and paths[0].suffix.lower() == ".medbay"


def _is_picture(paths: list[Path]) -> bool:
    return len(paths) == 1 and paths[0].suffix.lower() in PICTURE_SUFFIXES
