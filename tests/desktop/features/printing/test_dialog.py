import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QLineEdit

from desktop.features.printing.dialog import PrintDialog
from desktop.games import ui_for
from desktop.kit import theme
from desktop.kit.paper.sizes import Paper
from models.services import journal
from models.services.planning import plan_recovery
from tests.desktop.features.printing.pdf import Pdf
from tests.driving import choose, click, dialog, field, go_to, pick, press
from tests.support import named


def export(printing, path):
    """Gives the file dialog a name. The work starts at the next turn of the event loop."""
    files = click(printing, "Export PDF")
    files.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    files.accept()


def subjects(printing):
    box = field(printing, "Of")
    return [box.itemText(row) for row in range(box.count())]


def test_the_selected_character_is_exported(window, qtbot, tmp_path):
    go_to(window, "Sarn Oleth")
    printing = choose(window, "File", "Export PDF")
    pick(field(printing, "Paper"), "Letter")
    click(printing, "Private notes and secret clocks")
    export(printing, tmp_path / "sarn.pdf")
    qtbot.waitUntil(lambda: dialog() is None)
    pdf = Pdf(tmp_path / "sarn.pdf")
    assert (len(pdf), pdf.document[0].get_size()) == (1, (612, 792))
    assert named(window.desk.campaign, "Sarn Oleth").private_notes in pdf
    assert "sarn.pdf" in window.statusBar().currentMessage()

    again = choose(window, "File", "Print").choices
    assert again.paper.value is Paper.LETTER
    assert not again.ticks["private_notes"].isChecked()


def test_each_layout_offers_its_likeliest_subject_first(window):
    go_to(window, "Doc Ives")
    printing = choose(window, "File", "Print preview")
    party, campaign = "All of Second Wind", "The whole campaign"
    assert subjects(printing) == ["Doc Ives", party, "Second Wind's own sheet", campaign]
    for layout, first in (
        ("Party overview", party),
        ("Blank sheets", "Scum and Villainy character"),
        ("Recovery reference", "Scum and Villainy"),
    ):
        pick(field(printing, "Layout"), layout)
        assert subjects(printing)[0] == field(printing, "Of").currentText() == first
        assert printing.to_printer.isEnabled()


def test_a_recap_of_private_notes_alone_says_why_it_is_empty(open_window, campaign):
    journal.add_note(campaign, "The pilot is lying.")
    printing = choose(open_window(campaign), "File", "Print")
    pick(field(printing, "Layout"), "Journal recap")
    assert subjects(printing) == ["Game session 1"]
    assert "only the GM's private notes" in printing.problem.text()
    assert not printing.to_printer.isEnabled()
    click(printing, "Private notes and secret clocks")
    assert (printing.problem.text(), printing.to_printer.isEnabled()) == ("", True)


def test_a_plan_on_the_gms_own_terms_prints_with_the_overview(window, qtbot, tmp_path):
    go_to(window, "Night Heron")
    desk = window.desk
    plan = plan_recovery(desk.campaign, desk.party_id, hours=17)
    export(PrintDialog.ask(desk, ui_for, plan=plan), tmp_path / "plan.pdf")
    qtbot.waitUntil(lambda: dialog() is None)
    pdf = Pdf(tmp_path / "plan.pdf")
    assert "Party overview" in pdf
    assert "17 hours" in pdf


def test_the_preview_turns_pages_that_are_white_in_the_dark(window, qtbot):
    go_to(window, "Second Wind")
    theme.choose("dark")
    try:
        preview = choose(window, "File", "Print").preview
        qtbot.waitUntil(lambda: preview.folio.text() == "Page 1 of 5")
        first = preview.view.widget().grab().toImage()
    finally:
        theme.choose("system")
    shades = [first.pixelColor(x, y).lightness() for x in range(5, 200) for y in range(5, 60)]
    assert (shades[0], min(shades) < 60) == (255, True)
    for _ in range(4):
        click(preview, "Next")
    assert (preview.folio.text(), preview.forward.isEnabled()) == ("Page 5 of 5", False)
    assert preview.view.widget().grab().toImage() != first


def test_a_long_job_shows_progress_and_escape_stops_it(window, qtbot, tmp_path):
    printing = choose(window, "File", "Export PDF")
    pick(field(printing, "Of"), "The whole campaign")
    export(printing, tmp_path / "all.pdf")
    with qtbot.waitSignal(printing.progress.valueChanged):
        assert printing.progress.isVisible()
    qtbot.keyClick(printing, Qt.Key.Key_Escape)
    assert dialog() is printing
    assert not printing.progress.isVisible()
    assert not (tmp_path / "all.pdf").exists()
    assert press(Qt.Key.Key_Escape) is None


def test_a_failed_export_is_told_and_the_dialog_stays(window, qtbot, tmp_path):
    go_to(window, "K-3X")
    printing = choose(window, "File", "Export PDF")
    (folder := tmp_path / "stick").mkdir()
    export(printing, folder / "out.pdf")
    folder.rmdir()
    qtbot.waitUntil(lambda: dialog() is not printing)
    assert "Could not write" in dialog().text()
    assert click(dialog(), "OK") is printing
    assert printing.to_file.isEnabled()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is not a Qt widget")
def test_print_goes_through_the_systems_dialog(window, qtbot, tmp_path):
    go_to(window, "K-3X")
    system = click(choose(window, "File", "Print"), "Print")
    assert isinstance(system, QPrintDialog)
    system.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    system.done(QPrintDialog.DialogCode.Accepted)
    qtbot.waitUntil(lambda: dialog() is None)
    assert "K-3X" in Pdf(tmp_path / "printed.pdf")


def test_windows_with_no_printer_is_told_to_export(window, monkeypatch):
    printing = choose(window, "File", "Print")
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr(QPrinterInfo, "availablePrinterNames", list)
        assert click(printing, "Print") is printing
    assert "no printer" in printing.problem.text()


def test_an_empty_campaign_says_so_and_still_prints_blanks(open_window, campaign):
    printing = choose(open_window(campaign), "File", "Print")
    assert printing.problem.text() == "There are no characters to print."
    assert not printing.to_printer.isEnabled()
    pick(field(printing, "Layout"), "Blank sheets")
    assert (printing.problem.text(), printing.to_printer.isEnabled()) == ("", True)
