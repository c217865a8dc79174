"""Adding characters and possessions that were copied, from this campaign or another."""

from msgspec.structs import replace

from models.rules.possessions import Possession
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.services import possessions, roster
from models.services._names import name_some
from models.services.campaign import Campaign
from models.services.importing import Batch


def paste(campaign: Campaign, batch: Batch, party_id: str | None) -> list[Character | Possession]:
    """Adds a copy of each character and possession, numbered where the name is taken."""
    sheets, owned = batch.characters, batch.possessions
    if not (sheets or owned):
        raise Refusal("There are no characters to paste.")
    # Two characters with one origin would vie for the same file's updates.
    origins = {sheet.origin for sheet in campaign.characters()}
    names = [sheet.name for sheet, _ in sheets] + [each.name for each in owned]
    with campaign.action(f"Paste {name_some(names, 'card' if owned else 'character')}") as action:
        copies = []
        for sheet, image in sheets:
            if sheet.origin in origins:
                sheet = replace(sheet, origin="", import_bases=())
            copies.append(replace(sheet, portrait=action.add_portrait(image) if image else ""))
        added = roster.add_copies(campaign, copies, party_id)
        ids = {old.id: new.id for old, new in zip(copies, added, strict=True)}
        return [*added, *possessions.add_copies(campaign, owned, party_id, copied_characters=ids)]
