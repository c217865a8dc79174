"""Every sample that can be imported is printed in every layout."""

from pathlib import Path

import pytest

from desktop.features.printing import layouts
from models.services.importing import import_files
from tests.samples import SAMPLES

_PUBLIC = Path(__file__).parents[5] / "shared" / "samples" / "public"


@pytest.fixture(params=["own", "public"])
def folder(request, tmp_path):
    if request.param == "public":
        if not _PUBLIC.is_dir():
            pytest.skip("the public samples are not beside the checkout")
        return _PUBLIC
    (own := tmp_path / "samples").mkdir()
    for name, (_, content) in SAMPLES.items():
        (own / name).write_bytes(content)
    return own


@pytest.mark.parametrize("layout", layouts.OF_CHARACTERS)
def test_imported_characters_print(printed, campaign, folder, layout):
    import_files(campaign, list(folder.iterdir()))
    everyone, pdf = campaign.characters(), printed(campaign, layout=layout, private_notes=True)
    assert len(everyone) >= len(SAMPLES)
    # A word at a time: a name that wraps is read back with its neighbours in between.
    assert [word for sheet in everyone for word in sheet.name.split() if word not in pdf] == []
    pdf.verify()
