"""Long names, long words and small windows."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QPushButton, QScrollArea

from desktop.kit.controls.basics import em, label
from desktop.kit.editors.command_bar import CommandBar
from desktop.kit.item_models.drags import member_ids
from models.rules.records import ProgressClock
from models.rules.scum_and_villainy.sheet import Experience
from models.rules.star_wars.sheet import Talent
from models.services import editing, journal, roster
from tests.driving import choose, click_card, field, fit_laptop, go_to, open_sheet, settle
from tests.support import named

LONG = "Her Serene Highness Alexandrina Montgomery-Featherstonehaugh of the Outer Rim Territories"


def scrolls_sideways(parent):
    settle()
    areas = (each for each in parent.findChildren(QScrollArea) if each.isVisible())
    return any(each.horizontalScrollBar().maximum() for each in areas)


@pytest.mark.parametrize(("name", "caption"), [("Xandra Starblaze", "Recover"), ("K-3X", "Repair")])
def test_a_dialog_opens_tall_enough_for_a_long_name(window, example, name, caption):
    editing.edit_character(example, named(example, name).id, name=LONG)
    front = click_card(window, LONG, caption)
    assert front.height() >= front.layout().totalMinimumHeightForWidth(front.width())


def test_a_dialog_opens_no_taller_than_it_needs(window, example):
    grosk = named(example, "Grosk")
    roster.copy_characters(example, [grosk.id] * 12, grosk.party_id)
    front = choose(window, "Campaign", "End encounter")
    assert front.height() == front.layout().totalHeightForWidth(front.width())


def test_a_title_that_does_not_fit_is_not_cut_through_a_letter(window, example):
    open_sheet(window, "K-3X")
    editing.edit_character(example, named(example, "K-3X").id, name=LONG)
    title = field(window.page_area, "Name")
    resting = title.grab().toImage()
    shown = title.fontMetrics().elidedText(LONG, Qt.TextElideMode.ElideRight, title.width() - 6)
    title.setText(shown)
    assert shown.endswith("…")
    assert ink_ends(resting) == pytest.approx(ink_ends(title.grab().toImage()), abs=2)


def ink_ends(image):
    paper, rows = image.pixel(image.width() - 1, 0), range(image.height())
    return max(x for x in range(image.width()) if any(image.pixel(x, y) != paper for y in rows))


def test_a_long_word_wraps_in_the_journal(window, example):
    for text in ("x", "x" * 100):
        journal.add_note(example, text)
    view, last = window.journal.view, window.journal.model.rowCount() - 1
    assert view.sizeHintForRow(last) >= view.sizeHintForRow(last - 1) + em(2)


def test_every_note_among_sixty_talents_has_room_for_its_last_line(window, example):
    talents = tuple(Talent(f"Talent {n}", note="a note " * 5 + "i " * n) for n in range(60))
    editing.edit_character(example, named(example, "K-3X").id, talents=talents)
    table = field(open_sheet(window, "K-3X", "Talents"), "Talents")
    metrics, margins = table.fontMetrics(), 12
    room = QRect(0, 0, table.columnWidth(3) - margins, 0)
    for row, talent in enumerate(talents):
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, talent.note).height()
        assert table.rowHeight(row) >= needed, talent.name


def test_a_long_word_pushes_no_clock_out_of_sight(window, example):
    editing.edit_chronicle(example, clocks=(ProgressClock("x" * 70, 1), ProgressClock(LONG, 40)))
    assert not scrolls_sideways(choose(window, "Campaign", "Campaign notes"))


def test_a_sentence_that_begins_with_an_arabic_name_starts_at_the_left(application):
    line = label("ليلى: 5 strain")
    line.resize(em(20), em(1))
    assert ink_ends(line.grab().toImage()) < em(10)


def test_a_narrow_window_gives_the_journals_room_to_the_sheet(window):
    open_sheet(window, "K-3X")
    window.resize(1024, 640)
    assert not scrolls_sideways(window.page_area)
    assert window.journal.isHidden()
    choose(window, "View", "Show or hide the journal")
    window.resize(1030, 640)
    settle()
    assert window.journal.isVisible()
    choose(window, "View", "Show or hide the journal")
    fit_laptop(window)
    assert window.journal.isVisible()


def test_a_dragged_card_leaves_its_target_in_sight(window, monkeypatch):
    seen = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, *_: seen.append(drag))
    go_to(window, "K-3X")
    board = window.page_area.page.board
    board.selectAll()
    board.startDrag(board.members.supportedDragActions())
    tag = seen[0].pixmap().rect().translated(-seen[0].hotSpot())
    assert not tag.contains(QPoint())
    assert tag.height() < em(2)
    assert member_ids(seen[0].mimeData()) == board.members.ids


def test_a_header_s_last_buttons_give_way_in_a_narrow_window(window, example):
    who = named(example, "Xandra Starblaze").id
    window.desk.show_sheet(who)
    bar = window.page_area.page.findChild(CommandBar)

    def captions(width):
        window.resize(width, 512)
        settle()
        assert window.width() == width
        shown = [each for each in bar.findChildren(QPushButton) if each.isVisible()]
        assert all(each.width() >= each.sizeHint().width() for each in shown)
        return [each.text() for each in sorted(shown, key=QPushButton.x)]

    assert captions(911) == ["Harm", "Recover", "Action", "Patch", "More"]
    due = {"catastrophe": "Spaced", "traumas": ("",), "experience": Experience(playbook=8)}
    editing.edit_character(example, who, **due)
    narrow, wide = captions(911), captions(1900)
    assert wide[-3:] == ["Advance", "Patch", "More"]
    assert narrow == [*wide[: len(narrow) - 1], "More"] != wide
    assert "Recover" in narrow
