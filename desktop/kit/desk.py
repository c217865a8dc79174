"""The open campaign and what the GM is looking at. Every widget of a window shares one."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from desktop.kit.host import Host
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.services import (
    Campaign,
    CampaignError,
    Changes,
    LimitReached,
    Listing,
    Refusal,
    possessions,
)


class Desk(QObject):
    changed = Signal(Changes)
    """After each saved action, undo or redo."""
    navigated = Signal()
    """Another party, sheet or tab is to be shown."""
    selection_changed = Signal()
    finishing_edits = Signal()
    """Editors save what is being typed."""
    leaving = Signal()
    """The window is to close, so even a half-written note is saved."""
    typing_changed = Signal()
    said = Signal(str)
    """A line for the status bar."""

    def __init__(self, campaign: Campaign, window: QWidget, host: Host) -> None:
        super().__init__(window)
        self.campaign = campaign
        self.window, self.host = window, host
        self.party_id: str | None = next((party.id for party in campaign.parties()), None)
        self.sheet_id: str | None = None  # a character's or a possession's, as are those selected
        self.tab = ""
        self.selection: tuple[str, ...] = ()
        self._save_failed = self._held_back = False
        self._typing: QObject | None = None
        self._unsubscribe = campaign.subscribe(self._catch_up)

    def close(self) -> None:
        self.finishing_edits.emit()
        self._unsubscribe()
        self.campaign.close()

    def may_leave(self, *, closing: bool = False) -> bool:
        """Saves what is being typed. Where the file fails, holds the GM back once to rescue it."""
        self._save_failed = False
        self.finishing_edits.emit()
        if closing:
            self.leaving.emit()
        self._held_back = self._save_failed and not self._held_back
        if self._held_back:
            self.said.emit("What you typed is not saved. Leaving again drops it.")
        return not self._held_back

    @property
    def is_typing(self) -> bool:
        """Whether an editor holds text that is not saved yet."""
        return self._typing is not None and isValid(self._typing)

    def set_typing(self, editor: QObject, unsaved: bool) -> None:
        if unsaved != (self._typing is editor):
            self._typing = editor if unsaved else None
            self.typing_changed.emit()

    @property
    def party(self) -> Party | None:
        """The party on show; None for the unassigned."""
        return self.campaign.party(self.party_id) if self.party_id else None

    @property
    def character(self) -> Character | None:
        """The one selected character, if their sheet can be read."""
        if len(self.selection) == 1:
            with suppress(CampaignError, Refusal):
                return self.campaign.character(self.selection[0])
        return None

    @property
    def possession(self) -> Possession | None:
        """The one selected possession."""
        if len(self.selection) != 1 or self.campaign.listing(self.selection[0]):
            return None
        return possessions.find(self.campaign, self.selection[0])

    def place_of(self, member_id: str) -> Listing | Possession | None:
        """The name and party of a character or a possession."""
        return self.campaign.listing(member_id) or possessions.find(self.campaign, member_id)

    def member_ids(self, party_id: str | None) -> list[str]:
        """A party's characters in order, and then its possessions."""
        characters = [member.id for member in self.campaign.listings(party_id)]
        return characters + [each.id for each in possessions.of_party(self.campaign, party_id)]

    def show_party(self, party_id: str | None, tab: str = "") -> None:
        if not self.may_leave():
            return
        self.party_id, self.sheet_id, self.tab = party_id, None, tab
        members = set(self.member_ids(party_id)) if self.selection else ()
        self.select(each for each in self.selection if each in members)
        self.navigated.emit()

    def show_sheet(self, member_id: str, tab: str = "") -> None:
        if not self.may_leave():
            return
        try:
            sheet = possessions.find(self.campaign, member_id) or self.campaign.character(member_id)
        except CampaignError as error:
            self._show_problem(f"{error} It stays in the file as it is.")
            return
        self.party_id, self.sheet_id, self.tab = sheet.party_id, sheet.id, tab
        self.select([sheet.id])
        self.navigated.emit()

    def select(self, member_ids: Iterable[str]) -> None:
        if (selection := tuple(member_ids)) != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def run(self, service: Callable[[], object]) -> bool:
        """Calls a service. Where it is refused or fails, tells the GM why and returns False."""
        try:
            service()
        except (Refusal, CampaignError, OSError) as error:
            self._save_failed |= isinstance(error, CampaignError)
            self._show_problem(str(error))
            return False
        return True

    def run_limited(self, service: Callable[[bool], object]) -> None:
        """Like `run`, for a service that takes `overrule`: at a limit, offers to overrule it."""

        def attempt() -> None:
            try:
                service(False)
            except LimitReached as refusal:
                from desktop.kit.messages import offer_way_on

                overrule = partial(self.run, lambda: service(True))
                offer_way_on(self.front, str(refusal), "Overrule", overrule, usual=False)

        self.run(attempt)

    @property
    def front(self) -> QWidget:
        """The parent for a new dialog."""
        return QApplication.activeModalWidget() or self.window

    def _show_problem(self, text: str) -> None:
        from desktop.kit.messages import show_problem

        show_problem(self.front, text)

    def _catch_up(self, changes: Changes) -> None:
        # Pages of what is gone must leave before anything asks them to refresh.
        if changes.roster or changes.records:
            shown = self.party_id, self.sheet_id
            listing = self.place_of(self.sheet_id) if self.sheet_id else None
            self.sheet_id = listing.id if listing else None
            self.party_id = listing.party_id if listing else self.party_id
            parties = [party.id for party in self.campaign.parties()]
            if self.party_id and self.party_id not in parties:
                self.party_id = next(iter(parties), None)
            self.select(each for each in self.selection if self.place_of(each))
            if shown != (self.party_id, self.sheet_id):
                self.tab = ""
                self.navigated.emit()
        self.changed.emit(changes)
