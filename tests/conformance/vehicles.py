"""Translates the steps of cases with vehicles into calls of the services."""

from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles.damage import VehicleHit
from models.rules.star_wars.vehicles.repair import Job
from models.services import possessions
from models.services.star_wars import vehicle_repair, vehicles
from tests.conformance.star_wars import StarWarsTable, expect_dice

FIGURES = {"silhouette", "armor", "hull_threshold", "strain_threshold"}
JOBS = {"hull": Job.HULL, "strain": Job.STRAIN}


class VehiclesTable(StarWarsTable):
    def __init__(self, campaign, vehicles=None, **setup):
        super().__init__(campaign, **setup)
        party = campaign.parties()[0].id
        self.vehicles = {}
        for name, figures in (vehicles or {}).items():
            assert figures.keys() <= FIGURES
            [added] = possessions.add(campaign, [Vehicle(name=name, **figures)], party)
            self.vehicles[name] = added.id

    def values(self, name):
        if name not in self.vehicles:
            return super().values(name)
        vehicle = self.campaign.record(self.vehicles[name], Vehicle)
        return {
            "hull": vehicle.hull,
            "system_strain": vehicle.system_strain,
            "criticals": [critical.name for critical in vehicle.criticals],
        }

    def do_vehicle_hit(self, who, amount, breach=0, personal=False):
        hit = VehicleHit(amount, breach=breach, personal=personal)
        vehicles.deal_damage(self.campaign, self.vehicles[who], hit)

    def do_system_strain(self, who, amount):
        vehicles.inflict_strain(self.campaign, self.vehicles[who], amount)

    def do_vehicle_critical(self, who, d100):
        vehicles.inflict_critical(self.campaign, self.vehicles[who], d100)

    def do_damage_control(self, who, healer, repair, roll, **dice):
        fault = JOBS.get(repair) or self.criticals(who, repair)[0]
        work = vehicle_repair.Repair(self.vehicles[who], self.ids[healer], fault)
        expect_dice(vehicle_repair.repair_check(self.campaign, work), **dice)
        vehicle_repair.repair(self.campaign, work, Symbols(**roll))
