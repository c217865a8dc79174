"""Every sample that can be imported is printed in every layout."""

from pathlib import Path

import pytest

from desktop.printing import layouts
from models.services.importing import import_files

_TESTS = Path(__file__).parents[2]
_FOLDERS = {"own": _TESTS / "samples", "shared": _TESTS.parents[1] / "shared" / "samples"}


@pytest.mark.parametrize("layout", layouts.OF_CHARACTERS)
@pytest.mark.parametrize("folder", _FOLDERS)
def test_imported_characters_print(printed, campaign, folder, layout):
    if not _FOLDERS[folder].is_dir():
        pytest.skip("these samples are not beside the checkout")
    import_files(campaign, [_FOLDERS[folder]])
    everyone, pdf = campaign.characters(), printed(campaign, layout=layout, private_notes=True)
    assert everyone
    # A word at a time: a name that wraps is read back with its neighbours in between.
    assert [word for sheet in everyone for word in sheet.name.split() if word not in pdf] == []
    pdf.verify()
