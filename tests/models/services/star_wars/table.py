"""A party, and a library of foes, for tests of fights and recovery."""

from models.rules.star_wars.character.belongings import read_qualities
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.critical_table import result_named
from models.rules.star_wars.sheet import Critical, Sheet, Weapon
from models.rules.star_wars.state import Group, HouseRules, State
from models.services import editing, roster
from models.services.star_wars import encounter


class Table:
    def __init__(self, campaign):
        self.campaign = campaign
        self.party = roster.add_party(campaign, Group(name="Crew")).id
        self.library = roster.add_party(campaign, Group(name="Foes", library=True)).id

    def __getitem__(self, who):
        return self.campaign.character(who, Sheet)

    def add(self, name, **fields):
        """Thresholds are 12 and soak is 2 unless given. Returns the id."""
        return roster.add_character(self.campaign, Sheet(name=name, **fields), self.party).id

    def shelve(self, name, **fields):
        return roster.add_character(self.campaign, Sheet(name=name, **fields), self.library).id

    def house_rule(self, **switches):
        editing.edit_state(self.campaign, State, house_rules=HouseRules(**switches))

    def fight(self, *ids):
        """They join the encounter, with initiative in this order."""
        with self.campaign.action("Fight"):
            encounter.join(self.campaign, ids)
            for successes, who in enumerate(reversed(ids)):
                encounter.roll_initiative(self.campaign, who, Symbols(successes))

    @property
    def encounter(self):
        return encounter.tracker(self.campaign).encounter

    @property
    def acting(self):
        return self.encounter.turn and self.encounter.turn.who


def gun(qualities="", name="Gun", skill="Ranged (Light)", **fields):
    """Damage 6 and critical 3."""
    return Weapon(name, skill, 6, critical=3, qualities=read_qualities(qualities), **fields)


def injuries(*names):
    return tuple(Critical(name, result_named(name).severity) for name in names)


def injury_names(sheet):
    return [critical.name for critical in sheet.criticals]
