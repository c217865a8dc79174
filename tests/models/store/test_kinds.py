"""A new kind of record is one line."""

import subprocess
import sys
from pathlib import Path

import pytest

from models.rules.records import Record

ROOT = Path(__file__).parents[3]
WITH_A_NEW_KIND = """
import shutil, sys
from pathlib import Path
from models.rules.kinds import KINDS
from models.rules.records import Record

class Rumour(Record, frozen=True, kw_only=True):
    name: str

KINDS["rumour"] = (Rumour,)

from models.services import Campaign, editing, exporting, importing, upkeep

folder = Path(sys.argv[1])
file = shutil.copy("tests/fixtures/format-1-imported.medbay", folder)
with Campaign.open(file) as campaign:
    heard = []
    campaign.subscribe(heard.append)
    with campaign.action("Start a rumour") as action:
        action.put(Rumour(id="a", name="Gold"))
    editing.edit_record(campaign, Rumour, "a", name="Spice")
    assert heard[-1].records == {"a"}
    campaign.undo()
with Campaign.open(file) as campaign:
    assert campaign.records(Rumour) == [Rumour(id="a", name="Gold")]
    campaign.redo()
    archive = exporting.export(campaign, exporting.whole_campaign(campaign))
    (folder / "all.json").write_bytes(archive)
assert upkeep.check(file) == []
with Campaign.create(folder / "new.medbay") as campaign:
    importing.import_files(campaign, [folder / "all.json"])
    print(campaign.record("a", Rumour).name)
"""


def test_a_listed_kind_is_upgraded_saved_undone_checked_and_archived(tmp_path):
    """In a process of its own, since the tables are made as Medbay is imported."""
    command = [sys.executable, "-c", WITH_A_NEW_KIND, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "Spice\n", done.stderr


def test_a_kind_that_is_not_listed_is_never_saved(campaign):
    class Stray(Record, frozen=True, kw_only=True):
        pass

    with (
        pytest.raises(TypeError, match="Stray is not among the KINDS"),
        campaign.action("") as action,
    ):
        action.put(Stray(id="stray"))
