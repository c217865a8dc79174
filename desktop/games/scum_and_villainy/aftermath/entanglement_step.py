"""The entanglement: its die, and the way out of it."""

from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton, QWidget

from desktop.games.scum_and_villainy.dice.typed import typed_faces
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    as_label,
    button,
    column,
    em,
    grid,
    label,
    panel,
    row,
)
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew
from models.rules.scum_and_villainy.job.entanglements import (
    ENTANGLEMENTS,
    Entanglement,
    Subject,
    entanglement_of,
)
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.entanglements import entanglement_dice
from models.services.scum_and_villainy.factions import faction_names


class EntanglementStep(QWidget):
    """The way out is the players' choice, so none is taken for them."""

    def __init__(self, desk: Desk, crew: Crew) -> None:
        super().__init__()
        self._campaign, self._crew = desk.campaign, crew
        self._wanted, self._trouble = 0, ""
        self.found: Entanglement | None = None
        self.typed = QLineEdit(placeholderText="or type")
        self.typed.setAccessibleName("The entanglement's dice")
        self.typed.setValidator(QRegularExpressionValidator(QRegularExpression("[1-6 ,]*"), self))
        self.typed.setFixedWidth(em(3.6))
        faces = [button(str(face), partial(self._call, face)) for face in range(1, 7)]
        for each in faces:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # from the keyboard, the same is typed
            each.setStyleSheet("padding: 3px 6px;")
        self._row, self.name = label(role="muted"), label(role="strong")
        self._summary = label(role="muted", wrap=True)
        self._ways, ways = QButtonGroup(self), grid(down=0)
        for number in range(max(len(each.ways) for each in ENTANGLEMENTS)):
            way = QRadioButton()
            self._ways.addButton(way, number)
            ways.addWidget(way, *divmod(number, 2))
        self.subject = Choice("Whom or what")
        heading = row(label("5  ENTANGLEMENT", "heading"), STRETCH, self.name, self._row)
        entry = row(
            row(*faces, spacing=2), self.typed, button("Roll", self.roll), STRETCH, spacing=4
        )
        self.setLayout(
            column(panel("", heading, entry, self._summary, ways, self.subject, STRETCH))
        )

    @property
    def dice(self) -> tuple[int, ...]:
        return typed_faces(self.typed.text())

    @property
    def way(self) -> int | None:
        return None if (number := self._ways.checkedId()) < 0 else number

    def roll(self) -> None:
        self.typed.setText(" ".join(map(str, entanglement_dice(self._campaign, self._wanted))))

    def roll_missing(self) -> bool:
        if missing := not (self.dice or self.found):
            self.roll()
        return missing

    def waiting_for(self) -> str:
        if self.found is None:
            again = "A 6 rolls again, a row higher: give the entanglement's next die."
            return self._trouble or (again if self.dice else "Roll the entanglement.")
        return "Choose the way out of the entanglement." if self.way is None else ""

    def prepare(self, wanted: int) -> None:
        try:
            found, self._trouble = entanglement_of(wanted, self.dice), ""
        except Refusal as refusal:
            found, self._trouble = None, str(refusal)
        if found is not self.found:
            self._take(len(found.ways) == 1 if found else False)
        self._wanted, self.found = wanted, found
        self._row.setText(f"wanted {wanted}")
        self.name.setText(found.name if found else "")
        void = f" Nothing comes of it if {found.void}." if found and found.void else ""
        self._summary.setText(found.summary + void if found else "")
        self._summary.setVisible(found is not None)
        ways = found.ways if found else ()
        for number, each in enumerate(self._ways.buttons()):
            each.setVisible(number < len(ways))
            each.setText(as_label(ways[number].words) if number < len(ways) else "")
        subjects = self._subjects(None if self.way is None else ways[self.way].subject)
        self.subject.offer(subjects or [("", "")])
        self.subject.setVisible(bool(subjects))

    def _take(self, the_only_way: bool) -> None:
        self._ways.setExclusive(False)
        for number, each in enumerate(self._ways.buttons()):
            each.setChecked(the_only_way and number == 0)
        self._ways.setExclusive(True)

    def _call(self, face: int) -> None:
        """It follows a 6 that is waiting for its next die, and otherwise starts over."""
        sixes = () if self.found or self._trouble else self.dice
        self.typed.setText(" ".join(map(str, (*sixes, face))))

    def _subjects(self, subject: Subject | None) -> list[tuple[str, str]]:
        if subject is Subject.SYSTEM:
            return [(name.capitalize(), name) for name in SHIP_SYSTEMS]
        if subject is Subject.CHARACTER:
            members = self._campaign.members(self._crew.id, Sheet)
            return [("Whom?", ""), *((each.name, each.id) for each in members if each.in_play)]
        names = self._crew.modules if subject is Subject.MODULE else faction_names(self._campaign)
        return [(f"Which {subject}?", ""), *((name, name) for name in names)] if subject else []
