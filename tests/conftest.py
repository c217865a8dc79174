import os

import pytest
from hypothesis import HealthCheck, settings

from models.services import Campaign
from models.services.example import create_example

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


@pytest.fixture
def example(tmp_path):
    with create_example(tmp_path / "example.medbay") as story:
        story.dice.seed(1)
        yield story


@pytest.fixture(scope="session")
def qapp_args():
    from desktop.shell.application import ARGUMENTS

    return ARGUMENTS


@pytest.fixture(scope="session")
def application(qapp):
    """Qt with Medbay's fonts and theme."""
    from desktop.shell.application import start_qt

    return start_qt()


@pytest.fixture
def launcher(application, qtbot):
    """Closes every window afterwards. Through `qtbot`, an exception in a slot fails the test."""
    from desktop.shell.launcher import Launcher
    from tests.driving import close_everything

    yield Launcher()
    close_everything()


@pytest.fixture
def open_window(launcher, qtbot):
    from tests.driving import fit_laptop

    def show(campaign):
        window = launcher.show_campaign(campaign)
        fit_laptop(window)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    return show


@pytest.fixture
def window(open_window, example):
    """The example campaign's window, on a laptop's screen."""
    return open_window(example)
