from random import Random

from PySide6.QtCore import Qt

from desktop.shell.journal.model import JournalModel
from models.services import editing, journal
from models.services.star_wars import damage
from tests.driving import plain, settle
from tests.support import named


def texts(model, last):
    return [line.text for line in model.lines[-last:]]


def test_bookkeeping_is_folded_until_it_is_clicked_or_looked_for(qtbot, window, example):
    who, panel = named(example, "Tessa Rook").id, window.journal
    window.resize(1400, 700)
    journal.add_note(example, "Before")
    for credits in (1, 2, 3):
        editing.edit_character(example, who, credits=credits)
    assert texts(panel.model, 2) == ["Before", "▸ 3 lines of bookkeeping"]
    panel.look_for("from 1 to 2")
    assert [text[:12] for text in texts(panel.model, 9)] == ["The GM edits"]
    panel.words.clear()
    settle()
    place = panel.view.visualRect(panel.model.index(panel.model.rowCount() - 1, 0)).center()
    qtbot.mouseClick(panel.view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert [text[:12] for text in texts(panel.model, 4)] == ["Before", *["The GM edits"] * 3]


def test_a_long_run_of_bookkeeping_does_not_hide_what_came_before(window, example):
    journal.add_note(example, "Before")
    with example.action("Edits") as action:
        action.log(*["An edit."] * 300, bookkeeping=True)
    assert texts(window.journal.model, 2) == ["Before", "▸ 300 lines of bookkeeping"]


def test_following_changes_gives_what_reading_afresh_gives(window, example):
    who, dice, model = named(example, "Tessa Rook").id, Random(3), window.journal.model
    steps = (
        lambda: journal.add_note(example, "A note"),
        lambda: editing.edit_character(example, who, credits=dice.randrange(10**6)),
        lambda: damage.inflict_strain(example, who, 1) and damage.heal(example, who, strain=1),
        lambda: example.undo_name and example.undo(),
        lambda: example.redo_name and example.redo(),
    )
    for _ in range(150):
        dice.choice(steps)()
        assert model.entries == example.journal(limit=len(model.entries))[::-1]
    assert texts(model, 20) == texts(JournalModel(window.desk), 20)


def test_a_crew_is_not_told_of_encounters(window, example):
    def toolbar():
        return [plain(each.iconText()) for each in window.menus.toolbar.actions() if each.text()]

    crew, group = (named(example, name).party_id for name in ("Doc Ives", "K-3X"))
    window.desk.show_party(crew)
    assert "ncounter" not in " ".join(toolbar()) and "Pass time" in toolbar()
    window.desk.show_party(group)
    assert {"End encounter", "Rest"} < set(toolbar()) and "Encounter" in toolbar()[2]


def test_the_tick_for_the_selected_follows_a_rename(window, example):
    who = named(example, "Grosk").id
    window.desk.select([who])
    editing.edit_character(example, who, name="Gro & Co")
    assert plain(window.journal.only_selected.text()) == "Only Gro & Co"


def test_scrolling_back_moves_the_lines_and_reads_earlier_ones(window, example):
    with example.action("Play") as action:
        action.log(*(f"Line {n}." for n in range(200)))
    settle()
    view, lines = window.journal.view, window.journal.model.lines
    bar = view.verticalScrollBar()

    def at_top():
        settle()
        return lines[view.indexAt(view.rect().topLeft()).row()].entry.id

    last, read = at_top(), len(lines)
    bar.triggerAction(bar.SliderAction.SliderPageStepSub)
    assert at_top() < last
    bar.triggerAction(bar.SliderAction.SliderToMinimum)
    assert len(lines) > read
