"""The community's own data sets and characters, where they are at hand."""

import json

import pytest

from models.rules.star_wars.catalogue import key_for
from models.rules.star_wars.catalogue_entries import SpecializationEntry
from models.rules.star_wars.character import encumbrance, origins, unknowns
from models.rules.star_wars.character.creation import new_sheet
from models.rules.star_wars.sheet import Sheet
from models.services.importing import import_files
from models.services.star_wars.catalogue import catalogue_of
from tests.models.exchange.test_public_samples import PUBLIC

pytestmark = pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public samples are absent")


def test_every_weapon_that_a_set_defines_has_its_figures(campaign):
    characters = [*PUBLIC.glob("adversaries-*.json"), PUBLIC / "oggdude-worsty.xml"]
    import_files(campaign, characters)
    report = import_files(campaign, [*PUBLIC.glob("*.zip"), PUBLIC / "adversaries-data"])
    assert [each.file for each in report.skipped] == ["Skills.xml"]
    defined = {
        each["name"].casefold()
        for each in json.loads((PUBLIC / "adversaries-data/weapons.json").read_bytes())
    }
    sheets = campaign.characters(Sheet)
    assert [
        w.name
        for s in sheets
        for w in s.weapons
        if not w.known and (w.key or w.name.casefold() in defined)
    ] == []
    assert [key for sheet in sheets for key in unknowns.mere_keys(sheet)] == []
    again = import_files(campaign, characters)
    assert (again.new, again.updated, again.clashes) == ([], [], [])


def test_the_stock_set_gives_english_names_by_key_and_a_cosians_strong_back(campaign):
    import_files(campaign, PUBLIC.glob("*.zip"))
    known = catalogue_of(campaign)
    trees = known.all(SpecializationEntry)
    assert len(trees) >= len(origins.SPECIALIZATIONS)
    assert [e.name for e in trees if key_for(e.standard_name) != key_for(e.name)] == []
    assert encumbrance.load(new_sheet("A", species="Cosian", catalogue=known)).threshold == 11
