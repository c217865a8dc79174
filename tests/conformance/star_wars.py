"""Translates the cases' steps into calls of the Star Wars services."""

from models.rules.star_wars import stats
from models.rules.star_wars.attacks import Range, weapons_of
from models.rules.star_wars.damage import Hit
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.remedies import FOR_DROIDS, FOR_ORGANICS
from models.rules.star_wars.sheet import Kind, Quality, Sheet, Talent, Tank, Weapon
from models.rules.star_wars.spends import Pick
from models.rules.star_wars.state import Group
from models.services import clock, roster
from models.services.star_wars import attacks, damage, recovery, treatment

PLAIN_VALUES = {"droid", "count", "wound_threshold", "strain_threshold", "wounds", "strain"}


def make_weapon(name, skill, damage, range="", qualities=None):
    having = tuple(Quality(*quality) for quality in (qualities or {}).items())
    return Weapon(name, skill, damage, range=range, qualities=having)


def make_sheet(name, kind="pc", soak=0, talents=None, weapons=(), **values):
    assert values.keys() <= PLAIN_VALUES
    talents = tuple(Talent(*talent) for talent in (talents or {}).items())
    weapons = tuple(make_weapon(**weapon) for weapon in weapons)
    return Sheet(name=name, kind=Kind(kind), soak=soak, talents=talents, weapons=weapons, **values)


def expect_dice(check, difficulty=None, pool=None):
    assert difficulty in (None, check.difficulty)
    assert pool is None or sorted(pool) == sorted(str(check.pool))


class StarWarsTable:
    def __init__(self, campaign, characters=None):
        self.campaign = campaign
        party = roster.add_party(campaign, Group(name="Party")).id
        self.ids = {
            name: roster.add_character(campaign, make_sheet(name, **values), party).id
            for name, values in (characters or {}).items()
        }

    def values(self, name):
        sheet = self.campaign.character(self.ids[name], Sheet)
        return {
            "wounds": sheet.wounds,
            "strain": sheet.strain,
            "incapacitated": stats.is_incapacitated(sheet),
            "criticals": [critical.name for critical in sheet.criticals],
            "standing": stats.standing(sheet),
        }

    def criticals(self, who, *names):
        """The index of the oldest injury of each name, none twice."""
        unclaimed = self.values(who)["criticals"]
        indexes = []
        for name in names:
            indexes.append(unclaimed.index(name))
            unclaimed[indexes[-1]] = None
        return indexes

    def do_damage(self, who, amount, pierce=0, d100=None):
        before = self.campaign.character(self.ids[who], Sheet)
        after = damage.deal_damage(self.campaign, self.ids[who], Hit(amount, pierce))
        crossed = before.wounds <= stats.wound_threshold(before) < after.wounds
        if crossed and after.criticals_due > before.criticals_due and d100 is not None:
            damage.inflict_critical(self.campaign, self.ids[who], d100=d100)

    def do_attack(
        self,
        who,
        target,
        weapon,
        roll,
        range=None,
        auto_fire=False,
        spend=(),
        others=(),
        parry=False,
        **dice,
    ):
        """The format gives no d100 for a critical here, so it is the same one in every run."""
        carried = [each.name for each in weapons_of(self.campaign.character(self.ids[who], Sheet))]
        attack = attacks.Attack(
            self.ids[who],
            carried.index(weapon),
            self.ids[target],
            range and Range[range.upper()],
            auto_fire=auto_fire,
            engaged=tuple(self.ids[name] for name in others),
            blocks=(self.ids[target],) if parry else (),
        )
        expect_dice(attacks.attack_check(self.campaign, attack), **dice)
        attacks.make_attack(
            self.campaign,
            attack,
            Symbols(**roll),
            spends=list(map(Pick, spend)),
            critical_dice=lambda *_: attacks.CriticalDice(d100=11, d10=1),
        )

    def do_strain(self, who, amount):
        damage.inflict_strain(self.campaign, self.ids[who], amount)

    def do_critical(self, who, d100=None, vicious=0):
        """A new hit, and never one that an earlier step left unrolled."""
        if damage.critical_hit(self.campaign, self.ids[who]).kind is not Kind.MINION:
            damage.inflict_critical(self.campaign, self.ids[who], d100=d100, vicious=vicious)

    def do_treat(self, who, healer, roll, kit=True, critical=None, **dice):
        index = self.criticals(who, critical)[0] if critical else None
        care = treatment.Treatment(self.ids[who], self.ids[healer], index, kit)
        expect_dice(treatment.treatment_check(self.campaign, care), **dice)
        treatment.treat(self.campaign, care, Symbols(**roll))

    def do_repair_patch(self, who, healer):
        treatment.give_dose(self.campaign, self.ids[who], self.ids[healer], FOR_DROIDS)

    def do_stimpack(self, who, healer):
        treatment.give_dose(self.campaign, self.ids[who], self.ids[healer], FOR_ORGANICS)

    def do_oil_bath(self, who, hours):
        self.bathe(who, Tank.OIL_BATH, hours)

    def do_bacta(self, who, hours):
        self.bathe(who, Tank.BACTA, hours)

    def bathe(self, who, tank, hours):
        treatment.enter_tank(self.campaign, self.ids[who], tank)
        clock.pass_time(self.campaign, hours)
        treatment.leave_tank(self.campaign, self.ids[who])

    def do_rest(self, nights):
        clock.rest(self.campaign, nights)

    def do_natural_recovery(self, who, critical, roll, also=(), **dice):
        index, *others = self.criticals(who, critical, *also)
        expect_dice(recovery.resilience_check(self.campaign, self.ids[who], index), **dice)
        recovery.recover_from_critical(
            self.campaign, self.ids[who], index, Symbols(**roll), also=others
        )

    def do_end_encounter(self, rolls=None):
        clock.end_encounter(self.campaign)
        for who, roll in (rolls or {}).items():
            recovery.recover_strain(self.campaign, self.ids[who], Symbols(**roll))

    def do_pass_time(self, hours):
        clock.pass_time(self.campaign, hours)
