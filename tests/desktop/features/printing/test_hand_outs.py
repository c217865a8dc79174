"""Hand-outs, slips and the brief: from the window, from the command line, and on the page."""

import pytest
from PySide6.QtCore import QPoint

from desktop.cli import main
from desktop.features.printing.session_brief import session_brief
from desktop.features.printing.stale_mark import stale_words
from desktop.games import pages_for
from desktop.kit.paper.context import Context
from models.rules.records import ProgressClock
from models.rules.star_wars.sheet import Commitment, Critical, Gear, Sheet
from models.services import editing, hand_outs, journal, roster
from tests.desktop.features.printing import cast
from tests.desktop.features.printing.pdf import Pdf
from tests.desktop.features.printing.test_dialog import export
from tests.driving import choose, click, dialog, field, go_to, pick, settle
from tests.support import named


@pytest.fixture
def run(application, example, tmp_path):
    """`medbay print`. Returns the PDF, or None where it was refused."""

    def printed(*options):
        (out := tmp_path / "out.pdf").unlink(missing_ok=True)
        status = main(["print", str(example.path), "-o", str(out), *options])
        example.catch_up()
        assert out.exists() is (status == 0)
        return None if status else Pdf(out)

    return printed


def test_a_hand_out_has_the_players_sheets_and_its_number_on_each(run, example, capsys):
    pdf = run("--hand-out")
    assert all("Hand-out 1 ·" in page for page in pdf.pages)
    assert ("K-3X · page 1" in pdf, "Inspector Dree" in pdf) == (True, False)
    assert "as hand-out 1" in capsys.readouterr().out
    assert all("Hand-out 2 ·" in page for page in run("--hand-out", "--character", "Grosk").pages)


def test_only_what_changed_prints_until_it_is_handed_out(run, example, capsys):
    run("--hand-out")
    assert run("--changed") is None
    assert "Nothing has changed" in capsys.readouterr().err
    editing.edit_character(example, named(example, "Grosk").id, wounds=4)
    for options in ([], ["--hand-out"]):
        pdf = run("--changed", *options)
        assert (len(pdf), "Grosk" in pdf, "Hand-out 2" in pdf) == (1, True, bool(options))
    assert run("--changed") is None


def test_without_hand_out_nothing_is_written(run, example):
    run("--hand-out")
    editing.edit_character(example, named(example, "Grosk").id, wounds=4)
    before = example.path.read_bytes()
    for options in ([], ["--changed"], ["--layout", "slips"], ["--layout", "brief"]):
        assert "Hand-out 2" not in run(*options)
    assert example.path.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hand-out", "--private-notes"], "cannot have private notes"),
        (["--hand-out", "--layout", "recap"], "go with --layout sheets or slips"),
        (["--hand-out", "--party", "Port Veshka NPCs"], "No player's sheet"),
        (["--layout", "slips"], "there is none yet"),
    ],
)
def test_what_is_no_hand_out_is_refused(run, example, capsys, options, cause):
    assert run(*options) is None
    assert cause in capsys.readouterr().err
    assert hand_outs.next_number(example) == 1


def test_a_failed_export_hands_nothing_out(example, application, tmp_path):
    assert main(["print", str(example.path), "-o", str(tmp_path / "no/out.pdf"), "--hand-out"]) == 1
    example.catch_up()
    assert hand_outs.next_number(example) == 1


def test_a_busy_evenings_slips_share_one_page(run, example, capsys):
    run("--hand-out")
    played = hand_outs.for_the_table(example, [each.id for each in example.characters()])
    for who in played:
        clocks = tuple(ProgressClock(name) for name in cast.names("Plot", 10))
        editing.edit_character(example, who, clocks=clocks, player="<b>Zoë</b>")
    roster.add_character(example, Sheet(name="Newcomer"), named(example, "Night Heron").id)
    pdf = run("--layout", "slips", "--hand-out")
    assert (len(pdf), pdf.text.count("<b>Zoë</b>"), pdf.text.count("HAND-OUT 2")) == (1, 8, 8)
    assert "no slip: Newcomer" in capsys.readouterr().err
    pdf.verify()


def test_a_slip_longer_than_a_page_loses_nothing(run, example):
    run("--hand-out")
    gear = tuple(map(Gear, cast.names("Item", 120)))
    editing.edit_character(example, named(example, "Grosk").id, gear=gear)
    pdf = run("--layout", "slips")
    assert [each.name for each in gear if each.name not in pdf] == []
    pdf.verify()


def test_the_brief_is_one_page_however_much_there_is(render, example):
    party = named(example, "Night Heron").id
    for name in [cast.LONG_NAME, *cast.names("Hero", 40)]:
        sheet = Sheet(
            name=name,
            wounds=3,
            xp_earned=5,
            criticals=tuple(Critical(each, 2) for each in cast.names("Hurt", 30)),
            obligations=(Commitment("Debt" * 200, 5),),
            clocks=(ProgressClock("Doom", 4, 4),),
        )
        roster.add_character(example, sheet, party)
    journal.add_note(example, cast.NOTES)
    pdf = render(session_brief(Context(example, pages_for), [party]))
    assert (len(pdf), "FOR THE GM ALONE" in pdf, "more." in pdf) == (1, True, True)
    pdf.verify()


def test_the_brief_opens_from_the_menu_on_the_party_on_show(window):
    go_to(window, "Night Heron")
    printing = choose(window, "Campaign", "Brief for the next game session")
    assert (printing.choices.job().title, printing.problem.text()) == ("Night Heron, brief", "")


def test_printing_hands_out_marks_a_card_and_a_slip_clears_it(window, qtbot, tmp_path):
    def export_as(edition):
        printing = choose(window, "File", "Export PDF")
        click(printing, edition)
        export(printing, tmp_path / f"{edition}.pdf")
        qtbot.waitUntil(lambda: dialog() is None)
        return Pdf(tmp_path / f"{edition}.pdf")

    def corner():
        settle()
        return (
            board.viewport()
            .grab(cell.adjusted(0, 0, 60 - cell.width(), 56 - cell.height()))
            .toImage()
        )

    campaign = window.desk.campaign
    go_to(window, "Night Heron")
    droid, board = named(campaign, "K-3X"), window.page_area.page.board
    index = board.members.index(0)
    cell = board.visualRect(index)
    assert "Hand-out 1" in export_as("Everyone")
    current = corner()
    editing.edit_character(campaign, droid.id, credits=droid.credits + 1)
    assert corner() != current
    tip = board.cards.mark_tip(cell, index, cell.topLeft() + QPoint(45, 45))
    assert tip == f"Changed since hand-out 1:\nCredits {droid.credits} to {droid.credits + 1}"
    assert "Credits" in export_as("Slips")
    assert (corner(), stale_words(campaign, droid.id)) == (current, "")
    campaign.undo()
    assert corner() != current


def test_changed_means_the_party_and_npcs_print_as_plain_sheets(window):
    go_to(window, "K-3X")
    printing = choose(window, "File", "Print")
    click(printing, "Changed")
    assert field(printing, "Of").currentText() == "All of Night Heron"
    printing.close()
    go_to(window, "Sarn Oleth")
    printing = choose(window, "File", "Print")
    assert field(printing, "Layout").currentText() == "Character sheets"
    assert printing.choices.job().printed is None


def test_private_notes_ticked_for_another_layout_stay_out_of_a_hand_out(window, render):
    campaign = window.desk.campaign
    editing.edit_character(campaign, named(campaign, "K-3X").id, private_notes="A sleeper")
    go_to(window, "K-3X")
    printing = choose(window, "File", "Print")
    pick(field(printing, "Layout"), "Character sheets")
    click(printing, "Private notes and secret clocks")
    assert "A sleeper" in render(printing.choices.job())
    pick(field(printing, "Layout"), "Hand-out")
    assert "A sleeper" not in render(printing.choices.job())


def test_everyone_means_the_party_unless_a_sheet_is_open(window):
    go_to(window, "Grosk")
    printing = choose(window, "File", "Print")
    assert field(printing, "Of").currentText() == "All of Night Heron"
    printing.reject()
    choose(window, "Character", "Open sheet")
    assert field(choose(window, "File", "Print"), "Of").currentText() == "Grosk"
