"""What a fight is called."""

from models.services import Campaign
from models.services.star_wars import encounter, prepared
from models.services.star_wars.encounter import Tracker


def fight_name(campaign: Campaign, now: Tracker) -> str:
    began = now.encounter.began
    plan = prepared.plan_of(campaign, began) if now.encounter.prepared_id else None
    return plan.name if plan else f"Encounter {began or now.encounter.number}"


def fight_names(campaign: Campaign) -> dict[int, str]:
    """Of those under way, by their keys."""
    return {f.encounter.began: fight_name(campaign, f) for f in encounter.trackers(campaign)}
