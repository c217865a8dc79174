"""What a vehicle's printed sheet says."""

from collections.abc import Iterator

from models.rules.hand_outs import Fact
from models.rules.star_wars.dice import difficulty_name
from models.rules.star_wars.vehicle import Vehicle
from models.rules.star_wars.vehicles.criticals import name_critical
from models.services._table.facts import entry, figures
from models.services.campaign import Campaign


def vehicle_facts(campaign: Campaign, vehicle: Vehicle) -> Iterator[Fact]:
    yield from figures({"Hull trauma": vehicle.hull, "System strain": vehicle.system_strain})
    for each in vehicle.criticals:
        severity, effect = difficulty_name(each.severity), "" if each.active else "effect over"
        yield entry("Critical hits", name_critical(each), severity, effect)
