"""The front of a sheet: characteristics, tracks, skills and weapons."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from desktop.games.star_wars.card import describe_passing, describe_ranks
from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.games.star_wars.fight.attack_dialog import AttackDialog
from desktop.games.star_wars.sheet.check_dialog import SkillCheckDialog
from desktop.games.star_wars.sheet.skill_dialog import SkillDialog
from desktop.games.star_wars.sheet.skills_view import SkillsView
from desktop.games.star_wars.sheet.tab_base import GAP, Tab
from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    as_tip,
    button,
    column,
    em,
    grid,
    label,
    panel,
    row,
    shortened,
)
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.painting.text import styled
from desktop.kit.painting.tracks import Track
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.character import encumbrance
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.creation import sheet_warnings
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.character.unknowns import NO_FIGURES, UNKNOWN
from models.rules.star_wars.injuries.criticals import name_critical
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.values import MAX_COUNT
from models.rules.words import counted, dotted
from models.services.star_wars import sheets

_SPARE_BOXES = 3
_MOST_WEAPONS = 4
_Field = Callable[[Sheet], int]
_HIGHEST_TRACK = 999
_TOTAL = "A total. It moves with Brawn, armor and talents, and you can type over it."
_THRESHOLD = "Set at creation. Later Brawn or Willpower does not raise it; Toughened and Grit do."


class SheetTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self._tracks = self.bind(sheets.set_tracks)
        self.wounds = TrackWidget("Wounds", colour="warning")
        self.strain = TrackWidget("Strain")
        self.skills = SkillsView(self.sheet.value)
        self._weapons = row(spacing=GRID // 2)
        self._weapon_buttons: list[QPushButton] = []
        self._armed: list[tuple[str, str]] = []
        health = row(self._track_panel(), self._effects_panel(), spacing=GAP)
        health.setStretch(0, 2)
        health.setStretch(1, 1)
        irregular = self.remark(lambda sheet: " ".join(sheet_warnings(sheet)), "warning")
        foot = row(label("WEAPONS", "heading"), self._weapons, STRETCH)
        self.lay_out(self._ratings(), health, self._skill_panel(), panel("", foot), irregular)
        self.sheet.watch(self._show_weapons)

    def _ratings(self) -> QLayout:
        characteristics = (
            self._rating(
                name, attrgetter(f"characteristics.{name.lower()}"), partial(_in_force, name)
            )
            for name in CHARACTERISTICS
        )
        totals = (
            self._rating("Soak", lambda s: s.soak, stats.soak, _TOTAL),
            self._rating(
                "Melee defense",
                lambda s: s.melee_defense,
                partial(stats.defense, close=True),
                _TOTAL,
            ),
            self._rating(
                "Ranged defense",
                lambda s: s.ranged_defense,
                partial(stats.defense, close=False),
                _TOTAL,
            ),
        )
        layout = row(panel("", row(*characteristics)), panel("", row(*totals)), spacing=GAP)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        return layout

    def _rating(
        self, name: str, field: _Field, in_force: _Field | None = None, tip: str = ""
    ) -> QLayout:
        """The base value, under a caption that gives the one in force where they differ."""
        number, caption = self.sheet.number(field), label(name, "caption")
        short = name.replace("defense", "def.")
        number.setAccessibleName(name)
        number.setToolTip(as_tip(tip))
        number.setFont(styled(number.font(), 1.3, bold=True))
        number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        number.setFixedSize(em(2.6), em(1.6))

        def show(sheet: Sheet) -> None:
            now = in_force(sheet) if in_force else self.sheet.get(field)
            usual = now == self.sheet.get(field)
            caption.setText(short if usual else f"{name.removesuffix(' defense')}: now {now}")

        self.sheet.watch(show)
        tile = column(caption, number, spacing=0)
        for part in (caption, number):
            tile.setAlignment(part, Qt.AlignmentFlag.AlignHCenter)
        return tile

    def _track_panel(self) -> QFrame:
        cells, ranks = grid(GRID // 2, 2), label(role="muted")
        rows: list[tuple[QWidget, ...]] = []
        tracks: list[tuple[str, TrackWidget, _Field, _Field]] = [
            ("Wounds", self.wounds, lambda s: s.wounds, lambda s: s.wound_threshold),
            ("Strain", self.strain, lambda s: s.strain, lambda s: s.strain_threshold),
        ]
        for name, track, marked, field in tracks:
            track.requested.connect(partial(self._tracks.set, marked))
            total = self._tracks.number(marked, high=MAX_COUNT)
            total.setFixedWidth(em(2.7))
            threshold = self.sheet.number(field, high=_HIGHEST_TRACK)
            threshold.setToolTip(as_tip(_THRESHOLD))
            parts = label(name, "strong"), total, label("of", "muted"), threshold
            rows.append((*parts, label(role="warning"), track))
            for place, part in enumerate(rows[-1]):
                cells.addWidget(part, len(rows) - 1, place)
        cells.addWidget(ranks, 2, 0, 1, len(rows[0]))
        frame = panel("", cells)

        def show(sheet: Sheet) -> None:
            wounds, strain = wound_track(sheet), strain_track(sheet)
            self.wounds.show_track(_with_spare(wounds, stats.wound_cap(sheet)))
            self.strain.show_track(_with_spare(strain, MAX_COUNT))
            for part in rows[1]:
                part.setVisible(sheet.has_strain_track)
            ranks.setVisible(not sheet.has_strain_track)
            ranks.setText(_describe_group(sheet) + describe_ranks(sheet))
            for parts, now, base in zip(
                rows, (wounds, strain), (sheet.wound_threshold, sheet.strain_threshold), strict=True
            ):
                each = now.group or now.threshold
                changed = f"now {each}" if each != base else ""
                parts[2].setProperty("text", f"of {now.threshold}, at" if now.group else "of")
                parts[-2].setProperty("text", f"each {changed}".strip() if now.group else changed)

        self.sheet.watch(show)
        return frame

    def _effects_panel(self) -> QFrame:
        self.effects = self.remark(_describe_effects, "")
        return panel("Injuries and modifiers", self.effects, STRETCH)

    def _skill_panel(self) -> QFrame:
        self.sheet.watch(self.skills.show_sheet)
        self.skills.chosen.connect(partial(self.run, SkillCheckDialog.ask, self.desk, self.who))
        self.skills.opened.connect(partial(self.run, SkillDialog.ask, self.desk, self.who))
        self.skills.ranked.connect(self._set_rank)
        hint = label(role="caption")
        add = button("Add a skill…", partial(self.run, SkillDialog.ask, self.desk, self.who))
        edit = button("Edit ranks", lambda: switch(edit.isChecked()))
        edit.setCheckable(True)

        def switch(editing: bool) -> None:
            self.skills.set_editing(editing)
            edit.setText("Done editing" if editing else "Edit ranks")
            hint.setText(
                "Click a rank or type it. Click a name to change the rest."
                if editing
                else "Click a skill to roll it. Career skills are bold."
            )

        switch(False)
        for each in (add, edit):
            each.setFlat(True)
        edit.clicked.connect(lambda: self.skills.setFocus())
        return panel("", row(label("SKILLS", "heading"), hint, STRETCH, add, edit), self.skills)

    def _set_rank(self, skill: str, rank: int) -> None:
        minions = self.sheet.value.kind is Kind.MINION
        change = {"group": rank > 0} if minions else {"rank": rank}
        self.run(partial(sheets.change_skill, self.desk.campaign, self.who, skill, **change))

    def _show_weapons(self, sheet: Sheet) -> None:
        """The attack's own list offers any that there is no room for."""
        armed = []
        for weapon in attacks.weapons_of(sheet)[:_MOST_WEAPONS]:
            name = shortened(weapon.name, 5.5)
            skill = attacks.weapon_skill(weapon) if weapon.known else NO_FIGURES
            facts = weapon.name, skill, write_qualities(weapon.qualities)
            damage = attacks.base_damage(sheet, weapon)
            armed.append(
                (
                    f"{name} · {UNKNOWN if damage is None else damage}",
                    dotted(*facts),
                )
            )
        if armed == self._armed:
            return
        for stale in self._weapon_buttons:
            stale.hide()
            stale.deleteLater()
        self._armed, self._weapon_buttons = armed, []
        for index, (text, tip) in enumerate(armed):
            attack = button(text, partial(self.run, AttackDialog.ask, self.desk, self.who, index))
            attack.setToolTip(as_tip(f"Attack with {tip}"))
            self._weapons.addWidget(attack)
            self._weapon_buttons.append(attack)


def _in_force(characteristic: str, sheet: Sheet) -> int:
    return stats.characteristic(sheet, characteristic)


def _with_spare(track: Track, most: int) -> Track:
    """There is always another box to click, until the rules stop the track."""
    length = min(most, max(track.threshold + _SPARE_BOXES, track.value + 1))
    return track._replace(spare=max(0, length - track.threshold))


def _describe_group(sheet: Sheet) -> str:
    return (
        f"{stats.standing(sheet)} of {sheet.count} standing. " if sheet.kind is Kind.MINION else ""
    )


def _describe_effects(sheet: Sheet) -> str:
    facts = [
        "Dead" if sheet.dead else "",
        f"{counted(sheet.criticals_due, 'critical')} to roll" if sheet.criticals_due else "",
        *(
            name_critical(each) + (" (effect over)" if not each.active else "")
            for each in sheet.criticals
        ),
        *map(name_critical, sheet.lasting_injuries),
        describe_passing(sheet),
        f"Encumbered: {over} Setback" if (over := encumbrance.setback(sheet)) else "",
    ]
    return dotted(*facts) or "None"
