"""Watching the file while its window is open: backups, other writers, and trouble."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMainWindow

from desktop.features.backups import commands
from desktop.features.backups.notice import Notice, NoticeBar
from desktop.kit.desk import Desk
from desktop.kit.log import log
from models.rules.words import counted
from models.services import CampaignError, Changes

_LOOK_EVERY = 1000  # milliseconds
_FIRST_BACKUP_AFTER = 3000  # so that it competes with nothing while the window comes up
_BACK_UP_EVERY = 15 * 60 * 1000


class FileWatch(QObject):
    def __init__(self, window: QMainWindow, desk: Desk) -> None:
        super().__init__(window)
        self._window, self._desk = window, desk
        self._bar: NoticeBar | None = None
        self._hidden: set[str] = set()
        self._replaced: Notice | None = None
        self._looked_for_replaced = False
        self._desk.changed.connect(self._note_change)
        self._backups = backups = _Backups(desk.campaign.path)
        self.looking = QTimer(self, interval=_LOOK_EVERY)
        self.looking.timeout.connect(self.look)
        self.looking.start()
        self.backing_up = QTimer(self, interval=_FIRST_BACKUP_AFTER)
        self.backing_up.timeout.connect(self._back_up)
        self.backing_up.start()
        self.destroyed.connect(lambda: backups.finish())  # Qt would not keep a method alive

    def look(self) -> None:
        campaign = self._desk.campaign
        self._backups.path = campaign.path
        try:
            if campaign.catch_up():
                self._desk.said.emit("Caught up with changes from another window or command.")
            if not self._looked_for_replaced:
                self._replaced, self._looked_for_replaced = self._replaced_play(), True
            trouble = campaign.trouble
        except CampaignError as error:
            trouble = str(error)
        notices = list(self._notices(trouble))
        self._hidden &= {notice.text for notice in notices}
        notice = next((each for each in notices if each.text not in self._hidden), None)
        if notice and not self._bar:
            self._bar = NoticeBar(self._window, self._hide)
        if self._bar:
            self._bar.show_notice(notice)

    def _note_change(self, changes: Changes) -> None:
        """Only a reload, which may come of a replaced file, changes all of these at once."""
        if changes.campaign and changes.roster:
            self._looked_for_replaced = False

    def _replaced_play(self) -> Notice | None:
        from models.services.backups import replaced_play

        if not (backup := replaced_play(self._desk.campaign)):
            return None
        from desktop.features.backups.copies import get_back
        from desktop.features.backups.restore_dialog import when

        text = (
            "Another copy has taken this campaign's place. The play that it replaced, up to "
            f"“{backup.contents.last_step}”, is kept in a backup of {when(backup)}."
        )
        return Notice(text, "Get it back…", partial(get_back, self._desk, backup))

    def _notices(self, trouble: str) -> Iterator[Notice]:
        desk = self._desk
        if trouble:
            yield Notice(trouble, "Carry on in a copy…", partial(commands.carry_on, desk))
        if self._replaced:
            yield self._replaced
        if damage := self._desk.campaign.damage:
            more = (
                f" {counted(len(damage), 'record')} in all cannot be read."
                if len(damage) > 1
                else ""
            )
            yield Notice(damage[0] + more, "Check and mend…", partial(commands.check, desk))
        if failure := self._backups.failure:
            yield Notice(failure, "Save a copy…", partial(commands.save_copy, desk))

    def _hide(self, text: str) -> None:
        self._hidden.add(text)
        if self._replaced and text == self._replaced.text:
            from models.services.backups import settle

            self._desk.run(lambda: settle(self._desk.campaign))
        self.look()

    def _back_up(self) -> None:
        self.backing_up.setInterval(_BACK_UP_EVERY)
        self._backups.start()


class _Backups:
    """Each is made on a thread of its own, which the program waits for before it ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure = ""
        self._thread: Thread | None = None

    def start(self) -> None:
        self._thread = Thread(target=self._run, args=[self._thread], name="backup")
        self._thread.start()

    def finish(self) -> None:
        """The evening's last steps are backed up too, unless the window was only glanced at."""
        if self._thread:
            self.start()

    def _run(self, earlier: Thread | None) -> None:
        from models.services.backups import back_up

        if earlier:
            earlier.join()
        try:
            back_up(self.path)
            self.failure = ""
        except (CampaignError, OSError) as error:
            self.failure = f"The last backup failed. {error}"
            log(self.failure)
