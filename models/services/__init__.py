"""Medbay's Python API. A service loads records, applies a rule and writes through the gate."""

from models.rules.refusal import LimitReached, Refusal
from models.services.action import Action, Changes
from models.services.campaign import Campaign
from models.store.database import is_campaign
from models.store.documents import Listing
from models.store.errors import CampaignError, ChangedElsewhere, UnreadableRecord

__all__ = [
    "Action",
    "Campaign",
    "CampaignError",
    "ChangedElsewhere",
    "Changes",
    "LimitReached",
    "Listing",
    "Refusal",
    "UnreadableRecord",
    "is_campaign",
]
