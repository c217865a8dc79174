"""States that random play would seldom reach, and that some services need."""

from msgspec.structs import replace

from models.rules.scum_and_villainy import sheet as scoundrel
from models.rules.scum_and_villainy.crew import Crew, ShipSystem
from models.rules.scum_and_villainy.perks import Change, Moment, Perk
from models.rules.star_wars.advancement import Advance
from models.rules.star_wars.catalogue_entries import Box, SpecializationEntry, TalentEntry
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.star_wars.sheet import (
    Attachment,
    Cell,
    Condition,
    ItemDamage,
    Quality,
    Skill,
    Talent,
    Weapon,
)
from models.rules.star_wars.spends import Spend
from models.rules.star_wars.vehicle import Docking, Vehicle
from models.services import possessions, roster
from models.services.scum_and_villainy import abilities, jobs
from models.services.star_wars import (
    catalogue,
    encounter,
    prepared,
    sheets,
    spends,
    treatment,
    turns,
    vehicle_encounters,
)
from tests.support import named

LEADS = ("K-3X", "Unlucky")
"""Those who are given the most here."""
TALENT = TalentEntry(key="SABACC", name="Card Sense", figures=Talent("Card Sense"))
TREE = SpecializationEntry(
    key="GAMBLER", name="Gambler", boxes=tuple(Box(Cell(0, n), TALENT.key, 5) for n in range(4))
)


def set_the_scene(campaign):
    with campaign.action("Set the scene") as action:
        _crews(campaign, action)
        _group(campaign, action)
        _fight(campaign, action)


def _crews(campaign, action):
    """One on a job, and one in downtime."""
    crew = next(party for party in campaign.parties() if isinstance(party, Crew))
    roster.duplicate_party(campaign, crew.id)
    action.put(replace(crew, hull=ShipSystem(1, damage=1), cred=4, in_downtime=True, job=None))
    jobs.take_heat(campaign, crew.id, "Rin", 3)
    abilities.define_ability(campaign, "Sabacc", "Wins a hand.", [Perk(Moment.USE, Change.CRED)])
    unlucky = scoundrel.Sheet(
        name="Unlucky",
        catastrophe="Spaced",
        harm=(scoundrel.Injury(1, "Winded", patched=True),),
        traumas=("",),
        items=(scoundrel.Item("Blaster"),),
        abilities=(scoundrel.Ability("Sabacc"),),
        cred=2,
    )
    roster.add_character(campaign, unlucky, crew.id)
    roster.add_character(campaign, scoundrel.Sheet(name="Loner", lost=True))


def _group(campaign, action):
    droid, scope = named(campaign, "K-3X"), (Attachment("Scope"),)
    slow = (Quality("Prepare", 1),)
    cannon = Weapon(
        "Cannon", "Gunnery", 9, qualities=slow, attachments=scope, damaged=ItemDamage.MINOR
    )
    action.put(
        replace(
            droid,
            skills=(*droid.skills, Skill("Sabacc", 1, "cunning")),
            talents=(Talent("Desperate Repairs"), Talent("Second Wind"), Talent(TALENT.name)),
            conditions=(Condition("Sabacc"),),
            weapons=(cannon, *droid.weapons),
            specializations=(TREE.name,),
            force_rating=2,
            xp_earned=droid.xp_earned + 50,
        )
    )
    sheets.spend_xp(campaign, droid.id, Advance.SKILL, "Cool")
    for entry in (replace(TALENT, description="Reads a table."), TREE):
        catalogue.define(campaign, entry)
    spends.define_spend(campaign, Spend("Sabacc"))
    treatment.enter_tank(campaign, named(campaign, "Grosk").id)
    ship = campaign.records(Vehicle)[0]
    [docked] = possessions.copy(campaign, [ship.id], ship.party_id)
    action.put(replace(docked, docking=Docking(hull=1, hours_left=24)))


def _fight(campaign, action):
    plan = prepared.prepare(campaign, PreparedEncounter(name="Ambush"))
    squad = prepared.squad_of(campaign, named(campaign, "Dock enforcers").id)
    plan = action.put(replace(plan, squads=(squad, replace(squad, wave=2))))
    prepared.start(campaign, plan.id)
    encounter.join(campaign, [named(campaign, name).id for name in ("K-3X", "Tessa Rook")])
    vehicle_encounters.join(campaign, [campaign.records(Vehicle)[0].id])
    for sheet in encounter.tracker(campaign).sheets.values():
        encounter.roll_initiative(campaign, sheet.id, roll=Symbols(success=int(sheet.droid)))
    turns.take_turn(campaign, named(campaign, "K-3X").id)
