"""The front of a character's sheet: all that changes in the course of a job."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.games.scum_and_villainy.controls.abilities import abilities_editor
from desktop.games.scum_and_villainy.controls.tracks import bound_track
from desktop.games.scum_and_villainy.dice.questions import follow_up
from desktop.games.scum_and_villainy.sheet.actions_panel import ActionsPanel
from desktop.games.scum_and_villainy.sheet.harm_panel import HarmPanel
from desktop.kit.controls.basics import STRETCH, column, em, label, panel, row, scrolling, tick
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_character
from desktop.kit.painting.tracks import Track
from models.rules.scum_and_villainy.character.playbooks import (
    playbook_named,
    special_abilities,
)
from models.rules.scum_and_villainy.character.stress import is_retired, stress_boxes, trauma_boxes
from models.rules.scum_and_villainy.job.armor import ARMOR_NAMES, load_allowed
from models.rules.scum_and_villainy.sheet import Armor, Sheet
from models.rules.words import dotted
from models.services.scum_and_villainy.crew import crew_of, maxima
from models.services.scum_and_villainy.stress import set_stress


class SheetTab(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        sheet = bind_character(desk, self, who, Sheet)
        self.stress = _StressPanel(sheet)
        self.harm = HarmPanel(sheet)
        self.actions_panel = ActionsPanel(sheet)
        self.actions_panel.setFixedWidth(em(13))
        armor = row(label("Used:", "muted"), *(_armor_box(sheet, box) for box in Armor), STRETCH)
        losses = label(role="warning", wrap=True)
        self.glance = label(role="muted", wrap=True)
        sheet.watch(lambda now: self.glance.setText(_at_a_glance(desk, now)))
        left = column(
            self.glance,
            self.stress,
            panel("", self.harm, armor, losses),
            _playbook_panel(sheet),
            STRETCH,
        )

        def show_losses(now: Sheet) -> None:
            losses.setText(f"Lasting losses: {', '.join(now.lasting_losses)}")
            losses.setVisible(bool(now.lasting_losses))

        sheet.watch(show_losses)
        self.setLayout(column(scrolling(row(left, self.actions_panel))))


class _StressPanel(QWidget):
    def __init__(self, sheet: Binding[Sheet]) -> None:
        super().__init__()
        self._sheet, self._desk = sheet, sheet.desk
        self.stress = TrackWidget("Stress")
        self.stress.setToolTip("Marking the last box gives a trauma.")
        self.stress.requested.connect(self._set_stress)
        self.trauma = TrackWidget("Trauma", colour="danger")
        self.trauma.setFixedWidth(em(5.2))
        self.trauma.requested.connect(self._set_traumas)
        self._count, self.traumas = label(role="strong"), label(wrap=True)
        named = row(self.trauma, self.traumas)
        named.setStretch(1, 1)
        layout = row(panel("Stress", row(self.stress, self._count)), panel("Trauma", named))
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        sheet.watch(self._show)

    def _show(self, sheet: Sheet) -> None:
        crew = crew_of(self._desk.campaign, sheet)
        boxes = stress_boxes(sheet, crew)
        self.stress.show_track(Track(sheet.stress, boxes))
        self._count.setText(f"{sheet.stress} of {boxes}")
        self.trauma.show_track(Track(len(sheet.traumas), trauma_boxes(sheet, crew)))
        names = ", ".join(trauma or "one to name" for trauma in sheet.traumas)
        self.traumas.setText(("Retired: " if is_retired(sheet, crew) else "") + names)

    def _set_stress(self, marked: int) -> None:
        before = self._sheet.value
        self._desk.run(partial(set_stress, self._desk.campaign, before.id, marked))
        follow_up(self._desk, [before])

    def _set_traumas(self, marked: int) -> None:
        before = self._sheet.value
        self._sheet.set(lambda s: s.traumas, (*before.traumas, *[""] * marked)[:marked])
        follow_up(self._desk, [before])


def _at_a_glance(desk: Desk, sheet: Sheet) -> str:
    """What the other tabs hold."""
    most = load_allowed(sheet, crew_of(desk.campaign, sheet), maxima(desk.campaign))
    facts = (
        sheet.alias and f"“{sheet.alias}”",
        sheet.background,
        sheet.vice and f"vice: {sheet.vice}",
        f"{sheet.load} load, {sheet.load_carried} of {most}",
        f"{sheet.cred} cred",
        f"stash {sheet.stash}",
    )
    return dotted(*facts)


def _armor_box(sheet: Binding[Sheet], box: Armor) -> QCheckBox:
    mark = tick(ARMOR_NAMES[box].capitalize())

    def toggle() -> None:
        used = set(sheet.value.armor_used) ^ {box}
        sheet.set(lambda s: s.armor_used, tuple(each for each in Armor if each in used))

    mark.clicked.connect(toggle)
    sheet.watch(lambda now: mark.setChecked(box in now.armor_used))
    return mark


def _playbook_panel(sheet: Binding[Sheet]) -> QWidget:
    campaign = sheet.desk.campaign
    abilities = abilities_editor(sheet, "an ability", special_abilities(sheet.value.playbook))
    xp = bound_track(
        sheet,
        lambda s: s.experience.playbook,
        "Playbook xp",
        lambda: maxima(campaign).playbook_xp,
        "muted",
    )
    xp.setFixedWidth(em(6.6))
    caption = label(role="caption")

    def show_theme(now: Sheet) -> None:
        book = playbook_named(now.playbook)
        caption.setText(f"xp for {book.xp_theme}" if book else "Playbook xp")

    sheet.watch(show_theme)
    return panel("", row(label("ABILITIES", "heading"), STRETCH, caption, xp, spacing=4), abilities)
