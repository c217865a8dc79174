import base64
import json

import pytest
from PySide6.QtGui import QImage

from desktop.cli import main
from desktop.kit.portraits import LONGEST_SIDE
from models.services import Campaign
from tests import samples


@pytest.fixture
def medbay(capsys):
    def run(*words):
        status = main(list(map(str, words)))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new.medbay"


def names(file):
    with Campaign.open(file) as campaign:
        return [sheet.name for sheet in campaign.characters()]


def test_import_creates_the_campaign_and_reports(medbay, file):
    status, out, err = medbay("import", file, samples.FOLDER)
    assert (status, out, len(names(file))) == (0, "6 characters added.\n", 6)
    assert "USERTALENT3" in err


def test_a_source_with_nothing_readable_fails_but_stops_no_other(medbay, file, tmp_path):
    status, _, err = medbay("import", file, tmp_path / "missing.xml")
    assert (status, file.exists(), "missing.xml" in err) == (1, False, True)
    assert medbay("import", file, tmp_path / "missing.xml", samples.DROID)[0] == 1
    assert names(file) == ["B0-LT & Son"]


@pytest.mark.parametrize(
    ("out", "options", "expected"),
    [
        ("a.json", ["--party", "night heron"], ["K-3X", "Ilo Varn"]),
        ("a.CSV", ["--character", "K-3X"], ["K-3X"]),
        ("a.xlsx", [], ["K-3X", "Ilo Varn", "Dock Enforcer"]),
    ],
)
def test_export_reads_back(medbay, file, tmp_path, out, options, expected):
    medbay("import", file, samples.STAR_WARS_ROSTER)
    assert medbay("export", file, "-o", tmp_path / out, *options)[0] == 0
    medbay("import", tmp_path / "back.medbay", tmp_path / out)
    assert names(tmp_path / "back.medbay") == expected


@pytest.mark.parametrize(
    ("out", "options", "cause"),
    [
        ("a.txt", [], "must end in"),
        ("a.json", ["--party", "Nobody"], "no party"),
        ("a.json", ["--party", "Harbour Gang", "--character", "K-3X"], "no character"),
        ("no/folder.json", [], "Could not write"),
    ],
)
def test_export_names_what_is_wrong(medbay, file, tmp_path, out, options, cause):
    medbay("import", file, samples.STAR_WARS_ROSTER)
    status, _, err = medbay("export", file, "-o", tmp_path / out, *options)
    assert (status, cause in err, (tmp_path / out).exists()) == (1, True, False)


@pytest.mark.parametrize(("side", "stored"), [(900, LONGEST_SIDE), (7200, 0)])
def test_a_portrait_is_scaled_unless_it_is_outsize(medbay, file, tmp_path, side, stored):
    image = QImage(side, side, QImage.Format.Format_Mono)
    image.fill(0)
    image.save(str(tmp_path / "face.png"))
    encoded = base64.b64encode((tmp_path / "face.png").read_bytes()).decode()
    source = tmp_path / "droid.xml"
    source.write_text(
        samples.DROID.read_text().replace("<Gear>", f"<Portrait>{encoded}</Portrait><Gear>")
    )
    err = medbay("import", file, source)[2]
    with Campaign.open(file) as campaign:
        portrait = campaign.portrait(campaign.characters()[0].portrait) or b""
    assert (QImage.fromData(portrait).width(), "megapixels" in err) == (stored, not stored)


def test_a_rival_lists_a_strain_threshold_only_if_its_file_gave_one(medbay, file, tmp_path):
    source = tmp_path / "rivals.csv"
    source.write_text("Name,Type,Brawn,Strain Threshold\nWith,Rival,2,12\nWithout,Rival,2,\n")
    medbay("import", file, source)
    listed = json.loads(medbay("list", file, "--json")[1])
    assert [each["strain_threshold"] for each in listed] == [12, None]
