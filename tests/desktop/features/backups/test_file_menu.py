import os
import threading
from random import Random

import pytest

from desktop.cli import main
from desktop.features.backups.watch import FileWatch
from desktop.kit import settings
from desktop.kit.log import log_file
from desktop.shell.welcome import WelcomeWindow
from models.services import Campaign, clock, roster
from models.services.backups import back_up, list_backups
from tests.desktop.features.backups.steps import name_file, notice
from tests.driving import (
    choose,
    click,
    dialog,
    field,
    go_to,
    open_sheet,
    settle,
    tree_index,
    type_into,
)
from tests.mishaps import full_disk, sql
from tests.support import contents, named


def finish_backups():
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()


def time_for_a_backup(window):
    window.findChild(FileWatch).backing_up.timeout.emit()
    finish_backups()


def test_backups_come_after_opening_in_play_and_on_closing(window, example):
    assert not list_backups()
    time_for_a_backup(window)
    time_for_a_backup(window)
    assert len(list_backups()) == 1
    clock.rest(example)
    time_for_a_backup(window)
    clock.end_encounter(example)
    window.close()
    settle()
    finish_backups()
    steps = [each.contents.last_step for each in list_backups(example.path)]
    assert steps == ["End encounter", "Rest 1 night", "Set up the example"]


def test_a_failed_backup_is_told_and_logged_until_one_succeeds(window, home):
    (home / "backups").write_text("in the way")
    time_for_a_backup(window)
    assert "The last backup failed" in notice(window).text.text()
    assert "keep a backup" in log_file().read_text()
    (home / "backups").unlink()
    time_for_a_backup(window)
    assert notice(window) is None


def test_restore_lists_backups_and_opens_one_as_a_new_file(window, example, launcher, tmp_path):
    back_up(example.path)
    then = contents(example)
    clock.rest(example)
    back_up(example.path)
    original = example.path.read_bytes()

    backups = choose(window, "File", "Restore a backup")
    rows = [backups.table.topLevelItem(row) for row in range(2)]
    assert [row.text(2) for row in rows] == ["Rest 1 night", "Set up the example"]
    assert f"{len(then['characters'])} characters" in rows[1].text(3)
    backups.table.setCurrentItem(rows[1])
    refusal = name_file(click(backups, "Restore to a new file"), example.path)
    assert "already exists" in refusal.text()
    click(refusal, "OK")
    name_file(click(backups, "Restore to a new file"), tmp_path / "restored.medbay")

    assert contents(launcher.window.desk.campaign) == then
    assert example.path.read_bytes() == original


def test_save_a_copy_leaves_the_window_on_the_original(window, example, tmp_path):
    path = example.path
    name_file(choose(window, "File", "Save a copy"), tmp_path / "copy.medbay")
    with Campaign.open(tmp_path / "copy.medbay") as copy:
        assert contents(copy) == contents(example)
    assert example.path == path


@pytest.mark.parametrize("mishap", ["cut short", "no campaign"])
@pytest.mark.parametrize("given", [True, False], ids=["named", "last opened"])
def test_a_file_that_will_not_open_offers_its_backup(launcher, example, tmp_path, mishap, given):
    path, before = example.path, contents(example)
    back_up(path)
    example.close()
    settings.remember_file(path)
    path.write_bytes(path.read_bytes()[:9000]) if mishap == "cut short" else path.unlink()

    launcher.start(path if given else None)

    assert isinstance(launcher.window, WelcomeWindow) and mishap in dialog().text()
    backups = click(dialog(), "Restore a backup")
    name_file(click(backups, "Restore to a new file"), tmp_path / "restored.medbay")
    assert contents(launcher.window.desk.campaign) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows holds an open file in place")
def test_after_the_file_is_deleted_play_and_typed_text_go_on_in_a_copy(window, example, tmp_path):
    type_into(field(open_sheet(window, "K-3X", "Notes"), "Notes"), "Owes a favour")
    example.path.unlink()
    bar = notice(window)
    assert "moved, deleted or replaced" in bar.text.text()
    front = click(bar, "Carry on in a copy")
    while not hasattr(front, "selectFile"):  # leaving the notes tried to save them
        front = click(front, "OK")
    front = name_file(front, tmp_path / "rescued.medbay")
    assert notice(window) is None
    with Campaign.open(tmp_path / "rescued.medbay") as rescued:
        assert named(rescued, "K-3X").notes == "Owes a favour"
    assert settings.recent_files()[0] == tmp_path / "rescued.medbay"


def test_on_a_full_disk_the_window_shows_only_what_is_saved(window, example):
    open_sheet(window, "K-3X")
    name = field(window.page_area.page, "Name")
    with full_disk(example):
        name.insert(Random(1).randbytes(9000).hex())
        name.editingFinished.emit()
        assert "the disk is full" in dialog().text()
        click(dialog(), "OK")
    assert name.text() == "K-3X" and tree_index(window, "K-3X").isValid()
    click(notice(window), "Hide")
    assert notice(window) is None


def test_the_window_catches_up_with_another_writer(window, example):
    open_sheet(window, "K-3X")
    with Campaign.open(example.path) as other:
        roster.duplicate_characters(other, [named(other, "Doc Ives").id])
        roster.delete_party(other, named(other, "Night Heron").id)
        roster.delete_characters(other, [named(other, "K-3X").id])
    assert notice(window) is None
    assert tree_index(window, "Doc Ives 2").isValid() and window.desk.sheet_id is None
    assert "The GM deletes K-3X." in [entry.text for entry in window.journal.model.entries]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE character SET document = x'ff', name = CAST(x'4bff' AS TEXT) WHERE name = 'K-3X'",
        "UPDATE character SET game = 'chess' WHERE name = 'K-3X'",
        "UPDATE party SET version = 99",
        "UPDATE party SET game = 'chess'",
        "UPDATE campaign SET document = 7",
    ],
)
def test_a_damaged_campaign_opens_says_so_and_is_mended(open_window, example, damage):
    sound = contents(example) | {"journal": None}
    sql(example.path, damage)
    campaign = Campaign.open(example.path)
    window = open_window(campaign)
    open_sheet(window, "Tessa Rook")
    go_to(window, "Night Heron")
    window.grab()
    report = click(notice(window), "Check and mend")
    assert campaign.damage[0] in report.faults.toPlainText()
    click(report, "Mend")
    assert "is sound" in report.verdict.text()
    click(report, "Close")
    assert contents(campaign) | {"journal": None} == sound and notice(window) is None


def test_dropping_history_from_the_menu(window, example):
    clock.rest(example)
    drop = choose(window, "File", "Drop old undo history")
    type_into(drop.keep, 1)
    assert drop.preview.text() == "Drops 1 of 2 steps."
    assert click(drop, "Back up and drop") is None
    choose(window, "Edit", "Undo")
    assert example.undo_name is None and len(list_backups()) == 1


def test_check_and_compact_on_the_command_line(example, capsys):
    file = str(example.path)
    clock.rest(example)
    assert main(["check", file]) == main(["compact", file]) == 0
    assert "nothing was dropped" in capsys.readouterr().out and not list_backups()
    backup = back_up(file)

    sql(file, "UPDATE character SET document = x'ff' WHERE name = 'K-3X'")
    assert main(["check", file]) == 1
    told = capsys.readouterr().out
    assert "K-3X cannot be read" in told and str(backup.file) in told
    assert main(["check", file, "--mend"]) == 0
    assert "K-3X: mended" in capsys.readouterr().out

    assert main(["compact", file, "--keep", "1"]) == 0
    assert "dropped 2 steps" in capsys.readouterr().out

    example.path.write_text("Dear diary")
    assert main(["check", file]) == main(["compact", file]) == 1
    assert "newest sound backup" in capsys.readouterr().err


def test_a_command_line_import_and_the_open_window_keep_each_others_work(window, example, tmp_path):
    (roster_file := tmp_path / "new.csv").write_text("name,wound threshold,soak\nTrooper,12,3\n")
    window.findChild(FileWatch).looking.stop()  # the GM is quicker than the window's next look
    choose(window, "Campaign", "Begin the next game session")
    session = example.now.session
    assert main(["import", str(example.path), str(roster_file)]) == 0

    refusal = choose(window, "Campaign", "Begin the next game session")
    assert "another window or program" in refusal.text()
    click(refusal, "OK")
    assert tree_index(window, "Trooper").isValid() and example.now.session == session
    choose(window, "Campaign", "Begin the next game session")
    with Campaign.open(example.path) as saved:
        assert named(saved, "Trooper") and saved.now.session == session + 1
