"""The seven playbooks, and the other lists that a character is made from."""

from collections.abc import Mapping
from typing import NamedTuple

from models.rules.scum_and_villainy.sheet import Ability, Actions, Item
from models.rules.words import same_name


class Playbook(NamedTuple):
    name: str
    dots: Actions
    suggested: Actions  # Medbay's own way to place the four free dots, the playbook's included
    starting_ability: str
    abilities: tuple[str, ...]
    xp_theme: str


# fmt: off
PLAYBOOKS = (
    Playbook(
        "Mechanic", Actions(rig=2, study=1),
        Actions(rig=2, study=1, hack=2, scramble=1, attune=1),
        "Tinker",
        ("Bailing Wire and Mech-Tape", "Construct Whisperer", "Junkyard Hunter", "Hacker", "Fixed",
         "Mechanic's Heart", "Overclock", "Analyst"),
        "technique or ingenuity",
    ),
    Playbook(
        "Muscle", Actions(scrap=2, command=1),
        Actions(scrap=2, command=2, scramble=1, helm=1, rig=1),
        "Unstoppable",
        ("Wrecking Crew", "Backup", "Battleborn", "Bodyguard", "Flesh Wound", "Predator",
         "Ready for Anything", "Scary"),
        "force or threats",
    ),
    Playbook(
        "Mystic", Actions(attune=2, scramble=1),
        Actions(attune=2, scramble=2, scrap=1, study=1, sway=1),
        "The Way",
        ("Kinetics", "Psy-Blade", "Center", "Way Shield", "Warded", "Psy-Dancing", "Visions",
         "Sundering"),
        "wisdom or the Way",
    ),
    Playbook(
        "Pilot", Actions(helm=2, rig=1),
        Actions(helm=2, rig=2, scramble=1, scrap=1, consort=1),
        "Ace Pilot",
        ("Keen Eye", "Side Job", "Exceed Specs", "Leaf on the Wind", "Hedonist", "Commander",
         "Traveler", "Punch It!"),
        "speed or flair",
    ),
    Playbook(
        "Scoundrel", Actions(sway=2, skulk=1),
        Actions(sway=2, skulk=2, scrap=1, hack=1, consort=1),
        "Serendipitous",
        ("Never Tell Me the Odds", "I Know a Guy", "Tenacious", "When the Chips Are Down",
         "Devil's Own Luck", "Daredevil", "Shoot First", "Ask Questions Later"),
        "charm or audacity",
    ),
    Playbook(
        "Speaker", Actions(consort=2, command=1),
        Actions(consort=2, command=1, sway=2, study=1, skulk=1),
        "Air of Respectability",
        ("Favors Owed", "Player", "Infiltrator", "Subterfuge", "Heart to Heart", "Old Friends",
         "Disarming", "Purpose"),
        "deception or influence",
    ),
    Playbook(
        "Stitch", Actions(doctor=2, study=1),
        Actions(doctor=2, study=2, consort=1, sway=1, scramble=1),
        "I'm a Doctor, Not a...",
        ("Physicker", "Patch", "Welcome Anywhere", "Under Pressure", "Combat Medic",
         "Moral Compass", "Dr. Strange", "Book Learning"),
        "insight or compassion",
    ),
)

GEAR = (
    Item("Blaster pistol", 1), Item("Second pistol", 1), Item("Melee weapon", 1),
    Item("Heavy blaster", 2), Item("Detonator", 1), Item("Hacking tools", 1),
    Item("Repair tools", 1), Item("Medkit", 2), Item("Spy gear", 1), Item("Illicit drugs", 0),
    Item("Communicator", 0), Item("Armor", 2), Item("Spacesuit", 2),
)
# fmt: on

XENO = "Xeno"  # a heritage, and the ability that may replace a playbook's starting one
HERITAGES = ("Imperial", "Spacer", "Colonist", "Manufactured", "Wanderer", XENO)
BACKGROUNDS = ("Academic", "Labor", "Cult", "Guilder", "Military", "Noble", "Syndicate")
VICES = ("Faith", "Gambling", "Luxury", "Obligation", "Pleasure", "Stupor", "Weird")
TRAUMAS = ("Cold", "Haunted", "Obsessed", "Paranoid", "Reckless", "Soft", "Unstable", "Vicious")

APPLIED: Mapping[str, str] = {
    "Flesh Wound": "+3 healing as downtime begins; pushing through harm costs 1 stress",
    "Patch": "Roll Doctor to lift harm's penalties for the day",
    "Physicker": "+1d when anyone in the crew recovers",
    "Tenacious": "Harm's penalties count one level lower",
    "Bodyguard": "Clears 1 stress on taking harm",
    "Under Pressure": "+1 gambit when one of the crew takes level 2 harm or worse",
    "Hedonist": "Shifts the vice result by up to 2",
    "Forged in Fire": "+1d to resist",
    "Old Hands": "May keep both activities at war",
    "Just Passing Through": "May keep both activities at war",
}
"""What Medbay does for each ability that it applies, in its own words."""


def playbook_named(name: str) -> Playbook | None:
    return next((book for book in PLAYBOOKS if same_name(book.name, name)), None)


def special_abilities(playbook: str) -> list[str]:
    """Those of every playbook, this one's first."""
    books = sorted(PLAYBOOKS, key=lambda book: not same_name(book.name, playbook))
    return [ability for book in books for ability in book.abilities]


def ability_named(name: str) -> Ability:
    """With Medbay's summary for a note, where it applies the ability."""
    return Ability(name, next((note for key, note in APPLIED.items() if same_name(key, name)), ""))


def item_named(name: str) -> Item:
    """Standard gear has its own load; anything else weighs 1."""
    return next((item for item in GEAR if same_name(item.name, name)), Item(name))
