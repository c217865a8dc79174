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
    # A folder among them is a data set, with NPCs by the thousand.
    import_files(campaign, [each for each in folder.iterdir() if each.is_file()])
    everyone, pdf = campaign.characters(), printed(campaign, layout=layout, private_notes=True)
    assert len(everyone) >= len(SAMPLES)
    # A word at a time: a name that wraps is read back with its neighbours in between.
    assert [word for sheet in everyone for word in sheet.name.split() if word not in pdf] == []
    pdf.verify()


@pytest.mark.skipif(not _PUBLIC.is_dir(), reason="the public samples are not beside the checkout")
def test_worstys_sheet_could_be_handed_to_its_player(printed, campaign):
    import_files(campaign, [_PUBLIC / "oggdude-data.zip", _PUBLIC / "oggdude-worsty.xml"])
    (worsty,) = campaign.characters()
    pdf = printed(campaign, worsty)
    copies = (*worsty.weapons, *worsty.gear, *worsty.talents, *worsty.powers)
    assert [word for each in copies for word in each.name.split() if word not in pdf] == []
    assert [each.key for each in copies if each.key and each.key in pdf.text.split()] == []
    assert (len(pdf), "figures unknown" in pdf, "[BOOST]" in pdf) == (2, False, False)
    pdf.verify()
