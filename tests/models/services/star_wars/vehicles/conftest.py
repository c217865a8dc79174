import pytest

from tests.models.services.star_wars.vehicles.hangar import Hangar


@pytest.fixture
def hangar(campaign):
    return Hangar(campaign)
