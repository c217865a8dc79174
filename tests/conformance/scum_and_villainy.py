"""Translates the cases' steps into calls of the Scum and Villainy services."""

import re

from models.rules.scum_and_villainy.action_roll import Attempt
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS, WAR, Crew, Faction, ShipSystem
from models.rules.scum_and_villainy.harm import Fate, penalties_by_row
from models.rules.scum_and_villainy.job.heat import star_system
from models.rules.scum_and_villainy.recovery import Bonuses
from models.rules.scum_and_villainy.sheet import Ability, Actions, Sheet
from models.services import clock, roster
from models.services.scum_and_villainy import (
    downtime,
    entanglements,
    giving,
    harm,
    jobs,
    recovery,
    ship,
    teamwork,
)

HOME = "Home"


def words(name):
    return re.findall(r"\w+", name.casefold())


def make_crew(quality=0, cred=0, medical_bay=False, at_war=False, systems=(0, 0, 0, 0)):
    return Crew(
        **dict(zip(SHIP_SYSTEMS, map(ShipSystem, systems), strict=True)),
        location=HOME,
        name="Crew",
        quality=quality,
        cred=cred,
        modules=("Medical Bay",) if medical_bay else (),
        factions=(Faction("Enemy", WAR),) if at_war else (),
    )


def make_sheet(name, doctor=0, stress=0, cred=0, abilities=()):
    abilities = tuple(map(Ability, abilities))
    return Sheet(
        name=name, actions=Actions(doctor=doctor), stress=stress, cred=cred, abilities=abilities
    )


class ScumAndVillainyTable:
    def __init__(self, campaign, characters, crew=None):
        self.campaign = campaign
        self.crew = roster.add_party(campaign, make_crew(**crew or {})).id
        self.ids = {
            name: roster.add_character(campaign, make_sheet(name, **values), self.crew).id
            for name, values in characters.items()
        }

    def values(self, name):
        if name == "crew":
            crew = self.campaign.party(self.crew, Crew)
            return {
                "cred": crew.cred,
                "quality": crew.quality,
                "debt": crew.debt,
                "heat": star_system(crew, HOME).heat,
                "wanted": star_system(crew, HOME).wanted,
                "damage": sum(system.damage for system in crew.systems.values()),
            }
        sheet = self.campaign.character(self.ids[name], Sheet)
        return {
            "harm": [len(sheet.injuries(level)) for level in (1, 2, 3)],
            "clock": sheet.healing.filled,
            "stress": sheet.stress,
            "trauma": len(sheet.traumas),
            "cred": sheet.cred,
            "lost": sheet.lost,
            "penalties": list(penalties_by_row(sheet).values()),
        }

    def do_harm(self, who, level, catastrophe=False):
        after = harm.take_harm(self.campaign, self.ids[who], level)
        assert (after.catastrophe is not None) == catastrophe
        if catastrophe:
            harm.resolve_catastrophe(self.campaign, after.id, Fate.LASTING_LOSS)

    def do_begin_downtime(self):
        downtime.begin_downtime(self.campaign, self.crew)

    def do_recover(self, who, healer, contact=False, dice=(), pool=None, **keywords):
        raises = keywords.pop("raise", 0)
        assert not keywords
        care = self.ids[who], None if healer == "hired" else self.ids[healer], Bonuses(contact)
        assert pool in (None, recovery.recover_check(self.campaign, *care).pool)
        recovery.recover(self.campaign, *care, dice=dice, raises=raises)

    def do_patch(self, who, healer, dice=(), pool=None):
        care = self.ids[who], self.ids[healer]
        assert pool in (None, recovery.patch_check(self.campaign, *care).pool)
        recovery.patch(self.campaign, *care, dice=dice)

    def do_lose(self, who):
        recovery.become_lost(self.campaign, self.ids[who])

    def do_return(self, who):
        recovery.bring_back(self.campaign, self.ids[who])

    def do_pass_time(self, hours):
        clock.pass_time(self.campaign, hours)

    def do_start_job(self):
        jobs.start_job(self.campaign, self.crew)

    def do_group_action(self, leader, dice):
        faces = {self.ids[name]: each for name, each in dice.items()}
        attempts = dict.fromkeys(faces, Attempt("Doctor"))
        teamwork.group_action(self.campaign, self.ids[leader], attempts, dice=faces)

    def do_pay_upkeep(self):
        giving.pay_upkeep(self.campaign, self.crew)

    def do_skip_upkeep(self, dice=(), pool=None):
        assert pool in (None, ship.skipping_check(self.campaign, self.crew).pool)
        ship.skip_upkeep(self.campaign, self.crew, "hull", dice=dice)

    def do_take_heat(self, amount):
        jobs.take_heat(self.campaign, self.crew, HOME, amount)

    def do_entanglement(self, dice=(), result=None):
        found = entanglements.roll_entanglement(self.campaign, self.crew, dice=dice)
        assert result is None or words(result) == words(found.name)
