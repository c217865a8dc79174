"""The Star Wars RPG on paper."""

from desktop.games.star_wars.printing import brief, commitments, reference, sheet, vehicle
from desktop.kit.paper.context import GamePages

PAGES = GamePages(
    sheet=sheet.full_sheet,
    overview=brief.overview,
    card=brief.card,
    party_facts=brief.party_facts,
    reference=reference.reference,
    blanks={"character": sheet.blank_sheet},
    vehicles=vehicle.VEHICLE_PAGES,
    party_tables=commitments.commitment_tables,
)
