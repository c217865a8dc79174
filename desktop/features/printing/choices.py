"""What to print, for whom, and on what paper."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.features.printing import layouts, scope
from desktop.kit.controls.basics import GRID, Choice, captioned, column, label, tick
from desktop.kit.desk import Desk
from desktop.kit.game_ui import UiFor
from desktop.kit.paper.context import Context, GamePages, Include, Leaflet
from desktop.kit.paper.sizes import Paper
from desktop.kit.settings import open_settings
from models.rules.games import GAMES
from models.rules.plans import Plan
from models.rules.words import counted
from models.services.roster import UNASSIGNED

_Subjects = list[tuple[str, Any]]

# Each layout's name, its maker, and the fields of Include that bear on it.
_NOTES = ("notes", "private_notes")
_LAYOUTS: dict[str, tuple[Callable[[Context, Any], layouts.Job], tuple[str, ...]]] = {
    "Character sheets": (layouts.sheets, ("portraits", *_NOTES)),
    "Party overview": (layouts.overview, (*_NOTES, "plan")),
    "Cards": (layouts.cards, ("portraits", *_NOTES)),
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


class Choices(QWidget):
    edited = Signal()

    def __init__(
        self, desk: Desk, ui_for: UiFor, plan: Plan | None = None, leaflet: Leaflet | None = None
    ) -> None:
        """`plan` is for the party on show. With one, its overview is offered first.

        With a `leaflet`, nothing else is offered.
        """
        super().__init__()
        self._leaflet = leaflet
        self._ui_for = ui_for
        self._plans = {desk.party_id: plan} if plan else {}
        self._desk, self._campaign = desk, desk.campaign
        self.kind = Choice("Layout", ((name, name) for name in _LAYOUTS))
        if plan:
            self.kind.choose("Party overview")
        self.subject = Choice("Of")
        self.paper = Choice("Paper", ((each.capitalize(), each) for each in Paper))
        self.paper.choose(open_settings().value("paper", Paper.usual()))
        self.ticks = {name: tick(text, getattr(Include(), name)) for name, text in _TICKS.items()}
        self._include = label("Include", "caption")
        self.unreadable: list[str] = []
        lists = map(captioned, [self.paper] if leaflet else [self.kind, self.subject, self.paper])
        self.setLayout(
            column(*lists, column(self._include, *self.ticks.values(), spacing=GRID // 2))
        )
        self._offer()
        self.kind.currentIndexChanged.connect(self._offer)
        self.subject.currentIndexChanged.connect(self.edited)
        self.paper.currentIndexChanged.connect(self._change_paper)
        for each in self.ticks.values():
            each.toggled.connect(self.edited)

    def job(self) -> layouts.Job:
        """Raises Refusal where there is nothing to print."""
        if self._leaflet:
            for_the_gm = Context(self._campaign, self._pages_for, Include(private_notes=True))
            return layouts.leaflet(for_the_gm, self._leaflet)
        include = Include(**{name: each.isChecked() for name, each in self.ticks.items()})
        subject = self.subject.value
        # A scope reads its sheets, so only the chosen one is gathered.
        chosen = subject() if callable(subject) else subject
        self.unreadable = list(chosen.unreadable) if isinstance(chosen, scope.Scope) else []
        context = Context(self._campaign, self._pages_for, include, self._plans)
        return _LAYOUTS[self.kind.value][0](context, chosen)

    def _pages_for(self, game: str) -> GamePages[Any, Any]:
        return self._ui_for(game).pages()

    def _change_paper(self) -> None:
        open_settings().setValue("paper", str(self.paper.value))
        self.edited.emit()

    def _offer(self) -> None:
        make, bearing = _LAYOUTS[self.kind.value]
        if self._leaflet:
            bearing = ()
        for name, each in self.ticks.items():
            each.setVisible(name in bearing)
        self._include.setVisible(bool(bearing))
        self.subject.offer(self._subjects(make))
        self.edited.emit()

    def _subjects(self, make: object) -> _Subjects:
        """The likeliest first."""
        party = self._desk.party
        games = sorted(GAMES, key=lambda game: party is None or game != party.game)
        if make is layouts.recap:
            return [(f"Game session {n}", n) for n in range(self._campaign.now.session, 0, -1)]
        if make is layouts.reference:
            return [*((GAMES[game].title, [game]) for game in games), ("Every game", games)]
        if make is layouts.blanks:
            kinds = sorted(
                layouts.blank_kinds(self._pages_for), key=lambda kind: games.index(kind[0])
            )
            named = [(f"{GAMES[game].title} {kind}", [(game, kind)]) for game, kind in kinds]
            return [*named, ("One of each", kinds), *self._blank_sets(games)]
        return self._scopes(is_overview=make is layouts.overview, has_ships=make is layouts.sheets)

    def _blank_sets(self, games: list[str]) -> _Subjects:
        found: _Subjects = []
        for game in games:
            for kind, names in self._pages_for(game).blank_sets.items():
                found.append((f"Every {kind}", [(game, name) for name in names]))
                found += [(f"{name} {kind}", [(game, name)]) for name in names]
        return found

    def _scopes(self, *, is_overview: bool, has_ships: bool) -> _Subjects:
        desk, party = self._desk, self._desk.party
        found: _Subjects = []
        # An overview of one character is no use, and a plan goes with the whole party.
        if len(desk.selection) > is_overview and not (is_overview and self._plans):
            one = desk.character
            name = (
                one.name if one else f"The selection: {counted(len(desk.selection), 'character')}"
            )
            found.append((name, self._gather_selection))
        name = party.name if party else UNASSIGNED
        found.append((f"All of {name}", self._gather_party))
        if party and has_ships and not party.library and self._pages_for(party.game).party_sheet:
            alone = scope.Scope([scope.Company(party, (), whole=True)])
            found.append((f"{name}'s own sheet", alone))
        return [*found, ("The whole campaign", self._gather_campaign)]

    def _gather_selection(self) -> scope.Scope:
        return scope.of_characters(self._campaign, self._desk.selection)

    def _gather_party(self) -> scope.Scope:
        return scope.of_parties(self._campaign, [self._desk.party_id])

    def _gather_campaign(self) -> scope.Scope:
        return scope.of_campaign(self._campaign)
