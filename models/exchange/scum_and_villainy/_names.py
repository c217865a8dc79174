"""The names by which Medbay's rules know things."""

from models.exchange._spelling import Spellings
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.character import playbooks

PLAYBOOKS = Spellings("playbook", (book.name for book in playbooks.PLAYBOOKS))
_OWN_ITEMS = (item for book in playbooks.PLAYBOOKS for item in playbooks.own_items(book.name))
ITEMS = Spellings(
    "item", (item.name for item in (*playbooks.GEAR, *_OWN_ITEMS)), {"2nd pistol": "Second pistol"}
)
SHIPS = Spellings("ship", (ship.name for ship in ships.SHIPS))
ABILITIES = Spellings(
    "ability",
    (
        *(book.starting_ability for book in playbooks.PLAYBOOKS),
        *playbooks.special_abilities(""),
        *ships.crew_abilities(""),
    ),
    {
        "Baling Wire and Mech-Tape": "Bailing Wire and Mech-Tape",
        "I'm a Doctor": "I'm a Doctor, Not a...",
        "Doctor Strange": "Dr. Strange",
        "Snatch and Grab": "Snatch'N'Grab",
    },
)
FITTINGS = Spellings(
    "upgrade",
    (*ships.MODULES, *ships.upgrades("")),
    {
        "Medbay": "Medical Bay",
        "Sickbay": "Medical Bay",
        **ships.TRAINING,
        **{f"Training {track}": name for track, name in ships.TRAINING.items()},
    },
)
