"""The entanglement: its die, and the way out of it."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from desktop.games.scum_and_villainy.aftermath.resisting import ResistLine
from desktop.games.scum_and_villainy.controls.choices import optional
from desktop.games.scum_and_villainy.dice.entry import DiceLine, call_row, dice_box
from desktop.games.scum_and_villainy.dice.typed import typed_faces
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    as_label,
    button,
    column,
    grid,
    label,
    panel,
    row,
)
from desktop.kit.desk import Desk
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, Crew
from models.rules.scum_and_villainy.faction_turn import HIGHEST_TIER
from models.rules.scum_and_villainy.job.entanglements import (
    ENTANGLEMENTS,
    Entanglement,
    Subject,
    Way,
    entanglement_of,
)
from models.rules.scum_and_villainy.sector import FactionSheet
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.entanglements import entanglement_dice
from models.services.scum_and_villainy.factions import faction_names


class EntanglementStep(QWidget):
    """The way out is the players' choice, so none is taken for them."""

    def __init__(self, desk: Desk, crew: Crew) -> None:
        super().__init__()
        self._campaign, self._crew = desk.campaign, crew
        self._members = [each for each in desk.campaign.members(crew.id, Sheet) if each.in_play]
        self._wanted, self._trouble = 0, ""
        self.found: Entanglement | None = None
        self.typed = dice_box("The entanglement's dice", "[1-6 ,]*")
        faces = call_row([button(str(face), partial(self._call, face)) for face in range(1, 7)])
        self._row, self.name = label(role="muted"), label(role="strong")
        self._summary = label(role="muted", wrap=True)
        self._ways, ways = QButtonGroup(self), grid(down=0)
        for number in range(max(len(each.ways) for each in ENTANGLEMENTS)):
            way = QRadioButton()
            self._ways.addButton(way, number)
            ways.addWidget(way, *divmod(number, 2))
        self.subject = Choice("Whom or what")
        self.faction = optional("Faction", faction_names(self._campaign), "Which faction?")
        self.harms = {each.id: ResistLine(desk, "harm") for each in self._members}
        self.heat = ResistLine(desk, "heat")
        heading = row(label("5  ENTANGLEMENT", "heading"), STRETCH, self.name, self._row)
        entry = row(faces, self.typed, button("Roll", self.roll), STRETCH, spacing=4)
        asked = column(self.subject, self.faction, *self.harms.values(), self.heat, spacing=4)
        self.setLayout(column(panel("", heading, entry, self._summary, ways, asked, STRETCH)))

    @property
    def dice(self) -> tuple[int, ...]:
        return typed_faces(self.typed.text())

    @property
    def way(self) -> int | None:
        return None if (number := self._ways.checkedId()) < 0 else number

    @property
    def named(self) -> str:
        """What the way out was told."""
        return self.subject.value if self.faction.isHidden() else self.faction.currentText()

    @property
    def resistance_dice(self) -> list[DiceLine]:
        return [each.dice for each in (*self.harms.values(), self.heat) if each.resistance]

    def roll(self) -> None:
        self.typed.setText(" ".join(map(str, entanglement_dice(self._campaign, self._wanted))))

    def roll_missing(self) -> bool:
        if missing := not (self.dice or self.found):
            self.roll()
        return missing

    def waiting_for(self) -> str:
        if self.found is None:
            again = "A 6 rolls again, a row higher: give the entanglement's next die."
            first = "Press Enter to roll the entanglement, or give its die."
            return self._trouble or (again if self.dice else first)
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
        self._ask_about(Way("") if self.way is None else ways[self.way])

    def _ask_about(self, way: Way) -> None:
        subjects = self._subjects(way.subject)
        self.subject.offer(subjects or [("", "")])
        self.subject.setVisible(bool(subjects))
        self.faction.setVisible(way.subject is Subject.FACTION)
        chosen = next((each for each in self._members if each.id == self.subject.value), None)
        for each in self._members:
            struck = way.harm and (each is chosen or not way.subject)
            self.harms[each.id].offer(each if struck else None, way.resisted_with)
        self.heat.offer(chosen if way.heat else None)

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
            return [("Whom?", ""), *((each.name, each.id) for each in self._members)]
        if subject is Subject.MODULE:
            return [("Which module?", ""), *((name, name) for name in self._crew.modules)]
        if subject is Subject.TIER:
            known = sorted(self._campaign.records(FactionSheet), key=lambda each: each.name)
            return [
                ("Which enemy?", ""),
                *((f"{each.name}, tier {each.tier}", str(each.tier)) for each in known),
                *((f"Another, of tier {n}", str(n)) for n in range(1, HIGHEST_TIER + 1)),
            ]
        return []
