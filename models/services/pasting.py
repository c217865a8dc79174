"""Adding characters that were copied, from this campaign or another."""

from msgspec.structs import replace

from models.rules.records import Character
from models.rules.refusal import Refusal
from models.services import roster
from models.services._names import free_name, name_some
from models.services.campaign import Campaign
from models.services.importing import Batch


def paste(campaign: Campaign, batch: Batch, party_id: str | None) -> list[Character]:
    """Always adds. A copy is numbered where its name is taken in the party."""
    if not (sheets := batch.characters):
        raise Refusal("There are no characters to paste.")
    taken = {member.name for member in campaign.listings(party_id)}
    # Two characters with one origin would vie for the same file's updates.
    origins = {sheet.origin for sheet in campaign.characters()}
    with campaign.action(f"Paste {name_some([s.name for s, _ in sheets])}") as action:
        copies = [
            replace(
                sheet,
                name=free_name(sheet.name, taken),
                origin="" if sheet.origin in origins else sheet.origin,
                portrait=action.add_portrait(image) if image else "",
            )
            for sheet, image in sheets
        ]
        return roster.add_characters(campaign, copies, party_id)
