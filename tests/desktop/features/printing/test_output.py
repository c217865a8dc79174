import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageRanges

from desktop.cli import main
from desktop.features.printing import layouts, output, scope
from desktop.games import pages_for
from desktop.kit.paper.context import Context
from desktop.kit.paper.sizes import Paper
from models.rules.star_wars.sheet import Sheet
from models.services import Refusal, roster
from tests.desktop.features.printing.pdf import Pdf


@pytest.fixture
def job(application, example):
    return layouts.sheets(Context(example, pages_for), scope.of_campaign(example))


@pytest.fixture
def medbay_print(application, example, tmp_path):
    def run(*words, out=tmp_path / "out.pdf"):
        status = main(["print", str(example.path), "-o", str(out), *words])
        return Pdf(out) if status == 0 else status

    return run


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", Paper.LETTER), ("fr_CA", Paper.LETTER), ("en_GB", Paper.A4), ("C", Paper.A4)],
)
def test_the_usual_paper_follows_the_locale(locale, paper):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert Paper.usual() is paper
    finally:
        QLocale.setDefault(before)


def test_a_cancelled_job_leaves_the_earlier_file(job, tmp_path):
    (path := tmp_path / "out.pdf").write_bytes(b"earlier")
    steps = output.pdf_steps(job, Paper.A4, path)
    assert next(steps) < next(steps) < 1
    steps.close()
    assert path.read_bytes() == b"earlier"
    assert list(tmp_path.glob("out.pdf*")) == [path]


@pytest.mark.parametrize(
    ("order", "names"),
    [("FirstPageFirst", ["Xandra", "Doc"]), ("LastPageFirst", ["Doc", "Xandra"])],
)
def test_the_print_dialogs_paper_range_and_order_are_followed(job, tmp_path, order, names):
    printer = output.printer_for(job, Paper.A4)
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setPageSize(Paper.LETTER.page_size)
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    printer.setPageOrder(printer.PageOrder[order])
    progress = list(output.printer_steps(job, Paper.A4, printer))
    assert progress == sorted(progress)
    pdf = Pdf(tmp_path / "out.pdf")
    assert pdf.document[0].get_size() == (612, 792)
    assert [page.split()[1] for page in pdf.pages] == names


def test_a_range_past_the_end_is_refused(job, tmp_path):
    with pytest.raises(Refusal, match="no page 90: the last is page"):
        list(output.pdf_steps(job, Paper.A4, tmp_path / "out.pdf", QPageRanges.fromString("90")))
    assert not (tmp_path / "out.pdf").exists()


def test_a_job_that_is_stopped_early_never_reaches_the_printer(job, tmp_path):
    printer = output.printer_for(job, Paper.A4)
    printer.setOutputFileName(str(tmp_path / "spooled.pdf"))
    printer.outputFileName = lambda: ""
    steps = output.printer_steps(job, Paper.A4, printer)
    while next(steps) < 0.4:
        pass
    steps.close()
    assert not (tmp_path / "spooled.pdf").exists()


def test_a_printer_gets_the_same_page_as_a_pdf(application, example, render, tmp_path):
    """At the printer's own resolution, and on the path that a real printer takes."""
    job = layouts.reference(Context(example, pages_for), ["star-wars"])
    printer = output.printer_for(job, Paper.A4)
    printer.setOutputFileName(str(tmp_path / "spooled.pdf"))
    printer.outputFileName = lambda: ""
    list(output.printer_steps(job, Paper.A4, printer))
    spooled, exported = Pdf(tmp_path / "spooled.pdf"), render(job, Paper.A4)
    assert spooled.text.replace(" ", "") == exported.text.replace(" ", "")
    assert sum(spooled.ink()) == pytest.approx(sum(exported.ink()), rel=0.03)
    spooled.verify()


def test_the_command_needs_no_display(example, tmp_path):
    roster.add_character(example, Sheet(name="Asha", notes="नमस्ते"))
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    words = ["print", example.path, "-o", tmp_path / "out.pdf", "--layout", "cards"]
    done = subprocess.run(
        [sys.executable, "-m", "desktop", *words],
        env=environment | {"QT_QPA_PLATFORM": "xcb"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    pdf = Pdf(tmp_path / "out.pdf")
    assert all(sheet.name in pdf for sheet in example.characters())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("share", [0.05, 0.3, 0.99])
def test_a_write_that_fails_midway_is_reported_and_leaves_the_earlier_file(
    medbay_print, example, tmp_path, share
):
    import resource

    room = int(share * len(medbay_print("--layout=cards").data))
    (folder := tmp_path / "pdfs").mkdir()
    (path := folder / "out.pdf").write_bytes(b"earlier")
    words = ["print", example.path, "-o", path, "--layout=cards"]
    done = subprocess.run(
        [sys.executable, "-B", "-m", "desktop", *words],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert f"medbay: Could not write {path}" in done.stderr
    assert {each.name: each.read_bytes() for each in folder.iterdir()} == {"out.pdf": b"earlier"}


def test_filters(medbay_print):
    crew = medbay_print("--party", "second wind", "--paper", "letter")
    assert (len(crew), "Ship sheet" in crew, "K-3X" in crew) == (5, True, False)
    assert crew.document[0].get_size() == (612, 792)
    two = medbay_print("--character", "K-3X", "--character", "Doc Ives")
    assert (len(two), "Ship sheet" in two) == (2, False)


@pytest.mark.parametrize(
    ("layout", "words"), [("recap", "Try Repair"), ("reference", "THE ODDS"), ("blank", "HULL")]
)
def test_the_other_layouts(medbay_print, layout, words):
    assert words in medbay_print("--layout", layout, "--private-notes")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--party", "Nobody"], 'no party called "Nobody"'),
        (["--character", "Nobody"], 'no character called "Nobody"'),
        (["--party", "Second Wind", "--character", "K-3X"], '"K-3X" in Second Wind'),
        (["--layout", "recap", "--session", "99"], "nothing to print for game session 99"),
        (["--layout", "blank", "--party", "Second Wind"], "do not go with"),
        (["--session", "1"], "goes with --layout recap"),
    ],
)
def test_bad_requests_name_their_cause(medbay_print, capsys, tmp_path, words, cause):
    assert medbay_print(*words) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()


def test_a_campaign_is_never_printed_over(medbay_print, example):
    before = example.path.read_bytes()
    assert medbay_print(out=example.path) == 1
    assert example.path.read_bytes() == before


def test_a_damaged_sheet_is_named_and_the_rest_print(medbay_print, example, capsys):
    with closing(sqlite3.connect(example.path)) as database, database:
        database.execute("UPDATE character SET document = '{' WHERE name = 'Grosk'")
    assert len(medbay_print("--party", "Night Heron")) == 4  # with the ship
    assert "Grosk cannot be read" in capsys.readouterr().err
