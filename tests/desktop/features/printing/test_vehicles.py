import json

import pytest
from msgspec.structs import replace

from desktop.cli import main
from models.rules.star_wars.catalogue_craft import vehicle_of
from models.rules.star_wars.catalogue_entries import VehicleEntry
from models.rules.star_wars.state import Group
from models.services import possessions, roster
from models.services.importing import import_files
from models.services.star_wars.catalogue import catalogue_of
from tests.models.exchange.test_public_samples import PUBLIC

LAYOUTS = ("sheets", "party", "cards")


@pytest.fixture
def fleet(campaign):
    """Every vehicle of the public data sets."""
    if not PUBLIC.is_dir():
        pytest.skip("the public samples are not beside the checkout")
    import_files(campaign, [*PUBLIC.glob("oggdude-*.zip"), PUBLIC / "adversaries-data"])
    catalogue, party = catalogue_of(campaign), roster.add_party(campaign, Group(name="Fleet"))
    made = [vehicle_of(entry, catalogue) for entry in catalogue.all(VehicleEntry)]
    assert len(made) > 20
    return possessions.add(campaign, made, party.id)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_examples_ship_prints_without_its_secrets(printed, example, layout):
    [ship] = possessions.everything(example)
    possessions.edit(example, ship.id, private_notes="Bugged by Sarn")
    pdf = printed(example, ship, layout=layout)
    assert [w for w in ("The Heron", "Losing Power to Shields", "Ilo Varn") if w not in pdf] == []
    assert "Bugged" not in pdf
    pdf.verify()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_public_vehicle_prints_unclipped(printed, campaign, fleet, layout):
    pdf = printed(campaign, *fleet, layout=layout)
    names = [each.name for each in fleet]
    names += [w.name for each in fleet for w in each.weapons if layout != "party"]
    assert [word for name in names for word in name.split() if word not in pdf] == []
    pdf.verify()


def test_every_public_vehicle_shows_on_a_sheet(open_window, campaign, fleet):
    """One page takes each in turn, which is many times quicker than building a page for each."""
    window, shown = open_window(campaign), fleet[0]
    possessions.delete(campaign, [each.id for each in fleet[1:]])
    window.desk.show_sheet(shown.id)
    tab = window.page_area.page.content
    for vehicle in fleet:
        with campaign.action("Swap") as action:
            action.put(replace(vehicle, id=shown.id))
        assert tab.weapons.model.rowCount() == len(vehicle.weapons)
        assert tab.hull.track.threshold == vehicle.hull_threshold


def test_the_command_line_lists_vehicles_apart(example, capsys):
    [ship] = possessions.everything(example)
    assert main(["list", str(example.path), "--vehicles", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {
            "id": ship.id,
            "name": "The Heron",
            "party": "Night Heron",
            "silhouette": 4,
            "armor": 3,
            "hull": 9,
            "hull_threshold": 24,
            "system_strain": 4,
            "strain_threshold": 14,
            "criticals": ["Losing Power to Shields"],
        }
    ]
    assert main(["list", str(example.path)]) == 0
    assert "The Heron" not in capsys.readouterr().out
