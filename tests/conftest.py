import os

import pytest
from hypothesis import HealthCheck, settings

from models.services import Campaign

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--cases", metavar="DIR", help="run the rule cases in this folder")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's own settings, campaigns or backups."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MEDBAY_HOME", str(folder))
    return folder


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "test.medbay") as empty:
        empty.dice.seed(1)
        yield empty
