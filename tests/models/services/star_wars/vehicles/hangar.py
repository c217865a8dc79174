"""A party with vehicles."""

from models.rules.star_wars.sheet import Quality
from models.rules.star_wars.vehicle import Station, Vehicle, VehicleWeapon
from models.services import possessions
from models.services.star_wars import vehicles
from tests.models.services.star_wars.table import Table

FREIGHTER = {
    "silhouette": 4,
    "speed": 4,
    "handling": 0,
    "armor": 2,
    "hull_threshold": 20,
    "strain_threshold": 12,
}


def laser(*qualities, damage=6, **fields):
    """A quality is a name, or a name and a rating."""
    named = (Quality(each) if isinstance(each, str) else Quality(*each) for each in qualities)
    return VehicleWeapon("Laser", damage=damage, critical=3, qualities=tuple(named), **fields)


class Hangar(Table):
    def __getitem__(self, its_id):
        return possessions.find(self.campaign, its_id) or super().__getitem__(its_id)

    def launch(self, name="Wren", pilot=None, party=None, **fields):
        """Returns the id."""
        vehicle = Vehicle(name=name, **FREIGHTER | fields)
        its_id = possessions.add(self.campaign, [vehicle], party or self.party)[0].id
        if pilot:
            vehicles.take_station(self.campaign, its_id, [pilot], Station.PILOT)
        return its_id

    def criticals(self, its_id):
        return [critical.name for critical in self[its_id].criticals]
