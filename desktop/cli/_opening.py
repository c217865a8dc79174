"""Opening the campaign that a command names."""

import sys
from pathlib import Path

from models.services import Campaign
from models.services.backups import replaced_play


def open_campaign(file: Path) -> Campaign:
    """Warns where an older copy has taken the campaign's place."""
    campaign = Campaign.open(file)
    if backup := replaced_play(campaign):
        warning = f"{file} lacks play that it once had, as if an older copy had replaced it."
        print(f"warning: {warning} That play is kept in {backup.file}", file=sys.stderr)
    return campaign
