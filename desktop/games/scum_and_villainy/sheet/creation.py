"""Making a character, on one page. It warns of an irregular build, and never blocks one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from desktop.kit.controls.basics import Choice, captioned, em, grid, label, panel, row, suggesting
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.painting.tracks import Track
from models.rules.scum_and_villainy.character import playbooks
from models.rules.scum_and_villainy.character.creation import creation_warnings, new_sheet
from models.rules.scum_and_villainy.character.playbooks import PLAYBOOKS, XENO, Playbook
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Actions, Sheet
from models.services import roster
from models.services.scum_and_villainy.abilities import ability_summary
from models.services.scum_and_villainy.crew import maxima


class CreationDialog(ActionDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        super().__init__(desk, "New character", "Create")
        self._party_id = party_id
        self._book: Playbook | None = None
        self.name = QLineEdit("New character")
        self.name.setAccessibleName("Name")
        self.name.selectAll()
        self.playbook = Choice("Playbook", ((book.name, book) for book in PLAYBOOKS))
        taken = {sheet.playbook for sheet in self.campaign.members(party_id, Sheet)}
        self.playbook.choose(next((book for book in PLAYBOOKS if book.name not in taken), None))
        self.heritage = suggesting("Heritage", playbooks.HERITAGES)
        self.background = suggesting("Background", playbooks.BACKGROUNDS)
        self.vice = suggesting("Vice", playbooks.VICES)
        self.dots = _DotsEditor(maxima(self.campaign).action)
        self.starting = Choice("Starting ability")
        self.special = suggesting("Special ability", ())
        self._summaries = label(role="muted", wrap=True)
        self.warnings = label(role="warning", wrap=True)
        self.warnings.setAccessibleName("Warnings")
        self.lay_out(
            _line(self.name, self.playbook),
            _line(self.heritage, self.background, self.vice),
            panel("", self.dots),
            _line(self.starting, self.special),
            self._summaries,
            self.warnings,
            width=30,
        )
        self.name.setFocus()
        self.accepted.connect(lambda: desk.select([self._created]))

    @property
    def sheet(self) -> Sheet:
        names = filter(None, (self.starting.value, self.special.currentText().strip()))
        return replace(
            new_sheet(self.name.text().strip(), self.playbook.value),
            heritage=self.heritage.currentText().strip(),
            background=self.background.currentText().strip(),
            vice=self.vice.currentText().strip(),
            actions=self.dots.value,
            abilities=tuple(map(playbooks.ability_named, names)),
        )

    def prepare(self) -> None:
        if (book := self.playbook.value) is not self._book:
            self._book = book
            self.dots.show_dots(book.suggested)
            self.starting.offer((name, name) for name in (book.starting_ability, XENO))
            self.special.offer((name, name) for name in playbooks.special_abilities(book.name))
            self.special.setCurrentIndex(0)
        known = ((a.name, ability_summary(self.campaign, a.name)) for a in self.sheet.abilities)
        self._summaries.setText("\n".join(f"{name}: {words}" for name, words in known if words))
        warnings = creation_warnings(self.sheet, maxima(self.campaign))
        self.warnings.setText("\n".join(warnings))
        self.warnings.setVisible(bool(warnings))

    def waiting_for(self) -> str:
        return "" if self.name.text().strip() else "Type a name."

    def perform(self, overrule: bool) -> None:
        self._created = roster.add_character(self.campaign, self.sheet, self._party_id).id


class _DotsEditor(QWidget):
    edited = Signal()

    def __init__(self, most: int) -> None:
        super().__init__()
        self.value, self._most = Actions(), most
        self.tracks: dict[str, TrackWidget] = {}
        cells = grid(down=2)
        for across, (attribute, actions) in enumerate(ATTRIBUTES.items()):
            cells.addWidget(label(attribute.upper(), "heading"), 0, across)
            cells.setColumnStretch(across, 1)
            for down, action in enumerate(actions, 1):
                track = self.tracks[action] = TrackWidget(f"{action} dots")
                track.setFixedWidth(em(3.2))
                track.requested.connect(partial(self._place, action))
                cells.addLayout(row(track, label(action)), down, across)
        self.setLayout(cells)

    def show_dots(self, dots: Actions) -> None:
        self.value = dots
        for action, track in self.tracks.items():
            track.show_track(Track(dots.rating(action), self._most))

    def _place(self, action: str, rating: int) -> None:
        self.show_dots(replace(self.value, **{action.lower(): rating}))
        self.edited.emit()


def _line(*fields: QWidget) -> QHBoxLayout:
    line = row(*map(captioned, fields))
    for number in range(len(fields)):
        line.setStretch(number, 1)
    return line
