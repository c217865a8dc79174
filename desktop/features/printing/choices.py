"""What to print, for whom, and on what paper."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from desktop.features.printing import layouts, scope
from desktop.features.printing.hand_outs import Edition, hand_out
from desktop.features.printing.session_brief import session_brief
from desktop.features.printing.subjects import Subjects
from desktop.kit.controls.basics import GRID, Choice, Part, captioned, column, label, tick
from desktop.kit.controls.picker import Picker
from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.paper.context import Context, GamePages, Include, Leaflet
from desktop.kit.paper.sizes import Paper
from desktop.kit.settings import open_settings
from models.rules.plans import Plan
from models.services import CampaignError, hand_outs

_HAND_OUT = "Hand-out for the players"
# Each layout's name, its maker, and the fields of Include that bear on it.
_NOTES = ("notes", "private_notes")
_LAYOUTS: dict[str, tuple[Callable[..., layouts.Job], tuple[str, ...]]] = {
    _HAND_OUT: (hand_out, ("portraits", "notes")),
    "Character sheets": (layouts.sheets, ("portraits", *_NOTES)),
    "Party overview": (layouts.overview, (*_NOTES, "plan")),
    "Cards": (layouts.cards, ("portraits", *_NOTES)),
    "GM's brief": (session_brief, ()),
    "Journal recap": (layouts.recap, ("private_notes",)),
    "Recovery reference": (layouts.reference, ()),
    "Blank sheets": (layouts.blanks, ()),
}
_TICKS = {
    "portraits": "Portraits",
    "notes": "Notes",
    "private_notes": "Private notes and secret clocks",
    "plan": "Recovery plan",
}
_EDITIONS = {
    Edition.EVERYONE: "A sheet for each player. Medbay remembers what it says.",
    Edition.CHANGED: "Only the sheets that have changed since they were handed out.",
    Edition.SLIPS: "Slips to cut out, with what to pencil in.",
}


class Choices(QWidget):
    edited = Signal()

    def __init__(
        self,
        desk: Desk,
        ui_for: UiFor,
        *,
        plan: Plan | None = None,
        leaflet: Leaflet | None = None,
        layout: str = "",
    ) -> None:
        """`plan` is for the party on show. With one, its overview is offered first.

        With a `leaflet`, nothing else is offered.
        """
        super().__init__()
        self._leaflet = leaflet
        self._ui_for = ui_for
        self._plans = {desk.party_id: plan} if plan else {}
        self._desk, self._campaign = desk, desk.campaign
        self._subjects = Subjects(desk, self._pages_for, has_plan=bool(plan))
        self.kind = Choice("Layout", ((name, name) for name in _LAYOUTS))
        self.kind.choose("Party overview" if plan else layout or self._likeliest_layout())
        self.edition = Picker({each: each.label for each in Edition}, Edition.EVERYONE)
        self._about_edition = label(role="muted", wrap=True)
        self.subject = Choice("Of")
        self.paper = Choice("Paper", ((each.capitalize(), each) for each in Paper))
        self.paper.choose(open_settings().value("paper", Paper.usual()))
        self.ticks = {name: tick(text, getattr(Include(), name)) for name, text in _TICKS.items()}
        self._include = label("Include", "caption")
        self.unreadable: list[str] = []
        lists: list[Part] = [captioned(self.paper)]
        if not leaflet:
            editions = self.edition, self._about_edition
            lists = [captioned(self.kind), *editions, captioned(self.subject), *lists]
        self.setLayout(
            column(*lists, column(self._include, *self.ticks.values(), spacing=GRID // 2))
        )
        self._offer()
        # In play a card is nearly always selected, and Everyone does not mean that one.
        if self.kind.value == _HAND_OUT and len(desk.selection) == 1 and not desk.sheet_id:
            self.subject.choose(self._subjects.party)
        self.kind.currentIndexChanged.connect(self._offer)
        for each_edition in self.edition.buttons.values():
            each_edition.toggled.connect(lambda chosen: self._change_edition() if chosen else None)
        self.subject.currentIndexChanged.connect(self.edited)
        self.paper.currentIndexChanged.connect(self._change_paper)
        for each in self.ticks.values():
            each.toggled.connect(self.edited)

    def job(self) -> layouts.Job:
        """Raises Refusal where there is nothing to print."""
        if self._leaflet:
            for_the_gm = Context(self._campaign, self._pages_for, Include(private_notes=True))
            return layouts.leaflet(for_the_gm, self._leaflet)
        make, bearing = _LAYOUTS[self.kind.value]
        include = Include(**{name: self.ticks[name].isChecked() for name in bearing})
        subject = self.subject.value
        # A scope reads its sheets, so only the chosen one is gathered.
        chosen = subject() if callable(subject) else subject
        self.unreadable = list(chosen.unreadable) if isinstance(chosen, scope.Scope) else []
        context = Context(self._campaign, self._pages_for, include, self._plans)
        if make is hand_out:
            return hand_out(context, chosen, self.edition.value)
        return make(context, chosen)

    def _likeliest_layout(self) -> str:
        desk = self._desk
        shown = list(desk.selection or ([desk.party_id] if desk.party_id else []))
        with suppress(CampaignError):
            if shown and hand_outs.for_the_table(self._campaign, shown) == shown:
                return _HAND_OUT
        return "Character sheets"

    def _change_edition(self) -> None:
        """One who asks what has changed means the party, whoever is selected."""
        of_selection = self.subject.value == self._subjects.selection
        if of_selection and self.edition.value is not Edition.EVERYONE:
            with QSignalBlocker(self.subject):
                self.subject.choose(self._subjects.party)
        self._offer()

    def _pages_for(self, game: str) -> GamePages[Any, Any]:
        return self._ui_for(game).pages()

    def _change_paper(self) -> None:
        open_settings().setValue("paper", str(self.paper.value))
        self.edited.emit()

    def _offer(self) -> None:
        make, bearing = _LAYOUTS[self.kind.value]
        is_hand_out = make is hand_out and not self._leaflet
        if self._leaflet or (is_hand_out and self.edition.value is Edition.SLIPS):
            bearing = ()
        self._about_edition.setText(_EDITIONS[self.edition.value])
        for part in (self.edition, self._about_edition):
            part.setVisible(is_hand_out)
        for name, each in self.ticks.items():
            each.setVisible(name in bearing)
        self._include.setVisible(bool(bearing))
        self.subject.offer(self._subjects.offered(make))
        self.edited.emit()
