"""Adding a character to the encounter, or copies of an NPC."""

from PySide6.QtWidgets import QLineEdit

from desktop.games.star_wars.fight.names import fight_names
from desktop.kit.controls.basics import Choice, Number, form, tick
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.star_wars import KEY
from models.rules.star_wars.character.creation import USUAL_GROUP
from models.rules.star_wars.fight.initiative import usual_side
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Side
from models.services import Campaign, Listing
from models.services.roster import UNASSIGNED
from models.services.star_wars import encounter


class EnlistDialog(ActionDialog):
    def __init__(
        self, desk: Desk, who: str | None = None, side: Side | None = None, fight: int | None = None
    ) -> None:
        """Given `who`, it starts at a copy of them."""
        super().__init__(desk, "Add to the encounter", "Add")
        self._everyone = [(f"{each.name} ({home})", each.id) for each, home in cast(desk.campaign)]
        self._asked_side, self._asked_copy = side, who
        fights = [(name, key) for key, name in fight_names(desk.campaign).items()]
        self.fight = Choice("Fight", fights)
        self.fight.choose(fight)
        self._filled_for: str | None = None
        self.search = QLineEdit(placeholderText="Part of a name or party")
        self.who = Choice("Who", self._everyone)
        self.who.choose(who)
        self.as_copy = tick("As a copy, leaving the original untouched")
        self.group = Number("Minions in a group", USUAL_GROUP, 1)
        self.copies = Number("Copies", 1, 1, 20)
        self.side = Choice("Side", ((f"With the {each}s", each) for each in Side))
        self._options = form(
            ("Find", self.search),
            ("Who", self.who),
            ("", self.as_copy),
            ("Minions in a group", self.group),
            ("Copies", self.copies),
            ("Side", self.side),
            ("Fight", self.fight),
        )
        self._options.setRowVisible(self.fight, len(fights) > 1)
        self.lay_out(self._options, width=26)
        if who:
            self.group.setFocus()

    def prepare(self) -> None:
        words = self.search.text().casefold().split()
        self.who.offer(
            (text, who) for text, who in self._everyone if all(w in text.casefold() for w in words)
        )
        if not self.who.value:
            return
        sheet = self.campaign.character(self.who.value, Sheet)
        if self._filled_for != sheet.id:
            self._filled_for = sheet.id
            is_here = sheet.id in encounter.tracker(self.campaign, self.fight.value).sheets
            must_copy = is_here or encounter.is_template(self.campaign, sheet)
            self.as_copy.setChecked(must_copy or sheet.id == self._asked_copy)
            self.as_copy.setEnabled(not must_copy)
            self.group.setValue(sheet.count if sheet.count > 1 else USUAL_GROUP)
            self.side.choose(self._asked_side or usual_side(sheet))
        copying = self.as_copy.isChecked()
        self._options.setRowVisible(self.group, copying and sheet.kind is Kind.MINION)
        self._options.setRowVisible(self.copies, copying)

    def waiting_for(self) -> str:
        return "" if self.who.value else "No Star Wars character matches."

    def perform(self, overrule: bool) -> None:
        who, side = self.who.value, self.side.value
        if who and self.as_copy.isChecked():
            size = None if self.group.isHidden() else self.group.value()
            copies = self.copies.value()
            encounter.join_copies(
                self.campaign, who, copies, group_size=size, side=side, fight=self.fight.value
            )
        elif who:
            encounter.join(self.campaign, [who], side, fight=self.fight.value)


def cast(campaign: Campaign) -> list[tuple[Listing, str]]:
    """Every Star Wars character with the name of their party, the libraries first."""
    parties = sorted(campaign.parties(), key=lambda party: not party.library)
    homes = [*((party.id, party.name) for party in parties), (None, UNASSIGNED)]
    return [
        (member, home)
        for party_id, home in homes
        for member in campaign.listings(party_id)
        if member.game == KEY
    ]
