"""The GM's control of the players' window: what it shows, and whether it shows at all."""

from functools import partial
from pathlib import Path
from textwrap import shorten

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QMenu

from desktop.features.players.window import PlayersWindow
from desktop.kit.controls.basics import as_label
from desktop.kit.desk import Desk
from desktop.kit.file_dialogs import ask_to_open
from desktop.kit.portraits import PICTURE_SUFFIXES, portrait_image, read_image
from models.rules.records import JournalEntry
from models.services import CampaignError, Refusal, hand_outs, players_window

_MOST_ROLLS = 6
_LONGEST_ENTRY = 80
_LARGEST_FILE = 100_000_000  # bytes


class Remote(QObject):
    """The window stays on one party, wherever the GM goes to look something up."""

    def __init__(
        self, desk: Desk, *, opened: QAction, blanked: QAction, last_roll: QAction, more: QAction
    ) -> None:
        super().__init__(desk.window)
        self._desk, self._campaign = desk, desk.campaign
        self._opened, self._blanked = opened, blanked
        self._while_open = (blanked, last_roll, more)
        self._party_id = ""
        self._roll: JournalEntry | None = None
        self.window = PlayersWindow(desk.window)
        self.window.closed.connect(self._show_state)
        self.window.said.connect(desk.said)
        # After the GM's own window has repainted, and once for a burst of changes.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        desk.changed.connect(self._soon.start)
        if isinstance(application := QApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self._lend_blank_key)

    def toggle(self) -> None:
        try:
            if self.window.is_open:
                self.window.close()
            else:
                self._party_id = self._likeliest_party()
                self._roll, self.window.picture, self.window.is_blank = None, None, False
                self._show_scene()
                self.window.open()
        finally:
            self._show_state()

    def blank(self) -> None:
        self.window.is_blank = not self.window.is_blank
        self.window.update()
        self._show_state()
        self._desk.said.emit(
            f"The players' window is {'blank' if self.window.is_blank else 'back'}."
        )

    def show_last_roll(self) -> None:
        """Asked again, it takes the roll away."""
        if not (rolls := players_window.rolls(self._campaign)):
            raise Refusal("The journal has no recent roll that the players may see.")
        self._show_roll(None if rolls[0] == self._roll else rolls[0])

    def fill(self, menu: QMenu) -> None:
        def add(text: str, run: partial[None], *, on: bool | None = None) -> QAction:
            action = menu.addAction(as_label(shorten(text, _LONGEST_ENTRY, placeholder="…")))
            action.triggered.connect(lambda: self._desk.run(run))
            action.setCheckable(on is not None)
            action.setChecked(bool(on))
            return action

        sheet, picture = self._desk.character, self.window.picture
        portrait = portrait_image(self._campaign, sheet.portrait) if sheet else None
        whose = f"{sheet.name}'s portrait" if sheet else "The selected character's portrait"
        add(whose, partial(self._show_picture, portrait)).setEnabled(portrait is not None)
        add("A picture from a file…", partial(self._ask_for_picture))
        add("No picture", partial(self._show_picture, None)).setEnabled(picture is not None)
        menu.addSeparator()
        for roll in players_window.rolls(self._campaign)[:_MOST_ROLLS]:
            add(roll.text, partial(self._show_roll, roll), on=roll == self._roll)
        add("No roll", partial(self._show_roll, None)).setEnabled(self._roll is not None)
        menu.addSeparator()
        for party_id in self._played_parties():
            name = self._campaign.party(party_id).name
            add(name, partial(self._show_party, party_id), on=party_id == self._party_id)
        menu.addSeparator()
        for screen in self.window.spare_screens():
            fills = self.window.filled is screen
            add(f"Full screen on {screen.name()}", partial(self.window.fill, screen), on=fills)
        add("In a window", partial(self.window.fill, None), on=self.window.filled is None)

    def _played_parties(self) -> list[str]:
        parties = [party.id for party in self._campaign.parties() if not party.library]
        return hand_outs.for_the_table(self._campaign, parties)

    def _likeliest_party(self) -> str:
        if not (played := self._played_parties()):
            raise Refusal("The players' window shows a party of player characters. Add one first.")
        return (
            next((p for p in (self._desk.party_id, self._party_id) if p in played), None)
            or played[0]
        )

    def _show_party(self, party_id: str) -> None:
        self._party_id = party_id
        self._show_scene()

    def _show_roll(self, roll: JournalEntry | None) -> None:
        self._roll = roll
        self._show_picture(None)
        self._show_scene()

    def _show_picture(self, picture: QImage | None) -> None:
        self.window.picture = picture
        self.window.update()

    def _ask_for_picture(self) -> None:
        def show(path: Path) -> None:
            if path.stat().st_size > _LARGEST_FILE:
                raise Refusal(f"A picture can be {_LARGEST_FILE // 1_000_000} MB at most.")
            self._show_picture(read_image(path.read_bytes()))

        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in PICTURE_SUFFIXES)})"
        ask_to_open(
            self._desk.front, "Show a picture", kinds, lambda p: self._desk.run(partial(show, p))
        )

    def _refresh(self) -> None:
        # A hidden window has closed its campaign.
        if self.window.is_open and self._desk.window.isVisible():
            self._show_scene()

    def _show_scene(self) -> None:
        """A party that is gone leaves the window empty, until Undo brings it back."""
        try:
            scene = players_window.scene(self._campaign, self._party_id, roll=self._roll)
        except (Refusal, CampaignError):
            self.window.show_scene(None, {})
            return
        digests = (each.portrait for each in scene.party)
        self.window.show_scene(scene, {d: portrait_image(self._campaign, d) for d in digests})

    def _show_state(self) -> None:
        self._opened.setChecked(self.window.is_open)
        self._blanked.setChecked(self.window.is_open and self.window.is_blank)
        for action in self._while_open:
            action.setEnabled(self.window.is_open)

    def _lend_blank_key(self) -> None:
        """A dialog shuts off the main window's keys, and this one must always work."""
        if self.window.is_open and (dialog := QApplication.activeModalWidget()):
            dialog.addAction(self._blanked)
