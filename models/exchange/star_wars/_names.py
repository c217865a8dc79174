"""The names by which Medbay's rules know things."""

from models.exchange._spelling import Spellings
from models.exchange.star_wars._keys import TALENT_KEYS
from models.rules.star_wars.character import features, origins
from models.rules.star_wars.equipment import qualities
from models.rules.star_wars.injuries.critical_table import CRITICAL_TABLE

APPLIED_TALENTS = Spellings("talent", features.KNOWN_TALENTS)
COMMON_TALENTS = Spellings("talent", TALENT_KEYS.values())
SPECIES = Spellings("species", (each.name for each in origins.SPECIES))
CAREERS = Spellings("career", (each.name for each in origins.CAREERS))
CRITICALS = Spellings("critical injury", (each.name for each in CRITICAL_TABLE))
RANGES = Spellings(
    "range",
    ("Engaged", "Close", "Short", "Medium", "Long", "Extreme"),
    {"Med": "Medium", "Eng": "Engaged", "Ext": "Extreme"},
)
QUALITIES = Spellings(
    "quality",
    qualities.QUALITIES,
    {
        "Piercing": "Pierce",
        "Slow Fire": "Slow-Firing",
        "Stun Only": "Stun Damage",
        "Limited Ammunition": "Limited Ammo",
        "Disorienting": "Disorient",
    },
)
