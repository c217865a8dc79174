import pytest

from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Ability, Actions, Sheet
from models.services import editing, roster


class Table:
    """A crew in downtime, of Vex (Insight 1, Prowess 2, Resolve 1) and a mate."""

    def __init__(self, campaign):
        self.campaign = campaign
        with campaign.action("Set up"):
            crew = Crew(name="Crew", quality=1, cred=2, gambits=1, in_downtime=True)
            self.crew_id = roster.add_party(campaign, crew).id
            vex = Sheet(name="Vex", actions=Actions(rig=2, scrap=2, helm=1, sway=1), cred=2)
            self.who = roster.add_character(campaign, vex, self.crew_id).id
            self.mate_id = roster.add_character(campaign, Sheet(name="Mate"), self.crew_id).id

    @property
    def vex(self):
        return self.campaign.character(self.who)

    @property
    def mate(self):
        return self.campaign.character(self.mate_id)

    @property
    def crew(self):
        return self.campaign.party(self.crew_id)

    def edit(self, **fields):
        editing.edit_character(self.campaign, self.who, **fields)

    def edit_crew(self, **fields):
        editing.edit_party(self.campaign, self.crew_id, **fields)

    def learn(self, name, who=None):
        editing.edit_character(self.campaign, who or self.who, abilities=(Ability(name),))


@pytest.fixture
def table(campaign):
    return Table(campaign)
