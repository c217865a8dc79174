"""The seven playbooks, and the other lists that a character is made from."""

from typing import NamedTuple

from models.rules.scum_and_villainy.abilities.book import built_in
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
_OWN_ITEMS = {
    "Mechanic": (
        Item("Fine hacking rig", 1), Item("Fine ship repair tools", 2), Item("Small drone", 0),
        Item("Vision-enhancing goggles", 1), Item("Spare parts", 1), Item("Genius pet", 0),
    ),
    "Muscle": (
        Item("Fine sniper rifle", 2), Item("Fine vibro-blade", 1), Item("Fine blaster pistol", 1),
        Item("Fine flamethrower", 2), Item("Detonator launcher", 2),
        Item("Fine martial arts style", 0), Item("Mystic ammunition", 0),
    ),
    "Mystic": (
        Item("Fine melee weapon", 2), Item("Precursor artifact", 1),
        Item("Trappings of religion", 1), Item("Outdated religious outfit", 1),
        Item("Offerings", 0), Item("Memento of your travels", 0),
    ),
    "Pilot": (
        Item("Fine customized spacesuit", 2), Item("Fine small urbot", 2),
        Item("Fine mechanic's kit", 1), Item("Grappling hook", 1), Item("Guild license", 1),
        Item("Victory cigars", 0),
    ),
    "Scoundrel": (
        Item("Fine blaster pistol", 1), Item("Fine coat", 1), Item("Loaded dice or trick cards", 0),
        Item("Forged documents", 0), Item("Mystic ammunition", 0), Item("Personal memento", 0),
    ),
    "Speaker": (
        Item("Fine clothes", 1), Item("Legitimate ID", 0), Item("Small luxury item", 0),
        Item("Luxury item", 1), Item("Large luxury item", 2), Item("Memento of an encounter", 0),
    ),
    "Stitch": (
        Item("Fine medkit", 2), Item("Fine clothing", 1), Item("Fine bedside manner", 0),
        Item("Recognizable medic garb", 0), Item("Candies and treats", 1),
        Item("Syringes and applicators", 0),
    ),
}
# fmt: on

XENO = "Xeno"  # a heritage, and the ability that may replace a playbook's starting one
HERITAGES = ("Imperial", "Spacer", "Colonist", "Manufactured", "Wanderer", XENO)
BACKGROUNDS = ("Academic", "Labor", "Cult", "Guilder", "Military", "Noble", "Syndicate")
VICES = ("Faith", "Gambling", "Luxury", "Obligation", "Pleasure", "Stupor", "Weird")
TRAUMAS = ("Cold", "Haunted", "Obsessed", "Paranoid", "Reckless", "Soft", "Unstable", "Vicious")


def playbook_named(name: str) -> Playbook | None:
    return next((book for book in PLAYBOOKS if same_name(book.name, name)), None)


def special_abilities(playbook: str) -> list[str]:
    """Those of every playbook, this one's first."""
    books = sorted(PLAYBOOKS, key=lambda book: not same_name(book.name, playbook))
    return [ability for book in books for ability in book.abilities]


def ability_named(name: str) -> Ability:
    """In its usual spelling, where Medbay knows it."""
    return Ability(rule.name if (rule := built_in(name)) else name)


def is_starting_ability(name: str) -> bool:
    return any(same_name(name, each) for each in (XENO, *(b.starting_ability for b in PLAYBOOKS)))


def own_items(playbook: str) -> tuple[Item, ...]:
    """Beside the standard gear."""
    book = playbook_named(playbook)
    return _OWN_ITEMS[book.name] if book else ()


def item_named(name: str) -> Item:
    """Standard gear and the playbooks' have their own load; anything else weighs 1."""
    known = (*GEAR, *(item for items in _OWN_ITEMS.values() for item in items))
    return next((item for item in known if same_name(item.name, name)), Item(name))
