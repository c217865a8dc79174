import pytest

from desktop.features.printing import layouts, scope
from desktop.features.printing.output import write_pdf
from desktop.games import pages_for
from desktop.kit.paper.context import Context
from desktop.kit.paper.sizes import Paper
from models.rules.scum_and_villainy import KEY
from models.rules.scum_and_villainy.abilities.book import summary_of
from models.rules.scum_and_villainy.character.creation import new_sheet
from models.rules.scum_and_villainy.character.playbooks import PLAYBOOKS, own_items
from models.rules.scum_and_villainy.ships import SHIPS
from models.services import roster
from models.services.scum_and_villainy.abilities import define_ability
from tests.desktop.features.printing.pdf import Pdf


@pytest.fixture
def printed(application, campaign, tmp_path):
    def read(layout, subjects):
        write_pdf(layout(Context(campaign, pages_for), subjects), Paper.LETTER, tmp_path / "a.pdf")
        return Pdf(tmp_path / "a.pdf")

    return read


@pytest.mark.parametrize("book", PLAYBOOKS, ids=lambda book: book.name)
def test_a_blank_playbook_is_one_page_with_all_that_it_needs(printed, book):
    pdf = printed(layouts.blanks, [(KEY, book.name)])
    pdf.verify()
    items = [item.name for item in own_items(book.name)]
    wanted = [*items, *book.abilities, summary_of(book.starting_ability), book.xp_theme]
    assert [words for words in (*wanted, "TEAMWORK", "BONUS DICE") if words not in pdf] == []
    assert len(pdf) == 1


@pytest.mark.parametrize("ship", SHIPS, ids=lambda ship: ship.name)
def test_a_blank_ship_is_one_page_with_all_that_it_needs(printed, ship):
    pdf = printed(layouts.blanks, [(KEY, ship.name)])
    pdf.verify()
    wanted = (*ship.abilities, *ship.upgrades, *ship.fittings, ship.trade[1:])
    assert [words for words in wanted if words not in pdf] == []
    assert len(pdf) == 1


def test_a_new_character_prints_on_one_page_in_the_gms_wording(printed, campaign):
    sheet = roster.add_character(campaign, new_sheet("Vex", PLAYBOOKS[1]))
    define_ability(campaign, "Unstoppable", "As our book has it")
    pdf = printed(layouts.sheets, scope.of_characters(campaign, [sheet.id]))
    assert ("As our book has it" in pdf, summary_of("Unstoppable") in pdf) == (True, False)
    assert len(pdf) == 1
