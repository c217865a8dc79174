"""What a service's parameter stands for, by its name."""

from models.rules.scum_and_villainy.sector import FactionSheet, Npc
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.star_wars.vehicle import Vehicle

CHARACTERS = {
    *("who", "character_id", "ids", "about", "before", "skipped_vice", "loads"),
    *("patient", "healer", "helper", "attendant", "attacker", "target", "droid", "mechanic"),
    *("giver", "receiver", "giver_id", "receiver_id", "holder_id", "owner", "payer", "astromech"),
    *("ally", "ally_in_melee", "opponent", "more_targets", "engaged", "blocks", "present", "d10"),
    *("leader", "attempts", "answers", "companion", "protecting", "shares", "subject"),
    *("subject_id", "subject_ids", "typed"),
}
PARTIES = {"party_id", "crew_id", "parties"}
RECORDS = {
    **dict.fromkeys(("vehicle", "vehicle_id", "possession_id", "record_id"), (Vehicle, "id")),
    **dict.fromkeys(("faction", "crossed", "helped", "dice"), (FactionSheet, "name")),
    "npc_id": (Npc, "id"),
    "plan_id": (PreparedEncounter, "id"),
}
"""The kind of record, and the field by which the parameter names one."""
WORDS = {
    "action_name": ["Rig", "Helm", "Sway", "Doctor"],
    "action": ["Scrap", "Helm", "Doctor"],
    "attribute": ["Insight", "Prowess"],
    "key": ["SABACC"],
    "where": ["Rin", "Holt"],
    "field": ["weapons", "armor", "gear"],
    "ship": ["Stardancer", "Cerberus", "Firedrake"],
    "skill": ["Cool", "Vigilance", "Discipline", "Mechanics", "Sabacc"],
    "system": ["hull", "engines"],
    "track": ["Playbook", "Insight", "Prowess"],
}
FREE_TEXT = ["", "Sabacc", "Brawn", "Cool", "Zoë's <b>&</b>\n100%"]
NUMBERS = [0, 0, 1, 1, 1, 2, 2, 3, 5, 14, -1]

PLACES = {"index", "place", "row", "column", "weapon", "critical"}
VALUES = {"attempts": "action_name", "d10": "d10", "dice": "dice"}
"""What a mapping's values are, where its name says what the keys are."""
