"""Who a character is: kind, species and career, experience, and what they owe."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QFrame

from desktop.games.star_wars.catalogue.names import theme_names
from desktop.games.star_wars.parts import bind_figure
from desktop.games.star_wars.sheet.advance_dialog import AdvanceDialog
from desktop.games.star_wars.sheet.ledger import Ledger
from desktop.games.star_wars.sheet.tab_base import GAP, Tab
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    button,
    captioned,
    column,
    form,
    label,
    panel,
    row,
)
from desktop.kit.controls.completing import completing
from desktop.kit.controls.maybe_number import MaybeNumber
from desktop.kit.desk import Desk
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from models.rules.star_wars.advancement import xp_left
from models.rules.star_wars.catalogue_entries import CareerEntry, SpecializationEntry, SpeciesEntry
from models.rules.star_wars.character.creation import sheet_warnings
from models.rules.star_wars.character.origins import names_of
from models.rules.star_wars.sheet import Commitment, Kind, Motivation, Sheet
from models.rules.values import MAX_COUNT

_HIGHEST = 999
_USUAL_OBLIGATION = 10


class ProfileTab(Tab):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__(desk, who)
        self.specializations = EntriesEditor(
            self.sheet,
            lambda s: s.specializations,
            [Column("Specialization")],
            str,
            noun="a specialization",
        )
        self.suggest(self.specializations.adder, partial(names_of, SpecializationEntry))
        self.tags = EntriesEditor(self.sheet, lambda s: s.tags, [Column("Tag")], str, noun="a tag")
        self.obligations = self._commitments(lambda s: s.obligations, "Obligation", "an obligation")
        self.duties = self._commitments(lambda s: s.duties, "Duty", "a duty", size=0)
        self.motivations = EntriesEditor(
            self.sheet,
            lambda s: s.motivations,
            [Column("Motivation", "name", stretch=True), Column("Note", "note", stretch=True)],
            Motivation,
            noun="a motivation",
        )
        for editor, theme in (
            (self.obligations, "Obligation"),
            (self.duties, "Duty"),
            (self.motivations, "Motivation"),
        ):
            self.suggest(editor.adder, partial(theme_names, theme))
        self.ledger = Ledger(self)
        left = column(
            self._identity_panel(),
            panel("Specializations", self.specializations),
            panel("Motivations", self.motivations),
            panel("Tags", self.tags),
            STRETCH,
            spacing=GAP,
        )
        right = column(
            self._experience_panel(),
            panel("Obligation", self.obligations),
            panel("Duty", self.duties),
            self._force_panel(),
            panel("Ledger", self.ledger),
            STRETCH,
            spacing=GAP,
        )
        halves = row(left, right, spacing=GAP)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        self.lay_out(self.remark(lambda sheet: "\n".join(sheet_warnings(sheet)), "warning"), halves)

    def _identity_panel(self) -> QFrame:
        count = self.sheet.number(lambda s: s.count, low=1)
        species = completing(self.sheet.suggested(lambda s: s.species, ()))
        career = completing(self.sheet.suggested(lambda s: s.career, ()))
        assert isinstance(species, Choice) and isinstance(career, Choice)
        self.suggest(species, partial(names_of, SpeciesEntry))
        self.suggest(career, partial(names_of, CareerEntry))
        droid = self.sheet.flag(lambda s: s.droid, "Droid")
        droid.setToolTip("Repaired, not healed")
        fields = form(
            ("Kind", self.sheet.choice(lambda s: s.kind, ((kind.label, kind) for kind in Kind))),
            ("Minions", count),
            ("Species", species),
            ("", droid),
            ("Career", career),
            ("Silhouette", self.sheet.number(lambda s: s.silhouette)),
        )
        frame = panel("Character", fields)
        self.sheet.watch(lambda sheet: fields.setRowVisible(count, sheet.kind is Kind.MINION))
        return frame

    def _experience_panel(self) -> QFrame:
        earned, spent = (
            self.sheet.number(attrgetter(f"xp_{part}"), 0, MAX_COUNT)
            for part in ("earned", "spent")
        )
        left = label(role="strong")
        self.sheet.watch(lambda sheet: left.setText(f"{xp_left(sheet)} to spend"))
        spend = button("Spend xp…", partial(self.run, AdvanceDialog.ask, self.desk, self.who))
        totals = label("Earned", "muted"), earned, label("Spent", "muted"), spent
        return panel("Experience", row(*totals, STRETCH), row(left, STRETCH, spend))

    def _commitments(
        self,
        field: Callable[[Sheet], tuple[Commitment, ...]],
        title: str,
        noun: str,
        size: int = _USUAL_OBLIGATION,
    ) -> EntriesEditor:
        columns = [
            Column(title, "name", stretch=True),
            Column("Size", "size", maximum=_HIGHEST),
            Column("Note", "note", stretch=True),
        ]
        return EntriesEditor(self.sheet, field, columns, partial(Commitment, size=size), noun=noun)

    def _force_panel(self) -> QFrame:
        morality = MaybeNumber("Morality", high=_HIGHEST, blank="–")
        numbers = (
            self.sheet.number(lambda s: s.force_rating),
            bind_figure(self.sheet, morality, lambda s: s.morality),
            self.sheet.number(lambda s: s.conflict),
        )
        dark_side = self.sheet.flag(lambda s: s.dark_side, "Dark side")
        return panel(
            "The Force", row(*map(captioned, numbers), dark_side, STRETCH, spacing=2 * GAP)
        )
