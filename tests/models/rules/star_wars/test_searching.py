import pytest

from models.rules.star_wars.catalogue import Catalogue
from models.rules.star_wars.catalogue_entries import DataSet, SpeciesEntry


@pytest.mark.parametrize("typed", ["echani", "ÉCHANI", "d'arkania"])
def test_a_search_ignores_case_accents_and_the_shape_of_an_apostrophe(typed):
    entry = SpeciesEntry(name="Échani d’Arkania", key="E1")
    assert Catalogue([DataSet(name="Set", entries=(entry,))]).search(typed) == [entry]
