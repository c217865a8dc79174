"""The catalogue from the window: installing, browsing, dragging, defining, and the sheet."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.features.exchange.import_dialog import ImportDialog
from desktop.games.star_wars.catalogue.browser import Browser
from desktop.games.star_wars.catalogue.symbols import as_html
from models.rules.star_wars.character.descriptions import CODES
from models.rules.star_wars.sheet import Cell, Commitment, Weapon
from models.rules.star_wars.vehicle import Vehicle
from models.services.importing import import_files
from models.services.star_wars import catalogue_sets, sheets
from tests.desktop.games.star_wars.on_the_sheet import (
    add_entry,
    cell,
    click_cell,
    from_popup,
    from_row_menu,
    type_in_cell,
)
from tests.driving import (
    LEFT,
    choose,
    click,
    dialog,
    field,
    go_to,
    menu_action,
    open_sheet,
    pick,
    settle,
    tree_index,
    type_into,
)
from tests.samples.catalogue import OGGDUDE, sailor, write_folder, write_zip
from tests.support import named


@pytest.fixture
def stocked(example, tmp_path, open_window):
    """The example's window, with the invented set installed and Wren imported."""
    import_files(example, [write_folder(tmp_path / "Docks", OGGDUDE | {"wren.xml": sailor()})])
    sheets.edit_sheet(example, named(example, "Wren").id, xp_earned=50)
    return open_window(example)


def browse(window, text):
    choose(window, "Campaign", "Star Wars catalogue")
    browser = window.findChild(Browser)
    type_into(browser.search, text)
    while browser._typing.isActive():
        QTest.qWait(20)
    return browser


def drag_to(window, browser, name):
    model, tree = browser.list.model(), window.roster.tree
    mime = model.mimeData([browser.list.currentIndex()])
    place = QPointF(tree.visualRect(tree_index(window, name)).center())
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(
            tree.viewport(), kind(place, actions, mime, LEFT, Qt.KeyboardModifier.NoModifier)
        )
    return dialog()


def click_box(view, row, column):
    settle()
    QTest.mouseClick(view, LEFT, pos=view.rect_of(Cell(row, column)).center().toPoint())
    return dialog()


def test_a_zip_is_previewed_installed_listed_and_removed(window, example, tmp_path, qtbot):
    sheets.edit_sheet(example, named(example, "Grosk").id, weapons=(Weapon("Boathook"),))
    preview = ImportDialog.ask(window.desk, [write_zip(tmp_path / "docks.zip", OGGDUDE)])
    qtbot.waitUntil(preview.apply.isEnabled)
    assert "Weapons 3, Armor 1" in preview.data_sets.text()
    assert catalogue_sets.installed() == []
    click(preview, "Install")
    assert named(example, "Grosk").weapons[0].damage == 2
    listing = choose(window, "File", "Data sets")
    assert listing.sets.topLevelItem(0).text(0) == "docks"
    click(listing, "Remove")
    assert (catalogue_sets.installed(), listing.remove.isEnabled()) == ([], False)


def test_an_entry_is_found_read_and_dragged_to_a_buyer(stocked, example, qtmodeltester):
    browser = browse(stocked, "spark")
    qtmodeltester.check(browser.list.model())
    assert "Dockside Annual, p. 12" in browser.page.text() and "alt='Threat'" in browser.text.text()
    credits = named(example, "Ilo Varn").credits
    buying = click(drag_to(stocked, browser, "Ilo Varn"), "They buy it")
    type_into(buying.number, 2)
    click(buying, "Buy")
    ilo = named(example, "Ilo Varn")
    assert (ilo.weapons[-1].damage, ilo.weapons[-1].stock, ilo.credits) == (6, 2, credits - 600)
    assert drag_to(stocked, browser, "Doc Ives") is None


def test_the_menu_gives_what_a_drag_does(stocked, example):
    go_to(stocked, "Port Veshka NPCs")
    browser = browse(stocked, "sea legs")
    browser.send.menu().aboutToShow.emit()
    menu_action(browser.send.menu(), "Night Heron", "Grosk").trigger()
    click(click(dialog(), "A gift"), "Give")
    assert named(example, "Grosk").talent_rank("Sea Legs") == 1
    type_into(browser.search, "skiff")
    click(browser, "Add to Port Veshka NPCs")
    assert any(each.name == "Harbor Skiff" for each in example.records(Vehicle))


def test_a_correction_is_offered_to_the_copies(stocked, example):
    browser = browse(stocked, "spark")
    edit = click(browser, "Edit")
    assert edit.copies.count() == 0
    type_into(field(edit, "Base damage"), 8)
    assert edit.copies.item(0).text().strip() == "Wren"
    click(edit, "Save")
    assert named(example, "Wren").weapons[0].damage == 8
    assert "This campaign" in browser.page.text()
    click(browser, "Remove")
    assert browser.list.entry.figures.damage == 6


def test_every_kind_of_entry_can_be_defined_without_a_data_set(window):
    browser = browse(window, "")
    assert "The catalogue is empty" in browser.page.text()
    new = next(
        each for each in browser.findChildren(type(browser.send)) if "New" in each.text()
    ).menu()
    new.aboutToShow.emit()
    for action in new.actions():
        action.trigger()
        assert not dialog().apply.isEnabled()
        type_into(dialog().name, "<b>Ours", enter=True)
        assert browser.list.entry.name == "<b>Ours" and "&lt;b&gt;Ours" in browser.page.text()
    browser.section.choose(None)
    assert len(browser.list.entries) == len(new.actions()) == 10


def test_a_typed_weapon_is_unknown_until_its_figures_are_entered(window, example):
    add_entry(open_sheet(window, "Grosk", "Gear").weapons, "Lightsaber")
    tab = open_sheet(window, "Ilo Varn", "Gear")
    add_entry(tab.weapons, "Lightsaber")
    assert [cell(tab.weapons, 1, title).data() for title in ("Skill", "Damage", "Crit")] == [
        "?"
    ] * 3
    figures = click(tab, "Enter figures")
    assert not figures.apply.isEnabled()
    pick(field(figures, "Weapon's skill"), "Lightsaber")
    type_into(field(figures, "Base damage"), 10)
    click(figures, "Save")
    saber = named(example, "Grosk").weapons[-1]
    assert (saber.damage, saber.range, tab.unknown.isVisible()) == (10, "Engaged", False)


def test_an_unknown_cell_takes_a_number(window, example):
    tab, soak = open_sheet(window, "Tessa Rook", "Gear"), named(example, "Tessa Rook").soak
    add_entry(tab.armor, "Plate")
    type_in_cell(tab.armor, len(tab.armor.model.entries) - 1, "Soak", 5)
    assert (
        named(example, "Tessa Rook").armor[-1].soak == 5 < named(example, "Tessa Rook").soak != soak
    )


def test_names_complete_from_the_catalogue_and_bring_their_figures(stocked, example):
    tab = open_sheet(stocked, "Ilo Varn", "Gear")
    completer = tab.weapons.adder.completer()
    completer.setCompletionPrefix("pistol")
    assert completer.currentCompletion() == "Sparker Pistol"
    add_entry(tab.weapons, "sparker pistol")
    details = click_cell(tab.weapons, 1, "Qualities")
    pick(details.attachment, "Hot Coil")
    click(details, "Save")
    assert named(example, "Ilo Varn").weapons[1].damage == 7
    click(click(from_row_menu(tab.weapons, 1, "Details"), "Hot Coil"), "Save")
    assert named(example, "Ilo Varn").weapons[1].damage == 6


@pytest.mark.parametrize(
    ("how", "added"), [("keys", "Sparker Pistol"), ("click", "Sparker Pistol"), ("neither", "pist")]
)
def test_a_completion_adds_one_entry(stocked, example, how, added):
    adder = open_sheet(stocked, "Ilo Varn", "Gear").weapons.adder
    type_into(adder.lineEdit(), "pist")
    popup = adder.completer().popup()
    assert popup.isVisible()
    if how == "click":
        place = popup.visualRect(popup.model().index(0, 0)).center()
        QTest.mouseClick(popup.viewport(), LEFT, pos=place)
    else:
        for key in [Qt.Key.Key_Down, Qt.Key.Key_Return] if how == "keys" else [Qt.Key.Key_Return]:
            QTest.keyClick(popup, key)
    QTest.qWait(20)
    assert [each.name for each in named(example, "Ilo Varn").weapons[1:]] == [added]
    assert (adder.currentText(), popup.isVisible()) == ("", False)


def test_hovering_gives_a_talents_text_and_a_click_buys_a_box(stocked, example):
    tab = open_sheet(stocked, "Wren", "Talents")
    assert "on a wet deck" in cell(tab.talents, 1, "Talent").data(Qt.ItemDataRole.ToolTipRole)
    assert click_box(tab.trees.view, 1, 0) is None
    click_box(tab.trees.view, 1, 1)
    from_popup("Raise Agility")
    assert "linked to nothing" in click_box(tab.trees.view, 1, 3).text()
    dialog().reject()
    wren = named(example, "Wren")
    assert (wren.xp_spent, wren.talent_rank("Sea Legs"), wren.characteristics.agility) == (20, 2, 4)
    ledger = open_sheet(stocked, "Wren", "Profile").ledger
    ledger.table.selectRow(0)
    click(ledger, "Refund")
    assert (named(example, "Wren").xp_spent, named(example, "Wren").characteristics.agility) == (
        10,
        3,
    )


def test_a_pc_is_created_through_every_step(stocked, example):
    go_to(stocked, "Night Heron")
    new = choose(stocked, "Character", "New character")
    type_into(new.who.name, "Pike")
    for name, start in (
        ("Species", "Marrowkin"),
        ("Breathing", "Gills"),
        ("Career", "Docker"),
        ("Specialization", "Deck"),
    ):
        pick(field(new, name), start)
    click(new, "Next")
    for ticks in new.ranks.ticks.values():
        click(ticks, "Mechanics")
    click(click(click(new, "Next"), "Obligation"), "+10 xp, for 10 more Obligation")
    pick(new.commitment.name, "Debt")
    click(new, "Next")
    click_box(new.xp.view, 0, 0)
    pick(new.xp.name, "Mechanics")
    click(new.xp, "Buy")
    assert "rank 2 at most: Mechanics" in new.warnings.text()
    click(new, "Next")
    type_into(new.shop.search, "oilskin", enter=True)
    click(new, "Create")
    pike = named(example, "Pike")
    assert (pike.xp_earned, pike.xp_spent, pike.credits, pike.soak) == (100, 20, 400, 5)
    assert (pike.skill("Mechanics").rank, pike.obligations) == (3, (Commitment("Debt", 20),))
    assert [each.name for each in pike.ledger] == ["Grit", "Mechanics", "Oilskin"]


def test_creation_works_by_typing_alone(window, example):
    go_to(window, "Night Heron")
    new = choose(window, "Character", "New character")
    type_into(new.who.name, "Nib")
    type_into(new.who.species.lineEdit(), "Squib")
    assert "does not know the species Squib" in new.warnings.text()
    for name, value in (("Starting Brawn", 1), ("Wound base", 8), ("Starting xp", 120)):
        type_into(field(new, name), value)
    new.pages.setCurrentIndex(4)
    type_into(new.shop.search, "Sling")
    type_into(new.shop.price, 5)
    click(click(new.shop, "Buy"), "Create")
    nib = named(example, "Nib")
    assert (nib.wound_threshold, nib.xp_earned, nib.xp_spent, nib.credits) == (9, 120, 0, 495)
    assert nib.weapons == (Weapon("Sling"),)


def test_each_code_has_a_picture_of_its_own(application):
    pictures = {as_html(f"[{code}]").split("'")[1] for code in CODES}
    document = QTextDocument()
    document.setHtml(as_html("<b>[BOOST]"))
    assert (len(pictures), document.toPlainText()) == (
        len(CODES),
        "<b>\N{OBJECT REPLACEMENT CHARACTER}",
    )
