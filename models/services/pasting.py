"""Adding characters that were copied, from this campaign or another."""

from msgspec.structs import replace

from models.rules.records import Character
from models.rules.refusal import Refusal
from models.services import roster
from models.services._names import name_some
from models.services.campaign import Campaign
from models.services.importing import Batch


def paste(campaign: Campaign, batch: Batch, party_id: str | None) -> list[Character]:
    """Adds a copy of each character in the batch, numbered where the name is taken."""
    if not (sheets := batch.characters):
        raise Refusal("There are no characters to paste.")
    # Two characters with one origin would vie for the same file's updates.
    origins = {sheet.origin for sheet in campaign.characters()}
    with campaign.action(f"Paste {name_some([s.name for s, _ in sheets])}") as action:
        copies = []
        for sheet, image in sheets:
            if sheet.origin in origins:
                sheet = replace(sheet, origin="", import_bases=())
            copies.append(replace(sheet, portrait=action.add_portrait(image) if image else ""))
        return roster.add_copies(campaign, copies, party_id)
