"""Who a character is, what has marked them, and the sizes of their tracks."""

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.kit.controls.basics import (
    STRETCH,
    captioned,
    column,
    form,
    grid,
    panel,
    row,
    scrolling,
    tick,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_character
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from models.rules.scum_and_villainy.character.playbooks import (
    BACKGROUNDS,
    HERITAGES,
    PLAYBOOKS,
    TRAUMAS,
    VICES,
)
from models.rules.scum_and_villainy.sheet import Friend, Sheet
from models.services.scum_and_villainy import recovery


class BackgroundTab(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        sheet = bind_character(desk, self, who, Sheet)
        identity = _identity(sheet)
        columns = [Column("Name", "name", stretch=True), Column("Standing", "standing")]
        self.friends = EntriesEditor(sheet, lambda s: s.friends, columns, Friend, noun="a friend")
        self.traumas = EntriesEditor(
            sheet,
            lambda s: s.traumas,
            [Column("Trauma", choices=TRAUMAS)],
            str,
            noun="a trauma",
            suggestions=TRAUMAS,
        )
        self.losses = EntriesEditor(
            sheet, lambda s: s.lasting_losses, [Column("Loss")], str, noun="a loss"
        )
        sizes = form(
            ("Healing clock segments", sheet.number(lambda s: s.healing.size, low=1)),
            ("Stress boxes", sheet.number(lambda s: s.stress_boxes, low=1)),
            ("Trauma boxes", sheet.number(lambda s: s.trauma_boxes, low=1)),
        )
        away = row(_lost_box(sheet), sheet.flag(lambda s: s.dead, "Dead"), STRETCH)
        lists = row(
            column(panel("Friends and rivals", self.friends), STRETCH),
            column(panel("Traumas", self.traumas), panel("Lasting losses", self.losses), STRETCH),
            column(panel("Tracks, before upgrades", sizes), panel("Out of play", away), STRETCH),
        )
        for number, share in enumerate((5, 4, 3)):
            lists.setStretch(number, share)
        self.setLayout(column(scrolling(column(identity, lists))))


def _identity(sheet: Binding[Sheet]) -> QWidget:
    fields = (
        sheet.suggested(lambda s: s.playbook, [book.name for book in PLAYBOOKS]),
        sheet.suggested(lambda s: s.heritage, HERITAGES),
        sheet.suggested(lambda s: s.background, BACKGROUNDS),
        sheet.text(lambda s: s.alias),
        sheet.suggested(lambda s: s.vice, VICES),
        sheet.text(lambda s: s.purveyor),
    )
    cells = grid(down=4)
    for number, field in enumerate(fields):
        cells.addLayout(captioned(field), *divmod(number, 3))
        cells.setColumnStretch(number % 3, 1)
    return panel("", cells, captioned(sheet.text(lambda s: s.look)))


def _lost_box(sheet: Binding[Sheet]) -> QCheckBox:
    """By the rules, not as a plain edit: whoever returns is healed."""
    box, desk = tick("Lost"), sheet.desk

    def toggle() -> None:
        change = recovery.bring_back if sheet.value.lost else recovery.become_lost
        desk.run(lambda: change(desk.campaign, sheet.value.id))
        box.setChecked(sheet.value.lost)

    box.clicked.connect(toggle)
    sheet.watch(lambda now: box.setChecked(now.lost))
    return box
