"""The trouble that follows a job: the table, and the ways out of each."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from models.rules.refusal import Refusal
from models.rules.words import counted, listed, same_name

WARSHIP_WANTED = 4


class Subject(StrEnum):
    """What a way out must be told."""

    SYSTEM = "system"
    FACTION = "faction"
    TIER = "tier"
    CHARACTER = "character"
    MODULE = "module"


class Way(NamedTuple):
    """One way out of an entanglement, and what it changes."""

    words: str
    subject: Subject | None = None
    cred: int = 0
    cred_a_wanted: int = 0
    damage: int = 0
    kills_system: bool = False
    status: int = 0
    harm: int = 0  # to the character, or with no subject to everyone
    injury: str = ""
    resisted_with: str = ""  # an attribute, where the table has no choice of one
    heat: int = 0
    wanted: int = 0
    surrender: bool = False  # the character is lost, and heat and wanted are cleared


class Entanglement(NamedTuple):
    """`void` says when nothing comes of it. The last of its `ways` changes nothing."""

    name: str
    summary: str
    ways: tuple[Way, ...]
    void: str = ""


def _pay(cred: int) -> Way:
    return Way(f"Pay {cred} cred", cred=cred)


def _entanglement(name: str, summary: str, *ways: Way, void: str = "") -> Entanglement:
    return Entanglement(name, summary, (*ways, Way("Play it out")), void)


_REFUSE = Way("Refuse: -1 status", Subject.FACTION, status=-1)
_NO_ENEMY, _SHIP_UNUSED = "the crew has no enemy", "the ship was not used"

# fmt: off
ENTANGLEMENTS = (
    _entanglement("Ship Trouble", "A system acts up.",
        Way("Damage a system", Subject.SYSTEM, damage=1)),
    _entanglement("Unquiet Black", "A creature comes aboard, of a magnitude equal to wanted."),
    _entanglement('New "Friends"', "A faction presses a bad job on the crew.", _REFUSE),
    _entanglement("Cooperation", "An ally asks a favor.", _REFUSE, void="no faction is at +2"),
    _entanglement("Interrogation", "One of the crew is picked up for questioning.",
        _pay(2),
        Way("Level 2 harm and 2 heat", Subject.CHARACTER, harm=2, injury="Interrogated", heat=2)),
    _entanglement("Reprisals", "An enemy strikes at the crew or its friends.",
        Way("Pay 1 cred a tier", Subject.TIER), void=_NO_ENEMY),
    _entanglement("Collectors", "Somebody comes to collect.",
        _pay(2), Way("Give up a module", Subject.MODULE)),
    _entanglement("Impounded", "The port holds the ship.", _pay(2), void="the ship is not docked"),
    _entanglement("Bounty Hunter", "An enemy has hired a hunter.", _pay(3), void=_NO_ENEMY),
    _entanglement("Ur Field", "Something ancient hurts everyone; Resolve resists it.",
        Way("Level 1 harm each", harm=1, injury="Ur field", resisted_with="Resolve")),
    _entanglement("Pirates!", "Raiders close in.", void=_SHIP_UNUSED),
    _entanglement("Out of Gas", "A system dies until it is repaired.",
        Way("A system dies", Subject.SYSTEM, kills_system=True), void=_SHIP_UNUSED),
    _entanglement("Arrest", "The law comes for the crew.",
        Way("Pay wanted + 3 cred", cred=3, cred_a_wanted=1),
        Way("Surrender someone", Subject.CHARACTER, surrender=True)),
    _entanglement("Warship", "A warship hunts the crew, and takes no bribe.",
        Way("They survive: -1 wanted", wanted=-1)),
)

_BY_WANTED = (  # on a 1, 2, 3, and 4 or 5
    ("Ship Trouble", "Unquiet Black", 'New "Friends"', "Cooperation"),
    ("Ship Trouble", "Unquiet Black", "Interrogation", "Reprisals"),
    ("Collectors", "Impounded", "Bounty Hunter", "Interrogation"),
    ("Ur Field", "Pirates!", "Out of Gas", "Arrest"),
)
# fmt: on


def entanglement_named(name: str) -> Entanglement:
    for each in ENTANGLEMENTS:
        if same_name(each.name, name):
            return each
    known = listed(each.name for each in ENTANGLEMENTS)
    raise Refusal(f"There is no entanglement called {name}; there are {known}.")


def entanglement_of(wanted: int, dice: Sequence[int]) -> Entanglement | None:
    """Each 6 rolls again, a row higher. None while another die is needed."""
    if not all(1 <= die <= 6 for die in dice):
        raise Refusal("A die shows a number from 1 to 6.")
    for sixes, die in enumerate(dice):
        if wanted + sixes >= WARSHIP_WANTED:
            break
        if die < 6:
            if sixes + 1 < len(dice):
                needed = counted(sixes + 1, "die", "dice")
                raise Refusal(f"This entanglement takes {needed}, not {len(dice)}.")
            return entanglement_named(_BY_WANTED[wanted + sixes][min(die, 4) - 1])
    return ENTANGLEMENTS[-1] if wanted + len(dice) >= WARSHIP_WANTED else None
