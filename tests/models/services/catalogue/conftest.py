from itertools import count

import pytest

from models.services.importing import import_files
from models.services.star_wars.catalogue import catalogue_of
from tests.samples.catalogue import OGGDUDE, write_folder


@pytest.fixture
def install(campaign, tmp_path):
    """Installs files as a folder of their own, and returns the report."""
    numbers = count(1)
    return lambda files: import_files(
        campaign, [write_folder(tmp_path / f"set {next(numbers)}", files)]
    )


@pytest.fixture
def catalogue(campaign, install):
    install(OGGDUDE)
    return catalogue_of(campaign)


@pytest.fixture
def bring(campaign, tmp_path):
    def import_text(text, name="wren.xml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return import_files(campaign, [tmp_path / name])

    return import_text
