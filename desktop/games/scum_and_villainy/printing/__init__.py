"""Scum and Villainy on paper."""

from functools import partial

from desktop.games.scum_and_villainy.printing import brief, reference, sheet, ship
from desktop.kit.paper.context import GamePages
from models.rules.scum_and_villainy.character.playbooks import PLAYBOOKS
from models.rules.scum_and_villainy.ships import SHIPS

PAGES = GamePages(
    sheet=sheet.full_sheet,
    overview=brief.overview,
    card=brief.card,
    party_facts=brief.party_facts,
    reference=reference.reference,
    blanks={"character": sheet.blank_sheet, "ship": ship.blank_sheet},
    blank_sets={
        "playbook": {book.name: partial(sheet.playbook_sheet, book) for book in PLAYBOOKS},
        "ship": {each.name: partial(ship.starting_sheet, each) for each in SHIPS},
    },
    party_sheet=ship.ship_sheet,
)
