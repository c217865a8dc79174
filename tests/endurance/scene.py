"""States that random play would seldom reach, and that some services need."""

from msgspec.structs import replace

from models.rules.scum_and_villainy import sheet as scoundrel
from models.rules.scum_and_villainy.crew import Crew, ShipSystem
from models.rules.star_wars.sheet import Condition, Skill, Talent
from models.services import roster
from models.services.scum_and_villainy import jobs
from models.services.star_wars import encounter
from tests.support import named


def set_the_scene(campaign):
    droid = named(campaign, "K-3X")
    with campaign.action("Set the scene") as action:
        crew = next(party for party in campaign.parties() if isinstance(party, Crew))
        action.put(replace(crew, hull=ShipSystem(1, damage=1), cred=4, in_downtime=True))
        jobs.take_heat(campaign, crew.id, "Rin", 3)
        unlucky = scoundrel.Sheet(
            name="Unlucky",
            catastrophe="Spaced",
            harm=(scoundrel.Injury(1, "Winded", patched=True),),
            traumas=("",),
            items=(scoundrel.Item("Blaster"),),
            cred=2,
        )
        roster.add_character(campaign, unlucky, crew.id)
        roster.add_character(campaign, scoundrel.Sheet(name="Loner", lost=True))
        action.put(
            replace(
                droid,
                skills=(*droid.skills, Skill("Sabacc", 1, "cunning")),
                talents=(Talent("Desperate Repairs"), Talent("Second Wind")),
                conditions=(Condition("Sabacc"),),
            )
        )
        for sheet in encounter.join(campaign, [droid.id, named(campaign, "Tessa Rook").id]):
            encounter.roll_initiative(campaign, sheet.id)
