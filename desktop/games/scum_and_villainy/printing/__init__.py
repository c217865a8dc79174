"""Scum and Villainy on paper."""

from desktop.games.scum_and_villainy.printing import brief, reference, sheet, ship
from desktop.kit.paper.context import GamePages

PAGES = GamePages(
    sheet=sheet.full_sheet,
    overview=brief.overview,
    card=brief.card,
    party_facts=brief.party_facts,
    reference=reference.reference,
    blanks={"character": sheet.blank_sheet, "ship": ship.blank_sheet},
    party_sheet=ship.ship_sheet,
)
